/* Circles are sorted into grids by a counting sort, row by row, so that the circles of neighbouring
 * squares lie next to each other in memory. One grid whose squares held the largest circle would
 * put crowds of small ones in each, so every class of size has a grid of its own, and a circle
 * looks for smaller ones in theirs. */
#include <arcade/broad.h>

#include <arcade/memory.h>
#include <stdlib.h>
#include <string.h>

enum { CLASS_COUNT = 16, LANES = 4 };

typedef int32_t Lanes __attribute__((vector_size(LANES * sizeof(int32_t))));

/* A circle near the left or top edge of a space that wraps also enters as images of itself beyond
 * the right and bottom edges. */
enum { IMAGE_RIGHT = 1 << 28, IMAGE_BELOW = 1 << 29, IMAGE_BITS = IMAGE_RIGHT | IMAGE_BELOW };

struct Entrant {
    Circle circle;
    int id;   /* its index, and its image bits */
    int slot; /* its class, and then its square */
};

typedef struct Grid {
    int count;
    Fixed largest;
    Vec least, most; /* of the centres */
    int64_t scale;   /* squares for each unit, with 32 bits of fraction, counting Fixed as whole */
    int columns, rows; /* with an empty column on each side and an empty row below */
    int first_square;
} Grid;

/* Radii within a class differ at most fourfold. */
static int class_of(Fixed radius)
{
    return (31 - __builtin_clz((unsigned)radius | 1)) / 2;
}

static void add_to_grid(Grid *grid, Circle circle)
{
    grid->count++;
    grid->largest = int_max(grid->largest, circle.radius);
    grid->least = (Vec){int_min(grid->least.x, circle.at.x), int_min(grid->least.y, circle.at.y)};
    grid->most = (Vec){int_max(grid->most.x, circle.at.x), int_max(grid->most.y, circle.at.y)};
}

/* The grid in hand stays in registers for as long as the circles are of its class. */
static void enter_circles(Entrant *entrants, const char *things, int count, size_t size,
                          Grid *grids)
{
    for (int i = 0; i < count;) {
        const int rank = class_of(((const Circle *)things)->radius);
        const uint32_t least = 1U << 2 * rank;
        Grid grid = grids[rank];
        for (; i < count; i++, things += size) {
            const Circle circle = *(const Circle *)things;
            if (((uint32_t)circle.radius | 1) - least >= 3 * least)
                break;
            entrants[i] = (Entrant){circle, i, rank};
            add_to_grid(&grid, circle);
        }
        grids[rank] = grid;
    }
}

static void enter_images(Broad *broad, int *count, Grid *grids, Vec wrap)
{
    Fixed largest = 0;
    for (int i = 0; i < CLASS_COUNT; i++)
        largest = int_max(largest, grids[i].largest);
    for (int i = 0, originals = *count; i < originals; i++) {
        const Circle circle = broad->entrants[i].circle;
        const Fixed reach = circle.radius + largest;
        const int near =
            (circle.at.x <= reach ? IMAGE_RIGHT : 0) | (circle.at.y <= reach ? IMAGE_BELOW : 0);
        for (int bits = near; bits != 0; bits = (bits - 1) & near) {
            const Vec shift = {bits & IMAGE_RIGHT ? wrap.x : 0, bits & IMAGE_BELOW ? wrap.y : 0};
            broad->entrants =
                reserve(broad->entrants, &broad->entrant_capacity, *count + 1, sizeof(Entrant));
            const Circle image = {vec_add(circle.at, shift), circle.radius};
            broad->entrants[(*count)++] = (Entrant){image, i | bits, class_of(image.radius)};
            add_to_grid(&grids[class_of(image.radius)], image);
        }
    }
}

static int squares_along(const Grid *grid, int64_t distance)
{
    return (int)(distance * grid->scale >> 32);
}

/* A square is at least a diameter wide, and there are at most a few for each circle. Returns the
 * number of squares. */
static int lay_out(Grid *grid, int first_square)
{
    const int64_t width = (int64_t)grid->most.x - grid->least.x;
    const int64_t height = (int64_t)grid->most.y - grid->least.y;
    const int64_t wanted = 4 * (int64_t)grid->count;
    const int64_t sparse = square_root(width / wanted * height) + (width + height) / wanted;
    const int64_t dense = 2 * (int64_t)grid->largest;
    grid->scale = ((int64_t)1 << 32) / ((sparse > dense ? sparse : dense) + 1);
    grid->columns = squares_along(grid, width) + 3;
    grid->rows = squares_along(grid, height) + 2;
    grid->first_square = first_square;
    return grid->columns * grid->rows;
}

static int square_of(const Grid *grid, Vec at)
{
    return grid->first_square + 1 + squares_along(grid, (int64_t)at.x - grid->least.x) +
           grid->columns * squares_along(grid, (int64_t)at.y - grid->least.y);
}

static void make_room_to_sort(Broad *broad, int count, int squares)
{
    broad->starts = reserve(broad->starts, &broad->start_capacity, squares + 1, sizeof(int));
    broad->order = reserve(broad->order, &broad->sorted_capacity, 4 * (count + LANES), sizeof(int));
    broad->xs = broad->order + count + LANES;
    broad->ys = broad->xs + count + LANES;
    broad->suspects = broad->ys + count + LANES;
    memset(broad->starts, 0, (size_t)(squares + 1) * sizeof(int));
    memset(broad->xs + count, 0, sizeof(Lanes));
    memset(broad->ys + count, 0, sizeof(Lanes));
}

