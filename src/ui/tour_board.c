#include "tour_board.h"

#include "layout.h"
#include "lettering.h"

#include "medal_picture.h"
#include "medals.h"
#include "offer_cards.h"
#include "tour_cards.h"

#include <arcade/company.h>

enum {
    HEADING_ROW = 1,
    ROUTE_ROW = 3,
    TABLE_ROW = 6,
    TABLE_ROWS = 6,
    RESULT_ROW = 13,
    NEXT_ROW = 20
};
enum {
    MIDDLE = FIELD_WIDTH / 2,
    TABLE_LEFT = 4,
    POINTS_COLUMN = TABLE_LEFT + 23,
    DESCRIPTION_COLUMN = TABLE_LEFT + 36,
    ROW_LEFT = TABLE_LEFT - 2,
    ROW_WIDTH = FIELD_WIDTH - 2 * ROW_LEFT,

};

/* Twelve stages at a time, with each event marked. */
static void draw_journey_route(const TourTable *table, Canvas *canvas, int row)
{
    enum { STAGE_COLUMNS = 6 };
    const int first = int_max(1, table->levels_done + EVENT_EVERY - STAGES_TO_WIN);
    Point at = {(canvas->visible.w - STAGES_TO_WIN * STAGE_COLUMNS + 2) / 2, row};
    for (int stage = first; stage < first + STAGES_TO_WIN; stage++) {
        Style style = ink(journey_is_event(stage) ? ORANGE : GREY);
        if (stage <= table->levels_done + 1)
            style = stage <= table->levels_done ? ink(GREEN) : (Style){BLACK, WHITE};
        if (stage > first)
            at = canvas_text(canvas, at, ink(stage <= table->levels_done + 1 ? GREEN : SLATE),
                             stage < 10 ? "---" : "--");
        at = canvas_format(canvas, at, style, journey_is_event(stage) ? "!%d!" : "(%d)", stage);
    }
}

