; sprite.c, for a sprite of short reach. The routine runs from RAM, where it outlasts a
; change of bank, and where what it needs of the sheet and the camera can be written into it.
        .include "play.inc"
        IN_PLAY_BANK

PART_END = 0x80
NOP = 0x00
CPL = 0x2F

        .macro  PATCH label
        ld      (routine + (label - image + 1)), a
        .endm

; Steps hl down past a span, and gives its centre on the screen, or returns if that is out of reach.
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
        jr      c, unseen
start:  sub     #0
length: cp      #0
        ret     nc
origin: add     #0
        ld      spare, a
        .endm

        .macro  PUT                     ; Writes a byte of a part, and reads the next.
        ld      (de), a
        inc     e
        ld      a, (hl+)
        .endm

        .macro  COUNT_PARTS
        ld      a, e
        rrca
        rrca
        PLAY_STORE SPRITES_count
        .endm

; Draws the sprite of the node in bc, whose style is in a, with hl at the rest of its look. It sets
; the carry to give the sprite back, with the number of parts to drop in a, or 0 to have it drawn
; some other way.
image:  ld      d, a
        and     #15
slot:   cp      #0
        jr      nz, give_back
        ld      a, d
phase:  and     #0
        swap    a
        add     (hl)
        inc     hl
        ld      e, a
        ld      d, (hl)
        BODY    5, bc
at_body:                                ; a and e: frame, d: attributes, hl: the end of the spans
frame_count:
        cp      #0
        jr      c, in_sheet
give_back:
        xor     a
        scf
        ret
far_away:                               ; The centre of a large body may still be within reach.
        cp      #-128 / 16
        jr      c, unseen
        dec     hl
        ld      a, (hl)
large:  cp      #0
        jr      nc, give_back
unseen: or      a
        ret
in_sheet:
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
        PLAY_LOAD SPRITES_count
room:   cp      #0
        jr      nc, count_parts
fits:   add     a
        add     a
        ld      e, a
page:   ld      d, #0
choice: jr      next_plain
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
        COUNT_PARTS
        ret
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
        COUNT_PARTS
choose_plain:
        ld      hl, #routine + (choice - image + 1)
        ld      (hl), #next_plain - plain
        ret

count_parts:
        push    hl
        ld      e, a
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
        cp      d
        ld      a, e
        jr      nc, fits
        ld      a, d
        jr      choose_plain

; A flip keeps the complement of the position, so that adding a step subtracts it.
with_attributes:
        PATCH   toggles
        ld      a, #next_toggled - plain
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
1$:     jp      routine + (frames - image)

from_play_bank:
        ld      a, (scn_sprite_bank)
        MAP_BANK
        ld      a, e
        call    routine + (at_body - image)
        ld      e, a
        MAP_PLAY_BANK
        ret
IMAGE_BYTES = . - image

install:
        push    bc
        ld      de, #IMAGE_BYTES
        push    de
        ld      de, #routine
        ld      bc, #image
        call    _scn_bytes_copy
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

; Sets the routine up for the slot in a. With no frames, it gives every sprite back.
scn_sprite_prepare::
        inc     a
        ld      hl, #_scn_play + SPRITES_prepared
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
        PLAY_LOAD SPRITES_phase
        PATCH   phase
        ld      l, c
        ld      h, #0
        ITEM    _scn_play+PLAY_sheets-8, de
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      c, a                    ; the reach
        cp      #SHORT_REACH + 1
        jr      nc, 1$
        PLAY_LOAD SPRITES_parts
        or      a                       ; The table must start a page, as any for DMA does.
        jr      nz, 1$
        PLAY_LOAD SPRITES_drawing
        or      a
        jr      nz, 2$
1$:     ld      b, #0
2$:     ld      a, b
        PATCH   frame_count
        PLAY_LOAD SPRITES_limit
        PATCH   limit
        inc     a
        sub     (hl)
        inc     hl
        jr      nc, 3$
        xor     a
3$:     PATCH   room
        ld      a, (hl+)
        ld      (scn_sprite_bank), a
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
        ld      hl, #_scn_play + SPRITES_eye
        AIM     x_cell, x_cells, x_start
        AIM     y_cell, y_cells, y_start
        ret

scn_fast_sprite_draw::                  ; a: slot, then the frame, attributes, x and y on the stack
        push    af
        cp      #SCN_MAX_TILESETS
        jr      nc, 1$
        ld      b, a
        LOAD    G_locked
        or      a
        jr      nz, 1$
        ld      a, b
        call    scn_sprite_prepare
        ldhl    sp, #4
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        .irp    byte, 1, 2, 4, 5
        ld      a, (hl+)
        ld      (point + byte), a
        .endm
        ld      hl, #point + 5
        call    routine + (from_play_bank - image)
        jr      nc, 2$
        ld      a, e
        or      a
        jr      z, 1$
        call    _scn_sprite_drop
2$:     pop     af
        xor     a
        pop     hl
        add     sp, #6
        jp      (hl)
1$:     pop     af
        jp      _scn_banked_sprite_draw

        .area   _DATA
scn_sprite_routine::
routine:
        .ds     IMAGE_BYTES
scn_sprite_bank::
        .ds     1
point:  .ds     6                       ; a body of no size
