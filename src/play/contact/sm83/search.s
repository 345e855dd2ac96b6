; small/search.c
        .include "play.inc"
        IN_PLAY_BANK

SPARE = 8 * SCN_MAX_OBJECTS ; The loop over bodies ends at this one.

; scn__spawned_before() of small/search.c. Takes a and e: nodes. Gives a. Clobbers bc and hl.
_scn__spawned_before::
        ld      c, a
        ld      b, #0
1$:     cp      e
        ret     z
        NODE    NODE_next, bc
        ld      c, (hl)
        ld      a, c
        cp      #FIRST_OBJECT
        jr      nc, 1$
        xor     a
        ret

; scn__contacts_search() of small/search.c. Takes a: scene. Gives a. Clobbers all.
_scn__contacts_search::
        ld      hl, #_scn__play + PLAY_last_listener
        ld      e, (hl)
        inc     e
        dec     e
        jr      z, 3$
        ld      (hl), #0                ; Their range is found again on the way.
        call    scn__contacts_aim
        PLAY_LOAD PLAY_contact_count
        ld      (first_new), a
        PLAY_LOAD PLAY_first_listener
        ld      c, a
        ld      a, e
        ld      (last_to_try), a
        sub     c
        inc     a
        BODY    7, de
        ld      b, a
        xor     a
        ld      de, #8
1$:     or      (hl)
        jr      nz, 4$
2$:     add     hl, de
        inc     c
        dec     b
        jr      nz, 1$
3$:     xor     a
        ret
4$:     push    hl
        push    bc
        ld      (mask), a
        ld      de, #-7
        add     hl, de
        ld      d, h
        ld      e, l
        ld      hl, #_scn__play + PLAY_last_listener
        ld      a, (hl)
        ld      (hl), c
        or      a
        ld      a, c
        jr      nz, 5$
        PLAY_STORE PLAY_first_listener
5$:     call    takes_part
        call    z, search_around
        pop     bc
        pop     hl
        ld      de, #8
        ld      a, d
        jr      nc, 2$
        ld      a, (last_to_try)
        PLAY_STORE PLAY_last_listener
        ld      a, #SCN_ERR_FULL
        jp      _scn__fail

; takes_part() of small/search.c. Takes c: node. Gives the zero flag if so, and no carry. Clobbers
; a, b and hl.
takes_part:
        ld      b, #0
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_HIDING
        ret     nz
        NODE    NODE_skip, bc
        ld      a, (scn__contacts_held)
        and     (hl)
        ret     nz
        NODE    NODE_scene, bc
        ld      a, (scn__contacts_scene)
        xor     (hl)
        ret

; A coordinate's high byte is its cell of 16 pixels. This steps hl past a span, and gives the first
; cell where a body that overlaps it can start in c, and the number of such cells in b.
; Clobbers a and de.
cells_around:
        ld      a, (hl+)
        swap    a
        ld      e, a
        and     #15
        ld      d, a
        xor     e
        add     (hl)
        ld      a, d
        adc     #1
        ld      b, a
        PLAY_LOAD PLAY_largest_body
        swap    a
        ld      e, a
        and     #15
        ld      d, a
        xor     e
        ld      e, a
        ld      a, (hl+)
        sub     e
        ld      a, d
        adc     #0
        ld      d, a
        add     b
        ld      b, a
        ld      a, (hl+)
        sub     d
        ld      c, a
        ret

; The search's inner loop. Takes bc: node, de: its body. Gives the carry if there is no room.
; Clobbers all.
search_around:
        ld      hl, #listener
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), c
        ld      h, d
        ld      l, e
        call    cells_around
        push    bc
        call    cells_around
        ld      a, c
        add     b
        dec     a
        ld      (last_row), a
        ld      hl, #_scn__bodies + SPARE + 5
        ld      (hl+), a
        ld      (hl), #0xFF
        ld      a, b
        pop     bc
        cp      b
        jr      c, 1$
        ld      b, a                    ; One number of cells serves both axes.
1$:     ld      a, c
        ld      (_scn__bodies + SPARE + 2), a
        ld      hl, #_scn__bodies - 8 + 2
        ld      de, #8
2$:     add     hl, de
3$:     ld      a, (hl)
        sub     c
        cp      b
        jr      nc, 2$
        ld      e, #3
        add     hl, de
        ld      a, (last_row)
        sub     (hl)
        cp      b
        jr      nc, 4$
        inc     hl
        ld      a, (mask)
        and     (hl)
        dec     hl
        jr      nz, 5$
4$:     ld      e, #8 - 3
        add     hl, de
        ld      e, #8
        jr      3$
5$:     push    hl
        push    bc
        ld      de, #-5
        add     hl, de
        ld      a, (hl)
        or      a
        jr      z, 6$
        push    hl
        ld      a, (listener)
        ld      e, a
        ld      a, (listener + 1)
        ld      d, a
        call    scn__overlap
        pop     hl
        call    c, add_pair
        pop     bc
        pop     hl
        ld      d, #0
        jr      nc, 4$
        ret
6$:     pop     bc
        pop     hl
        ret

; That loop's last tests. Takes hl: the other body. Gives the carry if there is no room. Clobbers
; all.
add_pair:
        ld      a, l
        sub     #<_scn__bodies
        ld      l, a
        ld      a, h
        sbc     #>_scn__bodies
        or      l
        rrca
        rrca
        rrca
        add     #FIRST_OBJECT
        ld      c, a
        ld      a, (listener + 2)
        ld      e, a
        xor     c
        ret     z
        ld      d, a                    ; A pair with one of the two and this has the other.
        PLAY_LOAD PLAY_contact_count
        or      a
        jr      z, 3$
        ld      b, a
        ld      hl, #_scn__play + PLAY_contacts
1$:     ld      a, (hl+)
        xor     (hl)
        xor     d
        jr      nz, 2$
        ld      a, (hl)
        cp      c
        ret     z
        cp      e
        ret     z
2$:     inc     hl
        inc     hl
        dec     b
        jr      nz, 1$
3$:     call    takes_part
        ret     nz
        PLAY_LOAD PLAY_contact_count
        cp      #SCN_MAX_CONTACTS
        ccf
        ret     c
        ld      a, (first_new)
        push    af
        inc     sp
        ld      a, c
        call    _scn__contacts_insert
        or      a
        ret

        .area   _DATA
listener:                               ; its body, then its node
        .ds     3
mask:   .ds     1
last_row:
        .ds     1
first_new:
        .ds     1
last_to_try:
        .ds     1
