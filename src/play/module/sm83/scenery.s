; SCENERY() of state.h
        .include "play.inc"
        IN_PLAY_BANK

; Takes e: a scene, or 0. Gives hl, with the zero flag for none. Clobbers a and d.
scn__scenery_at::
        ld      d, #0
        ld      hl, #_scn__sceneries
        add     hl, de
        add     hl, de
        POINTER
        ret
