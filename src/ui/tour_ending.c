#include "tour_ending.h"

#include "tour_board.h"

#include <arcade/random.h>
#include <string.h>

enum { FLOOR_ROW = 16, VERDICT_ROW = 17, EPILOGUE_ROW = 19, ROUTE_ROW = 21 };
enum { TICKS_PER_ROW_RISEN = 8, VERDICT_AT = 110, EPILOGUE_AT = 160 };
enum { ROCKET_GAP = 22, CLIMB_TICKS = 36, BURST_TICKS = 60, SPARKS = 16, STAR_RARITY = 41 };

static void draw_stars(Canvas *canvas)
{
    for (int y = 0; y < FLOOR_ROW; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (random_for_cell((Point){x, y}, STAR_RARITY) == 0)
                canvas_put(canvas, (Point){x, y}, '.', ink(SLATE));
}

/* A rocket's place and colour follow from its number. Its sparks slow down, and then sink. */
static void draw_rocket(int number, int age, Canvas *canvas)
{
    static const Colour colours[] = {YELLOW, PINK, CYAN, GREEN, ORANGE, VIOLET};
    const Point top = {6 + (number * 29 + random_for_cell((Point){number, 0}, 9)) % 68,
                       2 + random_for_cell((Point){number, 1}, 5)};
    if (age < CLIMB_TICKS) {
        const int row = FLOOR_ROW - 1 - (FLOOR_ROW - 1 - top.y) * age / CLIMB_TICKS;
        canvas_put(canvas, (Point){top.x, row}, '|', ink(SAND));
        return;
    }
    const int time = age - CLIMB_TICKS;
    const Fixed radius =
        FIXED(9) * time * (2 * BURST_TICKS - time) / (BURST_TICKS * BURST_TICKS / 10) / 10;
    const Vec middle =
        vec_add(cell_centre(top), (Vec){0, FIXED(3) * time / BURST_TICKS * time / BURST_TICKS});
    for (int spark = 0; spark < SPARKS; spark++) {
        const Vec way = vec_from_angle(DEGREES(360) * spark / SPARKS);
        const char glyph = "@**++.."[time * 7 / BURST_TICKS];
        canvas_put(canvas, cell_of(vec_add(middle, vec_scale(way, radius))), glyph,
                   ink(colours[number % LENGTH(colours)]));
        if (spark % 2 == 0)
            canvas_put(canvas, cell_of(vec_add(middle, vec_scale(way, radius / 2))), '.',
                       ink(WHITE));
    }
}

static void draw_fireworks(int ticks, bool is_lean, Canvas *canvas)
{
    for (int number = 0; number * ROCKET_GAP <= ticks; number += is_lean ? 3 : 1)
        if (ticks - number * ROCKET_GAP < CLIMB_TICKS + BURST_TICKS)
            draw_rocket(number, ticks - number * ROCKET_GAP, canvas);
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
    Point at = {(FIELD_WIDTH - size.x) / 2,
                FLOOR_ROW - int_min(size.y, ticks / TICKS_PER_ROW_RISEN)};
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
    const Phrase title = phrase_capitals(tour->rules->title);

    int leader = 0;
    int leaders = 0;
    for (int i = 0; i < table->count; i++)
        if (tour_place(tour, i) == 1) {
            leader = i;
            leaders++;
        }
    Phrase verdict;
    if (tour->turn == TOUR_IS_LOST)
        TEXT_SET(verdict.text, "THE %s ENDS HERE", title.text);
    else if (table->count == 1 || tour->rules->is_together)
        TEXT_SET(verdict.text, "THE %s IS COMPLETE", title.text);
    else if (leaders > 1)
        TEXT_SET(verdict.text, "THE %s IS SHARED", title.text);
    else
        TEXT_SET(verdict.text, "%s WINS THE %s", table->competitors[leader].identity.name,
                 title.text);
    return verdict;
}

void tour_ending_draw(const Tour *tour, bool is_lean, Canvas *canvas)
{
    const TourRules *rules = tour->rules;
    const int ticks = tour->phase == TOUR_ENDING ? tour->phase_ticks : TOUR_ENDING_TICKS;
    Canvas sky = canvas_window(canvas, (Rect){0, 0, FIELD_WIDTH, FLOOR_ROW}, (Point){0, 0});
    draw_stars(&sky);
    draw_fireworks(ticks, is_lean, &sky);
    if (rules->ending)
        draw_picture(rules, ticks, &sky);
    canvas_fill(canvas, (Rect){0, FLOOR_ROW, FIELD_WIDTH, FIELD_HEIGHT - FLOOR_ROW}, ' ',
                (Style){SILVER, COAL});
    if (ticks >= VERDICT_AT) {
        Phrase verdict;
        TEXT_SET(verdict.text, "  %s  ", tour_ending_verdict(tour).text);
        canvas_centred(canvas, (Point){FIELD_WIDTH / 2, VERDICT_ROW}, (Style){BLACK, YELLOW},
                       verdict.text);
    }
    if (ticks >= EPILOGUE_AT && rules->epilogue)
        canvas_centred(canvas, (Point){FIELD_WIDTH / 2, EPILOGUE_ROW}, ink(ICE), rules->epilogue);
    tour_board_draw_route(tour, canvas, ROUTE_ROW);
}
