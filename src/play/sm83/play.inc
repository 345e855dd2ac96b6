; The files of each sm83/ do the common cases of the C that they name, which stays the definition.
; Where both define a function, the assembly passes the other cases on to NAME_in_c. They step through
; the structs of state.h in the order of their fields, and follow the conventions of macros.inc.
        .include "macros.inc"
        .include "play_layout.inc"

        .ifeq   ALL_ARE_8_BYTES
        .error  1
        .endif

        .macro  BANK_AREA number
        .area   _CODE_'number
        .endm

        .macro  IN_PLAY_BANK
        BANK_AREA \PLAY_BANK
        .endm

        .macro  IN_EXTRA_BANK
        BANK_AREA \EXTRA_BANK
        .globl  scn__extra_bank_guard
        .endm

        .macro  MAP_EXTRA_BANK
        ld      a, #EXTRA_BANK
        MAP_BANK
        .endm

        .macro  MAP_PLAY_BANK
        ld      a, #PLAY_BANK
        MAP_BANK
        .endm

; Points hl at item hl of an array of 8-byte structs. Overwrites `pair`.
        .macro  ITEM array, pair
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      pair, #array
        add     hl, pair
        .endm

; Points hl at a byte of the body of the node in bc.
        .macro  BODY offset, pair
        ld      h, b
        ld      l, c
        ITEM    _scn__bodies-8*FIRST_OBJECT+offset, pair
        .endm

; Points hl at the 3-byte struct of the node in bc.
        .macro  TRIPLE array
        ld      hl, #array - 3 * FIRST_OBJECT
        add     hl, bc
        add     hl, bc
        add     hl, bc
        .endm

; Points hl at a byte of the walker of the node in bc.
        .macro  WALKER offset
        ld      hl, #_scn__walkers - 4 * FIRST_OBJECT + offset
        .rept   4
        add     hl, bc
        .endm
        .endm

; Ends a routine that gives the body of the handle in bc, whose node is in de. `refuse` gives none.
        .macro  FIND_BODY ?refuse
        ld      a, c
        sub     #FIRST_OBJECT
        cp      #SCN_MAX_OBJECTS
        jr      nc, refuse
        NODE    NODE_generation, de
        ld      a, (hl)
        cp      b
        jr      nz, refuse
        ld      h, d
        ld      l, e
        ITEM    _scn__bodies-8*FIRST_OBJECT, de
        ld      a, (hl)
        or      a
        ret
refuse: xor     a
        ret
        .endm

; The same from the handle alone, for FOR_CHANGE and NOT_REMOVED.
        .macro  FIND_CHANGEABLE_BODY ?refuse
        ld      e, c
        ld      d, #0
        NODE    NODE_flags, de
        ld      a, (hl)
        and     #NODE_REMOVED
        STATE   G_locked
        or      (hl)
        jr      nz, refuse
        FIND_BODY refuse
        .endm

        .macro  PLAY_LOAD field
        ld      a, (_scn__play + field)
        .endm

        .macro  PLAY_STORE field
        ld      (_scn__play + field), a
        .endm

        .macro  POINTER                 ; Replaces hl with what it points at. Zero flag for NULL.
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      h
        .endm

; Gives a: the head of the chain of overrides for column c and row b, with the zero flag for none.
; Clobbers hl.
        .macro  OVERRIDE_CHAIN
        ld      a, b
        xor     c
        and     #OVERRIDE_CHAINS - 1
        BYTE_AT _scn__play+PLAY_override_chains
        ld      a, (hl)
        or      a
        .endm

; scn__map_restless has a bit for each picture that may have a line of the map to paint: the one that
; scrolls, and the next, for which a row can wait.
RESTLESS = 3

; A move reads the map only when an edge enters a new line of cells. That is right for a body that
; overlaps no wall, and PLAY.footing remembers which do not. A byte there is a node, with one of
; these two toggled in it. Past 32 objects, nodes share a byte and take turns.
CLEAR = 1
RESTING = 2                             ; It is clear, and stands on something. Only walk.s sets it.

