; moment.c, for the moments of every frame, and what they do in most frames.
        .include "play.inc"

; scn__play_hook() of moment.c. Takes a: moment, e: node. Gives nothing, and leaves the module's
; bank mapped. Clobbers all.
_scn__play_hook::
        ld      d, a
        MAP_PLAY_BANK
        jp      moment

        IN_PLAY_BANK

moment:                                  ; d: moment, e: node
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
        jp      nz, _scn__play_hook_in_c
        ld      a, e
        PLAY_STORE SPRITES_scene
        push    de
        PLAY_LOAD SPRITES_count
        or      a
        call    nz, _scn__sprites_layer
        call    _scn__sprites_aim
        pop     de
        ld      hl, #_scn__play + PLAY_automatic
        POINTER
        ret     z
        ld      a, d
        jp      (hl)

contacts:
        ld      hl, #_scn__play + PLAY_automatic
        POINTER
        jr      z, 1$
        push    de
        ld      a, d
        call    scn__jump
        pop     de
1$:     PLAY_LOAD PLAY_follow+1
        or      a
        call    nz, follow
        PLAY_LOAD PLAY_last_listener
        ld      hl, #_scn__play + PLAY_contact_count
        or      (hl)
        ret     z
        ld      a, e
        jp      _scn__contacts_run

; Calls PLAY.follow. Takes e: scene, which it keeps. Clobbers the rest.
follow: ld      c, e
        ld      hl, #_scn__play + PLAY_follow
        call    scn__call_hook
        ld      e, c
        ret

draw_end:
        PLAY_LOAD PLAY_changed
        and     #~CHANGED_CELLS
        jr      nz, present
        call    _scn__map_scroll
        PLAY_LOAD BACKEND_write_cells+1
        or      a
        jr      z, 1$
        ld      hl, #scn__map_restless
        srl     (hl)
        call    c, _scn__map_stream
        PLAY_LOAD PLAY_changed
        or      a
        call    nz, _scn__paint_changed_cells
1$:     xor     a
        PLAY_STORE PLAY_changed
        jp      _scn__sprites_end
present:
        ld      a, #RESTLESS
        ld      (scn__map_restless), a
        jp      _scn__play_present

camera: PLAY_LOAD PLAY_follow+1
        or      a
        call    nz, follow
        call    scn__scenery_at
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
