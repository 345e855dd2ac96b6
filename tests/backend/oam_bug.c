/* oam-bug ROM: runs a ROM until it exits, and lists each 16-bit `inc` or `dec` of a value from
 * 0xFE00 to 0xFEFF. On a DMG such an instruction can garble the sprites, which mGBA does not show.
 */
#define _POSIX_C_SOURCE 200809L /* mGBA's structs depend on PATH_MAX. */
#include <mgba/flags.h>         /* It must come before mGBA's other headers. */

#include "../gb/harness/ports.h"

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/internal/gb/gb.h>
#include <mgba/internal/sm83/sm83.h>

enum { OAM_PAGE = 0xFE, MAX_INSTRUCTIONS = 200000000 };

static struct SM83Memory memory; /* mGBA's own functions, to which the hook passes on. */
static bool exited;
static unsigned long steps, faults;

static void check_next_instruction(struct mCore *core) {
    static bool listed[0x10000];
    const struct SM83Core *cpu = core->cpu;
    uint32_t opcode = core->busRead8(core, cpu->pc);
    if ((opcode & 0xC7) != 0x03) return;
    const uint16_t pairs[] = {cpu->bc, cpu->de, cpu->hl, cpu->sp};
    steps++;
    if (pairs[opcode >> 4] >> 8 != OAM_PAGE) return;
    faults++;
    if (listed[cpu->pc]) return;
    listed[cpu->pc] = true;
    const struct GB *gb = core->board;
    printf("%02X:%04X steps %04X\n", gb->memory.currentBank, cpu->pc, pairs[opcode >> 4]);
}

static void on_store(struct SM83Core *cpu, uint16_t address, int8_t value) {
    if (address == PORT_EXIT) exited = true;
    memory.store8(cpu, address, value);
}

static void ignore_log(struct mLogger *logger, int category, enum mLogLevel level,
                       const char *format, va_list arguments) {
    (void)logger, (void)category, (void)level, (void)format, (void)arguments;
}

int main(int argc, char **argv) {
    static struct mLogger quiet = {.log = ignore_log};
    mLogSetDefaultLogger(&quiet);
    struct mCore *core = argc == 2 ? mCoreFind(argv[1]) : NULL;
    if (!core || !core->init(core)) return 2;
    mCoreInitConfig(core, NULL);
    if (!mCoreLoadFile(core, argv[1])) return 2;
    core->reset(core);
    struct SM83Core *cpu = core->cpu;
    memory = cpu->memory;
    cpu->memory.store8 = on_store;
    for (long i = 0; i < MAX_INSTRUCTIONS && !exited; i++) {
        check_next_instruction(core);
        core->step(core);
    }
    printf("%lu of %lu steps are in OAM's page\n", faults, steps);
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
    return faults || !steps || !exited;
}
