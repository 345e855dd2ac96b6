/* The build turns each VALUE() and CONSTANT() of a layout.c into an equate for the assembly, by
 * compiling it as a variable at that address. */
#ifndef SCN_LAYOUT_H
#define SCN_LAYOUT_H

#define VALUE(name, value) __at(value) char scn_##name
#define CONSTANT(name) __at((uint8_t)(name)) char scn_##name

#endif
