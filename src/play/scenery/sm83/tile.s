; scn_map_tile() of map.c. It maps its own banks, which takes half the time of a far call.
        .include "play.inc"

; Takes a: column, then the row. Gives bc. Clobbers all.
_scn_map_tile::
        ld      e, a
        ldh     a, (__current_bank)
        push    af
        MAP_PLAY_BANK
        jp      find_tile
read_tile:                              ; a: bank, hl: the tile
        MAP_BANK
        ld      c, (hl)
        ld      b, #0
finish: pop     af
        MAP_BANK
        pop     hl
        inc     sp
        jp      (hl)

        IN_PLAY_BANK

find_tile:
        STATE   G_selected
        ld      a, (hl-)
        ld      b, a
        or      a
        jr      nz, elsewhere
        or      (hl)
        jr      z, elsewhere
        ld      c, a
        NODE    NODE_scene, bc
        ld      c, (hl)
in_scene:
        ld      d, c
        ldhl    sp, #4
        ld      a, (hl)
        ld      hl, #_scn__sceneries
        add     hl, bc
        add     hl, bc
        ld      b, a
        ld      c, e
        POINTER                         ; The map is its first field.
        jr      z, outside
        ld      a, (hl+)
        ld      e, a
        scf
        sbc     c
        jr      c, outside
        ld      a, b
        cp      (hl)
        jr      nc, outside
        push    hl
        OVERRIDE_CHAIN
        jr      nz, 2$
1$:     call    scn__cell_index
        ld      d, h
        ld      e, l
        pop     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, (hl)
        ld      h, a
        ld      l, c
        add     hl, de
        ld      a, b
        jp      read_tile
2$:     push    de
        ld      e, d
        sla     e                       ; the map's id
        call    scn__override_in_chain
        pop     de
        jr      z, 1$
        ld      c, (hl)
        ld      b, #0
        pop     hl
        jp      finish

elsewhere:                              ; It is not the scene of a callback that is running.
        call    _scn__scene_now
        jr      nz, in_scene
        ld      a, #SCN_ERR_NO_SCENE
        jr      refuse
outside:
        ld      a, #SCN_ERR_INVALID
refuse: call    _scn__fail
        ld      c, a
        ld      b, #0xFF
        jp      finish
