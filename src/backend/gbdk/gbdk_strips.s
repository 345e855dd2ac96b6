; Single cells, and the strips that scrolling brings, wait in a queue for the vertical blank. There
; they change together with the sprites, and none has to wait for video memory.
        .module gbdk_strips
        .area   _HOME

ROM_BANK = 0x2000
STAT = 0xFF41
LY = 0xFF44
BGP = 0xFF47
VBK = 0xFF4F
STAT_BUSY = 2
FIRST_BLANK_LINE = 144
FREE_LINES = 7 ; A run that starts in these lines of the blank ends within its ten.
CELLS_height = 11 ; In scn_cells. The code steps down from there, in the order of the fields.
REGISTERS_map_shades = 3
ALL_BLACK = 0xFF
LONGEST = 21
SHORT = 6
QUEUE_BYTES = 100

; A strip has its step in video memory, its cells after and before the layer wraps, its address,
; its tiles and, on a Color, its attributes.
HEAD_BYTES = 5

; Jumps to the last a of the 4-byte copies before `end`, with the byte at `step` in bc.
        .macro  ENTER_COPIES end, step
        add     a
        add     a
        ld      c, a
        ld      a, #<end
        sub     c
        ld      c, a
        ld      a, #>end
        sbc     #0
        ld      b, a
        push    bc
        ld      a, (step)
        ld      c, a
        ld      b, #0
        ret
        .endm

; Steps hl down past a pointer, and gives a: the byte there, or 0 for NULL. Clobbers de.
        .macro  FIRST_BYTE
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        or      e
        jr      z, .+3
        ld      a, (de)
        .endm

write_cell:                             ; hl: the width of one cell, for which the queue has room
        dec     hl
        ld      a, (hl-)
        rrca
        rrca
        rrca
        ld      b, a
        and     #0xE0
        or      (hl)
        ld      c, a
        dec     hl
        ld      a, (hl-)
        add     a
        add     a
        xor     b
        and     #0xFC
        xor     b
        add     #0x98
        ld      b, a
        ldh     a, (__current_bank)
        push    af
        ld      a, (hl-)
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        dec     hl
        dec     hl
        FIRST_BYTE
        push    af
        dec     hl
        FIRST_BYTE
        ld      e, a
        ld      hl, #queued
        ld      d, (hl)
        ld      a, (_scn__gbdk_in_color)
        add     #HEAD_BYTES + 1
        add     d
        ld      (hl+), a                ; The queue comes next.
        ld      a, d
        add     l
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, #1
        ld      (hl+), a
        ld      (hl), #0
        inc     hl
        .irp    byte, a, c, b, e
        ld      a, byte
        ld      (hl+), a
        .endm
        pop     af
        ld      (hl), a
        jp      map_caller_bank

_scn__gbdk_write_cells::                 ; bc: cells
        ld      hl, #CELLS_height
        add     hl, bc
        ld      a, (hl-)
        ld      e, (hl)
        dec     e
        jr      nz, 6$
        ld      e, a
        dec     a
        ld      d, #32
        jr      nz, 1$
        ld      a, (queued)
        cp      #QUEUE_BYTES - HEAD_BYTES - 1
        jr      c, write_cell
        jr      1$
6$:     inc     e
        ld      d, #1
        dec     a
        jp      nz, _scn__gbdk_write_block
1$:     ld      a, e                    ; e: the cells, d: the step
        cp      #LONGEST + 1
        jp      nc, _scn__gbdk_write_block
        ld      (cell_count), a
        ld      a, (queued)
        add     e
        add     e
        cp      #QUEUE_BYTES - HEAD_BYTES + 1
        jr      c, 2$
        push    de
        push    hl
        call    _scn__gbdk_flush_strips
        pop     hl
        pop     de
2$:     dec     hl
        ld      a, (hl-)
        ld      b, a                    ; the row
        ld      a, (hl-)
        ld      c, a                    ; the column
        ld      a, (hl-)
        push    hl
        push    af                      ; the layer
        ld      a, (queued)
        add     #<queue
        ld      l, a
        adc     #>queue
        sub     l
        ld      h, a
        ld      a, d
        ld      (hl+), a
        dec     a
        ld      a, c
        jr      z, 3$
        ld      a, b
3$:     add     e
        sub     #32
        jr      nc, 4$
        xor     a
