; sprite.c, for a sprite of short reach that fits. The routine runs from RAM, where it outlasts a
; change of bank, and where what it needs of the sheet and the camera can be written into it.
        .include "play.inc"
        IN_PLAY_BANK

MARGIN = 48 ; Added to positions on the screen, so that all that can be seen fits a byte.
NOP = 0x00
CPL = 0x2F

        .macro  PATCH label
        ld      (routine + (label - image + 1)), a
        .endm

        .macro  ON_SCREEN low_label, high_label, far_away
        ld      a, (hl+)
low_label:
        add     #0
        ld      b, a
        ld      a, (hl+)
high_label:
        adc     #0
        cp      #16
        jr      nc, far_away
        PIXELS  b
        .endm

; Draws frame e with the attributes d at the centre of the body at hl, or sets the carry.
image:  ld      a, e
frame_count:
        cp      #0
        ccf
        ret     c
        ON_SCREEN eye_x, eye_x_high, far_on_x
        ld      c, a
        ON_SCREEN eye_y, eye_y_high, far_on_y
        ld      b, a
        ld      a, (hl+)
        srl     a
        add     c
        jr      c, unseen
left:   sub     #0
width:  cp      #0
        ret     nc
to_x:   add     #0
        ld      c, a
        ld      a, (hl)
        srl     a
        add     b
        jr      c, unseen
top:    sub     #0
height: cp      #0
        ret     nc
to_y:   add     #0
        ; A flip keeps the complement of the position, so that adding a step subtracts it.
        ld      hl, #routine + (flip_y - image)
        ld      (hl), #NOP
        bit     6, d
        jr      z, upright
part_height:
        sub     #0
        cpl
        ld      (hl), #CPL
upright:
        ld      b, a
        ld      hl, #routine + (flip_x - image)
        ld      (hl), #NOP
        bit     5, d
        jr      z, forward
        ld      a, #7
        sub     c
        ld      c, a
        ld      (hl), #CPL
forward:
        ld      a, d
        PATCH   toggles
frames: ld      hl, #0
        ld      d, #0
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, (_scn_play + SPRITES_count)
room:   cp      #0
        ccf
        ret     c
        add     a
        add     a
        ld      e, a
page:   ld      d, #0
        jr      next_part
far_on_x:
        inc     hl
        inc     hl
far_on_y:                               ; The centre of a large body may still be near.
        ld      a, (hl+)
        or      (hl)
large:  cp      #0
        ccf
        ret
unseen: or      a
        ret
part:   add     b
        ld      b, a
flip_y: nop
        ld      (de), a
        inc     e
        ld      a, (hl+)
        add     c
        ld      c, a
flip_x: nop
        ld      (de), a
        inc     e
        ld      a, (hl+)
first_tile:
        add     #0
        ld      (de), a
        inc     e
        ld      a, (hl+)
first_attributes:
        add     #0
toggles:
        xor     #0
        ld      (de), a
        inc     e
next_part:
        ld      a, (hl+)
        cp      #0x80                   ; SCN_PART_END
        jr      nz, part
        ld      a, e
        rrca
        rrca
        ld      (_scn_play + SPRITES_count), a
        ret
from_play_bank:
        ld      a, (scn_sprite_bank)
        MAP_BANK
        call    routine
        MAP_PLAY_BANK
        ret
IMAGE_BYTES = . - image

install:
        ld      hl, #image
        ld      de, #routine
        ld      b, #IMAGE_BYTES
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        ret

eye_offset:                             ; Steps hl past a camera's pixel, and gives its addend in de.
        ld      a, #MARGIN
        sub     (hl)
        inc     hl
        ld      e, a
        ld      a, #0
        sbc     (hl)
        inc     hl
        swap    a
        swap    e
        xor     e
        and     #0xF0
        xor     e
        ld      d, a
        ld      a, e
        and     #0xF0
        ret

; Sets the routine up for the slot in a. With no frames, it leaves every sprite to the C.
scn_sprite_prepare::
        ld      c, a
        inc     a
        ld      (_scn_play + SPRITES_prepared), a
        ld      a, (routine)
        or      a
        call    z, install
        ld      hl, #_scn_play + SPRITES_eye
        call    eye_offset
        PATCH   eye_x
        ld      a, d
        PATCH   eye_x_high
        call    eye_offset
        PATCH   eye_y
        ld      a, d
        PATCH   eye_y_high
        ld      l, c
        ld      h, #0
        ITEM    _scn_play+PLAY_sheets, de
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      c, a                    ; the reach
        cp      #SHORT_REACH + 1
        jr      nc, 1$
        ld      a, (_scn_play + SPRITES_parts)
        or      a                       ; The table must start a page, as any for DMA does.
        jr      nz, 1$
        ld      a, (_scn_play + SPRITES_drawing)
        or      a
        jr      nz, 2$
1$:     ld      b, #0
2$:     ld      a, b
        PATCH   frame_count
        ld      a, (_scn_play + SPRITES_limit)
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
        PATCH   first_tile
        ld      a, (hl)
        PATCH   first_attributes
        ld      a, (_scn_play + SPRITES_parts + 1)
        PATCH   page
        ld      a, (_scn_play + SPRITES_tall)
        inc     a
        swap    a
        rrca
        PATCH   part_height
        ld      a, #MARGIN + 1
        sub     c
        PATCH   left
        PATCH   top
        add     a
        PATCH   large
        ld      a, #SCN_SCREEN_HEIGHT - 1
        add     c
        add     c
        PATCH   height
        add     #SCN_SCREEN_WIDTH - SCN_SCREEN_HEIGHT
        PATCH   width
        ld      a, #8 + 1
        sub     c
        PATCH   to_x
        add     #8
        PATCH   to_y
        ret

scn_fast_sprite_draw::                  ; a: slot, then the frame, attributes, x and y on the stack
        push    af
        cp      #SCN_MAX_TILESETS
        jr      nc, 1$
        ld      b, a
        LOAD    G_locked
        or      a
        jr      nz, 1$
        ld      a, (_scn_play + SPRITES_prepared)
        dec     a
        cp      b
        ld      a, b
        call    nz, scn_sprite_prepare
        ldhl    sp, #9
        ld      de, #point + 3
        .rept   4
        ld      a, (hl-)
        ld      (de), a
        dec     de
        .endm
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        ld      hl, #point
        call    routine + (from_play_bank - image)
        jr      c, 1$
        pop     af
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
