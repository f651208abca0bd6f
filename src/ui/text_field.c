#include "text_field.h"

#include <arcade/text.h>
#include <string.h>
#include <wchar.h>

static void remove_last_character(char *text)
{
    const char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = next;
    text[last - text] = '\0';
}

/* A character may be two cells wide, and several bytes long. */
static void add_character_if_it_fits(char *text, size_t size, int width, int character)
{
    Phrase added = {""};
    TEXT_SET(added.text, "%lc", (wint_t)character);
    text_clean(added.text);
    if (text_width(text) + text_width(added.text) <= width &&
        strlen(text) + strlen(added.text) < size)
        text_append(text, size, "%s", added.text);
}

bool text_field_take_key(char *text, size_t size, int width, Key key)
{
    if (key.code == CODE_BACKSPACE)
        remove_last_character(text);
    else if (key.code >= ' ' && key.code < CODE_UP)
        add_character_if_it_fits(text, size, width, key.typed);
    return (key.code == CODE_ENTER || key.code == CODE_ESCAPE) && text[strspn(text, " ")] != '\0';
}
