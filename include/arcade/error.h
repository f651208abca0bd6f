/* Bad input comes back to the caller as a message; bugs assert. */
#ifndef ARCADE_ERROR_H
#define ARCADE_ERROR_H

#include <stdbool.h>

/* A spot in a file, counted from 1. Line 0 means the file as a whole. */
typedef struct Place {
    int line, column;
} Place;

typedef struct Error {
    char text[1024]; /* one line, free of control bytes */
    Place place;     /* not yet part of the text */
} Error;

/* Both say what is wrong and what would be right, and are false: `return fail(error, ...)`. They
 * are macros so that a static analyser sees the result. */
#define fail(error, ...) (error_set((error), (Place){0, 0}, __VA_ARGS__), false)
#define fail_at(error, place, ...) (error_set((error), (place), __VA_ARGS__), false)

__attribute__((format(printf, 3, 4))) void error_set(Error *error, Place place, const char *format,
                                                     ...);

/* Puts "FILE:LINE:COLUMN: " in front of the text. */
void error_name_file(Error *error, const char *file);

#endif
