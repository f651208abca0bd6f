/* A way over a lattice is reshaped by one random change after another: straights are moved, corners
 * are opened into sweepers or cut to diagonals, and long straights get a chicane. A change is kept
 * if the road still keeps clear of itself. Straights stay on the eight ways that the keys name. */
#include "course.h"

#include "lattice.h"

#include <arcade/game.h>
#include <stdlib.h>
#include <string.h>

enum {
    CORNER_LIMIT = 2 * LATTICE_NODE_LIMIT,
    LEAST_REACH = 7,
    ARC_PARTS = 6,
    START_STRAIGHT_STEPS = 19,
    STEPS_BEFORE_LINE = 3,
    CHICANE_STRAIGHT = 56, /* the least, in units */
};

typedef struct Vertex {
    Vec at;
    int reach; /* the units before it at which the road begins to turn, if there is room */
} Vertex;

typedef struct Polygon {
    Vertex corners[CORNER_LIMIT];
    int count;
} Polygon;

static Vertex *corner_at(Polygon *polygon, int index)
{
    return &polygon->corners[int_wrap(index, polygon->count)];
}

static Vec edge_after(const Polygon *polygon, int index)
{
    return vec_subtract(polygon->corners[int_wrap(index + 1, polygon->count)].at,
                        polygon->corners[int_wrap(index, polygon->count)].at);
}

/* Two corners that want more of an edge than there is share it in proportion. */
static Fixed reach_of(const Polygon *polygon, int index)
{
    const int wanted = polygon->corners[index].reach;
    Fixed reach = FIXED(wanted);
    for (int side = 0; side < 2 && wanted > 0; side++) {
        const int other = polygon->corners[int_wrap(index - 1 + 2 * side, polygon->count)].reach;
        reach = int_min(reach, vec_length(edge_after(polygon, index - 1 + side)) /
                                   (wanted + other) * wanted);
    }
    return reach;
}

/* Steps on toward a point, for as long as a whole step is left. */
static void extend_line(Course *course, Vec to)
{
    while (course->steps < COURSE_STEP_LIMIT) {
        const Vec last = course->line[course->steps - 1];
        const Vec way = vec_subtract(to, last);
        if (vec_within(way, FIXED(COURSE_STEP)))
            return;
        course->line[course->steps++] = vec_add(last, vec_resize(way, FIXED(COURSE_STEP)));
    }
}

/* A point of the arc of a circle that rounds a corner, as a conic section. */
static Vec point_of_arc(const Polygon *polygon, int index, int part)
{
    const Vec in = vec_resize(edge_after(polygon, index - 1), FIXED_ONE);
    const Vec out = vec_resize(edge_after(polygon, index), FIXED_ONE);
    const int left = ARC_PARTS - part;
    const Fixed total =
        FIXED(left * left + part * part) + vec_length(vec_add(in, out)) * left * part;
    const Vec offset = vec_subtract(vec_times(out, part * part), vec_times(in, left * left));
    return vec_add(polygon->corners[index].at,
                   vec_scale(offset, fixed_divide(reach_of(polygon, index), total)));
}

static void lay_line(Course *course, const Polygon *polygon)
{
    course->line[0] = point_of_arc(polygon, 0, 0);
    course->steps = 1;
    for (int i = 0; i < polygon->count; i++)
        for (int part = 0; part <= ARC_PARTS; part++)
            extend_line(course, point_of_arc(polygon, i, part));
    if (course->kind != COURSE_SPRINT)
        extend_line(course, course->line[0]);
}

static bool is_on_map(const Course *course, Vec at)
{
    const Fixed margin = FIXED(course->road_width) / 2 - FIXED_ONE / 4;
    return at.x >= FIXED(1) + margin && at.x <= FIXED(course->size.x - 1) - margin &&
           at.y >= FIXED(CELL_HEIGHT_UNITS) + margin &&
           at.y <= FIXED(CELL_HEIGHT_UNITS * (course->size.y - 1)) - margin;
}

/* There must be a row of wall between two parts of the road, or four columns. */
static bool is_clear_of_itself(const Course *course)
{
    const int width = course->road_width;
    const int apart = width + 2; /* steps, within which two points are the same part */
    for (int i = 0; i < course->steps; i += 2) {
        const int end = course->kind == COURSE_SPRINT
                            ? course->steps
                            : int_min(course->steps, course->steps + i - apart);
        if (!is_on_map(course, course->line[i]))
            return false;
        for (int j = i + apart; j < end; j += 2) {
            Vec offset = vec_subtract(course->line[j], course->line[i]);
            offset.x -= offset.x / 8;
            if (vec_within(offset, FIXED(width + 2) - FIXED_ONE / 4) &&
                !(course_is_at_crossing(course, i) && course_is_at_crossing(course, j)))
                return false;
        }
    }
    return course->steps < COURSE_STEP_LIMIT;
}

