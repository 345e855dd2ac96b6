; walk.c. A walker is RESTING once its gravity has brought it onto the ground, and it has hit nothing
; else. It would hit the ground again at once, so it does not move down. On level ground it reads the
; map only as one of its edges comes to a new column.
        .include "play.inc"
        IN_PLAY_BANK

        .ifne   (WALK_WENT_LEFT - 0x40) | (SCN_ATTR_FLIP_X - 0x20) | (SCN_WALK_FACE - 4) | (SCN_WALK_DRAWN_LEFT - 8)
        .error  1 ; These bits are shifted into one another, or tested by their number.
        .endif

; Sets the carry if a is a speed above 0.
        .macro  POSITIVE
        dec     a
        cp      #127
        .endm

; Steps hl from a span to its coordinate, and gives a: the low byte of its last coordinate.
        .macro  FAR_EDGE
        ld      a, (hl+)
        swap    a
        and     #0xF0
        add     (hl)
        dec     a
        .endm

; scn_body_set_walk() of walk_calls.c. Takes bc: handle, then the gravity, top speed and options.
; Gives a. Clobbers all.
_scn_body_set_walk::
        call    scn__find_changeable_body
        jr      z, 1$
        ldhl    sp, #2
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, (hl)
        inc     hl
        or      (hl)
        jr      nz, 1$
        ld      a, e
        or      d
        add     a
        jr      c, 1$
        inc     hl
        ld      a, (hl)
        cp      #WALK_OPTIONS + 1
        jr      c, 2$
1$:     jp      _scn_body_set_walk_in_c
2$:     ld      b, #0
        WALKER  0
        xor     (hl)
        and     #~WALK_WENT_LEFT
        xor     (hl)
        or      #WALK_ON
        ld      (hl+), a
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        FOOTING_BC
        ld      a, c
        xor     #RESTING
        xor     (hl)
        call    z, scn__find_footing    ; which makes it just CLEAR
        ld      hl, #_scn__play + PLAY_automatic
        ld      (hl), #<walk_hook
        inc     hl
        ld      (hl), #>walk_hook
        xor     a
        pop     hl
        add     sp, #5
        jp      (hl)

; scn__walk_hook() of walk.c. Takes a: moment, e: node. Gives nothing. Clobbers all.
_scn__walk_hook::
walk_hook:
        ld      c, e
        ld      b, #0
        cp      #MOMENT_CONTACTS
        jp      z, walk_bodies
        cp      #MOMENT_DRAW_SCENE
        jr      z, face_bodies
        WALKER  0
        xor     a
        .rept   4
        ld      (hl+), a
        .endm
        ld      a, #MOMENT_OBJECT_GONE
        jp      _scn__automatic_run

; face_bodies() of walk.c, and then the picture. Takes bc: scene.
face_bodies:
        ld      hl, #_scn__looks + 2
        ld      de, #_scn__velocities
        ld      a, l
        sub     e
        ld      e, a
        ld      a, h
        sbc     d
        ld      d, a                    ; from a velocity to its look's attributes
1$:     NODE    NODE_next, bc
        ld      c, (hl)
        ld      a, c
        cp      #FIRST_OBJECT
        jp      c, _scn__bodies_draw
        WALKER  0
        ld      a, (hl)
        bit     2, a                    ; SCN_WALK_FACE
        jr      z, 1$
        TRIPLE  _scn__velocities
        inc     (hl)
        dec     (hl)
        jr      z, 4$
        swap    a                       ; SCN_WALK_DRAWN_LEFT comes to the sign's bit.
        xor     (hl)
2$:     add     hl, de
        add     a
        jr      c, 3$
        res     5, (hl)                 ; SCN_ATTR_FLIP_X
        jr      1$
3$:     set     5, (hl)
        jr      1$
4$:     and     #SCN_WALK_DRAWN_LEFT | WALK_WENT_LEFT
        add     #WALK_WENT_LEFT - SCN_WALK_DRAWN_LEFT
        add     a                       ; Bit 7 is now set if just one of the two was.
        jr      2$

