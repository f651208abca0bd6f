/* Generated levels by the hundred: each is fit, no two are alike, and the grades rise. */
#include "lists.h"
#include "session/generate.h"
#include "support/test.h"
#include "support/words.h"

enum { FIRST_SKILLED_GRADE = 3 };

/* The last grade's figure is the nearest to its bound, so it is taken from more runs. */
enum { LAST_GRADE_PLAYS = 4 };

/* Of a level's drawings, with the racer's scenery as the wall that it is. */
static uint64_t hash_layout(const char *text)
{
    const bool is_track = strstr(text, "\npole:") != NULL;
    Hash hash = {0};
    for (const char *glyph = strstr(text, "\n["); *glyph; glyph++)
        hash_int(&hash, is_track && strchr("TH*~", *glyph) ? '#' : *glyph);
    return hash.value;
}

static void play_once(const Game *game, const Buffer *text, CurvePlayer player, int seed,
                      CurveTally *tally)
{
    Run *run = run_start(&(RunPlan){game,
                                    {.text = (const char *)text->bytes},
                                    (uint64_t)seed,
                                    .difficulty = DIFFICULTY_NORMAL},
                         &(Error){0});
    curve_play_out(run, player);
    curve_add(tally,
              (CurveTally){1, run_has_winner(run), .golds = run->statuses[0].medal == MEDAL_GOLD});
    run_free(run);
}

/* The chase is not generated. The players have seeds that the proof did not use. */
TEST_EACH(generated_levels_are_fit_and_unlike_and_harder_by_grade, LIST_CHASE)
{
    const Game *game = level_list_game(each);
    uint64_t layouts[WORD_COUNT];
    CurveTally casual[GRADE_LIMIT] = {0};

    for (int i = 0; i < WORD_COUNT; i++) {
        const LevelWord word = word_at(i);
        const Phrase name = level_word_name(&word);
        Buffer text = {0};
        EXPECT(generate_level(game, &word, &text) < DRAFT_LIMIT, "no draft of %s is fit",
               name.text);
        const Error fault = word_find_fault(game, (const char *)text.bytes);
        EXPECT(!fault.text[0], "%s: %s", name.text, fault.text);
        layouts[i] = hash_layout((const char *)text.bytes);
        for (int other = 0; other < i; other++)
            EXPECT(layouts[other] != layouts[i], "%s is laid out as word %d is", name.text, other);
        for (int play = 0; play < (word.grade == GRADE_LIMIT ? LAST_GRADE_PLAYS : 1); play++)
            play_once(game, &text, CURVE_CASUAL, PROOF_SEED + 1 + i + play * WORD_COUNT,
                      &casual[word.grade - 1]);
        buffer_free(&text);
    }
    int percents[GRADE_LIMIT];
    for (int i = 0; i < GRADE_LIMIT; i++)
        percents[i] = 100 * casual[i].wins / casual[i].runs;
    printf("%s from words: the casual player wins %d, %d, %d, %d and %d%%\n", game->name,
           percents[0], percents[1], percents[2], percents[3], percents[4]);
    ck_assert_int_ge(percents[0], 85);
    ck_assert_int_le(percents[GRADE_LIMIT - 1], 20);
    for (int i = 1; i < GRADE_LIMIT; i++)
        ck_assert_int_lt(percents[i], percents[i - 1]);
}

/* The aim is none. But the glutton can chance on a few fat meals, and the tapper on two pots in one
 * stroke. */
TEST_EACH(from_the_third_grade_a_careless_player_takes_gold_only_by_rare_luck, LIST_CHASE)
{
    static const int most_percents[LIST_CHASE] = {[LIST_BLOBS] = 5, [LIST_SHOTS] = 2};
    const Game *game = level_list_game(each);
    CurveTally careless = {0};
    for (int i = 0; i < WORD_COUNT; i++) {
        const LevelWord word = word_at(i);
        Buffer text = {0};
        if (word.grade < FIRST_SKILLED_GRADE)
            continue;
        generate_level(game, &word, &text);
        play_once(game, &text, level_list_careless(each), PROOF_SEED + 1 + i, &careless);
        buffer_free(&text);
    }
    printf("%s from words: the careless player takes %d golds in %d\n", game->name, careless.golds,
           careless.runs);
    ck_assert_int_le(careless.golds, careless.runs * most_percents[each] / 100);
}
