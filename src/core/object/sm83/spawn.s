; The beginning of an object: spawn.c, and scn__list_join_all() of list/small/lists.c. It fills the next
; free slot first, and takes the slot only once every check has passed.
        .include "macros.inc"

; Stores the next byte of the descriptor at de in a column of the node in bc.
        .macro  TAKE column
        ld      a, (de)
        inc     de
        NODE    column, bc
        ld      (hl), a
        .endm

; Links the object in bc into a list, if it has a callback there. Needs d to be 0.
        .macro  JOIN list, high, ?search, ?done
        NODE    high, bc
        ld      a, (hl)
        or      a
        jr      z, done
        ld      a, (new_scene)
        ld      e, a
        LINK    list, LIST_category, bc
        ld      a, (hl)
search: LINK    list, LIST_prev, de
        ld      e, (hl)
        LINK    list, LIST_category, de
        cp      (hl)
        jr      c, search
        LINK    list, LIST_prev, bc
        ld      (hl), e
        LINK    list, LIST_next, de
        ld      e, (hl)
        ld      (hl), c
        LINK    list, LIST_next, bc
        ld      (hl), e
        LINK    list, LIST_prev, de
        ld      (hl), c
done:
        .endm

; Points hl at a field of the descriptor on the stack, which is left in de.
        .macro  FIELD offset
        pop     de
        push    de
        ld      hl, #offset
        add     hl, de
        .endm

        .ifne   (OBJ_category - OBJ_tags - 2) | (OBJ_movement - OBJ_category - 6) | (OBJ_data_size - 2)
        .error  1 ; The descriptor is read in this order.
        .endif

; scn_obj_spawn() of spawn.c. Takes a: id, then initial and size. Gives bc. Clobbers all.
_scn_obj_spawn::
        pop     bc
        pop     de
        inc     a
        jr      z, no_id
        cp      #SCN_MAX_TYPES + 1
        jr      c, create
        xor     a
        jr      unknown_type
no_id:  LOAD    G_error                 ; It keeps the error that made it SCN_NO_ID.
unknown_type:
        pop     hl
        push    bc
        or      a
        jr      nz, no_object
not_found:
        ld      a, #SCN_ERR_NOT_FOUND
        call    _scn__fail
no_object:
        ld      bc, #0
        ret

; Some check failed. The general routines fail too, with the right error.
refuse_entered:
        ld      a, (new_type)
        push    af
        call    _scn__call_leave
        pop     af
        ld      (new_type), a
refuse_filled:
        pop     hl
refuse: ld      a, (new_type)
        ld      c, a
        ld      b, #0
        ld      hl, #_scn__types + TYPE_head + 1
        add     hl, bc
        add     hl, bc
        ld      a, (hl)
        or      a
        pop     hl
        pop     de
        jr      z, not_found
        push    hl
        push    de
        ld      a, #FOR_CALL | NOT_REMOVED
        call    _scn__scene_find
        ld      b, a
        ld      a, (new_type)
        ld      c, a
        pop     de
        pop     hl
        call    nz, scn__make_node
        jr      no_object

; scn__obj_create() of spawn.c. Takes a: type, de: initial, then the size. Gives bc. Clobbers all.
_scn__obj_create::
        pop     bc
        or      a
        jr      nz, create
        pop     hl
        push    bc
        jr      no_object
create: pop     hl
        push    bc
        push    de
        push    hl
        ld      (new_type), a
        ld      a, #SCN_OBJECT_DATA
        sub     l
        sbc     a
        or      h
        jr      nz, refuse
        ld      b, l
        LOAD    G_first+QUEUE_FREE+1
        or      a
        jr      z, refuse
        ld      c, a
        ld      l, a
        .irp    size, 2, 4, 8, 16, 32, 64, 128
        .ifge   SCN_OBJECT_DATA - size
        add     hl, hl
        .endif
        .endm
        ld      a, l
        add     #<(_scn__object_data - FIRST_OBJECT * SCN_OBJECT_DATA)
        ld      l, a
        ld      a, h
        adc     #>(_scn__object_data - FIRST_OBJECT * SCN_OBJECT_DATA)
        ld      h, a
        push    hl
        xor     a
        .rept   SCN_OBJECT_DATA
        ld      (hl+), a
        .endm
        or      b
        ld      (new_size), a
        jr      z, 2$
        ld      a, d
        or      e
        jp      z, refuse_filled
        pop     hl
        push    hl
