; small/requests.c
        .include "macros.inc"

; scn__obj_request() of small/requests.c. Takes a: node. Gives it in bc. Clobbers a and hl.
_scn__obj_request::
        ld      c, a
        ld      b, #0
        STORE   G_requests
        NODE    NODE_flags, bc
        RAISE   NODE_REQUESTED
        ret

        .ifne   NODE_REQUESTED - 0x80
        .error  1 ; The sweep rotates this flag into the carry.
        .endif
; scn__obj_apply_requests() of small/requests.c. Takes and gives nothing. Clobbers all.
_scn__obj_apply_requests::
        xor     a
        STORE   G_requests
        ld      hl, #_scn__nodes + NODE_flags + FIRST_OBJECT
        ld      c, #SCN_MAX_OBJECTS
1$:     ld      a, (hl+)
        add     a
        jr      c, 3$
2$:     dec     c
        jr      nz, 1$
        ret
3$:     push    hl
        dec     hl
        res     7, (hl)
        ld      b, (hl)
        ld      de, #NODE_skip - NODE_flags
        add     hl, de
        ld      a, (hl)
        and     #~(SKIP_HIDDEN | SKIP_HELD)
        ld      e, a
        ld      a, b
        and     #NODE_HIDING
        jr      z, 4$
        ld      a, #SKIP_HIDDEN
4$:     or      e
        ld      e, a
        ld      a, b
        and     #NODE_SUSPEND
        jr      z, 5$
        ld      a, #SKIP_HELD
5$:     or      e
        ld      (hl), a
        pop     hl
        jr      2$
