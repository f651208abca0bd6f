#include "support/test.h"

#include <arcade/circle.h>
#include <arcade/slide.h>

static Tiles tiles;
static Mask *block;

/* A wall down column 10, from this row to the bottom. The mover is 3x3. */
static void build_wall(int top, bool breakable)
{
    tiles = (Tiles){mask_new(30, 20), mask_new(30, 20)};
    block = mask_new_full(3, 3);
    for (int y = top; y < 20; y++) {
        mask_set(tiles.walls, 10, y, true);
        mask_set(tiles.breakable, 10, y, breakable);
    }
}

static Point walk(Point from, Vec move, int ticks, bool breaks)
{
    Vec at = cell_centre(from);
    for (int i = 0; i < ticks; i++)
        at = slide(&tiles, block, at, move, breaks).at;
    return cell_of(at);
}

TEST(blocked_one_way_it_slides_the_other)
{
    build_wall(0, false);
    ck_assert(point_equal(walk((Point){5, 3}, (Vec){FIXED_ONE / 2, FIXED_ONE / 2}, 40, false),
                          (Point){8, 13}));
}

TEST(a_corner_barely_clipped_is_rounded_and_one_hit_squarely_is_not)
{
    build_wall(10, false);
    ck_assert_int_gt(walk((Point){5, 9}, (Vec){FIXED_ONE / 3, 0}, 60, false).x, 15);
    ck_assert(
        point_equal(walk((Point){5, 10}, (Vec){FIXED_ONE / 3, 0}, 60, false), (Point){8, 10}));
}

TEST(only_a_mover_that_breaks_goes_through_breakable_tiles)
{
    build_wall(0, true);
    ck_assert_int_eq(walk((Point){5, 9}, (Vec){FIXED(9), 0}, 2, false).x, 8);
    ck_assert_int_eq(walk((Point){5, 9}, (Vec){FIXED(9), 0}, 2, true).x, 23);
    ck_assert_int_eq(mask_count(tiles.walls), 17);
}

TEST(it_never_enters_a_wall_at_any_speed_or_from_negative_coordinates)
{
    Random random = {1};
    build_wall(20, false);
    for (int i = 0; i < 25; i++) {
        const Point cell = cell_of(random_position(&random, (Rect){0, 0, 30, 20}));
        mask_set(tiles.walls, i % 5 ? cell.x : 0, cell.y, true);
    }
    int blocked = 0;
    for (int round = 0; round < 20000; round++) {
        const Vec from = random_position(&random, (Rect){-15, -10, 50, 35});
        Vec move = random_direction(&random, FIXED(200) >> round % 10);
        move.y *= round % 3 != 0;
        if (mask_overlap(tiles.walls, block, shape_corner(block, from), NULL))
            continue;
        const Slide moved = slide(&tiles, block, from, move, false);
        blocked += moved.blocked;

        /* The first leg, cell by cell, and the end. */
        const Point start = shape_corner(block, from);
        const Point end = shape_corner(block, moved.at);
        for (int x = start.x; x != end.x; x += int_sign(end.x - start.x))
            EXPECT(!mask_overlap(tiles.walls, block, (Point){x, start.y}, NULL),
                   "went through, round %d", round);
        EXPECT(!mask_overlap(tiles.walls, block, end, NULL), "ended in a wall, round %d", round);
        EXPECT(moved.blocked || point_equal(cell_of(moved.at), cell_of(vec_add(from, move))),
               "stopped short");
    }
    ck_assert_int_gt(blocked, 1000);
}

TEST(growing_pushes_clear_of_a_wall_unless_there_is_no_room)
{
    build_wall(0, false);
    Mask *larger = mask_new_full(5, 3);
    Vec at = cell_centre((Point){8, 9});
    ck_assert(slide_make_room(&tiles, block, larger, &at));
    ck_assert_int_eq(cell_of(at).x, 7);
    mask_draw(tiles.walls, tiles.walls, (Point){-5, 0});
    ck_assert(!slide_make_room(&tiles, block, larger, &at));
    ck_assert_int_eq(walk(cell_of(at), (Vec){0, FIXED(1)}, 8, false).y, 13);
    mask_free(larger);
}