1$:     ld      a, (de)
        inc     de
        ld      (hl+), a
        dec     b
        jr      nz, 1$

2$:     pop     de
        push    de
        NODE    NODE_data_high, bc
        ld      (hl), d
        LOAD    G_locked
        or      a
3$:     jp      nz, refuse_filled
        STATE   G_depth
        ld      a, (hl+)
        cp      (hl)
        jp      nc, refuse_filled
        ld      e, c
        ld      d, b
        call    _scn__scene_now
        jp      z, refuse_filled
        ld      (new_scene), a
        NODE    NODE_scene, de
        ld      (hl), a
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, 3$
        ld      a, (new_type)
        ld      c, a
        NODE    NODE_type, de
        ld      (hl), a
        ld      hl, #_scn__types + TYPE_bank
        add     hl, bc
        ld      a, (hl)
        NODE    NODE_bank, de
        ld      (hl), a
        ld      hl, #_scn__types + TYPE_head
        add     hl, bc
        add     hl, bc
        ld      c, e
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        or      d
        jp      z, refuse_filled
        call    scn__enter_c
        ld      h, d
        ld      l, e
        inc     hl
        inc     hl
        ld      a, (new_size)
        cp      (hl)
        jr      z, 4$
        jp      nc, refuse_entered

4$:     push    de
        NODE    NODE_queue, bc
        ld      a, (hl)
        STORE   G_first+QUEUE_FREE+1
        ld      a, #NODE_USED | NODE_REQUESTED
        STORE   G_requests
        NODE    NODE_flags, bc
        ld      (hl), a
        CLEAR_FEATURES
        ld      hl, #OBJ_flags
        add     hl, de
        ld      a, (hl)
        and     #SCN_OBJ_STOP_EXEMPT
        ld      hl, #OBJ_tags
        add     hl, de
        ld      d, h
        ld      e, l
        NODE    NODE_skip, bc
        ld      (hl), #SKIP_ALWAYS | SKIP_HELD | SKIP_STOPPABLE
        jr      z, 5$
        ld      (hl), #SKIP_ALWAYS | SKIP_HELD
5$:     NODE    NODE_tags, bc
        add     hl, bc
        ld      a, (de)
        inc     de
        ld      (hl+), a
        ld      a, (de)
        inc     de
        ld      (hl), a
        TAKE    NODE_lists+LIST_category
        TAKE    NODE_lists+LIST_category+LIST_BYTES
        .if     SCN_WITH_ANIM_LISTS
        TAKE    NODE_lists+LIST_category+2*LIST_BYTES
        TAKE    NODE_lists+LIST_category+3*LIST_BYTES
        .else
        inc     de
        inc     de
        .endif
        inc     de
        inc     de
        TAKE    NODE_even_callbacks
        TAKE    NODE_even_callbacks+COLUMN
        TAKE    NODE_bank-COLUMN
        TAKE    NODE_bank-2*COLUMN
        .if     SCN_WITH_ANIM_LISTS
        TAKE    NODE_even_callbacks+2*COLUMN
        TAKE    NODE_even_callbacks+3*COLUMN
        TAKE    NODE_bank-3*COLUMN
        TAKE    NODE_bank-4*COLUMN
        .endif

        .if     SCN_WITH_NERVES
        FIELD   OBJ_nerve_count
        ld      a, (hl)
        or      a
        jr      z, 6$
        FIELD   OBJ_flags
        ld      a, (hl)
        and     #SCN_OBJ_SUB_STATE
        jr      nz, 6$
        NODE    NODE_even_callbacks, bc
        ld      (hl), #<_scn__nerve_move
        NODE    NODE_even_callbacks+COLUMN, bc
        ld      (hl), #>_scn__nerve_move
        .endif

