#include "ideas.h"

#include <ctype.h>

enum { TRIES = 40, CUE_ROOM = 16, MIDDLE_Y = BENCH_HEIGHT / 2 };

static Vec mirrored(Vec at)
{
    return (Vec){at.x, FIXED(BENCH_HEIGHT) - at.y};
}

static bool is_near_a_ball(const Bench *bench, Vec at, int units)
{
    for (const BenchPiece *piece = bench->pieces; piece < bench->pieces + bench->count; piece++)
        if (isdigit((unsigned char)piece->glyph) &&
            vec_within(vec_subtract(piece->at, at), FIXED(units)))
            return true;
    return false;
}

/* It is put last: on the middle line and well clear of the balls, as far as that can be done. */
static bool put_cue(Bench *bench, int least_x, int most_x)
{
    for (int i = 0; i < TRIES; i++) {
        const int stray = i < TRIES / 2 ? 0 : 10;
        const Vec at =
            bench_random_place(bench, least_x, most_x, MIDDLE_Y - stray, MIDDLE_Y + stray);
        if (!is_near_a_ball(bench, at, CUE_ROOM - i / 5) && bench_put(bench, at, 'S'))
            return true;
    }
    return false;
}

/* Holes in a pattern: the corners, a diagonal, the ends, or three round the table. */
static bool put_holes(Bench *bench)
{
    static const int patterns[][4] = {{28, 152, 208, 332}, {28, 208, -1},      {0, 180, -1},
                                      {28, 332, 180, -1},  {90, 208, 332, -1}, {0, 90, 180, 270}};
    const int *degrees = patterns[random_below(bench->random, LENGTH(patterns))];
    bool is_put = true;
    for (int i = 0; i < LENGTH(patterns[0]) && degrees[i] >= 0; i++)
        is_put = bench_put_hole_toward(bench, DEGREES(degrees[i])) && is_put;
    return is_put;
}

static bool lay_open_table(Bench *bench)
{
    bench_draw_rails(bench, (Outline)RANDOM_WEIGHTED(bench->random, 20, 25, 10, 25, 20));
    return put_holes(bench) && bench_put_balls_by_holes(bench) && put_cue(bench, 16, 44);
}

static bool lay_weights(Bench *bench)
{
    if (!lay_open_table(bench))
        return false;
    for (int i = 0; i < bench->balls; i++)
        bench->pieces[bench->count - 2 - i].glyph = i % 2 ? 'L' : 'H';
    return true;
}

/* They stand in pairs across the middle of the table, wherever the balls have left room. */
static bool lay_bumpers(Bench *bench)
{
    bench_draw_rails(bench, random_chance(bench->random, 70) ? OUTLINE_CUT : OUTLINE_WEDGE);
    if (!put_holes(bench))
        return false;
    const Vec middle = vec_of_units(BENCH_WIDTH / 2, MIDDLE_Y);
    const bool is_turned = random_chance(bench->random, 50);
    for (int i = 0; i < 2; i++) {
        const Vec offset =
            vec_subtract(bench_random_place(bench, 14 + 16 * i, 22 + 18 * i, 9, 15), middle);
        bench_put(bench, vec_add(middle, offset), 'B');
        bench_put(bench, vec_add(middle, (Vec){is_turned ? -offset.x : offset.x, -offset.y}), 'B');
    }
    return bench_put_balls_by_holes(bench) && put_cue(bench, 20, 50);
}

static bool lay_island(Bench *bench)
{
    Random *random = bench->random;
    bench_draw_rails(bench, (Outline)random_below(random, OUTLINE_CUT + 1));
    const bool has_holes = put_holes(bench);
    const int columns = random_between(random, 1, 7);
    bench_draw_island(bench, (Point){columns, random_between(random, 2, 3)});
    return has_holes && bench_put_balls_by_holes(bench) && put_cue(bench, 12, 30);
}

