/* Levels from words: their names, their proof, and keeping one. */
#include "session/games.h"
#include "session/generate.h"
#include "store/own_levels.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"
#include "support/words.h"

TEST_EACH(a_generated_level_is_fit_at_each_grade_and_its_words_fit_the_menu,
          game_count *GRADE_LIMIT)
{
    const Game *game = game_at(each / GRADE_LIMIT);
    for (int i = each % GRADE_LIMIT; i < 2 * GRADE_LIMIT && game->generator; i += GRADE_LIMIT) {
        Run *run =
            run_start(&(RunPlan){game, source_from_word(word_at(i)), .seed = 1}, &(Error){0});
        const Error fault = word_find_fault(game, run->plan.source.text);
        ck_assert_str_eq(fault.text, "");
        EXPECT_TEXT(run->plan.source.text, run->plan.source.name);
        ck_assert(run->level.title[0] && run_report(run, 0).medals[MEDAL_GOLD][0]);
        const int rows =
            canvas_paragraph(&(Canvas){0}, (Rect){0, 0, 31, 99}, ink(WHITE), run->level.about);
        ck_assert(rows > 0 && rows <= 4);
        run_free(run);
    }
}

static int drafts;

static bool draw_nothing(Draft *draft)
{
    drafts++;
    draft_begin_drawing(draft, "map");
    return draft->failures % 2 == 0;
}

TEST(a_generator_whose_drafts_all_fail_is_stopped_and_there_is_still_a_level)
{
    Game game = *game_named("invaders");
    Buffer text = {0};
    game.generator = &(const Generator){.draw = draw_nothing};
    ck_assert_int_eq(generate_level(&game, &(LevelWord){"otter", .grade = 2}, &text), DRAFT_LIMIT);
    ck_assert_int_eq(drafts, DRAFT_LIMIT);
    EXPECT_TEXT((const char *)text.bytes, "title: Scouts");
    buffer_free(&text);
}

TEST(letter_case_and_the_usual_grade_make_no_difference_and_another_grade_does)
{
    const Result plain = arcade("show invaders +otter");
    EXPECT_TEXT(plain.out, "; made from +otter\n");
    const Result spelt_out = arcade("show invaders +OtTeR.2");
    const Result harder = arcade("show invaders +otter.5");
    ck_assert_str_eq(plain.out, spelt_out.out);
    ck_assert_str_ne(strstr(plain.out, "\n["), strstr(harder.out, "\n["));
    EXPECT_TEXT(arcade("sim invaders +OTTER.2").out, "level=+otter seed=1");
    EXPECT_TEXT(arcade("check blobs +otter.4").out, "+otter.4: ok");
}

TEST(a_bare_plus_takes_a_word_that_gives_the_same_level_again)
{
    const Result first = arcade("show invaders +.4");
    char name[64];
    ck_assert_int_eq(sscanf(first.out, "; made from %63s", name), 1);
    ck_assert_int_eq(level_word_of(name).grade, 4);
    const Result again = arcade("show invaders %s", name);
    ck_assert_str_eq(first.out, again.out);
}

static const struct {
    const char *word, *cause;
} bad_words[] = {
    {"+sea_otter", "only the letters a to z"},
    {"+caf\xc3\xa9", "only the letters a to z"},
    {"'+a b'", "only the letters"},
    {"+a/b", "only the letters"},
    {"+abcdefghijklmnopqrstuvwxyz0123456", "at most 32"},
    {"+otter.6", "grade from 1 to 5"},
    {"+otter.0", "grade from 1 to 5"},
    {"+otter.", "grade from 1 to 5"},
    {"+otter.22", "grade from 1 to 5"},
};

TEST_EACH(a_bad_word_is_refused_with_its_cause, LENGTH(bad_words))
{
    const Result result = arcade("sim racer %s", bad_words[each].word);
    ck_assert_int_eq(result.status, 2);
    EXPECT_TEXT(result.errors, bad_words[each].cause);
}

TEST(a_level_of_the_players_own_whose_name_begins_with_a_plus_still_opens)
{
    scratch_write_text(".local/share/arcade/levels/invaders/+mine.txt",
                       "title: Mine\n[map]\nSSS\n");
    EXPECT_TEXT(arcade("show invaders +mine").out, "title: Mine");
}

TEST(keeping_a_level_overwrites_nothing_and_makes_no_second_copy)
{
    const Game *game = game_named("invaders");
    const LevelWord word = {"otter", .grade = 3};
    Buffer text = {0};
    Phrase name;
    generate_level(game, &word, &text);
    const int built_in = count_levels(game);
    scratch_write_text(".local/share/arcade/levels/invaders/otter-3.txt",
                       "title: Mine\n[map]\nSSS\n");
    for (int i = 0; i < 2; i++) {
        ck_assert(own_levels_keep(game, "otter-3", &text, &name, &(Error){0}));
        ck_assert_str_eq(name.text, "otter-3-2");
    }
    ck_assert_int_eq(count_levels(game), built_in + 2);
    EXPECT_TEXT(arcade("show invaders otter-3").out, "title: Mine");
    const Result kept = arcade("show invaders otter-3-2");
    ck_assert_str_eq(kept.out, (const char *)text.bytes);
    buffer_free(&text);
}

TEST(bests_are_kept_by_word_and_take_a_few_lines_of_the_scores)
{
    enum { WORDS = 25 };
    Path path;
    for (int i = 0; i < WORDS; i++) {
        Session *session = session_of(
            run_start(&(RunPlan){game_named("invaders"), source_from_word(word_at(i)), .seed = 1},
                      &(Error){0}));
        session_open(session);
        play_session(session, SECONDS(10));
        path = finish_session(session, true);
    }
    const Result all = arcade("scores");
    ck_assert_int_eq(count_lines(all.out), TABLE_SIZE + 2);
    EXPECT_TEXT(all.out, "and 15 more");
    const Result one = arcade("scores invaders +WORD-1.2");
    ck_assert_int_eq(count_lines(one.out), 2);
    EXPECT_TEXT(one.out, "invaders +word-1, ");
    ck_assert_int_eq(arcade("verify %s", path.text).status, 0);
}

TEST(a_pattern_gives_each_of_its_wordings_and_no_other)
{
    NameList wordings =
        NAMES("A red door.", "A red gate.", "A door.", "A gate.", "A big door.", "A big gate.");
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Draft draft = {.random = {seed}};
        draft_say(&draft, "A {red ||big }{door|gate}.");
        ck_assert_int_ge(names_find(wordings, draft.about), 0);
        seen |= 1U << names_find(wordings, draft.about);
    }
    ck_assert_int_eq(seen, 0x3f);
}

TEST(a_count_is_said_in_words_with_its_plural)
{
    Draft draft = {0};
    draft_say_count(&draft, "# bend$.", 1);
    draft_say_count(&draft, "It has # bend$.", 12);
    draft_say_count(&draft, "# bend$.", 13);
    ck_assert_str_eq(draft.about, "One bend. It has twelve bends. 13 bends.");
}
