; call.c
        .include "macros.inc"

; Points hl at the frame of the level in a. Uses b.
        .macro  FRAME
        ld      b, a
        add     a
        add     b
        BYTE_AT _scn__calls
        .endm

_scn__call_enter::                       ; a: node, which stays in bc. Keeps de.
        ld      c, a
scn__enter_c::
        STATE   G_depth
        ld      a, (hl)
        inc     (hl)
        FRAME
        LOAD    G_self
        ld      (hl+), a
        LOAD    G_selected
        ld      (hl+), a
        ldh     a, (__current_bank)
        ld      (hl), a
        ld      a, c
_scn__call_switch::                      ; The same.
        ld      c, a
        ld      b, #0
        STATE   G_self
        ld      (hl+), a
        ld      (hl), b
        NODE    NODE_bank, bc
        ld      a, (hl)
_scn__bank_map::
        MAP_BANK
        ret

_scn__call_leave::
        STATE   G_depth
        dec     (hl)
        ld      a, (hl)
        FRAME
        ld      a, (hl+)
        STORE   G_self
        ld      a, (hl+)
        STORE   G_selected
        ld      a, (hl)
        MAP_BANK
        LOAD    G_unsettled
        or      a
        ret     z
        jp      _scn__settle

_scn__call_script::                      ; a: offset
        ld      e, a
        LOAD    G_self
        ld      c, a
        ld      b, #0
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        ret     nz
        call    scn__type_field
_scn__call_run::                         ; de: callback
        ld      a, d
        or      a
        ret     z
        call    call_self
        LOAD    G_self
        jr      _scn__call_switch

call_self:                              ; de: callback
        LOAD    G_self
scn__call_with_data::                    ; a: node, de: callback
        call    _scn__node_data
        ld      h, d
        ld      l, e
        ld      de, #_scn__state
scn__jump::
        jp      (hl)

scn__call_hook::                         ; hl: where the hook is kept, bc: node, which it keeps
        push    bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, c
        call    scn__jump
        pop     bc
        ret

scn__type_field::                        ; bc: node, e: offset. Reads that pointer of its type to de.
        NODE    NODE_type, bc
        ld      l, (hl)
        ld      h, b
        add     hl, hl
        ld      a, e
        ld      de, #_scn__types + TYPE_head
        add     hl, de
        ld      e, a
        ld      d, b
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, de
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        ret

_scn__call_running::                     ; a: node
        ld      e, a
        LOAD    G_depth
        ld      d, a
        inc     d
        LOAD    G_self
        ld      hl, #_scn__calls
1$:     cp      e
        ld      a, #1
        ret     z
        ld      a, (hl+)
        inc     hl
        inc     hl
        dec     d
        jr      nz, 1$
        xor     a
        ret

_scn__node_end::                         ; a: node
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
        ld      e, #OBJ_destroy
        call    scn__type_field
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
