/* The fixed step, scn_run() and the backend. */
#include "probe.h"

static struct platform {
    uint32_t now, frame_time;
    int waits_left;
    scn_pad pads[SCN_MAX_PORTS];
} platform;

static scn_bool wait_frame(void *user) {
    struct platform *self = user;
    self->now += self->frame_time;
    return self->waits_left-- > 0;
}

static uint32_t read_clock(void *user) { return ((struct platform *)user)->now; }

static void read_pad(void *user, uint8_t port, scn_pad *pad) {
    static const scn_pad zero;
    assert_memory_equal(pad, &zero, sizeof zero);
    note((char)('0' + port), "pad");
    *pad = ((struct platform *)user)->pads[port];
}

static void write_log(void *user, const char *line) {
    assert_ptr_equal(user, &platform);
    note('P', line);
}
static void begin_picture(void *user) { write_log(user, "begin"); }
static void end_picture(void *user) { write_log(user, "end"); }

static void attach(int pictures, uint32_t frame_time) {
    static scn_backend backend;
    backend = (scn_backend){.struct_size = sizeof backend,
                            .user = &platform,
                            .wait_frame = wait_frame,
                            .read_clock = frame_time ? read_clock : NULL,
                            .read_pad = read_pad,
                            .begin_picture = begin_picture,
                            .end_picture = end_picture,
                            .log = write_log};
    /* The clock wraps during the run. */
    platform = (struct platform){UINT32_MAX - 50000, frame_time, pictures, {{0}}};
    OK(scn_backend_set(m, &backend));
}

static void quit(char unused) {
    (void)unused;
    scn_quit(m);
}

TEST("the step does not drift, and leaves a fraction") {
    begin("");
    for (int i = 0; i < 10000; i++) OK(scn_advance(m, 1000));
    EQUAL(scn_frame(m), 600);
    EQUAL(scn_step_fraction(m), 0);
    OK(scn_advance(m, 25000));
    EQUAL(scn_frame(m), 601);
    assert_in_range(scn_step_fraction(m), 32767, 32768);
    OK(scn_advance(m, 8333));
    EQUAL(scn_frame(m), 601);
    assert_in_range(scn_step_fraction(m), 65500, 65535);
}

TEST("the rate and the step limit are the config's") {
    scn_config config = counted_config();
    config.rate = 250;
    config.max_steps = 200;
    reopen(&config);
    OK(scn_advance(m, 40000));
    EQUAL(scn_frame(m), 10);
    OK(scn_advance(m, UINT32_MAX));
    EQUAL(scn_frame(m), 210);
}

TEST("catching up stops at an error or a quit") {
    begin("");
    when("A.update", report_failure, 0);
    REFUSED(scn_advance(m, 60000), SCN_ERR_HOST);
    EQUAL(scn_frame(m), 1);
    when("A.update", quit, 0);
    OK(scn_advance(m, 60000));
    EQUAL(scn_frame(m), 2);
    assert_true(scn_quitting(m));
}

TEST("a loop of the host's goes on after it cancels a quit") {
    begin("");
    scn_quit(m);
    OK(scn_advance(m, 50000));
    EQUAL(scn_frame(m), 0);
    scn_quit_cancel(m);
    assert_false(scn_quitting(m));
    OK(scn_advance(m, 50000));
    EQUAL(scn_frame(m), 3);
}

TEST("run ends at a quit, a failure, or with the last scene") {
    REFUSED(scn_run(m), SCN_ERR_NO_SCENE);
    watch("update draw");
    set_later('A');
    when("A.update", quit, 0);
    OK(scn_run(m));
    LOGGED("A.draw A.update A.draw");
    assert_false(scn_quitting(m));
    when("A.draw", report_failure, 0);
    REFUSED(scn_run(m), SCN_ERR_HOST);
    when("A.update", report_failure, 0);
    REFUSED(scn_run(m), SCN_ERR_HOST);
    when("A.update", pop_later, 0);
    OK(scn_run(m));
    STACK_IS("");
}

TEST("with no clock, each picture gets one update until the backend quits") {
    begin("");
    attach(2, 0);
    watch("update begin draw end");
    OK(scn_run(m));
    LOGGED("A.update P.begin A.draw P.end A.update P.begin A.draw P.end");
}

TEST("with a clock, run keeps the rate whatever the display's") {
    const uint32_t frame_times[] = {5000, 20000, 50000};
    begin("");
    for (size_t i = 0; i < COUNT(frame_times); i++) {
        scn_frames before = scn_frame(m);
        attach((int)(1000000 / frame_times[i]), frame_times[i]);
        OK(scn_run(m));
        assert_in_range(scn_frame(m) - before, 58, 61);
    }
}

TEST("input is latched for a whole update") {
    const uint8_t port = SCN_MAX_PORTS - 1;
    attach(0, 0);
    platform.pads[port] = (scn_pad){SCN_BUTTON_A | SCN_BUTTON_R, {1, -32767, 3, 4, 5, 6}, 2};
    EQUAL(scn_input_held(m, port), 0);
    watch("pad");
    frames(1);
    LOGGED(SCN_SMALL ? "0.pad" : "0.pad 1.pad 2.pad 3.pad");
    platform.pads[port].buttons = SCN_BUTTON_A | SCN_BUTTON_B;
    EQUAL(scn_input_pressed(m, port), SCN_BUTTON_A | SCN_BUTTON_R);
    frames(1);
    EQUAL(scn_input_held(m, port), SCN_BUTTON_A | SCN_BUTTON_B);
    EQUAL(scn_input_pressed(m, port), SCN_BUTTON_B);
    EQUAL(scn_input_released(m, port), SCN_BUTTON_R);
    EQUAL(scn_input_axis(m, port, SCN_AXIS_Y), -32767);
    EQUAL(scn_input_axis(m, port, SCN_AXIS_COUNT), 0);
    EQUAL(scn_input_connected(m, port), 1);
    assert_false(scn_input_held(m, port + 1) || scn_input_pressed(m, port + 1) ||
                 scn_input_released(m, port + 1) || scn_input_axis(m, port + 1, 0) ||
                 scn_input_connected(m, port + 1));
    OK(scn_backend_set(m, NULL));
    frames(1);
    EQUAL(scn_input_held(m, port), 0);
}

TEST("the log goes to the backend, and a bad backend changes nothing") {
    watch("hello");
    scn_log(m, "hello");
    attach(0, 0);
    REFUSED(scn_backend_set(m, &(scn_backend){0}), SCN_ERR_INVALID);
    REFUSED(scn_backend_set(m, &(scn_backend){.struct_size = sizeof(scn_backend), .reserved = 1}),
            SCN_ERR_UNSUPPORTED);
    scn_log(m, "hello");
    scn_log(m, NULL);
    LOGGED("P.hello");
}
