#include <stdint.h>

uint32_t far_sum(uint8_t small, uint32_t big) __banked { return small + big; }
uint8_t far_next(uint8_t value) __banked { return value + 1; }
