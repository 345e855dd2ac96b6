#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <scene/debug.h>
#include <scene/play.h>
#include <string.h>

static struct {
    char text[8192];
    size_t size;
} out;
static uint32_t clock_time;
static scn_manager *m;

static void collect(void *user, const char *text, scn_size size) {
    assert_ptr_equal(user, &out);
    assert_true(out.size + size < sizeof out.text);
    memcpy(out.text + out.size, text, size);
    out.size += size;
    out.text[out.size] = '\0';
}

static uint32_t read_clock(void *user) {
    (void)user;
    return clock_time;
}

static void assert_written(const char *text) {
    if (!strstr(out.text, text)) fail_msg("expected\n%s\nin\n%s", text, out.text);
}

static void idle(scn_manager *manager, void *data) { (void)manager, (void)data; }

static int set_up(void **state) {
    static const scn_nerve nerves[] = {{.name = "Wait"}, {.name = "Walk"}};
    static const scn_obj_type crab = {.struct_size = sizeof crab,
                                      .name = "Crab",
                                      .nerves = nerves,
                                      .nerve_count = 2,
                                      .category = {3, 1},
                                      .draw = idle};
    static const scn_obj_type tide = {.struct_size = sizeof tide, .name = "Tide"};
    static const scn_scene_type beach = {
        .struct_size = sizeof beach, .name = "Beach", .nerves = nerves, .nerve_count = 2};
    (void)state;
    memset(&out, 0, sizeof out);
    m = scn_manager_create(NULL);
    scn_obj_register(m, 0, &crab);
    scn_subsystem_register(m, 0, &tide);
    scn_scene_register(m, 0, &beach);
    return scn_scene_set(m, scn_scene_create(m, 0, NULL, 0));
}

static int tear_down(void **state) {
    (void)state;
    return scn_manager_destroy(m);
}

static scn_obj spawn(const char *name) {
    scn_obj obj = scn_obj_spawn(m, 0, NULL, 0);
    assert_int_equal(scn_obj_set_name(m, obj, name), SCN_OK);
    return obj;
}

/* Dumps, and cuts out the numbers that differ between builds. */
static void dump_filtered(const scn_debug_filter *filter) {
    static const char *const labels[] = {" #", "in use: "};
    out.size = 0;
    assert_int_equal(filter ? scn_debug_dump_filtered(m, filter, collect, &out)
                            : scn_debug_dump(m, collect, &out),
                     SCN_OK);
    for (int i = 0; i < 2; i++) {
        for (char *at = out.text; (at = strstr(at, labels[i]));) {
            at += strlen(labels[i]);
            const char *rest = at + strspn(at, "0123456789");
            assert_true(rest > at && *at != '0');
            memmove(at, rest, strlen(rest) + 1);
        }
    }
}

static void dump(void) { dump_filtered(NULL); }

static void dump_shows_the_stack_lists_and_nerves(void **state) {
    scn_obj a = spawn("A"), b = spawn("B"), c = spawn("C"), d = spawn("D");
    (void)state;
    scn_subsystem_get(m, 0);
    scn_nerve_set(m, a, 1);
    scn_update(m);
    scn_stop_for(m, 1);
    scn_update(m);
    scn_obj_set_tags(m, a, 5);
    scn_list_connect(m, b, SCN_LIST_DRAW, 0);
    scn_obj_suspend(m, b);
    scn_obj_kill(m, c);
    scn_obj_remove_deferred(m, d);
    scn_scene_push(m, scn_scene_create(m, 0, NULL, 0));
    scn_scene_push_deferred(m, scn_scene_create(m, 0, NULL, 0));
    dump();
    assert_string_equal(out.text, "frame 2, bytes in use: \n"
                                  "scene \"Beach\" #, stopped, nerve 0 \"Wait\" at step 2\n"
                                  "  object \"A\" #, tags 5, nerve 1 \"Walk\" at step 1\n"
                                  "  object \"B\" #, suspended, nerve 0 \"Wait\" at step 1\n"
                                  "  object \"C\" #, killed, nerve 0 \"Wait\" at step 1\n"
                                  "  object \"D\" #, removed, nerve 0 \"Wait\" at step 1\n"
                                  "  subsystem \"Tide\" #\n"
                                  "  movement 3: \"A\" #\n"
                                  "  movement 3: \"B\" #\n"
                                  "  draw 0: \"B\" #\n"
                                  "  draw 1: \"A\" #\n"
                                  "scene \"Beach\" #, nerve 0 \"Wait\" at step 0\n"
                                  "queued: scene \"Beach\"\n");
    assert_int_equal(scn_last_error(m), SCN_OK);
}

