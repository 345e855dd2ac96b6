#include "actors/player.h"
#include "scenes/game.h"

#include <stdio.h>

static void draw_counters(scn_manager *m, const struct game *game) {
    const struct player *player = scn_data(m, game->player);
    char line[16];
    for (int i = 0; i < PLAYER_HEALTH; i++)
        draw_text(14 + i * 14, 12, 2, i < player->health ? RED : 0x484868, "&");
    int length = snprintf(line, sizeof line, "@ %d", game->result.coins);
    draw_text(GFX_WIDTH - 12 - length * 12, 12, 2, GOLD, line);
}

static void draw_failure(int step, const char *text) {
    menu_band(56, 44);
    draw_text_centred(64, 4, RED, text);
    draw_fade((float)(step - FAILURE_FRAMES + FADE_FRAMES) / FADE_FRAMES);
}

static void draw_staff_roll(int step) {
    static const char *const cast[] = {"Pebble Galaxy",
                                       "",
                                       "Ground: Collision Director",
                                       "Gravity: Planet Gravity Manager",
                                       "Camera: Camera Director",
                                       "Sparks: Effect System",
                                       "Lights: Light Director",
                                       "Actors: All Live Actor Group",
                                       "Places: Area Obj Container",
                                       "Switches: Stage Switch Container",
                                       "",
                                       "Thank you for playing!"};
    draw_fade(0.35F);
    for (int i = 0; i < (int)(sizeof cast / sizeof *cast); i++)
        draw_text_centred(GFX_HEIGHT - step + i * 14, i ? 1 : 2, i ? WHITE : GOLD, cast[i]);
    draw_fade(1 - (float)step / FADE_FRAMES);
    draw_fade((float)(step - STAFF_ROLL_FRAMES + FADE_FRAMES) / FADE_FRAMES);
}

void game_draw_hud(scn_manager *m, void *data) {
    switch (scn_nerve_current(m, scn_self(m))) {
    case GAME_OPENING_CAMERA: draw_fade(1 - (float)own_step(m) / FADE_FRAMES); break;
    case GAME_STARTER:
    case GAME_ACTION:
    case GAME_PAUSE_MENU: draw_counters(m, data); break;
    case GAME_GRAND_STAR_GET: /* Keeps the frame between its wipe and the staff roll black. */
        if (scn_nerve_is(m, scn_self(m), GAME_STAFF_ROLL)) draw_fade(1);
        break;
    case GAME_OVER: draw_failure(own_step(m), "Game over"); break;
    case GAME_TIME_UP: draw_failure(own_step(m), "Time up"); break;
    case GAME_STAFF_ROLL: draw_staff_roll(own_step(m)); break;
    default: break;
    }
}