; scn__body_walk() of walk.c, for one that is RESTING. Takes bc: node.
stroll: TRIPLE  _scn__velocities+2
        ld      a, (hl-)                ; SCN_WALL_SLIDE is 0.
        or      (hl)
        jp      nz, restless
        dec     hl
        or      (hl)
        jp      z, next_body
        BODY    0, de
        ld      e, a
        FAR_EDGE
        ld      d, a
        add     e
        xor     d
        ld      d, a
        ld      a, (hl)
        add     e
        xor     (hl)
        or      d
        add     a                       ; Bit 7 changes with the column.
        jr      nc, 1$
        call    is_level
        jp      nc, restless
1$:     ld      a, (hl)
        add     e
        ld      (hl+), a
        bit     7, e
        jr      nz, 2$
        jr      nc, went_right
        inc     (hl)
        jr      went_right
2$:     jr      c, went_left
        dec     (hl)
went_left:
        WALKER  0
        set     6, (hl)                 ; WALK_WENT_LEFT
        jr      next_body
went_right:
        WALKER  0
        res     6, (hl)
        jr      next_body

; walk_bodies() of walk.c. Takes bc: scene.
walk_bodies:
        ld      a, c
        EACH_FREE_TO_MOVE
        FOOTING_BC
        ld      a, c
        xor     #RESTING
        cp      (hl)
        jp      z, stroll
restless:
        WALKER  0
        ld      a, (hl+)
        or      a
        jr      nz, fall
        TRIPLE  _scn__velocities
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        or      d
        call    nz, glide
        jr      next_body

; scn__body_walk() of walk.c. From here on, d is the speed downwards.
fall:   inc     hl
        ld      a, (hl+)
        ld      d, a
        ld      e, (hl)
        TRIPLE  _scn__velocities+1
        or      a
        ld      a, (hl)
        jr      z, 3$
        set     7, e                    ; Both speeds count from -128.
        xor     #0x80
        add     d
        jr      c, 1$
        cp      e
        jr      c, 2$
1$:     ld      a, e
2$:     xor     #0x80
3$:     ld      d, a
walk:   TRIPLE  _scn__velocities+2
        call    minds_walls
        jr      nc, 1$
        push    bc
        ld      a, c
        call    _scn__body_walk
        pop     bc
        jp      next_body
1$:     TRIPLE  _scn__velocities+1
        ld      (hl), d
        dec     hl
        ld      e, (hl)
        WALKER  0
        ld      a, (at_wall)
        cp      #1
        sbc     a
        and     (hl)
        ld      (options), a
        inc     hl
        ld      l, (hl)
        and     #SCN_WALK_TURN_AT_LEDGES
        jr      z, 2$
        bit     3, l                    ; SCN_HIT_BOTTOM
        jr      z, 2$
        ld      a, d
        POSITIVE
        call    c, mind_ledge
2$:     call    slide
        WALKER  1
        ld      a, (hl)
        ld      (hl), e
        inc     hl
        ld      d, a                    ; the hits before
        ld      a, e
        or      a
        jr      z, 3$
        ld      a, (options)
        or      a
        push    af
        call    nz, answer_hits
        pop     af
        call    z, hit_wall
3$:     TRIPLE  _scn__velocities
        ld      a, (hl)
        add     a
        jp      c, went_left
        jp      nz, went_right
        jp      next_body

; What a walker with SCN_WALL_SLIDE does after a hit. Takes bc: node, which it keeps, e: the hits,
; d: those before, hl: its gravity.
answer_hits:
        ld      a, e
        and     #SCN_HIT_TOP | SCN_HIT_BOTTOM
        jr      z, 1$
        ld      a, (hl)
        or      a
        jr      z, 1$
        TRIPLE  _scn__velocities+1
        ld      (hl), b
        ld      a, e
        cp      #SCN_HIT_BOTTOM
        jr      nz, 1$
        FOOTING_BC
        ld      a, c
        xor     #RESTING
        ld      (hl), a
1$:     ld      a, (options)
        and     #SCN_WALK_TURN_AT_WALLS
        jr      z, 2$
        ld      a, e
        and     #SCN_HIT_LEFT | SCN_HIT_RIGHT
        call    nz, turn_round
2$:     bit     3, e                    ; SCN_HIT_BOTTOM
        ret     z
        bit     3, d
        ret     nz
        ld      a, (options)
        and     #SCN_WALK_TURN_AT_LEDGES
        ret     z
        TRIPLE  _scn__velocities
        ld      d, (hl)
        ld      e, b
        call    has_ground
        ret     c
; turn_round() of walk.c. Takes bc: node. Clobbers a and hl.
turn_round:
        TRIPLE  _scn__velocities
        xor     a
        sub     (hl)
        ld      (hl), a
        ret

