#include "scoreboard.h"

static int draw_entries(const Roster *roster, const int *scores, Point at, Canvas *canvas)
{
    for (int seat = 0; seat < roster->count; seat++)
        at = canvas_format(canvas, at, (Style){roster->seats[seat].colour, BLACK}, " %s %d ",
                           roster->seats[seat].name, scores[seat]);
    return at.x;
}

void scoreboard_draw(const Roster *roster, const int *scores, int row, const View *view,
                     Canvas *canvas)
{
    if (roster->count == 1 || view->sharers || view->has_sidebar || view->sight.w < FIELD_WIDTH)
        return;
    const int width = draw_entries(roster, scores, (Point){0, 0}, &(Canvas){0});
    draw_entries(roster, scores, (Point){(canvas->visible.w - width) / 2, row}, canvas);
}
