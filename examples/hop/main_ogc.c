#include "hop.h"

#include "console.h"

int main(void) {
    const console_game hop = {.start = hop_start};
    return console_main(&hop);
}
