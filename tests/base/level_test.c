#include "support/test.h"

#include <arcade/level.h>

static const LevelKey keys[] = {
    {"laps", 3, 1, 9, NULL, false},
    {"par", 0, 0, 60000, NULL, true},
    {"look", 0, 0, 0, NAMES("park", "snow"), false},
};
static const LevelFormat format = {keys, LENGTH(keys), "map|ship"};

static Level parsed(const char *text)
{
    Level level;
    Error error;
    EXPECT(level_parse(&level, &format, NULL, text, strlen(text), &error), "%s", error.text);
    return level;
}

static const char *const ways_to_save[] = {
    "laps: 5\npar: 12.5\nlook: snow\n[map]\n###\n# #\n",
    "laps: 5\r\npar: 12.5\r\nlook: snow\r\n[map]\r\n###\r\n# #\r\n",
    "laps: 5\rpar: 12.5\rlook: snow\r[map]\r###\r# #",
    "\xef\xbb\xbflaps: 5\npar: 12.5\nlook: snow\n[map]\n###\n# #",
    "\n\nlaps: 5  \n\npar:\t12.50\nlook: snow\n\n[map]  \n\n###   \n# #\t\n\n\n",
    "LOOK = Snow\n  Laps=5\nPAR : 12.5\n[ MAP ]\n###\n# #\n",
    "; a comment\ntitle: Other\nlaps: 05 ; five\npar: 12.5\nlook: snow\n[map]\n###\n# #\n",
};

TEST_EACH(every_way_of_saving_reads_alike, LENGTH(ways_to_save))
{
    Level clean = parsed(ways_to_save[0]);
    Level level = parsed(ways_to_save[each]);
    ck_assert_int_eq(level.values[0], 5);
    ck_assert_int_eq(level.values[1], 1250);
    ck_assert_int_eq(level.values[2], 1);
    ck_assert_int_eq(level.document.drawings[0].width, 3);
    ck_assert_int_eq(level.document.drawings[0].height, 2);
    ck_assert_uint_eq(level.fingerprint, clean.fingerprint);
    level_free(&level);
    level_free(&clean);
}

TEST(an_edit_changes_the_fingerprint)
{
    Level levels[] = {parsed("laps: 5\n[map]\n##"), parsed("laps: 6\n[map]\n##"),
                      parsed("laps: 5\n[map]\n#.")};
    ck_assert_uint_ne(levels[0].fingerprint, levels[1].fingerprint);
    ck_assert_uint_ne(levels[0].fingerprint, levels[2].fingerprint);
    for (int i = 0; i < LENGTH(levels); i++)
        level_free(&levels[i]);
}

TEST(inside_a_drawing_everything_is_art)
{
    Level level = parsed("[map]\n[===]\n; no comment\nlaps: 9\n[ship]\n@");
    ck_assert_int_eq(level.document.drawings[0].height, 3);
    ck_assert_int_eq(level.values[0], 3);
    ck_assert_int_eq(drawing_at(&level.document.drawings[0], (Point){5, 0}), 0);
    ck_assert_int_eq(drawing_at(&level.document.drawings[1], (Point){0, 0}), '@');
    level_free(&level);
}

TEST(a_bare_drawing_is_the_map)
{
    Level level = parsed("\n  ##\n####\n");
    ck_assert(level.document.bare);
    ck_assert_str_eq(level.document.drawings[0].rows[0].text, "  ##");
    ck_assert_int_eq(drawing_place(&level.document.drawings[0], (Point){2, 1}).line, 3);
    level_free(&level);
}

static const struct {
    const char *text;
    Place place;
    const char *cause;
} mistakes[] = {
    {"lasp: 3\n[map]\n#", {1, 1}, "did you mean 'laps'"},
    {"laps: 10\n[map]\n#", {1, 7}, "from 1 to 9"},
    {"laps: 99999999999999999999999\n", {1, 7}, "from 1 to 9"},
    {"laps:\n", {1, 6}, "from 1 to 9"},
    {"laps: 2.5\n", {1, 7}, "whole number"},
    {"par: 1,5\n", {1, 6}, "decimal point"},
    {"par: 1.234\n", {1, 6}, "two decimals"},
    {"look: moon\n", {1, 7}, "park or snow"},
    {"laps: 1\nLaps: 2\n", {2, 1}, "also on line 1"},
    {"laps: 1\n###\n", {2, 1}, "under a line [map]"},
    {"laps: 1\n[mpa]\n", {2, 1}, "map or ship"},
    {"[map]\n#\n[map]\n#", {3, 1}, "twice"},
    {"[map]\n#\t#", {2, 2}, "tab"},
    {"[map]\n#\xc3\xa9#", {2, 2}, "plain ASCII"},
    {"[map]\n#\xa0#", {2, 2}, "UTF-8"},
    {"[ship]\n#\xe2\x96\x88#", {2, 2}, "plain ASCII"},
    {"marks: 1\n[map]\n#", {1, 8}, "YOURS=OURS"},
    {"marks: 1=# 1=.\n[map]\n#", {1, 12}, "given twice"},
    {"name: Lane\n[map]\n#", {1, 1}, "'title'"},
    {"warp: 1\nformat: 2\n[map]\n#", {2, 9}, "newer"},
    {"", {1, 1}, "empty"},
};

TEST_EACH(a_mistake_is_named_with_its_place, LENGTH(mistakes))
{
    Level level;
    Error error;
    ck_assert(!level_parse(&level, &format, NULL, mistakes[each].text, strlen(mistakes[each].text),
                           &error));
    EXPECT_TEXT(error.text, mistakes[each].cause);
    ck_assert_int_eq(error.place.line, mistakes[each].place.line);
    ck_assert_int_eq(error.place.column, mistakes[each].place.column);
}

TEST(utf16_is_named)
{
    Level level;
    Error error;
    ck_assert(!level_parse(&level, &format, NULL, "\xff\xfe#\0#\0", 6, &error));
    EXPECT_TEXT(error.text, "UTF-16");
}

TEST(a_drawing_past_the_limit_is_refused)
{
    char row[DRAWING_WIDTH_LIMIT + 1];
    memset(row, '#', sizeof row);
    Level level;
    Error error;
    ck_assert(!level_parse(&level, &format, NULL, row, sizeof row, &error));
    EXPECT_TEXT(error.text, "limit of 2000");
    ck_assert(level_parse(&level, &format, NULL, row, sizeof row - 1, &error));
    level_free(&level);
}
