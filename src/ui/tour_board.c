#include "tour_board.h"

#include "layout.h"
#include "lettering.h"
#include "list.h"
#include "medal_picture.h"
#include "medals.h"

#include <arcade/company.h>

enum {
    HEADING_ROW = 1,
    ROUTE_ROW = 3,
    TABLE_ROW = 6,
    TABLE_ROWS = 6,
    OFFERS_ROW = 13,
    NEXT_ROW = 20
};
enum {
    MIDDLE = FIELD_WIDTH / 2,
    TABLE_LEFT = 7,
    POINTS_COLUMN = TABLE_LEFT + 18,
    DESCRIPTION_COLUMN = TABLE_LEFT + 33,
    ROW_LEFT = TABLE_LEFT - 2,
    ROW_WIDTH = FIELD_WIDTH - 2 * ROW_LEFT,
    EFFECT_COLUMN = 24, /* within a row of offers */
};

void tour_board_draw_route(const Tour *tour, Canvas *canvas, int row)
{
    const TourTable *table = &tour->table;
    const int width = int_min(6, FIELD_WIDTH / table->level_count);
    const int left = (canvas->visible.w - width * table->level_count + 1) / 2;
    for (int i = 0; i < table->level_count; i++) {
        const Medal medal = table->seat_count == 1 ? tour->levels[i].medal : MEDAL_NONE;
        const Point at = {left + i * width, row};
        const Style to_come =
            i == table->levels_done ? (Style){BLACK, CYAN} : (Style){SILVER, IRON};
        if (i < table->levels_done)
            canvas_format(
                canvas, at,
                medal == MEDAL_NONE ? (Style){SILVER, IRON} : (Style){BLACK, medal_colour(medal)},
                width > 5 ? " %-3s " : "%-3s ", medal == MEDAL_NONE ? " -" : medal_stars(medal));
        else
            canvas_format(canvas, at, to_come, width > 5 ? "[%2d ]" : "[%2d]", i + 1);
    }
}

/* In the tally, the last level's points are counted up. */
static void draw_competitor(const Tour *tour, int index, bool is_player, Canvas *canvas, int row)
{
    const Competitor *competitor = &tour->table.competitors[index];
    const SeatIdentity *identity = &competitor->identity;
    const int gain = competitor->points - tour->points_before[index];
    const int ticks = tour->phase == TOUR_TALLY ? tour->phase_ticks : TOUR_TALLY_TICKS;
    const int points = tour->points_before[index] + (int)((int64_t)gain * ticks / TOUR_TALLY_TICKS);

    if (is_player)
        canvas_fill(canvas, (Rect){ROW_LEFT, row, ROW_WIDTH, 1}, ' ', (Style){WHITE, ASPHALT});
    canvas_format(canvas, (Point){TABLE_LEFT - 1, row}, ink(identity->colour), "%c %4s  %s",
                  is_player ? '*' : ' ',
                  tour->table.count > 1 ? phrase_ordinal(tour_place(tour, index)).text : "",
                  identity->name);
    const Point after =
        canvas_format(canvas, (Point){POINTS_COLUMN, row}, ink(WHITE), "%6d", points);
    canvas_format(canvas, after, ink(GREEN), " %+d", gain);
    if (tour->rules->describe)
        canvas_text(canvas, (Point){DESCRIPTION_COLUMN, row}, ink(SILVER),
                    tour->rules->describe(&tour->table, index).text);
}

