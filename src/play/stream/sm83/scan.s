; scan.c. A coordinate's high byte is its square.
        .include "play.inc"

        .ifeq   STREAM_SIZES_HOLD
        .error  1
        .endif

        .macro  STREAM_LOAD field
        ld      a, (_scn__stream + field)
        .endm

        .macro  STREAM field
        ld      hl, #_scn__stream + field
        .endm

; Points hl at a byte of the origin of the node in bc.
        .macro  ORIGIN offset
        ld      hl, #_scn__origins - 2 * FIRST_OBJECT + offset
        add     hl, bc
        add     hl, bc
        .endm

; Sets the zero flag if de equals an index of the stream. Clobbers a.
        .macro  IS_INDEX field, ?differs
        STREAM_LOAD field
        cp      e
        jr      nz, differs
        STREAM_LOAD field+1
        cp      d
differs:
        .endm

; Points hl at the camera of the scene in a, and sets b to 0.
        .macro  CAMERA
        add     a
        BYTE_AT _scn__sceneries
        POINTER
        ld      bc, #SCENERY_camera
        add     hl, bc
        .endm

; Gives c: the square of the pixel at hl, and leaves hl at its high byte.
        .macro  SQUARE
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        PIXELS  c                       ; The same sum gives squares from pixels.
        ld      c, a
        .endm

; Copies the row at hl to `row`. Clobbers a and hl.
copy_row:
        STREAM_LOAD STREAM_bank
        MAP_BANK
        .irp    byte, 1, 2, 4, 5, 0, 3, 6
        ld      a, (hl+)
        ld      (row + byte), a
        .endm
        MAP_EXTRA_BANK
        ret

        IN_EXTRA_BANK

; scn__stream_run() of step.c, while the camera stays in its square and there is no hurry. Takes a:
; moment, e: node. Gives nothing. Clobbers all.
_scn__stream_run::
        cp      #MOMENT_CAMERA
        jp      nz, _scn__stream_run_in_c
        STREAM_LOAD STREAM_scene
        cp      e
        ret     nz
        CAMERA
        SQUARE
        STREAM_LOAD STREAM_square
        cp      c
        jr      nz, 1$
        ld      c, #8 - 1
        add     hl, bc
        SQUARE
        STREAM_LOAD STREAM_square+1
        cp      c
        jr      nz, 1$
        STREAM_LOAD STREAM_work
        or      a
        ret     z
        cp      #STREAM_COME
        jr      z, 2$
        cp      #STREAM_COME | STREAM_LEAVE
        jr      nz, 1$
        ld      a, e
        call    _scn__stream_find_far
        cp      #FIRST_OBJECT
        jr      nc, 3$
        STREAM  STREAM_work
        ld      (hl), #STREAM_COME
        ret
1$:     ld      a, #MOMENT_CAMERA
        jp      _scn__stream_run_in_c
2$:     LOAD    G_first+QUEUE_FREE+1    ; ROOM_FOR_OBJECT
        or      a
        jr      z, 1$
        ld      d, b
        NODE    NODE_flags, de
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, 1$
        STREAM  STREAM_due
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      a, #ZONE_NEAR
        call    _scn__stream_find_due
        jr      c, 4$
        STREAM  STREAM_work
        ld      (hl), #0
        ret
3$:     ld      e, #QUEUE_DOOMED
        call    _scn__stream_dismiss
        jp      scn__run_settle_hook
4$:     STREAM  STREAM_due
        ld      (hl), e
        inc     hl
        ld      (hl), d
        push    de
        call    _scn__stream_spawn
        pop     de
        ld      a, c
        or      a
        ret     nz
        jp      _scn__stream_failed_row

; scn__stream_follow() of scan.c. Takes a: scene. Gives a. Clobbers all.
_scn__stream_follow::
        CAMERA                          ; b is 0 for no move.
        ld      de, #_scn__stream + STREAM_square
        call    1$
        ld      a, #8 - 1
        add     l
        ld      l, a
        adc     h
        sub     l
        ld      h, a
        inc     de
        call    1$
        STREAM_LOAD STREAM_work
        and     #STREAM_NEW
        or      b
        ret
1$:     SQUARE
        ld      a, (de)
        sub     c
        ret     z
        inc     b
        inc     a
        and     #~2
        ld      a, c
        ld      (de), a
        ret     z
        STREAM_LOAD STREAM_work
        or      #STREAM_HURRY
        ld      (_scn__stream + STREAM_work), a
        ret

