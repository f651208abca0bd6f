#include "text_field.h"

#include <arcade/text.h>
#include <string.h>

bool text_field_take_key(char *text, size_t size, int width, Key key)
{
    const char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = next;
    if (key.code == CODE_BACKSPACE)
        text[last - text] = '\0';
    else if (key.code >= ' ' && key.code < CODE_UP && text_width(text) < width)
        text_append(text, size, "%lc", (unsigned)key.typed);
    text_clean(text);
    return (key.code == CODE_ENTER || key.code == CODE_ESCAPE) && text[strspn(text, " ")] != '\0';
}
