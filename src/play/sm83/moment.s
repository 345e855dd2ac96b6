; moment.c, for the moments of every frame, and what they do in most frames.
        .include "play.inc"
        IN_PLAY_BANK

scn__fast_moment::                       ; d: moment, e: node
        ld      a, d
        cp      #MOMENT_CONTACTS
        jr      z, contacts
        jr      nc, 1$
        cp      #MOMENT_DRAW_BEGIN
        jp      z, _scn__sprites_begin
        jr      nc, draw_end
        PLAY_LOAD FADE_frames_left
        or      a
        ret     z
        ld      a, d
1$:     cp      #MOMENT_CAMERA
        jr      z, camera
        cp      #MOMENT_DRAW_SCENE
        jp      nz, _scn__play_moment
        ld      a, e
        PLAY_STORE SPRITES_scene
        push    de
        PLAY_LOAD SPRITES_count
        or      a
        call    nz, _scn__sprites_layer
        call    _scn__sprites_aim
        pop     de
automatic:
        ld      hl, #_scn__play + PLAY_automatic
        POINTER
        ret     z
        ld      a, d
        jp      (hl)

contacts:
        push    de
        call    automatic
        pop     de
        ld      a, e
        jp      _scn__contacts_run

draw_end:
        PLAY_LOAD PLAY_changed
        and     #~CHANGED_CELLS
        jp      nz, _scn__play_present
        call    _scn__map_scroll
        PLAY_LOAD BACKEND_write_cells+1
        or      a
        jr      z, 1$
        call    _scn__map_stream
        PLAY_LOAD PLAY_changed
        or      a
        call    nz, _scn__paint_changed_cells
1$:     xor     a
        PLAY_STORE PLAY_changed
        jp      _scn__sprites_end

camera: call    scn__scenery_at
        ret     z
        ld      d, h
        ld      e, l
        ld      bc, #SCENERY_updates
        add     hl, bc
        inc     (hl)
        ld      hl, #SCENERY_target
        add     hl, de
        ld      a, (hl)
        or      a
        ret     z
        ld      c, a
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        ret     nz
        BODY    0, bc
        ld      b, h
        ld      c, l
        or      (hl)
        ret     z
        ld      hl, #SCENERY_camera
        add     hl, de
        ld      d, h
        ld      e, l
        jp      _scn__camera_chase

scn__scenery_at::                           ; e: a scene, or 0
        ld      d, #0
        ld      hl, #_scn__sceneries
        add     hl, de
        add     hl, de
        POINTER
        ret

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

_scn__sprites_reverse::                  ; de: bytes, a: parts, from 1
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
