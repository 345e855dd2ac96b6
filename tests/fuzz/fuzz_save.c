/* Any file with a right checksum is refused with no trace, or gives a game that plays and saves. */
#include "../save/bytes.h"
#include "../save/story.h"
#include "fuzz.h"

#include <scene/backend/headless.h>
#include <string.h>

static scn_manager *open_story(void) {
    scn_manager *m = scn_manager_create(NULL);
    REQUIRE(story_prepare(m, 0) == SCN_OK);
    return m;
}

static void play_on(scn_manager *m) {
    static scn_headless *screen;
    static struct saved saved;
    if (!screen) screen = scn_headless_create(NULL);
    scn_backend_set(m, scn_headless_backend(screen));
    for (int frame = 0; frame != 6; frame++) scn_update(m), scn_draw(m);
    if (save_into(m, &story_config, &saved) != SCN_OK) return;
    scn_manager *next = open_story();
    const scn_result result = scn_save_load(next, &story_config, saved.bytes, saved.size);
    REQUIRE(result != SCN_ERR_CORRUPT);
    scn_manager_destroy(next);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 28) return 0;
    uint8_t *file = memcpy(malloc(size), data, size);
    seal(file, size);
    scn_manager *m = open_story();
    const scn_size used = scn_memory_used(m);
    story = (struct story){0};
    const scn_result result = scn_save_load(m, &story_config, file, (scn_size)size);
    free(file);
    REQUIRE(result == SCN_OK || (scn_memory_used(m) == used && story.loads == story.destroys));
    if (result == SCN_OK) play_on(m);
    scn_manager_destroy(m);
    return 0;
}
