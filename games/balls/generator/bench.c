#include "bench.h"

#include <stdlib.h>
#include <string.h>

#define CLOTH " <>^v"

enum { FIGURE_TRIES = 30, BALL_SPACING = 9, LEAST_RUN = 13 };

/* A slanting rail across the top left corner, so many rows deep. */
static void cut_top_left(Plot *plot, int rows, int columns_a_row)
{
    for (int row = 1; row <= rows; row++) {
        const int width = 1 + columns_a_row * (rows - row + 1);
        plot_fill(plot, (Rect){0, row, width, 1}, '#');
        plot_put(plot, (Point){width, row}, '/');
    }
}

/* The bits of `corners` go round from the top left. */
static void cut_corners(Plot *plot, unsigned corners, int rows)
{
    for (int corner = 0; corner < 4; corner++) {
        if (corners >> corner & 1)
            cut_top_left(plot, rows, 2);
        if (corner % 2 == 0)
            plot_flip_across(plot);
        else
            plot_flip_down(plot);
    }
}

/* A point in the middle of each long rail. */
static void add_bays(Plot *plot, int middle, int rows)
{
    for (int side = 0; side < 2; side++) {
        for (int row = 1; row <= rows; row++) {
            const int half = 2 * (rows - row) + 1;
            plot_fill(plot, (Rect){middle - half, row, 2 * half, 1}, '#');
            plot_put(plot, (Point){middle - half, row}, '\\');
            plot_put(plot, (Point){middle + half - 1, row}, '/');
        }
        plot_flip_down(plot);
    }
}

void bench_draw_rails(Bench *bench, Outline outline)
{
    Plot *plot = &bench->plot;
    Random *random = bench->random;
    *plot = plot_new((Point){FIELD_WIDTH, FIELD_HEIGHT}, '#');
    plot_fill(plot, rect_grow(plot_extent(plot), (Point){-2, -1}), ' ');
    if (outline == OUTLINE_CUT) {
        cut_corners(plot, 0xf, random_between(random, 3, 7));
    } else if (outline == OUTLINE_WEDGE) {
        const unsigned corners = random_chance(random, 50) ? 0x9 : 0x5;
        cut_corners(plot, corners, random_between(random, 6, 9));
    } else if (outline == OUTLINE_BAYS) {
        const int middle = random_between(random, 30, 50);
        add_bays(plot, middle, random_between(random, 3, 5));
    } else if (outline == OUTLINE_ELL) {
        const int width = random_between(random, 24, 38);
        plot_fill(plot, (Rect){0, 0, width, random_between(random, 7, 10)}, '#');
    }
}

void bench_draw_island(Bench *bench, Point half)
{
    for (int side = 0; side < 2; side++) {
        for (int row = 0; row < half.y; row++) {
            const Rect cells = {FIELD_WIDTH / 2 - half.x - 2 * row, FIELD_HEIGHT / 2 - half.y + row,
                                2 * (half.x + 2 * row), 1};
            plot_fill(&bench->plot, cells, '#');
            plot_put(&bench->plot, (Point){cells.x, cells.y}, '/');
            plot_put(&bench->plot, (Point){cells.x + cells.w - 1, cells.y}, '\\');
        }
        plot_flip_down(&bench->plot);
    }
}

Vec bench_random_place(Bench *bench, int least_x, int most_x, int least_y, int most_y)
{
    const int x = random_between(bench->random, least_x, most_x);
    return cell_centre(cell_of(vec_of_units(x, random_between(bench->random, least_y, most_y))));
}

/* The room that a piece keeps between itself and the next, in units. */
static int room_of(char glyph)
{
    if (glyph == 'O')
        return 6;
    return strchr("SB", glyph) ? 4 : 3;
}

