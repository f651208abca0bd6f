#include "name_tags.h"

/* Where the remarks have been drawn so far. */
typedef struct Bubbles {
    Rect areas[SEAT_LIMIT];
    int count;
} Bubbles;

static bool covers_bubble(const Bubbles *bubbles, Rect area)
{
    for (int i = 0; i < bubbles->count; i++)
        if (rect_intersect(bubbles->areas[i], area).w > 0 && bubbles->areas[i].y == area.y)
            return true;
    return false;
}

/* The nearest row in sight, above first, in which a tag covers no remark. */
static int find_free_row(const Bubbles *bubbles, Rect area, Rect seen)
{
    for (int i = 0; i < 2 * seen.h; i++) {
        const int row = area.y + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        if (row >= seen.y && row < seen.y + seen.h &&
            !covers_bubble(bubbles, (Rect){area.x, row, area.w, 1}))
            return row;
    }
    return area.y;
}

static void draw_tag(const Run *run, const View *view, int seat, const char *remark,
                     Bubbles *bubbles, Canvas *picture)
{
    const SeatIdentity *identity = &run->plan.roster.seats[seat];
    const Vec spot = run->statuses[seat].name_spot;
    const Rect seen = picture->visible;
    Point at = view_cell(view, spot);
    if ((spot.x == 0 && spot.y == 0) || !rect_contains(rect_grow(seen, (Point){0, 2}), at))
        return;
    Phrase text;
    if (remark)
        TEXT_SET(text.text, " %s: %s ", identity->name, remark);
    else
        TEXT_SET(text.text, seat == view->seat ? "[%s]" : "%s", identity->name);
    const int width = text_width(text.text);
    at = (Point){int_max(seen.x, int_min(at.x - width / 2, seen.x + seen.w - width)),
                 int_max(at.y, seen.y)};
    if (remark)
        at.y = find_free_row(bubbles, (Rect){at.x, at.y, width, 1}, seen);
    if (remark)
        bubbles->areas[bubbles->count++] = (Rect){at.x, at.y, width, 1};
    canvas_text(picture, at, remark ? (Style){BLACK, WHITE} : (Style){identity->colour, BLACK},
                text.text);
}

/* Remarks come after plain names, and the viewer's own last of each, so that no other covers it. */
void name_tags_draw(const NameTags *tags, const Run *run, const View *view, Canvas *picture)
{
    Bubbles bubbles = {0};
    for (int i = 0; i < 2 * run_seats(run); i++) {
        const int seat = (view->seat + 1 + i) % run_seats(run);
        if (tags->is_named[seat] && (tags->remarks[seat] != NULL) == (i >= run_seats(run)))
            draw_tag(run, view, seat, tags->remarks[seat], &bubbles, picture);
    }
}
