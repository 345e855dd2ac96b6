; A few tiles that lie in ROM, such as an animation's, wait for the vertical blank. There they change
; with the rest of the picture, in a fraction of the time.
        .module gbdk_tiles
        .area   _HOME

ROM_BANK = 0x2000
STAT = 0xFF41
LY = 0xFF44
VBK = 0xFF4F
STAT_BUSY = 2
FIRST_BLANK_LINE = 144
FREE_LINES = 9 ; A tile that starts in these lines of the blank ends within its ten.
LAYER_SPRITES = 2
ROM_END = 0x80

; More would not fit in the blank.
QUEUE_TILES = 4
; An entry has the bank in ROM and in video memory, and the address in video memory and in ROM.
ENTRY_BYTES = 6

        .macro  TURN jump, to
        ld      hl, #jump + 1
        ld      a, #<to
        ld      (hl+), a
        ld      (hl), #>to
        .endm

_scn__gbdk_link_tiles::
        di
        TURN    _scn__gbdk_load_any_tiles, load_tiles
        TURN    scn__gbdk_end_blank, end_blank
        reti

load_at_once:
        push    bc
        call    _scn__gbdk_flush_strips
        ld      b, #0
        call    write_queue
        pop     bc
        ld      a, c
        jp      _scn__gbdk_load_tiles

load_tiles:                             ; a: layer, then first, count, tiles and bank
        ld      c, a
        cp      #LAYER_SPRITES
        jr      z, load_at_once
        ldhl    sp, #7
        ld      a, (hl-)
        cp      #ROM_END
        jr      nc, load_at_once
        dec     hl
        ld      a, (hl-)
        or      a
        jr      nz, load_at_once
        ld      a, (queued)
        add     (hl)
        jr      c, load_at_once
        cp      #QUEUE_TILES + 1
        jr      nc, load_at_once
1$:     ld      a, (hl-)                ; hl: the count. The arguments step on for each tile.
        or      a
        jr      z, 3$
        ld      b, (hl)                 ; The high half of `first` is the bank of video memory.
        ld      a, (_scn__gbdk_in_color)
        cp      b
        jr      c, 3$
        dec     hl
        ld      c, (hl)
        ld      hl, #queued
        ld      a, (hl)
        inc     (hl)
        ld      e, a
        add     a
        add     e
        add     a
        add     #<queue
        ld      e, a
        adc     #>queue
        sub     e
        ld      d, a
        ldhl    sp, #8
        ld      a, (hl-)
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        inc     de
        ld      a, c                    ; Tile 128 lies at 0x8800, and tile 0 at 0x9000.
        xor     #0x80
        swap    a
        ld      c, a
        and     #0xF0
        ld      (de), a
        inc     de
        xor     c
        add     #0x88
        ld      (de), a
        inc     de
        ld      a, (hl-)
        ld      (de), a
        inc     de
        ld      a, (hl)
        ld      (de), a
        dec     hl
        dec     hl
        dec     (hl)
        jr      nz, 4$
3$:     pop     hl
        add     sp, #7
        jp      (hl)
4$:     add     #16
        ldhl    sp, #6
        ld      (hl+), a
        cp      #16
        jr      nc, 5$
        inc     (hl)
5$:     ldhl    sp, #2
        inc     (hl)
        inc     hl
        jr      nz, 6$
        inc     (hl)
6$:     inc     hl
        jr      1$

end_blank:
        ldh     a, (__shadow_OAM_base)
        or      a
        ld      b, #FREE_LINES
        call    nz, write_queue
        jp      scn__gbdk_listen

write_queue:                            ; b: the lines of the blank in which a tile may go unchecked
        ld      hl, #queued
        ld      a, (hl)
        or      a
        ret     z
        ld      c, a
        xor     a
        ld      (hl+), a
        ldh     a, (__current_bank)
        ld      d, a
        ldh     a, (VBK)
        ld      e, a
        push    de
next_tile:
        ld      a, (hl+)
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        ld      a, (hl+)
        ldh     (VBK), a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        push    hl
        ld      l, (hl)
        ld      h, a
        ldh     a, (LY)
        sub     #FIRST_BLANK_LINE
        cp      b
        jr      nc, write_checked
        .rept   16
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
written:
        pop     hl
        inc     hl
        dec     c
        jr      nz, next_tile
        pop     de
        ld      a, e
        ldh     (VBK), a
        ld      a, d
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        ret
write_checked:
        call    scn__gbdk_overrun
1$:     ldh     a, (STAT)
        and     #STAT_BUSY
        jr      nz, 1$
        .rept   2
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        ld      a, e
        and     #15
        jr      nz, 1$
        jr      written

        .area   _DATA
queued: .ds     1
queue:  .ds     QUEUE_TILES * ENTRY_BYTES