; Points hl at the byte of the node in c. Clobbers a.
        .macro  FOOTING
        ld      a, c
        sub     #FIRST_OBJECT
        and     #FOOTINGS - 1
        BYTE_AT _scn__play+PLAY_footing
        .endm

; The same and quicker, if bc is known to be an object's node.
        .macro  FOOTING_BC
        .ifgt   SCN_MAX_OBJECTS - FOOTINGS
        FOOTING
        .else
        ld      hl, #_scn__play + PLAY_footing - FIRST_OBJECT
        add     hl, bc
        .endif
        .endm

        .macro  FORGET_FOOTING
        FOOTING
        ld      (hl), #0
        .endm

; Sets the carry if the body of the node in bc overlaps a wall of PLAY.walls, and otherwise notes it
; as CLEAR. Clobbers a and hl.
        .macro  TEST_FOOTING
        FOOTING
        ld      a, c
        xor     #CLEAR
        xor     (hl)
        call    nz, scn__find_footing
        .endm

; Makes PLAY.walls the map of the scene in a and bc. The code after it runs for each object bc that
; IS_FREE_TO_MOVE(), and jumps to next_body. The file must have a byte `held`.
        .macro  EACH_FREE_TO_MOVE
        ld      hl, #_scn__play + PLAY_walls_scene
        cp      (hl)
        push    bc
        call    nz, _scn__walls_fetch
        pop     bc
        SCENE   SCENE_state, bc
        ld      a, (hl)
        and     #SCENE_STOPPED
        ld      a, #SKIP_HIDDEN | SKIP_HELD
        jr      z, 1$
        or      #SKIP_STOPPABLE
1$:     ld      (held), a
        jr      next_body
passed: ld      a, c
        cp      #FIRST_OBJECT
        ret     c
next_body:
        NODE    NODE_next, bc
        ld      c, (hl)
        NODE    NODE_skip, bc
        ld      a, (held)
        and     (hl)
        jr      nz, passed
        .endm

; Moves the span at hl by e, and leaves hl at its last byte. If that takes an edge into a new line of
; cells, `enter_line` is called first, with hl at the coordinate, and may shorten e.
        .macro  SLIDE enter_line, ?back, ?still, ?done
        ld      a, e
        add     a
        ld      a, (hl+)
        jr      c, back
        jr      z, still
        swap    a
        and     #0x70
        add     (hl)
        dec     a
        or      #0x80
        add     e
        call    c, enter_line
        ld      a, (hl)
        add     e
        ld      (hl+), a
        jr      nc, done
        inc     (hl)
        jr      done
back:   ld      a, (hl)
        and     #127
        add     e
        call    nc, enter_line
        ld      a, (hl)
        add     e
        ld      (hl+), a
        jr      c, done
        bit     7, e
        jr      z, done
        dec     (hl)
        dec     hl
still:  inc     hl
done:
        .endm

; Moves the body at hl by e and d, and adds the hits to b. The file must have ENTER_LINES.
        .macro  SLIDE_BODY
        SLIDE   enter_column
        inc     hl
        ld      e, d
        SLIDE   enter_row
        .endm

; What SLIDE_BODY calls. The code after it puts an SCN_WALL_ in c, and goes on to scn__enter_line.
        .macro  ENTER_LINES
enter_column:
        ld      a, #SCN_HIT_RIGHT | SCN_HIT_LEFT
        jr      enter_line
enter_row:
        ld      a, #SCN_HIT_TOP | SCN_HIT_BOTTOM
enter_line:
        push    hl
        push    bc
        .endm

; Sets the carry if a body whose coordinate has the high byte in a is a step or more from both ends
; of the world, whatever its size.
        .macro  INLAND
        add     #0x7E
        cp      #0x7E + 0x6F
        .endm

; Sets the zero flag if the 16 bits at hl fit a signed byte, and leaves hl at the high half.
        .macro  FITS_BYTE
        ld      a, (hl+)
        add     a
        sbc     a
        cp      (hl)
        .endm

; The whole pixels of a distance below 256 of them, whose high byte is in a.
        .macro  PIXELS low
        xor     low
        and     #15
        xor     low
        swap    a
        .endm
