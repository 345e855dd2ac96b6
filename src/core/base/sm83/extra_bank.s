; The way into the library's third bank, as in far.s, and a guard that keeps a game out of it. Only a
; game that uses something of that bank links this file. No C defines it.
        .module libscene
        .include "macros.inc"

        FAR_ENTRIES \EXTRA_BANK

; The library's code there has an area of its own, so _CODE_N holds only what the game has put in the
; bank. This jump never runs. It is just in reach while that area is empty, and otherwise the linker
; fails and names the area below. An overflow alone would get a warning at most.
        .macro  GUARD bank
        .area   _CODE_'bank
        .area   OWNS_BANK_'bank'_ (ABS)
        .org    (bank << 16) + 0x7FFE
scn__extra_bank_guard::
        jr      l__CODE_'bank + (bank << 16) + 0x8000 + 127
        .endm

        GUARD   \EXTRA_BANK