static void do_nothing(scn_manager *manager, void *user, scn_bool dropped) {
    (void)manager, (void)user, (void)dropped;
}

static void dump_shows_bodies_and_timers(void **state) {
    scn_obj a = spawn("A"), b = spawn("B");
    (void)state;
    scn_body_set(m, a, 12, 8, 1, 6);
    scn_body_set(m, b, 1, 2, 0, 0);
    scn_post_after(m, a, 7, NULL, 0, 30, 60);
    scn_post_after(m, scn_scene_current(m), 2, NULL, 0, 5, 0);
    scn_update(m);
    scn_body_place(m, a, 40 * SCN_PIXEL + 8, -1);
    scn_body_set_velocity(m, a, -20, 0, SCN_WALL_PASS);
    scn_obj_set_parent(m, b, a);
    scn_post(m, a, 3, NULL, 0);
    scn_defer(m, do_nothing, NULL);
    dump();
    assert_written("at step 1\n"
                   "    deferred function\n"
                   "    timer #: message 2 in 4\n"
                   "  object \"A\" #, nerve 0 \"Wait\" at step 1\n"
                   "    body 12x8 at 40.5, -0.0625, layers 1, mask 6, velocity -1.25, 0\n"
                   "    posted: message 3\n"
                   "    timer #: message 7 in 29, then every 60\n"
                   "  object \"B\" #, child of #, nerve 0 \"Wait\" at step 1\n"
                   "    body 1x2 at 0, 0, layers 0, mask 0\n");
    assert_int_equal(scn_last_error(m), SCN_OK);
}

/* The first letters of the names that follow `label`. */
static void assert_listed(const char *label, const char *expected) {
    char letters[16] = "";
    for (const char *at = out.text; (at = strstr(at, label)); at++)
        strncat(letters, at + strlen(label), 1);
    assert_string_equal(letters, expected);
}

#define ASSERT_PASS(expected, ...)                                                                 \
    dump_filtered(&(scn_debug_filter){.struct_size = sizeof(scn_debug_filter), __VA_ARGS__});      \
    assert_listed("object \"", expected);                                                          \
    assert_listed("draw 1: \"", expected)

static void a_filter_picks_objects_and_counts_the_rest(void **state) {
    scn_obj a = spawn("A"), b = spawn("B"), other_b = spawn("b"), gone = spawn("G");
    (void)state;
    scn_obj_remove(m, gone);
    scn_subsystem_get(m, 0);
    scn_obj_set_tags(m, a, 1);
    scn_obj_set_tags(m, other_b, 6);
    scn_body_set(m, b, 8, 8, 0, 0);
    scn_scene_push(m, scn_scene_create(m, 0, NULL, 0));
    spawn("C");
    ASSERT_PASS("ABbC", .limit = 0);
    assert_null(strstr(out.text, "left out"));
    ASSERT_PASS("AC", .limit = 1);
    assert_written("  left out: 2 of type \"Crab\"\n  left out: 1 of type \"Tide\"\n  movement");
    ASSERT_PASS("Ab", .tags = 3);
    ASSERT_PASS("Bb", .name = "b");
    ASSERT_PASS("Bb", .name = scn_obj_name(m, b));
    ASSERT_PASS("b", .name = "B", .tags = 3, .limit = 1);
    ASSERT_PASS("B", .handle = b);
    ASSERT_PASS("ABb", .handle = scn_scene_at(m, 0));
    ASSERT_PASS("", .handle = gone);
    ASSERT_PASS("B", .box = &(scn_box){SCN_TILE - 1, -5, 1, 6});
    ASSERT_PASS("", .box = &(scn_box){SCN_TILE, -5, 1, 6});
    ASSERT_PASS("", .box = &(scn_box){0, -5, 1, 5});
    ASSERT_PASS("", .box = &(scn_box){4, 4, 0, 0});
    assert_int_equal(scn_last_error(m), SCN_OK);
}

#if !SCN_SMALL
static void a_crowd_of_many_types_takes_few_lines(void **state) {
    static const scn_obj_type type = {.struct_size = sizeof type};
    (void)state;
    for (scn_id id = 1; id != 40; id++) scn_obj_register(m, id, &type);
    for (scn_id i = 0; i != 30000; i++) scn_obj_spawn(m, i % 40, NULL, 0);
    ASSERT_PASS("C", .limit = 1);
    assert_written("  left out: 750 of type \"\"\n  left out: 5999 of other types\n");
}
#endif

static void dump_and_trace(scn_manager *manager, void *trace, uint8_t event, scn_handle subject) {
    dump();
    assert_written("frame ");
    scn_trace_event(manager, trace, event, subject);
}

