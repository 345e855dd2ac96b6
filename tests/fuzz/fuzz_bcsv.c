#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    scn_manager *m = scn_manager_create(NULL);
    scn_table table;
    for (scn_bool little = 0; little < 2; little++)
        if (scn_table_open_bcsv(m, data, (scn_size)size, little, &table) == SCN_OK)
            fuzz_table(m, &table);
    scn_manager_destroy(m);
    return 0;
}
