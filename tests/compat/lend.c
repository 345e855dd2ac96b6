#define _DEFAULT_SOURCE
#include "lend.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Each loan has two pages, and ends where the second starts. */
static uint8_t *loans[256];
static size_t loan_count, page;
static int guarded;

void *lend(const void *value, scn_size size) {
    const char *after = getenv("AFTER_STRUCTS");
    guarded = after && !strcmp(after, "guard");
    page = (size_t)sysconf(_SC_PAGESIZE);
    uint8_t *pages =
        mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || loan_count == sizeof loans / sizeof *loans) abort();
    loans[loan_count++] = pages;
    memset(pages, GARBAGE_BYTE, 2 * page);
    if (guarded && mprotect(pages + page, page, PROT_NONE)) abort();
    if (value) memcpy(pages + page - size, value, size);
    return pages + page - size;
}

int take_back(void) {
    int overwritten = 0;
    while (loan_count) {
        uint8_t *pages = loans[--loan_count];
        for (size_t i = 0; !guarded && i != page; i++)
            overwritten += pages[page + i] != GARBAGE_BYTE;
        munmap(pages, 2 * page);
    }
    return overwritten;
}