/* The first step of the longest level straight, or -1 if it is too short for the grid. */
static int find_start_straight(const Course *course)
{
    int best = -1;
    int most = START_STRAIGHT_STEPS - 1;
    for (int step = 1, length = 0; step < 2 * course->steps; step++) {
        const bool is_level =
            abs(course_at(course, step).y - course_at(course, step - 1).y) < FIXED_ONE / 4;
        length = is_level && !course_is_at_crossing(course, step % course->steps) ? length + 1 : 0;
        if (course->kind == COURSE_SPRINT && (length == 0 || length > most))
            return length > most ? 0 : -1;
        if (length > most) {
            most = length;
            best = (step - length) % course->steps;
        }
    }
    return best;
}

/* No bend may be tighter than a hairpin round a thin wall, and the road must still fill the map. */
static bool is_shapely(const Course *course)
{
    Vec least = course->line[0];
    Vec most = least;
    for (int step = 0; step < course->steps; step++) {
        const Vec at = course->line[step];
        if (vec_along(course_way(course, step),
                      course_way(course, course->kind == COURSE_SPRINT
                                             ? int_min(step + 3, course->steps - 1)
                                             : step + 3)) < FIXED_RATIO(55, 100))
            return false;
        least = (Vec){int_min(least.x, at.x), int_min(least.y, at.y)};
        most = (Vec){int_max(most.x, at.x), int_max(most.y, at.y)};
    }
    const int spare = course->road_width + (course->kind == COURSE_ONE_SCREEN ? 5 : 20);
    return most.x - least.x >= FIXED(course->size.x - spare) &&
           most.y - least.y >= FIXED(CELL_HEIGHT_UNITS * course->size.y - spare);
}

static bool makes_track(Course *course, const Polygon *polygon)
{
    lay_line(course, polygon);
    return find_start_straight(course) >= 0 && is_shapely(course) && is_clear_of_itself(course);
}

static void insert_corner(Polygon *polygon, int index, Vertex corner)
{
    memmove(&polygon->corners[index + 1], &polygon->corners[index],
            (size_t)(polygon->count++ - index) * sizeof corner);
    polygon->corners[index] = corner;
}

/* Each change is to a corner, or to the edge after it, and says whether it could be made. */
typedef bool Reshaping(Polygon *polygon, int index, Random *random);

static bool move_straight(Polygon *polygon, int index, Random *random)
{
    const int units = CELL_HEIGHT_UNITS * random_between(random, -4, 4);
    const Vec shift =
        vec_times(vec_across(vec_resize(edge_after(polygon, index), FIXED_ONE)), units);
    for (int i = index; i <= index + 1; i++)
        corner_at(polygon, i)->at = vec_add(corner_at(polygon, i)->at, shift);
    return !vec_within(edge_after(polygon, index - 1), FIXED(5)) &&
           !vec_within(edge_after(polygon, index + 1), FIXED(5));
}

static bool open_bend(Polygon *polygon, int index, Random *random)
{
    polygon->corners[index].reach = random_between(random, LEAST_REACH + 3, 26);
    return true;
}

static bool cut_corner(Polygon *polygon, int index, Random *random)
{
    const Vec in = edge_after(polygon, index - 1);
    const Vec out = edge_after(polygon, index);
    const Vec at = polygon->corners[index].at;
    const Fixed cut = int_min(FIXED(random_between(random, 12, 26)),
                              int_min(vec_length(in), vec_length(out)) - FIXED(4));
    if (cut < FIXED(10) || abs(vec_along(in, vec_resize(out, FIXED_ONE))) > FIXED_ONE)
        return false;
    polygon->corners[index] = (Vertex){vec_add(at, vec_resize(out, cut)), LEAST_REACH};
    insert_corner(polygon, index, (Vertex){vec_subtract(at, vec_resize(in, cut)), LEAST_REACH});
    return true;
}

/* Where the road steps aside and goes on as before, the step becomes a diagonal. */
static bool slant_step(Polygon *polygon, int index, Random *random)
{
    const Vec before = edge_after(polygon, index - 1);
    const Vec after = edge_after(polygon, index + 1);
    const Fixed step = vec_length(edge_after(polygon, index));
    const Fixed back = step / 2 * random_between(random, 0, 2);
    Vertex *next = corner_at(polygon, index + 1);
    if (vec_dot(before, after) <= 0 || next->reach == 0 ||
        abs(vec_along(edge_after(polygon, index), vec_resize(before, FIXED_ONE))) > FIXED_ONE ||
        vec_within(before, back + FIXED(4)) || vec_within(after, step - back + FIXED(4)))
        return false;
    polygon->corners[index].at = vec_subtract(polygon->corners[index].at, vec_resize(before, back));
    next->at = vec_add(next->at, vec_resize(after, step - back));
    return true;
}

static bool add_chicane(Polygon *polygon, int index, Random *random)
{
    const Vec edge = edge_after(polygon, index);
    const Vec way = vec_resize(edge, FIXED_ONE);
    const Vec middle = vec_add(polygon->corners[index].at, vec_scale(edge, FIXED_ONE / 2));
    const int depth = CELL_HEIGHT_UNITS * random_between(random, 5, 6);
    const Vec aside = vec_times(vec_across(way), depth * random_sign(random));
    const int along[] = {depth + 5, 5, -5, -depth - 5};
    if (vec_within(edge, FIXED(CHICANE_STRAIGHT)))
        return false;
    for (int i = 0; i < LENGTH(along); i++) {
        const Vec at = vec_add(middle, vec_times(way, along[i]));
        insert_corner(polygon, index + 1,
                      (Vertex){i == 1 || i == 2 ? vec_add(at, aside) : at, LEAST_REACH});
    }
    return true;
}

