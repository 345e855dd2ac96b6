/* What lies round the manager: its memory, its backend and its observer. */
#include "game.h"

#define HEADER 16 /* Before each allocation: its size. */

scn_headless *screen;
scn_trace trace;
static scn_backend backend;
static size_t allocated;
static char *block;

static bool request_fails(void) {
    return !step.calm && session.failing_requests && next_roll() % session.failing_requests == 0;
}

static void *allocate(void *user, scn_size size) {
    (void)user;
    /* A call that is told to take gigabytes is refused them. */
    const size_t whole = HEADER + (size_t)size;
    char *memory = whole > 1 << 22 || request_fails() ? NULL : malloc(whole);
    if (!memory) return NULL;
    memcpy(memory, &size, sizeof size);
    allocated += size;
    return memset(memory + HEADER, 0xA5, size);
}

static void release(void *user, void *memory, scn_size size) {
    char *start = (char *)memory - HEADER;
    (void)user;
    CHECK(!memcmp(start, &size, sizeof size), "memory was released with another size");
    allocated -= size;
    free(start);
}

void check_memory_used(void) {
    if (SCN_SMALL) return;
    CHECK(block ? scn_memory_used(m) <= session.config.block_size : scn_memory_used(m) == allocated,
          "scn_memory_used() is wrong");
}

static scn_bool wait_frame(void *user) {
    if (!step.pictures) return 0;
    step.pictures--;
    return scn_headless_backend(screen)->wait_frame(user);
}

static int32_t read_file(void *user, const char *path, uint32_t offset, void *buffer, uint32_t size,
                         uint32_t *file_size) {
    (void)user;
    return request_fails() ? SCN_ERR_IO : read_game_file(path, offset, buffer, size, file_size);
}

static void log_line(void *user, const char *line) { (void)user, fold_text(line); }

static void observe(scn_manager *manager, void *user, uint8_t event, scn_handle subject) {
    fold(event + subject);
    scn_trace_event(manager, user, event, subject);
    act(READER, "observer");
}

scn_result attach_backend(bool attached) {
    scn_result result = scn_backend_set(m, attached ? &backend : NULL);
    if (result == SCN_OK) game.host.has_backend = attached;
    return result;
}

scn_result attach_observer(bool attached) {
    scn_result result = scn_observer_set(m, attached ? observe : NULL, &trace);
    if (result == SCN_OK) game.host.has_observer = attached;
    return result;
}

static void hear_failure(scn_manager *manager, void *user, scn_result error, const char *message) {
    (void)user;
    CHECK(!step.in_error_hook, "the error hook was re-entered");
    CHECK(error < 0 && error == scn_last_error(manager) && !strcmp(message, scn_last_message(m)),
          "the error hook was told of another error than the last");
    step.failures++;
    step.in_error_hook = true;
    if (step.in_call) act(READER, "error hook");
    step.in_error_hook = false;
}

scn_result attach_error_hook(bool attached) {
    scn_result result = scn_error_hook_set(m, attached ? hear_failure : NULL, NULL);
    if (result == SCN_OK) game.host.has_error_hook = attached;
    return result;
}

/* Presses that no update has seen wait in the backend, where no snapshot finds them. */
static void forget_presses(uint8_t port) {
    scn_pad pad, before;
    backend.read_pad(backend.user, port, &pad);
    do {
        before = pad;
        backend.read_pad(backend.user, port, &pad);
    } while (pad.buttons != before.buttons);
}

void reset_host(struct host now) {
    /* Setting the backend repaints it, which a restore must do by itself. */
    if (now.has_backend != game.host.has_backend) attach_backend(game.host.has_backend);
    attach_observer(game.host.has_observer);
    attach_error_hook(game.host.has_error_hook);
    scn_quit_cancel(m);
    scn_headless_play(screen, NULL, 0);
    for (uint8_t port = 0; port != SCN_MAX_PORTS; port++) {
        scn_headless_set_pad(screen, port, &game.host.pads[port]);
        forget_presses(port);
    }
}

void fold_picture(void) {
    const uint32_t *pixels = scn_headless_pixels(screen);
    uint64_t sum = 0;
    for (int i = 0; i != SCN_SCREEN_WIDTH * SCN_SCREEN_HEIGHT; i++) sum = sum * 1000003 + pixels[i];
    tell("picture %llx", (unsigned long long)fold(sum));
}

static void choose_memory(uint64_t roll, scn_config *config) {
    if (SCN_SMALL) return;
    if (session.saves || (!session.rewinds && !ONE_IN(3))) {
        config->allocate = allocate;
        config->release = release;
        return;
    }
    /* Most of these run out. Each ends where its allocation does, and some start unaligned. */
    const size_t offset = ONE_IN(4) ? BELOW(16) : 0;
    config->block_size = 12000 + BELOW(ONE_IN(3) ? 400000 : 60000);
    block = malloc(offset + config->block_size);
    if (!block) abort();
    config->block = memset(block + offset, 0xA5, config->block_size);
}

void open_host(uint64_t roll) {
    static uint64_t trace_digest;
    session.config = (scn_config){.struct_size = sizeof(scn_config),
                                  .max_objects = ONE_IN(2) ? MAX_OBJECTS : 4 + BELOW(30),
                                  .max_scenes = 2 + BELOW(7),
                                  .max_queued = 1 + BELOW(MAX_QUEUED),
                                  .max_depth = ONE_IN(2) ? 0 : 1 + BELOW(8),
                                  .rate = ONE_IN(2) ? 50 : 100,
                                  .max_steps = BELOW(4),
                                  .user = &game};
    make_files();
    choose_memory(DIE, &session.config);
    const scn_headless_config picture = {.struct_size = sizeof picture,
                                         .model = BELOW(3),
                                         .rate = session.rewinds ? session.config.rate : BELOW(90),
                                         .root = FIXTURES "/stage",
                                         .log = log_line};
    trace = (scn_trace){.struct_size = sizeof trace, .write = fold_bytes, .user = &trace_digest};
    screen = scn_headless_create(&picture);
    m = scn_manager_create(&session.config);
    CHECK(screen && m, "there is no manager");
    backend = *scn_headless_backend(screen);
    backend.wait_frame = wait_frame;
    backend.read_file = read_file;
    if (ONE_IN(2)) backend.part_capacity = BELOW(12);
    attach_backend(true);
    attach_observer(ONE_IN(3));
    attach_error_hook(ONE_IN(3));
}

void close_host(void) {
    CHECK(scn_manager_destroy(m) == SCN_OK, "the manager was not destroyed");
    CHECK(!allocated, "the manager kept memory after its end");
    scn_headless_destroy(screen);
    free(block);
}
