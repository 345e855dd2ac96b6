; call.c
        .include "macros.inc"

; Points hl at the frame of the level in a. Uses b.
        .macro  FRAME
        ld      b, a
        add     a
        add     b
        BYTE_AT _scn__calls
        .endm

; scn__call_enter() of call.c. Takes a: node. Gives it in bc. Clobbers a and hl.
_scn__call_enter::
        ld      c, a
; The same, for the node in c.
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
; scn__call_switch() of call.c. Takes a: node. Gives it in bc. Clobbers a and hl.
_scn__call_switch::
        ld      c, a
        ld      b, #0
        STATE   G_self
        ld      (hl+), a
        ld      (hl), b
        NODE    NODE_bank, bc
        ld      a, (hl)
; scn__bank_map() of base/small/storage.c. Takes a: bank. Gives and clobbers nothing.
_scn__bank_map::
        MAP_BANK
        ret

; scn__call_leave() of call.c. Takes and gives nothing. Clobbers all.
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
; G.hooks.settle(). Takes and gives nothing. Clobbers all.
scn__run_settle_hook::
        STATE   G_settle
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        jp      (hl)

; scn__call_script() of call.c. Takes a: offset. Gives nothing. Clobbers all.
_scn__call_script::
        ld      e, a
        LOAD    G_self
        ld      c, a
        ld      b, #0
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        ret     nz
        call    scn__type_field
; scn__call_run() of call.c. Takes de: callback. Gives nothing. Clobbers all.
_scn__call_run::
        ld      a, d
        or      a
        ret     z
        call    call_self
        LOAD    G_self
        jr      _scn__call_switch

; Takes de: a callback, and runs it with the data of G.self. Clobbers all.
call_self:
        LOAD    G_self
; The call of a callback. Takes a: node, de: callback. Gives its result. Clobbers all.
scn__call_with_data::
        call    _scn__node_data
        ld      h, d
        ld      l, e
        ld      de, #_scn__state
; Called, it calls the function at hl.
scn__jump::
        jp      (hl)

; The call of a hook. Takes hl: where it is kept, c and e: its arguments. Gives its result in a.
; Clobbers de and hl.
scn__call_hook::
        push    bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, c
        call    scn__jump
        pop     bc
        ret

; A field of HEAD(). Takes bc: node, e: offset. Gives de: the pointer there. Clobbers a and hl.
scn__type_field::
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

; scn__call_running() of call.c. Takes a: node. Gives a. Clobbers de and hl.
_scn__call_running::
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
