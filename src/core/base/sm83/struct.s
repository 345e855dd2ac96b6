; small/struct.c. Every game links it, and SDCC makes it twice this size.
        .include "macros.inc"

; scn__struct_check(). Takes de: struct, a: its first size, and on the stack its size today. Gives a.
; Clobbers all.
_scn__struct_check::
        pop     hl
        pop     bc
        push    hl
        ld      h, a
        ld      a, d
        or      e
        jr      z, invalid
        ld      a, h
        ld      h, d
        ld      l, e
        ld      e, (hl)                 ; de: the size that it claims
        inc     hl
        ld      d, (hl)
        dec     hl
        inc     d
        dec     d
        jr      nz, 1$
        scf
        sbc     e
        jr      nc, invalid
1$:     add     hl, de
2$:     ld      a, c
        sub     e
        ld      a, b
        sbc     d
        ld      a, #1
        ret     nc
        dec     de
        dec     hl
        ld      a, (hl)
        or      a
        jr      z, 2$
        ld      a, #SCN_ERR_UNSUPPORTED
        jr      fail
invalid:
        ld      a, #SCN_ERR_INVALID
fail:   call    _scn__fail
        xor     a
        ret
