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
