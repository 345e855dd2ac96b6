; The way into the core's rarer code, which lies in the library's own bank. The build gives each of
; its functions a stub in bank 0 that comes here. The return address and the caller's bank go on a
; stack of their own, so the function finds its arguments as if it had been called directly.
        .include "macros.inc"

; Two far calls for each level of callbacks, and those of a scene's end and of the innermost call.
FAR_CALLS = 2 * (MAX_DEPTH + SPARE_CALLS) + 8

scn__far_call::                          ; hl: function. Keeps a, bc and de both ways.
        push    hl
        push    af
        push    de
        ld      hl, #used
        ld      a, (hl)
        inc     (hl)
        call    frame_at
        ld      d, h
        ld      e, l
        ldhl    sp, #6
        ld      a, (hl)
        ld      (hl), #<far_return
        ld      (de), a
        inc     hl
        inc     de
        ld      a, (hl)
        ld      (hl), #>far_return
        ld      (de), a
        inc     de
        ldh     a, (__current_bank)
        ld      (de), a
        ld      a, #SCN_GB_BANK
        MAP_BANK
        pop     de
        pop     af
        ret

far_return:
        push    af
        ld      hl, #used
        dec     (hl)
        ld      a, (hl)
        call    frame_at
        inc     hl
        inc     hl
        ld      a, (hl-)
        MAP_BANK
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        pop     af
        jp      (hl)

_scn__far_caller_bank::
        ld      a, (used)
        call    frame_at
        dec     hl
        ld      a, (hl)
        ret

frame_at:                               ; a: index
        ld      l, a
        add     a
        add     l
        BYTE_AT frames
        ret

        .area   _DATA
used:   .ds     1
frames: .ds     3 * FAR_CALLS
