; move.c, for steps below a tile. The map is only read when an edge enters a new line of cells.
        .include "play.inc"
        IN_PLAY_BANK

scn_fast_body_move::                    ; bc: handle, then dx and dy on the stack
        call    scn_find_changeable_body
        jr      z, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FITS_BYTE
        jr      nz, 1$
        inc     hl
        FITS_BYTE
        jr      z, 2$
1$:     jp      _scn_banked_body_move
2$:     ld      b, #0
        NODE    NODE_scene, bc
        ld      a, (_scn_play + PLAY_walls_scene)
        cp      (hl)
        ld      a, (hl)
        push    de
        call    nz, _scn_walls_fetch
        pop     de
        ldhl    sp, #2
        ld      a, (hl+)
        ld      c, a
        inc     hl
        ld      b, (hl)
        ld      hl, #-4
        add     hl, de
        xor     a
        ld      (scn_at_wall), a
        call    scn_slide
        pop     hl
        add     sp, #4
        jp      (hl)

scn_fast_body_place::                   ; bc: handle, then x and y on the stack
        call    scn_find_changeable_body
        jr      z, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #3
        ld      a, (hl+)
        INLAND
        jr      nc, 1$
        inc     hl
        ld      a, (hl)
        INLAND
        jr      c, 2$
1$:     jp      _scn_banked_body_place
2$:     .rept   4
        dec     de
        ld      a, (hl-)
        ld      (de), a
        .endm
scn_succeed_4::                         ; Returns SCN_OK past 4 bytes of arguments.
        xor     a
        pop     hl
        add     sp, #4
        jp      (hl)

scn_find_changeable_body::              ; As scn_find_body.
        ld      e, c
        ld      d, #0
        NODE    NODE_flags, de
        ld      a, (hl)
        and     #NODE_REMOVED
        STATE   G_locked
        or      (hl)
        jp      z, scn_find_body
        xor     a
        ret

; Adds c to the coordinate at hl, and leaves hl at its high byte.
        .macro  SLIDE axis, ?back, ?still, ?done
        ld      a, c
        add     a
        jr      c, back
        jr      z, still
        ld      d, h
        ld      e, l
        .rept   4 - axis
        inc     de
        .endm
        ld      a, (de)
        swap    a
        and     #0xF0
        add     (hl)
        dec     a
        and     #127
        add     c
        add     a
        ld      e, #axis
        call    c, enter_line
        ld      a, (hl)
        add     c
        ld      (hl+), a
        jr      nc, done
        inc     (hl)
        jr      done
back:   ld      a, (hl)
        and     #127
        add     c
        ld      e, #axis
        call    nc, enter_line
        ld      a, (hl)
        add     c
        ld      (hl+), a
        jr      c, done
        bit     7, c
        jr      z, done
        dec     (hl)
        jr      done
still:  inc     hl
done:
        .endm

scn_slide::                             ; hl: body, c: dx, b: dy. Returns the hits.
        xor     a
        ld      (hits), a
        SLIDE   0
        inc     hl
        ld      c, b
        SLIDE   1
        ld      a, (hits)
        ret

enter_line:                             ; e: axis. Shortens c if the line is solid. Keeps b and hl.
        push    hl
        push    bc
        call    line_is_solid
        pop     bc
        pop     hl
        ret     nc
        ld      de, #SCN_HIT_LEFT << 8 | SCN_HIT_TOP
        ld      a, (hl)
        bit     7, c
        jr      z, 1$
        and     #127
        cpl
        inc     a
        jr      2$
1$:     ld      de, #SCN_HIT_RIGHT << 8 | SCN_HIT_BOTTOM
        ld      a, (own_size)
        swap    a
        and     #0xF0
        add     (hl)
        cpl
        inc     a
        and     #127
2$:     ld      c, a
        ld      a, (axis)
        or      a
        jr      nz, 3$
        ld      e, d
3$:     ld      a, (hits)
        or      e
        ld      (hits), a
        ret

last_of:                                ; From the start of a span in hl and its pixels in a.
        swap    a
        ld      d, a
        and     #0xF0
        ld      e, a
        xor     d
        ld      d, a
        add     hl, de
        dec     hl
        ld      d, #0
        ret

