; bytes.c
        .include "macros.inc"

; Runs the code between `loop` and here bc times.
        .macro  REPEAT loop, enter
enter:  dec     c
        jr      nz, loop
        dec     b
        jr      nz, loop
        .endm

_scn__bytes_copy::                       ; de: to, bc: from, then the size on the stack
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

_scn__bytes_zero::                       ; de: to, bc: size
        xor     a
        inc     b
        inc     c
        jr      2$
1$:     ld      (de), a
        inc     de
        REPEAT  1$, 2$
        ret
