#include "notice.h"

#include <arcade/text.h>

#define NOTICE_TIME MILLISECONDS(5000)

enum { NOTICE_ROW_LIMIT = 8 };

/* The middle is cut, since a message begins with its subject and ends with its cause. */
static void draw_shortened(Canvas *canvas, Rect row, Style style, const char *text)
{
    const int front = row.w / 4;
    Canvas head = canvas_window(canvas, (Rect){row.x, row.y, front, 1}, (Point){0, 0});
    Canvas tail = canvas_window(canvas, (Rect){row.x + front, row.y, row.w - front, 1},
                                (Point){text_width(text) - (row.w - front), 0});
    canvas_text(&head, (Point){0, 0}, style, text);
    canvas_text(&tail, (Point){0, 0}, style, text);
    canvas_text(&head, (Point){front - 3, 0}, style, "...");
}

void notice_draw(Notice *notice, Canvas *canvas, bool one_row, Micros now)
{
    if (notice->shown_until == NEVER)
        notice->shown_until = now + NOTICE_TIME;
    if (now >= notice->shown_until)
        return;
    const Style style = notice->is_quiet ? (Style){GREEN, ASPHALT} : (Style){BLACK, YELLOW};
    const int row_limit = one_row ? 1 : NOTICE_ROW_LIMIT;
    const Rect tall = {0, 0, canvas->width - 2, row_limit + 1};
    const int needed = canvas_paragraph(&(Canvas){0}, tall, style, notice->text);
    const int rows = needed > row_limit ? 1 : needed;
    const Rect bar = {0, canvas->height - rows, canvas->width, rows};
    canvas_fill(canvas, bar, ' ', style);
    if (needed > row_limit)
        draw_shortened(canvas, rect_grow(bar, (Point){-1, 0}), style, notice->text);
    else
        canvas_paragraph(canvas, rect_grow(bar, (Point){-1, 0}), style, notice->text);
}
