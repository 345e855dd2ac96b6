; The count of event.c, which goes to the library's bank only when something is due.
        .include "macros.inc"

; scn__deliver_events_hook() of event.c. Takes a: ring. Gives nothing. Clobbers all.
_scn__deliver_events_hook::
        ld      c, a
        ld      b, #0
        ld      d, b                    ; not 0 once one is due
        ld      e, a
1$:     NODE    NODE_next, bc
        ld      a, (hl)
        cp      e
        jr      z, 4$
        ld      c, a
        push    bc
        ld      hl, #_scn__events - EVENT_BYTES
        ld      bc, #EVENT_BYTES
        sub     #FIRST_EVENT - 1
2$:     add     hl, bc
        dec     a
        jr      nz, 2$
        ld      c, (hl)                 ; the owner
        push    hl
        ld      a, e
        cp      #RING_POSTS
        call    nz, counts_this_frame
        pop     hl
        jr      nz, 3$
        ld      c, #EVENT_left
        add     hl, bc
        ld      a, (hl)
        sub     #1
        ld      (hl+), a
        ld      c, a
        ld      a, (hl)
        sbc     b
        ld      (hl), a
        or      c
        jr      nz, 3$
        inc     d
3$:     pop     bc
        jr      1$
4$:     inc     d
        dec     d
        ret     z
        jp      _scn__events_fire_due

; counts_this_frame() of event.c. Takes bc: owner. Gives the zero flag if so. Clobbers a, c and hl.
counts_this_frame:
        NODE    NODE_skip, bc
        ld      a, c
        cp      #FIRST_OBJECT
        ld      a, b
        jr      c, 1$
        ld      a, (hl)
1$:     push    af
        NODE    NODE_scene, bc
        ld      c, (hl)
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_STOPPED
        ld      c, #SKIP_HELD
        jr      z, 2$
        ld      c, #SKIP_HELD | SKIP_STOPPABLE
2$:     pop     af
        and     c
        ret     nz
        ld      a, (hl)
        cpl
        and     #SCENE_UPDATES
        ret
