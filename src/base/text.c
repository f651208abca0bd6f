/* Formatting, cleaning and measuring text. */
#include <arcade/text.h>

#include <arcade/fixed.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void text_format(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

const char *text_locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0])
            return name;
    }
    return "";
}

/* The C library calls these printable, though they reorder or break the text round them. They are
 * Unicode's Bidi_Control characters, and its separators of lines and paragraphs. */
static bool rearranges_text(uint32_t wide)
{
    return wide == 0x061c || wide == 0x200e || wide == 0x200f ||
           (wide >= 0x2028 && wide <= 0x202e) || (wide >= 0x2066 && wide <= 0x2069);
}

uint32_t text_next(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;

    mbstate_t state = {0};
    wchar_t wide = 0;
    const size_t available = strnlen(*text, 4);
    const size_t length = mbrtowc(&wide, *text, available, &state);
    const bool whole = length >= 1 && length <= available;
    *text += whole ? length : 1;
    return whole && iswprint((wint_t)wide) ? (uint32_t)wide : '?';
}

void text_clean(char *text)
{
    const char *next = text;
    while (*next) {
        const char *start = next;
        const uint32_t character = text_next(&next);
        if (character == '?' || rearranges_text(character)) {
            *text++ = '?';
        } else {
            memmove(text, start, (size_t)(next - start));
            text += next - start;
        }
    }
    *text = '\0';
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += int_max(0, wcwidth((wchar_t)text_next(&text)));
    return width;
}

bool text_to_number(const char *text, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0;
}
