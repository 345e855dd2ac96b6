; Start-up code for ROMs that are built with SDCC alone. It gives the library the two things that
; it expects of GBDK: __current_bank, and the trampoline of __banked calls. Interrupts stay off.
        .module start

ROM_BANK = 0x2000

        .area   _HEADER (ABS)
        .org    0x100
        jp      start

        .org    0x150
start:
        di
        ld      sp, #0xE000
        ld      hl, #0xC000
1$:     xor     a
        ld      (hl+), a
        ld      a, h
        cp      #0xE0
        jr      nz, 1$

        ld      hl, #s__INITIALIZER
        ld      de, #s__INITIALIZED
        ld      bc, #l__INITIALIZER
2$:     ld      a, b
        or      c
        jr      z, 3$
        ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     bc
        jr      2$

3$:     ld      a, #1
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        call    s__GSINIT
        call    _main
4$:     jr      4$

; Calls hl in bank e. SDCC expects four bytes between the arguments and the callee's return
; address, and a result in a, bc, de or hl.
___sdcc_bcall_ehl::
        ldh     a, (__current_bank)
        push    af
        ld      a, e
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        call    jump_to_hl
        push    af
        push    hl
        ldhl    sp, #5
        ld      a, (hl)
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        pop     hl
        pop     af
        add     sp, #2
        ret
jump_to_hl:
        jp      (hl)

__current_bank == 0xFF90

; The order of the areas in ROM, then in RAM.
        .area   _CODE
        .area   _HOME
        .area   _BASE
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        ret
        .area   _DATA
        .area   _INITIALIZED
        .area   _BSS
