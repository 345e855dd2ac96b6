/* Sorting by a key, apart so that only a game that does so links it. */
#include "list.h"

scn_result scn_list_sort_by_key(scn_manager *m, uint8_t list, scn_id category, scn_list_key key,
                                void *user) {
    struct list_edit sort[1];
    scn__bytes_zero(sort, sizeof sort);
    sort->of.key = key;
    sort->user = user;
    sort->bank = CALLER_BANK;
    if (key) scn__list_use_keys(sort);
    return scn__list_submit_sort(M_ sort, list, category);
}