/* Where there are too many competitors, the last row is kept for the viewer. */
static void draw_table(const Tour *tour, int viewer, bool is_for_two, Canvas *canvas)
{
    int row = TABLE_ROW + int_max(0, 4 - tour->table.count) / 2;
    const int end = row + 1 + TABLE_ROWS;
    bool has_viewer = false;
    if (tour->rules->describe)
        canvas_text(canvas, (Point){DESCRIPTION_COLUMN, row}, ink(GREY), "in the tour so far");
    canvas_text(canvas, (Point){POINTS_COLUMN, row++}, ink(GREY), "points");
    for (int place = 1; place <= SEAT_LIMIT; place++)
        for (int i = 0; i < tour->table.count; i++) {
            if (tour_place(tour, i) != place)
                continue;
            has_viewer = has_viewer || i == viewer;
            if (row < (has_viewer ? end : end - 1))
                draw_competitor(tour, i, i == viewer || (is_for_two && i == 1), canvas, row++);
        }
}

/* Where a list is too narrow for what each offer does, that of the chosen one goes under it. */
static void draw_offers(const Tour *tour, int seat, Canvas *canvas, Rect area)
{
    const bool is_wide = area.w > MIDDLE;
    const SeatIdentity *identity = &tour->table.competitors[seat].identity;
    const bool has_go_on = !tour->rules->offers_one_choice || tour->rows[seat] == ROW_GO_ON;
    Point at = {area.x, area.y};
    if (!is_wide)
        at = canvas_format(canvas, at, seat_style(identity), " %c %s ", identity->mark,
                           identity->name);
    if (tour->is_ready[seat])
        canvas_text(canvas, at, ink(CYAN), is_wide ? " Waiting for the others" : " is ready");
    else
        canvas_text(canvas, at, ink(CYAN),
                    tour->rules->offers_one_choice ? " Choose one" : " For sale");
    for (int row = 0; row < OFFER_LIMIT + (has_go_on ? 1 : 0); row++) {
        const Offer offer = row == ROW_GO_ON ? (Offer){"go on", "", true}
                                             : tour->rules->offer(&tour->table, seat, row);
        const bool is_chosen = row == tour->rows[seat] && !tour->is_ready[seat];
        const char *value = is_wide ? offer.effect : "";
        list_draw_row(canvas, (Rect){area.x, area.y + 1 + row, area.w, 1},
                      (ListRow){offer.name, value, EFFECT_COLUMN, offer.is_open ? SAND : GREY,
                                is_chosen, .is_dim = !offer.is_open});
        if (is_chosen && !is_wide)
            canvas_paragraph(canvas, (Rect){area.x + 1, area.y + 2 + ROW_GO_ON, area.w - 1, 2},
                             ink(SAND), offer.effect);
    }
}

static void draw_heading(const Run *run, Canvas *canvas)
{
    const Report report = run_report(run, 0);
    char heading[LEVEL_TITLE_SIZE + sizeof report.verdict + 8];
    TEXT_SET(heading, "  %s%s%s  ", run_title(run), report.verdict[0] ? ": " : "", report.verdict);
    canvas_centred(canvas, (Point){MIDDLE, HEADING_ROW},
                   (Style){BLACK, run->tour->was_won ? GREEN : ORANGE}, heading);
}

/* Where there is nothing to choose, there is room for how the level went. */
static void draw_level_result(const Run *run, const View *view, Canvas *canvas)
{
    const Tour *tour = run->tour;
    const Medal medal = tour->turn == TOUR_GOES_ON && tour->table.levels_done > 0
                            ? tour->levels[tour->table.levels_done - 1].medal
                            : MEDAL_NONE;
    Canvas beside =
        canvas_window(canvas, (Rect){1, OFFERS_ROW - 1, MEDAL_PICTURE_WIDTH, MEDAL_PICTURE_HEIGHT},
                      (Point){0, 0});
    if (medal != MEDAL_NONE)
        medal_picture_draw(&beside, view, medal,
                           tour->phase == TOUR_TALLY ? tour->phase_ticks : MEDAL_ARRIVAL_TICKS);
    const Report report = run_report(run, 0);
    for (int i = 0; i < RESULT_LINE_LIMIT; i++)
        canvas_centred(canvas, (Point){MIDDLE, OFFERS_ROW + i}, ink(SILVER), report.result[i]);
}