; scn__stream_seek() of scan.c. Here squares count from -128. Takes and gives nothing. Clobbers all.
_scn__stream_seek::
        STREAM  STREAM_square
        ld      b, #VIEW_COLUMNS + ZONE_NEAR
        STREAM_LOAD STREAM_axis
        or      a
        jr      z, 1$
        inc     hl
        ld      b, #VIEW_ROWS + ZONE_NEAR
1$:     ld      a, (hl)
        xor     #0x80
        push    af
        add     b
        jr      nc, 2$
        ld      a, #255
2$:     STREAM  STREAM_end
        call    seek_past
        STREAM_LOAD STREAM_reach
        add     #ZONE_NEAR + 1
        ld      b, a
        pop     af
        sub     b
        STREAM  STREAM_first
        ld      de, #0
        call    nc, seek_past
        STREAM  STREAM_first
        .rept   2                       ; `due` follows it.
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        .endm
        ret

; seek_past() of scan.c. Takes hl: an index, which it changes, a: the square. Gives it in de too.
seek_past:
        ld      (zone), a
        push    hl
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
1$:     ld      a, d
        or      e
        jr      z, 3$
        dec     de
        call    starts_past
        jr      c, 1$
2$:     inc     de
3$:     IS_INDEX STREAM_count
        jr      z, 4$
        call    starts_past
        jr      nc, 2$
4$:     pop     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ret

; starts_past() of scan.c, for the square in `zone`. Takes de: index. Gives the carry. Keeps de.
starts_past:
        push    de
        call    row_at
        STREAM_LOAD STREAM_axis
        add     a
        scf
        adc     l
        ld      e, a
        adc     h
        sub     e
        ld      d, a
        STREAM_LOAD STREAM_bank
        call    _scn__play_peek
        xor     #0x80
        ld      b, a
        ld      a, (zone)
        cp      b
        pop     de
        ret

; Takes de: index. Gives hl: the row. Clobbers de.
row_at: STREAM  STREAM_rows
        POINTER
        push    hl
        ld      h, d
        ld      l, e
        add     hl, hl
        add     hl, hl
        add     hl, de
        add     hl, hl
        add     hl, de
        pop     de
        add     hl, de
        ret

; Takes de: index. Gives hl: its byte of `taken`, and c: its bit. Clobbers a and b.
taken_bit:
        ld      a, e
        and     #7
        ld      b, a
        inc     b
        ld      c, #0x80
1$:     rlc     c
        dec     b
        jr      nz, 1$
        ld      h, d
        ld      l, e
        .rept   5                       ; No index has more than 11 bits.
        add     hl, hl
        .endm
        ld      a, h
        BYTE_AT _scn__stream+STREAM_taken
        ret

; Takes a: a ZONE_, and fills `zone` for it. Clobbers a, bc and hl.
aim:    push    de
        ld      b, a
        STREAM  STREAM_square
        ld      de, #zone
        add     #VIEW_COLUMNS
        call    1$
        ld      a, b
        add     #VIEW_ROWS
        call    1$
        pop     de
        ret
1$:     ld      c, a
        ld      a, (hl)
        xor     #0x80
        add     c
        jr      nc, 2$
        ld      a, #255
2$:     ld      c, a
        xor     #0x80
        ld      (de), a
        inc     de
        ld      a, (hl+)
        xor     #0x80
        sub     b
        jr      nc, 3$
        xor     a
3$:     cpl
        add     c
        add     #2
        ld      (de), a
        inc     de
        ret

; row_in_zone() of scan.c. Takes de: index. Gives the carry. Clobbers a, de and hl.
row_in_zone:
        call    row_at
        call    copy_row
        ld      hl, #row
; in_zone() of scan.c, for both spans at hl.
in_zone:
        .irp    axis, 0, 2
        inc     hl
        inc     hl
        ld      a, (zone + axis + 1)
        ld      e, a
        ld      a, (zone + axis)
        sub     (hl)
        sub     e
        call    nc, reaches
        ret     nc
        inc     hl
        .endm
        ret

