; slices_layout.c. The bands are in order, so this looks at each only once.
        .include "play.inc"
        IN_EXTRA_BANK

NO_LINE = 255

        .macro  SLICES_LOAD field
        ld      a, (_scn__slices + field)
        .endm

; scn__slices_lay_out() of slices_layout.c. Takes and gives nothing. Clobbers all.
_scn__slices_lay_out::
        SLICES_LOAD SLICES_shown_bands
        dec     a
        ld      (band_index), a
        xor     a
        ld      (band_end), a
        ld      b, a                    ; the line
        ld      hl, #_scn__slices + SLICES_table
        ld      de, #_scn__slices + SLICES_band_of
next_slice:
        push    de
        push    hl
1$:     ld      a, (band_end)
        scf
        sbc     b
        jr      nc, 2$
        call    next_band
        jr      1$
2$:     ld      hl, #_scn__slices + SLICES_top_end
        SLICES_LOAD SLICES_cover        ; To a: its cover, d: window_x, e: end.
        ld      c, a
        ld      d, #0
        ld      e, (hl)
        ld      a, b
        cp      e
        ld      a, c
        rla                             ; SCN_COVER_TOP, to the bit of SCN_SLICE_NO_SPRITES
        bit     0, a
        jr      nz, 3$
        inc     hl
        ld      a, (hl+)                ; `rest_start`
        ld      e, a
        ld      d, #SCN_SCREEN_WIDTH
        ld      a, b
        cp      e
        ld      a, #0
        jr      c, 3$
        ld      d, (hl)                 ; `rest_x`
        ld      e, #SCN_SCREEN_HEIGHT
        ld      a, c                    ; SCN_COVER_REST is that bit.
3$:     and     #SCN_SLICE_NO_SPRITES
        ld      c, a
        inc     d
        dec     d
        jr      z, 5$
        ld      hl, #band_top
        ld      a, b
        cp      (hl)
        jr      c, 4$
        set     3, c                    ; SCN_SLICE_BAND
        inc     hl
4$:     ld      a, (hl)
        cp      e
        jr      nc, 5$
        ld      e, a
5$:     pop     hl
        ld      a, c
        ld      (hl+), a
        inc     hl
        ld      a, (band_scroll_y)      ; Only a band's is read.
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      b, a
        pop     de
        ld      a, (band_index)
        ld      (de), a
        inc     de
        ld      a, b
        cp      #SCN_SCREEN_HEIGHT
        jr      nz, next_slice
        ret

; Fills the variables below. Keeps b.
next_band:
        ld      hl, #band_index
        inc     (hl)
        SLICES_LOAD SLICES_shown_bands+1
        cp      (hl)
        ld      a, (hl+)
        jr      nz, 1$
        ld      a, #NO_LINE
        ld      (hl+), a
        ld      (hl), a
        ret
1$:     add     a
        add     a
        add     a
        BYTE_AT _scn__slices+SLICES_bands+2
        ld      a, (hl+)
        ld      c, a                    ; `row`
        add     (hl)
        ld      de, #4
        add     hl, de
        ld      e, a
        ld      a, (hl)                 ; `layer_row`
        sub     c
        add     a
        add     a
        add     a
        ld      hl, #_scn__slices + SLICES_scroll_y
        add     (hl)
        ld      (band_scroll_y), a
        call    line_of_row
        ld      (band_end), a
        ld      e, c
        call    line_of_row
        ld      (band_top), a
        ret

; line_of_row() of slices_layout.c. Takes e: row, d: 0. Gives a. Clobbers hl.
line_of_row:
        ld      h, d
        ld      l, e
        add     hl, hl
        add     hl, hl
        add     hl, hl
        SLICES_LOAD SLICES_scroll_y
        cpl
        scf
        adc     l
        ld      l, a
        SLICES_LOAD SLICES_scroll_y+1
        cpl
        adc     h
        add     a
        ld      a, d
        ret     c
        jr      nz, 1$
        ld      a, l
        cp      #SCN_SCREEN_HEIGHT
        ret     c
1$:     ld      a, #SCN_SCREEN_HEIGHT
        ret

        .area   _DATA
band_index:
        .ds     1
band_top:
        .ds     1
band_end:
        .ds     1
band_scroll_y:
        .ds     1
