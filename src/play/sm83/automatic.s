; automatic.c
        .include "play.inc"

        STUB    body_set_velocity, set_velocity
        BANKED  body_dx
        BANKED  body_dy
        STUB    sprite_set, set_sprite

; Points hl at the 3-byte struct of the node in bc.
        .macro  TRIPLE array
        ld      hl, #array - 3 * FIRST_OBJECT
        add     hl, bc
        add     hl, bc
        add     hl, bc
        .endm

; Adds a signed byte to the coordinate at hl.
        .macro  STEP delta, ?high, ?done
        ld      a, (hl)
        add     delta
        ld      (hl), a
        rra
        xor     delta                   ; The high byte changes if the carry differs from the sign.
        add     a
        jr      nc, done
        inc     hl
        inc     (hl)
        bit     7, delta
        jr      z, high
        dec     (hl)
        dec     (hl)
high:   dec     hl
done:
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

set_velocity:                           ; bc: handle, then dx, dy and at_wall on the stack
        ld      a, (_scn_play + PLAY_automatic + 1)
        or      a
        call    nz, scn_find_changeable_body
        jr      z, 1$
        ldhl    sp, #2
        ld      e, (hl)
        FITS_BYTE
        jr      nz, 1$
        inc     hl
        ld      d, (hl)
        FITS_BYTE
        jr      nz, 1$
        ld      a, #-128
        cp      e
        jr      z, 1$
        cp      d
        jr      z, 1$
        inc     hl
        ld      a, (hl)
        cp      #SCN_WALL_REMOVE + 1
        jr      c, 2$
1$:     jp      _scn_banked_body_set_velocity
2$:     ld      b, #0
        TRIPLE  _scn_velocities
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), a
        xor     a
        pop     hl
        add     sp, #5
        jp      (hl)

; From one sprite to another. The stack has the slot, the frame, the count and the attributes.
set_sprite:                             ; bc: handle
        call    scn_find_changeable_body
        jr      z, 1$
        ldhl    sp, #4
        ld      a, (hl-)
        ld      e, a
        dec     a
        cp      #8
        jr      nc, 1$
        ld      d, a
        and     e
        jr      nz, 1$
        ld      a, (hl-)
        add     d
        jr      c, 1$
        ld      e, a                    ; the last frame
        ld      a, (hl)
        cp      #SCN_MAX_TILESETS
        jr      nc, 1$
        ld      l, a
        swap    d
        or      d
        or      #LOOK_SHOWN
        ld      d, a
        push    bc
        ld      h, #0
        ITEM    _scn_play+PLAY_sheets, bc
        pop     bc
        ld      a, e
        cp      (hl)
        jr      nc, 1$
        push    bc
        ld      b, #0
        TRIPLE  _scn_looks
        pop     bc
        ld      a, (hl)
        or      a
        jr      nz, 2$
1$:     jp      _scn_banked_sprite_set
2$:     ld      (hl), d
        ld      d, h
        ld      e, l
        ldhl    sp, #3
        inc     de
        ld      a, (hl+)
        ld      (de), a
        inc     de
        inc     hl
        ld      a, (hl)
        ld      (de), a
        jp      scn_succeed_4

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
        ld      a, (scn_at_wall)
        cp      #SCN_WALL_PASS
        jr      nz, 3$
        inc     hl
        ld      a, (hl+)
        INLAND
        inc     hl
        ld      a, (hl-)
        jr      nc, 4$
        INLAND
        jr      nc, 4$
        STEP    d
        dec     hl
        dec     hl
        STEP    e
        pop     bc
        jr      2$
4$:     dec     hl
        dec     hl
3$:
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
        jp      2$

        .area   _DATA
held:   .ds     1
