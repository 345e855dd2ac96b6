; The pairs' turns, from contact.c.
        .include "play.inc"

; scn__contact_tell() of contact.c. Takes a: node, e: the other, then the phase. Gives nothing.
; Clobbers all.
_scn__contact_tell::
        ld      c, a
        pop     hl
        dec     sp
        pop     af
        push    hl
        ld      d, a
; The same, with c: node, d: phase.
tell:   push    de
        call    scn__enter_c
        READ_POINTER OBJ_POINTER_on_contact
        pop     hl
        ld      a, d
        or      a
        jp      z, _scn__call_leave
        push    hl
        inc     sp
        ld      a, c
        ld      c, l
        NODE    NODE_generation, bc
        ld      b, (hl)
        push    bc
        call    scn__call_with_data
        jp      _scn__call_leave

        IN_PLAY_BANK

; Sets the two variables below for a pass. Takes a: scene. Gives it in bc. Clobbers a and hl.
scn__contacts_aim::
        ld      (scn__contacts_scene), a
        ld      c, a
        ld      b, #0
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_STOPPED
        jr      z, 1$
        ld      a, #SKIP_STOPPABLE
1$:     ld      (scn__contacts_held), a
        ret

; scn__contacts_run_pairs() of contact.c. Takes a: scene, e: the first, which exists. Gives nothing.
; Clobbers all.
_scn__contacts_run_pairs::
        call    scn__contacts_aim
        ld      d, b
        ld      hl, #_scn__play + PLAY_contacts
        add     hl, de
        add     hl, de
        add     hl, de
        PLAY_LOAD PLAY_contact_count
        sub     e
1$:     push    af
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      e, a
        push    hl
        call    sides_that_hear
        pop     hl
        jr      c, 2$
        ld      b, #1
        call    run_side
        inc     b
        call    run_side
2$:     inc     hl
        pop     af
        dec     a
        jr      nz, 1$
        ret

no_turn:
        scf
        ret

; sides_that_hear() of contact.c. Takes c: older, a and e: younger. Gives c, or the carry if the
; pair has no turn. Clobbers all.
sides_that_hear:
        or      a
        jr      z, no_turn
        ld      b, #0
        ld      d, b
        NODE    NODE_scene, bc          ; The node 0 has none.
        ld      a, (scn__contacts_scene)
        cp      (hl)
        jr      nz, no_turn
        ld      a, (scn__contacts_held)
        or      a
        jr      z, 1$
        NODE    NODE_skip, bc
        ld      a, (hl)
        NODE    NODE_skip, de
        or      (hl)
        and     #SKIP_STOPPABLE
        jr      nz, no_turn
1$:     ld      h, d
        ld      l, e
        ITEM    _scn__bodies-8*FIRST_OBJECT, de
        push    hl
        BODY    0, bc
        pop     de
        push    hl
        ld      bc, #6
        add     hl, bc
        ld      a, (hl+)
        push    af
        ld      a, (hl)
        ld      h, d
        ld      l, e
        add     hl, bc
        ld      c, b
        and     (hl)
        jr      z, 2$
        inc     c
2$:     inc     hl
        pop     af
        and     (hl)
        jr      z, 3$
        set     1, c
3$:     pop     hl
        or      c
        ret     z
        push    bc
        call    scn__overlap
        pop     bc
        ccf
        ret     nc
        xor     a
        ld      c, a
        ret

; One turn of run_pair()'s loop. Takes hl: contact.heard, b: side, c: sides, and keeps them.
; Clobbers a and de.
run_side:
        ld      a, (hl)
        or      c
        and     b
        ret     z
        push    hl
        push    bc
        dec     hl
        ld      a, (hl-)
        ld      e, a
        ld      c, (hl)
        xor     a
        ld      b, a
        ld      d, a
        cp      c
        jr      z, 4$
        cp      e
        jr      z, 4$
        NODE    NODE_flags, bc
        ld      a, (hl)
        NODE    NODE_flags, de
        or      (hl)
        ld      d, a
        ld      a, (scn__contacts_scene)
        BYTE_AT _scn__nodes+NODE_flags
        ld      a, (hl)
        or      d
        and     #NODE_REMOVED
        jr      nz, 4$
        pop     bc
        pop     hl
        ld      a, d
        and     #NODE_KILLED
        jr      nz, 1$
        ld      a, (hl)
        and     #CONTACT_BROKEN
        jr      nz, 1$
        ld      a, c
        and     b
        jr      z, 1$
        ld      d, #SCN_CONTACT_STAY
        and     (hl)
        jr      nz, 3$
        ld      d, #SCN_CONTACT_BEGIN
        jr      2$
1$:     ld      a, (hl)
        and     b
        ret     z
        ld      d, #SCN_CONTACT_END
2$:     ld      a, (hl)
        xor     b
        ld      (hl), a
3$:     push    hl
        push    bc
        dec     hl
        dec     hl
        ld      c, (hl)
        dec     b
        jr      z, 5$
        ld      c, e
        ld      e, (hl)
5$:     call    tell
4$:     pop     bc
        pop     hl
        ret

; scn__contacts_compact() of contact.c. Takes a: their count, from 1, which here is always all.
; Gives nothing. Clobbers all.
_scn__contacts_compact::
        ld      b, a
        ld      c, #0
        ld      hl, #_scn__play + PLAY_contacts
        ld      d, h
        ld      e, l
1$:     ld      a, (hl+)
        or      a
        ld      a, (hl+)
        jr      z, 2$
        or      a
        jr      z, 2$
        ld      a, (hl)
        and     #~CONTACT_BROKEN
        jr      z, 2$
        inc     c
        dec     hl
        dec     hl
        .rept   2
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        ld      a, (hl)
        ld      (de), a
        inc     de
2$:     inc     hl
        dec     b
        jr      nz, 1$
        ld      a, c
        PLAY_STORE PLAY_contact_count
        ret

        .area   _DATA
scn__contacts_scene::
        .ds     1
scn__contacts_held::                     ; the skip bit that a stop holds
        .ds     1
