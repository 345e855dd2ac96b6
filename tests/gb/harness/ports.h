/* The registers through which a ROM talks to the harness. A real Game Boy has nothing there. */
#ifndef PORTS_H
#define PORTS_H

#define PORT_PRINT 0xFF77 /* Write 10 or 16: logs the number in that base. */
#define PORT_NUMBER                                                                                \
    0xFF78 /* 4 bytes. Write: a number to log. Read: the M-cycles between the marks. */
#define PORT_BEGIN 0xFF7C /* Write: the first mark. */
#define PORT_END 0xFF7D   /* Write: the second mark. */
#define PORT_TEXT 0xFF7E  /* Write: one character of the log. */
#define PORT_EXIT 0xFF7F  /* Write: the ROM has finished, with this status. */

#endif
