/* Maps read by a legend, and the earliest contact among several masks. */
#include "support/test.h"

#include <arcade/sweep.h>
#include <arcade/tile_map.h>

enum { WALL, DOOR, FLOOR, KEY };

static const LegendEntry entries[] = {
    [WALL] = {.glyphs = "#x", "wall", TILE_WALL},
    [DOOR] = {.glyphs = "%", "door", TILE_BREAKABLE},
    [FLOOR] = {.glyphs = ". ", "floor"},
    [KEY] = {.glyphs = "K", "key", .most = 2},
};

static Error error;

static bool read_map(TileMap *map, const char *text, bool has_border)
{
    const TileMapFormat format = {{entries, LENGTH(entries)}, "a cellar", 4, has_border};
    Document document;
    ck_assert(document_parse(&document, text, strlen(text), NAMES("map"), NAMES(NULL), &error));
    const bool is_read = tile_map_read(map, &format, document.drawings, (Point){0, 0}, &error);
    document_free(&document);
    return is_read;
}

TEST(a_map_is_read_in_either_case_and_what_can_be_reached_is_found)
{
    TileMap map;
    ck_assert(read_map(&map, "k.%.X.K\n..%.X", false));
    ck_assert(point_equal(map.size, (Point){7, 2}));
    ck_assert_int_eq(mask_count(map.tiles.walls), 6); /* with the two past the short row */
    ck_assert_int_eq(mask_count(map.tiles.breakable), 2);
    Point cell = TILE_MAP_BEFORE_FIRST;
    ck_assert(tile_map_next(&map, KEY, &cell) && cell.x == 0);
    ck_assert(tile_map_next(&map, KEY, &cell) && cell.x == 6);
    ck_assert(!tile_map_next(&map, KEY, &cell));

    Mask *mover = mask_new_full(1, 1);
    Mask *reached = tile_map_reach(&map, mover, (Point){0, 0});
    ck_assert(mask_count(reached) == 8 && mask_get(reached, 3, 1));
    mask_free(reached);
    mask_free(mover);
    tile_map_free(&map);

    ck_assert(read_map(&map, "k....\n..k..\n.....", true));
    ck_assert(mask_count(map.tiles.walls) == 12 && mask_count(map.layers[KEY]) == 1);
    tile_map_free(&map);
}

TEST(the_messages_come_from_the_legend_and_a_failure_leaves_nothing)
{
    TileMap map;
    ck_assert(!read_map(&map, "....\n..?.", false));
    ck_assert_str_eq(error.text, "stray '?'; draw with # wall, % door, . floor and K key");
    ck_assert(!read_map(&map, "kk..\n.k..", false) && !map.tiles.walls);
    ck_assert_str_eq(error.text, "more than the limit of 2 keys");
    ck_assert(error.place.line == 2 && error.place.column == 2);
    ck_assert(!read_map(&map, "....", false));
    ck_assert_str_eq(error.text, "a cellar is at least 4 columns by 2 rows");
}

/* The reference draws all the obstacles into one mask, and sweeps that. */
TEST(the_first_contact_among_placed_masks_is_that_of_their_union)
{
    Random random = {3};
    Mask *mover = mask_new_full(2, 1);
    Mask *block = mask_new_full(3, 2);
    int found = 0;
    for (int round = 0; round < 500; round++) {
        const Rect area = {0, 0, 30, 20};
        Mask *all = mask_new(area.w + 3, area.h + 2);
        FirstContact first = {.mover = mover};
        first.from = cell_of(random_position(&random, area));
        first.to = cell_of(random_position(&random, area));
        Point places[5];
        for (int i = 0; i < LENGTH(places); i++) {
            places[i] = cell_of(random_position(&random, area));
            mask_draw(all, block, places[i]);
            first_contact_try(&first, block, places[i], 0, i);
        }
        Contact expected;
        EXPECT(sweep(all, mover, first.from, first.to, &expected) == first.is_found, "round %d",
               round);
        const Point cell = point_subtract(first.contact.cell, places[first.index]);
        EXPECT(!first.is_found || (first.contact.steps == expected.steps &&
                                   point_equal(first.contact.free, expected.free) &&
                                   mask_get(block, cell.x, cell.y)),
               "round %d", round);
        found += first.is_found;
        mask_free(all);
    }
    ck_assert(found > 100 && found < 450);
    mask_free(mover);
    mask_free(block);
}
