; paint.c
        .include "play.inc"
        IN_PLAY_BANK

        .macro  TILE                    ; of the pixel at hl, from 0 to 2047
        ld      a, (hl+)
        and     #0xF8
        or      (hl)
        rrca
        rrca
        rrca
        .endm

; scn__map_scroll() of paint.c. Takes and gives nothing. Clobbers all.
_scn__map_scroll::
        ld      hl, #_scn__play + PLAY_shown
        POINTER
        jr      z, 3$
        ld      a, (hl)                 ; the map's width
        or      a
        jr      z, 3$
        ld      de, #SCENERY_camera
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      e, #8 - 1
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
1$:     ld      hl, #_scn__play + PLAY_scroll
        .irp    byte, c, b, e
        ld      a, (hl+)
        cp      byte
        jr      nz, 2$
        .endm
        ld      a, (hl)
        cp      d
        ret     z
2$:     ld      a, #RESTLESS
        ld      (scn__map_restless), a
        ld      hl, #_scn__play + PLAY_scroll
        .irp    byte, c, b, e, d
        ld      a, byte
        ld      (hl+), a
        .endm
        ld      b, e
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_scn__play + BACKEND_scroll
        POINTER
        ret     z
        push    bc
        inc     sp
        ld      a, c
        call    scn__jump
        ret
3$:     ld      b, a                    ; With no map, the scroll is 0.
        ld      c, a
        ld      d, a
        ld      e, a
        jr      1$

; scn__map_wanted_corner() of paint.c. Takes a: axis. Gives a. Clobbers hl. The next two do one axis
; each.
_scn__map_wanted_corner::
        or      a
        jr      nz, wanted_row
wanted_column:
        ld      hl, #_scn__play + PLAY_scroll
        TILE
        ld      hl, #_scn__play + PLAY_last_corner
        jr      at_most
wanted_row:
        ld      hl, #_scn__play + PLAY_scroll + 2
        TILE
        ld      hl, #_scn__play + PLAY_last_corner + 1
        or      a
        ret     z
        dec     a
at_most:
        cp      (hl)
        ret     c
        ld      a, (hl)
        ret

; scn__map_stream() of paint.c. Takes and gives nothing. Clobbers all.
_scn__map_stream::
        call    wanted_column
        ld      hl, #_scn__play + PLAY_map_corner
        cp      (hl)
        jr      z, 1$
        ld      e, #0
        call    shift_block
        ld      hl, #_scn__play + PLAY_scroll + 2
        TILE
        ld      hl, #_scn__play + PLAY_map_corner + 1
        sub     (hl)
        jr      c, 1$
        cp      #SPARE_ROWS + 1
        ret     c
1$:     call    wanted_row
        ld      hl, #_scn__play + PLAY_map_corner + 1
        cp      (hl)
        ret     z
        ld      e, #1
; shift_block() of paint.c. Takes e: axis, hl: its corner, a: where to. Gives nothing. Clobbers all.
shift_block:
        ld      b, (hl)
        ld      (hl), a
        ld      c, a
        sub     b
        jr      nc, 1$
        cpl
        inc     a
        jr      2$
1$:     cp      #BLOCK_CELLS
        jr      nc, 2$
        ld      d, a
        ld      a, b
        add     #BLOCK_CELLS
        ld      c, a
        ld      a, d
2$:     cp      #BLOCK_CELLS
        jr      c, 3$
        ld      a, #BLOCK_CELLS
3$:     ld      b, a
        ld      hl, #_scn__play + PLAY_area
        .irp    field, PLAY_map_corner, PLAY_map_corner+1, PLAY_map_block, PLAY_map_block+1
        PLAY_LOAD field
        ld      (hl+), a
        .endm
        xor     a
        PLAY_STORE CELLS_layer
        ld      d, a
        ld      hl, #_scn__play + PLAY_area
        add     hl, de
        ld      (hl), c
        inc     hl
        inc     hl
        ld      (hl), b
        ld      hl, #_scn__play + PLAY_shown
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)

