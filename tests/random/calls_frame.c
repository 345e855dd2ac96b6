/* The manager, the frame, errors, input and banks. */
#include "calls.h"

CALL(scn_update, 4, OUTSIDE, m)
CALL(scn_draw, 4, OUTSIDE, m)
CALL(scn_frame, 1, READS, m)
CALL(scn_quitting, 1, READS, m)
CALL(scn_memory_used, 1, READS, m)
CALL(scn_last_error, 1, READS, m)
CALL(scn_self, 1, READS, m)
CALL(scn_alive, 2, READS, m, ANY((enum kind)BELOW(KIND_COUNT)))
CALL(scn_type_id, 2, READS, m, OWNER)
CALL(scn_fail, 2, READS, m, (scn_result)ONE_OF(SCN_ERR_HOST, -128, 0, 1), OR_NULL("on purpose"))
CALL(scn_input_held, 1, READS, m, MOSTLY(SCN_MAX_PORTS))
CALL(scn_input_pressed, 1, READS, m, MOSTLY(SCN_MAX_PORTS))
CALL(scn_input_released, 1, READS, m, MOSTLY(SCN_MAX_PORTS))
CALL(scn_input_connected, 1, READS, m, MOSTLY(SCN_MAX_PORTS))
CALL(scn_input_axis, 1, READS, m, MOSTLY(SCN_MAX_PORTS), MOSTLY(SCN_AXIS_COUNT))
CALL(scn_bank_current, 1, READS, m)

CALL_WITH(scn_version, 1, READS) { return scn_version(); }
CALL_WITH(scn_user, 1, READS) { return scn_user(m) == &game; }
CALL_WITH(scn_data, 2, READS) { return scn_data(m, OWNER) != NULL; }
CALL_WITH(scn_type_user, 2, READS) { return scn_type_user(m, OWNER) != NULL; }
CALL_WITH(scn_last_message, 1, READS) { return fold_text(scn_last_message(m)); }
CALL_WITH(scn_quit, 1, READS) { return scn_quit(m), 0; }
CALL_WITH(scn_quit_cancel, 3, READS) { return scn_quit_cancel(m), 0; }

CALL_WITH(scn_run, 6, OUTSIDE) {
    if (!game.host.has_backend) scn_quit(m); /* Nothing else would end it. */
    return scn_run(m);
}

/* A snapshot leaves out the part of a step that is in hand. */
CALL_WITH(scn_step_fraction, 1, READS) { return scn_step_fraction(m) * !session.rewinds; }
CALL_WITH(scn_advance, 6, OUTSIDE) {
    return scn_advance(m, session.rewinds ? BELOW(6) * (1000000 / session.config.rate)
                                          : MOSTLY(60000));
}

CALL_WITH(scn_bank_copy, 1, READS) {
    uint8_t copy[8];
    const scn_size size = BELOW(sizeof copy + 1);
    scn_bank_copy(m, copy, payload_bytes, size, BANK);
    CHECK(!memcmp(copy, payload_bytes, size), "scn_bank_copy() gave other bytes");
    return 0;
}

/* A second manager, which must leave the first alone. */
CALL_WITH(scn_manager_create, 1, READS) {
    const scn_size size = 1 + BELOW(9000);
    scn_result failure = SCN_OK;
    const scn_config config = {.struct_size = sizeof config,
                               .block = malloc(size),
                               .block_size = size,
                               .max_scenes = MOSTLY(8),
                               .max_depth = MOSTLY(8),
                               .rate = MOSTLY(100),
                               .failure = &failure};
    scn_manager *second = scn_manager_create(&config);
    CHECK(second ? !SCN_SMALL : failure < 0,
          "scn_manager_create() gave no reason, or two managers");
    if (second) scn_manager_destroy(second);
    free(config.block);
    return failure;
}

/* From outside, only the end of the seed does this. */
CALL_WITH(scn_manager_destroy, 1, OUTSIDE) { return step.depth ? scn_manager_destroy(m) : SCN_OK; }
