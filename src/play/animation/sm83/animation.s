; advance.c, and the usual case of play.c.
        .include "play.inc"
        IN_EXTRA_BANK

; Points hl at a byte of the player of the node in bc.
        .macro  PLAYER offset
        ld      hl, #_scn__players - 5 * FIRST_OBJECT + offset
        .rept   5
        add     hl, bc
        .endm
        .endm

        .macro  TIME_LEFT
        ld      hl, #_scn__times_left
        add     hl, bc
        .endm

; Copies a byte from hl to de, steps both, and adds the bits that changed to b.
        .macro  REPLACE
        ld      a, (de)
        xor     (hl)
        or      b
        ld      b, a
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm

; scn__animations_run() of advance.c. It counts down for every object, since the time of one that
; plays nothing is never read, and the scene's own ends the loop. Takes a: scene. Gives nothing.
; Clobbers all.
_scn__animations_run::
        ld      c, a
        ld      b, #0
        TIME_LEFT
        ld      (hl), #1
1$:     NODE    NODE_next, bc
        ld      c, (hl)
        TIME_LEFT
        dec     (hl)
        jr      nz, 1$
        ld      a, c
        cp      #FIRST_OBJECT
        ret     c
        TRIPLE  _scn__looks
        bit     7, (hl)                 ; LOOK_PLAYS
        call    nz, show_next_step
        jr      1$

; show_next_step() of advance.c. Takes bc: node, which it keeps.
show_next_step:
        PLAYER  0
        ld      a, (hl+)
        ld      e, a
        or      (hl)
        ret     z
        ld      a, (hl+)
        ld      d, a
        push    bc
        call    read_step
        jr      nz, 1$
        dec     c                       ; SCN_ANIMATION_LOOP
        jr      nz, ended
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl-)
        ld      d, a
        dec     hl
        call    read_step
1$:     dec     hl
        ld      (hl), d
        dec     hl
        ld      (hl), e
        ld      d, b
        ld      e, c
        pop     bc
show:   TRIPLE  _scn__looks+1           ; e: the frame, d: its time
        ld      (hl), e
        TIME_LEFT
        ld      (hl), d
        ret
ended:  dec     hl
        ld      (hl-), a
        ld      (hl), a
        pop     bc
        ret

; Takes de: a step, which it steps past, hl: where its bank is kept. Gives c: the frame, a and b: the
; updates, with the zero flag for 0.
read_step:
        ld      a, (hl)
        call    _scn__play_peek
        push    af
        inc     de
        ld      a, (hl)
        call    _scn__play_peek
        inc     de
        pop     bc
        ld      c, b
        ld      b, a
        or      a
        ret

; scn_sprite_play() of play.c. Takes bc: handle, then the slot, steps, bank and attributes. Gives a.
; Clobbers all.
_scn_sprite_play::
        push    bc
        ld      a, (_scn__late + LATE_animate + 1)
        or      a
        call    nz, find_changeable_body
        jr      z, 2$
        ldhl    sp, #5
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        or      e
        jr      z, 2$
        ld      a, (hl)
        or      a
        jr      nz, 1$
        ld      a, (_scn__far_caller_bank)
        ld      (hl), a
1$:     call    read_step
        jr      z, 2$
        ldhl    sp, #4
        ld      a, (hl)
        cp      #SCN_MAX_TILESETS
        jr      nc, 2$
        add     a
        add     a
        add     a
        BYTE_AT _scn__play+PLAY_sheets
        ld      a, c
        cp      (hl)
        jr      c, 3$
2$:     pop     bc
        jp      _scn_sprite_play_in_c
3$:     ld      d, b
        ld      e, c
        pop     bc
        ld      b, #0
        push    de
        ldhl    sp, #8
        ld      e, (hl)
        ldhl    sp, #4
        ld      a, (hl)
        or      #LOOK_SHOWN | LOOK_PLAYS
        TRIPLE  _scn__looks
        ld      d, (hl)
        ld      (hl+), a
        inc     hl
        ld      (hl), e
        ld      a, d
        cpl
        and     #LOOK_PLAYS
        PLAYER  2
        ld      b, a
        ld      d, h
        ld      e, l
        ldhl    sp, #7
        REPLACE
        ldhl    sp, #5
        REPLACE
        REPLACE
        pop     de
        ld      a, b
        or      a
        jr      z, 4$
        ld      b, #0
        inc     d
        call    show
        ldhl    sp, #3
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        inc     de
        inc     de
        PLAYER  0
        ld      (hl), e
        inc     hl
        ld      (hl), d
4$:     xor     a
        pop     hl
        add     sp, #5
        jp      (hl)

find_changeable_body:
        FIND_CHANGEABLE_BODY
