; The reads of automatic.c, which are short enough for bank 0.
        .include "play.inc"

; scn_body_dx() of automatic.c. Takes bc: handle. Gives bc. Clobbers all.
_scn_body_dx::
        call    scn__find_body
        jp      z, _scn_body_dx_in_c
        ld      hl, #_scn__velocities - 3 * FIRST_OBJECT
        jr      read_speed

; scn_body_dy() of automatic.c. Takes bc: handle. Gives bc. Clobbers all.
_scn_body_dy::
        call    scn__find_body
        jp      z, _scn_body_dy_in_c
        ld      hl, #_scn__velocities - 3 * FIRST_OBJECT + 1
read_speed:
        ld      b, #0
        add     hl, bc
        add     hl, bc
        add     hl, bc
        ld      a, (hl)
        ld      c, a
        add     a
        sbc     a
        ld      b, a
        ret
