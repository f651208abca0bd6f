#include "tour_ending.h"

#include "layout.h"
#include "lettering.h"
#include "tour_board.h"

#include <arcade/random.h>
#include <arcade/shape.h>
#include <string.h>

enum { FLOOR_ROWS = 6, LEAST_SKY_ROWS = FIELD_HEIGHT - FLOOR_ROWS };
enum { TICKS_PER_ROW_RISEN = 8, VERDICT_AT = 110, EPILOGUE_AT = 160 };
enum { ROCKET_GAP = 22, CLIMB_TICKS = 36, BURST_TICKS = 60, SPARKS = 16 };

/* A rocket's place and colour follow from its number. Its sparks slow down, and then sink. */
static void draw_rocket(int number, int age, const View *view, Canvas *canvas)
{
    static const Colour colours[] = {YELLOW, PINK, CYAN, GREEN, ORANGE, VIOLET};
    const Rect sky = canvas->visible;
    const int size = sky.h / LEAST_SKY_ROWS;
    const Point top = {(6 + (number * 29 + random_for_cell((Point){number, 0}, 9)) % 68) * sky.w /
                           FIELD_WIDTH,
                       (2 + random_for_cell((Point){number, 1}, 5)) * sky.h / LEAST_SKY_ROWS};
    if (age < CLIMB_TICKS) {
        const int row = sky.h - 1 - (sky.h - 1 - top.y) * age / CLIMB_TICKS;
        shape_dot(canvas, view, cell_centre((Point){top.x, row}), '|', SAND);
        return;
    }
    const int time = age - CLIMB_TICKS;
    const Fixed radius =
        FIXED(9) / (BURST_TICKS * BURST_TICKS) * time * (2 * BURST_TICKS - time) * size;
    const Vec middle = vec_add(cell_centre(top),
                               (Vec){0, FIXED(3) * time / BURST_TICKS * time / BURST_TICKS * size});
    for (int spark = 0; spark < SPARKS * size; spark++) {
        const Vec way = vec_from_angle(DEGREES(360) * spark / (SPARKS * size));
        shape_dot(canvas, view, vec_add(middle, vec_scale(way, radius)),
                  "@**++.."[time * 7 / BURST_TICKS], colours[number % LENGTH(colours)]);
        if (spark % 2 == 0)
            shape_dot(canvas, view, vec_add(middle, vec_scale(way, radius / 2)), '.', WHITE);
    }
}

static void draw_fireworks(int ticks, const View *view, Canvas *canvas)
{
    for (int number = 0; number * ROCKET_GAP <= ticks; number += view->lean ? 3 : 1)
        if (ticks - number * ROCKET_GAP < CLIMB_TICKS + BURST_TICKS)
            draw_rocket(number, ticks - number * ROCKET_GAP, view, canvas);
}

static void draw_dusk(Canvas *sky)
{
    static const Colour bands[] = {BLACK, BLACK, NAVY, NAVY, NAVY, DEEP, PLUM, PLUM};
    for (int y = 0; y < sky->visible.h; y++)
        canvas_fill(sky, (Rect){0, y, sky->visible.w, 1}, ' ',
                    (Style){SILVER, bands[y * LENGTH(bands) / sky->visible.h]});
}

/* Each row hides what is behind it, from its first glyph to its last. */
static void draw_picture(const TourRules *rules, int ticks, Canvas *canvas)
{
    Point size = {0, 0};
    for (const char *row = rules->ending; *row; size.y++) {
        const int length = (int)strcspn(row, "\n");
        size.x = int_max(size.x, length);
        row += length + (row[length] ? 1 : 0);
    }
    Point at = {(canvas->visible.w - size.x) / 2,
                canvas->visible.h - int_min(size.y, ticks / TICKS_PER_ROW_RISEN)};
    for (const char *row = rules->ending; *row; at.y++) {
        const int length = (int)strcspn(row, "\n");
        for (int x = (int)strspn(row, " "); x < length; x++)
            canvas_put(canvas, (Point){at.x + x, at.y}, row[x],
                       ink(strchr("*@", row[x]) ? WHITE : rules->ending_colour));
        row += length + (row[length] ? 1 : 0);
    }
}

Phrase tour_ending_verdict(const Tour *tour)
{
    const TourTable *table = &tour->table;

    int leader = 0;
    int leaders = 0;
    for (int i = 0; i < table->count; i++)
        if (tour_place(tour, i) == 1) {
            leader = i;
            leaders++;
        }
    Phrase verdict;
    if (table->is_journey)
        TEXT_SET(verdict.text, "THE JOURNEY %s",
                 table->levels_done >= STAGES_TO_WIN ? "IS WON" : "ENDS HERE");
    else if (tour->turn == TOUR_IS_LOST)
        TEXT_SET(verdict.text, "THE TOUR ENDS HERE");
    else if (table->count == 1 || tour->rules->is_together)
        TEXT_SET(verdict.text, "THE TOUR IS COMPLETE");
    else if (leaders > 1)
        TEXT_SET(verdict.text, "THE TOUR IS SHARED");
    else
        TEXT_SET(verdict.text, "%s WINS THE TOUR", table->competitors[leader].identity.name);
    return verdict;
}

/* In a tall sky the verdict stands in large letters too. */
static void draw_verdict(const Tour *tour, const View *view, int floor_row, Canvas *canvas)
{
    const int width = canvas->visible.w;
    const Phrase verdict = tour_ending_verdict(tour);
    const Point heading = lettering_heading_size(verdict.text, width - 4);
    if (heading.y > 0 && floor_row > LEAST_SKY_ROWS + heading.y)
        lettering_draw_heading(canvas, view,
                               (Rect){(width - heading.x) / 2,
                                      (floor_row - LEAST_SKY_ROWS) * 2 / 3 - 2, heading.x,
                                      heading.y},
                               verdict.text, YELLOW);
    Phrase label;
    TEXT_SET(label.text, "  %s  ", verdict.text);
    canvas_centred(canvas, (Point){width / 2, floor_row + 1}, (Style){BLACK, YELLOW}, label.text);
}

void tour_ending_draw(const Tour *tour, const View *view, Canvas *canvas)
{
    const TourRules *rules = tour->rules;
    const int ticks = tour->phase == TOUR_ENDING ? tour->phase_ticks : TOUR_ENDING_TICKS;
    const Rect floor = {0, canvas->visible.h - FLOOR_ROWS, canvas->visible.w, FLOOR_ROWS};
    Canvas sky = canvas_window(canvas, (Rect){0, 0, floor.w, floor.y}, (Point){0, 0});
    draw_dusk(&sky);
    layout_draw_stars(&sky);
    draw_fireworks(ticks, view, &sky);
    if (rules->ending)
        draw_picture(rules, ticks, &sky);
    canvas_fill(canvas, floor, ' ', (Style){SILVER, COAL});
    if (ticks >= VERDICT_AT)
        draw_verdict(tour, view, floor.y, canvas);
    const char *epilogue = tour_is_played_out(tour)
                               ? rules->epilogue
                               : "But the road goes on, and so may you: it only gets harder.";
    if (ticks >= EPILOGUE_AT && epilogue)
        canvas_centred(canvas, (Point){floor.w / 2, floor.y + 3}, ink(ICE), epilogue);
    tour_board_draw_route(tour, canvas, floor.y + FLOOR_ROWS - 1);
}
