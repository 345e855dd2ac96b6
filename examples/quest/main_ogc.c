#include "quest.h"

#include "console.h"

int main(void) {
    const console_game quest = {.state = &game, .start = quest_start};
    return console_main(&quest);
}
