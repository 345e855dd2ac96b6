/* Turning a line of text into tiles. */
#include "decor.h"

int8_t scn__text_spell(MANAGER_ const char *text, uint8_t bank) {
    (void)bank;
    for (int8_t length = 0;; ++length) {
        uint8_t character = (uint8_t)text[length];
        if (!character || character == '\n') return length;
        if (length == SCN_MAX_TEXT_WIDTH) return SCN_ERR_TOO_BIG;
        uint8_t index = (uint8_t)(character - TEXT.font.first);
        if (index > TEXT.font.count_less_1 && character >= 'a' && character <= 'z')
            index = (uint8_t)(index - ('a' - 'A'));
        if (index > TEXT.font.count_less_1) return SCN_ERR_INVALID;
        TEXT.scratch[length] = (uint8_t)(TEXT.font.tile + index);
    }
}
