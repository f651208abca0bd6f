/* Maps that are drawn in a file's own marks. */
#include "support/test.h"

#include <arcade/legend.h>
#include <arcade/level.h>

static const LevelFormat format = {.sections = "map"};
static const LegendEntry maze_entries[] = {
    {.glyphs = "#X", .meaning = "wall"},
    {.glyphs = ". ", .meaning = "floor"},
    {.glyphs = "S", .meaning = "start", .is_needed = true},
};
static const Legend maze_legend = {maze_entries, LENGTH(maze_entries)};

static Level parsed(const char *text)
{
    Level level;
    Error error;
    EXPECT(level_parse(&level, &format, NULL, text, strlen(text), &error), "%s", error.text);
    return level;
}

static void expect_same_map(const char *text, const char *plain_text)
{
    Level level = parsed(text);
    Level plain = parsed(plain_text);
    ck_assert_uint_eq(level.fingerprint, plain.fingerprint);
    level_free(&level);
    level_free(&plain);
}

static Error refusal(const char *text, Legend legend)
{
    Level level;
    Error error;
    if (!level_parse(&level, &format, NULL, text, strlen(text), &error))
        return error;
    ck_assert(!legend_check(legend, &level.document.drawings[0], &error));
    level_free(&level);
    return error;
}

TEST(rows_that_the_marks_leave_blank_are_no_part_of_the_map)
{
    expect_same_map("marks: [],=none 1=#\n[\n[1,1,1],\n[1,S,1]\n]\n", "###\n#S#\n");
}

TEST(the_selector_after_an_emoji_is_not_a_cell)
{
    expect_same_map("marks: \u2b1b=# \u2b1c\ufe0f=.\n\u2b1b\ufe0f\u2b1c\u2b1b\ufe0f\n", "#.#\n");
}

TEST(the_light_shade_is_asked_about_whatever_the_other_blocks_stand_for)
{
    EXPECT_TEXT(refusal("marks: \u2588=X\n\u2588S\u2591\u2588\n", maze_legend).text, "this guess");
}

TEST(a_small_maze_of_digits_may_have_its_start_in_the_left_wall)
{
    expect_same_map("marks: 1=# 0=.\n11111\n10001\nS0101\n", "#####\n#...#\nS.#.#\n");
}

TEST(a_wall_of_letters_with_a_door_is_not_taken_for_a_heading)
{
    EXPECT_TEXT(refusal("WWWMW\nW...W\nWWWWW\n", maze_legend).text, "marks: W=# M=S");
}

TEST(a_game_without_walls_keeps_the_marks_that_it_knows)
{
    static const LegendEntry aliens[] = {{.glyphs = "S", .meaning = "squid"},
                                         {.glyphs = "C", .meaning = "crab"},
                                         {.glyphs = ".", .meaning = "gap"}};
    EXPECT_TEXT(refusal("CCCCC\nCCZCC\n", (Legend){aliens, LENGTH(aliens)}).text, "marks: Z=S");
    EXPECT_TEXT(refusal("CCCCC\nCC_CC\n", (Legend){aliens, LENGTH(aliens)}).text, "marks: _=.");
}

TEST(semicolons_between_the_cells_are_guessed_to_be_nothing)
{
    EXPECT_TEXT(refusal("#;#;#\n#;S;#\n", maze_legend).text, "marks: ;=none");
}

TEST(a_mark_that_is_given_an_unknown_glyph_is_named_with_it)
{
    EXPECT_TEXT(refusal("marks: 1=Z\n111\n", maze_legend).text, "'1', which stands for 'Z'");
}

TEST(marks_below_the_map_are_sent_above_it)
{
    const Error error = refusal("###\n#P#\nmarks: P=S\n", maze_legend);
    EXPECT_TEXT(error.text, "belongs above the drawing");
    ck_assert_int_eq(error.place.line, 3);
}

TEST(a_cell_of_a_table_is_placed_at_its_column_in_the_file)
{
    Level level = parsed("marks: ,=none\n#,#,#\n#,.,S\n");
    const Place place = drawing_place(&level.document.drawings[0], (Point){2, 1});
    ck_assert_int_eq(place.line, 3);
    ck_assert_int_eq(place.column, 5);
    level_free(&level);
}
