#include <arcade/company.h>

const Roster *setup_roster(const Setup *setup)
{
    static const Roster alone = {1, {{"You", YELLOW, '1'}}};
    return setup->roster ? setup->roster : &alone;
}

int seat_place_by(const int *values, int count, int seat)
{
    int place = 1;
    for (int other = 0; other < count; other++)
        if (values[other] > values[seat])
            place++;
    return place;
}

Input seat_inputs_merged(const Input *inputs, int count)
{
    Input merged = inputs[0];
    for (int seat = 1; seat < count; seat++) {
        if (merged.x == 0)
            merged.x = inputs[seat].x;
        if (merged.y == 0)
            merged.y = inputs[seat].y;
        merged.act = merged.act || inputs[seat].act;
        merged.second = merged.second || inputs[seat].second;
    }
    return merged;
}

void seat_draw_name(Canvas *canvas, Point middle, const SeatIdentity *identity)
{
    const Rect seen = canvas->visible;
    if (!rect_contains(rect_grow(seen, (Point){2, 2}), middle))
        return;
    const int width = text_width(identity->name) + 2;
    const Point at = {int_clamp(middle.x - width / 2, seen.x, seen.x + seen.w - width),
                      int_clamp(middle.y, seen.y, seen.y + seen.h - 1)};
    canvas_format(canvas, at, seat_style(identity), "%c %s", identity->mark, identity->name);
}
