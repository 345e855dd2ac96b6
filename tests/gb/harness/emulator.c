#define _POSIX_C_SOURCE 200809L /* mGBA's structs depend on PATH_MAX. */
#include <mgba/flags.h>         /* It must come before mGBA's other headers. */

#include "emulator.h"
#include "ports.h"

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/internal/gb/gb.h>
#include <mgba/internal/sm83/sm83.h>

enum { MARK_CYCLES = 3, LCD_CONTROL = 0xFF40, LCD_ON = 0x80, LONGEST_PICTURE = 600 };
enum { GBDK_SHADOW_OAM_BASE = 0xFF92 }; /* ENABLE_OAM_DMA writes here. */

/* mGBA's hooks carry no user pointer. */
static struct {
    struct mCore *core;
    struct SM83Memory memory; /* mGBA's own functions, to which the hooks pass on. */
    struct SM83InterruptHandler handlers;
    color_t pixels[EMULATOR_HEIGHT][EMULATOR_WIDTH];
    FILE *log;
    uint32_t begin_time, marked_cycles, frame_time, number;
    bool halted;
    struct emulator_frame frame;
    struct {
        bool awaited, drawing, ended;
        uint8_t next_keys;
        uint32_t end_cycles, cycles_after; /* In the frame in which the last one ended. */
    } picture;
} machine;

static uint32_t now(void) { return (uint32_t)mTimingCurrentTime(machine.core->timing); }

static uint32_t cycles_since(uint32_t time) {
    const struct GB *gb = machine.core->board;
    return (now() - time) / (gb->doubleSpeed ? 4 : 8);
}

static bool is_number_port(uint16_t address) {
    return address >= PORT_NUMBER && address < PORT_NUMBER + 4;
}

static void watch_picture(bool copying) {
    bool ends = copying && machine.picture.drawing;
    machine.picture.ended |= ends;
    if (ends && machine.picture.awaited) {
        machine.picture.awaited = false;
        machine.picture.end_cycles = cycles_since(machine.frame_time);
        machine.core->setKeys(machine.core, machine.picture.next_keys);
    }
    machine.picture.drawing = !copying;
}

static void on_store(struct SM83Core *cpu, uint16_t address, int8_t value) {
    if (machine.frame.status != EMULATOR_RUNNING) return;
    if (address == LCD_CONTROL && !(value & LCD_ON)) machine.frame.screen_on = false;
    if (address == GBDK_SHADOW_OAM_BASE) watch_picture(value != 0);
    if (is_number_port(address)) {
        int shift = 8 * (address - PORT_NUMBER);
        machine.number = (machine.number & ~(0xFFU << shift)) | (uint32_t)(uint8_t)value << shift;
        return;
    }
    switch (address) {
    case PORT_PRINT: fprintf(machine.log, value == 16 ? "%08x" : "%u", machine.number); break;
    case PORT_BEGIN: machine.begin_time = now(); break;
    case PORT_END: machine.marked_cycles = cycles_since(machine.begin_time) - MARK_CYCLES; break;
    case PORT_TEXT: fputc((uint8_t)value, machine.log); break;
    case PORT_EXIT: machine.frame.status = (uint8_t)value; break;
    default: machine.memory.store8(cpu, address, value);
    }
}

static uint8_t on_load(struct SM83Core *cpu, uint16_t address) {
    if (!is_number_port(address)) return machine.memory.load8(cpu, address);
    return (uint8_t)(machine.marked_cycles >> 8 * (address - PORT_NUMBER));
}

static void on_halt(struct SM83Core *cpu) {
    if (!machine.halted) machine.frame.busy_cycles = cycles_since(machine.frame_time);
    machine.handlers.halt(cpu);
    if (cpu->halted) machine.halted = true; /* It goes on at once if an interrupt is due. */
}

static void crash(const char *cause) {
    const struct SM83Core *cpu = machine.core->cpu;
    const struct GB *gb = machine.core->board;
    if (machine.frame.status != EMULATOR_RUNNING) return;
    fprintf(stderr, "crashed at %02X:%04X: %s\n", gb->memory.currentBank, cpu->pc, cause);
    machine.frame.status = EMULATOR_CRASHED;
}

static void on_illegal(struct SM83Core *cpu) {
    crash("illegal opcode");
    machine.handlers.hitIllegal(cpu);
}

static void ignore_log(struct mLogger *logger, int category, enum mLogLevel level,
                       const char *format, va_list arguments) {
    (void)logger, (void)category, (void)level, (void)format, (void)arguments;
}

