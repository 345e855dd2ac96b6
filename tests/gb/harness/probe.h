/* What a ROM calls to report to the harness. Link gb_probe, and compile with gb_probe_args. */
#ifndef PROBE_H
#define PROBE_H

#include <stdint.h>

/* The M-cycles between these two, not counting their own, are what probe_cycles() gives next.
 * They change no register. Interrupt handlers that run meanwhile count. */
#define PROBE_BEGIN() __asm__("ldh (0xFF7C), a")
#define PROBE_END() __asm__("ldh (0xFF7D), a")

uint32_t probe_cycles(void);

/* These write to the log, and add no line end. */
void probe_text(const char *text);
void probe_number(uint32_t number);
void probe_hex(uint32_t number); /* Eight digits, in lower case. */

/* Ends the run; 0 is success. */
void probe_exit(uint8_t status);

#endif