4$:     ld      (hl+), a
        cpl
        scf
        adc     e
        ld      (hl+), a
        ld      a, b
        rrca
        rrca
        rrca
        ld      b, a
        and     #0xE0
        or      c
        ld      (hl+), a
        pop     af
        add     a
        add     a
        xor     b
        and     #0xFC
        xor     b
        add     #0x98
        ld      (hl+), a
        ld      c, d
        ld      d, h
        ld      e, l
        pop     hl
        ldh     a, (__current_bank)
        push    af
        ld      a, (hl-)
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        dec     hl
        dec     c
        ld      a, (hl-)
        jr      nz, 5$
        ld      a, #1
5$:     ld      (stride), a
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        push    bc
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        call    queue_plane
        pop     hl
        ld      a, (_scn__gbdk_in_color)
        or      a
        call    nz, queue_plane
        ld      a, e
        sub     #<queue
        ld      (queued), a
map_caller_bank:
        pop     af
        ldh     (__current_bank), a
        ld      (ROM_BANK), a
        ret

queue_plane:                            ; From hl, or zeros for NULL, to de.
        ld      a, h
        or      l
        ld      a, (cell_count)
        jr      nz, copy_plane
        ld      b, a
        xor     a
1$:     ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        ret
copy_plane:
        ENTER_COPIES plane_queued, stride
        .rept   LONGEST
        ld      a, (hl)
        add     hl, bc
        ld      (de), a
        inc     de
        .endm
plane_queued:
        ret

_scn__gbdk_flush_strips::               ; What it writes on the way to a black picture must not show.
        ld      a, (_scn__gbdk_registers + REGISTERS_map_shades)
        cp      #ALL_BLACK
        jr      nz, 1$
        ldh     (BGP), a
1$:     ld      b, #0
        jr      write_strips
scn__gbdk_show_strips::                 ; In the vertical blank.
        ld      b, #FREE_LINES
write_strips:                           ; b: the lines of the blank in which a run may go unchecked
        ld      a, (queued)
        or      a
        ret     z
        ld      a, b
        ld      (free_lines), a
        ldh     a, (VBK)
        push    af
        ld      de, #queue
1$:     ld      hl, #HEAD_BYTES
        add     hl, de
        push    de
        push    de
        ld      d, h
        ld      e, l
        pop     hl
        xor     a
        call    write_plane
        pop     hl
        ld      a, (_scn__gbdk_in_color) ; which is also the plane
        or      a
        call    nz, write_plane
        ld      hl, #queued
        ld      a, e
        sub     #<queue
        sub     (hl)
        jr      nz, 1$
        ld      (hl), a
        pop     af
        ldh     (VBK), a
        ret

write_plane:                            ; a: the plane, hl: a strip, de: its bytes, which it passes
        ldh     (VBK), a
        ld      a, (hl+)
        ld      (video_step), a
        ld      a, (hl+)
        push    af
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        call    write_run
        pop     af
        or      a
        ret     z
        dec     c
        ld      bc, #-32
        jr      z, 1$
        ld      bc, #-32 * 32
1$:     add     hl, bc
        ld      b, a
write_run:                              ; b cells from de to hl. Leaves the step in c.
        ld      a, (free_lines)
        ld      c, a
        ldh     a, (LY)
        sub     #FIRST_BLANK_LINE
        cp      c
        jr      c, write_unchecked
        inc     c
        dec     c
        jr      z, 2$
        cp      #FREE_LINES + 2         ; A short run needs only the last line.
        jr      nc, 2$
        ld      a, b
        cp      #SHORT + 1
        jr      c, write_unchecked
2$:     call    scn__gbdk_overrun
        ld      a, (video_step)
        ld      c, a
1$:     ldh     a, (STAT)
        and     #STAT_BUSY
        jr      nz, 1$
        ld      a, (de)
        ld      (hl), a
        inc     de
        ld      a, l
        add     c
        ld      l, a
        adc     h
        sub     l
        ld      h, a
        dec     b
        jr      nz, 1$
        ret
write_unchecked:
        ld      a, b
        ENTER_COPIES run_written, video_step
        .rept   LONGEST
        ld      a, (de)
        inc     de
        ld      (hl), a
        add     hl, bc
        .endm
run_written:
        ret

        .area   _DATA
cell_count:
        .ds     1
stride: .ds     1
video_step:
        .ds     1
free_lines:
        .ds     1
queued: .ds     1
queue:  .ds     QUEUE_BYTES
