#include "words.h"

#include "curve.h"
#include "edit/inspection.h"
#include "session/generate.h"
#include "session/roster.h"

#include <arcade/company.h>

LevelWord word_at(int index)
{
    LevelWord word = {.grade = 1 + index % GRADE_LIMIT};
    TEXT_SET(word.text, "word-%d", (curve_first_seed() - 1) * WORD_COUNT + index);
    return word;
}

Error word_find_fault(const Game *game, const char *text)
{
    RunPlan plan = {game, {.text = text}, PROOF_SEED, .difficulty = DIFFICULTY_NORMAL};
    Error fault = {0};
    for (int seats = game_most_seats(game); seats > 1; seats--) {
        plan.roster = roster_new(seats);
        run_free(run_start(&plan, &fault));
    }
    plan.roster = roster_new(1);
    Run *run = run_start(&plan, &fault);
    if (!run)
        return fault;

    /* A loss would be followed by tries on other seeds, so the bot's win is asked for apart. */
    Doubts doubts = {0};
    inspection_find_doubts(run, NEVER, &doubts, NULL);
    curve_play_out(run, CURVE_BOT);
    if (doubts.count > 0)
        fault = doubts.items[0];
    else if (!run_has_winner(run))
        error_set(&fault, (Place){0, 0}, "the bot does not win");
    run_free(run);
    return fault;
}
