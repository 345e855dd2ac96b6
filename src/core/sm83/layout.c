/* What the assembly needs to know of the C definitions. */
#include "layout.h"
#include "../core.h"

#define STATE(field) VALUE(G_##field, offsetof(struct scn_manager, field))
#define NODE_COLUMN(field) VALUE(NODE_##field, offsetof(struct node_columns, field))
#define LIST_COLUMN(field) VALUE(LIST_##field, offsetof(struct list_columns, field))
#define SCENE_COLUMN(field) VALUE(SCENE_##field, offsetof(struct scene_columns, field))
#define TYPE_COLUMN(field) VALUE(TYPE_##field, offsetof(struct type_columns, field))
#define HOOK(field)                                                                                \
    VALUE(G_##field, offsetof(struct scn_manager, hooks) + offsetof(struct hooks, field))
#define STORE(field)                                                                               \
    VALUE(G_##field, offsetof(struct scn_manager, store) + offsetof(struct store, field))

/* A host's struct may end with the fields of 1.0. These three are read with no test, so they do not
 * compile for a later field. */
#define SCRIPT(field) VALUE(SCRIPT_##field, FIRST_OFFSET(scn_scene_type, field))
#define BACKEND_OFFSET(field) VALUE(BACKEND_##field, FIRST_OFFSET(scn_backend, field))
#define OBJ_OFFSET(field) VALUE(OBJ_##field, FIRST_OFFSET(scn_obj_type, field))
/* This is for READ_POINTER of macros.inc alone, which makes the test if the field needs it. */
#define OBJ_POINTER(field) VALUE(OBJ_POINTER_##field, offsetof(scn_obj_type, field))

CONSTANT(SCN_WITH_NERVES);
CONSTANT(SCN_WITH_MESSAGES);
CONSTANT(SCN_WITH_GROUPS);
CONSTANT(SCN_WITH_NAMES);
CONSTANT(SCN_WITH_OBSERVER);
CONSTANT(SCN_WITH_ANIM_LISTS);
CONSTANT(SCN_MAX_TYPES);
CONSTANT(SCN_MAX_OBJECTS);
CONSTANT(SCN_OBJECT_DATA);
CONSTANT(FIRST_OBJECT);
CONSTANT(FIRST_EVENT);
CONSTANT(NODE_COUNT);
CONSTANT(SCN_ERR_INVALID);
CONSTANT(SCN_ERR_STALE);
CONSTANT(SCN_ERR_KIND);
CONSTANT(SCN_ERR_REMOVED);
CONSTANT(SCN_ERR_NOT_FOUND);
CONSTANT(SCN_ERR_FULL);
CONSTANT(SCN_ERR_TOO_BIG);
CONSTANT(SCN_ERR_NO_SCENE);
CONSTANT(SCN_ERR_ENDING);
CONSTANT(SCN_ERR_DEPTH);
CONSTANT(SCN_ERR_BUSY);
CONSTANT(SCN_ERR_UNSUPPORTED);
CONSTANT(SCN_OBJ_LIVE_ACTOR);
CONSTANT(SCN_OBJ_STOP_EXEMPT);
CONSTANT(SCN_OBJ_SUB_STATE);
CONSTANT(SCN_EVENT_OBJ_INIT);
CONSTANT(KIND_SCENE);
CONSTANT(KIND_OBJECT);
CONSTANT(KIND_EVENT);
CONSTANT(FOR_CHANGE);
CONSTANT(FOR_CALL);
CONSTANT(NOT_REMOVED);
CONSTANT(NODE_USED);
CONSTANT(NODE_READY);
CONSTANT(NODE_REMOVED);
CONSTANT(NODE_KILLED);
CONSTANT(NODE_UNPLACED);
CONSTANT(NODE_SUSPEND);
CONSTANT(NODE_REQUESTED);
CONSTANT(NODE_HIDING);
CONSTANT(SKIP_HIDDEN);
CONSTANT(SKIP_HELD);
CONSTANT(SKIP_STOPPABLE);
CONSTANT(SKIP_ALWAYS);
CONSTANT(SCENE_STACKED);
CONSTANT(SCENE_ENDING);
CONSTANT(SCENE_STOPPED);
CONSTANT(QUEUE_DEFERRED);
CONSTANT(QUEUE_DOOMED);
CONSTANT(OBJECT_LIMIT);
CONSTANT(SCENE_UPDATES);
CONSTANT(SCENE_ANIMATES);
CONSTANT(HAS_COLLIDE);
CONSTANT(HAS_CALC_ANIM);
CONSTANT(HAS_DRAW);
CONSTANT(HAS_DRAW_OVER);
CONSTANT(SCN_SCENE_UPDATE_BELOW);
CONSTANT(SCN_SCENE_DRAW_BELOW);
CONSTANT(MOMENT_UPDATE_BEGIN);
CONSTANT(MOMENT_DRAW_BEGIN);
CONSTANT(MOMENT_DRAW_END);
CONSTANT(MOMENT_CONTACTS);
CONSTANT(MOMENT_CAMERA);
CONSTANT(MOMENT_DRAW_SCENE);
CONSTANT(MOMENT_DRAW_OVER);
CONSTANT(MOMENT_OBJECT_GONE);
CONSTANT(SCN_EVENT_UPDATE_BEGIN);
CONSTANT(SCN_EVENT_UPDATE_END);
CONSTANT(SCN_EVENT_DRAW_BEGIN);
CONSTANT(SCN_EVENT_DRAW_END);
VALUE(CORE_BANK, SCN_GB_BANK);
VALUE(PLAY_BANK, SCN_GB_BANK + 1);
VALUE(EXTRA_BANK, SCN_GB_EXTRA_BANK);
CONSTANT(MAX_DEPTH);
CONSTANT(SPARE_CALLS);
VALUE(SKIP_OFF, SKIP_OFF(0));
VALUE(QUEUE_FREE, QUEUE_FREE(KIND_SCENE));
VALUE(SCENE_BYTES, sizeof(union scene_data));
VALUE(LIST_BYTES, sizeof(struct list_columns));

STATE(self);
STATE(selected);
STATE(depth);
STATE(max_depth);
STATE(unsettled);
STATE(locked);
STATE(destroying);
STATE(first);
STATE(last);
STATE(requests);
STATE(height);
STATE(error);
STATE(row);
HOOK(settle);
HOOK(play);
HOOK(apply_edits);
HOOK(adopt);
HOOK(failure);
HOOK(family);
CONSTANT(FAMILY_FREE);
STATE(edit_count);
STORE(stack);
STORE(walk_with_hooks);
STORE(list_next);
STORE(scripts);
STATE(frame);
STATE(frame_error);
STATE(changed);
STATE(leaving);
HOOK(platform);
STATE(pads);
STATE(previous_buttons);
STORE(backend);
STORE(backend_bank);
VALUE(PAD_BYTES, sizeof(scn_pad));
BACKEND_OFFSET(user);
BACKEND_OFFSET(read_pad);
BACKEND_OFFSET(begin_picture);
BACKEND_OFFSET(end_picture);
NODE_COLUMN(odd_callbacks);
NODE_COLUMN(bank);
NODE_COLUMN(skip);
NODE_COLUMN(data_high);
NODE_COLUMN(even_callbacks);
NODE_COLUMN(lists);
NODE_COLUMN(type);
NODE_COLUMN(scene);
NODE_COLUMN(tags);
NODE_COLUMN(flags);
NODE_COLUMN(generation);
NODE_COLUMN(queue);
NODE_COLUMN(prev);
NODE_COLUMN(next);
LIST_COLUMN(next);
LIST_COLUMN(prev);
LIST_COLUMN(category);
SCENE_COLUMN(state);
SCENE_COLUMN(manual);
SCENE_COLUMN(running);
SCENE_COLUMN(hooked);
SCENE_COLUMN(subsystems);
SCENE_COLUMN(actors);
SCENE_COLUMN(options);
SCENE_COLUMN(stop_depth);
SCENE_COLUMN(stop_left);
SCRIPT(update);
SCRIPT(collide);
SCRIPT(calc_anim);
SCRIPT(draw);
SCRIPT(draw_over);
TYPE_COLUMN(head);
TYPE_COLUMN(bank);
VALUE(OBJ_FIRST_SIZE, FIRST_SIZE(scn_obj_type));
OBJ_OFFSET(data_size);
OBJ_OFFSET(flags);
OBJ_OFFSET(nerve_count);
OBJ_POINTER(destroy);
OBJ_OFFSET(init);
OBJ_POINTER(on_contact);
OBJ_OFFSET(tags);
OBJ_OFFSET(category);
OBJ_OFFSET(movement);
OBJ_POINTER(movement);
OBJ_OFFSET(draw);
OBJ_OFFSET(calc_anim);
OBJ_OFFSET(calc_view_and_entry);

#if SCN_WITH_MESSAGES
CONSTANT(RING_POSTS);
CONSTANT(RING_TIMERS);
HOOK(deliver_events);
CONSTANT(SCN_MSG_RESERVED);
OBJ_POINTER(on_message);
VALUE(EVENT_BYTES, sizeof(struct event));
VALUE(EVENT_left, offsetof(struct event, left));
#endif
#if SCN_WITH_NERVES
CONSTANT(NERVE_ENTERED);
CONSTANT(NERVE_TICKING);
VALUE(NERVE_BYTES, sizeof(scn_nerve));
VALUE(NERVE_execute, offsetof(scn_nerve, execute));
OBJ_POINTER(nerves);
TYPE_COLUMN(nerve_count);
NODE_COLUMN(nerve);
NODE_COLUMN(next_nerve);
NODE_COLUMN(nerve_step);
NODE_COLUMN(nerve_state);
#endif
#if SCN_WITH_GROUPS
HOOK(add_member);
HOOK(drop_members);
#endif
#if SCN_WITH_NAMES
NODE_COLUMN(name);
#endif
#if SCN_WITH_OBSERVER
STATE(observer);
STORE(observer_bank);
#endif
