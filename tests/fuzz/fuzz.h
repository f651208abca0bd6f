/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdlib.h>

static inline void expect_clean(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 0x7f)
            abort();
}

void fuzz_room(char *text, size_t size);
void fuzz_hall(char *text, size_t size);
void fuzz_code(char *text, size_t size);
void fuzz_edit(char *text, size_t size);

#endif
