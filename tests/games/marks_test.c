/* The header key `marks`, in every game. */
#include "session/games.h"
#include "subjects.h"
#include "support/runs.h"
#include "support/test.h"

static uint64_t hash_after_play(const Game *game, const char *text)
{
    Run *run = run_of_text(game, text, 1);
    let_play(run, PLAYER_BOT, SECONDS(2));
    const uint64_t hash = run_hash(run);
    run_free(run);
    return hash;
}

/* Each glyph of the map becomes a letter of two bytes, and the header says what it stands for. */
static void disguise_map(const char *text, Buffer *disguised)
{
    const char *map = strstr(text, "[map]\n") + strlen("[map]\n");
    const char *end = strstr(map, "\n[") ? strstr(map, "\n[") : strchr(map, '\0');
    buffer_add_text(disguised, "marks:");
    for (int glyph = '!'; glyph <= '~'; glyph++)
        buffer_format(disguised, " %c%c=%c", 0xc4 + glyph / 64, 0x80 + glyph % 64, glyph);
    buffer_add_text(disguised, "\n");
    for (const char *at = text; *at; at++)
        if (at >= map && at<end && * at> ' ')
            buffer_format(disguised, "%c%c", 0xc4 + *at / 64, 0x80 + *at % 64);
        else
            buffer_add_byte(disguised, *at);
}

TEST_EACH(a_level_in_other_marks_plays_as_it_does_in_ours, subject_count())
{
    const Subject subject = subject_at(each);
    Buffer disguised = {0};
    if (!strstr(subject.source.text, "[map]\n"))
        return;
    disguise_map(subject.source.text, &disguised);
    ck_assert_uint_eq(hash_after_play(subject.game, (char *)disguised.bytes),
                      hash_after_play(subject.game, subject.source.text));
    buffer_free(&disguised);
}

static const struct {
    const char *game, *text, *line;
} strangers[] = {
    {"racer", "WWWWWWW\nWQ__WYW\nWWW___W\nWWWWWWW", "marks: W=# Q=S _=. Y=F"},
    {"racer", "@@@@@@@\n@S..@F@\n@@@...@\n@@@@@@@", "marks: @=#"},
    {"racer", "1111111\n1S001F1\n1110001\n1111111", "marks: 1=# 0=."},
    {"racer", "1,1,1,1,1\n1,S,1,F,1\n1,0,0,0,1\n1,1,1,1,1", "marks: 1=# ,=none 0=."},
    {"racer",
     "\u2588\u2588\u2588\u2588\u2588\n\u2588S\u2591F\u2588\n\u2588\u2588\u2588\u2588\u2588",
     "marks: \u2591=."},
    {"invaders", "WWW\nS.S", "marks: W=S"},
};

TEST_EACH(the_line_in_the_message_for_a_stray_mark_mends_the_level, LENGTH(strangers))
{
    const Game *game = game_named(strangers[each].game);
    Error error;
    char text[400];
    TEXT_SET(text, "[map]\n%s", strangers[each].text);
    ck_assert_ptr_null(try_text(game, text, 1, &error));
    EXPECT_TEXT(error.text, "marks:");
    ck_assert_str_eq(strstr(error.text, "marks:"), strangers[each].line);

    char mended[400];
    TEXT_SET(mended, "%s\n%s", strangers[each].line, strangers[each].text);
    Run *run = run_of_text(game, mended, 1);
    let_play(run, PLAYER_BOT, SECONDS(120));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    run_free(run);
}
