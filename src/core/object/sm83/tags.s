; query_tags.c
        .include "macros.inc"

; scn_obj_find_by_tag() of query_tags.c. Takes bc: tags, then out and limit. Gives a. Clobbers all.
_scn_obj_find_by_tag::
        push    bc
        xor     a
        ld      (count), a
        call    _scn__scene_find
        pop     de
        jr      z, 4$
        ldhl    sp, #2
        ld      a, (hl+)
        or      (hl)
        jr      nz, 3$
        inc     hl
        ld      (hl), #0xFF             ; With no `out`, there is no limit.

1$:     NODE    NODE_next, bc
        ld      a, (hl)
        cp      #FIRST_OBJECT
        jr      c, 4$
        ld      c, a
        NODE    NODE_tags, bc
        add     hl, bc
        ld      a, (hl+)
        and     e
        jr      nz, 2$
        ld      a, (hl)
        and     d
        jr      z, 1$
2$:     NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, 1$
        ld      hl, #count
        inc     (hl)
        NODE    NODE_generation, bc
        ld      b, (hl)
        push    de
        ldhl    sp, #4
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        or      d
        jr      z, 5$
        ld      a, c
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        inc     de
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
5$:     pop     de
        ld      b, #0
3$:     ldhl    sp, #4
        ld      a, (count)
        cp      (hl)
        jr      nz, 1$

4$:     ld      a, (count)
        pop     hl
        add     sp, #3
        jp      (hl)

        .area   _DATA
count:  .ds     1
