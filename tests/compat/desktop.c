#include "game.h"

#include <stdio.h>

uint8_t peek(const uint8_t *byte, uint8_t bank) { return (void)bank, *byte; }

void say(const char *text, int number) { printf("%s %d\n", text, number); }

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0); /* So that the story shows where a fault came. */
    play();
    return 0;
}
