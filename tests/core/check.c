#include "check.h"

#include <stdlib.h>

scn_manager *m;
struct heap heap;

void cause_other_error(scn_result error) {
    if (error == SCN_ERR_STALE)
        scn_obj_type_named(m, "no such type");
    else
        scn_type_id(m, 0);
    assert_int_not_equal(scn_last_error(m), error);
}

/* The bytes are dirty, so that a field which the library forgets to clear shows. */
static void *counted_allocate(void *user, scn_size size) {
    struct heap *counts = user;
    if (++counts->requests == counts->fail_at) return NULL;
    void *memory = malloc(size);
    if (!memory) return NULL;
    counts->bytes += (long)size;
    return memset(memory, 0xA5, size);
}

static void counted_release(void *user, void *memory, scn_size size) {
    struct heap *counts = user;
    counts->bytes -= (long)size;
    free(memory);
}

scn_config counted_config(void) {
    return (scn_config){.struct_size = sizeof(scn_config),
                        .allocate = counted_allocate,
                        .release = counted_release,
                        .allocator_user = &heap};
}