/* A wedge that points to the right, or a line: slanting, across the table or along it. */
static bool put_some_row(Bench *bench, Vec middle)
{
    static const struct {
        Point step, bow;
    } rows[] = {{{0, 6}, {-4, 0}}, {{0, 6}, {-6, 0}}, {{5, 6}, {0, 0}},
                {{7, -4}, {0, 0}}, {{0, 8}, {0, 0}},  {{7, 0}, {0, 2}}};
    const int first = random_below(bench->random, LENGTH(rows));
    for (int i = first; i < first + LENGTH(rows); i++) {
        const Point step = rows[i % LENGTH(rows)].step;
        const Point bow = rows[i % LENGTH(rows)].bow;
        if (bench_put_row(bench, middle, vec_of_units(step.x, step.y), vec_of_units(bow.x, bow.y)))
            return true;
    }
    return false;
}

/* The wall runs from rail to rail, or is two sides of a pen in a corner, or stands round the hole.
 */
static void draw_gap_wall(Bench *bench, Point gap, int half_rows)
{
    Plot *plot = &bench->plot;
    const int shape = random_below(bench->random, 3);
    const int top = shape == 0 ? 0 : gap.y - half_rows - 1;
    const int bottom = shape == 2 ? gap.y + half_rows + 2 : FIELD_HEIGHT;
    const int thickness = random_between(bench->random, 2, 3);
    plot_fill(plot, (Rect){gap.x - 1, top, thickness, bottom - top}, '#');
    plot_fill(plot, (Rect){gap.x - 1, 0, FIELD_WIDTH, top + 1}, '#');
    plot_fill(plot, (Rect){gap.x - 1, bottom - 1, FIELD_WIDTH, FIELD_HEIGHT}, '#');
}

/* The balls fan out before a gap in a wall, and the hole is behind it. */
static bool lay_gap(Bench *bench, char filling)
{
    Random *random = bench->random;
    bench_draw_rails(bench, (Outline)RANDOM_WEIGHTED(random, 35, 25, 0, 20, 20));
    const Vec gap = bench_random_place(bench, 50, 62, 13, BENCH_HEIGHT - 13);
    const Point cell = cell_of(gap);
    const int half_rows =
        filling == ' ' ? random_between(random, 3, 4) : random_between(random, 4, 5);
    draw_gap_wall(bench, cell, half_rows);
    plot_fill(&bench->plot, (Rect){cell.x - 1, cell.y - half_rows, 3, 2 * half_rows + 1}, filling);
    const Vec hole = vec_add(gap, vec_of_units(random_between(random, 9, 12), 0));
    if (!bench_put(bench, hole, 'O'))
        return false;
    const Vec middle = vec_subtract(
        hole, vec_of_units(random_between(random, bench->reach * 2 / 3 + 6, bench->reach + 4), 0));
    return put_some_row(bench, middle) && put_cue(bench, 9, 22);
}

static bool lay_gate(Bench *bench)
{
    return lay_gap(bench, ' ');
}

static bool lay_bricks(Bench *bench)
{
    return lay_gap(bench, '%');
}

/* A band of slope lies between the balls and the holes. */
static bool lay_slope(Bench *bench)
{
    Random *random = bench->random;
    bench_draw_rails(bench, OUTLINE_PLAIN);
    const int left = random_between(random, 50, 56);
    const int width = random_between(random, 10, 14);
    const int parting = random_chance(random, 50) ? FIELD_HEIGHT / 2 : FIELD_HEIGHT - 1;
    plot_fill(&bench->plot, (Rect){left, 1, width, FIELD_HEIGHT - 2}, '^');
    plot_fill(&bench->plot, (Rect){left, 1, width, parting - 1}, 'v');
    const Vec hole = bench_random_place(bench, left + width + 4, left + width + 6, 11, MIDDLE_Y);
    bench_put(bench, hole, 'O');
    bench_put(bench, mirrored(hole), 'O');
    const Vec middle =
        bench_random_place(bench, left - 4 - bench->reach / 2, left - 8, MIDDLE_Y, MIDDLE_Y);
    return put_some_row(bench, middle) && put_cue(bench, 10, 24);
}

