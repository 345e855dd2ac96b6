; The tick of nerve.c.
        .include "macros.inc"

        .ifne   (NERVE_BYTES - 10) | (NERVE_ENTERED - 1) | (NERVE_TICKING - 2)
        .error  1
        .endif

; scn__nerve_tick() of nerve.c. Takes a: node. Gives it in bc. Clobbers a, de and hl.
_scn__nerve_tick::
        ld      c, a
        ld      b, #0
        NODE    NODE_nerve_state, bc
        set     1, (hl)
        push    hl
        bit     0, (hl)
        jr      z, 1$
        NODE    NODE_next_nerve, bc
        ld      a, (hl)
        or      a
        jr      z, 2$
1$:     push    bc
        ld      a, c
        call    _scn__nerve_change
        pop     bc
        or      a
        jr      z, 3$
2$:     READ_POINTER OBJ_POINTER_nerves
        NODE    NODE_nerve, bc
        ld      l, (hl)
        ld      h, b
        push    bc
        add     hl, hl
        ld      b, h
        ld      c, l
        add     hl, hl
        add     hl, hl
        add     hl, bc
        add     hl, de
        ld      de, #NERVE_execute
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        call    _scn__call_run
        pop     bc
        NODE    NODE_nerve_step, bc
        add     hl, bc
        inc     (hl)
        jr      nz, 3$
        inc     hl
        inc     (hl)
        jr      nz, 3$
        dec     (hl)
        dec     hl
        dec     (hl)
3$:     pop     hl
        res     1, (hl)
        ret

; scn__nerve_move() of nerve.c. Ignores its arguments, for G.self. Gives nothing. Clobbers all.
_scn__nerve_move::
        LOAD    G_self
        call    _scn__nerve_tick
        READ_POINTER OBJ_POINTER_movement
        ld      a, d
        or      a
        ret     z
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED | NODE_KILLED
        ret     nz
        push    bc
        NODE    NODE_scene, bc
        ld      c, (hl)
        NODE    NODE_flags, bc
        ld      a, (hl)
        pop     bc
        and     #NODE_REMOVED
        ret     nz
        ld      a, c
        jp      scn__call_with_data
