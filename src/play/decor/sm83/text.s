; text_show.c, for new letters in one line of the window.
        .include "play.inc"
        IN_EXTRA_BANK

; scn__text_part() of text_show.c. Takes a: event, e: which. Gives nothing. Clobbers all.
_scn__text_part::
        ld      d, a
        cp      #DECOR_SHOW
        jr      z, show
        jr      nc, in_c
        ld      hl, #_scn__text + TEXT_typing
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        or      a
        jr      z, in_c
        ld      a, (bc)                 ; its layer
        rra
        cp      e
        ret     nz
        dec     (hl)                    ; `wait`, and then `pace`
        ret     nz
        inc     hl
        ld      a, (hl-)
        ld      (hl+), a
        inc     hl
        ld      a, c                    ; `fresh`
        ld      (hl+), a
        ld      a, (hl)
        ld      (hl), b
        or      a
        jr      z, 1$
        inc     hl
        ld      (hl), #0                ; `only_typed`
1$:     ld      hl, #_scn__decor + DECOR_unshown
        set     PART_TEXT, (hl)
        ld      hl, #LINE_typed
        add     hl, bc
        inc     (hl)
        ld      a, (hl-)
        cp      (hl)
        ret     nz
        jp      _scn__text_find_typing

in_c:   ld      a, d
        jp      _scn__text_part_in_c

show:   ld      a, (_scn__decor + DECOR_changed)
        or      a
        jr      nz, in_c
        ld      hl, #_scn__text + TEXT_only_typed
        or      (hl)
        jr      z, in_c
        dec     hl
        ld      b, (hl)                 ; `fresh`
        xor     a
        ld      (hl-), a
        ld      c, (hl)
        ld      (hl), a
        or      b
        ret     z
        ld      h, b
        ld      l, c
        PLAY_LOAD PLAY_shown_id+1
        cp      (hl)
        ret     nz
paint_line:                             ; hl: a line with letters that are not painted
        inc     hl
        ld      a, (hl+)
        ld      b, a                    ; the line's column
        ld      a, (hl+)
        ld      c, a                    ; and row
        inc     hl
        ld      a, (hl+)                ; `typed`
        ld      e, (hl)                 ; `painted`, which is the letter's index
        inc     (hl)
        cp      (hl)
        jr      z, paint_letter
        push    hl
        call    paint_letter
        pop     hl
        ld      de, #-LINE_typed - 1
        add     hl, de
        jr      paint_line
paint_letter:
        inc     hl
        ld      a, c
        cp      #SCN_SCREEN_HEIGHT / 8
        ret     nc
        ld      a, b
        add     e
        cp      #SCN_SCREEN_WIDTH / 8
        ret     nc
        ld      b, a
        ld      a, l                    ; `attributes`, which the tiles follow
        PLAY_STORE PLAY_cells+2
        scf
        adc     e
        ld      e, a
        ld      a, h
        ld      hl, #_scn__play + PLAY_cells + 3
        ld      (hl-), a
        dec     hl
        adc     #0
        ld      (hl-), a
        ld      (hl), e
        ld      hl, #_scn__play + CELLS_layer
        ld      a, #1                   ; the window, and a width and height
        ld      (hl+), a
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl+), a
        ld      (hl), a
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      bc, #_scn__play + PLAY_cells
        ld      hl, #_scn__play + BACKEND_write_cells
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        jp      (hl)
