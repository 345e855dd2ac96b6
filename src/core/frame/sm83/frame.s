; frame.c
        .include "macros.inc"

        .macro  OBSERVE event
        .if     SCN_WITH_OBSERVER
        LOAD    G_observer+1
        or      a
        ld      a, #event
        call    nz, observe
        .endif
        .endm

        .macro  DELIVER ring, ?empty
        .if     SCN_WITH_MESSAGES
        ld      a, (_scn__nodes + NODE_next + ring)
        cp      #ring
        jr      z, empty
        ld      c, #ring
        STATE   G_deliver_events
        call    scn__call_hook
empty:
        .endif
        .endm

        .macro  SCRIPT_IF field, used
        LOAD    G_scripts
        and     #used
        ld      e, #field
        call    nz, run_script
        .endm

; Zero flag if neither play nor any scene has work in a step.
        .macro  HAS_WORK used
        LOAD    G_scripts
        and     #used
        STATE   G_play+1
        or      (hl)
        .endm

; For a list that many scenes leave empty.
        .macro  RUN_LIST list
        LOAD    G_self
        ld      c, a
        ld      b, #0
        LINK    list, LIST_next, bc
        cp      (hl)
        ld      a, #list
        call    nz, _scn__list_run_all
        .endm

; The end of a routine that calls a hook, if it is set. Takes d: moment, e: node.
        .macro  TAIL_HOOK field
        STATE   field+1
        ld      a, (hl-)
        or      a
        ret     z
        ld      l, (hl)
        ld      h, a
        ld      a, d
        jp      (hl)
        .endm

; scn__frame_gate() of frame.c. Takes nothing. Gives a, with the zero flag if allowed. Clobbers hl.
_scn__frame_gate::
        LOAD    G_depth
        STATE   G_locked
        or      (hl)
        ret     z
        ld      a, #SCN_ERR_BUSY
        jp      _scn__fail

; scn_update() of frame.c. Takes nothing. Gives a. Clobbers all.
_scn_update::
        call    _scn__frame_gate
        ret     nz
        STORE   G_changed
        ldh     a, (__current_bank)
        push    af
        STATE   G_frame
        inc     (hl)
        jr      nz, 1$
        inc     hl
        inc     (hl)
1$:     ld      de, #MOMENT_UPDATE_BEGIN << 8
        call    begin_frame
        OBSERVE SCN_EVENT_UPDATE_BEGIN
        LOAD    G_requests
        or      a
        call    nz, _scn__obj_apply_requests
        call    latch_scenes
        DELIVER RING_TIMERS
        ld      de, #move_scene
        call    all_scenes
        call    safe_point
        LOAD    G_changed
        or      a
        jr      nz, 2$
        HAS_WORK HAS_COLLIDE
        ld      de, #collide_scene
        call    nz, all_scenes
        call    safe_point
2$:     ld      de, #animate_scene
        .if     SCN_WITH_ANIM_LISTS
        call    all_scenes
        .else
        HAS_WORK HAS_CALC_ANIM
        call    nz, all_scenes
        .endif
        OBSERVE SCN_EVENT_UPDATE_END
end_frame:
        pop     af
        MAP_BANK
        STATE   G_frame_error
        ld      a, (hl)
        or      a
        ret     z
        ld      (hl), #0
        STORE   G_error
        ret

; scn_draw() of frame.c. Takes nothing. Gives a. Clobbers all.
_scn_draw::
        call    _scn__frame_gate
        ret     nz
        ldh     a, (__current_bank)
        push    af
        ld      de, #MOMENT_DRAW_BEGIN << 8
        call    begin_frame
        OBSERVE SCN_EVENT_DRAW_BEGIN
        LOAD    G_height
        ld      c, a
        ld      b, #0
        ld      d, b
        or      a
        jr      z, 2$
1$:     dec     c
        jr      z, 2$
        STATE   G_stack
        add     hl, bc
        ld      e, (hl)
        SCENE   SCENE_options, de
        ld      a, (hl)
        and     #SCN_SCENE_DRAW_BELOW
        jr      nz, 1$
2$:     ld      a, c
        ld      de, #draw_scene
        call    each_scene
        OBSERVE SCN_EVENT_DRAW_END
        ld      de, #MOMENT_DRAW_END << 8
        call    play_hook
        ld      d, #MOMENT_DRAW_END
        call    platform_hook
        jr      end_frame

; begin_frame() of frame.c. Takes d: moment, e: 0. Gives nothing. Clobbers all.
begin_frame:
        xor     a
        STORE   G_selected
        push    de
        call    platform_hook
        pop     de
        jp      play_hook

platform_hook:
        TAIL_HOOK G_platform

        .if     SCN_WITH_OBSERVER
; OBSERVE() with no subject. Takes a: event. Gives nothing. Clobbers all.
observe:
        ld      e, #0
        jp      _scn__observe
        .endif

; latch_scenes() of frame.c. Takes and gives nothing. Clobbers all.
latch_scenes:
        LOAD    G_height
        ld      e, a
        ld      d, #SCN_SCENE_UPDATE_BELOW
        ld      b, #0
1$:     dec     e
        bit     7, e
        ret     nz
        ld      c, e
        STATE   G_stack
        add     hl, bc
        ld      c, (hl)
        ld      a, d
        or      a
        jr      nz, 2$
        ld      a, #~(SCENE_UPDATES | SCENE_ANIMATES)
        SCENE   SCENE_state, bc
        and     (hl)
        ld      (hl), a
        jr      1$
