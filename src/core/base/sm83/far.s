; The way into a function that lies in one of the library's banks. Its stub in bank 0, which
; tools/gb/library.py writes, comes here. The return address and the caller's bank are kept aside,
; so the function finds its arguments as if it had been called directly. No C defines this file.
        .include "macros.inc"

; Two far calls for each level of callbacks, and those of a scene's end and of the innermost call.
FAR_CALLS = 2 * (MAX_DEPTH + SPARE_CALLS) + 8

        FAR_ENTRIES \CORE_BANK
        FAR_ENTRIES \PLAY_BANK

; Takes hl: a function, and de. Gives hl: a function that goes on to that one with that de.
scn__far_hold_de::
        push    hl
        ld      hl, #held
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        pop     de
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      hl, #1$
        ret
1$:     ld      hl, #held + 3
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        dec     hl
        push    de
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        ret

; Saves the far call that is running, and has the new one return through `unnest`. Clobbers a.
scn__far_nest::
        push    de
        ldhl    sp, #8
        ld      (hl), #<unnest
        inc     hl
        ld      (hl), #>unnest
        ld      hl, #outer_bytes
        ld      a, (hl)
        add     #3
        ld      (hl), a
        BYTE_AT outer-3
        ld      de, #scn__far_innermost
        .rept   3
        ld      a, (de)
        ld      (hl+), a
        inc     de
        .endm
        pop     de
        ld      hl, #scn__far_innermost
        ret

unnest: ld      hl, #scn__far_innermost
        ld      d, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        push    de
        push    af
        ld      a, (hl)
        MAP_BANK
        ld      hl, #outer_bytes
        ld      a, (hl)
        sub     #3
        ld      (hl), a
        BYTE_AT outer
        ld      de, #scn__far_innermost
        .rept   3
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        pop     af
        ret

        .area   _DATA
scn__far_innermost::                    ; Its return address, high byte first, or 0 for none.
        .ds     2
_scn__far_caller_bank::
        .ds     1
held:   .ds     4
outer_bytes:
        .ds     1
outer:  .ds     3 * (FAR_CALLS - 1)
