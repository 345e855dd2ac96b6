; hook.c, and the loop of events.c.
        .include "play.inc"

; scn__decor_hook() of hook.c. Takes a: moment, e: node. Gives nothing, and any bank mapped.
; Clobbers all.
_scn__decor_hook::
        cp      #MOMENT_CAMERA
        jr      z, camera
        jr      nc, 1$
        cp      #MOMENT_DRAW_END
        jr      z, draw_end
        jr      before
1$:     cp      #MOMENT_SCENE_END
        jr      nz, before
        push    de
        MAP_EXTRA_BANK
        ld      a, e
        call    _scn__decor_end_scene
        pop     de
        ld      a, #MOMENT_SCENE_END
        jr      before

camera: ld      a, (_scn__decor + DECOR_stepping)
        or      a
        jr      z, 1$
        ld      c, a
        ld      d, #DECOR_STEP
        MAP_EXTRA_BANK
        call    tell
1$:     ld      a, #MOMENT_CAMERA
before: ld      hl, #_scn__decor + DECOR_before
        ld      d, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, d
        jp      (hl)

draw_end:
        ld      hl, #_scn__play + PLAY_changed
        ld      a, (hl)
        and     #CHANGED_OWNERS
        call    nz, _scn__owners_choose
        PLAY_LOAD PLAY_changed
        ld      (_scn__decor + DECOR_changed), a
        ld      a, #MOMENT_DRAW_END
        call    before
        ld      hl, #_scn__decor + DECOR_unshown
        ld      c, (hl)
        xor     a
        ld      (hl+), a
        or      (hl)                    ; `changed`
        jr      z, 1$
        ld      c, #(1 << PART_COUNT) - 1
1$:     or      c
        ret     z
        ld      d, #DECOR_SHOW
        MAP_EXTRA_BANK
        jp      tell

        IN_EXTRA_BANK

; scn__decor_tell() of events.c. Takes a: parts, e: event, then `which`. Gives nothing. Clobbers all.
_scn__decor_tell::
        and     #(1 << PART_COUNT) - 1
        ld      c, a
        ld      d, e
        pop     hl
        dec     sp
        pop     af
        push    hl
        ld      e, a
; The same, with c: parts, d: event, e: which. Keeps de.
tell:   ld      hl, #_scn__decor + DECOR_parts - 2
1$:     inc     hl
        inc     hl
        srl     c
        jr      c, 2$
        jr      nz, 1$
        ret
2$:     push    hl
        push    bc
        push    de
        POINTER
        ld      a, d
        call    nz, scn__jump
        pop     de
        pop     bc
        pop     hl
        inc     c
        dec     c
        jr      nz, 1$
        ret
