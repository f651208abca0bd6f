#include "hints.h"

enum { HINT_GAP = 2 };

/* A game may give more than there is room for. */
void hints_add(Hints *hints, const char *key, const char *meaning)
{
    if (hints->count == HINT_LIMIT)
        return;
    TEXT_SET(hints->items[hints->count].key, "%s", key);
    TEXT_SET(hints->items[hints->count].meaning, "%s", meaning);
    hints->items[hints->count++].seat_colour = CLEAR;
}

void hints_add_seat(Hints *hints, const SeatIdentity *seat, bool named)
{
    if (hints->count == HINT_LIMIT)
        return;
    Phrase label;
    TEXT_SET(label.text, " %c %s%s", seat->mark, named ? seat->name : "", named ? " " : "");
    hints_add(hints, label.text, "");
    hints->items[hints->count - 1].seat_colour = seat->colour;
}

Point hints_draw(const Hints *hints, Canvas *canvas, Point at)
{
    for (int i = 0; i < hints->count; i++) {
        const Colour seat_colour = hints->items[i].seat_colour;
        if (i > 0)
            at.x += hints->items[i - 1].seat_colour == CLEAR ? HINT_GAP : 1;
        at = canvas_text(canvas, at,
                         seat_colour == CLEAR ? ink(YELLOW) : (Style){BLACK, seat_colour},
                         hints->items[i].key);
        if (hints->items[i].meaning[0])
            at = canvas_format(canvas, at, ink(SILVER), " %s", hints->items[i].meaning);
    }
    return at;
}

int hints_width(const Hints *hints)
{
    Canvas nowhere = {0};
    return hints_draw(hints, &nowhere, (Point){0, 0}).x;
}
