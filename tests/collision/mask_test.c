/* Masks and sweeps against a naive reference that goes cell by cell. */
#include "collision/overlap.h"
#include "support/test.h"

#include <arcade/sweep.h>
#include <limits.h>

enum { ROUNDS = 4000, SIDE = 200 };

typedef struct NaiveMask {
    int width, height;
    bool cells[SIDE / 10][SIDE];
    Mask *mask;
} NaiveMask;

static bool grid_get(const NaiveMask *grid, int64_t x, int64_t y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height && grid->cells[y][x];
}

static void make_grid(NaiveMask *grid, Random *random, int widths_to_use)
{
    static const int widths[] = {1, 2, 5, 0, 63, 64, 65, 127, 128, 129, SIDE};
    static const int percents[] = {0, 1, 3, 20, 60, 100};
    grid->width = widths[random_below(random, widths_to_use)];
    grid->height = random_below(random, 12);
    grid->mask = mask_new(grid->width, grid->height);
    const int percent = percents[random_below(random, LENGTH(percents))];
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            grid->cells[y][x] = random_below(random, 100) < percent;
            mask_set(grid->mask, x, y, true);
            mask_set(grid->mask, x, y, grid->cells[y][x]);
        }
}

static int any_offset(Random *random, int a, int b)
{
    static const int extremes[] = {INT_MIN, INT_MIN + 1, INT_MAX, INT_MAX - 63, -64, 64, -1, 0};
    if (random_below(random, 10) == 0)
        return extremes[random_below(random, LENGTH(extremes))];
    return random_between(random, -b - 1, a + 1);
}

static int naive_area(const NaiveMask *a, const NaiveMask *b, Point offset, Point *first)
{
    int area = 0;
    for (int y = 0; y < b->height; y++)
        for (int x = 0; x < b->width; x++)
            if (b->cells[y][x] && grid_get(a, (int64_t)x + offset.x, (int64_t)y + offset.y) &&
                area++ == 0)
                *first = (Point){x + offset.x, y + offset.y};
    return area;
}

typedef struct Method {
    bool (*overlap)(const Mask *a, const Mask *b, Point offset, Point *first);
    int (*area)(const Mask *a, const Mask *b, Point offset);
} Method;

static void check_method(Method method, const NaiveMask *a, const NaiveMask *b, Point offset)
{
    Point expected = {-7, -7};
    Point first = expected;
    const int area = naive_area(a, b, offset, &expected);
    EXPECT(method.area(a->mask, b->mask, offset) == area, "area");
    EXPECT(method.overlap(a->mask, b->mask, offset, NULL) == (area > 0), "any");
    EXPECT(method.overlap(a->mask, b->mask, offset, &first) == (area > 0), "point");
    EXPECT(point_equal(first, expected), "first is %d,%d", first.x, first.y);
}

/* The first is the AVX2 one on a processor that has it, so both are tried there. */
static void check_overlap(const NaiveMask *a, const NaiveMask *b, Point offset)
{
    check_method((Method){mask_overlap, mask_overlap_area}, a, b, offset);
    check_method((Method){overlap_portable, overlap_area_portable}, a, b, offset);
}

static void check_stamp(const NaiveMask *a, const NaiveMask *b, Point offset, bool draw)
{
    Mask *result = mask_copy(a->mask);
    (draw ? mask_draw : mask_erase)(result, a == b ? result : b->mask, offset);
    int count = 0;
    Point least = {INT_MAX, INT_MAX};
    Point end = {0, 0};
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) {
            const bool under = grid_get(b, (int64_t)x - offset.x, (int64_t)y - offset.y);
            const bool set = under ? draw : a->cells[y][x];
            EXPECT(mask_get(result, x, y) == set, "cell %d,%d", x, y);
            if (set) {
                count++;
                least = (Point){int_min(least.x, x), int_min(least.y, y)};
                end = (Point){int_max(end.x, x + 1), y + 1};
            }
        }
    const Rect bounds = mask_bounds(result);
    const Rect expected =
        count ? (Rect){least.x, least.y, end.x - least.x, end.y - least.y} : (Rect){0};
    EXPECT(mask_count(result) == count, "count");
    EXPECT(memcmp(&bounds, &expected, sizeof bounds) == 0, "bounds");
    mask_free(result);
}

TEST(masks_agree_with_the_naive_reference)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        NaiveMask a;
        NaiveMask b;
        make_grid(&a, &random, 11);
        make_grid(&b, &random, 11);
        const int x = any_offset(&random, a.width, b.width);
        const Point offset = {x, any_offset(&random, a.height, b.height)};
        check_overlap(&a, &b, offset);
        check_stamp(&a, &b, offset, true);
        check_stamp(&a, &b, offset, false);
        check_stamp(&a, &a, offset, round % 2);
        mask_free(a.mask);
        mask_free(b.mask);
    }
}

