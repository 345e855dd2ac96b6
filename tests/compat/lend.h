/* Puts a struct where a library that reads or writes past its 1.0 size is caught. */
#ifndef LEND_H
#define LEND_H

#include <scene/basics.h>

/* Never 0 at any width, and no address of code. */
#define GARBAGE_BYTE 0xA5
#define GARBAGE_8 0xA5, 0xA5, 0xA5, 0xA5, 0xA5, 0xA5, 0xA5, 0xA5

/* Defines a constant with garbage after it. On a Game Boy it lies in ROM. */
#define STRUCT_1_0(type, name, ...)                                                                \
    static const struct {                                                                          \
        type value;                                                                                \
        uint8_t garbage[32];                                                                       \
    } name = {{__VA_ARGS__}, {GARBAGE_8, GARBAGE_8, GARBAGE_8, GARBAGE_8}}

#ifdef __SDCC
#define LENT(name) (&(name).value)
#else
#define LENT(name) COPY_OF((name).value)
#endif
#define COPY_OF(value) lend(&(value), sizeof(value))

/* A copy that the library may write to, or with NULL only room. Garbage follows it or, on a desktop
 * with AFTER_STRUCTS=guard, a page that faults. */
void *lend(const void *value, scn_size size);

/* Ends every loan, and counts the bytes of garbage that were overwritten. */
int take_back(void);

#endif
