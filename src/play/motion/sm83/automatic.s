; automatic.c
        .include "play.inc"
        IN_PLAY_BANK

; scn_body_set_velocity() of automatic.c. Takes bc: handle, then dx, dy and at_wall. Gives a.
; Clobbers all.
_scn_body_set_velocity::
        PLAY_LOAD PLAY_automatic+1
        or      a
        call    nz, scn__find_changeable_body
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
1$:     jp      _scn_body_set_velocity_in_c
2$:     ld      b, #0
        TRIPLE  _scn__velocities
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), a
        xor     a
        pop     hl
        add     sp, #5
        jp      (hl)

; scn_sprite_set() of automatic.c. Takes bc: handle, then the slot, frame, count and attributes.
; Gives a. Clobbers all.
_scn_sprite_set::
        PLAY_LOAD PLAY_automatic+1
        or      a
        call    nz, scn__find_changeable_body
        jr      z, 1$
        ldhl    sp, #4
        ld      a, (hl-)
        ld      d, a
        or      a
        jr      z, 2$
        dec     a
        cp      #8
        jr      nc, 1$
        and     d
        jr      nz, 1$
        dec     d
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
        ld      d, a                    ; the style
        push    bc
        ld      h, #0
        ITEM    _scn__play+PLAY_sheets, bc
        ld      a, e
        cp      (hl)
        pop     bc
        jr      nc, 1$
        push    de
        ld      e, c
        ld      d, #0
        NODE    NODE_scene, de
        ld      e, (hl)
        call    scn__scenery_at
        pop     de
        jr      nz, 2$
1$:     jp      _scn_sprite_set_in_c
2$:     ld      b, #0
        TRIPLE  _scn__looks
        ld      (hl), d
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
        jp      scn__succeed_4

; scn__bodies_draw() of automatic.c. Takes a: scene. Gives nothing. Clobbers all.
_scn__bodies_draw::
        ld      c, a
        ld      b, #0
1$:     PLAY_LOAD SPRITES_prepared      ; Any slot will do: the routine stops at another's sprite.
        or      a
        push    bc
        call    z, scn__sprite_prepare
        pop     bc
2$:     ld      hl, #_scn__looks - 3 * FIRST_OBJECT
        call    scn__sprite_draw_ring
        dec     b
        ret     nz
        push    bc
        ld      a, e
        or      a
        jr      nz, 4$
        TRIPLE  _scn__looks
        ld      a, (hl)
        and     #SCN_MAX_TILESETS - 1
        ld      e, a
        PLAY_LOAD SPRITES_prepared
        dec     a
        cp      e
        jr      z, 3$
        ld      a, e
        call    scn__sprite_prepare
        pop     bc
        NODE    NODE_prev, bc
        ld      c, (hl)
        jr      2$
3$:     ld      a, c
        call    _scn__body_draw
        pop     bc
        jr      1$
4$:     call    _scn__sprite_drop
        pop     bc
        jr      1$

; scn__bodies_glide() of automatic.c. Takes a: scene. Gives nothing. Clobbers all.
_scn__bodies_glide::
        ld      c, a
        ld      b, #0
        EACH_FREE_TO_MOVE
        TRIPLE  _scn__velocities
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        or      d
        jr      z, next_body
        inc     hl
        ld      a, (hl)
        cp      #SCN_WALL_PASS
        jr      z, slide
        FOOTING_BC
        ld      a, c
        xor     (hl)
        cp      #CLEAR
        jp      nz, footing_unknown
slide:  ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      a, l
        add     #<(_scn__bodies - 8 * FIRST_OBJECT)
        ld      l, a
        ld      a, h
        adc     #>(_scn__bodies - 8 * FIRST_OBJECT)
        ld      h, a
        SLIDE_BODY
        inc     b
        dec     b
        jp      z, next_body
        ld      e, b
        ld      b, #0
        push    bc
        ld      a, c
        call    _scn__body_hit_wall
        pop     bc
        jp      next_body
footing_unknown:
        call    scn__find_footing
        jp      nc, slide
        push    bc
        ld      a, c
        call    _scn__body_glide
        pop     bc
        jp      next_body

        ENTER_LINES
        ld      b, #0
        TRIPLE  _scn__velocities+2
        ld      b, (hl)
        push    af
        ld      a, b
        cp      #SCN_WALL_PASS          ; which may take it into a wall
        jr      nz, 1$
        FORGET_FOOTING
1$:     pop     af
        ld      c, b
        jp      scn__enter_line

        .area   _DATA
held:   .ds     1
