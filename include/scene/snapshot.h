/** @file
 * Saving and restoring a whole manager. */
#ifndef SCN_SNAPSHOT_H
#define SCN_SNAPSHOT_H

#include <scene/error.h>

SCN_BEGIN_DECLS

/** @defgroup rewind Rewind
 * A manager in a fixed block can be saved between frames, and restored in the same process, for
 * rollback, replays and debugging. No callback runs. The backend and the observer stay as they are.
 * A snapshot leaves out whatever is not in the block, and a handle that was issued after it may be
 * issued again. Saving and restoring cost the bytes of the snapshot. Large profile only.
 * @{ */
#if !SCN_SMALL

/** The bytes that a snapshot taken now needs, which is at most the block's size; 0 on failure. */
SCN_API scn_size scn_snapshot_size(scn_manager *m);

/** Saves the manager. Gives #SCN_ERR_TOO_BIG if @p size is below scn_snapshot_size(),
 * #SCN_ERR_UNSUPPORTED with no fixed block, and #SCN_ERR_BUSY in a callback. */
SCN_API scn_result scn_snapshot_save(scn_manager *m, void *buffer, scn_size size);

/** Puts a snapshot back, now. One that is cut short or damaged, or is from another manager or
 * process, gives #SCN_ERR_INVALID and changes nothing. It takes no memory. Like a save, it reads
 * the snapshot once for a checksum, which finds accidents and is no defence against forgery. */
SCN_API scn_result scn_snapshot_restore(scn_manager *m, const void *buffer, scn_size size);

#endif

/** @} */
SCN_END_DECLS
#endif