/* Returns how many of the tries were kept. The ends of a sprint stay as they are. */
static int reshape(Course *course, Polygon *polygon, Reshaping *change, int tries, Random *random)
{
    int kept = 0;
    for (int i = 0; i < tries && polygon->count + 4 <= CORNER_LIMIT; i++) {
        Polygon changed = *polygon;
        const int index = random_below(random, polygon->count);
        if (polygon->corners[index].reach > 0 && change(&changed, index, random) &&
            makes_track(course, &changed)) {
            *polygon = changed;
            kept++;
        }
    }
    return kept;
}

static Rect bounds_of_way(const LatticeWay *way)
{
    Point least = way->turns[0];
    Point most = least;
    for (const Point *turn = way->turns; turn < way->turns + way->count; turn++) {
        least = (Point){int_min(least.x, turn->x), int_min(least.y, turn->y)};
        most = (Point){int_max(most.x, turn->x), int_max(most.y, turn->y)};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

/* The way is stretched to fill the map. Each line of the lattice lies between two rows. */
static Vec place_node(const Course *course, Rect bounds, Point node)
{
    const int half = course->road_width / 2;
    const Point margin = course->kind == COURSE_ONE_SCREEN ? (Point){half + 1, half + 2}
                                                           : (Point){half + 5, half + 4};
    const int rows = (node.y - bounds.y) * (course->size.y - margin.y) / bounds.h;
    return vec_of_units(margin.x + (node.x - bounds.x) * (course->size.x - 2 * margin.x) / bounds.w,
                        margin.y + CELL_HEIGHT_UNITS * rows);
}

static bool rough_out(Course *course, Polygon *polygon, Draft *draft)
{
    Random *random = &draft->random;
    const bool is_small = course->kind == COURSE_ONE_SCREEN;
    const Point nodes = {is_small ? random_between(random, 4, 5) : random_between(random, 6, 7),
                         is_small ? 3 : 4};
    const int squares = (nodes.x - 1) * (nodes.y - 1) *
                        random_between(random, is_small ? 68 : 58, is_small ? 90 : 72) / 100;
    const Point crossing = course->kind == COURSE_EIGHT
                               ? (Point){nodes.x / 2, random_between(random, 1, 2)}
                               : (Point){0, 0};
    const LatticeWay way = course->kind == COURSE_SPRINT
                               ? lattice_walk(random, (Point){nodes.x, 5}, 28)
                               : lattice_loop(random, nodes, crossing, squares);
    const Rect bounds = bounds_of_way(&way);
    if (bounds.w < int_max(1, nodes.x - 2) || bounds.h < nodes.y - 1)
        return false;
    course->size = is_small ? (Point){FIELD_WIDTH, FIELD_HEIGHT}
                            : (Point){22 + 26 * bounds.w, 10 + 11 * bounds.h};
    course->crossing = place_node(course, bounds, crossing);
    for (polygon->count = 0; polygon->count < way.count; polygon->count++)
        polygon->corners[polygon->count] =
            (Vertex){place_node(course, bounds, way.turns[polygon->count]), LEAST_REACH};
    if (course->kind == COURSE_SPRINT)
        polygon->corners[0].reach = polygon->corners[way.count - 1].reach = 0;
    return makes_track(course, polygon);
}

static void begin_at_line(Course *course)
{
    const Course laid = *course;
    const int first = find_start_straight(course) + STEPS_BEFORE_LINE;
    for (int step = 0; step < course->steps && course->kind != COURSE_SPRINT; step++)
        course->line[step] = course_at(&laid, first + step);
}

bool course_plan(Course *course, CourseKind kind, Draft *draft)
{
    Random *random = &draft->random;
    Polygon polygon;
    *course =
        (Course){kind, .road_width = kind != COURSE_ONE_SCREEN && draft->grade <= 2 ? 14 : 12};
    if (!rough_out(course, &polygon, draft))
        return false;
    if (kind != COURSE_EIGHT)
        reshape(course, &polygon, move_straight, 2 * polygon.count, random);
    reshape(course, &polygon, slant_step, polygon.count * (kind == COURSE_ONE_SCREEN ? 4 : 1),
            random);
    if (kind != COURSE_EIGHT && draft->grade > 1)
        course->chicanes = reshape(course, &polygon, add_chicane, polygon.count / 2, random);
    reshape(course, &polygon, cut_corner, polygon.count / 3, random);
    reshape(course, &polygon, open_bend, polygon.count * BY_GRADE(draft, 12, 8, 6, 5, 5) / 4,
            random);
    lay_line(course, &polygon);
    begin_at_line(course);
    return true;
}
