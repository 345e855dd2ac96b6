; The pad is read in each vertical blank as well as in each update, so that a slow frame loses no
; press. Presses wait for their updates as in ../presses.h, but for all eight buttons at once: a
; button with n presses waiting has its bit set in the first n bytes of `waiting`.
        .module gbdk_pad
        .area   _HOME

P1 = 0xFF00
P1_IDLE = 0x30
HEADER_SUPER_GAME_BOY = 0x0146 ; 3 in a cartridge that sends that machine commands.
PRESSES_KEPT = 8
PAD_connected = 14 ; In scn_pad.

scn__gbdk_listen::                      ; In the vertical blank.
        ld      a, (listening)
        or      a
        ret     z
        ldh     a, (P1)                 ; The game may be half way through a joypad() of its own.
        cpl
        and     #P1_IDLE
        ret     nz
note_pad:
        call    _joypad
        ld      hl, #down
        ld      c, (hl)
        ld      (hl+), a
        or      c
        xor     c                       ; the new presses
        ret     z
1$:     ld      c, a                    ; Each sets its bit in the first byte that lacks it.
        ld      b, (hl)
        or      b
        ld      (hl+), a
        ld      a, c
        and     b
        jr      nz, 1$
        ld      (past_waiting), a
        ret

_scn__gbdk_read_pad::                   ; The pad is on the stack.
        xor     a
        ld      (listening), a
        call    note_pad
        ld      hl, #waiting
        ld      a, (hl-)
        or      a
        jr      nz, 2$
        ld      a, (hl-)                ; With no press waiting, those that are down show.
        ld      (hl), a
        ld      e, a
        jr      3$
2$:     ld      a, (hl-)
        ld      b, a                    ; down
        ld      a, (hl+)                ; shown
        inc     hl
        cpl
        and     (hl)
        ld      c, a                    ; the presses that start now
        ld      a, b
        or      (hl)
        xor     (hl)
        or      c
        ld      (shown), a
        ld      e, a
1$:     ld      a, (hl+)                ; Each of those clears its bit in the last byte that has it.
        ld      b, a
        xor     (hl)
        and     c
        dec     hl
        xor     b
        ld      (hl+), a
        and     c
        jr      nz, 1$
        ; Commands for a Super Game Boy go through P1 too, and a read in between would garble one.
3$:     ld      a, (HEADER_SUPER_GAME_BOY)
        sub     #3
        ld      (listening), a
        pop     bc
        pop     hl
        push    bc
        ld      a, e
        ld      (hl+), a
        xor     a
        ld      (hl), a
        ld      bc, #PAD_connected - 1
        add     hl, bc
        inc     a
        ld      (hl+), a
        ld      (hl), b
        ret

        .area   _DATA
listening:                              ; Not before the first update, nor while one takes its buttons.
        .ds     1
shown:  .ds     1
down:   .ds     1
waiting:
        .ds     PRESSES_KEPT
past_waiting:                           ; Kept 0, which ends both loops.
        .ds     1
