; terrain.c, for offsets below a tile.
        .include "play.inc"
        IN_PLAY_BANK

; scn_body_terrain() of terrain.c. Takes bc: handle, then dx and dy. Gives a. Clobbers all.
_scn_body_terrain::
        LOAD    G_locked                ; An observer may run while a glide needs PLAY.walls.
        or      a
        jr      nz, 1$
        call    scn__find_body
        jr      z, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FITS_BYTE
        jr      nz, 1$
        inc     hl
        FITS_BYTE
        jr      z, 2$
1$:     jp      _scn_body_terrain_in_c
2$:     call    scn__walls_of
        PLAY_LOAD WALLS_terrain+1
        or      a
        jr      z, finish
        ldhl    sp, #2
        PLAY_LOAD WALLS_size
        call    find_cells
        jr      z, finish
        ld      c, b
        ld      (columns), a
        ldhl    sp, #4
        PLAY_LOAD WALLS_size+1
        call    find_cells
        jr      z, finish
        ld      hl, #rows_left
        ld      (hl+), a
        ld      (hl), #0
        PLAY_LOAD WALLS_size
        ld      e, a
        call    scn__cell_index
        PLAY_LOAD WALLS_cells
        ld      e, a
        PLAY_LOAD WALLS_cells+1
        ld      d, a
        add     hl, de
3$:     push    hl
        push    bc
        call    add_row
        pop     bc
        inc     b
        pop     hl
        PLAY_LOAD WALLS_size
        ld      e, a
        ld      d, #0
        add     hl, de
        ld      a, (rows_left)
        dec     a
        ld      (rows_left), a
        jr      nz, 3$
        ld      a, (bits)
finish: pop     hl
        add     sp, #4
        jp      (hl)

; find_cells() of terrain.c. Takes de: a span, which it steps past, hl: the offset, a: the map's size.
; Gives a: the number of cells, with the zero flag for none, and b: the first. Clobbers hl.
find_cells:
        push    bc
        ld      c, a
        ld      a, (de)
        ld      b, a
        inc     de
        ld      a, (de)
        inc     de
        add     (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      a, (de)
        inc     de
        adc     h
        ld      h, a
        push    de
        push    hl                      ; These two make the span that has moved.
        push    bc
        ldhl    sp, #1
        call    scn__span_cells
        add     sp, #4
        ld      l, a
        ld      h, d
        ld      a, c
        pop     de
        pop     bc
        ld      b, h
        sub     h
        jr      nc, 1$
        xor     a
1$:     cp      l
        jr      c, 2$
        ld      a, l
2$:     or      a
        ret

; Adds a row's terrain to `bits`. Takes c: column, b: row, hl: the cell. Clobbers all.
add_row:
        ld      d, h
        ld      e, l
        ld      a, (columns)
1$:     push    af
        OVERRIDE_CHAIN
        jr      nz, 4$
2$:     call    add_cell
3$:     inc     c
        inc     de
        pop     af
        dec     a
        jr      nz, 1$
        ret
4$:     push    de
        ld      hl, #_scn__play + WALLS_id
        ld      e, (hl)
        call    scn__override_in_chain
        pop     de
        jr      z, 2$
        ld      a, (hl+)
        bit     3, (hl)                 ; SCN_ATTR_HIGH_TILE
        call    z, add_override
        jr      3$

        .area   _CODE                   ; From here on it maps the banks of the map.

; Takes a: a tile, and adds its terrain. Clobbers a and hl.
add_override:
        call    terrain_of
        jr      add_bits

; The same for the cell at de.
add_cell:
        PLAY_LOAD WALLS_bank
        MAP_BANK
        ld      a, (de)
        call    terrain_of
        or      a
        jr      z, remap
        push    af
        call    scn__tile_is_low
        pop     hl
        sbc     a
        and     h
add_bits:
        ld      hl, #bits
        or      (hl)
        ld      (hl), a
remap:  MAP_PLAY_BANK
        ret

; Takes a: tile. Gives a. Clobbers hl.
terrain_of:
        ld      hl, #_scn__play + WALLS_solid_count + 1
        bit     0, (hl)
        jr      nz, 1$
        dec     hl
        cp      (hl)
        jr      c, 1$
        xor     a
        ret
1$:     ld      hl, #_scn__play + WALLS_terrain
        add     (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     PLAY_LOAD WALLS_solid_bank
        MAP_BANK
        ld      a, (hl)
        ret

        .area   _DATA
columns:
        .ds     1
rows_left:
        .ds     1
bits:   .ds     1
