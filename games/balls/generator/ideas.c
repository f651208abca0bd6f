#include "ideas.h"

enum { CUE_TRIES = 40, MIDDLE_Y = BENCH_HEIGHT / 2 };

static bool put_cue(Bench *bench, int least_x, int most_x)
{
    for (int i = 0; i < CUE_TRIES; i++)
        if (bench_put(bench, bench_random_place(bench, least_x, most_x, 12, BENCH_HEIGHT - 12),
                      'S'))
            return true;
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
    bench_draw_rails(bench, (Outline)random_below(bench->random, OUTLINE_COUNT));
    return put_holes(bench) && put_cue(bench, 30, 50) && bench_put_other_balls(bench);
}

static bool lay_weights(Bench *bench)
{
    if (!lay_open_table(bench))
        return false;
    for (int i = 0; i < bench->balls; i++)
        bench->pieces[bench->count - 1 - i].glyph = i % 2 ? 'L' : 'H';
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
    return put_cue(bench, 30, 50) && bench_put_other_balls(bench);
}

static bool lay_island(Bench *bench)
{
    Random *random = bench->random;
    bench_draw_rails(bench, (Outline)random_below(random, OUTLINE_CUT + 1));
    const bool has_holes = put_holes(bench);
    const int columns = random_between(random, 1, 7);
    bench_draw_island(bench, (Point){columns, random_between(random, 2, 3)});
    return has_holes && put_cue(bench, 18, 30) && bench_put_other_balls(bench);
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
    bench_draw_rails(bench, (Outline)random_below(random, OUTLINE_COUNT));
    const Vec gap = bench_random_place(bench, 50, 62, 13, BENCH_HEIGHT - 13);
    const Point cell = cell_of(gap);
    const int half_rows =
        filling == ' ' ? random_between(random, 3, 4) : random_between(random, 4, 5);
    draw_gap_wall(bench, cell, half_rows);
    plot_fill(&bench->plot, (Rect){cell.x - 1, cell.y - half_rows, 3, 2 * half_rows + 1}, filling);
    const Angle slant = DEGREES(random_between(random, -20, 20));
    const Vec hole = vec_add(gap, vec_times(vec_from_angle(slant), random_between(random, 9, 12)));
    if (!bench_put(bench, hole, 'O') || !put_cue(bench, 9, 22))
        return false;
    for (int i = 0; i < CUE_TRIES && bench->balls < bench->balls_wanted; i++) {
        const Vec way = vec_from_angle(slant + DEGREES(180 + random_between(random, -24, 24)));
        bench_put_ball(bench,
                       vec_add(hole, vec_times(way, random_between(random, 19, bench->reach + 8))));
    }
    return bench->balls == bench->balls_wanted;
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
    bench_put(bench, (Vec){hole.x, FIXED(BENCH_HEIGHT) - hole.y}, 'O');
    for (int i = 0; i < CUE_TRIES && bench->balls < bench->balls_wanted; i++)
        bench_put_ball(bench, bench_random_place(bench, left - 4 - bench->reach / 2, left - 5, 8,
                                                 BENCH_HEIGHT - 8));
    return put_cue(bench, 10, 24) && bench->balls == bench->balls_wanted;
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
    if (!put_lane(bench, hole, angle) ||
        (has_two && !put_lane(bench, (Vec){hole.x, FIXED(BENCH_HEIGHT) - hole.y}, -angle)))
        return false;
    if (bench->balls < bench->balls_wanted)
        bench_put_hole_toward(bench, DEGREES(random_between(random, 9, 12) * 15));
    return put_cue(bench, 20, 32) && bench_put_other_balls(bench);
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
    for (int side = 0; side < 2; side++) {
        const int y = 2 * way_rows + 4;
        const Vec hole = bench_random_place(bench, wall + 8, wall + 11, y, y + 2);
        const Vec ball = bench_random_place(bench, wall - 15, wall - 10, y - 1, y + 2);
        if (!bench_put(bench, side ? (Vec){hole.x, FIXED(BENCH_HEIGHT) - hole.y} : hole, 'O') ||
            !bench_put_ball(bench, side ? (Vec){ball.x, FIXED(BENCH_HEIGHT) - ball.y} : ball))
            return false;
    }
    if (bench->balls < bench->balls_wanted)
        bench_put_hole_toward(bench, DEGREES(180));
    for (int i = 0; i < CUE_TRIES && bench->balls < bench->balls_wanted; i++)
        bench_put_ball(bench, bench_random_place(bench, 12, 22, 10, BENCH_HEIGHT - 10));
    return put_cue(bench, wall - 28, wall - 20) && bench->balls >= bench->balls_wanted;
}

bool idea_lay_out(Bench *bench, Idea idea)
{
    static bool (*const layers[IDEA_COUNT])(Bench *) = {
        [IDEA_CUTS] = lay_open_table, [IDEA_WEIGHTS] = lay_weights, [IDEA_BUMPERS] = lay_bumpers,
        [IDEA_GATE] = lay_gate,       [IDEA_BRICKS] = lay_bricks,   [IDEA_SLOPE] = lay_slope,
        [IDEA_PLANT] = lay_plant,     [IDEA_BANK] = lay_bank,       [IDEA_ISLAND] = lay_island};
    return layers[idea](bench);
}
