; body.c, for a body far from the ends of the world.
        .include "play.inc"
        IN_PLAY_BANK

; scn_body_set() of body.c. Takes bc: handle, then the width, height, layers and mask. Gives a.
; Clobbers all.
_scn_body_set::
        FORGET_FOOTING
        LOAD    G_play+1
        or      a
        jr      z, 1$
        LOAD    G_locked
        or      a
        jr      nz, 1$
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
        NODE    NODE_flags, de
        ld      a, (hl)
        and     #NODE_USED | NODE_REMOVED
        cp      #NODE_USED
        jr      nz, 1$
        ld      h, d
        ld      l, e
        ITEM    _scn__bodies-8*FIRST_OBJECT+2, de
        ld      a, (hl+)
        INLAND
        jr      nc, 1$
        inc     hl
        inc     hl
        ld      a, (hl+)
        INLAND
        jr      nc, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        ld      a, (hl+)
        or      a
        jr      z, 1$
        ld      a, (hl+)
        or      a
        jr      nz, 2$
1$:     jp      _scn_body_set_in_c
2$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        ld      a, (hl-)
        ld      (de), a
        dec     hl
        dec     de
        or      a
        call    nz, add_listener
        .rept   2
        dec     de
        dec     de
        dec     de
        ld      a, (hl-)
        ld      (de), a
        ld      b, a
        PLAY_LOAD PLAY_largest_body
        cp      b
        jr      nc, .+6
        ld      a, b
        PLAY_STORE PLAY_largest_body
        .endm
; Jumped to, it returns SCN_OK past 4 bytes of arguments.
scn__succeed_4::
        xor     a
        pop     hl
        add     sp, #4
        jp      (hl)

; Widens the range of listeners. Takes c: node. Gives nothing. Clobbers a and b.
add_listener:
        PLAY_LOAD PLAY_last_listener
        ld      b, a
        cp      c
        jr      nc, 1$
        ld      a, c
        PLAY_STORE PLAY_last_listener
        inc     b
        dec     b
        jr      z, 2$
1$:     PLAY_LOAD PLAY_first_listener
        cp      c
        ret     c
2$:     ld      a, c
        PLAY_STORE PLAY_first_listener
        ret

; scn_body_place() of body.c. Takes bc: handle, then x and y. Gives a. Clobbers all.
_scn_body_place::
        call    scn__find_changeable_body
        jr      z, 1$
        ld      d, h
        ld      e, l
        ldhl    sp, #3
        ld      a, (hl+)
        INLAND
        jr      nc, 1$
        inc     hl
        ld      a, (hl)
        INLAND
        jr      c, 2$
1$:     FORGET_FOOTING
        jp      _scn_body_place_in_c
2$:     ld      b, #0
        FOOTING_BC
        ld      (hl), b
        ld      h, d
        ld      l, e
        pop     de                      ; where to return to
        pop     bc                      ; x
        inc     hl
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        pop     bc                      ; y
        inc     hl
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        xor     a
        ld      h, d
        ld      l, e
        jp      (hl)

; As scn__find_body, for FOR_CHANGE and NOT_REMOVED.
scn__find_changeable_body::
        FIND_CHANGEABLE_BODY
