#include "quest.h"

#include "host.h"

int main(int argc, char **argv) {
    static const host_game quest = {
        .name = "Quest",
        .keys = "Arrows: walk. Z: throw. X: throw without turning. Enter: start, pause. "
                "Backspace: select. Hold Q: rewind.",
        .state = &game,
        .start = quest_start,
        .demo = quest_demo,
        .block_size = 256 * 1024L,
        .state_size = sizeof game,
    };
    return host_main(argc, argv, &quest);
}
