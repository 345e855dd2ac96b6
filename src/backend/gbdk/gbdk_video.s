; The parts of the GBDK backend that must lie in bank 0. gbdk.h declares them.
        .module gbdk_video
        .area   _HOME

ROM_BANK = 0x2000
LCDC = 0xFF40
STAT = 0xFF41
SCY = 0xFF42
SCX = 0xFF43
BGP = 0xFF47
OBP0 = 0xFF48
OBP1 = 0xFF49
WY = 0xFF4A
WX = 0xFF4B
STAT_BUSY = 2 ; Once it is clear, video memory stays free for 20 more cycles.

plain_blank:
        call    scn__gbdk_show_registers
        call    nz, scn__gbdk_show_strips ; Early, while video memory is free.
        jp      scn__gbdk_end_blank

; The registers change with the sprites, and so not while a picture is half drawn. Gives the zero
; flag then.
scn__gbdk_show_registers::
        ldh     a, (__shadow_OAM_base)
        or      a
        ret     z
        ld      hl, #_scn__gbdk_unshown
        ld      (hl), #0
        ld      hl, #_scn__gbdk_registers
        .irp    register, LCDC, SCY, SCX, BGP, OBP0, OBP1, WY, WX
        ld      a, (hl+)
        ldh     (register), a
        .endm
        ret

; vsync() would wait a whole frame more if the blank came just after the test. With interrupts off,
; a halt still ends at the next one.
_scn__gbdk_wait_until_shown::
        ldh     a, (LCDC)
        add     a                       ; With the screen off there is no blank.
        ret     nc
        di
        ld      a, (_scn__gbdk_unshown)
        or      a
        jr      z, 1$
        halt
        nop
        ei
        jr      _scn__gbdk_wait_until_shown
1$:     reti

; Maps the run's bank, and gives hl = from, b = count, c = step.
start_run:
        push    bc
        ld      hl, #_scn__gbdk_run
        ld      a, (hl+)
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        pop     hl
        ret

_scn__gbdk_copy_row::
        ldh     a, (__current_bank)
        push    af
        call    start_run
1$:     ldh     a, (STAT)
        and     #STAT_BUSY
        jr      nz, 1$
        ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        jr      end_run

_scn__gbdk_copy_column::
        ldh     a, (__current_bank)
        push    af
        call    start_run
1$:     ldh     a, (STAT)
        and     #STAT_BUSY
        jr      nz, 1$
        ld      a, (hl)
        ld      (de), a
        ld      a, l
        add     c
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     ld      a, e
        add     #32
        ld      e, a
        jr      nc, 3$
        inc     d
        ld      a, d            ; Past the layer's last row?
        and     #3
        jr      nz, 3$
        ld      a, d
        sub     #4
        ld      d, a
3$:     dec     b
        jr      nz, 1$
end_run:
        pop     af
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        ret

; The jumps that optional parts take over, and what they start as.
        .area   _INITIALIZED
_scn__gbdk_vertical_blank::
        .ds     3
scn__gbdk_end_blank::
        .ds     3
_scn__gbdk_load_any_tiles::
        .ds     3
_scn__gbdk_split_screen::
        .ds     3
scn__gbdk_overrun::                     ; Before a write that waits for video memory. Clobbers a.
        .ds     3

        .area   _INITIALIZER
        jp      plain_blank
        jp      scn__gbdk_listen
        jp      _scn__gbdk_load_tiles
        .rept   2
        ret
        .dw     0
        .endm