; Sets the carry if so. Doubling a coordinate leaves its tile in h, and its sign in the carry.
line_is_solid:
        ld      a, e
        ld      (axis), a
        or      a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        jr      nz, 1$
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      b, (hl)
        jr      2$
1$:     ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        ld      de, #-5
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
2$:     ld      (own_size), a           ; de and b: the start and the size across the move
        pop     hl
        push    de
        ld      d, #0xFF
        bit     7, c
        call    z, last_of
        ld      e, c
        add     hl, de
        add     hl, hl
        ld      a, h
        pop     hl
        jr      nc, 3$
        sub     #1                      ; The tiles -256 and 255 are past SCN_MAX_COORD.
        ret
3$:     ld      c, a
        add     #1
        ret     c
        ld      a, (scn_at_wall)
        xor     #SCN_WALL_PASS
        ret     z
        push    hl
        ld      a, b
        call    last_of
        add     hl, hl
        ld      a, h
        pop     hl
        ccf
        ret     nc
        add     hl, hl
        jr      nc, 4$
        ld      h, d
4$:     sub     h
        inc     a
        ld      (cells_left), a
        ld      b, h
        ld      a, (axis)
        or      a
        jr      z, 5$
        ld      b, c
        ld      c, h
5$:     ld      a, (_scn_play + WALLS_size)     ; c: column, b: row
        ld      e, a
        ld      h, d
        ld      l, d
        ld      a, b
        .rept   8
        add     hl, hl
        add     a
        jr      nc, .+3
        add     hl, de
        .endm
        ld      e, c
        add     hl, de
6$:     ld      d, h
        ld      e, l
        ld      hl, #_scn_play + WALLS_size
        ld      a, c
        cp      (hl)
        ret     nc
        inc     hl
        ld      a, b
        cp      (hl)
        ret     nc
        call    cell_is_solid
        ret     c
        ld      hl, #cells_left
        dec     (hl)
        ret     z
        ld      hl, #1
        inc     c
        ld      a, (axis)
        or      a
        jr      nz, 7$
        dec     c
        inc     b
        ld      a, (_scn_play + WALLS_size)
        ld      l, a
7$:     add     hl, de
        jr      6$

cell_is_solid:                          ; c: column, b: row, de: index, all kept. Carry if so.
        ld      a, b
        xor     c
        and     #OVERRIDE_CHAINS - 1
        add     #<(_scn_play + PLAY_override_chains)
        ld      l, a
        adc     #>(_scn_play + PLAY_override_chains)
        sub     l
        ld      h, a
        ld      a, (hl)
        or      a
        jr      z, 3$
        push    de
1$:     ld      l, a
        ld      h, #0
        ITEM    _scn_play+PLAY_overrides-8, de
        ld      a, (hl+)
        ld      e, a
        ld      a, (_scn_play + WALLS_id)
        cp      (hl)
        jr      nz, 2$
        inc     hl
        ld      a, (hl+)
        cp      c
        jr      nz, 2$
        ld      a, (hl+)
        cp      b
        jr      nz, 2$
        pop     de
        ld      a, (hl+)
        bit     3, (hl)                 ; SCN_ATTR_HIGH_TILE
        jr      z, tile_is_solid
        ret
2$:     ld      a, e
        or      a
        jr      nz, 1$
        pop     de
3$:     ld      hl, #_scn_play + WALLS_cells
        call    peek_cell
        call    tile_is_solid
        ret     nc
        ld      hl, #_scn_play + WALLS_attributes + 1
        ld      a, (hl-)
        or      a
        call    nz, peek_cell
        and     #8
        sub     #1
        ret

peek_cell:                              ; hl: the address of the array's pointer
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, de
        ld      a, (_scn_play + WALLS_bank)
        jp      scn_play_peek_hl

tile_is_solid:                          ; a: tile
        ld      hl, #_scn_play + WALLS_solid_count + 1
        bit     0, (hl)
        dec     hl
        jr      nz, 1$
        cp      (hl)
        ret     nc
1$:     dec     hl
        dec     hl
        add     (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     ld      a, (_scn_play + WALLS_solid_bank)
        call    scn_play_peek_hl
        add     #255
        ret

        .area   _DATA
scn_at_wall::
        .ds     1
hits:   .ds     1
axis:   .ds     1
own_size:
        .ds     1
cells_left:
        .ds     1
