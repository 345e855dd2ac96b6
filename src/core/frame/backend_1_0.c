/* scn_backend_set() for programs that were compiled against 1.0. Such a program may have copied one
 * of the library's tables, which gives its copy today's struct_size but only the fields of 1.0. */
#include "frame.h"

#undef scn_backend_set
scn_result scn_backend_set(scn_manager *m, const scn_backend *backend) {
#if SCN_SMALL
    static scn_backend whole; /* The manager borrows it. */
#else
    scn_backend whole = {0};
#endif
    if (!backend || backend->struct_size != sizeof whole) return scn_backend_set_1_1(m, backend);
    if (scn__frame_gate(M)) return LAST_ERROR;
    scn__bytes_copy(&whole, backend, FIRST_SIZE(scn_backend));
    return scn_backend_set_1_1(m, &whole);
}
#define scn_backend_set scn_backend_set_1_1
