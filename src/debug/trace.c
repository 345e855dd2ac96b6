/* The Trace Event Format's array form, which viewers open even if a crash leaves it unclosed. */
#include "../struct_read.h"
#include "text.h"

#include <scene/manager.h>
#include <scene/object.h>
#include <scene/stack.h>

/* The parts of scn_trace's state. */
enum { TRACE_STARTED, TRACE_TIME, TRACE_ELAPSED, TRACE_LAST_CLOCK };

/* B and E nest on the thread's track, b and e make a track for their id, and i is a moment. */
static const struct trace_kind {
    const char *phase, *category;
} trace_kinds[] = {
    [SCN_EVENT_UPDATE_BEGIN] = {"B", "update"}, [SCN_EVENT_UPDATE_END] = {"E", "update"},
    [SCN_EVENT_DRAW_BEGIN] = {"B", "draw"},     [SCN_EVENT_DRAW_END] = {"E", "draw"},
    [SCN_EVENT_SCENE_INIT] = {"b", "scene"},    [SCN_EVENT_SCENE_START] = {"i", "start"},
    [SCN_EVENT_SCENE_END] = {"e", "scene"},     [SCN_EVENT_SCENE_NERVE] = {"i", "scene nerve"},
    [SCN_EVENT_OBJ_INIT] = {"i", "init"},       [SCN_EVENT_OBJ_END] = {"i", "end"},
    [SCN_EVENT_OBJ_NERVE] = {"i", "nerve"},     [SCN_EVENT_OBJ_KILL] = {"i", "kill"},
    [SCN_EVENT_OBJ_APPEAR] = {"i", "appear"},
};

static scn_result trace_check(const scn_trace *trace) {
    scn_result result = CHECK_STRUCT(scn_trace, trace);
    if (result != SCN_OK) return result;
    if (!trace->write) return SCN_ERR_INVALID;
    return trace->reserved ? SCN_ERR_UNSUPPORTED : SCN_OK;
}

/* No two events share a time, so a viewer keeps their order even with a coarse clock. */
static uint64_t trace_time(scn_trace *trace) {
    uint64_t *state = trace->state;
    if (trace->read_clock) {
        uint32_t now = trace->read_clock(trace->user);
        if (state[TRACE_STARTED]) state[TRACE_ELAPSED] += (uint32_t)(now - state[TRACE_LAST_CLOCK]);
        state[TRACE_LAST_CLOCK] = now;
    }
    if (state[TRACE_STARTED]) state[TRACE_TIME]++;
    if (state[TRACE_TIME] < state[TRACE_ELAPSED]) state[TRACE_TIME] = state[TRACE_ELAPSED];
    return state[TRACE_TIME];
}

static const char *trace_title(scn_manager *m, uint8_t event, scn_handle subject) {
    if (event < SCN_EVENT_SCENE_INIT) return trace_kinds[event].category;
    return event < SCN_EVENT_OBJ_INIT ? scn_scene_name(m, subject) : scn_obj_name(m, subject);
}

void scn_trace_event(scn_manager *m, void *trace, uint8_t event, scn_handle subject) {
    scn_trace *self = trace;
    if (trace_check(self) != SCN_OK || event >= sizeof trace_kinds / sizeof *trace_kinds) return;
    const text_sink sink = {self->write, self->user};
    const struct trace_kind *kind = &trace_kinds[event];

    scn__text_put(&sink, self->state[TRACE_STARTED] ? ",\n" : "[");
    scn__text_number(&sink, "{\"pid\":1,\"tid\":1,\"ts\":", trace_time(self));
    self->state[TRACE_STARTED] = 1;
    scn__text_name(&sink, ",\"ph\":", kind->phase);
    scn__text_name(&sink, ",\"cat\":", kind->category);
    scn__text_name(&sink, ",\"name\":", trace_title(m, event, subject));
    if (event == SCN_EVENT_SCENE_INIT || event == SCN_EVENT_SCENE_END) {
        scn__text_number(&sink, ",\"id\":\"", subject);
        scn__text_put(&sink, "\"");
    }
    scn__text_number(&sink, ",\"args\":{\"frame\":", scn_frame(m));
    if (subject) scn__text_number(&sink, ",\"handle\":", subject);
#if SCN_WITH_NERVES
    if (event == SCN_EVENT_SCENE_NERVE || event == SCN_EVENT_OBJ_NERVE)
        scn__text_name(&sink, ",\"nerve\":", scn_nerve_name(m, subject));
#endif
    scn__text_put(&sink, "}}");
}

scn_result scn_trace_end(scn_trace *trace) {
    scn_result result = trace_check(trace);
    if (result != SCN_OK) return result;
    const text_sink sink = {trace->write, trace->user};
    scn__text_put(&sink, trace->state[TRACE_STARTED] ? "]\n" : "[]\n");
    for (size_t i = 0; i < sizeof trace->state / sizeof *trace->state; i++) trace->state[i] = 0;
    return SCN_OK;
}
