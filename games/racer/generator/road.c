/* The road of a generated track: its line, its checkpoints, and any other way round. */
#include "roadworks.h"

#include <stdlib.h>

#define SHORT_CUT_RADIUS FIXED(5)
#define NEW_ROAD '?' /* until its gate is drawn */

enum {
    SHORT_CUT_TRIES = 3000,
    LONGEST_SHORT_CUT = 30,
    LEAST_SAVING = 26,
    FORK_RAMP_STEPS = 7,
    FORK_STEPS = 24
};

void road_paint(Roadworks *works, Brush brush, int first, int last, int aside)
{
    for (int step = first; step < last; step++)
        plot_stroke(&works->plot, brush, course_beside(works->course, step, aside),
                    course_beside(works->course, step + 1, aside));
}

static bool is_square_on(Vec way)
{
    return abs(way.x) < FIXED_ONE / 8 || abs(way.y) < FIXED_ONE / 8;
}

bool road_add_pad(Roadworks *works, int step, int aside)
{
    const Vec way = course_way(works->course, step);
    const bool is_level = abs(way.x) > abs(way.y);
    const Point size = is_level ? (Point){5, 2} : (Point){4, 2};
    const Vec at = course_beside(works->course, step, aside);
    const Point corner = cell_of(vec_subtract(at, vec_of_units(size.x / 2, 1)));
    if (!is_square_on(way) || !plot_is_clear(&works->plot, at, FIXED(3), " "))
        return false;
    plot_fill(&works->plot, (Rect){corner.x, corner.y, size.x, size.y},
              ">v<^"[angle_compass(vec_angle(way)) / 2]);
    return true;
}

/* A level or upright bar across a way, over the cells that have a glyph. */
static void draw_bar(Plot *plot, Vec at, Vec way, int reach, char glyph, char over)
{
    const Point middle = cell_of(at);
    const Rect bar = abs(way.x) > abs(way.y)
                         ? (Rect){middle.x, middle.y - reach / 2, 2, reach / 2 * 2 + 1}
                         : (Rect){middle.x - reach, middle.y, 2 * reach + 1, 1};
    for (Point cell = {bar.x, bar.y}; cell.y < bar.y + bar.h; cell.y++)
        for (cell.x = bar.x; cell.x < bar.x + bar.w; cell.x++)
            if (plot_at(plot, cell) == over)
                plot_put(plot, cell, glyph);
}

/* Two in each loop of the eight, so that a lap goes straight over the crossing. */
static void add_checkpoints(Roadworks *works)
{
    const Course *course = works->course;
    char digit = '1';
    for (int step = 1; step < course->steps; step++)
        if (course_is_at_crossing(course, step) != course_is_at_crossing(course, step - 1))
            plot_put(&works->plot, cell_of(course->line[step]), digit++);
    works->counts[FEATURE_CROSSING]++;
}

void road_lay(Roadworks *works)
{
    const Course *course = works->course;
    const bool is_sprint = course->kind == COURSE_SPRINT;
    works->plot = plot_new(course->size, '#');
    road_paint(works, (Brush){FIXED(course->road_width) / 2, ' ', NULL}, 0,
               course->steps - (is_sprint ? 1 : 0), 0);
    const int line = is_sprint ? course->steps - 2 : 0;
    draw_bar(&works->plot, course->line[line], course_way(course, line), course->road_width / 2 + 1,
             'F', ' ');
    plot_put(&works->plot, cell_of(course->line[is_sprint ? 0 : 3]), 'S');
    if (course->kind == COURSE_EIGHT)
        add_checkpoints(works);
}

/* It must leave an island, and touch no other part of the road. */
static bool is_good_short_cut(const Course *course, int from, int to)
{
    const Vec chord = vec_subtract(course->line[to], course->line[from]);
    const Vec middle = vec_blend(course->line[from], course->line[to], 2);
    const Vec way = vec_resize(chord, FIXED_ONE);
    if (!vec_within(chord,
                    FIXED(int_min(LONGEST_SHORT_CUT, (to - from) * COURSE_STEP - LEAST_SAVING))) ||
        !is_square_on(way))
        return false;
    for (int step = 0; step < course->steps; step++)
        if (abs(step - from) > 6 && abs(step - to) > 6 &&
            vec_within(vec_subtract(course->line[step], middle), FIXED(course->road_width / 2 + 8)))
            return false;
    return true;
}

void road_add_short_cut(Roadworks *works, bool has_gate)
{
    const Course *course = works->course;
    for (int i = 0; i < SHORT_CUT_TRIES; i++) {
        const int from = random_between(&works->draft->random, GRID_STEPS, course->steps);
        const int to = from + random_between(&works->draft->random, 20, 36);
        if (to > course->steps - 6 || !is_good_short_cut(course, from, to))
            continue;
        const Vec middle = vec_blend(course->line[from], course->line[to], 2);

        plot_stroke(&works->plot, (Brush){SHORT_CUT_RADIUS, has_gate ? NEW_ROAD : ':', "#"},
                    course->line[from], course->line[to]);
        if (has_gate)
            draw_bar(&works->plot, middle, vec_subtract(course->line[to], course->line[from]), 6,
                     'D', NEW_ROAD);
        else
            plot_dab(&works->plot, (Brush){SHORT_CUT_RADIUS, ':', " "}, middle);
        plot_replace(&works->plot, NEW_ROAD, ' ');
        works->counts[has_gate ? FEATURE_GATE : FEATURE_SHORT_CUT]++;
        return;
    }
}

static bool has_room_for_fork(const Roadworks *works, int first, int aside)
{
    const Course *course = works->course;
    for (int step = first; step <= first + FORK_STEPS; step++)
        if (vec_along(course_way(course, step), course_way(course, first)) < FIXED_RATIO(99, 100))
            return false;
    for (int step = first + FORK_RAMP_STEPS - 3; step <= first + FORK_STEPS - FORK_RAMP_STEPS + 3;
         step += 2)
        if (!plot_is_clear(&works->plot, course_beside(course, step, aside), FIXED(7), "#"))
            return false;
    return is_square_on(course_way(course, first));
}

/* The longer way has a pad and nitro, and the shorter is rough. */
void road_add_fork(Roadworks *works)
{
    const Course *course = works->course;
    const Brush road = {FIXED(5), ' ', "#"};
    for (int i = 2 * GRID_STEPS; i < 2 * (course->steps - FORK_STEPS - 2); i++) {
        const int first = i / 2;
        const int aside = (i % 2 ? 1 : -1) * (course->road_width / 2 + 8);
        const int last = first + FORK_STEPS;
        if (!has_room_for_fork(works, first, aside))
            continue;
        plot_stroke(&works->plot, road, course->line[first],
                    course_beside(course, first + FORK_RAMP_STEPS, aside));
        road_paint(works, road, first + FORK_RAMP_STEPS, last - FORK_RAMP_STEPS, aside);
        plot_stroke(&works->plot, road, course_beside(course, last - FORK_RAMP_STEPS, aside),
                    course->line[last]);
        road_add_pad(works, first + FORK_RAMP_STEPS + 2, aside);
        plot_put(&works->plot, cell_of(course_beside(course, last - FORK_RAMP_STEPS - 1, aside)),
                 'N');
        const int rough = random_between(&works->draft->random, 1, 3);
        road_paint(works, (Brush){FIXED(course->road_width) / 2, ':', " "},
                   first + FORK_STEPS / 2 - rough, first + FORK_STEPS / 2 + rough, 0);
        works->counts[FEATURE_FORK]++;
        return;
    }
}
