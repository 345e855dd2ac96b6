#include "draw/gfx_soft.h"
#include "galaxy.h"
#include "host.h"

int main(int argc, char **argv) {
    static struct galaxy galaxy;
    const host_game game = {
        .name = "Pebble Galaxy",
        .keys = "Arrows or WASD run, Z or Space is A (jump), X is B, Q and E turn the camera, "
                "Enter pauses.",
        .state = &galaxy,
        .start = galaxy_start,
        .demo = galaxy_demo,
        .data_dir = GALAXY_DATA_DIR,
        .pixels = soft_pixels,
        .width = SOFT_WIDTH,
        .height = SOFT_HEIGHT,
    };
    return host_main(argc, argv, &game);
}
