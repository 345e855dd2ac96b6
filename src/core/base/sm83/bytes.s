; bytes.c
        .include "macros.inc"

; Runs the code between `loop` and here bc times.
        .macro  REPEAT loop, enter
enter:  dec     c
        jr      nz, loop
        dec     b
        jr      nz, loop
        .endm

; scn__bytes_copy() of bytes.c. Takes de: to, bc: from, then the size. Gives nothing. Clobbers all.
_scn__bytes_copy::
        push    bc
        ldhl    sp, #4
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        pop     hl
        inc     b
        inc     c
        jr      2$
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        REPEAT  1$, 2$
        pop     hl
        pop     af
        jp      (hl)

; scn__bytes_zero() of bytes.c. Takes de: to, bc: size. Gives nothing. Clobbers a, bc and de.
_scn__bytes_zero::
        xor     a
        inc     b
        inc     c
        jr      2$
1$:     ld      (de), a
        inc     de
        REPEAT  1$, 2$
        ret