/* Two balls in a lane to the hole: only the first can be hit. */
static bool put_lane(Bench *bench, Vec hole, Angle angle)
{
    const Vec way = vec_from_angle(angle);
    const int depth = random_between(bench->random, 10, 13);
    plot_stroke(&bench->plot, (Brush){FIXED(6), ' ', NULL}, vec_add(hole, vec_times(way, 2)),
                vec_add(hole, vec_times(way, 30)));
    return bench_put(bench, hole, 'O') &&
           bench_put_ball(bench, vec_add(hole, vec_times(way, depth + 7))) &&
           bench_put_ball(bench, vec_add(hole, vec_times(way, depth)));
}

static bool lay_plant(Bench *bench)
{
    Random *random = bench->random;
    bench_draw_rails(bench, (Outline)random_below(random, OUTLINE_CUT + 1));
    const int mouth = random_between(random, 54, 60);
    const bool has_two = bench->balls_wanted >= 4;
    const Vec hole = bench_random_place(bench, mouth + 11, mouth + 12, 9, has_two ? 11 : MIDDLE_Y);
    const Angle angle = DEGREES(180) - DEGREES(random_between(random, 0, 22));
    plot_fill(&bench->plot, (Rect){mouth, 0, FIELD_WIDTH, FIELD_HEIGHT}, '#');
    if (!put_lane(bench, hole, angle) || (has_two && !put_lane(bench, mirrored(hole), -angle)))
        return false;
    if (bench->balls < bench->balls_wanted)
        bench_put_hole_toward(bench, DEGREES(random_between(random, 9, 12) * 15));
    return bench_put_balls_by_holes(bench) && put_cue(bench, 20, 32);
}

/* A wall stands between the balls and the holes, with a way past it along each cushion. */
static bool lay_bank(Bench *bench)
{
    Random *random = bench->random;
    bench_draw_rails(bench, random_chance(random, 50) ? OUTLINE_PLAIN : OUTLINE_CUT);
    const int wall = random_between(random, 44, 54);
    const int way_rows = random_between(random, 4, 5);
    plot_fill(&bench->plot, (Rect){wall - 1, 1 + way_rows, 3, FIELD_HEIGHT - 2 - 2 * way_rows},
              '#');
    const int y = 2 * way_rows + 4;
    const Vec hole = bench_random_place(bench, wall + 8, wall + 11, y, y + 2);
    const Vec ball = bench_random_place(bench, wall - 15, wall - 10, y - 1, y + 2);
    if (!bench_put(bench, hole, 'O') || !bench_put(bench, mirrored(hole), 'O') ||
        !bench_put_ball(bench, ball) || !bench_put_ball(bench, mirrored(ball)))
        return false;
    if (bench->balls < bench->balls_wanted)
        bench_put_hole_toward(bench, DEGREES(180));
    return put_some_row(bench, bench_random_place(bench, 16, 22, MIDDLE_Y, MIDDLE_Y)) &&
           put_cue(bench, wall - 28, wall - 16);
}

bool idea_lay_out(Bench *bench, Idea idea)
{
    static bool (*const layers[IDEA_COUNT])(Bench *) = {
        [IDEA_CUTS] = lay_open_table, [IDEA_WEIGHTS] = lay_weights, [IDEA_BUMPERS] = lay_bumpers,
        [IDEA_GATE] = lay_gate,       [IDEA_BRICKS] = lay_bricks,   [IDEA_SLOPE] = lay_slope,
        [IDEA_PLANT] = lay_plant,     [IDEA_BANK] = lay_bank,       [IDEA_ISLAND] = lay_island};
    return layers[idea](bench);
}
