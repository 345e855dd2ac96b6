; automatic.c
        .include "play.inc"

        BANKED  body_set_velocity
        BANKED  body_dx
        BANKED  body_dy
        BANKED  sprite_set

; Points hl at the 3-byte struct of the node in bc.
        .macro  TRIPLE array
        ld      hl, #array - 3 * FIRST_OBJECT
        add     hl, bc
        add     hl, bc
        add     hl, bc
        .endm

; Draws the ring after bc, up to the scene or a sprite that the routine is not ready for.
draw_run:
        ld      a, (scn_sprite_bank)
        MAP_BANK
1$:     NODE    NODE_next, bc
        ld      a, (hl)
        ld      c, a
        cp      #FIRST_OBJECT
        jr      c, 2$
        NODE    NODE_skip, bc
        bit     0, (hl)                 ; SKIP_HIDDEN
        jr      nz, 1$
        TRIPLE  _scn_looks
        ld      a, (hl+)
        or      a
        jr      z, 1$
        ld      d, a
        ld      a, (_scn_play + SPRITES_prepared)
        dec     a
        xor     d
        and     #15
        cp      #8                      ; LOOK_SHOWN, in the same slot
        jr      nz, 2$
        ld      a, (_scn_play + SPRITES_phase)
        and     d
        swap    a
        add     (hl)
        inc     hl
        ld      e, a
        ld      d, (hl)
        push    bc
        BODY    bc
        call    scn_sprite_routine
        pop     bc
        jr      nc, 1$
2$:     MAP_PLAY_BANK
        ret

        IN_PLAY_BANK

_scn_bodies_draw::                      ; a: scene
        ld      c, a
        ld      b, #0
1$:     call    draw_run
        ld      a, c
        cp      #FIRST_OBJECT
        ret     c
        push    bc
        TRIPLE  _scn_looks
        ld      a, (hl)
        and     #SCN_MAX_TILESETS - 1
        ld      e, a
        ld      a, (_scn_play + SPRITES_prepared)
        dec     a
        cp      e
        jr      z, 2$
        ld      a, e
        call    scn_sprite_prepare
        pop     bc
        NODE    NODE_prev, bc
        ld      c, (hl)
        jr      1$
2$:     ld      a, c
        call    _scn_body_draw
        pop     bc
        jr      1$

_scn_bodies_glide::                     ; a: scene
        ld      c, a
        ld      b, #0
        ld      hl, #_scn_play + PLAY_walls_scene
        cp      (hl)
        push    bc
        call    nz, _scn_walls_fetch
        pop     bc
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_STOPPED
        ld      a, #SKIP_HIDDEN | SKIP_HELD
        jr      z, 1$
        or      #SKIP_STOPPABLE
1$:     ld      (held), a
2$:     NODE    NODE_next, bc
        ld      a, (hl)
        cp      #FIRST_OBJECT
        ret     c
        ld      c, a
        TRIPLE  _scn_velocities
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        or      e
        jr      z, 2$
        ld      a, (hl)
        ld      (scn_at_wall), a
        NODE    NODE_skip, bc
        ld      a, (held)
        and     (hl)
        jr      nz, 2$
        push    bc
        BODY    bc
        ld      b, d
        ld      c, e
        call    scn_slide
        pop     bc
        or      a
        jr      z, 2$
        push    bc
        ld      e, a
        ld      a, c
        call    _scn_body_hit_wall
        pop     bc
        jr      2$

        .area   _DATA
held:   .ds     1
