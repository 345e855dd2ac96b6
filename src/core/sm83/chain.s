; chain.c
        .include "macros.inc"

_scn__queue_push::                       ; a: queue, e: node
        ld      c, a
        ld      b, #0
        ld      d, b
        NODE    NODE_queue, de
        ld      (hl), b
        STATE   G_first
        add     hl, bc
        ld      a, (hl)
        or      a
        jr      nz, 1$
        ld      (hl), e
1$:     STATE   G_last
        add     hl, bc
        ld      c, (hl)
        ld      (hl), e
        ret     z
        NODE    NODE_queue, bc
        ld      (hl), e
        ret

_scn__queue_pop::                        ; a: queue
        ld      c, a
        ld      b, #0
        STATE   G_first
        add     hl, bc
        ld      a, (hl)
        or      a
        ret     z
        ld      d, h
        ld      e, l
        ld      c, a
        NODE    NODE_queue, bc
        ld      a, (hl)
        ld      (de), a
        ld      a, c
        ret

_scn__queue_move::                       ; a: to, e: from
        ld      d, a
1$:     push    de
        ld      a, e
        call    _scn__queue_pop
        pop     de
        ret     z
        push    de
        ld      e, a
        ld      a, d
        call    _scn__queue_push
        pop     de
        jr      1$

_scn__ring_append::                      ; a: ring, e: node, which stays in de
        ld      c, a
        ld      b, #0
        ld      d, b
        NODE    NODE_next, de
        ld      (hl), c
        NODE    NODE_prev, bc
        ld      c, (hl)
        ld      (hl), e
        NODE    NODE_prev, de
        ld      (hl), c
        NODE    NODE_next, bc
        ld      (hl), e
        ret

_scn__ring_unlink::                      ; a: node, which stays in a
        ld      c, a
        ld      b, #0
        ld      d, b
        NODE    NODE_prev, bc
        ld      e, (hl)
        NODE    NODE_next, bc
        ld      c, (hl)
        NODE    NODE_next, de
        ld      (hl), c
        NODE    NODE_prev, bc
        ld      (hl), e
        ret
