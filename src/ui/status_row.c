#include "status_row.h"

#include "layout.h"
#include "tour_cards.h"

#include <arcade/company.h>

/* Returns the cell after the game's name. */
static Point begin_row(const Run *run, Canvas *canvas)
{
    const Phrase name = phrase_capitals(run->plan.game->title);
    layout_draw_bar(canvas, 0);
    return canvas_format(canvas, (Point){1, 0}, ink(YELLOW), "%s ", name.text);
}

void status_row_draw_for_tour(const Run *run, int seat, Canvas *canvas)
{
    const TourTable *table = &run->tour->table;
    const Point at =
        canvas_text(canvas, begin_row(run, canvas), ink(SILVER), tour_title(run->tour).text);
    if (table->is_journey)
        canvas_format(canvas, at, ink(WHITE), "   %d stage%s won", table->levels_done,
                      table->levels_done == 1 ? "" : "s");
    else
        canvas_format(canvas, at, ink(WHITE), "   %d of %d done", table->levels_done,
                      table->level_count);
    Phrase own;
    TEXT_SET(own.text, "%d points", table->competitors[seat].points);
    if (table->is_journey)
        TEXT_APPEND(own.text, "   %s", tour_cards_lives(table->competitors[seat].lives).text);
    if (at.x + text_width("   12 stages won   ") + text_width(own.text) < canvas->visible.w)
        canvas_text(canvas, (Point){canvas->visible.w - 1 - text_width(own.text), 0}, ink(WHITE),
                    own.text);
}

/* When the row is short of room, the best score goes first and then the level's title. */
void status_row_draw(const Run *run, int seat, const char *best, Canvas *canvas)
{
    const Report report = run_report(run, seat);
    const int gauge_x = canvas->visible.w - 1 - text_width(report.gauge);
    Point at = begin_row(run, canvas);
    const int free_columns = gauge_x - at.x - text_width(report.status) - 4;
    Canvas title = canvas_window(canvas, (Rect){at.x, 0, int_max(0, free_columns), 1}, at);
    at.x = int_min(canvas_text(&title, at, ink(SILVER), run_title(run)).x, at.x + free_columns);
    at = canvas_format(canvas, at, ink(WHITE), "   %s", report.status);
    if (at.x + 3 + text_width(best) < gauge_x)
        canvas_format(canvas, at, ink(SILVER), "   %s", best);
    canvas_text(canvas, (Point){gauge_x, 0}, ink(WHITE), report.gauge);
}

/* A long name is cut only if it must be, so that the seat's status stays clear of the middle. */
static void draw_seat(const Run *run, int seat, Canvas *canvas)
{
    const SeatIdentity *identity = &run->plan.roster.seats[seat];
    const Report report = run_report(run, seat);
    const int free_columns = (canvas->visible.w - text_width(report.common_status)) / 2 -
                             text_width(report.own_status) - 3;
    const int width = int_min(text_width(identity->name) + 4, free_columns);
    const int left = seat == 0 ? 0 : canvas->visible.w - width;
    Canvas label = canvas_window(canvas, (Rect){left, 0, width, 1}, (Point){0, 0});
    canvas_format(&label, (Point){0, 0}, seat_style(identity), " %c %s ", identity->mark,
                  identity->name);

    const int column = seat == 0 ? width + 1 : left - 1 - text_width(report.own_status);
    canvas_text(canvas, (Point){column, 0}, ink(identity->colour), report.own_status);
}

void status_row_draw_for_two(const Run *run, Canvas *canvas)
{
    layout_draw_bar(canvas, 0);
    draw_seat(run, 0, canvas);
    draw_seat(run, 1, canvas);
    canvas_centred(canvas, (Point){canvas->visible.w / 2, 0}, ink(WHITE),
                   run_report(run, 0).common_status);
}
