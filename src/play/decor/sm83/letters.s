; letters.c. It lies in bank 0, to read the text from any other.
        .include "play.inc"

NEW_LINE = 10
SMALL_A = 97
CAPITAL_A = 65
LETTERS = 26

; scn__text_spell() of letters.c. Takes de: text, a: bank. Gives a. Clobbers all.
_scn__text_spell::
        ld      b, a
        ldh     a, (__current_bank)
        push    af
        ld      a, b
        MAP_BANK
        ld      hl, #_scn__text + TEXT_font
        ld      a, (hl+)
        ld      b, a                    ; the first character
        ld      c, (hl)                 ; and how many follow it
        ld      hl, #_scn__text + TEXT_scratch
1$:     ld      a, (de)
        or      a
        jr      z, 4$
        cp      #NEW_LINE
        jr      z, 4$
        ld      a, l
        cp      #<(_scn__text + TEXT_scratch + SCN_MAX_TEXT_WIDTH)
        ld      a, #SPELL_TOO_BIG
        jr      z, 5$
        ld      a, (de)
        sub     b
        cp      c
        jr      c, 2$
        jr      nz, 3$
2$:     ld      (hl), a
        ld      a, (_scn__text + TEXT_font + 2)
        add     (hl)
        ld      (hl+), a
        inc     de
        jr      1$
3$:     ld      a, (de)
        sub     #SMALL_A
        cp      #LETTERS
        jr      nc, 6$
        add     #CAPITAL_A
        sub     b
        cp      c
        jr      c, 2$
        jr      z, 2$
6$:     ld      a, #SPELL_INVALID
        jr      5$
4$:     ld      a, l
        sub     #<(_scn__text + TEXT_scratch)
5$:     ld      b, a
        pop     af
        MAP_BANK
        ld      a, b
        ret
