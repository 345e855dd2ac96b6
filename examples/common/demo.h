/* What the example games do the same way on every platform: scripted input, and a digest of a run.
 * No libc and no wide arithmetic, so that it runs on a Game Boy. */
#ifndef DEMO_H
#define DEMO_H

#include <scene/scene.h>

/* Holds some of the low eight SCN_BUTTON_ bits. A script ends with a step of 0 frames. */
typedef struct demo_step {
    uint8_t frames;
    uint8_t buttons;
} demo_step;

/* A place in a script. Start it as {script, 0}. */
typedef struct demo_player {
    const demo_step *step;
    uint8_t done;
} demo_player;

/* The same place with no pointer, for a save. It starts as zeros. */
typedef struct demo_place {
    uint16_t step;
    uint8_t done;
} demo_place;

/* Gives the input of the next update. Returns 0, with no button down, once the script is over. */
scn_bool demo_next(demo_player *player, scn_pad *pad);

/* An scn_observer. It logs each scene that starts ("scene NAME") and each nerve that a scene
 * enters ("nerve NAME"), and adds every lifecycle event, with its frame, to the digest. */
void demo_observe(scn_manager *m, void *user, uint8_t event, scn_handle subject);

/* Adds game state to the digest. Give it values, never handles, pointers or a struct's bytes:
 * those differ between platforms. */
void demo_mix(uint16_t value);

/* The digest so far. It is not static, so that an emulator can find it in a ROM's RAM. */
extern struct demo_digest { uint16_t low, high; } demo_digest;

/* Logs the digest, as "hash" and eight hex digits. */
void demo_log_hash(scn_manager *m);

/* Plays a demo on a console: calls `start`, then runs a frame for each input that `next` gives in
 * place of port 0's, and logs the digest. It replaces the backend and the observer. */
scn_result demo_play(scn_manager *m, const scn_backend *platform,
                     scn_result (*start)(scn_manager *),
                     scn_bool (*next)(scn_manager *, scn_pad *));

#endif
