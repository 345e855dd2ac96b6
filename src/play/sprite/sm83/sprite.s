; sprite.c, for a sprite of short reach. The routine runs from RAM, where it outlasts a
; change of bank, and where what it needs of the sheet and the camera can be written into it.
        .include "play.inc"
        IN_PLAY_BANK

PART_END = 0x80
NOP = 0x00
CPL = 0x2F
RET = 0xC9
LD_HL = 0x21

        .macro  PATCH label
        ld      (routine + (label - image + 1)), a
        .endm

; Steps hl down past a span, and gives its centre on the screen, unless that is out of reach.
; The 16 cells of 16 pixels from `cell` hold all that is within reach.
        .macro  CENTRE cell, cells, start, length, origin, spare
        ld      a, (hl-)
cell:   sub     #0
cells:  cp      #0
        jr      nc, far_away
        PIXELS  ^/(hl)/
        ld      spare, a
        dec     hl
        ld      a, (hl-)
        rra
        add     spare
        jr      c, finished
start:  sub     #0
length: cp      #0
        jr      nc, finished
origin: add     #0
        ld      spare, a
        .endm

        .macro  GO label
        jp      routine + (label - image)
        .endm

        .macro  PUT                     ; Writes a byte of a part, and reads the next.
        ld      (de), a
        inc     e
        ld      a, (hl+)
        .endm

; The routine draws the sprites of the ring after the node in bc, up to its scene. It may stop early
; with b set, to give the sprite of c back: with the number of parts to drop in e, or 0 to have it
; drawn some other way.
image:                                  ; This way in draws frame e of the body that ends at hl.
        push    bc
        ld      a, e
        jr      frame_count
hidden: ld      a, c
        cp      #FIRST_OBJECT
        jr      nc, next_body
        ret
other_slot:
        or      a
        jr      z, next_body
        push    bc
give_back:
        ld      e, #0
stop:   pop     bc
        inc     b
        ret
far_away:                               ; The centre of a large body may still be within reach.
        cp      #-128 / 16
        jr      c, finished
        dec     hl
        ld      a, (hl)
large:  cp      #0
        jr      nc, give_back
finished:
        pop     bc
next_body:
        NODE    NODE_next, bc
        ld      c, (hl)
        NODE    NODE_skip, bc
        bit     0, (hl)                 ; SKIP_HIDDEN, which a scene has too
        jr      nz, hidden
looks:  ld      hl, #0
        add     hl, bc
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      d, a
        and     #15
slot:   cp      #0
        jr      nz, other_slot
        ld      a, d
phase:  and     #0
        swap    a
        add     (hl)
        inc     hl
        ld      e, a
        ld      d, (hl)                 ; the attributes
        push    bc
        BODY    5, bc
frame_count:
        cp      #0
        jr      nc, give_back
        CENTRE  y_cell, y_cells, y_start, y_length, y_origin, b
        CENTRE  x_cell, x_cells, x_start, x_length, x_origin, c
        ld      a, d
        or      a
        jr      nz, with_attributes
frames: ld      hl, #0
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
out:    ld      de, #0
        ld      a, e
room:   cp      #0
choice: jr      c, next_plain
        jr      count_parts
plain:  add     b
        ld      b, a
        PUT
        add     c
        ld      c, a
        PUT
plain_tile:
        add     #0
        PUT
plain_attributes:
        add     #0
        ld      (de), a
        inc     e
next_plain:
        ld      a, (hl+)
        cp      #PART_END
        jr      nz, plain
drawn:  ld      a, e
        PATCH   out
        GO      finished
toggled:
        add     b
        ld      b, a
flip_y: nop
        PUT
        add     c
        ld      c, a
flip_x: nop
        PUT
toggled_tile:
        add     #0
        PUT
toggled_attributes:
        add     #0
toggles:
        xor     #0
        ld      (de), a
        inc     e
next_toggled:
        ld      a, (hl+)
        cp      #PART_END
        jr      nz, toggled
        call    routine + (choose_plain - image)
        jr      drawn

choose_plain:
        ld      a, #next_plain - choice - 2
        PATCH   choice
        ret

count_parts:                            ; near the end of the table
        push    hl
        ld      d, #0
        jr      2$
1$:     inc     hl
        inc     hl
        inc     hl
        inc     d
2$:     ld      a, (hl+)
        cp      #PART_END
        jr      nz, 1$
        pop     hl
limit:  ld      a, #0
        sub     e
        rrca
        rrca
        cp      d
        ld      a, d
page:   ld      d, #0
        ccf
        jr      c, choice
        ld      e, a
        call    routine + (choose_plain - image)
        GO      stop

; A flip keeps the complement of the position, so that adding a step subtracts it.
with_attributes:
        PATCH   toggles
        ld      a, #next_toggled - choice - 2
        PATCH   choice
        ld      hl, #routine + (flip_y - image)
        ld      (hl), #NOP
        bit     6, d
        jr      z, upright
part_height:
        ld      a, #0
        sub     b
        ld      b, a
        ld      (hl), #CPL
upright:
        ld      hl, #routine + (flip_x - image)
        ld      (hl), #NOP
        bit     5, d
        ld      d, #0
        jr      z, 1$
        ld      a, #7
        sub     c
        ld      c, a
        ld      (hl), #CPL
1$:     GO      frames

IMAGE_BYTES = . - image

; Copies the routine to RAM. Takes and gives nothing. Clobbers a, de and hl.
install:
        push    bc
        ld      de, #IMAGE_BYTES
        push    de
        ld      de, #routine
        ld      bc, #image
        call    _scn__bytes_copy
        pop     bc
        ret

