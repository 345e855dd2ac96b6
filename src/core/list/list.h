/* Lists: the four orders in which a scene runs its objects. It calls type.
 *
 * Invariants:
 * - A list is in order of category, and then of joining. Only a sort or a connect reorders it, and
 *   while the list runs those wait as edits.
 * - An object that is killed, suspended or disconnected keeps its place. Its skip bits say why the
 *   list passes over it, and whoever changes them calls LIST_REFRESH().
 *
 * The single test. A list's loop makes one test for each object, and no other: on the large profile
 * "is this the end of the array?", and on the small one "do its skip bits meet the mask?". A
 * callback may do things that the loop must react to, such as ending its scene or growing the
 * array. Each of those calls INTERRUPT_LIST(), which moves the end to NULL or fills the mask. The
 * next test then fails, and the slow code around the loop settles, finds its place and starts the
 * loop again.
 *
 * Gaps. On the large profile a removal only blanks the object's entry, so that it is O(1) and the
 * rest keep their order. The gaps of a category are closed together, and never while it runs. */
#ifndef SCN_CORE_LIST_H
#define SCN_CORE_LIST_H

#include "../type/type.h"

#define IS_RUNNING(scene, list) (SCENE(scene, running) & (uint8_t)(1 << (list)))
#if SCN_SMALL
#define FIRST_EDIT(scene, list) 0
#define LIST_BEGIN(scene, list) (SCENE(scene, running) |= (uint8_t)(1 << (list)))
#else
#define FIRST_EDIT(scene, list) (SCENE(scene, lists)[list].first_edit)
#define LIST_BEGIN(scene, list)                                                                    \
    (FIRST_EDIT(scene, list) = G.edit_count, SCENE(scene, running) |= (uint8_t)(1 << (list)))
#endif

/* list.c */
void scn__list_end(MANAGER_ node_ref scene, uint8_t list);
/* Between callbacks of a list: settles, and tells whether the scene goes on. */
scn_bool scn__list_pause(MANAGER_ node_ref scene);

/* edit.c, sort.c */
scn_result scn__list_check(MANAGER_ uint8_t list, scn_id category);
void scn__apply_edits_hook(MANAGER_ node_ref scene, uint8_t list);
void scn__list_attach_edits(MANAGER);
scn_result scn__list_sort_now(MANAGER_ const struct list_edit *sort);
/* Completes a sort that has only its comparator or its key, and `user`. */
scn_result scn__list_submit_sort(MANAGER_ struct list_edit *sort, uint8_t list, scn_id category);

/* large/key_sort.c, small/key_sort.c */
void scn__list_use_keys(struct list_edit *sort);

/* Each profile has these. A walk runs in a call of the scene. */
scn_bool scn__list_join_all(MANAGER_ node_ref n); /* small: in the object's call */
scn_bool scn__list_move(MANAGER_ node_ref n, uint8_t list, uint8_t category);
scn_bool scn__list_has(MANAGER_ node_ref n, uint8_t list);
void scn__list_leave_all(MANAGER_ node_ref n);
void scn__list_run_all(MANAGER_ uint8_t list); /* unless the scene runs it by hand */
void scn__list_walk(MANAGER_ uint8_t list, uint8_t first, uint8_t last);
scn_result scn__list_store_hook(MANAGER_ node_ref scene, uint8_t list, uint8_t category,
                                scn_list_hook hook, void *user);
scn_result scn__list_order(MANAGER_ const struct list_edit *sort);

#if SCN_SMALL /* The loop reads the skip bits themselves, and needs a running object's links. */
#define LIST_REFRESH(n) ((void)0)
#define LIST_HIDE(n) ((void)0)

/* Whether a list runs an object as a packed one. The hook is not in G, which every game pays for.
 */
#define IN_RUNS(n, list) (scn__list_in_runs && scn__list_in_runs(n, list))
extern scn_bool (*scn__list_in_runs)(node_ref n, uint8_t list);

void scn__list_call(uint8_t list, node_ref n); /* runs one object's callback, in its call */
uint8_t scn__list_mask(node_ref scene, uint8_t list);
void scn__list_link(uint8_t list, node_ref n, node_ref after);
void scn__list_unlink(uint8_t list, node_ref n);

#else /* The loop reads only the entries, so they must follow the skip bits. */
#define LIST_REFRESH(n) scn__list_refresh(m, n)
#define LIST_HIDE(n) scn__list_leave_all(m, n)
#define IN_RUNS(n, list) ((n)->type->runs[list] != NULL)

void scn__lists_release_new(scn_manager *m);
void scn__list_refresh(scn_manager *m, node_ref n);
scn_bool scn__list_join_more(scn_manager *m, node_ref n, uint8_t category);
/* For a load: gives an object its next place in a list, if its type has that list's callback. */
scn_bool scn__list_rejoin(scn_manager *m, node_ref n, uint8_t list, uint8_t category);
void scn__lists_close(scn_manager *m, node_ref scene);
struct category *scn__list_open(scn_manager *m, node_ref scene, uint8_t list, uint8_t category);
/* Closes the gaps of a category, and tells each object its place. */
void scn__list_compact(scn_manager *m, node_ref scene, uint8_t list, uint8_t category);
/* Tells the objects of the entries from `from` up to `to`, among which is no gap, their places. */
void scn__list_tell_places(scn_manager *m, const struct list *l, uint8_t list, uint8_t category,
                           uint32_t from, uint32_t to);
void *scn__list_sort_space(scn_manager *m, size_t bytes); /* kept for the next sort */
void scn__list_reordered(scn_manager *m, const struct list_edit *sort, uint32_t from, uint32_t to);
#endif

#endif
