/** @file
 * The four executor lists. */
#ifndef SCN_LIST_H
#define SCN_LIST_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup lists Executor lists
 * Each scene has four lists. An object joins those for which its type has a callback, just before
 * its `init`. A list runs by category, lowest first, then in the order of joining.
 *
 * The small profile lets 8 changes wait for running lists, and then gives #SCN_ERR_FULL. On the
 * large one, a change that waited and then finds no memory is lost, and fails the frame.
 * @{ */

#define SCN_LIST_MOVEMENT 0  /**< Runs the nerve and `movement`, in scn_update(). */
#define SCN_LIST_DRAW 1      /**< Runs `draw`, last in scn_draw(). */
#define SCN_LIST_CALC_ANIM 2 /**< Runs `calc_anim`, last in scn_update(). */
#define SCN_LIST_CALC_VIEW 3 /**< Runs `calc_view_and_entry`, first in scn_draw(). */
#define SCN_LIST_COUNT 4     /**< The number of lists. */
#define SCN_MAX_CATEGORY 254 /**< Categories go from 0 to this. */

/** Runs before a category, as code of the scene. */
typedef void (*scn_list_hook)(scn_manager *m, void *user);

/** Whether @p a must run before @p b. It may only read: a
 * call that changes anything gives #SCN_ERR_BUSY. */
typedef scn_bool (*scn_list_before)(scn_manager *m, void *user, scn_obj a, scn_obj b);

/** An object's place in a sort, lowest first. Like a comparator, it may only read.
 * @since 1.1 */
typedef int32_t (*scn_list_key)(scn_manager *m, void *user, scn_obj obj, const void *data);

/** Puts an object last in @p category, and takes it out of any other in that list. If the list is
 * running, this happens when it ends. The type must have the list's callback. */
SCN_API scn_result scn_list_connect(scn_manager *m, scn_obj obj, uint8_t list, scn_id category);

/** Takes an object out of one list, now, until it is connected again. */
SCN_API scn_result scn_list_disconnect(scn_manager *m, scn_obj obj, uint8_t list);

/** Sets the current scene's hook for a category; NULL clears it. The hook runs before the
 * category's first member, and not at all if none is due to run. Small profile: 4 hooks in all. */
SCN_API scn_result scn_list_set_hook(scn_manager *m, uint8_t list, scn_id category,
                                     scn_list_hook hook, void *user);

/** Sorts a category of the current scene, keeping the order of equals. If the list is running,
 * this happens when it ends, and @p user must last until then. Killed and disconnected objects keep
 * a place in their category, so @p before sees them too, and they are sorted with the rest. It
 * makes O(n log n) comparisons, or n if all are in order. Small profile: up to n squared. */
SCN_API scn_result scn_list_sort(scn_manager *m, uint8_t list, scn_id category,
                                 scn_list_before before, void *user);

/** As scn_list_sort(), by a number such as a depth. It asks for each object's key once, and takes
 * linear time. The small profile asks in each comparison.
 * @since 1.1 */
SCN_API scn_result scn_list_sort_by_key(scn_manager *m, uint8_t list, scn_id category,
                                        scn_list_key key, void *user);

/** Runs the categories from @p first to @p last of the current scene, now: for render passes and
 * split screens, with the scene's `manual_lists`. From inside the same list: #SCN_ERR_BUSY. */
SCN_API scn_result scn_list_run(scn_manager *m, uint8_t list, scn_id first, scn_id last);

#if !SCN_SMALL
/** Puts an object last in one more category of the draw list, as scn_list_connect() would, but
 * leaves it in those that it has. Large profile only. */
SCN_API scn_result scn_list_add_draw(scn_manager *m, scn_obj obj, scn_id category);

/** The category that is running in a list of the current scene, or #SCN_NO_ID. Large profile
 * only. */
SCN_API scn_id scn_list_category(scn_manager *m, uint8_t list);
#endif

/** @} */
SCN_END_DECLS
#endif
