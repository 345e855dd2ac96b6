; Overlaps, for body.c and small/search.c. The loops end at a spare body after the last.
        .include "play.inc"
        IN_PLAY_BANK

SPARE = 8 * SCN_MAX_OBJECTS

; Steps hl and de past a coordinate each, and returns 0 unless the two spans overlap.
        .macro  SPANS to_size, ?negated, ?positive, ?apart
        ld      a, (de)
        inc     de
        sub     (hl)
        inc     hl
        ld      c, a
        ld      a, (de)
        inc     de
        sbc     (hl)
        inc     hl
        push    hl
        bit     7, a
        jr      z, positive
        cpl
        ld      b, a
        xor     a
        sub     c
        ld      c, a
        ld      a, b
        jr      nz, negated
        inc     a
negated:
        ld      h, d
        ld      l, e
positive:
        cp      #16
        jr      nc, apart
        PIXELS  c
        .rept   to_size
        inc     hl
        .endm
        cp      (hl)
apart:  pop     hl
        sbc     a
        ret     z
        .endm

_scn_bodies_overlap::                   ; de and bc: bodies
        ld      h, b
        ld      l, c
        SPANS   2
        SPANS   1
        ld      a, #1
        ret

before_next:                            ; Points hl at the body before the first to look at.
        or      a
        jr      nz, 1$
        ld      a, #FIRST_OBJECT - 1
1$:     ld      l, a
        ld      h, #0
        ITEM    _scn_bodies-8*FIRST_OBJECT, de
        ret

_scn_scan_listener::                    ; a: node
        call    before_next
        ld      de, #7
        add     hl, de
        inc     e
        ld      a, e
        ld      (_scn_bodies + SPARE + 7), a
        xor     a
1$:     add     hl, de
        or      (hl)
        jr      z, 1$
node_at:                                ; hl: inside a body
        ld      a, l
        sub     #<_scn_bodies
        ld      l, a
        ld      a, h
        sbc     #>_scn_bodies
        xor     l
        and     #7
        xor     l
        rrca
        rrca
        rrca
        add     #FIRST_OBJECT
        cp      #FIRST_EVENT
        ret     nz
        xor     a
        ret

        .macro  CELLS                   ; From pixels, from 1, to cells of 16, less one.
        dec     a
        swap    a
        and     #15
        .endm

; A coordinate's high byte is its cell of 16 pixels, and most bodies are too many cells away.
_scn_scan_heard::                       ; a: node, e: listener
        push    af
        ld      l, e
        ld      h, #0
        ITEM    _scn_bodies-8*FIRST_OBJECT, de
        ld      a, l
        ld      (listener), a
        ld      a, h
        ld      (listener+1), a
        inc     hl
        ld      a, (hl+)
        ld      c, a
        inc     hl
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        cp      (hl)
        jr      nc, 1$
        ld      a, (hl)
1$:     CELLS
        inc     a
        ld      e, a                    ; how far it reaches past its own cell
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      (mask), a
        ld      hl, #_scn_bodies + SPARE + 6
        ld      (hl), a
        ld      a, d
        add     e
        ld      (last_row), a
        ld      (_scn_bodies + SPARE + 3), a
        ld      a, (_scn_play + PLAY_largest_body)
        CELLS
        inc     a
        ld      d, a
        add     e
        inc     a
        ld      b, a                    ; the cells to look in, each way
        ld      a, c
        sub     d
        ld      c, a                    ; the first column
        ld      (_scn_bodies + SPARE + 1), a
        pop     af
        call    before_next
        inc     hl
2$:     ld      de, #8
3$:     add     hl, de
        ld      a, (hl)
        sub     c
        cp      b
        jr      nc, 3$
        inc     hl
        inc     hl
        ld      a, (last_row)
        sub     (hl)
        dec     hl
        dec     hl
        cp      b
        jr      nc, 3$
        ld      a, (listener)
        inc     a
        cp      l
        jr      nz, 4$
        ld      a, (listener+1)         ; Itself, unless 256 bytes away?
        sub     h
        jr      z, 3$
        inc     a
        or      l
        jr      z, 3$
4$:     push    hl
        ld      e, #5
        add     hl, de
        ld      a, (mask)
        and     (hl)
        pop     hl
        jr      z, 2$
        push    hl
        push    bc
        push    hl
        call    node_at
        pop     de
        or      a
        jr      z, 5$
        push    af
        dec     de
        ld      hl, #listener
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        call    _scn_bodies_overlap
        or      a
        pop     bc
        ld      a, b
        jr      nz, 5$
        pop     bc
        pop     hl
        jr      2$
5$:     add     sp, #4
        ret

        .area   _DATA
listener:
        .ds     2
mask:   .ds     1
last_row:
        .ds     1
