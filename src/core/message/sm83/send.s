; scn_send() of message.c, for a message with no payload.
        .include "macros.inc"

; scn_send() of message.c. Takes bc: target, then the id, payload and size. Gives a. Clobbers all.
_scn_send::
        ldhl    sp, #6
        ld      a, (hl-)
        or      (hl)
        jr      nz, 2$
        ldhl    sp, #2
        ld      a, (hl)
        cp      #SCN_MSG_RESERVED
        jr      nc, 2$
        push    bc
        ld      d, b
        ld      e, c
        ld      a, #KIND_SCENE | KIND_OBJECT | NOT_REMOVED | FOR_CALL
        call    _scn__node_find
        jr      z, 1$
        NODE    NODE_scene, bc
        ld      e, (hl)
        ld      d, b
        SCENE   SCENE_state, de
        ld      a, (hl)
        and     #SCENE_STACKED
        jr      nz, 3$
1$:     pop     bc
2$:     jp      _scn_send_in_c
3$:     ldhl    sp, #4                  ; The message goes on the stack, last field first.
        ld      e, (hl)
        push    de
        ld      e, d
        push    de
        push    de
        LOAD    G_self
        or      a
        jr      z, 4$
        ld      e, a
        NODE    NODE_generation, de
        ld      d, (hl)
4$:     push    de
        call    scn__enter_c
        READ_POINTER OBJ_POINTER_on_message
        ldhl    sp, #0
        ld      a, d
        or      a
        jr      z, 5$
        push    hl
        ld      a, c
        call    scn__call_with_data
5$:     push    af
        call    _scn__call_leave
        pop     af
        add     sp, #10
        pop     hl
        add     sp, #5
        jp      (hl)
