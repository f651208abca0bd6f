/* What generators share. */
#include "support/test.h"

#include <arcade/generator.h>

static int choose_at(int turn, uint64_t seed, const int *weights, int count)
{
    return draft_choose_idea(&(Draft){.stage = {1, .turn = turn}, .ideas = {seed}}, weights, count);
}

TEST(three_stages_in_a_row_have_three_ideas_and_each_idea_comes)
{
    const int weights[] = {5, 20, 10, 30, 0, 10, 1};
    int counts[LENGTH(weights)] = {0};
    for (int turn = 0; turn < 3000; turn++) {
        int ideas[3];
        for (int i = 0; i < 3; i++)
            ideas[i] = choose_at(turn + i, (uint64_t)turn + (uint64_t)i, weights, LENGTH(weights));
        ck_assert(ideas[0] != ideas[1] && ideas[1] != ideas[2] && ideas[0] != ideas[2]);
        counts[ideas[0]]++;
    }
    for (int i = 0; i < LENGTH(weights); i++)
        ck_assert((counts[i] > 0) == (weights[i] > 0));
    ck_assert_int_gt(counts[3], 3 * counts[0]);
}

TEST_EACH(a_stage_takes_the_only_idea_that_there_is_at_any_turn, 3)
{
    ck_assert_int_eq(choose_at(each, 1, (const int[]){0, 7, 0, 0}, 4), 1);
}
