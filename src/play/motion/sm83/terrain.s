; terrain.c, for offsets below a tile.
        .include "play.inc"
        IN_PLAY_BANK

; find_cells() of terrain.c. Takes de: a span, which it steps past, hl: the offset. Gives a: the number
; of cells, and b: the first; or goes to `nothing`. Clobbers hl.
        .macro  FIND_CELLS size, ?fits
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
        dec     b
        push    de
        ld      a, l
        call    scn__cells_from
        ld      b, d
        pop     de
        jr      z, nothing
        ld      l, a
        PLAY_LOAD size
        sub     b
        jr      c, nothing
        jr      z, nothing
        cp      l
        jr      c, fits
        ld      a, l
fits:
        .endm

; Points hl at the terrain of the tile in a. Clobbers a.
        .macro  TERRAIN_AT ?same
        ld      hl, #_scn__play + WALLS_terrain
        add     (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, same
        inc     h
same:
        .endm

; Steps de down a row, and sets the zero flag if none is left. Clobbers a and hl.
        .macro  NEXT_ROW ?same
        PLAY_LOAD WALLS_size
        add     e
        ld      e, a
        jr      nc, same
        inc     d
same:   ld      hl, #rows_left
        dec     (hl)
        .endm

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
        jr      z, find
1$:     jp      _scn_body_terrain_in_c
nothing:
        xor     a
        jp      finish
find:   call    scn__walls_of
        PLAY_LOAD WALLS_terrain+1
        or      a
        jr      z, nothing
        ldhl    sp, #2
        FIND_CELLS WALLS_size
        ld      c, b
        ld      (columns), a
        ldhl    sp, #4
        FIND_CELLS WALLS_size+1
        ld      hl, #rows_left
        ld      (hl+), a
        ld      (hl), #0
        PLAY_LOAD WALLS_size
        ld      e, a
        call    scn__cell_index
        PLAY_LOAD WALLS_cells
        add     l
        ld      e, a
        PLAY_LOAD WALLS_cells+1
        adc     h
        ld      d, a
        ld      hl, #_scn__play + WALLS_bank
        ld      a, (hl+)
        xor     (hl)                    ; the bank of `terrain`
        ld      hl, #_scn__play + PLAY_override_count
        or      (hl)
        ld      hl, #_scn__play + WALLS_solid_count + 1
        or      (hl)
        jp      z, add_plain_rows
1$:     push    de
        push    bc
        call    add_row
        pop     bc
        pop     de
        inc     b
        NEXT_ROW
        jr      nz, 1$
found:  ld      a, (bits)
finish: pop     hl
        add     sp, #4
        jp      (hl)

; Adds a row's terrain to `bits`. Takes c: column, b: row, de: the cell. Clobbers all.
add_row:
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

; The loop over all rows, if no cell is overridden, one bank has all, and solid_count is below 256.
; Takes de: the first cell, hl: the high byte of that count.
add_plain_rows:
        dec     hl
        ld      c, (hl)
        PLAY_LOAD WALLS_bank
        MAP_BANK
1$:     push    de
        ld      a, (columns)
        ld      b, a
2$:     ld      a, (de)
        cp      c
        jr      nc, 3$
        TERRAIN_AT
        ld      a, (hl)
        or      a
        call    nz, add_if_low
3$:     inc     de
        dec     b
        jr      nz, 2$
        pop     de
        NEXT_ROW
        jr      nz, 1$
        MAP_PLAY_BANK
        jp      found

; Takes a: a tile, and adds its terrain. Clobbers a and hl.
add_override:
        call    terrain_of
        call    add_bits
        jr      remap

; The same for the cell at de.
add_cell:
        PLAY_LOAD WALLS_bank
        MAP_BANK
        ld      a, (de)
        call    terrain_of
        or      a
        call    nz, add_if_low
remap:  MAP_PLAY_BANK
        ret

; Adds the bits in a, unless the cell at de has SCN_ATTR_HIGH_TILE. Clobbers a and hl.
add_if_low:
        push    af
        call    scn__tile_is_low
        pop     hl
        sbc     a
        and     h
add_bits:
        ld      hl, #bits
        or      (hl)
        ld      (hl), a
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
1$:     TERRAIN_AT
        PLAY_LOAD WALLS_solid_bank
        MAP_BANK
        ld      a, (hl)
        ret

        .area   _DATA
columns:
        .ds     1
rows_left:
        .ds     1
bits:   .ds     1
