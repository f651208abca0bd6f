#include "support/test.h"

#include <arcade/outline.h>
#include <arcade/shape.h>
#include <arcade/sprite.h>

/* Where the outline differs from a cell, it agrees with a cell half a step away. */
TEST(an_outline_is_within_half_a_cell_of_its_mask_and_keeps_every_middle)
{
    Random random = {1};
    int smoothed = 0;
    for (int round = 0; round < 50; round++) {
        Mask *mask = mask_new(20, 10);
        for (int i = 0; i < 200; i++)
            mask_set(mask, i % 20, i / 20, random_below(&random, 50) < round);
        for (int i = 0; i < 500; i++) {
            const Vec at = random_position(&random, mask_extent(mask));
            const Point cell = cell_of(at);
            const bool covers = outline_covers(mask, at);
            bool agrees = mask_get(mask, cell.x, cell.y) == covers;
            smoothed += !agrees;
            for (int way = 0; way < COMPASS_POINTS; way += 2) {
                const Point near = cell_of(
                    vec_add(at, (Vec){compass[way].x * FIXED_ONE / 2, compass[way].y * FIXED_ONE}));
                agrees = agrees || mask_get(mask, near.x, near.y) == covers;
            }
            EXPECT(agrees &&
                       outline_covers(mask, cell_centre(cell)) == mask_get(mask, cell.x, cell.y),
                   "round %d", round);
        }
        mask_free(mask);
    }
    ck_assert_int_gt(smoothed, 500);
}

TEST(an_outline_makes_stairs_a_straight_slope_and_leaves_a_box_square)
{
    Mask *mask = mask_new(40, 12);
    for (int i = 0; i < 40 * 12; i++)
        mask_set(mask, i % 40, i / 40, i / 40 > i % 40 / 4);
    for (Fixed x = FIXED(8); x < FIXED(30); x += FIXED_ONE / 4) {
        const Fixed edge = x / 2 + FIXED_ONE;
        ck_assert(outline_covers(mask, (Vec){x, edge + FIXED_ONE / 8}));
        ck_assert(!outline_covers(mask, (Vec){x, edge - FIXED_ONE / 8}));
    }
    mask_free(mask);
    mask = mask_new_full(3, 2);
    ck_assert(outline_covers(mask, (Vec){1, 1}) && !outline_covers(mask, (Vec){-1, -1}));
    mask_free(mask);
}

static Colour colour_of_quarter(const Cell *cell, int quarter)
{
    return cell->coverage >> quarter & 1 ? cell->ink : cell->paper;
}

TEST(quarters_are_exact_in_two_colours_and_in_more_keep_the_outline)
{
    Random random = {1};
    Canvas canvas = {0};
    for (int round = 0; round < 500; round++) {
        const Colour choices[] = {CLEAR, RED, round % 2 ? GREEN : BLACK};
        Colour colours[QUARTERS];
        for (int i = 0; i < QUARTERS; i++)
            colours[i] = choices[random_below(&random, LENGTH(choices))];
        canvas_reset(&canvas, 1, 1);
        canvas_put_quarters(&canvas, (Point){0, 0}, colours);
        for (int i = 0; i < QUARTERS; i++) {
            const Colour shown = colour_of_quarter(canvas.cells, i);
            const Colour wanted = colours[i] == CLEAR ? BLACK : colours[i];
            EXPECT(round % 2 ? (shown == BLACK) == (wanted == BLACK) : shown == wanted, "round %d",
                   round);
        }
    }
    canvas_free(&canvas);
}

TEST(a_glide_goes_through_every_cell_of_the_picture)
{
    for (int scale = 1; scale <= SCALE_LIMIT; scale++) {
        const View view = {.scale = scale};
        for (int last = view_glide(&view, 0), step = 1; step < 100; step++) {
            const Fixed at = step * FIXED_ONE / 16;
            const int shift = view_glide(&view, at % FIXED_ONE);
            const int cell = fixed_floor(at) * scale + shift;
            EXPECT(abs(shift) <= 1 && (cell == last || cell == last + 1), "scale %d", scale);
            last = cell;
        }
    }
}

TEST(nothing_blinks_more_than_three_times_a_second_or_at_all_when_calm)
{
    int flashes = 0;
    for (int tick = -300; tick < 300; tick++) {
        flashes += view_blink(&(View){0}, tick) && !view_blink(&(View){0}, tick - 1);
        ck_assert(view_blink(&(View){.calm = true}, tick));
    }
    ck_assert(flashes > 10 && flashes <= 30);
}

TEST(a_sprite_takes_its_large_art_or_else_makes_some)
{
    SpriteSheet sheet;
    Error error;
    Canvas canvas = {0};
    ck_assert(sprites_load(&sheet,
                           "bug: red\nbug-2: own, O white on dark\n[bug]\no\n[bug-2]\nOv\n^^\n",
                           NAMES("bug"), &error));
    canvas_reset(&canvas, 3, 3);
    sprite_draw(&canvas, &(View){.scale = 2}, sheet.sprites, 0, (Point){0, 0});
    ck_assert(canvas.cells[0].glyph == 'O' && canvas.cells[0].ink == WHITE &&
              canvas.cells[0].paper == MAROON);
    ck_assert(canvas.cells[1].glyph == 'v' && canvas.cells[1].ink == RED);
    sprite_draw(&canvas, &(View){.scale = 3, .blocks = true}, sheet.sprites, 0, (Point){0, 0});
    ck_assert(canvas.cells[4].paper == MAROON && canvas.cells[4].coverage == 0); /* inside the o */
    ck_assert(canvas.cells[3].paper == RED || canvas.cells[3].ink == RED);
    sprites_free(&sheet);
    canvas_free(&canvas);

    ck_assert(!sprites_load(&sheet, "[bug]\no\n[bug-blocks]\n#\n\n#\n", NAMES("bug"), &error));
    EXPECT_TEXT(error.text, "2 frames");
}

TEST(every_colour_has_its_shades)
{
    for (Colour colour = BLACK; colour < COLOUR_COUNT; colour++)
        ck_assert(colour_light(colour) != CLEAR && colour_dim(colour) != CLEAR &&
                  colour_dark(colour) != CLEAR);
}
