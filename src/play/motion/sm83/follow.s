; follow.c, for bodies that lie clear of the world's ends.
        .include "play.inc"

; No body that starts below this high byte can reach past SCN_MAX_COORD.
CLEAR_OF_THE_END = (32640 - 255 * 16) >> 8

        .ifne   KIN_FOLLOWS - 1
        .error  1 ; It is rotated into the carry.
        .endif

        .macro  KIN column
        ld      hl, #_scn__kin + column
        add     hl, bc
        .endm

; Writes the sum of the words at de and hl to bc, and leaves each at its high byte.
        .macro  ADD_OFFSET
        ld      a, (de)
        add     (hl)
        ld      (bc), a
        inc     de
        inc     hl
        inc     bc
        ld      a, (de)
        adc     (hl)
        ld      (bc), a
        cp      #CLEAR_OF_THE_END
        jr      nc, near_an_end
        ld      a, (de)
        and     (hl)
        rlca
        jr      c, near_an_end
        .endm

; scn__bodies_follow() of follow.c. Takes a: scene. Gives nothing. Clobbers all.
_scn__bodies_follow::
        ld      c, a
        ld      b, #0
descend:
        KIN     KIN_child
        ld      a, (hl)
        or      a
        jr      nz, visit
climb:  ld      a, c
        cp      #FIRST_OBJECT
        ret     c
        KIN     KIN_next
        ld      a, (hl)
        or      a
        jr      nz, visit
        KIN     KIN_parent
        ld      c, (hl)
        jr      climb

visit:  ld      c, a
        KIN     KIN_own
        ld      a, (hl)
        rrca
        jr      nc, descend
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, descend
        KIN     KIN_parent
        ld      l, (hl)
        ld      h, b
        ITEM    _scn__bodies-8*FIRST_OBJECT, de
        ld      a, (hl+)
        or      a
        jr      z, descend
        push    bc
        ld      d, h
        ld      e, l
        FOOTING_BC
        ld      (hl), b
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        push    hl
        add     hl, hl
        ld      bc, #_scn__bodies - 8 * FIRST_OBJECT
        add     hl, bc
        ld      a, (hl+)
        ld      b, h
        ld      c, l
        pop     hl
        or      a
        jr      z, done
        push    de
        ld      de, #_scn__offsets - 4 * FIRST_OBJECT
        add     hl, de
        pop     de
        ADD_OFFSET
        inc     hl
        .rept   2
        inc     de
        inc     bc
        .endm
        ADD_OFFSET
done:   pop     bc
        jp      descend

near_an_end:
        pop     bc
        push    bc
        ld      a, c
        call    _scn__body_catch_up
        jr      done
