; moment.c, for the moments of every frame, and what they do in most frames.
        .include "play.inc"
        IN_PLAY_BANK

        .macro  PLAY_LOAD field
        ld      a, (_scn_play + field)
        .endm

        .macro  POINTER                 ; Replaces hl with what it points at. Zero flag for NULL.
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        .endm

scn_fast_moment::                       ; d: moment, e: node
        ld      a, d
        cp      #MOMENT_CONTACTS
        jr      z, contacts
        jr      nc, 1$
        cp      #MOMENT_DRAW_BEGIN
        jp      z, _scn_sprites_begin
        jr      nc, draw_end
        PLAY_LOAD FADE_frames_left
        or      a
        ret     z
        ld      a, d
1$:     cp      #MOMENT_CAMERA
        jr      z, camera
        cp      #MOMENT_DRAW_SCENE
        jp      nz, _scn_play_moment
        ld      a, e
        ld      (_scn_play + SPRITES_scene), a
        push    de
        call    _scn_sprites_aim
        pop     de
automatic:
        ld      hl, #_scn_play + PLAY_automatic
        POINTER
        ret     z
        ld      a, d
        jp      (hl)

contacts:
        push    de
        call    automatic
        pop     de
        ld      a, e
        jp      _scn_contacts_run

; While the camera stays on one tile, only the scroll changes.
draw_end:
        PLAY_LOAD PLAY_changed
        or      a
        jr      nz, 2$
        ld      hl, #_scn_play + PLAY_shown
        POINTER
        jr      z, 1$
        ld      a, (hl)                 ; the map's width
        or      a
        jr      z, 1$
        ld      de, #VIEW_camera
        add     hl, de
        ld      de, #_scn_play + PLAY_scroll
        call    same_tile
        jr      nz, 2$
        ld      c, b
        ld      a, l
        add     #7
        ld      l, a
        adc     h
        sub     l
        ld      h, a
        inc     de
        call    same_tile
        jr      nz, 2$
        dec     de
        ld      a, b
        ld      (de), a
        ld      a, c
        ld      (_scn_play + PLAY_scroll), a
        ld      hl, #_scn_play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_scn_play + BACKEND_scroll
        POINTER
        jr      z, 1$
        push    bc
        inc     sp
        ld      a, c
        call    jump_to_hl
1$:     jp      _scn_sprites_end
2$:     jp      _scn_play_present

camera: call    view_of
        ret     z
        ld      d, h
        ld      e, l
        ld      bc, #VIEW_updates
        add     hl, bc
        inc     (hl)
        ld      hl, #VIEW_target
        add     hl, de
        ld      a, (hl)
        or      a
        ret     z
        ld      c, a
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        ret     nz
        BODY    bc
        ld      b, h
        ld      c, l
        ld      hl, #4
        add     hl, bc
        or      (hl)
        ret     z
        ld      hl, #VIEW_camera
        add     hl, de
        ld      d, h
        ld      e, l
        jp      _scn_camera_chase

same_tile:                              ; Compares the pixels at hl and de. Gives hl's low byte in b.
        ld      a, (de)
        ld      b, (hl)
        inc     de
        inc     hl
        xor     b
        and     #0xF8
        ret     nz
        ld      a, (de)
        cp      (hl)
        ret

jump_to_hl:
        jp      (hl)

view_of:                                ; e: a scene, or 0
        ld      d, #0
        ld      hl, #_scn_views
        add     hl, de
        add     hl, de
        POINTER
        ret

_scn_sprites_aim::
        PLAY_LOAD SPRITES_scene
        ld      e, a
        call    view_of
        jr      nz, 1$
        ld      hl, #no_view
1$:     ld      de, #VIEW_camera
        add     hl, de
        ld      e, #8 - 1
        ld      a, (hl+)
        ld      (_scn_play + SPRITES_eye), a
        ld      a, (hl)
        ld      (_scn_play + SPRITES_eye + 1), a
        add     hl, de
        ld      a, (hl+)
        ld      (_scn_play + SPRITES_eye + 2), a
        ld      a, (hl)
        ld      (_scn_play + SPRITES_eye + 3), a
        ld      e, #VIEW_updates - VIEW_camera - 9
        add     hl, de
        ld      a, (hl)
        add     a
        and     #0x70
        ld      (_scn_play + SPRITES_phase), a
        xor     a
        ld      (_scn_play + SPRITES_prepared), a
        ret

no_view:
        .rept   VIEW_updates + 1
        .db     0
        .endm
