; What sprite.c does once for each scene of a picture.
        .include "play.inc"
        IN_PLAY_BANK

; scn__sprites_aim() of sprite.c. Takes and gives nothing. Clobbers all.
_scn__sprites_aim::
        PLAY_LOAD SPRITES_scene
        ld      e, a
        call    scn__scenery_at
        jr      nz, 1$
        ld      hl, #no_scenery
1$:     ld      de, #SCENERY_camera
        add     hl, de
        ld      e, #8 - 1
        ld      a, (hl+)
        PLAY_STORE SPRITES_eye
        ld      a, (hl)
        PLAY_STORE SPRITES_eye+1
        add     hl, de
        ld      a, (hl+)
        PLAY_STORE SPRITES_eye+2
        ld      a, (hl)
        PLAY_STORE SPRITES_eye+3
        ld      e, #SCENERY_updates - SCENERY_camera - 9
        add     hl, de
        ld      a, (hl)
        add     a
        and     #0x70
        PLAY_STORE SPRITES_phase
        PLAY_LOAD SPRITES_prepared
        or      a
        ret     z
        jp      scn__sprite_aim

; scn__sprites_begin() of sprite.c, if the limit stays at the table's end. Takes and gives nothing.
; Clobbers all.
_scn__sprites_begin::
        PLAY_LOAD SPRITES_capacity
        ld      hl, #_scn__play + SPRITES_limit
        xor     (hl)
        ld      b, a
        PLAY_LOAD SPRITES_gap_wanted
        or      b
        jp      nz, _scn__sprites_begin_in_c
        PLAY_STORE SPRITES_count
        inc     hl
        ld      (hl), a                 ; `behind`
        inc     a
        PLAY_STORE SPRITES_drawing
        ret

; scn__sprites_end() of sprite.c, if no sprite has to move. Takes and gives nothing. Clobbers all.
_scn__sprites_end::
        PLAY_LOAD SPRITES_behind
        ld      hl, #_scn__play + SPRITES_gap_wanted
        or      (hl)
        inc     hl
        or      (hl)                    ; `dropped`
        jp      nz, _scn__sprites_end_in_c
        inc     hl
        ld      (hl+), a                ; `scene` and `drawing`
        ld      (hl+), a
        inc     hl
        ld      b, (hl)                 ; `tall`
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_scn__play + BACKEND_draw_sprites
        POINTER
        ret     z
        push    bc
        inc     sp
        PLAY_LOAD SPRITES_count
        call    scn__jump
        ret

; scn__sprites_reverse() of sprite.c. Takes de: bytes, a: parts, from 1. Gives nothing. Clobbers
; all.
_scn__sprites_reverse::
        add     a
        ld      c, a
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, de
        dec     hl
1$:     ld      a, (de)
        ld      b, (hl)
        ld      (hl-), a
        ld      a, b
        ld      (de), a
        inc     de
        dec     c
        jr      nz, 1$
        ret

no_scenery:
        .rept   SCENERY_updates + 1
        .db     0
        .endm