; Turns if the step e takes the front over a ledge, and then gives e as 0. Keeps bc and d.
mind_ledge:
        push    de
        BODY    0, de
        pop     de
        FAR_EDGE
        bit     7, e
        jr      z, 1$
        ld      a, (hl)
1$:     ld      l, a
        add     e
        xor     l
        add     a
        ret     nc
        push    de
        ld      d, e
        call    has_ground
        pop     de
        ret     c
        ld      e, b
        jr      turn_round

; scn__body_glide() of automatic.c. Takes bc: node, which it keeps, e and d: the velocity, hl: the
; second of those.
glide:  inc     hl
        call    minds_walls
        jr      nc, 1$
        push    bc
        ld      a, c
        call    _scn__body_glide
        pop     bc
        ret
1$:     call    slide
        ld      a, e
        or      a
        ret     z
hit_wall:
        push    bc
        ld      a, c
        call    _scn__body_hit_wall
        pop     bc
        ret

; Takes bc: node, hl: its at_wall. Gives the carry if it is in a wall that it minds, which only the
; C can move it in. Clobbers a and hl.
minds_walls:
        ld      a, (hl)
        ld      (at_wall), a
        cp      #SCN_WALL_PASS
        jr      z, 1$
        TEST_FOOTING
        ret
1$:     FORGET_FOOTING
        or      a
        ret

; Moves the body of the node in bc by e and d. Gives e: the hits. Keeps bc.
slide:  push    de
        BODY    0, de
        pop     de
        SLIDE_BODY
        ld      e, b
        ld      b, #0
        ret

        ENTER_LINES
        ld      hl, #at_wall
        ld      c, (hl)
        jp      scn__enter_line

; Takes hl: the x of a RESTING body, e: a step. Gives the carry if its front ends it beside no wall
; and over ground. Clobbers a.
is_level:
        push    hl
        push    de
        push    bc
        dec     hl
        ld      d, e
        call    front_column
        jr      nc, 1$
        call    scn__span_cells
        jr      z, 1$
        ld      b, d
        ld      hl, #scn__sweep
        ld      (hl), #0
        inc     hl
        ld      (hl), #1
        inc     hl
        ld      (hl), a
        call    scn__sweep_from
        ccf
        jr      nc, 1$
        inc     b
        PLAY_LOAD WALLS_size
        add     e
        ld      e, a
        adc     d
        sub     e
        ld      d, a
        call    one_floor_cell
        call    scn__sweep_on
1$:     pop     bc
        pop     de
        pop     hl
        ret

; The opposite of is_ledge() of walk.c, for the column below. Takes bc: node, which it keeps, d and e
; as below. Gives the carry.
has_ground:
        push    bc
        BODY    0, bc
        call    front_column
        jr      nc, 1$
        call    past_span
        add     hl, hl
        ccf
        ld      b, h
        call    one_floor_cell
        call    c, scn__sweep_from
1$:     pop     bc
        ret

; Sets scn__sweep up for one cell, where a platform counts. Clobbers a, and keeps the flags.
one_floor_cell:
        ld      a, #1
        ld      (scn__sweep), a
        ld      (scn__sweep + 2), a
        ret

; front_column() of walk.c. Takes hl: a body, d: the heading, e: the step. Gives c, with no carry if
; it is below 0, and hl: the body's second span. Clobbers a and de.
front_column:
        push    hl
        ld      a, d
        ld      c, e
        POSITIVE
        jr      c, 1$
        inc     hl
        POINTER
        jr      2$
1$:     call    past_span
        dec     c                       ; No step is below -127.
2$:     ld      a, c
        ld      e, a
        add     a
        sbc     a
        ld      d, a
        add     hl, de
        add     hl, hl
        ld      c, h
        ccf
        pop     hl
        inc     hl
        inc     hl
        inc     hl
        ret

; Takes hl: a span. Gives hl: the coordinate after it. Clobbers a and de.
past_span:
        ld      a, (hl+)
        swap    a
        ld      e, a
        and     #15
        ld      d, a
        xor     e
        ld      e, a
        POINTER
        add     hl, de
        ret

        .area   _DATA
held:   .ds     1
at_wall:
        .ds     1
options:                                ; 0 unless at_wall is SCN_WALL_SLIDE
        .ds     1
