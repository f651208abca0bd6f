#include "support/test.h"

#include "term/colours.h"
#include "term/pen.h"
#include <arcade/names.h>

TEST(the_pen_sends_only_what_changes_and_only_when_it_shows)
{
    Pen pen = {0};
    Buffer output = {0};
    pen_rewrite(&pen,
                "\033(B\033[0;1m\033[38;5;46m\033[48;5;16mab\033[38;5;9m\033[48;5;16m \033[2;3H",
                &output);
    pen_rewrite(&pen, "\033[m\033[39;49m\033[0;1m\033[38;5;46m\033[48;5;17m\033[K\033[0;7mc",
                &output);
    ck_assert_str_eq((char *)output.bytes,
                     "\033[0;1;38;5;46;48;5;16mab \033[2;3H\033[48;5;17m\033[K\033[0;7mc");
    buffer_free(&output);
}

TEST(the_pen_reverses_where_ink_and_paper_change_places_but_not_to_erase)
{
    Pen pen = {0};
    Buffer output = {0};
    pen_rewrite(&pen, "\033[38;5;46m\033[48;5;17m(\033[38;5;17m\033[48;5;46moo\033[K", &output);
    ck_assert_str_eq((char *)output.bytes,
                     "\033[0;38;5;46;48;5;17m(\033[7moo\033[27;48;5;46m\033[K");
    buffer_free(&output);
}

TEST(blocks_show_the_same_quarters_lit_with_few_colours_or_none)
{
    const Cell cell = {' ', NAVY, YELLOW, COVERAGE_TOP, {0}};
    ck_assert_uint_eq(look_of(cell, 256, true).glyph, 0x2580);
    ck_assert_int_eq(look_of(cell, 16, true).ink, 0);
    ck_assert_uint_eq(look_of(cell, 0, true).glyph, 0x2584);
    ck_assert_uint_eq(look_of((Cell){' ', NAVY, FOREST, COVERAGE_TOP, {0}}, 8, true).glyph, ' ');
}

TEST(no_two_colours_make_a_glyph_invisible)
{
    static const int depths[] = {256, 16, 8};
    for (int i = 0; i < LENGTH(depths); i++)
        for (int ink = BLACK; ink < COLOUR_COUNT; ink++)
            for (int paper = BLACK; paper < COLOUR_COUNT; paper++) {
                const Look look = look_of((Cell){'x', ink, paper, 0, {0}}, depths[i], false);
                EXPECT(ink == paper || look.ink != look.paper, "%d on %d", ink, paper);
                EXPECT(look.ink < depths[i] && look.paper < depths[i], "%d on %d", ink, paper);
            }
    ck_assert_int_eq(names_count(colour_names), COLOUR_COUNT);
}
