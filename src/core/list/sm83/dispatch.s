; small/dispatch.c and list.c
        .include "macros.inc"

; A list's callback lies `gap` columns further along than that of list 0 or 1. Where it would pass
; the manager, which this profile ignores, the loop leaves its stride in de.
        .macro  RUN list, gap, ?again, ?run, ?next, ?test, ?stop, ?end
        SCENE   SCENE_manual, bc
        bit     list, (hl)
        ret     nz
        LINK    list, LIST_next, bc
        ld      a, (hl)
        cp      c
        ret     z
        ld      e, a
        ld      d, #0xFF
        SCENE   SCENE_running, bc
        set     list, (hl)
again:  NODE    NODE_flags, bc          ; bc: scene, e: next node, d: the category that has begun
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, end
        SCENE   SCENE_hooked, bc
        or      (hl)
        ld      a, #list
        jp      nz, walk_with_hooks
        .ifeq   list
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_STOPPED
        jr      z, .+4
        ld      a, #SKIP_STOPPABLE
        or      #SKIP_HIDDEN | SKIP_OFF | SKIP_HELD
        .else
        ld      a, #SKIP_HIDDEN | (SKIP_OFF << list)
        .endif
        ld      (_scn__run_mask), a
        push    bc
        ld      c, e
        jr      test

run:    ld      a, c
        STORE   G_self
        .irp    size, 2, 4, 8, 16, 32, 64, 128
        .ifge   SCN_OBJECT_DATA - size
        add     a
        .endif
        .endm
        add     #<(_scn__object_data - FIRST_OBJECT * SCN_OBJECT_DATA)
        ld      c, a
        add     hl, de
        .ifeq   list & 1
        ld      b, (hl)
        .else
        ld      a, (hl)
        MAP_BANK
        .endif
        .rept   gap + 1
        add     hl, de
        .endm
        ld      a, (hl)
        add     hl, de
        ld      h, (hl)
        ld      l, a
        call    scn__jump
        LOAD    G_self
        ld      c, a
next:   ld      b, #0
        LINK    list, LIST_next, bc
        ld      c, (hl)
test:   .ifeq   list & 1
        ld      de, #COLUMN
        NODE    NODE_bank, bc
        ld      a, (hl)
        MAP_BANK
        .else
        ld      de, #-COLUMN
        NODE    NODE_data_high, bc
        ld      b, (hl)
        .endif
        add     hl, de
        ld      a, (_scn__run_mask)
        and     (hl)
        jr      z, run
        add     a                       ; Only a full mask has SKIP_ALWAYS.
        jr      c, stop
        ld      a, c
        cp      #FIRST_OBJECT
        jr      nc, next
        pop     bc
        call    _scn__call_switch
        jr      end

stop:   ld      e, c
        LOAD    G_self
        ld      c, a
        ld      b, #0
        LINK    list, LIST_category, bc
        ld      d, (hl)
        pop     bc
        STATE   G_list_next+list*FIRST_OBJECT
        call    pause
        jp      nz, again
end:    ld      de, #(1 << list) * 256 + list
        jp      end_list
        .endm

; scn__list_run_all() of small/dispatch.c. Takes a: list. Gives nothing. Clobbers all.
_scn__list_run_all::
        STATE   G_self
        ld      c, (hl)
        ld      b, #0
        or      a
        jp      nz, run_draw
        RUN     0, 0
run_draw:
        .if     SCN_WITH_ANIM_LISTS
        dec     a
        jp      nz, run_anim
        .endif
        RUN     1, 0
        .if     SCN_WITH_ANIM_LISTS
run_anim:
        dec     a
        jp      nz, run_view
        RUN     2, 2
run_view:
        RUN     3, 2
        .endif

; bc: scene, e: next node, hl: the list's G.list_next. Keeps d. Zero flag at the list's end.
; Saves the loop's place, and settles. Takes bc: scene, e: next node, hl: the list's list_next.
; Gives e: the next node now, with the zero flag at the end. Clobbers a and hl.
pause:  add     hl, bc
        ld      (hl), e
        push    hl
        ld      a, c
        call    settle_in_scene
        pop     hl
        ld      a, (hl)
        ld      e, a
        cp      c
        ret

; scn__list_pause() of list.c. Takes a: scene. Gives a, and the scene in bc. Clobbers hl.
_scn__list_pause::
        call    settle_in_scene
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        ld      a, b
        ret     nz
        inc     a
        ret

; The first half of that. Takes a: scene. Gives it in bc. Clobbers a and hl.
settle_in_scene:
        call    _scn__call_switch
        LOAD    G_unsettled
        or      a
        ret     z
        push    bc
        push    de
        call    scn__run_settle_hook
        pop     de
        pop     bc
        ret

walk_with_hooks:                        ; a: list, and as at `again`
        push    af
        STATE   G_list_next-FIRST_OBJECT
        add     hl, bc
        ld      c, #FIRST_OBJECT
        inc     a
1$:     add     hl, bc
        dec     a
        jr      nz, 1$
        ld      (hl), e
        ld      e, d
        pop     af
        ld      c, a
        STATE   G_walk_with_hooks
        call    scn__call_hook
        ld      e, c
        LOAD    G_self
; scn__list_end() of list.c. Takes a: scene, e: list. Gives nothing. Clobbers all.
_scn__list_end::
        ld      c, a
        ld      b, #0
        ld      d, e
        inc     d
        ld      a, #0x80
1$:     rlca
        dec     d
        jr      nz, 1$
        ld      d, a
end_list:                               ; bc: scene, e: list, d: its bit
        SCENE   SCENE_running, bc
        ld      a, (hl)
        xor     d
        ld      (hl), a
        LOAD    G_edit_count
        or      a
        STATE   G_apply_edits
        call    nz, scn__call_hook
        ld      a, #0xFF
        ld      (_scn__run_mask), a
        ret
