; The inner loop of camera.c.
        .include "play.inc"
        IN_PLAY_BANK

; scn__camera_chase() of camera.c. Takes de: the camera's axes, bc: body. Gives nothing. Clobbers
; all.
_scn__camera_chase::
        push    bc
        push    de
        ld      h, b
        ld      l, c
        call    chase_axis
        pop     de
        ld      hl, #8
        add     hl, de
        ld      d, h
        ld      e, l
        pop     hl
        inc     hl
        inc     hl
        inc     hl
; One turn of its loop. Takes de: axis, hl: span. Gives nothing. Clobbers all.
chase_axis:
        ld      a, (hl+)
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        .rept   4
        sra     b
        rr      c
        .endm
        srl     a
        add     c
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      hl, #6                  ; bc: the centre, hl: zone_start
        add     hl, de
        push    de
        ld      a, (de)
        inc     de
        cpl
        scf
        adc     c
        ld      (on_screen), a
        ld      a, (de)
        cpl
        adc     b
        ld      de, #on_screen
        bit     7, a
        jr      nz, 2$
        inc     hl
        or      a
        jr      nz, 2$
        ld      a, (de)
        cp      (hl)
        jr      nc, 2$
        dec     hl
        cp      (hl)
        jr      c, 2$
        pop     de
        ret
2$:     ld      a, c
        sub     (hl)
        ld      c, a
        jr      nc, 3$
        dec     b
3$:     pop     de
        ld      hl, #2                  ; least, then most
        add     hl, de
        sub     (hl)
        inc     hl
        ld      a, b
        sbc     (hl)
        add     a
        jr      c, 4$
        inc     hl
        ld      a, (hl+)
        sub     c
        ld      a, (hl)
        sbc     b
        add     a
        jr      nc, 5$
4$:     ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
5$:     ld      a, c
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        ret

        .area   _DATA
on_screen:
        .ds     1
