#include "hop.h"

#include "host.h"

int main(int argc, char **argv) {
    static const host_game hop = {
        .name = "Hop",
        .keys =
            "Arrows: run, climb. Z: jump. Down and Z: drop. Up: read a sign. Enter: start, pause.",
        .start = hop_start,
        .prepare = hop_prepare,
        .place = &hop_demo_place,
        .demo = hop_demo,
    };
    return host_main(argc, argv, &hop);
}
