; tiles_step.c, and the way there from tiles_show.c.
        .include "play.inc"

ITEM_BYTES = 8

; The body of scn__tiles_step()'s loop. Takes hl: an item's `wait`, which is 0. Gives nothing.
; Clobbers a, de and hl.
advance:
        inc     hl
        inc     hl
        ld      a, (hl+)
        MAP_BANK
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        inc     de
        inc     de
        inc     de
        ld      a, (de)                 ; the next step's updates
        or      a
        jr      nz, 1$
        dec     de
        ld      a, (de)
        cp      #SCN_ANIMATION_LOOP
        jr      nz, map_own_bank
        push    hl
        inc     hl
        POINTER
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl
        inc     de
        ld      a, (de)
1$:     dec     de
        ld      (hl), d
        dec     hl
        ld      (hl), e
        dec     hl
        dec     hl
        set     0, (hl)                 ; TILES_UNSHOWN
        dec     hl
        ld      (hl), a
        ld      hl, #_scn__decor + DECOR_unshown
        set     PART_TILES, (hl)
map_own_bank:
        MAP_EXTRA_BANK
        ret

; The body of scn__tiles_upload()'s loop. Takes hl: an item's `state`. Gives nothing. Clobbers all.
upload: xor     a
        ld      (hl+), a
        ld      a, (hl+)
        MAP_BANK
        push    af
        inc     sp
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (de)                 ; the frame
        swap    a
        ld      d, a
        and     #0xF0
        ld      e, a
        xor     d
        ld      d, a                    ; de: its bytes, for each tile
        POINTER
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a                    ; `tiles`
        push    hl
        inc     hl
        inc     hl
        ld      a, (hl)                 ; `tile_count`
        ld      h, b
        ld      l, c
        ld      c, a
1$:     add     hl, de
        dec     a
        jr      nz, 1$
        ld      b, a
        pop     de
        push    hl
        push    bc
        ld      h, d
        ld      l, e
        POINTER
        push    hl
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_scn__play + BACKEND_load_tiles
        POINTER
        jr      z, 2$
        xor     a                       ; SCN_LAYER_MAP
        call    scn__jump
        jr      map_own_bank
2$:     add     sp, #7
        jr      map_own_bank

        IN_EXTRA_BANK

; scn__tiles_part() of tiles_show.c. Takes a: event, e: which. Gives nothing. Clobbers all.
_scn__tiles_part::
        cp      #DECOR_SHOW
        jr      c, step
        jp      nz, _scn__tiles_part_in_c
        ld      a, (_scn__decor + DECOR_changed)
        and     #CHANGED_TILESETS
        ld      a, #DECOR_SHOW
        jp      nz, _scn__tiles_part_in_c
; scn__tiles_upload() of tiles_step.c. Takes and gives nothing. Clobbers all.
_scn__tiles_upload::
        ld      hl, #_scn__tiles
        ld      b, (hl)
        inc     b
        ld      hl, #_scn__tiles + 1 + 2 - ITEM_BYTES
1$:     ld      de, #ITEM_BYTES
        ld      a, #TILES_UNSHOWN
2$:     dec     b
        ret     z
        add     hl, de
        cp      (hl)
        jr      nz, 2$
        push    hl
        push    bc
        call    upload
        pop     bc
        pop     hl
        jr      1$

; scn__tiles_step() of tiles_step.c. Takes a: scene. Gives nothing. Clobbers all.
_scn__tiles_step::
        ld      e, a
step:   ld      c, e
        ld      hl, #_scn__tiles
        ld      a, (hl+)
        or      a
        ret     z
        ld      b, a
        ld      de, #ITEM_BYTES - 1
1$:     ld      a, (hl+)
        cp      c
        jr      nz, 2$
        ld      a, (hl)
        sub     #1
        jr      c, 2$
        ld      (hl), a
        jr      nz, 2$
        push    hl
        call    advance
        pop     hl
        ld      de, #ITEM_BYTES - 1
2$:     add     hl, de
        dec     b
        jr      nz, 1$
        ret
