/* Reading a host's struct. */
#include "../../../struct_read.h"
#include "../base.h"

scn_bool scn__struct_read(scn_manager *m, void *to, const void *from, scn_size first_size,
                          scn_size size) {
    scn_result result = copy_struct(to, from, first_size, size);
    if (result == SCN_ERR_INVALID)
        FAIL(result, "the struct is NULL, or its struct_size is below %u", (unsigned)first_size);
    if (result == SCN_ERR_UNSUPPORTED) FAIL(result, "the struct sets a field of a later version");
    return result == SCN_OK;
}
