; The end of an object: end.c, and scn__list_leave_all() of list/small/lists.c.
        .include "macros.inc"

; scn__obj_find_removable() of end.c. Takes de: handle. Gives a node in a and bc, or 0 in a.
; Clobbers de and hl.
_scn__obj_find_removable::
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

; scn_obj_remove_deferred() of end.c. Takes bc: handle. Gives a. Clobbers all.
_scn_obj_remove_deferred::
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

        .ifne   (NODE_REMOVED - 4) | (SKIP_HIDDEN - 1)
        .error  1 ; These are set by their numbers.
        .endif
; scn__obj_hide() of end.c. Takes a: node, e: queue. Gives SCN_OK in a. Clobbers all.
_scn__obj_hide::
        ld      c, a
        ld      b, #0
        NODE    NODE_flags, bc
        ld      a, (hl)
hide:   and     #NODE_REMOVED
        jr      nz, 2$
        LOAD    G_family+1
        or      a
        call    nz, tell_family
        set     2, (hl)
        NODE    NODE_skip, bc
        set     0, (hl)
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

; Calls G.hooks.family. Takes bc: node, and e: the change, unless that is FAMILY_FREE. Gives nothing.
; Clobbers a.
tell_family_free:
        ld      e, #FAMILY_FREE
tell_family:
        push    hl
        push    de
        push    bc
        ld      a, e
        ld      e, c
        ld      c, a
        STATE   G_family
        call    scn__call_hook
        pop     bc
        pop     de
        pop     hl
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

; The end of scn__list_unlink(). Takes hl: a list's list_next, bc: node, e: its successor, d: 0.
; Gives nothing. Clobbers a and hl.
move_cursor:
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

; scn__node_end() of end.c. Takes a: node. Gives nothing. Clobbers all.
_scn__node_end::
        call    _scn__call_enter
        ld      a, #1
        STORE   G_destroying
        NODE    NODE_flags, bc
        RAISE   NODE_REMOVED
        push    af
        .ifeq   SCN_WITH_NERVES | SCN_WITH_MESSAGES | SCN_WITH_OBSERVER
        LOAD    G_play+1
        or      a
        jr      z, 1$
        .endif
        push    bc
        ld      a, c
        call    _scn__node_announce_end
        pop     bc
1$:     pop     af
        and     #NODE_READY
        jr      z, 2$
        READ_POINTER OBJ_POINTER_destroy
        ld      a, d
        or      a
        ld      a, c
        call    nz, scn__call_with_data
2$:     LOAD    G_play+1
        or      a
        jr      z, 3$
        LOAD    G_self
        ld      e, a
        cp      #FIRST_OBJECT
        ld      c, #MOMENT_OBJECT_GONE
        STATE   G_play
        call    nc, scn__call_hook
3$:     call    _scn__call_leave
        xor     a
        STORE   G_destroying
        ret

; scn__obj_destroy() of end.c. Takes a: node. Gives nothing. Clobbers all.
_scn__obj_destroy::
        ld      c, a
        ld      b, #0
        NODE    NODE_skip, bc
        RAISE   SKIP_HIDDEN
destroy_hidden:
        push    bc
        ld      a, c
        call    _scn__node_end
        pop     bc
; scn__obj_free() of end.c. Takes bc: node. Gives nothing. Clobbers all.
scn__free_object::
        LOAD    G_family+1
        or      a
        call    nz, tell_family_free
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

; scn__obj_destroy_deferred() of end.c. Takes and gives nothing. Clobbers all.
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
        call    nz, scn__run_settle_hook
        pop     af
        dec     a
        jr      nz, 1$
        ret
2$:     pop     af
        ret
