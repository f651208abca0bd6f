/* The board is checked only as far as a screen needs, and shows what a whole reading would. */
#include "hall/board_ranking.h"
#include "hall/standings.h"
#include "session/games.h"
#include "support/entries.h"
#include "support/runs.h"
#include "support/test.h"

#include <unistd.h>

enum { AUTHORS = 40, HONEST_RUNS = 7, FORGED_RUNS = 2 };

static Board board;

static RunPlan plan_of(const char *level)
{
    Catalogue catalogue = catalogue_of_built_in(game_named("invaders"));
    const RunPlan plan = {game_named("invaders"),
                          catalogue.listings[catalogue_find(&catalogue, level)].source, 1,
                          .difficulty = DIFFICULTY_NORMAL};
    catalogue_free(&catalogue);
    return plan;
}

static int count_checked(void)
{
    int count = 0;
    for (int i = 0; i < board.count; i++)
        count += board.entries[i].check.verdict != VERDICT_UNKNOWN;
    return count;
}

static Buffer name_rows(const TableKey *key)
{
    Buffer names = {0};
    const BoardTable table = board_table(&board, key);
    for (int i = 0; i < int_min(table.count, TABLE_SIZE); i++) {
        ck_assert(table.entries[i]->check.verdict == VERDICT_PROVEN);
        buffer_format(&names, "%s ", table.entries[i]->name);
    }
    return names;
}

TEST_EACH(a_top_ten_is_that_of_a_whole_reading_for_ten_checks_and_the_forgeries, 6)
{
    Random random = {(uint64_t)each};
    const RunPlan plan = plan_of("scouts");
    const RunPlan other = plan_of("swoop");
    Buffer runs[HONEST_RUNS + FORGED_RUNS + 1];
    for (int i = 0; i < LENGTH(runs); i++)
        runs[i] = entry_bytes(i + 1 < LENGTH(runs) ? &plan : &other, 2 + i % HONEST_RUNS,
                              i >= HONEST_RUNS && i + 1 < LENGTH(runs) ? 5000 : 0, 0);
    int forged = 0;
    for (int author = 0; author < AUTHORS; author++) {
        Phrase name;
        TEXT_SET(name.text, "~g%d", author);
        const bool forges = forged < 5 && random_below(&random, 8) == 0;
        forged += forges;
        entry_plant(&runs[random_below(&random, HONEST_RUNS)], name.text,
                    1000 + random_below(&random, 5));
        entry_plant(&runs[LENGTH(runs) - 1], name.text, 1000);
        if (forges)
            entry_plant(&runs[HONEST_RUNS + author % FORGED_RUNS], name.text, 1000);
    }
    Run *run = run_start(&plan, &(Error){0});
    const TableKey key = run_table_key(run);
    run_free(run);

    board_read_for(&board, (BoardNeed){key, TABLE_SIZE, .scope = SCOPE_NO_MORE});
    Buffer quick = name_rows(&key);
    ck_assert_int_eq(count_checked(), TABLE_SIZE + forged);
    board_read_for(&board, (BoardNeed){key, INT32_MAX, .scope = SCOPE_NO_MORE});
    Buffer whole = name_rows(&key);
    ck_assert_int_eq(board_table(&board, &key).count, AUTHORS);
    ck_assert_str_eq((char *)quick.bytes, (char *)whole.bytes);
    buffer_free(&quick);
    buffer_free(&whole);
    for (int i = 0; i < LENGTH(runs); i++)
        buffer_free(&runs[i]);
}

/* The leader's runs are the worst of their tables, so only the claim of medals leads to them. */
TEST(the_author_with_the_most_medals_is_found_and_has_a_rank_and_a_forger_has_none)
{
    static const char *const levels[] = {"scouts", "supply-drop"};
    for (int level = 0; level < LENGTH(levels); level++) {
        const RunPlan plan = plan_of(levels[level]);
        Buffer run = entry_bytes(&plan, 300, 0, 0);
        Buffer forged = entry_bytes(&plan, 300, 1, 0);
        for (int author = 0; author < 12; author++) {
            Phrase name;
            TEXT_SET(name.text, "~g%d-%d", level, author);
            entry_plant(&run, name.text, 1000);
        }
        entry_plant(&run, "~owl", 2000);
        entry_plant(&forged, "~fox", 2000);
        buffer_free(&run);
        buffer_free(&forged);
    }
    board_read_for(&board, (BoardNeed){.scope = SCOPE_SUMMARY});
    Standing leaders[STANDING_LIMIT];
    ck_assert_int_eq(standings_by_medals(&board, DIFFICULTY_NORMAL, leaders), STANDING_LIMIT);
    EXPECT_TEXT(leaders[0].name.text, "~owl@");
    ck_assert_int_lt(count_checked(), board.count);
    Ranks ranks = {0};
    ranks_update(&ranks, &board);
    ck_assert_str_eq(ranks_find(&ranks, author_id(geteuid(), "~owl")).title, "rookie");
    ck_assert_str_eq(ranks_find(&ranks, author_id(geteuid(), "~fox")).title, "");
    ranks_free(&ranks);
}