/* Above the offers there is one row for it, so the padding of each line is taken out. */
static void draw_level_result_in_brief(const Run *run, Canvas *canvas)
{
    const Report report = run_report(run, 0);
    char row[ROW_WIDTH + 1] = "";
    for (int i = 0; i < RESULT_LINE_LIMIT && report.result[i][0]; i++) {
        char line[sizeof report.result[i]] = "";
        for (const char *at = report.result[i]; *at; at++)
            if (at[0] != ' ' || at[1] != ' ')
                TEXT_APPEND(line, "%c", *at);
        if (text_width(row) + text_width(line) + 3 > ROW_WIDTH)
            break;
        TEXT_APPEND(row, "%s%s", i > 0 ? "   " : "", line);
    }
    canvas_centred(canvas, (Point){MIDDLE, OFFERS_ROW - 2}, ink(SILVER), row);
}

static void draw_next(const Tour *tour, Canvas *canvas)
{
    char next[LEVEL_TITLE_SIZE + 16];
    TEXT_SET(next, "%s: %s", tour->turn == TOUR_GOES_ON ? "Next" : "Again",
             tour_level(tour)->title);
    canvas_centred(canvas, (Point){MIDDLE, NEXT_ROW}, ink(CYAN),
                   tour->table.levels_done < tour->table.level_count ? next : "That was the last.");
}

static void draw_board(const Run *run, const View *view, bool is_for_two, Canvas *canvas)
{
    const Tour *tour = run->tour;
    draw_heading(run, canvas);
    tour_board_draw_route(tour, canvas, ROUTE_ROW);
    canvas_fill(canvas, (Rect){ROW_LEFT, ROUTE_ROW + 2, ROW_WIDTH, 1}, '-', ink(SLATE));
    draw_table(tour, view->seat, is_for_two, canvas);
    if (run_seats(run) == 1 && (tour->phase != TOUR_CHOOSING || !tour_has_offers(tour)))
        draw_level_result(run, view, canvas);
    else if (tour->table.count == 1)
        draw_level_result_in_brief(run, canvas);
    if (tour->phase != TOUR_CHOOSING)
        return;
    if (tour_has_offers(tour) && is_for_two) {
        for (int seat = 0; seat < 2; seat++)
            draw_offers(tour, seat, canvas, (Rect){2 + seat * MIDDLE, OFFERS_ROW, MIDDLE - 4, 0});
    } else if (tour_has_offers(tour)) {
        draw_offers(tour, view->seat, canvas, (Rect){ROW_LEFT, OFFERS_ROW, ROW_WIDTH, 0});
    }
    draw_next(tour, canvas);
}

/* A tall window has the tour's name over the board in large letters. */
void tour_board_draw(const Run *run, const View *view, bool is_for_two, Canvas *canvas)
{
    const Rect all = canvas->visible;
    const char *title = run->tour->rules->title;
    const Point heading = all.h > FIELD_HEIGHT + LETTERING_ROWS + 3
                              ? lettering_heading_size(title, all.w - 4)
                              : (Point){0, 0};
    const int gap = heading.y > 0 ? 2 : 0;
    const int top = (all.h - FIELD_HEIGHT - heading.y - gap) / 2;
    const Rect area = {(all.w - FIELD_WIDTH) / 2, top + heading.y + gap, FIELD_WIDTH, FIELD_HEIGHT};
    const Rect panel = rect_grow(area, (Point){2, 1});
    layout_draw_stars(canvas);
    canvas_fill(canvas, panel, ' ', (Style){SILVER, COAL});
    canvas_frame(canvas, panel, ink(CYAN));
    if (heading.y > 0)
        lettering_draw_heading(
            canvas, view, (Rect){(all.w - heading.x) / 2, top, heading.x, heading.y}, title, CYAN);
    Canvas board = canvas_window(canvas, area, (Point){0, 0});
    draw_board(run, view, is_for_two, &board);
}
