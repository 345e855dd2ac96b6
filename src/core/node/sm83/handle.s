; handle.c
        .include "macros.inc"

; scn__gate() of handle.c. Takes a: need. Gives a: result, with the zero flag if allowed, and b:
; need. Clobbers hl.
_scn__gate::
        ld      b, a
        and     #FOR_CHANGE
        ret     z
        LOAD    G_locked
        or      a
        ld      a, #SCN_ERR_BUSY
        jr      nz, 1$
        ld      a, b
        and     #FOR_CALL - FOR_CHANGE
        ret     z
        STATE   G_depth
        ld      a, (hl+)
        cp      (hl)
        ld      a, #SCN_ERR_DEPTH
        jr      nc, 1$
        xor     a
        ret
1$:     call    _scn__fail
        or      a
        ret

; scn__node_find() of handle.c. Takes de: handle, a: need. Gives a node. Clobbers de and hl.
_scn__node_find::
        call    _scn__gate
        jr      nz, no_node
        push    bc
        call    _scn__node_lookup
        pop     de
        ld      a, #SCN_ERR_STALE
        jr      z, scn__refuse
        ld      a, c
        ld      e, #KIND_SCENE
        cp      #FIRST_OBJECT
        jr      c, 1$
        ld      e, #KIND_OBJECT
        cp      #FIRST_EVENT
        jr      c, 1$
        ld      e, #KIND_EVENT
1$:     ld      a, e
        and     d
        ld      a, #SCN_ERR_KIND
        jr      z, scn__refuse
        ld      e, #SCN_ERR_REMOVED
unless_removed:                         ; d: need, e: error, hl: the node's flags
        ld      a, d
        and     #NOT_REMOVED
        jr      z, 1$
        ld      a, (hl)
        and     #NODE_REMOVED
        ld      a, e
        jr      nz, scn__refuse
1$:     or      c
        ld      a, c
        ret

; scn__scene_find() of handle.c. Takes a: need. Gives a node. Clobbers de and hl.
_scn__scene_find::
        call    _scn__gate
        jr      nz, no_node
        ld      d, b
        call    _scn__scene_now
        NODE    NODE_flags, bc
        ld      e, #SCN_ERR_ENDING
        jr      nz, unless_removed
        ld      a, #SCN_ERR_NO_SCENE
; FAIL(). Takes a: error. Gives no node, and clobbers nothing else.
scn__refuse::
        call    _scn__fail
no_node:
        xor     a
        ret

; scn__scene_now() of handle.c. Takes nothing. Gives a node. Clobbers hl.
_scn__scene_now::
        ld      b, #0
        STATE   G_selected
        ld      a, (hl-)
        ld      c, a
        or      a
        ret     nz
        or      (hl)
        ld      hl, #_scn__nodes + NODE_scene
        jr      nz, 1$
        LOAD    G_height
        or      a
        ret     z
        STATE   G_stack-1
1$:     ld      c, a
        add     hl, bc
        ld      a, (hl)
        ld      c, a
        ret
