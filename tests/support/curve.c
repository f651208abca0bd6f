#include "curve.h"

#include "input/key_player.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_TICKS = SECONDS(600) };

void curve_play_for(Run *run, CurvePlayer player, int ticks)
{
    const int end = run->level_ticks + ticks;
    Game game = *run->game;
    const uint64_t levels_played = run->tour ? (uint64_t)run->tour->levels_played : 0;
    KeySkill skill = casual_skill;
    skill.lacks = player.lacks;
    if (player.mind)
        game.bot = player.mind;
    KeyPlayer hands = key_player_new(skill, game.controls(&run->level, false), false,
                                     (run->plan.seed + (levels_played << 32)) * SEAT_LIMIT);
    while (!run_is_over(run) && !run_is_between_levels(run) && run->level_ticks < end) {
        const Input input = player.has_casual_hands
                                ? key_player_input(&hands, &game, run->state, 0)
                                : game.bot(run->state, &(Seat){.handicap = player.lacks});
        run_tick(run, &input);
    }
}

void curve_play_out(Run *run, CurvePlayer player)
{
    curve_play_for(run, player, LONGEST_TICKS);
}

int curve_detail(const Run *run, const char *name)
{
    char fields[sizeof(Report)];
    Phrase label;
    TEXT_SET(fields, " %s", run_report(run, 0).details);
    TEXT_SET(label.text, " %s=", name);
    const char *found = strstr(fields, label.text);
    return found ? (int)strtol(found + strlen(label.text), NULL, 10) : 0;
}

int curve_first_seed(void)
{
    const char *given = getenv("CURVE_FIRST_SEED");
    return given ? (int)strtol(given, NULL, 10) : 1;
}

void curve_add(CurveTally *total, CurveTally more)
{
    total->runs += more.runs;
    total->wins += more.wins;
    total->golds += more.golds;
    total->ticks += more.ticks;
    total->score += more.score;
    total->strokes += more.strokes;
    total->time += more.time;
}

CurveTally curve_tally_of_plan(RunPlan plan, CurvePlayer player, int seeds)
{
    CurveTally tally = {0};
    for (int i = 0; i < seeds; i++) {
        plan.seed = (uint64_t)curve_first_seed() + (uint64_t)i;
        Run *run = run_start(&plan, &(Error){0});
        curve_play_out(run, player);
        const Status *status = &run->statuses[0];
        const int time = run_race_status(run, 0).time;
        curve_add(&tally,
                  (CurveTally){1, status->outcome == OUTCOME_WON, status->medal == MEDAL_GOLD,
                               run->ticks, status->score, curve_detail(run, "strokes"),
                               time > 0 ? time : hundredths_of(run->ticks)});
        run_free(run);
    }
    return tally;
}

CurveTally curve_tally(const Game *game, const LevelSource *source, CurvePlayer player,
                       Difficulty difficulty, int seeds)
{
    return curve_tally_of_plan((RunPlan){game, *source, .difficulty = difficulty}, player, seeds);
}