void tour_board_draw_route(const Tour *tour, Canvas *canvas, int row)
{
    const TourTable *table = &tour->table;
    if (table->is_journey) {
        draw_journey_route(table, canvas, row);
        return;
    }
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

static Phrase describe(const Tour *tour, int competitor)
{
    if (tour->table.is_journey)
        return tour_cards_lives(tour->table.competitors[competitor].lives);
    return tour->rules->describe ? tour->rules->describe(&tour->table, competitor) : (Phrase){""};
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
    canvas_text(canvas, (Point){DESCRIPTION_COLUMN, row}, ink(SILVER), describe(tour, index).text);
}

/* Where there are too many competitors, the last row is kept for the viewer. */
static void draw_table(const Tour *tour, int viewer, bool is_for_two, Canvas *canvas)
{
    int row = TABLE_ROW + int_max(0, 4 - tour->table.count) / 2;
    const int end = row + 1 + TABLE_ROWS;
    bool has_viewer = false;
    if (tour->rules->describe && !tour->table.is_journey)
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

static void draw_heading(const Run *run, Canvas *canvas)
{
    const Report report = run_report(run, 0);
    char heading[LEVEL_TITLE_SIZE + sizeof report.verdict + 8];
    TEXT_SET(heading, "  %s%s%s  ", run_title(run), report.verdict[0] ? ": " : "", report.verdict);
    canvas_centred(canvas, (Point){MIDDLE, HEADING_ROW},
                   (Style){BLACK, run->tour->was_won ? GREEN : ORANGE}, heading);
}

static void draw_level_result(const Run *run, const View *view, Canvas *canvas)
{
    const Tour *tour = run->tour;
    const Medal medal = tour->turn == TOUR_GOES_ON && !tour->table.is_journey
                            ? tour->levels[tour->table.levels_done - 1].medal
                            : MEDAL_NONE;
    Canvas beside =
        canvas_window(canvas, (Rect){1, RESULT_ROW - 1, MEDAL_PICTURE_WIDTH, MEDAL_PICTURE_HEIGHT},
                      (Point){0, 0});
    if (medal != MEDAL_NONE)
        medal_picture_draw(&beside, view, medal,
                           tour->phase == TOUR_TALLY ? tour->phase_ticks : MEDAL_ARRIVAL_TICKS);
    const Report report = run_report(run, 0);
    for (int i = 0; i < RESULT_LINE_LIMIT; i++)
        canvas_centred(canvas, (Point){MIDDLE, RESULT_ROW + i}, ink(SILVER), report.result[i]);
    if (tour->turn != TOUR_REPEATS_LEVEL)
        return;
    canvas_centred(canvas, (Point){MIDDLE, RESULT_ROW - 3}, ink(SALMON), report.outlook);
    canvas_paragraph_centred(canvas, (Rect){ROW_LEFT, RESULT_ROW - 2, ROW_WIDTH, 2}, ink(ICE),
                             report.advice);
}

static void draw_next(const Tour *tour, int row, Canvas *canvas)
{
    const int stage = tour->table.levels_done + 1;
    char next[LEVEL_TITLE_SIZE + 32];
    TEXT_SET(next, "%s: %s", tour->turn == TOUR_GOES_ON ? "Next" : "Again",
             tour_level(tour)->title);
    if (tour->table.is_journey)
        TEXT_APPEND(next, stage > STAGES_TO_WIN ? "stage %d" : "stage %d of %d", stage,
                    STAGES_TO_WIN);
    if (tour->table.is_journey && journey_is_event(stage) && tour->rules->event)
        TEXT_APPEND(next, ", %s", tour->rules->event);
    canvas_centred(canvas, (Point){MIDDLE, row}, ink(CYAN),
                   tour_is_played_out(tour) ? "That was the last." : next);
}

/* The padding of each line is taken out. */
static Phrase phrase_result_in_brief(const Run *run)
{
    const Report report = run_report(run, 0);
    Phrase row = {""};
    for (int i = 0; i < RESULT_LINE_LIMIT && report.result[i][0]; i++) {
        char line[sizeof report.result[i]] = "";
        for (const char *at = report.result[i]; *at; at++)
            if (at[0] != ' ' || at[1] != ' ')
                TEXT_APPEND(line, "%c", *at);
        if (text_width(row.text) + text_width(line) + 3 > ROW_WIDTH)
            break;
        TEXT_APPEND(row.text, "%s%s", i > 0 ? "   " : "", line);
    }
    return row;
}

static Phrase phrase_standings(const Tour *tour)
{
    Phrase row = {""};
    for (int place = 1; place <= SEAT_LIMIT; place++)
        for (int i = 0; i < tour->table.count; i++)
            if (tour_place(tour, i) == place &&
                text_width(row.text) < ROW_WIDTH - 2 * SEAT_NAME_WIDTH)
                TEXT_APPEND(row.text, "%s%s %s %d", row.text[0] ? "   " : "",
                            phrase_ordinal(place).text, tour->table.competitors[i].identity.name,
                            tour->table.competitors[i].points);
    return row;
}

/* One line stands for the table and the result, which have been seen in the tally. */
static void draw_choosing(const Run *run, const View *view, bool is_for_two, Canvas *canvas)
{
    const Tour *tour = run->tour;
    if (is_for_two) {
        tour_board_draw_route(tour, canvas, 0);
        for (int seat = 0; seat < 2; seat++)
            offer_cards_draw_briefly(tour, seat, 1 + seat * BRIEF_OFFER_ROWS, canvas);
    } else {
        const bool is_race_result = run->plan.game->race != NULL;
        if (tour->table.count > 1 || !is_race_result)
            canvas_centred(canvas, (Point){MIDDLE, 0}, ink(GREY),
                           tour->table.count > 1 ? phrase_standings(tour).text
                                                 : phrase_result_in_brief(run).text);
        tour_board_draw_route(tour, canvas, 2);
        offer_cards_draw(tour, view->seat, 4, canvas);
    }
    draw_next(tour, FIELD_HEIGHT - 1, canvas);
}

static void draw_board(const Run *run, const View *view, bool is_for_two, Canvas *canvas)
{
    const Tour *tour = run->tour;
    if (tour->phase == TOUR_CHOOSING && tour_has_offers(tour)) {
        draw_choosing(run, view, is_for_two, canvas);
        return;
    }
    draw_heading(run, canvas);
    tour_board_draw_route(tour, canvas, ROUTE_ROW);
    canvas_fill(canvas, (Rect){ROW_LEFT, ROUTE_ROW + 2, ROW_WIDTH, 1}, '-', ink(SLATE));
    draw_table(tour, view->seat, is_for_two, canvas);
    if (run_seats(run) == 1)
        draw_level_result(run, view, canvas);
    if (tour->phase == TOUR_CHOOSING)
        draw_next(tour, NEXT_ROW, canvas);
}

/* A tall window has the tour's name over the board in large letters. */
void tour_board_draw(const Run *run, const View *view, bool is_for_two, Canvas *canvas)
{
    const Rect all = canvas->visible;
    const char *title = run->tour->table.is_journey ? "Journey" : "Tour";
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
