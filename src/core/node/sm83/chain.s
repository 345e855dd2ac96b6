; chain.c
        .include "macros.inc"

; scn__queue_push() of chain.c. Takes a: queue, e: node. Gives nothing. Clobbers a, bc, d and hl.
_scn__queue_push::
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

; scn__queue_pop() of chain.c. Takes a: queue. Gives a node. Clobbers de and hl.
_scn__queue_pop::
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

; scn__queue_move() of chain.c. Takes a: to, e: from. Gives nothing. Clobbers all.
_scn__queue_move::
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

; scn__ring_append() of chain.c. Takes a: ring, e: node. Gives that node in de. Clobbers bc and hl.
_scn__ring_append::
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

; scn__ring_unlink() of chain.c. Takes a: node, which it keeps. Gives nothing. Clobbers bc, de and
; hl.
_scn__ring_unlink::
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
