#include "hints.h"

#include <arcade/text.h>
#include <string.h>

enum { HINT_GAP = 2 };

/* A game may give more than there is room for. */
void hints_add(Hints *hints, const char *key, const char *meaning)
{
    if (hints->count == HINT_LIMIT)
        return;
    TEXT_SET(hints->items[hints->count].key, "%s", key);
    TEXT_SET(hints->items[hints->count].meaning, "%s", meaning);
    hints->count++;
}

void hints_add_pairs(Hints *hints, const char *pairs, const char *act_key)
{
    for (int i = 0; i + 1 < choice_count(pairs); i += 2) {
        const Phrase key = choice_name(pairs, i);
        hints_add(hints, strcmp(key.text, "space") == 0 ? act_key : key.text,
                  choice_name(pairs, i + 1).text);
    }
}

Point hints_draw(const Hints *hints, Canvas *canvas, Point at)
{
    for (int i = 0; i < hints->count; i++) {
        at.x += i > 0 ? HINT_GAP : 0;
        at = canvas_text(canvas, at, ink(YELLOW), hints->items[i].key);
        at = canvas_format(canvas, at, ink(SILVER), " %s", hints->items[i].meaning);
    }
    return at;
}

int hints_width(const Hints *hints)
{
    Canvas nowhere = {0};
    return hints_draw(hints, &nowhere, (Point){0, 0}).x;
}