static void install_hooks(struct SM83Core *cpu) {
    machine.memory = cpu->memory;
    machine.handlers = cpu->irqh;
    cpu->memory.store8 = on_store;
    cpu->memory.load8 = on_load;
    cpu->irqh.halt = on_halt;
    cpu->irqh.hitIllegal = on_illegal;
}

bool emulator_open(const char *rom, bool color, FILE *log) {
    static struct mLogger quiet = {.log = ignore_log};
    static const char *const models[] = {"gb.model", "sgb.model", "cgb.model", "cgb.hybridModel",
                                         "cgb.sgbModel"};
    mLogSetDefaultLogger(&quiet);
    struct mCore *core = machine.core = mCoreFind(rom);
    if (!core || !core->init(core)) return false;
    mCoreInitConfig(core, NULL);
    for (size_t i = 0; i < sizeof models / sizeof *models; i++)
        mCoreConfigSetValue(&core->config, models[i], color ? "CGB" : "DMG");
    core->setVideoBuffer(core, &machine.pixels[0][0], EMULATOR_WIDTH);
    if (core->platform(core) != mPLATFORM_GB || !mCoreLoadFile(core, rom)) {
        emulator_close();
        return false;
    }
    core->reset(core);
    install_hooks(core->cpu);
    machine.log = log;
    machine.frame.status = EMULATOR_RUNNING;
    return true;
}

void emulator_close(void) {
    mCoreConfigDeinit(&machine.core->config);
    machine.core->deinit(machine.core);
}

void emulator_restart(void) {
    machine.core->reset(machine.core);
    memset(&machine.picture, 0, sizeof machine.picture);
}

uint8_t *emulator_cartridge_ram(void) { return ((struct GB *)machine.core->board)->memory.sram; }

struct emulator_frame emulator_run_frame(uint8_t keys) {
    const struct SM83Core *cpu = machine.core->cpu;
    machine.frame_time = now();
    machine.halted = machine.picture.ended = false;
    machine.frame.screen_on = emulator_read(LCD_CONTROL) & LCD_ON;
    machine.core->setKeys(machine.core, keys);
    machine.core->runFrame(machine.core);
    if (cpu->sp < GB_BASE_WORKING_RAM_BANK0) crash("the stack left RAM");
    if (!machine.halted) machine.frame.busy_cycles = cycles_since(machine.frame_time);
    machine.frame.dropped = machine.frame.screen_on && !machine.halted && !machine.picture.ended;
    return machine.frame;
}

struct emulator_picture emulator_run_picture(uint8_t next_keys) {
    struct emulator_picture picture = {0, machine.picture.cycles_after};
    uint8_t keys = machine.picture.next_keys;
    machine.picture.next_keys = next_keys;
    machine.picture.awaited = true;
    while (machine.picture.awaited) {
        struct emulator_frame frame = emulator_run_frame(keys);
        if (frame.status != EMULATOR_RUNNING || ++picture.frames == LONGEST_PICTURE)
            return (struct emulator_picture){0, 0};
        machine.picture.cycles_after = frame.busy_cycles - machine.picture.end_cycles;
        picture.busy_cycles +=
            machine.picture.awaited ? frame.busy_cycles : machine.picture.end_cycles;
    }
    return picture;
}

uint8_t emulator_read(uint16_t address) {
    return (uint8_t)machine.core->rawRead8(machine.core, address, -1);
}

uint32_t emulator_pixel(int x, int y) {
    color_t bgr = machine.pixels[y][x];
    return (bgr & 0xFF) << 16 | (bgr & 0xFF00) | (bgr >> 16 & 0xFF);
}

/* mGBA widens colours in its own way, so only the five bits that a Game Boy has are compared. */
bool emulator_shows(const uint32_t *pixels, bool color) {
    uint32_t mask = color ? 0xF8F8F8 : 0xC0C0C0;
    for (int i = 0; i < EMULATOR_WIDTH * EMULATOR_HEIGHT; i++)
        if ((emulator_pixel(i % EMULATOR_WIDTH, i / EMULATOR_WIDTH) ^ pixels[i]) & mask)
            return false;
    return true;
}

bool emulator_save_png(const char *path) {
    struct VFile *file = VFileOpen(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file) return false;
    bool saved = mCoreTakeScreenshotVF(machine.core, file);
    return file->close(file) && saved;
}