6$:     ld      a, (new_scene)
        ld      e, a
        ld      d, b
        SCENE   SCENE_running, de
        ld      a, (hl)
        cp      #2                      ; Is a list other than movement running?
        jr      c, 7$
        NODE    NODE_skip, bc
        RAISE   SKIP_HIDDEN
7$:     NODE    NODE_next, bc
        ld      (hl), e
        NODE    NODE_prev, de
        ld      e, (hl)
        ld      (hl), c
        NODE    NODE_prev, bc
        ld      (hl), e
        NODE    NODE_next, de
        ld      (hl), c
        JOIN    0, NODE_even_callbacks+COLUMN
        JOIN    1, NODE_bank-2*COLUMN
        .if     SCN_WITH_ANIM_LISTS
        JOIN    2, NODE_even_callbacks+3*COLUMN
        JOIN    3, NODE_bank-4*COLUMN
        .endif
        HOOK    G_adopt

        .if     SCN_WITH_GROUPS
        FIELD   OBJ_flags
        ld      a, (hl)
        and     #SCN_OBJ_LIVE_ACTOR
        jr      z, run_init
        NODE    NODE_scene, bc
        ld      e, (hl)
        ld      d, b
        SCENE   SCENE_actors, de
        ld      a, (hl)
        or      a
        jr      z, run_init
        push    bc
        ld      e, c
        ld      c, a
        STATE   G_add_member
        call    scn__call_hook
        pop     bc
        or      a
        jr      nz, run_init
        add     sp, #8
        push    bc
        ld      e, c
        ld      c, #MOMENT_OBJECT_GONE
        HOOK    G_play
        pop     bc
        call    scn__free_object
        call    _scn__call_leave
        jp      no_object
        .endif

run_init:
        .if     SCN_WITH_OBSERVER
        LOAD    G_observer+1
        or      a
        push    bc
        ld      e, c
        ld      a, #SCN_EVENT_OBJ_INIT
        call    nz, _scn__observe
        pop     bc
        .endif
        pop     hl                      ; The descriptor, the data, and two arguments to drop.
        ld      de, #OBJ_init
        add     hl, de
        ld      a, c
        pop     bc
        add     sp, #4
        push    af
        push    hl
        STATE   G_row
        xor     a
        ld      e, (hl)
        ld      (hl+), a
        ld      d, (hl)
        ld      (hl), a
        pop     hl
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        jr      z, 1$
        push    de
        ld      de, #_scn__state
        call    scn__jump
        bit     7, a
        jr      nz, 3$
1$:     pop     bc
        ld      c, b
        ld      b, #0
        NODE    NODE_flags, bc
        RAISE   NODE_READY
        NODE    NODE_type, bc
        ld      a, (hl)
        cp      #SCN_MAX_TYPES + 1
        jr      c, 2$
        NODE    NODE_scene, bc
        ld      e, (hl)
        ld      d, b
        SCENE   SCENE_subsystems, de
        ld      a, (hl)
        ld      (hl), c
        NODE    NODE_queue, bc
        ld      (hl), a
2$:     NODE    NODE_generation, bc
        ld      b, (hl)
        push    bc
        call    _scn__call_leave
        pop     bc
        ret

3$:     pop     bc                      ; The init failed.
        call    _scn__fail
        push    af
        ld      a, b
        ld      e, #QUEUE_DOOMED
        call    _scn__obj_hide
        call    _scn__call_leave
        pop     af
        STORE   G_error
        jp      no_object

        .area   _DATA
new_type:
        .ds     1
new_scene:
        .ds     1
new_size:
        .ds     1
