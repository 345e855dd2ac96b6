; move.c, for steps below a tile. The map is only read when an edge enters a new line of cells.
        .include "play.inc"
        IN_PLAY_BANK

; scn_body_move() of move.c. Takes bc: handle, then dx and dy. Gives a. Clobbers all.
_scn_body_move::
        call    scn__find_changeable_body
        jr      z, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FITS_BYTE
        jr      nz, 1$
        inc     hl
        FITS_BYTE
        jr      z, 2$
1$:     FORGET_FOOTING
        jp      _scn_body_move_in_c
3$:     call    scn__walls_of
4$:     TEST_FOOTING
        jr      nc, 5$
        NODE    NODE_generation, bc
        ld      b, (hl)                 ; The C takes the whole handle.
        jr      1$
2$:     ld      b, #0
        NODE    NODE_scene, bc
        PLAY_LOAD PLAY_walls_scene
        cp      (hl)
        jr      nz, 3$
        FOOTING_BC
        ld      a, c
        xor     #CLEAR
        cp      (hl)
        jr      nz, 4$
5$:     ldhl    sp, #2
        ld      a, (hl+)
        inc     hl
        ld      c, (hl)
        ld      h, d
        ld      l, e
        ld      e, a
        ld      d, c
        SLIDE_BODY
        ld      a, b
        pop     hl
        add     sp, #4
        jp      (hl)

; Makes PLAY.walls the map of the object in c. Gives it in bc. Clobbers a and hl.
scn__walls_of::
        ld      b, #0
        NODE    NODE_scene, bc
        PLAY_LOAD PLAY_walls_scene
        cp      (hl)
        ret     z
        ld      a, (hl)
        push    bc
        push    de
        call    _scn__walls_fetch
        pop     de
        pop     bc
        ret

; The rest of TEST_FOOTING. Takes hl: the byte.
scn__find_footing::
        ld      a, c
        xor     #RESTING
        xor     (hl)
        jr      z, 1$
        push    hl
        push    de
        push    bc
        call    overlaps_wall
        pop     bc
        pop     de
        pop     hl
        ret     c
1$:     ld      a, c
        xor     #CLEAR
        ld      (hl), a
        ret

; Takes bc: node. Gives the carry if so. Clobbers all.
overlaps_wall:
        xor     a
        ld      (platforms), a
        ld      (axis), a
        BODY    0, de
        push    hl
        inc     hl
        inc     hl
        inc     hl
        call    scn__span_cells
        pop     hl
        ret     z
        ld      e, d
        ld      b, a
1$:     push    bc
        push    de
        push    hl
        call    span_is_solid
        pop     hl
        pop     de
        pop     bc
        ret     c
        inc     e
        dec     b
        jr      nz, 1$
        ret

        ENTER_LINES
        ld      c, #0

; Follows ENTER_LINES. Takes a: the axis's SCN_HIT_ bits, c: an SCN_WALL_. A hit goes to b.
; One turn of the loop of first_stop(). Gives e: the step, shortened by a hit.
; Clobbers a.
scn__enter_line::
        ld      (axis), a
        ldhl    sp, #2
        POINTER
        push    de
        call    line_is_solid
        pop     de
        pop     bc
        pop     hl
        ret     nc
        ld      a, (axis)
        bit     7, e
        jr      z, 1$
        and     #SCN_HIT_LEFT | SCN_HIT_TOP
        or      b
        ld      b, a
        ld      a, (hl)
        and     #127
        cpl
        inc     a
        ld      e, a
        ret
1$:     and     #SCN_HIT_RIGHT | SCN_HIT_BOTTOM
        or      b
        ld      b, a
        dec     hl
        ld      a, (hl+)
        swap    a
        and     #0x70
        add     (hl)
        cpl
        inc     a
        and     #127
        ld      e, a
        ret

; Sets the carry if so. Doubling a coordinate leaves its tile in h, and its sign in the carry.
; line_stops() of move.c. Takes hl: the coordinate, e: the step, c: an SCN_WALL_. Clobbers all.
line_is_solid:
        dec     hl
        push    hl
        ld      a, (hl+)
        ld      b, a
        xor     a
        ld      d, #0xFF
        bit     7, e
        jr      nz, 6$
        ld      a, (axis)
        rra
        ccf
        sbc     a                       ; Platforms stop what goes down.
        ld      (platforms), a
        ld      a, b
        dec     e                       ; Going forward, it is the far edge that counts.
        swap    a
        ld      b, a
        and     #15
        ld      d, a
        xor     b
        add     e
        ld      e, a
        jr      nc, 1$
        inc     d
        jr      1$
6$:     ld      (platforms), a
1$:     ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, de
        add     hl, hl
        ld      a, h
        pop     hl
        jr      nc, 2$
        sub     #1                      ; The tiles -256 and 255 are past SCN_MAX_COORD.
        ret
2$:     ld      e, a                    ; the line
        add     #1
        ret     c
        ld      a, c
        xor     #SCN_WALL_PASS
        ret     z
        ld      bc, #3
        ld      a, (axis)
        rra
        jr      c, 3$
        ld      bc, #-3
