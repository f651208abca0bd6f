/* What another user must not be able to guess. */
#ifndef BASE_SECRET_H
#define BASE_SECRET_H

#include <arcade/error.h>
#include <stdint.h>

bool secret_number(uint64_t *number, Error *error);

/* Up to 12 characters, of which no two look alike, and a NUL. */
bool secret_code(char *code, int length, Error *error);

#endif
