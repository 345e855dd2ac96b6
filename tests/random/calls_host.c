/* The backend, the observer, dumps, traces and snapshots. */
#include "calls.h"

CALL_WITH(scn_backend_set, 2, OUTSIDE) { return attach_backend(!ONE_IN(5)); }
CALL_WITH(scn_observer_set, 2, CHANGES) { return attach_observer(ONE_IN(2)); }
CALL_WITH(scn_error_hook_set, 2, CHANGES) { return attach_error_hook(ONE_IN(2)); }
CALL_WITH(scn_log, 1, READS) { return scn_log(m, NAME), 0; }

CALL(scn_debug_dump, 1, CHECKS, m, OR_NULL(fold_bytes), &game.digest)
CALL_WITH(scn_debug_dump_filtered, 1, CHECKS) {
    const scn_box box = {0, 0, (scn_coord)BELOW(4000), (scn_coord)BELOW(4000)};
    const scn_debug_filter filter = {.struct_size = sizeof filter,
                                     .limit = BELOW(4),
                                     .handle = ONE_IN(3) ? OWNER : 0,
                                     .tags = BELOW(2),
                                     .name = ONE_IN(3) ? NAME : NULL,
                                     .box = ONE_IN(3) ? &box : NULL};
    return scn_debug_dump_filtered(m, OR_NULL(&filter), OR_NULL(fold_bytes), &game.digest);
}
CALL(scn_trace_end, 1, READS, OR_NULL(&trace))
CALL_WITH(scn_trace_event, 1, READS) { return scn_trace_event(m, &trace, MOSTLY(13), OWNER), 0; }

CALL_WITH(scn_headless_create, 1, READS) {
    const scn_headless_config config = {.struct_size = sizeof config, .model = MOSTLY(3)};
    scn_headless *second = scn_headless_create(OR_NULL(&config));
    const bool made = second != NULL;
    scn_headless_destroy(second);
    return made;
}

CALL_WITH(scn_headless_destroy, 1, READS) { return scn_headless_destroy(NULL), 0; }
CALL_WITH(scn_headless_backend, 1, READS) { return scn_headless_backend(screen) != NULL; }

/* These two take a thousand times as long as most calls. Steps compare pictures after a draw. */
CALL_WITH(scn_headless_pixels, 1, READS) { return ONE_IN(4) && scn_headless_pixels(screen); }
CALL_WITH(scn_headless_screenshot, 1, READS) {
    return scn_headless_screenshot(screen, ONE_IN(8) ? "/dev/null" : NULL);
}

CALL_WITH(scn_headless_set_pad, 2, READS) {
    const scn_pad pad = {BELOW(4096), {(int16_t)DIE, INT16_MIN}, BELOW(2)};
    const uint8_t port = MOSTLY(SCN_MAX_PORTS);
    const scn_result result = scn_headless_set_pad(screen, port, OR_NULL(&pad));
    if (result == SCN_OK) game.host.pads[port] = pad;
    return result;
}

CALL_WITH(scn_headless_play, 1, READS) {
    static const scn_input_step script[] = {{2, SCN_BUTTON_A}, {0, SCN_BUTTON_B}, {1, 0xFFFF}};
    const uint32_t count = BELOW(COUNT(script) + 1);
    scn_headless_play(screen, OR_NULL(script + COUNT(script) - count), count);
    return 0;
}

#if !SCN_SMALL /* session.c restores snapshots that are whole, and older. */
/* A change of types would outdate the snapshot of a session that rewinds. */
#define UNLESS_REWINDING(id) (session.rewinds ? SCN_NO_ID : (id))

CALL(scn_obj_unregister, 1, OUTSIDE, m, UNLESS_REWINDING(TYPE_ID))
CALL(scn_subsystem_unregister, 1, OUTSIDE, m, UNLESS_REWINDING(TYPE_ID))
CALL(scn_scene_unregister, 1, OUTSIDE, m, UNLESS_REWINDING(TYPE_ID))

#define REPLACING(call, descriptor, table)                                                         \
    CALL_WITH(call, 1, OUTSIDE) {                                                                  \
        const scn_id id = BELOW(TYPE_COUNT);                                                       \
        descriptor type = (table)[id];                                                             \
        type.name = ONE_IN(2) ? type.name : type_names[BELOW(TYPE_COUNT)];                         \
        type.data_size += ONE_IN(8);                                                               \
        return call(m, UNLESS_REWINDING(id), OR_NULL(&type));                                      \
    }
REPLACING(scn_obj_replace_type, scn_obj_type, obj_types)
REPLACING(scn_subsystem_replace_type, scn_obj_type, obj_types)
REPLACING(scn_scene_replace_type, scn_scene_type, scene_types)

CALL(scn_snapshot_size, 1, READS, m)

CALL_WITH(scn_snapshot_save, 1, OUTSIDE) {
    const scn_size size = scn_snapshot_size(m) - ONE_IN(2) * (session.config.block && !step.depth);
    void *snapshot = calloc(1, size + !size);
    const scn_result result = scn_snapshot_save(m, OR_NULL(snapshot), size);
    free(snapshot);
    return result;
}

CALL_WITH(scn_snapshot_restore, 2, OUTSIDE) {
    const scn_size size = scn_snapshot_size(m);
    if (!size) return scn_snapshot_restore(m, initial_bytes, sizeof initial_bytes);
    const bool cut = ONE_IN(3), damaged = ONE_IN(3);
    uint8_t *snapshot = malloc(size);
    if (!snapshot) abort();
    scn_snapshot_save(m, snapshot, size);
    if (damaged) snapshot[BELOW(size)] ^= (uint8_t)(1 << BELOW(8));
    const scn_result result = scn_snapshot_restore(m, snapshot, cut ? BELOW(size) : size);
    free(snapshot);
    CHECK(result == (cut || damaged ? SCN_ERR_INVALID : SCN_OK),
          "a damaged snapshot was accepted, or a whole one refused");
    return result;
}
#endif
