; scn_text_write_number() of text.c, for a counter: up to 5 digits in place of as many letters.
        .include "play.inc"
        IN_EXTRA_BANK

DIGIT_0 = 48
MOST_DIGITS = 5

; Takes a: layer, then column, row, number and digits. Gives a. Clobbers all.
_scn_text_write_number::
        ld      b, a
        push    bc
        call    find_line
        call    z, spell
        pop     bc
        ld      a, b
        jp      nz, _scn_text_write_number_in_c
        ldhl    sp, #8
        ld      a, (hl)
        ld      b, a                    ; the letters that are left
        cpl
        add     #MOST_DIGITS + 1
        BYTE_AT _scn__text+TEXT_scratch
        push    de
        ld      a, #LINE_tiles
        add     e
        ld      e, a
        jr      nc, 1$
        inc     d
1$:     ld      a, (de)
        cp      (hl)
        jr      nz, 2$
        inc     hl
        inc     de
        dec     b
        jr      nz, 1$
        pop     de
        jr      done
2$:     ld      c, b
3$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 3$
        pop     de
        ld      hl, #LINE_typed
        add     hl, de
        ld      a, (hl+)
        sub     c
        cp      (hl)                    ; `painted`
        jr      nc, 4$
        ld      (hl), a
4$:     ld      hl, #_scn__text + TEXT_fresh
        ld      a, (hl)
        ld      (hl), e
        inc     hl
        ld      c, (hl)
        ld      (hl), d
        sub     e
        jr      nz, 6$
        ld      a, c
        cp      d
        jr      z, 5$                   ; It was this line.
6$:     inc     c
        dec     c
        jr      z, 5$
        inc     hl
        ld      (hl), b                 ; `only_typed`
5$:     ld      hl, #_scn__decor + DECOR_unshown
        set     PART_TEXT, (hl)
done:   xor     a
        pop     hl
        add     sp, #7
        jp      (hl)

; The arguments lie this far up the stack in the next two.
COLUMN_AT = 6
NUMBER_AT = 8
DIGITS_AT = 12

; Takes b: layer. Gives de: a whole line like the new one, with the zero flag if there is one.
find_line:
        ld      a, b
        and     #~1
        ret     nz
        PLAY_LOAD PLAY_layer_set+1
        sub     #1
        jr      c, 3$
        ld      a, (_scn__decor + DECOR_parts + 2 * PART_TEXT + 1)
        sub     #1
        jr      c, 3$
        LOAD    G_play+1
        sub     #1
        jr      c, 3$
        push    bc
        ld      a, #FOR_CHANGE
        call    _scn__scene_find
        pop     bc
        add     a
        jr      z, 3$
        or      b
        ld      b, a                    ; the layer's id
        ld      a, (_scn__text + TEXT_line_count)
        ld      c, a
        inc     c
        ld      de, #_scn__text + TEXT_lines - LINE_BYTES
1$:     dec     c
        jr      z, 3$
        ld      hl, #LINE_BYTES
        add     hl, de
        ld      d, h
        ld      e, l
        ld      a, (de)
        cp      b
        jr      nz, 1$
        push    de
        ldhl    sp, #COLUMN_AT + 2
        .rept   2
        inc     de
        ld      a, (de)
        cp      (hl)
        inc     hl
        jr      nz, 2$
        .endm
        ldhl    sp, #DIGITS_AT + 2
        .rept   2                       ; `length` and `typed`
        inc     de
        ld      a, (de)
        cp      (hl)
        jr      nz, 2$
        .endm
        inc     de
        inc     de
        ld      a, (de)
        ld      hl, #_scn__text + TEXT_font + 3
        cp      (hl)                    ; `attributes`
2$:     pop     de
        jr      nz, 1$
        ret
3$:     or      #1
        ret

; Puts the tiles of 5 digits in TEXT.scratch. Gives the zero flag if the last `digits` of them hold
; the number, and the font has all ten. Keeps de.
spell:  ld      hl, #_scn__text + TEXT_font
        ld      a, #DIGIT_0
        sub     (hl)
        ret     c
        ld      b, a
        add     #9
        inc     hl
        cp      (hl)
        jr      z, 1$
        ret     nc
1$:     inc     hl
        ld      a, b
        add     (hl)
        ld      c, a                    ; the tile of 0
        ldhl    sp, #NUMBER_AT + 3
        ld      a, (hl-)
        or      (hl)
        ret     nz
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    de
        at = 0
        .irp    power, 10000, 1000, 100, 10
        ld      de, #-power
        call    divide
        ld      (_scn__text + TEXT_scratch + at), a
        at = at + 1
        .endm
        pop     de
        ld      a, l
        add     c
        ld      (_scn__text + TEXT_scratch + at), a
        ldhl    sp, #DIGITS_AT
        ld      a, #MOST_DIGITS
        sub     (hl)
        ret     c
        ret     z
        ld      b, a
        ld      hl, #_scn__text + TEXT_scratch
2$:     ld      a, (hl+)
        cp      c
        ret     nz
        dec     b
        jr      nz, 2$
        ret

; Takes hl, de: less a power of ten, c: the tile of 0. Gives a: a digit's tile, hl: the remainder.
divide: ld      b, c
        dec     b
1$:     inc     b
        add     hl, de
        jr      c, 1$
        ld      a, l
        sub     e
        ld      l, a
        ld      a, h
        sbc     d
        ld      h, a
        ld      a, b
        ret
