; slices_step.c, and slices_show.c for a picture in which the map has only scrolled.
        .include "play.inc"
        IN_EXTRA_BANK

; scn__slices_part() of slices_show.c. Takes a: event, e: which. Gives nothing. Clobbers all.
_scn__slices_part::
        cp      #DECOR_SHOW
        jr      c, drift
        jp      nz, _scn__slices_part_in_c
        ld      hl, #_scn__slices + SLICES_bands_changed
        ld      a, (_scn__decor + DECOR_changed)
        and     #~CHANGED_CELLS
        or      (hl)
        ld      a, #DECOR_SHOW
        jp      nz, _scn__slices_part_in_c
        ld      a, (_scn__slices + SLICES_shown_bands + 1)
        or      a
        ret     z
        inc     hl                      ; `scroll_y`
        PLAY_LOAD PLAY_scroll+2
        ld      b, a
        xor     (hl)
        ld      c, a
        ld      a, b
        ld      (hl+), a
        PLAY_LOAD PLAY_scroll+3
        ld      b, (hl)
        ld      (hl), a
        xor     b
        or      c
        call    nz, _scn__slices_lay_out
        ld      hl, #_scn__decor + DECOR_unshown
        set     PART_SLICES, (hl)
        call    _scn__slices_scroll
        ld      hl, #_scn__play + BACKEND_picture_user
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      bc, #_scn__slices + SLICES_table
        ld      hl, #_scn__play + BACKEND_split_screen
        POINTER
        ret     z
        jp      (hl)

; scn__bands_drift() of slices_step.c. Takes a: scene. Gives nothing. Clobbers all.
_scn__bands_drift::
        ld      e, a
drift:  ld      a, (_scn__slices + SLICES_band_count)
        ld      d, a
        inc     d
        ld      hl, #_scn__slices + SLICES_bands + 6 - BAND_BYTES
1$:     ld      bc, #BAND_BYTES
2$:     dec     d
        ret     z
        add     hl, bc
        ld      a, (hl-)                ; `scene`, after `drift`
        cp      e
        ld      a, (hl+)
        jr      nz, 2$
        or      a
        jr      z, 2$
        push    hl
        ld      bc, #-6
        add     hl, bc
        ld      b, a
        add     (hl)
        ld      (hl+), a
        ld      a, (hl)
        adc     #0
        rl      b
        sbc     #0
        ld      (hl), a
        pop     hl
        jr      1$

; scn__slices_scroll() of slices_step.c. Takes and gives nothing. Clobbers all.
_scn__slices_scroll::
        ld      hl, #_scn__slices + SLICES_table
        ld      de, #_scn__slices + SLICES_band_of
1$:     ld      a, (hl+)
        and     #SCN_SLICE_BAND
        jr      z, 5$
        push    de
        push    hl
        ld      a, (de)
        add     a
        add     a
        add     a
        BYTE_AT _scn__slices+SLICES_bands
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a                    ; `drifted`
        inc     hl
        inc     hl
        PLAY_LOAD PLAY_scroll
        ld      e, a
        PLAY_LOAD PLAY_scroll+1
        ld      d, a
        ld      a, (hl)                 ; `speed`
        ld      h, b
        ld      l, c
        jr      4$
2$:     add     hl, de
3$:     sla     e
        rl      d
4$:     srl     a
        jr      c, 2$
        jr      nz, 3$
        ld      a, h
        PIXELS  l
        pop     hl
        ld      (hl), a
        pop     de
5$:     inc     de
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl+)
        cp      #SCN_SCREEN_HEIGHT
        jr      nz, 1$
        ret

        .ifne   BAND_BYTES - 8
        .error  1
        .endif
