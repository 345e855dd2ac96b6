; small/nodes.c
        .include "macros.inc"

; scn__node_data() of small/nodes.c. Takes a: node. Gives bc, and the same in hl. Clobbers a.
_scn__node_data::
        cp      #FIRST_OBJECT
        jr      c, 1$
        ld      l, a
        ld      h, #0
        .irp    size, 2, 4, 8, 16, 32, 64, 128
        .ifge   SCN_OBJECT_DATA - size
        add     hl, hl
        .endif
        .endm
        ld      bc, #_scn__object_data - FIRST_OBJECT * SCN_OBJECT_DATA
        add     hl, bc
        ld      b, h
        ld      c, l
        ret
1$:     ld      hl, #_scn__scene_data - SCENE_BYTES
        ld      bc, #SCENE_BYTES
2$:     add     hl, bc
        dec     a
        jr      nz, 2$
        ld      b, h
        ld      c, l
        ret

; scn__node_handle() of small/nodes.c. Takes a: node. Gives bc. Clobbers hl.
_scn__node_handle::
        ld      c, a
        ld      b, #0
        NODE    NODE_generation, bc
        ld      b, (hl)
        ret

; scn__node_lookup() of small/nodes.c. Takes de: handle, which it keeps. Gives a node, with hl at
; its flags.
_scn__node_lookup::
        ld      a, e
        cp      #NODE_COUNT
        jr      nc, 1$
        ld      c, e
        ld      b, #0
        NODE    NODE_generation, bc
        ld      a, (hl)
        cp      d
        jr      nz, 1$
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_USED
        ret     z
        ld      a, c
        ret
1$:     xor     a
        ret

        .if     SCN_WITH_MESSAGES
; scn__event_create() of small/nodes.c. Ignores its argument. Gives a node. Clobbers de and hl.
_scn__event_create::
        ld      a, #QUEUE_FREE + 2
        .endif
; claim_node() of small/nodes.c. Takes a: queue. Gives a node. Clobbers de and hl.
claim_node:
        call    _scn__queue_pop
        ld      a, #SCN_ERR_FULL
        jp      z, scn__refuse
        NODE    NODE_flags, bc
        ld      (hl), #NODE_USED
        ld      a, c
        ret

; scn__node_create() of small/nodes.c. Takes a: type, e: scene, then initial and size. Gives a node.
; Clobbers all.
_scn__node_create::
        ld      c, a
        ld      b, e
        ldhl    sp, #2
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        call    scn__make_node
        pop     hl
        add     sp, #4
        jp      (hl)

; It makes only scenes. spawn.s makes objects, and comes here for the error when it cannot.
; The body of that. Takes c: type, b: scene, de: initial, hl: size. Gives a node. Clobbers all.
scn__make_node::
        push    de
        push    hl
        push    bc
        ld      a, h
        or      l
        jr      z, 2$
        ld      a, d
        or      e
        ld      a, #SCN_ERR_INVALID
        jr      z, 1$
        ld      d, h
        ld      e, l
        ld      b, #0
        ld      hl, #_scn__types + TYPE_head
        add     hl, bc
        add     hl, bc
        push    hl
        ld      hl, #_scn__types + TYPE_bank
        add     hl, bc
        ldh     a, (__current_bank)
        ld      b, a
        ld      a, (hl)
        MAP_BANK
        pop     hl
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        .rept   OBJ_data_size
        inc     hl
        .endm
        ld      a, (hl+)
        sub     e
        ld      a, (hl)
        sbc     d
        ld      a, b
        MAP_BANK
        jr      nc, 2$
        ld      a, #SCN_ERR_TOO_BIG
1$:     call    _scn__fail
9$:     add     sp, #6
        xor     a
        ret

2$:     ldhl    sp, #1
        ld      a, (hl)                 ; The scene.
        add     #0xFF                   ; Carry for an object.
        ld      a, #QUEUE_FREE
        adc     #0
        call    claim_node
        jr      z, 9$
        pop     de
        NODE    NODE_scene, bc
        ld      (hl), d
        NODE    NODE_type, bc
        ld      (hl), e
        ld      d, b
        ld      hl, #_scn__types + TYPE_bank
        add     hl, de
        ld      a, (hl)
        NODE    NODE_bank, bc
        ld      (hl), a
        CLEAR_FEATURES

        ld      a, c
        ld      (new_node), a
        call    _scn__node_data
        ld      de, #SCENE_BYTES
3$:     xor     a
        ld      (hl+), a
        dec     de
        ld      a, d
        or      e
        jr      nz, 3$
        pop     de
        pop     hl
        inc     d
        inc     e
        jr      8$
7$:     ld      a, (hl+)
        ld      (bc), a
        inc     bc
8$:     dec     e
        jr      nz, 7$
        dec     d
        jr      nz, 7$
        ld      a, (new_node)
        ld      c, a
        ld      b, d
        or      a
        ret

; scn__node_release() of small/nodes.c. Takes a: node. Gives nothing. Clobbers all.
_scn__node_release::
        ld      e, a
        ld      d, #0
        NODE    NODE_flags, de
        ld      (hl), d
        NODE    NODE_generation, de
        inc     (hl)
        ld      c, #QUEUE_FREE
        cp      #FIRST_OBJECT
        jr      c, 1$
        inc     c
        .if     SCN_WITH_MESSAGES
        cp      #FIRST_EVENT
        jr      c, 1$
        inc     c
        .endif
1$:     ld      a, c
        jp      _scn__queue_push

        .area   _DATA
new_node:
        .ds     1