2$:     SCENE   SCENE_stop_left, bc
        add     hl, bc
        ld      a, (hl+)
        or      (hl)
        jr      z, 3$
        dec     hl
        ld      a, (hl)
        sub     d
        ld      (hl+), a
        ld      a, (hl)
        sbc     b
        ld      (hl), a
        ld      a, d
3$:     SCENE   SCENE_stop_depth, bc
        or      (hl)
        SCENE   SCENE_state, bc
        ld      d, #SCENE_UPDATES | SCENE_ANIMATES
        jr      z, 4$
        ld      d, #SCENE_UPDATES | SCENE_ANIMATES | SCENE_STOPPED
4$:     ld      a, (hl)
        and     #~SCENE_STOPPED
        or      d
        ld      (hl), a
        SCENE   SCENE_options, bc
        ld      a, (hl)
        and     #SCN_SCENE_UPDATE_BELOW
        ld      d, a
        jr      1$

; safe_point() of frame.c. Takes and gives nothing. Clobbers all.
safe_point:
        DELIVER RING_POSTS
        LOAD    G_first+QUEUE_DEFERRED
        or      a
        call    nz, _scn__obj_destroy_deferred
        LOAD    G_leaving
        or      a
        ret     z
        jp      _scn__stack_safe_point

; As each_scene, from the bottom.
all_scenes:
        xor     a
; EACH_SCENE() of frame.c. Takes a: first index, de: a step. Gives nothing. Clobbers all.
each_scene:
        STATE   G_height
        cp      (hl)
        ret     nc
        push    af
        push    de
        ld      c, a
        ld      b, #0
        STATE   G_stack
        add     hl, bc
        ld      c, (hl)
        ld      h, d
        ld      l, e
        call    scn__jump
        pop     de
        pop     af
        inc     a
        jr      each_scene

; move_scene() of frame.c. Takes bc: scene. Gives nothing. Clobbers all.
move_scene:
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_UPDATES
        ret     z
        STATE   G_depth
        inc     (hl)
        ld      a, c
        call    _scn__call_switch
        .if     SCN_WITH_NERVES
        NODE    NODE_type, bc
        ld      e, (hl)
        ld      d, b
        ld      hl, #_scn__types + TYPE_nerve_count
        add     hl, de
        ld      a, (hl)
        or      a
        ld      a, c
        push    bc
        call    nz, _scn__nerve_tick
        pop     bc
        .endif
        SCENE   SCENE_options, bc
        bit     7, (hl)                 ; OPTION_UPDATE
        ld      a, #SCRIPT_update
        call    nz, _scn__call_script
        xor     a
        call    _scn__list_run_all
        jp      leave_scene

; collide_scene() of frame.c. Takes bc: scene. Gives nothing. Clobbers all.
collide_scene:
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_UPDATES
        ret     z
        ld      a, #MOMENT_CONTACTS
        call    enter_and_play
        SCRIPT_IF SCRIPT_collide, HAS_COLLIDE
        jp      leave_scene

; animate_scene() of frame.c. Takes bc: scene. Gives nothing. Clobbers all.
animate_scene:
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_ANIMATES
        ret     z
        ld      a, #MOMENT_CAMERA
        call    enter_and_play
        SCRIPT_IF SCRIPT_calc_anim, HAS_CALC_ANIM
        .if     SCN_WITH_ANIM_LISTS
        RUN_LIST 2
        .endif
        jp      leave_scene

; draw_scene() of frame.c. Takes bc: scene. Gives nothing. Clobbers all.
draw_scene:
        ld      a, #MOMENT_DRAW_SCENE
        call    enter_and_play
        .if     SCN_WITH_ANIM_LISTS
        RUN_LIST 3
        .endif
        SCRIPT_IF SCRIPT_draw, HAS_DRAW
        RUN_LIST 1
        LOAD    G_scripts
        and     #HAS_DRAW_OVER
        jr      z, leave_scene
        LOAD    G_self
        call    _scn__call_switch
        ld      e, #SCRIPT_draw_over
        call    scn__type_field
        ld      a, d
        or      a
        ld      d, #MOMENT_DRAW_OVER
        call    nz, play
        ld      e, #SCRIPT_draw_over
        call    run_script

; The outermost call has nothing to put back but zeros, and the frame's end maps the caller's bank.
leave_scene:
        xor     a
        STATE   G_self
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl), a
        LOAD    G_unsettled
        or      a
        ret     z
        jp      _scn__settle

; The outermost scn__call_enter(), and then play, which maps its own bank. Takes a: moment, bc: scene.
; Clobbers all.
enter_and_play:
        ld      d, a
        STATE   G_self
        ld      a, c
        ld      (hl+), a
        xor     a
        ld      (hl+), a
        inc     (hl)
; run_play() of frame.c. Takes d: moment, c: scene. Gives nothing, and any bank mapped. Clobbers
; all.
play:   ld      e, c
play_hook:
        TAIL_HOOK G_play

; RUN_SCRIPT(), after mapping the scene's bank again. Takes e: offset. Gives nothing. Clobbers all.
run_script:
        LOAD    G_self
        call    _scn__call_switch
        ld      a, e
        jp      _scn__call_script
