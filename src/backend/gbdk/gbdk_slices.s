; A split screen. Each vertical blank turns the slices into values for the display's registers, and
; an interrupt on the last line of each writes those of the next. It goes through GBDK's add_LCD(),
; and switches no bank, so it may interrupt a music driver.
        .module gbdk_slices
        .area   _HOME

LCDC = 0xFF40
STAT = 0xFF41
SCY = 0xFF42
SCX = 0xFF43
LY = 0xFF44
LYC = 0xFF45
WX = 0xFF4B
IE = 0xFFFF
STAT_MODE = 3 ; 0 from the end of a line's pixels.
JP = 0xC3
WIDTH = 160
HEIGHT = 144
WX_OFFSET = 7
NO_LINE = 0xFF
MAX_SLICES = 11

; An entry of `table` has LCDC, SCY, SCX, WX, and the slice's last line or NO_LINE.
ENTRY_BYTES = 5

        .macro  TURN jump, to
        ld      hl, #jump
        ld      (hl), #JP
        inc     hl
        ld      (hl), #<to
        inc     hl
        ld      (hl), #>to
        .endm

_scn__gbdk_link_slices::
        ld      a, (_scn__gbdk_split_screen)
        cp      #JP
        ret     z
        di
        TURN    _scn__gbdk_split_screen, split_screen
        TURN    _scn__gbdk_vertical_blank, vertical_blank
        TURN    scn__gbdk_overrun, overrun
        ld      de, #end_of_slice
        call    _add_LCD
        reti

split_screen:                           ; bc: the slices, or NULL
        ld      hl, #wanted
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ret

vertical_blank:
        ld      a, (_scn__gbdk_unshown)
        or      a
        call    nz, scn__gbdk_show_registers
        jr      nz, 1$
        ld      a, (next + 1)           ; The last picture stays.
        or      a
        call    nz, start_picture
        jp      scn__gbdk_end_blank
1$:     ld      hl, #wanted
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        or      a
        jr      nz, 2$
        inc     hl
        ld      (hl), a                 ; of `next`
        call    scn__gbdk_show_strips
        jp      scn__gbdk_end_blank
2$:     ld      hl, #table              ; Line 0 cannot wait, nor can video memory. The others can.
        call    add_entry
        ld      hl, #unmade
        ld      (hl), e
        inc     hl
        jr      z, 3$
        ld      (hl), d
3$:     call    start_picture
        call    scn__gbdk_show_strips
        call    scn__gbdk_end_blank
        di
; Makes the other entries, if that is still to do.
finish_table:
        ld      hl, #unmade + 1
        ld      a, (hl)
        or      a
        ret     z
        ld      d, a
        xor     a
        ld      (hl-), a
        ld      e, (hl)
        ld      hl, #table + ENTRY_BYTES
1$:     call    add_entry
        jr      nz, 1$
        ret

; Writes that go on past the blank take many lines, so the splits must be able to interrupt them.
overrun:
        ld      a, (unmade + 1)
        or      a
        ret     z
        push    bc
        push    de
        push    hl
        call    finish_table
        pop     hl
        pop     de
        pop     bc
        reti

; Makes the entry at hl from the slice at de, and steps past both. Gives the zero flag for the last.
add_entry:
        ld      a, (de)
        inc     de
        ld      c, a
        ld      a, (_scn__gbdk_registers)
        xor     c                       ; Each flag is the bit of LCDC that it toggles.
        ld      (hl+), a
        bit     3, c                    ; SCN_SLICE_BAND
        jr      nz, 1$
        ld      a, (_scn__gbdk_registers + 2)
        ld      c, a
        ld      a, (_scn__gbdk_registers + 1)
        inc     de
        jr      2$
1$:     ld      a, (de)
        ld      c, a
        inc     de
        ld      a, (de)
2$:     ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        inc     de
        ld      a, (de)
        inc     de
        cp      #WIDTH - 1              ; which a DMG cannot show: see scn__gbdk_place_window()
        jr      nz, 3$
        ld      a, (_scn__gbdk_in_color)
        cpl
        add     #WIDTH + 1
3$:     add     #WX_OFFSET
        ld      (hl+), a
        ld      a, (de)
        inc     de
        dec     a
        ld      (hl+), a
        cp      #HEIGHT - 1
        ret     nz
        dec     hl
        ld      (hl), #NO_LINE
        ret

; The game may have set the interrupts since the last picture. On a DMG, a write to STAT raises one.
start_picture:
        ld      hl, #table
        .irp    register, LCDC, SCY, SCX, WX, LYC
        ld      a, (hl+)
        ldh     (register), a
        .endm
        ld      a, l
        ld      (next), a
        ld      a, h
        ld      (next + 1), a
        ld      hl, #IE
        set     1, (hl)                 ; the display's interrupt
        ld      l, #<STAT
        bit     6, (hl)                 ; on reaching LYC
        ret     nz
        set     6, (hl)
        ret

; Another handler may have held this one up, so it catches up with all the slices that are due.
end_of_slice:
        ld      hl, #next + 1
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        or      a
        ret     z
        ldh     a, (LYC)
        ld      b, a
        ldh     a, (LY)
        cp      #HEIGHT
        ret     nc
        cp      b
        ret     c
1$:     ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      e, a
2$:     ldh     a, (LY)
        cp      b
        jr      nz, 3$
        ldh     a, (STAT)
        and     #STAT_MODE
        jr      nz, 2$
3$:     ld      a, (hl+)
        ldh     (WX), a
        ld      a, c
        ldh     (LCDC), a
        ld      a, e
        ldh     (SCX), a
        ld      a, d
        ldh     (SCY), a
        ld      a, (hl+)
        ldh     (LYC), a
        ld      b, a
        ldh     a, (LY)
        cp      b
        jr      nc, 1$
        ld      a, l
        ld      (next), a
        ld      a, h
        ld      (next + 1), a
        ret

        .area   _DATA
wanted: .ds     2                       ; the slices of the latest picture, or NULL
next:   .ds     2                       ; in `table`. Its high byte is 0 while the screen is whole.
unmade: .ds     2                       ; in the blank: the second slice. Otherwise its high byte is 0.
table:  .ds     MAX_SLICES * ENTRY_BYTES
