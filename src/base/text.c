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
        if (text_next(&next) == '?') {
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