; scn__paint_area() of paint.c. Takes de: layer. Gives nothing. Clobbers all.
_scn__paint_area::
        ld      hl, #_scn__play + PLAY_area + 3
        ld      a, (hl-)
        PLAY_STORE CELLS_column+3
        ld      a, (hl-)
        PLAY_STORE CELLS_column+2
        ld      a, (hl-)
        ld      b, a
        and     #31
        PLAY_STORE CELLS_column+1
        ld      a, (hl)
        ld      c, a
        and     #31
        PLAY_STORE CELLS_column
        push    de
        ld      a, (de)
        PLAY_STORE PLAY_cells+4         ; the stride, whose high byte stays 0
        ld      e, a
        call    scn__cell_index
        ld      b, h
        ld      c, l
        pop     hl
        ld      de, #LAYER_attributes - 4
        inc     hl
        inc     hl
        ld      a, (hl+)
        add     c
        PLAY_STORE PLAY_cells
        ld      a, (hl+)
        adc     b
        PLAY_STORE PLAY_cells+1
        ld      a, (hl)
        PLAY_STORE PLAY_cells+6
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, (hl)                 ; the id
        ld      h, a
        ld      l, e
        or      e
        jr      z, 1$
        add     hl, bc
1$:     ld      a, l
        PLAY_STORE PLAY_cells+2
        ld      a, h
        PLAY_STORE PLAY_cells+3
        push    de
        call    write_cells
        pop     af
        ld      c, a
        PLAY_LOAD PLAY_override_count
        ld      b, a
        inc     b
        ld      hl, #_scn__play + PLAY_overrides + 1 - 8
2$:     ld      de, #8
        ld      a, c
3$:     dec     b
        ret     z
        add     hl, de
        cp      (hl)
        jr      nz, 3$
        push    hl
        push    bc
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        ld      d, h
        ld      e, l
        ld      hl, #_scn__play + PLAY_area
        sub     (hl)
        inc     hl
        ld      c, a
        ld      a, b
        sub     (hl)
        inc     hl
        inc     hl
        cp      (hl)
        jr      nc, 4$
        dec     hl
        ld      a, c
        cp      (hl)
        call    c, paint_override
4$:     pop     bc
        pop     hl
        jr      2$

; paint_override() of paint.c. Takes de: its row. Gives nothing. Clobbers all.
paint_override:
        ld      hl, #_scn__play + CELLS_column + 3
        ld      a, #1
        ld      (hl-), a
        ld      (hl-), a
        ld      a, (de)
        and     #31
        ld      (hl-), a
        dec     de
        ld      a, (de)
        and     #31
        ld      (hl), a
        inc     de
        ld      hl, #_scn__play + PLAY_cells
        .rept   2
        inc     de
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        .endm
; Calls the backend's with PLAY.cells. Clobbers all.
write_cells:
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      bc, #_scn__play + PLAY_cells
        ld      hl, #_scn__play + BACKEND_write_cells
        POINTER
        jp      (hl)

; scn__paint_changed_cells() of paint.c. Takes and gives nothing. Clobbers all.
_scn__paint_changed_cells::
        PLAY_LOAD PLAY_override_count
        ld      b, a
        inc     b
        ld      hl, #_scn__play + PLAY_overrides + 6 - 8
1$:     ld      de, #8
        xor     a
2$:     dec     b
        ret     z
        add     hl, de
        or      (hl)
        jr      z, 2$
        ld      (hl), d
        push    hl
        push    bc
        call    paint_if_shown
        pop     bc
        pop     hl
        jr      1$

; The body of its loop. Takes hl: override.unpainted. Gives nothing. Clobbers all.
paint_if_shown:
        ld      de, #-5
        add     hl, de
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        inc     hl
        ld      d, h
        ld      e, l
        ld      hl, #_scn__play + PLAY_shown_id
        and     #1
        PLAY_STORE CELLS_layer
        ld      a, b
        jr      z, 1$
        inc     hl
        cp      (hl)
        ret     nz
        ld      a, (de)
        jr      2$
1$:     cp      (hl)
        ret     nz
        ld      hl, #_scn__play + PLAY_map_corner
        ld      a, c
        sub     (hl)
        ret     c
        ld      c, a
        inc     hl
        ld      a, (de)
        sub     (hl)
        ret     c
2$:     cp      #BLOCK_CELLS
        ret     nc
        ld      a, c
        cp      #BLOCK_CELLS
        ret     nc
        jr      paint_override

        .area   _DATA
scn__map_restless::
        .ds     1