static void both_work_at_every_event_and_set_no_error(void **state) {
    scn_trace trace = {.struct_size = sizeof trace, .write = collect, .user = &out};
    (void)state;
    scn_observer_set(m, dump_and_trace, &trace);
    scn_obj_remove_deferred(m, spawn("A"));
    scn_obj_kill(m, spawn("B"));
    scn_subsystem_get(m, 0);
    scn_group_live_actors(m);
    scn_update(m);
    scn_scene_restart_deferred(m, NULL, 0);
    scn_update(m);
    scn_draw(m);
    scn_observer_set(m, NULL, NULL);
    assert_int_equal(scn_last_error(m), SCN_OK);
}

static void names_stay_text(void **state) {
    static const char *const cases[][2] = {
        {"a\"b\\c%s", "\"a\\\"b\\\\c%s\""},
        {"\n\t\033[2J\177", "\"\\u000a\\u0009\\u001b[2J\\u007f\""},
        {"\xC3\xA9\xE6\x98\x9F\xF0\x9F\x8C\x9F", "\"\xC3\xA9\xE6\x98\x9F\xF0\x9F\x8C\x9F\""},
        {"\xC2\x9B\xE2\x80\xA8", "\"\\u009b\\u2028\""},
        {"\x83}\xE6\x98", "\"\\ufffd}\\ufffd\\ufffd\""},          /* Shift JIS, and a cut. */
        {"\xC0\xA2\xFF", "\"\\ufffd\\ufffd\\ufffd\""},            /* An overlong quote. */
        {"\xED\xA0\x80", "\"\\ufffd\\ufffd\\ufffd\""},            /* A surrogate. */
        {"\xF4\x90\x80\x80", "\"\\ufffd\\ufffd\\ufffd\\ufffd\""}, /* Past U+10FFFF. */
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scn_trace trace = {.struct_size = sizeof trace, .write = collect, .user = &out};
        scn_obj obj = spawn(cases[i][0]);
        dump();
        assert_written(cases[i][1]);
        out.size = 0;
        scn_trace_event(m, &trace, SCN_EVENT_OBJ_KILL, obj);
        assert_written(cases[i][1]);
        scn_obj_remove(m, obj);
    }
}

static void trace_time_only_goes_forward(void **state) {
    scn_trace trace = {
        .struct_size = sizeof trace, .write = collect, .read_clock = read_clock, .user = &out};
    (void)state;
    clock_time = UINT32_MAX - 9;
    scn_trace_event(m, &trace, SCN_EVENT_UPDATE_BEGIN, 0);
    scn_trace_event(m, &trace, SCN_EVENT_UPDATE_END, 0);
    clock_time += 500;
    scn_trace_event(m, &trace, SCN_EVENT_DRAW_BEGIN, 0);
    clock_time += UINT32_MAX;
    scn_trace_event(m, &trace, SCN_EVENT_DRAW_END, 0);
    assert_written("\"ts\":0,\"ph\":\"B\"");
    assert_written("\"ts\":1,\"ph\":\"E\"");
    assert_written("\"ts\":500,\"ph\":\"B\"");
    assert_written("\"ts\":4294967795,\"ph\":\"E\"");
}

static void bad_input_writes_nothing(void **state) {
    struct {
        scn_trace known;
        uint64_t newer;
    } trace = {{.struct_size = sizeof trace, .write = collect, .user = &out}, 1};
    (void)state;
    assert_int_equal(scn_debug_dump(m, NULL, NULL), SCN_ERR_INVALID);
    assert_int_equal(scn_trace_end(NULL), SCN_ERR_INVALID);
    scn_trace_event(m, &trace, SCN_EVENT_UPDATE_BEGIN, 0);
    assert_int_equal(scn_trace_end(&trace.known), SCN_ERR_UNSUPPORTED);
    trace.newer = 0;
    scn_trace_event(m, &trace, 200, 0);
    assert_int_equal(scn_trace_end(&trace.known), SCN_OK);
    trace.known.struct_size = 0;
    assert_int_equal(scn_trace_end(&trace.known), SCN_ERR_INVALID);
    assert_string_equal(out.text, "[]\n");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(dump_shows_the_stack_lists_and_nerves),
        TEST(dump_shows_bodies_and_timers),
        TEST(a_filter_picks_objects_and_counts_the_rest),
#if !SCN_SMALL
        TEST(a_crowd_of_many_types_takes_few_lines),
#endif
        TEST(both_work_at_every_event_and_set_no_error),
        TEST(names_stay_text),
        TEST(trace_time_only_goes_forward),
        TEST(bad_input_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
