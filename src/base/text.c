#include <arcade/text.h>

#include <arcade/fixed.h>
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

int choice_count(const char *choices)
{
    int count = *choices != '\0';
    for (; *choices; choices++)
        if (*choices == '|')
            count++;
    return count;
}

Phrase choice_name(const char *choices, int index)
{
    for (; index > 0 && *choices; choices++)
        if (*choices == '|')
            index--;
    Phrase name;
    TEXT_SET(name.text, "%.*s", (int)strcspn(choices, "|"), choices);
    return name;
}

int choice_find(const char *choices, const char *word)
{
    for (int index = 0; *choices; index++) {
        size_t length = 0;
        while (choices[length] != '|' && choices[length] != '\0')
            length++;
        if (strnlen(word, length + 1) == length && strncasecmp(choices, word, length) == 0)
            return index;
        choices += length;
        if (*choices == '|')
            choices++;
    }
    return -1;
}

Phrase choice_list(const char *choices)
{
    Phrase list = choice_name(choices, 0);
    const int count = choice_count(choices);
    for (int i = 1; i < count; i++)
        TEXT_APPEND(list.text, "%s%s", i == count - 1 ? " or " : ", ",
                    choice_name(choices, i).text);
    return list;
}

Phrase phrase_capitals(const char *text)
{
    Phrase phrase;
    TEXT_SET(phrase.text, "%s", text);
    for (char *letter = phrase.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return phrase;
}

Phrase phrase_time(int hundredths)
{
    Phrase time = phrase_clock(hundredths / 100);
    TEXT_APPEND(time.text, ".%02d", hundredths % 100);
    return time;
}

Phrase phrase_clock(int seconds)
{
    Phrase clock;
    TEXT_SET(clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

Phrase phrase_ordinal(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool regular = number % 10 > 3 || number / 10 % 10 == 1;
    Phrase ordinal;
    TEXT_SET(ordinal.text, "%d%s", number, endings[regular ? 0 : number % 10]);
    return ordinal;
}

Phrase phrase_gauge(int value, int full, int width)
{
    const int64_t filled = divide_rounded((int64_t)value * width, int_max(1, full));
    Phrase gauge = {"["};
    for (int i = 0; i < width; i++)
        gauge.text[i + 1] = i < filled ? '#' : '-';
    gauge.text[width + 1] = ']';
    return gauge;
}
