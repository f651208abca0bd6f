/* Small tools for text. Text is UTF-8, read through the C library under the locale that main sets.
 */
#ifndef ARCADE_TEXT_H
#define ARCADE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Formats into a char array, cutting what does not fit. */
#define TEXT_SET(array, ...) text_format((array), sizeof(array), __VA_ARGS__)

/* The same, after what the array already holds. */
#define TEXT_APPEND(array, ...) text_append((array), sizeof(array), __VA_ARGS__)

__attribute__((format(printf, 3, 4))) void text_format(char *text, size_t size, const char *format,
                                                       ...);
__attribute__((format(printf, 3, 4))) void text_append(char *text, size_t size, const char *format,
                                                       ...);

/* The locale that the environment names for text, whether or not this host has it. */
const char *text_locale_name(void);

/* Takes one character off the front of a text that is not empty. What cannot be printed, control
 * characters and broken UTF-8 alike, comes back as '?'. */
uint32_t text_next(const char **text);

/* Turns what cannot be printed, or would change the direction of writing, into '?', in place. */
void text_clean(char *text);

/* The cells that a text takes on the screen. */
int text_width(const char *text);

/* Reads a whole text as a decimal number. */
bool text_to_number(const char *text, int64_t *number);

/* A short text that is returned by value. */
typedef struct Phrase {
    char text[96];
} Phrase;

/* The text with its ASCII letters as capitals. */
Phrase phrase_capitals(const char *text);

/* "1:05.40" */
Phrase phrase_time(int hundredths);

/* "1:05" */
Phrase phrase_clock(int seconds);

/* "2nd" */
Phrase phrase_ordinal(int number);

/* "[####----]", with `width` marks between the brackets. */
Phrase phrase_gauge(int value, int full, int width);

#endif