; Takes hl: the last byte of a span, a: the squares between its first and the zone. Gives the carry
; if it ends in the zone. Clobbers a and de.
reaches:
        ld      e, a
        dec     hl
        dec     hl
        ld      a, (hl+)
        swap    a
        ld      d, a
        and     #0xF0
        add     (hl)
        inc     hl
        ld      a, e
        sbc     #0
        ret     c
        ld      e, a
        ld      a, d
        and     #15
        ld      d, a
        ld      a, e
        cp      d
        ret

; scn__stream_find_due() of scan.c. Takes a: zone, de: index. Gives bc, and for a row the carry and
; de too. Clobbers all.
_scn__stream_find_due::
        call    aim
        call    taken_bit
1$:     IS_INDEX STREAM_end
        jr      z, 3$
        ld      a, (hl)
        and     c
        jr      z, 4$
2$:     inc     de
        rlc     c
        jr      nc, 1$
        inc     hl
        jr      1$
3$:     STREAM  STREAM_count
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ret
4$:     push    hl
        push    de
        call    row_in_zone
        pop     de
        pop     hl
        jr      nc, 2$
        ld      b, d
        ld      c, e
        ret

; scn__stream_find_far() of scan.c. Takes a: a node. Gives a. Clobbers all.
_scn__stream_find_far::
        ld      e, a
        ld      a, #ZONE_KEPT
        call    aim
        ld      c, e
        ld      b, #0
1$:     NODE    NODE_next, bc
        ld      c, (hl)
        ld      a, c
        cp      #FIRST_OBJECT
        ret     c
        ORIGIN  1
        bit     6, (hl)                 ; ORIGIN_ROW
        jr      z, 1$
        BODY    0, de
        ld      a, (hl)
        or      a
        call    nz, in_zone
        jr      c, 1$
        NODE    NODE_flags, bc
        ld      a, (hl)
        and     #NODE_REMOVED
        jr      nz, 1$
        ORIGIN  0
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        res     6, d
        call    row_in_zone
        jr      c, 1$
        ld      a, c
        ret

; scn__stream_spawn() of scan.c. It needs no hook, since it knows the slot that the object will get,
; and fills that first. Takes de: the index that scn__stream_find_due() has just given, whose row is
; still in `row`. Gives bc. Clobbers all.
_scn__stream_spawn::
        call    taken_bit
        ld      a, (hl)
        or      c
        ld      (hl), a
        LOAD    G_first+QUEUE_FREE+1
        ld      c, a                    ; b is 0
        ORIGIN  0
        ld      a, e
        ld      (hl+), a
        ld      a, d
        or      #0x40                   ; ORIGIN_ROW
        ld      (hl), a
        push    bc
        STREAM_LOAD STREAM_bank         ; The next three make an scn_row.
        ld      l, a
        push    hl
        set     7, d                    ; ROW_STREAMED
        push    de
        STREAM  STREAM_source
        POINTER
        push    hl
        ldhl    sp, #0
        ld      a, l
        STORE   G_row
        ld      a, h
        STORE   G_row+1
        FORGET_FOOTING
        BODY    0, de
        ld      de, #row
        call    copy_span
        call    copy_span
        ld      a, (de)
        BYTE_AT _scn__stream+STREAM_types
        ld      a, (hl)
        inc     a
        ld      de, #0
        push    de
        call    _scn__obj_create
        add     sp, #6
        pop     de
        LOAD    G_row+1
        or      a
        ret     z
        ld      b, d                    ; It did not get as far as its init.
        ld      c, e
        xor     a
        STORE   G_row
        STORE   G_row+1
        ORIGIN  0
        ld      (hl+), a
        ld      (hl), a
        BODY    0, de
        .rept   6
        ld      (hl+), a
        .endm
        ld      c, a
        ret

; Copies a span of a row from de to a body at hl, and steps both. Clobbers a and b.
copy_span:
        ld      a, (de)
        cp      #1
        adc     #0
        ld      (hl+), a
        ld      b, a
        PLAY_LOAD PLAY_largest_body
        cp      b
        jr      nc, 1$
        ld      a, b
        PLAY_STORE PLAY_largest_body
1$:     .rept   2
        inc     de
        ld      a, (de)
        ld      (hl+), a
        .endm
        inc     de
        ret

        .area   _DATA
row:    .ds     7                       ; two spans, as in a body, and the type
zone:   .ds     4                       ; for each axis, its last square and how many it has
