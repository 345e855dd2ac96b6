/* Unpacking in small steps must give what unpacking at once does. */
#include "../../src/stage/formats.h"
#include "fuzz.h"
#include <string.h>

static scn_result unpack(scn__yaz0 yaz0, const uint8_t *data, uint32_t size, uint8_t *out,
                         uint32_t budget) {
    const char *why = NULL;
    scn_result result = SCN_PENDING;
    while (result == SCN_PENDING) result = scn__yaz0_unpack(&yaz0, data, size, out, budget, &why);
    REQUIRE(result == SCN_OK ? yaz0.written == yaz0.size : why != NULL);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *why = NULL;
    scn__yaz0 yaz0;
    if (scn__yaz0_begin(&yaz0, data, (uint32_t)size, FUZZ_MAX_SIZE, &why) != SCN_OK) return 0;
    uint8_t *whole = malloc(yaz0.size);
    uint8_t *stepped = malloc(yaz0.size);
    scn_result result = unpack(yaz0, data, (uint32_t)size, whole, UINT32_MAX);
    REQUIRE(unpack(yaz0, data, (uint32_t)size, stepped, data[8] + 1U) == result);
    REQUIRE(result != SCN_OK || memcmp(whole, stepped, yaz0.size) == 0);
    free(whole);
    free(stepped);
    return 0;
}