/* Leaves the circles of square s in order[starts[s]] up to order[starts[s + 1]]. */
static void sort_into_squares(Broad *broad, int count, Grid *grids)
{
    int squares = 0;
    for (int i = 0; i < CLASS_COUNT; i++)
        squares += grids[i].count > 0 ? lay_out(&grids[i], squares) : 0;
    make_room_to_sort(broad, count, squares);

    Entrant *entrants = broad->entrants;
    int *starts = broad->starts;
    for (int i = 0; i < count; i++) {
        const int square = square_of(&grids[entrants[i].slot], entrants[i].circle.at);
        entrants[i].slot = square;
        starts[square]++;
    }
    for (int i = 0, total = 0; i <= squares; i++)
        starts[i] = total += starts[i];
    for (int i = 0; i < count; i++) {
        const int place = --starts[entrants[i].slot];
        broad->order[place] = i;
        broad->xs[place] = entrants[i].circle.at.x;
        broad->ys[place] = entrants[i].circle.at.y;
    }
}

static void test_range(Broad *broad, const Entrant *one, int from, int to)
{
    for (int place = from; place < to; place++) {
        /* Two images moved the same way repeat a pair that their originals make. */
        const Entrant *other = &broad->entrants[broad->order[place]];
        if (!circles_touch(one->circle, other->circle) || (one->id & other->id & IMAGE_BITS))
            continue;
        if (broad->pair_count == broad->pair_capacity)
            broad->pairs =
                reserve(broad->pairs, &broad->pair_capacity, broad->pair_count + 1, sizeof(Pair));
        broad->pairs[broad->pair_count++] = (Pair){one->id & ~IMAGE_BITS, other->id & ~IMAGE_BITS};
    }
}

/* Which of four centres are within `reach` of a place both across and down. */
static inline Lanes near_lanes(const Broad *broad, int from, Vec at, Fixed reach)
{
    Lanes xs;
    Lanes ys;
    memcpy(&xs, &broad->xs[from], sizeof xs);
    memcpy(&ys, &broad->ys[from], sizeof ys);
    return (xs > at.x - reach) & (at.x + reach > xs) & (ys > at.y - reach) & (at.y + reach > ys);
}

static inline bool any_lane(Lanes lanes)
{
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* Each pair is met once, from the circle that comes first: among the rest of its square and the
 * next, or the three squares below. Those mostly hold four circles or fewer, none of them near.
 * Such circles are sifted out without a branch, since one that cannot be foreseen costs more than
 * the work. */
static void test_own_class(Broad *broad, Grid grid, int first)
{
    const Fixed reach = 2 * grid.largest + 1;
    int *suspects = broad->suspects;
    int count = 0;
    for (int place = first; place < first + grid.count; place++) {
        const Vec at = {broad->xs[place], broad->ys[place]};
        const int *here = &broad->starts[square_of(&grid, at)];
        const int *below = here + grid.columns;
        const Lanes near =
            near_lanes(broad, place + 1, at, reach) | near_lanes(broad, below[-1], at, reach);
        suspects[count] = place;
        count += any_lane(near) + (int_max(here[2] - place - 1, below[2] - below[-1]) > LANES) > 0;
    }
    for (int i = 0; i < count; i++) {
        const Entrant *one = &broad->entrants[broad->order[suspects[i]]];
        const int *here = &broad->starts[one->slot];
        test_range(broad, one, suspects[i] + 1, here[2]);
        test_range(broad, one, here[grid.columns - 1], here[grid.columns + 2]);
    }
}

static void test_smaller_class(Broad *broad, const Grid *grid, const Entrant *one)
{
    const Vec at = one->circle.at;
    const Fixed reach = one->circle.radius + grid->largest;
    const Vec least = {int_max(at.x - reach, grid->least.x), int_max(at.y - reach, grid->least.y)};
    const Vec most = {int_min(at.x + reach, grid->most.x), int_min(at.y + reach, grid->most.y)};
    if (least.x > most.x || least.y > most.y)
        return;
    const int first = square_of(grid, least);
    const int last = square_of(grid, most);
    const int span = (last - first) % grid->columns + 1;
    for (int square = first; square <= last; square += grid->columns)
        test_range(broad, one, broad->starts[square], broad->starts[square + span]);
}

void broad_find_pairs(Broad *broad, const void *things, int count, size_t size, Vec wrap)
{
    Grid grids[CLASS_COUNT];
    for (int i = 0; i < CLASS_COUNT; i++)
        grids[i] = (Grid){.least = {INT32_MAX, INT32_MAX}, .most = {INT32_MIN, INT32_MIN}};
    broad->entrants = reserve(broad->entrants, &broad->entrant_capacity, count, sizeof(Entrant));
    enter_circles(broad->entrants, things, count, size, grids);
    int entered = count;
    if (wrap.x != 0)
        enter_images(broad, &entered, grids, wrap);
    sort_into_squares(broad, entered, grids);

    broad->pair_count = 0;
    for (int rank = 0, first = 0; rank < CLASS_COUNT; first += grids[rank++].count) {
        const int end = first + grids[rank].count;
        test_own_class(broad, grids[rank], first);
        for (const Grid *smaller = grids; smaller < &grids[rank]; smaller++)
            for (int i = first; i < end && smaller->count > 0; i++)
                test_smaller_class(broad, smaller, &broad->entrants[broad->order[i]]);
    }
}

void broad_free(Broad *broad)
{
    free(broad->pairs);
    free(broad->entrants);
    free(broad->order);
    free(broad->starts);
    *broad = (Broad){0};
}
