/* Lines, and the `key: value` entries on them. */
#include <arcade/document.h>

#include <ctype.h>
#include <string.h>

LineReader lines_begin(char *text, size_t size)
{
    const bool has_byte_order_mark = strncmp(text, "\xef\xbb\xbf", 3) == 0;
    return (LineReader){.next = has_byte_order_mark ? text + 3 : text, .end = text + size};
}

bool lines_next(LineReader *reader, Line *line)
{
    if (reader->next >= reader->end)
        return false;
    char *start = reader->next;
    char *stop = start + strcspn(start, "\r\n");
    while (stop < reader->end && *stop == '\0') /* a NUL within the text ends no line */
        stop += 1 + strcspn(stop + 1, "\r\n");
    reader->next = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);

    while (stop > start && (stop[-1] == ' ' || stop[-1] == '\t'))
        stop--;
    *stop = '\0';
    *line = (Line){start, (int)(stop - start), ++reader->number};
    return true;
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

bool entry_parse(const Line *line, Entry *entry)
{
    const char *key = skip_blanks(line->text);
    size_t length = 0;
    while (isalnum((unsigned char)key[length]) || key[length] == '-' || key[length] == '_')
        length++;
    const char *separator = skip_blanks(key + length);
    if (!isalpha((unsigned char)*key) || length >= sizeof entry->key ||
        (*separator != ':' && *separator != '='))
        return false;

    const char *value = skip_blanks(separator + 1);
    *entry = (Entry){
        .value = value,
        .key_place = {line->number, (int)(key - line->text) + 1},
        .value_place = {line->number, (int)(value - line->text) + 1},
    };
    for (size_t i = 0; i < length; i++)
        entry->key[i] = (char)tolower((unsigned char)key[i]);
    return true;
}
