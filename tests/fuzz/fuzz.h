/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <scene/scene.h>
#include <scene/stage.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* Small, so that an input may pass it and still run fast. */
#define FUZZ_MAX_SIZE 0x20000

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Reads a row in every way. */
void fuzz_row(scn_manager *m, const scn_row *row);
/* Does that to the first rows and the last. */
void fuzz_table(scn_manager *m, const scn_table *table);

#endif
