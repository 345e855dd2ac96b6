/* Saves: their calls, and the seeds that move to a new manager at random moments. */
#include "calls.h"

#if !SCN_SMALL
#define MOST_BYTES (1 << 20)

static struct file {
    uint8_t bytes[MOST_BYTES];
    scn_size size;
} kept, scratch;

static scn_bool write_file(void *user, const void *bytes, scn_size size) {
    struct file *file = user;
    if (size > MOST_BYTES - file->size) return 0;
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return 1;
}

static scn_result save_to(struct file *file) {
    file->size = 0;
    return scn_save_write(m, &(scn_save_config){.struct_size = sizeof(scn_save_config),
                                                .write = write_file,
                                                .user = file});
}

CALL_WITH(scn_save_write, 1, RESULT | TOP_ONLY) { return save_to(&scratch); }
CALL(scn_save_hash, 1, READS, m, NULL)
CALL(scn_save_values, 1, READS, m, &game.digest, MOSTLY(9), 0)

/* Only a new manager takes one. */
CALL_WITH(scn_save_load, 1, READS) {
    const bool is_new = !step.depth && save_to(&scratch) == SCN_OK && ONE_IN(2);
    scn_manager *target = is_new ? scn_manager_create(NULL) : m;
    const scn_result result =
        scn_save_load(target, NULL, scratch.bytes, is_new ? scratch.size - BELOW(2) : 0);
    if (is_new) scn_manager_destroy(target);
    return result;
}

static bool starts_with_any(const char *name, const char *const *starts) {
    for (; *starts; starts++)
        if (!strncmp(name, *starts, strlen(*starts))) return true;
    return false;
}

/* These tell of memory or of the last message, change the types, or take what tests/save gives
 * again. */
bool survives_saves(const char *name) {
    static const char *const others[] = {"scn_memory_used",
                                         "scn_debug_dump",
                                         "scn_last_message",
                                         "scn_obj_register",
                                         "scn_scene_register",
                                         "scn_subsystem_register",
                                         "scn_obj_replace_type",
                                         "scn_subsystem_replace_type",
                                         "scn_scene_replace_type",
                                         "scn_obj_unregister",
                                         "scn_subsystem_unregister",
                                         "scn_scene_unregister",
                                         "scn_archive_",
                                         "scn_stage_",
                                         NULL};
    return !starts_with_any(name, others);
}

void note_gift(const char *name, int64_t (*make)(uint64_t), uint64_t roll) {
    static const char *const replacing[] = {"scn_map_set", "scn_window_set", "scn_stream_set",
                                            "scn_tileset_animate"};
    const struct gift gift = {make, roll, scn_scene_current(m)};
    bool replaces = false;
    for (size_t i = 0; i != COUNT(replacing); i++) replaces |= !strcmp(name, replacing[i]);
    if (!replaces && strcmp(name, "scn_tileset_load") != 0 &&
        strcmp(name, "scn_list_set_hook") != 0)
        return;
    uint32_t count = 0;
    for (const struct gift *old = game.gifts; old != game.gifts + game.gift_count; old++)
        if (old->make != make || old->scene != gift.scene || (!replaces && old->roll != roll))
            game.gifts[count++] = *old;
    CHECK(count != COUNT(game.gifts), "the test has too little room for gifts");
    game.gifts[count] = gift;
    game.gift_count = count + 1;
}

static void give_again(bool to_scenes) {
    for (const struct gift *gift = game.gifts; gift != game.gifts + game.gift_count; gift++)
        if (to_scenes ? gift->scene && scn_scene_select(m, gift->scene) == SCN_OK : !gift->scene)
            CHECK(gift->make(gift->roll) == SCN_OK, "a load could not give a thing again: %s",
                  scn_last_message(m));
}

scn_result save_data(scn_manager *manager, void *data, const scn_save_info *info) {
    const scn_obj_type *type =
        scn_type_user(manager, scn_self(manager)); /* Both kinds start alike. */
    if (type == (const void *)&scene_types[scn_type_id(manager, scn_self(manager)) % TYPE_COUNT]
            ? ((const scn_scene_type *)type)->save != NULL
            : type->save != NULL)
        scn_save_values(manager, data, 1, type->data_size);
    if (info->loading && scn_self(m) == scn_scene_at(m, 0)) give_again(true);
    return SCN_OK;
}

bool save_game(void) {
    const scn_result error = scn_last_error(m), result = save_to(&kept);
    CHECK(result == SCN_OK || result == SCN_ERR_BUSY, "a save failed: %s", scn_last_message(m));
    CHECK(result != SCN_OK || scn_last_error(m) == error, "a save set an error");
    scn_fail(m, SCN_ERR_HOST, "at a save");
    return result == SCN_OK;
}

void load_game(const struct game *saved) {
    step = (struct step){.calm = true};
    CHECK(scn_manager_destroy(m) == SCN_OK, "the manager was not destroyed");
    m = scn_manager_create(&session.config);
    game = *saved;
    register_cast();
    attach_backend(game.host.has_backend);
    if (session.covers_tiles) cover_all_tiles();
    give_again(false);
    CHECK(scn_save_load(m, NULL, kept.bytes, kept.size) == SCN_OK, "a load failed: %s",
          scn_last_message(m));
    CHECK(save_to(&scratch) == SCN_OK && scratch.size == kept.size &&
              !memcmp(scratch.bytes, kept.bytes, kept.size),
          "a loaded game saves other bytes");
    find_data_again();
    reset_host(game.host);
    scn_fail(m, SCN_ERR_HOST, "at a save");
}
#endif
