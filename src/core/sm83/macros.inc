; The Game Boy runs the files of each sm83/ in place of the C that they name, which stays the
; definition.
;
; They follow SDCC's convention: the first argument is in a or de, the second in e, de, a or bc, the
; rest on the stack for the callee to drop, and the result in a or bc. Among themselves they keep a
; node in bc, with b 0. A routine that "gives a node" has it in both a and bc, or sets the zero flag
; and a to 0 for none. Every routine clobbers the flags. All code lies above 0x100, so the high byte
; alone tells whether a function pointer is NULL.
        .include "layout.inc"

COLUMN = FIRST_EVENT

        .macro  LOAD field
        ld      a, (_scn__state + field)
        .endm

        .macro  STORE field
        ld      (_scn__state + field), a
        .endm

        .macro  STATE field
        ld      hl, #_scn__state + field
        .endm

; These point hl at the field of the node or scene in a register pair.
        .macro  NODE column, pair
        ld      hl, #_scn__nodes + column
        add     hl, pair
        .endm

        .macro  LINK list, column, pair
        ld      hl, #_scn__nodes + NODE_lists + list * LIST_BYTES + column
        add     hl, pair
        .endm

        .macro  SCENE column, pair
        ld      hl, #_scn__scenes + column
        add     hl, pair
        .endm

; Points hl at byte a of an array, with no other register.
        .macro  BYTE_AT array
        add     #<(array)
        ld      l, a
        adc     #>(array)
        sub     l
        ld      h, a
        .endm

        .macro  RAISE bits
        ld      a, (hl)
        or      #bits
        ld      (hl), a
        .endm

; The variable first: an interrupt handler puts back the bank that it finds there.
        .macro  MAP_BANK
        ldh     (__current_bank), a
        ld      (0x2000), a
        .endm

; scn__far_call_N takes hl: a function in bank N. It passes a and bc there and back, and clobbers de
; and hl, so it suits a function that takes the manager first. scn__far_call_with_de_N passes de too.
        .macro  FAR_ENTRIES bank, ?enter
scn__far_call_with_de_'bank::
        call    scn__far_hold_de
scn__far_call_'bank::
        pop     de
        call    enter
        ld      e, a
        ld      hl, #_scn__far_caller_bank
        ld      a, (hl-)
        MAP_BANK
        ld      a, (hl-)
        ld      d, (hl)
        ld      (hl), #0
        ld      l, a
        ld      h, d
        ld      a, e
        jp      (hl)
enter:  push    hl
        push    af
        ld      hl, #scn__far_innermost
        ld      a, (hl)
        or      a
        call    nz, scn__far_nest
        ld      a, d
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ldh     a, (__current_bank)
        ld      (hl), a
        ld      a, #bank
        MAP_BANK
        pop     af
        ret
        .endm

; Calls a hook of the state with the node in bc, if it is set, and keeps bc.
        .macro  HOOK field
        LOAD    field+1
        or      a
        STATE   field
        call    nz, scn__call_hook
        .endm

; Reads a pointer of the type of the node in bc to de, or NULL if the descriptor ends before it.
; Clobbers a and hl.
        .macro  READ_POINTER offset, ?short
        .ifgt   offset + 2 - OBJ_FIRST_SIZE
        ld      e, #0
        call    scn__type_field
        ld      hl, #-(offset + 2)
        add     hl, de
        ld      de, #0
        jr      nc, short
        .endif
        ld      e, #offset
        call    scn__type_field
short:
        .endm

; Resets what the optional features keep for the node in bc.
        .macro  CLEAR_FEATURES
        xor     a
        .if     SCN_WITH_NERVES
        NODE    NODE_nerve, bc
        ld      (hl), a
        NODE    NODE_next_nerve, bc
        ld      (hl), a
        NODE    NODE_nerve_state, bc
        ld      (hl), a
        NODE    NODE_nerve_step, bc
        add     hl, bc
        ld      (hl+), a
        ld      (hl), a
        .endif
        .if     SCN_WITH_NAMES
        NODE    NODE_name, bc
        add     hl, bc
        ld      (hl+), a
        ld      (hl), a
        .endif
        .endm

        .ifne   (G_selected - G_self - 1) | (G_depth - G_self - 2) | (G_max_depth - G_self - 3)
        .error  1 ; These fields must be neighbours.
        .endif

        .area   _CODE