; Steps hl past a pixel of the camera, and sets the routine up for it. c: reach.
        .macro  AIM cell, cells, start, ?inland, ?done
        ld      a, (hl+)
        sub     #SHORT_REACH
        ld      e, a
        ld      a, (hl+)
        sbc     #0
        ld      d, a
        PIXELS  e                       ; The same sum gives cells from pixels.
        PATCH   cell
        ld      b, #16
        ld      a, d                    ; The cells must not wrap round the ends of the world.
        add     #7
        cp      #7 + 7
        jr      c, done
        jr      z, inland
        xor     a
        PATCH   frame_count
inland: ld      a, e
        swap    a
        cpl
        and     #15
        inc     a
        ld      b, a
done:   ld      a, b
        PATCH   cells
        ld      a, e
        and     #15
        add     #SHORT_REACH + 1
        sub     c
        PATCH   start
        .endm

; Takes a: a slot, and sets the routine up for it. With no frames, it gives every sprite back.
; It has no C, which reads the sheet for each sprite. Gives nothing. Clobbers all.
scn__sprite_prepare::
        inc     a
        ld      hl, #_scn__play + SPRITES_prepared
        cp      (hl)
        ret     z
        ld      (hl), a
        ld      c, a
        ld      a, (routine)
        or      a
        call    z, install
        ld      a, c
        add     #LOOK_SHOWN - 1
        PATCH   slot
        ld      l, c
        ld      h, #0
        ITEM    _scn__play+PLAY_sheets-8, de
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      c, a                    ; the reach
        ld      (reach), a
        cp      #SHORT_REACH + 1
        jr      nc, 1$
        PLAY_LOAD SPRITES_parts
        or      a                       ; The table must start a page, as any for DMA does.
        jr      z, 2$
1$:     ld      b, #0
2$:     ld      a, b
        ld      (usable_frames), a
        PLAY_LOAD SPRITES_limit
        ld      b, a
        add     a
        add     a
        PATCH   limit
        ld      a, b
        inc     a
        sub     (hl)
        inc     hl
        jr      nc, 3$
        xor     a
3$:     add     a
        add     a
        PATCH   room
        ld      a, (hl+)
        ld      (sheet_bank), a
        ld      a, (hl+)
        PATCH   frames
        ld      a, (hl+)
        PATCH   frames+1
        ld      a, (hl+)
        PATCH   plain_tile
        PATCH   toggled_tile
        ld      a, (hl)
        PATCH   plain_attributes
        PATCH   toggled_attributes
        PLAY_LOAD SPRITES_parts+1
        PATCH   page
        PATCH   out+1
        PLAY_LOAD SPRITES_tall
        swap    a
        rrca
        add     #7
        PATCH   part_height
        ld      a, #SHORT_REACH + 1
        sub     c
        add     a
        PATCH   large
        ld      a, #SCN_SCREEN_HEIGHT - 1
        add     c
        add     c
        PATCH   y_length
        add     #SCN_SCREEN_WIDTH - SCN_SCREEN_HEIGHT
        PATCH   x_length
        ld      a, #8 + 1
        sub     c
        PATCH   x_origin
        add     #8
        PATCH   y_origin
; The part of that which changes with each picture. Takes and gives nothing. Clobbers all.
scn__sprite_aim::
        ld      hl, #reach
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        PATCH   frame_count
        PLAY_LOAD SPRITES_phase
        PATCH   phase
        ld      hl, #_scn__play + SPRITES_eye
        AIM     x_cell, x_cells, x_start
        AIM     y_cell, y_cells, y_start
        ret

; scn_sprite_draw() of sprite.c. Takes a: slot, then the frame, attributes, x and y. Gives a.
; Clobbers all.
_scn_sprite_draw::
        push    af
        cp      #SCN_MAX_TILESETS
        jr      nc, 1$
        ld      b, a
        PLAY_LOAD SPRITES_drawing
        dec     a
        STATE   G_locked
        or      (hl)
        jr      nz, 1$
        ld      a, b
        call    scn__sprite_prepare
        ldhl    sp, #4
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        .irp    byte, 1, 2, 4, 5
        ld      a, (hl+)
        ld      (point + byte), a
        .endm
        ld      hl, #routine + (next_body - image)
        ld      (hl), #RET
        push    hl
        ld      b, #0
        ld      hl, #point + 5
        call    draw_point
        pop     hl
        ld      (hl), #LD_HL
        dec     b
        jr      nz, 2$
        ld      a, e
        or      a
        jr      z, 1$
        call    _scn__sprite_drop
2$:     pop     af
        xor     a
        pop     hl
        add     sp, #6
        jp      (hl)
1$:     pop     af
        jp      _scn_sprite_draw_in_c

        .area   _CODE

        .macro  RUN label
        ld      a, (sheet_bank)
        MAP_BANK
        PLAY_LOAD SPRITES_count
        add     a
        add     a
        PATCH   out
        call    routine + (label - image)
        .endm

; scn__sprite_put() of sprite.c. Takes and gives as the routine does at `image`. Clobbers all.
draw_point:
        RUN     image
        jr      count_drawn

; The loop of scn__bodies_draw(). Takes bc: node, hl: the looks. Gives b, c and e as the routine
; does. Clobbers all.
scn__sprite_draw_ring::
        ld      a, l
        PATCH   looks
        ld      a, h
        PATCH   looks+1
        RUN     next_body
count_drawn:
        ld      a, (routine + (out - image + 1))
        rrca
        rrca
        PLAY_STORE SPRITES_count
        MAP_PLAY_BANK
        ret

        .area   _DATA
routine:
        .ds     IMAGE_BYTES
reach:  .ds     1
usable_frames:
        .ds     1
sheet_bank:
        .ds     1
point:  .ds     6                       ; a body of no size
