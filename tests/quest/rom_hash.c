/* rom-hash ROM SYMBOLS.noi LOG: holds Select, so that the ROM plays its own demo, and waits for the
 * digest in its RAM to become the hash in the desktop's log. */
#include "emulator.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SELECT = 4, MAX_FRAMES = 20000 };

/* The hex number after `prefix`, on the line that starts with it; 0 if there is none. */
static unsigned long read_number(const char *path, const char *prefix) {
    char line[256];
    unsigned long number = 0;
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, prefix, strlen(prefix)) == 0)
            number = strtoul(line + strlen(prefix), NULL, 16);
    fclose(file);
    return number;
}

static bool reaches_hash(const char *rom, bool color, uint16_t address, unsigned long hash) {
    unsigned long digest = 0;
    if (!emulator_open(rom, color, stdout)) return false;
    for (int frame = 0; frame < MAX_FRAMES && digest != hash; frame++) {
        if (emulator_run_frame(KEY_SELECT).status != EMULATOR_RUNNING) break;
        digest = 0;
        for (int i = 4; i--;) digest = digest << 8 | emulator_read((uint16_t)(address + i));
    }
    emulator_close();
    printf("%s: hash %08lx\n", color ? "Color" : "DMG", digest);
    return digest == hash;
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    uint16_t address = (uint16_t)read_number(argv[2], "DEF _demo_digest ");
    unsigned long hash = read_number(argv[3], "hash ");
    return !(address && hash && reaches_hash(argv[1], false, address, hash) &&
             reaches_hash(argv[1], true, address, hash));
}