3$:     add     hl, bc                  ; the span across the move
; The same for the cells of line e that the span at hl covers.
span_is_solid:
        call    scn__span_cells
        ret     z
        ld      (cells_left), a
        ld      a, (axis)
        rra
        ld      b, d
        ld      c, e
        jr      c, scn__sweep_from
        ld      b, e
        ld      c, d
; The same for scn__sweep's cells from column c and row b. Leaves those, and its address in de, at
; the last one that it looked at.
scn__sweep_from::
        PLAY_LOAD WALLS_size
        ld      e, a
        call    scn__cell_index
        PLAY_LOAD WALLS_cells
        add     l
        ld      e, a
        PLAY_LOAD WALLS_cells+1
        adc     h
        ld      d, a
        jp      scn__sweep_on

; Takes hl: a span. Gives a: the cells that it covers from 0 on, with the zero flag for none, d: the
; first, and no carry. Clobbers b and hl.
scn__span_cells::
        ld      a, (hl+)
        dec     a
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
; The same from hl: its coordinate, a: the low byte of that, b: its size less one.
scn__cells_from::
        and     #127
        add     #15
        swap    a
        and     #15
        add     b
        rra
        srl     a
        srl     a
        inc     a
        add     hl, hl
        ld      d, h
        ret     nc
        ld      d, #0
        add     h
        ccf
        ret     nc
        xor     a
        ret

        .area   _CODE                   ; From here on it maps the banks of the map.

; Its loop. Takes c: column, b: row, de: the cell's address. Gives the carry if any is. Clobbers
; all.
scn__sweep_on::
        ld      hl, #_scn__play + WALLS_size
        ld      a, c
        cp      (hl)
        jr      nc, 3$
        inc     hl
        ld      a, b
        cp      (hl)
        jr      nc, 3$
        xor     c
        and     #OVERRIDE_CHAINS - 1
        BYTE_AT _scn__play+PLAY_override_chains
        ld      a, (hl)
        or      a
        jr      nz, 5$
1$:     PLAY_LOAD WALLS_bank
        MAP_BANK
        ld      a, (de)
        call    tile_is_solid
        call    c, scn__tile_is_low
2$:     jr      c, 3$
        ld      hl, #cells_left
        dec     (hl)
        jr      z, 3$
        dec     hl
        bit     0, (hl)                 ; the axis
        jr      z, 4$
        inc     b
        PLAY_LOAD WALLS_size
        add     e
        ld      e, a
        jr      nc, scn__sweep_on
        inc     d
        jr      scn__sweep_on
3$:     MAP_PLAY_BANK
        ret
4$:     inc     c
        inc     de
        jr      scn__sweep_on
5$:     push    de
6$:     ld      l, a
        ld      h, #0
        ITEM    _scn__play+PLAY_overrides-8, de
        ld      a, (hl+)
        ld      e, a
        PLAY_LOAD WALLS_id
        cp      (hl)
        jr      nz, 7$
        inc     hl
        ld      a, (hl+)
        cp      c
        jr      nz, 7$
        ld      a, (hl+)
        cp      b
        jr      nz, 7$
        pop     de
        ld      a, (hl+)
        bit     3, (hl)                 ; SCN_ATTR_HIGH_TILE
        call    z, tile_is_solid
        jr      2$
7$:     ld      a, e
        or      a
        jr      nz, 6$
        pop     de
        jr      1$

; Part of is_wall(). Takes a: tile. Gives the carry if so. Clobbers a and hl.
tile_is_solid:
        ld      hl, #_scn__play + WALLS_solid_count + 1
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
2$:     PLAY_LOAD WALLS_solid_bank
        MAP_BANK
        ld      a, (hl)
        add     #255
        ret     c
        ld      a, (platforms)
        or      a
        ret     z
        PLAY_LOAD WALLS_terrain+1
        or      a
        ret     z
        PLAY_LOAD PLAY_solid_to_terrain
        add     l
        ld      l, a
        PLAY_LOAD PLAY_solid_to_terrain+1
        adc     h
        ld      h, a
        ld      a, (hl)
        and     #SCN_TERRAIN_PLATFORM
        add     #255
        ret

; The rest of it. Takes de: the cell. Gives the carry unless it has SCN_ATTR_HIGH_TILE. Clobbers a
; and hl.
scn__tile_is_low::
        ld      hl, #_scn__play + WALLS_attributes
        POINTER
        scf
        ret     z
        add     hl, de
        push    de
        ld      de, #_scn__play + WALLS_cells
        ld      a, (de)
        inc     de
        cpl
        scf
        adc     l
        ld      l, a
        ld      a, (de)
        cpl
        adc     h
        ld      h, a
        pop     de
        PLAY_LOAD WALLS_bank
        MAP_BANK
        ld      a, (hl)
        and     #8
        sub     #1
        ret

        .area   _DATA
scn__sweep::
platforms:                              ; not 0 if they count as solid
        .ds     1
axis:   .ds     1                       ; odd if the cells lie in a column
cells_left:
        .ds     1
