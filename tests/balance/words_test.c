/* Generated levels by the hundred: each is fit, no two are alike, and the grades rise. */
#include "lists.h"
#include "session/generate.h"
#include "support/test.h"
#include "support/words.h"

enum { WORDS_PER_GRADE = WORD_COUNT / GRADE_LIMIT, FIRST_SKILLED_GRADE = 3 };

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
    CurveTally careless = {0};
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
        play_once(game, &text, CURVE_CASUAL, PROOF_SEED + 1 + i, &casual[word.grade - 1]);
        if (word.grade >= FIRST_SKILLED_GRADE)
            play_once(game, &text, level_list_careless(each), PROOF_SEED + 1 + i, &careless);
        buffer_free(&text);
    }
    printf("%s from words: of %d a grade the casual player wins %d %d %d %d %d; the careless takes "
           "%d golds in %d\n",
           game->name, WORDS_PER_GRADE, casual[0].wins, casual[1].wins, casual[2].wins,
           casual[3].wins, casual[4].wins, careless.golds, careless.runs);
    ck_assert_int_ge(casual[0].wins, WORDS_PER_GRADE * 85 / 100);
    ck_assert_int_le(casual[GRADE_LIMIT - 1].wins, WORDS_PER_GRADE / 5);
    for (int grade = 1; grade < GRADE_LIMIT; grade++)
        ck_assert_int_lt(casual[grade].wins, casual[grade - 1].wins);

    /* As on the drawn levels, the glutton can be lucky. */
    ck_assert_int_le(careless.golds, each == LIST_BLOBS ? careless.runs / 50 : 0);
}
