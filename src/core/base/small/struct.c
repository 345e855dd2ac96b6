/* Checking a host's struct where it lies. */
#include "../../../struct_read.h"
#include "../base.h"

scn_bool scn__struct_check(const void *from, uint8_t first_size, scn_size size) {
    scn_result result = check_struct_size(from, first_size, size);
    if (!result) return 1;
    FAIL(result, "");
    return 0;
}
