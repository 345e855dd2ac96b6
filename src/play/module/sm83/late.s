; late.c
        .include "play.inc"

; scn__late_hook() of late.c. Takes a: moment, e: node. Gives nothing, and any bank mapped. Clobbers
; all.
_scn__late_hook::
        cp      #MOMENT_CAMERA
        jr      c, before
        jr      z, 1$
        cp      #MOMENT_SCENE_END
        jr      c, before
1$:     ld      d, a
        push    de
        call    before
        pop     de
        MAP_EXTRA_BANK
        jp      after
before: ld      hl, #_scn__late
        ld      d, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, d
        jp      (hl)

        IN_EXTRA_BANK

after:  ld      a, d
        cp      #MOMENT_CAMERA
        jr      nz, 1$
        push    de
        call    stream
        pop     de
        ld      hl, #_scn__late + LATE_animate
        POINTER
        ret     z
        ld      a, e
        jp      (hl)
1$:     cp      #MOMENT_OBJECT_GONE
        jr      z, stream
        cp      #MOMENT_SCENE_END
        jr      z, stream
        cp      #MOMENT_CLOSE
        ret     nz
        ld      de, #_scn__late
        ld      bc, #LATE_animate + 2
        jp      _scn__bytes_zero

stream: ld      hl, #_scn__late + LATE_stream
        POINTER
        ret     z
        ld      a, d
        jp      (hl)