TEST(impossible_sizes_and_outside_cells_are_refused)
{
    ck_assert_ptr_null(mask_new(-1, 1));
    ck_assert_ptr_null(mask_new(1, INT_MAX));
    Mask *mask = mask_new(3, 3);
    mask_set(mask, 3, 0, true);
    mask_set(mask, -1, 0, true);
    mask_set(mask, 0, 3, true);
    ck_assert_int_eq(mask_count(mask), 0);
    ck_assert(!mask_get(mask, INT_MIN, INT_MAX));
    mask_free(mask);
}

/* Walks the line a step at a time, choosing the step that stays nearest to it. */
static bool naive_sweep(const NaiveMask *wall, const NaiveMask *mover, Point from, Point to,
                        Contact *contact)
{
    const int columns = abs(to.x - from.x);
    const int steps = columns + abs(to.y - from.y);
    Point at = from;
    Point before = from;
    for (int step = 0;; step++) {
        if (naive_area(wall, mover, at, &contact->cell) > 0) {
            *contact = (Contact){contact->cell, point_subtract(before, at), before, step};
            return true;
        }
        if (step == steps)
            return false;
        before = at;
        if ((2 * abs(at.x - from.x) + 1) * steps <= 2 * (step + 1) * columns)
            at.x += int_sign(to.x - from.x);
        else
            at.y += int_sign(to.y - from.y);
    }
}

TEST(sweeps_agree_with_the_naive_reference)
{
    Random random = {2};
    int hits = 0;
    int inside = 0;
    for (int round = 0; round < 3 * ROUNDS; round++) {
        NaiveMask wall;
        NaiveMask mover;
        make_grid(&wall, &random, 11);
        make_grid(&mover, &random, round % 8 ? 3 : 7);
        const Rect around = rect_grow(mask_extent(wall.mask), (Point){30, 14});
        const Point from = cell_of(random_position(&random, around));
        const Point to = cell_of(random_position(&random, around));
        Contact expected;
        Contact contact;
        const bool hit = naive_sweep(&wall, &mover, from, to, &expected);
        EXPECT(sweep(wall.mask, mover.mask, from, to, &contact) == hit, "round %d", round);
        EXPECT(!hit || memcmp(&contact, &expected, sizeof contact) == 0, "round %d", round);
        hits += hit;
        inside += hit && contact.steps == 0;
        mask_free(wall.mask);
        mask_free(mover.mask);
    }
    ck_assert_int_gt(hits, ROUNDS / 4);
    ck_assert_int_gt(inside, ROUNDS / 20);
}

TEST(nothing_tunnels_at_any_speed)
{
    Mask *dot = mask_new(1, 1);
    mask_set(dot, 0, 0, true);
    Contact contact;
    ck_assert(sweep(dot, dot, (Point){INT_MIN, 0}, (Point){INT_MAX, 0}, &contact));
    ck_assert(point_equal(contact.free, (Point){-1, 0}) &&
              point_equal(contact.normal, (Point){-1, 0}));
    ck_assert(sweep(dot, dot, (Point){INT_MAX, INT_MAX}, (Point){INT_MIN, INT_MIN}, NULL));
    ck_assert(!sweep(dot, dot, (Point){INT_MIN, 1}, (Point){INT_MAX, 1}, NULL));

    Mask *diagonal = mask_new(9, 9);
    for (int i = 0; i < 9; i++)
        mask_set(diagonal, i, 8 - i, true);
    ck_assert(sweep(diagonal, dot, (Point){0, 1}, (Point){7, 8}, NULL));
    mask_free(diagonal);
    mask_free(dot);
}

TEST(a_staircase_has_the_normal_of_its_slope)
{
    Mask *flat = mask_new(40, 20);
    Mask *slope = mask_new(40, 20);
    for (int x = 0; x < 40; x++) {
        mask_set(flat, x, 10, true);
        for (int y = x / 2; y < 20; y++)
            mask_set(slope, x, y, true);
    }
    for (int x = 10; x < 30; x++) {
        const Vec above = vec_add(cell_centre((Point){x, 8}), (Vec){x * 999, 0});
        const Vec up = wall_normal(flat, (Point){x, 10}, above);
        ck_assert(up.x == 0 && up.y == -FIXED_ONE);
        const Vec viewer = vec_add(cell_centre((Point){x, x / 2}), (Vec){FIXED(2), FIXED(-3)});
        const Angle angle = vec_angle(wall_normal(slope, (Point){x, x / 2}, viewer));
        ck_assert_int_le(abs(angle_between(angle, DEGREES(-45))), DEGREES(15));
    }
    mask_free(flat);
    mask_free(slope);
}