bool bench_put(Bench *bench, Vec at, char glyph)
{
    at = cell_centre(cell_of(at));
    if (bench->count == BENCH_PIECE_LIMIT ||
        !plot_is_clear(&bench->plot, at, FIXED(glyph == 'O' ? 1 : room_of(glyph) + 1),
                       glyph == 'O' ? CLOTH : " "))
        return false;
    for (const BenchPiece *piece = bench->pieces; piece < bench->pieces + bench->count; piece++)
        if (vec_within(vec_subtract(piece->at, at),
                       FIXED(room_of(glyph) + room_of(piece->glyph)) - FIXED_ONE / 2))
            return false;
    bench->pieces[bench->count++] = (BenchPiece){at, glyph};
    return true;
}

bool bench_put_ball(Bench *bench, Vec at)
{
    if (!bench_put(bench, at, (char)('1' + bench->balls)))
        return false;
    bench->balls++;
    return true;
}

bool bench_put_hole_toward(Bench *bench, Angle angle)
{
    const Vec step = vec_from_angle(angle);
    Vec at = vec_of_units(BENCH_WIDTH / 2, BENCH_HEIGHT / 2);
    while (plot_is_clear(&bench->plot, vec_add(at, step), FIXED(2), CLOTH))
        at = vec_add(at, step);
    return bench_put(bench, at, 'O');
}

static bool is_open_between(const Bench *bench, Vec from, Vec to)
{
    const Vec step = vec_resize(vec_subtract(to, from), FIXED(2));
    for (Vec at = from; !vec_within(vec_subtract(to, at), FIXED(4)); at = vec_add(at, step))
        if (!plot_is_clear(&bench->plot, at, FIXED(2), CLOTH))
            return false;
    return true;
}

/* Takes back the balls that were put since there were so many, unless all are now there. */
static bool keep_if_whole(Bench *bench, int balls_before)
{
    if (bench->balls >= bench->balls_wanted)
        return true;
    bench->count -= bench->balls - balls_before;
    bench->balls = balls_before;
    return false;
}

/* Holes that mirror each other get balls that do. A hole's later balls stand beside its first. */
static void put_ball_by_hole(Bench *bench, Vec hole, int nth, int run, Angle slant)
{
    const Vec inward = vec_subtract(vec_of_units(BENCH_WIDTH / 2, BENCH_HEIGHT / 2), hole);
    const int hand = (inward.x > 0) == (inward.y > -FIXED(2)) ? 1 : -1;
    const int places = (nth + 1) / 2 * (nth % 2 ? -1 : 1) * (slant < 0 ? -1 : 1);
    const Angle angle =
        vec_angle(inward) + hand * (slant + places * DEGREES(57) * BALL_SPACING / run);
    const Vec at = vec_add(hole, vec_times(vec_from_angle(angle), run));
    if (plot_is_clear(&bench->plot, at, FIXED(6), CLOTH) && is_open_between(bench, at, hole))
        bench_put_ball(bench, at);
}

bool bench_put_balls_by_holes(Bench *bench)
{
    const int balls_before = bench->balls;
    Vec holes[BENCH_PIECE_LIMIT];
    int count = 0;
    for (int i = 0; i < bench->count; i++)
        if (bench->pieces[i].glyph == 'O')
            holes[count++] = bench->pieces[i].at;
    for (int tries = 0; tries < FIGURE_TRIES && count > 0; tries++) {
        const int run =
            random_between(bench->random, int_max(LEAST_RUN, bench->reach * 2 / 3), bench->reach);
        const Angle slant = DEGREES(random_between(bench->random, -30, 30));
        for (int i = 0; i < count + bench->balls_wanted && bench->balls < bench->balls_wanted; i++)
            put_ball_by_hole(bench, holes[i % count], i / count, run, slant);
        if (keep_if_whole(bench, balls_before))
            return true;
    }
    return false;
}

bool bench_put_row(Bench *bench, Vec middle, Vec step, Vec bow)
{
    const int balls_before = bench->balls;
    const int last = bench->balls_wanted - balls_before - 1;
    for (int half_steps = -last; half_steps <= last; half_steps += 2) {
        const Vec offset = vec_add(vec_times(step, half_steps), vec_times(bow, abs(half_steps)));
        bench_put_ball(bench, vec_add(middle, vec_scale(offset, FIXED_ONE / 2)));
    }
    return keep_if_whole(bench, balls_before);
}
