; The ways into the module's bank, and out of it.
        .include "play.inc"

        STUB    body_move, scn__fast_body_move
        STUB    sprite_draw, scn__fast_sprite_draw
        STUB    body_set, scn__fast_body_set
        BANKED  body_remove
        STUB    body_place, scn__fast_body_place
        BANKED  body_find
        BANKED  map_set
        BANKED  map_set_tile
        BANKED  map_tile
        BANKED  window_set
        BANKED  window_set_tile
        BANKED  window_place
        BANKED  window_show
        BANKED  camera_follow
        BANKED  camera_target
        BANKED  camera_set_margins
        BANKED  camera_place
        BANKED  camera_x
        BANKED  camera_y
        BANKED  sprite_set_flicker

; Runs the function at de, which ignores the manager that was there, with the caller's arguments. No
; public function of the module calls back into the game, so one return address is enough.
scn__play_far::
        pop     hl
        push    af
        ld      a, l
        ld      (return_address), a
        ld      a, h
        ld      (return_address+1), a
        ldh     a, (__current_bank)
        ld      (_scn__play_caller_bank), a
        MAP_PLAY_BANK
        pop     af
        ld      hl, #1$
        push    hl
        push    de
        ret
1$:     ld      e, a
        ld      hl, #_scn__play_caller_bank
        ld      a, (hl+)
        MAP_BANK
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, e
        jp      (hl)

_scn__play_enter::                       ; a: moment, e: node
        ld      d, a
        MAP_PLAY_BANK
        jp      scn__fast_moment

_scn__play_peek::                        ; de: address, a: bank
        ld      b, a
        ldh     a, (__current_bank)
        ld      c, a
        ld      a, b
        MAP_BANK
        ld      a, (de)
        ld      b, a
        ld      a, c
        MAP_BANK
        ld      a, b
        ret

_scn_body_x::
        call    scn__find_body
        ld      de, #_scn__banked_body_x
        jr      nz, read_at
        jr      scn__play_far

_scn_body_y::
        call    scn__find_body
        ld      de, #_scn__banked_body_y
        jr      z, scn__play_far
        inc     hl
        inc     hl
        inc     hl
read_at:
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ret

; Points hl at the body of the handle in bc, which it keeps. Zero flag for none: a free
; slot has no body either.
scn__find_body::
        ld      a, c
        sub     #FIRST_OBJECT
        cp      #SCN_MAX_OBJECTS
        jr      nc, 1$
        ld      e, c
        ld      d, #0
        NODE    NODE_generation, de
        ld      a, (hl)
        cp      b
        jr      nz, 1$
        ld      h, d
        ld      l, e
        ITEM    _scn__bodies-8*FIRST_OBJECT, de
        ld      a, (hl)
        or      a
        ret
1$:     xor     a
        ret

        .area   _DATA
_scn__play_caller_bank::
        .ds     1
return_address:
        .ds     2
