; The end of an object: object.c, and scn__list_leave_all() of small/lists.c.
        .include "macros.inc"

_scn__obj_find_removable::               ; de: handle
        ld      a, #KIND_OBJECT | FOR_CHANGE
        call    _scn__node_find
        ret     z
        NODE    NODE_type, bc
        ld      a, (hl)
        cp      #SCN_MAX_TYPES + 1
        ld      a, c
        ret     c
        ld      a, #SCN_ERR_KIND
        jp      scn__refuse

; Some check failed. The general routine fails too, with the right error.
refuse: ld      e, c
        call    _scn__obj_find_removable
        LOAD    G_error
        ret

_scn_obj_remove_deferred::              ; bc: handle
        ld      d, b
        ld      b, #0
        LOAD    G_locked
        or      a
        jr      nz, refuse
        ld      a, c
        sub     #FIRST_OBJECT
        cp      #SCN_MAX_OBJECTS
        jr      nc, refuse
        NODE    NODE_generation, bc
        ld      a, (hl)
        cp      d
        jr      nz, refuse
        NODE    NODE_type, bc
        ld      a, (hl)
        cp      #SCN_MAX_TYPES + 1
        jr      nc, refuse
        NODE    NODE_flags, bc
        ld      a, (hl)
        or      a
        jr      z, refuse
        ld      e, #QUEUE_DEFERRED
        jr      hide

_scn__obj_hide::                         ; a: node, e: queue. Returns SCN_OK.
        ld      c, a
        ld      b, #0
        NODE    NODE_flags, bc
        ld      a, (hl)
hide:   and     #NODE_REMOVED
        jr      nz, 2$
        RAISE   NODE_REMOVED
        NODE    NODE_skip, bc
        RAISE   SKIP_HIDDEN
        ld      d, c
        NODE    NODE_scene, bc
        ld      c, (hl)
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_ENDING
        jr      nz, 2$
        ld      a, e
        cp      #QUEUE_DOOMED
        jr      nz, 1$
        ld      a, #1
        STORE   G_unsettled
        ld      a, #0xFF
        ld      (_scn__run_mask), a
        ld      a, e
1$:     ld      e, d
        call    _scn__queue_push
2$:     xor     a
        ret

; Unlinks the object in bc from a list. Needs d to be 0.
        .macro  LEAVE list, ?done
        LINK    list, LIST_prev, bc
        ld      a, (hl)
        or      a
        jr      z, done
        ld      (hl), b
        ld      e, a
        LINK    list, LIST_next, bc
        ld      a, (hl)
        LINK    list, LIST_next, de
        ld      (hl), a
        ld      h, e
        ld      e, a
        ld      a, h
        LINK    list, LIST_prev, de
        ld      (hl), a
        LOAD    G_depth
        or      a
        STATE   G_list_next+list*FIRST_OBJECT
        call    nz, move_cursor
done:
        .endm

move_cursor:                            ; hl: a list's G.list_next, bc: node, e: its successor
        push    hl
        NODE    NODE_scene, bc
        ld      a, e
        ld      e, (hl)
        pop     hl
        add     hl, de
        ld      e, a
        ld      a, (hl)
        cp      c
        ret     nz
        ld      (hl), e
        ret

_scn__obj_destroy::                      ; a: node
        ld      c, a
        ld      b, #0
        NODE    NODE_skip, bc
        RAISE   SKIP_HIDDEN
destroy_hidden:
        push    bc
        ld      a, c
        call    _scn__node_end
        pop     bc
scn__free_object::                       ; bc: node
        .if     SCN_WITH_GROUPS
        HOOK    G_drop_members
        .endif
        ld      d, b
        LEAVE   0
        LEAVE   1
        .if     SCN_WITH_ANIM_LISTS
        LEAVE   2
        LEAVE   3
        .endif
        ld      a, c
        call    _scn__ring_unlink
        jp      _scn__node_release

_scn__obj_destroy_deferred::
        ld      a, #OBJECT_LIMIT
1$:     push    af
        LOAD    G_first+QUEUE_DEFERRED
        or      a
        jr      z, 2$
        ld      c, a
        ld      b, #0
        NODE    NODE_queue, bc
        ld      a, (hl)
        STORE   G_first+QUEUE_DEFERRED
        call    destroy_hidden
        LOAD    G_unsettled
        or      a
        call    nz, _scn__settle
        pop     af
        dec     a
        jr      nz, 1$
        ret
2$:     pop     af
        ret
