; hook.c, and the loop of events.c.
        .include "play.inc"

; scn__decor_hook() of hook.c. Takes a: moment, e: node. Gives nothing, and any bank mapped.
; Clobbers all.
_scn__decor_hook::
        cp      #MOMENT_DRAW_END
        jr      c, before
        jr      z, draw_end
        cp      #MOMENT_CAMERA
        jr      z, camera
        cp      #MOMENT_SCENE_END
        jr      z, scene_end
before: ld      hl, #_scn__decor + DECOR_before
        ld      d, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, d
        jp      (hl)

scene_end:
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
        push    de
        call    tell
        pop     de
1$:     ld      a, #MOMENT_CAMERA
        jr      before

draw_end:
        ld      hl, #_scn__play + PLAY_changed
        ld      a, (hl)
        or      a
        jr      z, 2$
        and     #CHANGED_OWNERS
        call    nz, _scn__owners_choose
        PLAY_LOAD PLAY_changed
2$:     ld      (_scn__decor + DECOR_changed), a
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

; scn__decor_tell() of events.c. Takes a: some parts, e: event, then `which`. Gives nothing. Clobbers all.
_scn__decor_tell::
        and     #(1 << PART_COUNT) - 1
        ld      c, a
        ld      d, e
        pop     hl
        dec     sp
        pop     af
        push    hl
        ld      e, a
; The same, with c: one or more parts, d: event, e: which.
        part = 0
tell:   .rept   PART_COUNT
        ld      hl, #_scn__decor + DECOR_parts + 2 * part + 1
        srl     c
        jr      z, tell_last
        call    c, tell_part
        part = part + 1
        .endm

; These take hl: the high half of a part's function. The first keeps c and de.
tell_part:
        push    bc
        push    de
        call    tell_last
        pop     de
        pop     bc
        ret
tell_last:
        ld      a, (hl-)
        or      a
        ret     z
        ld      l, (hl)
        ld      h, a
        ld      a, d
        jp      (hl)
