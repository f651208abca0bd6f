#include "daily.h"

#include "session/auto_player.h"
#include "session/games.h"

#include <arcade/daily.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS_PER_TWIST = 3, TRY_LIMIT = 30, BOT_TICK_LIMIT = SECONDS(300) };

int daily_today(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

Phrase daily_date(int day)
{
    const time_t moment = (time_t)day * SECONDS_PER_DAY;
    struct tm parts;
    Phrase date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&moment, &parts));
    return date;
}

int daily_day_of(const char *date)
{
    struct tm parts = {0};
    if (!strptime(date, "%Y-%m-%d", &parts))
        return -1;
    const int day = (int)(timegm(&parts) / SECONDS_PER_DAY);
    return day >= 0 && strcmp(daily_date(day).text, date) == 0 ? day : -1;
}

/* The games that have twists take turns. `turn` is set to how often this one has had its turn. */
static const Game *choose_game(int day, int *turn)
{
    int count = 0;
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->daily)
            count++;
    *turn = day / int_max(1, count);
    int skipped = day % int_max(1, count);
    int index = 0;
    while (!game_at(index)->daily || skipped-- > 0)
        index++;
    return game_at(index);
}

Daily daily_outline(int day)
{
    int turn = 0;
    const Game *game = choose_game(day, &turn);
    Catalogue catalogue = catalogue_of_built_in(game);
    const char *name = game->daily->daily_levels[turn % names_count(game->daily->daily_levels)];
    const LevelListing *listing = &catalogue.listings[int_max(0, catalogue_find(&catalogue, name))];
    Daily daily = {.day = day,
                   .plan = {.game = game,
                            .source = listing->source,
                            .difficulty = DIFFICULTY_NORMAL,
                            .contest = CONTEST_DAILY}};
    TEXT_SET(daily.plan.source.name, "%s", daily_date(day).text);
    TEXT_SET(daily.title, "%s", listing->title);
    daily.key = contest_table_key(CONTEST_DAILY, game, daily.plan.source.name, listing->fingerprint,
                                  DIFFICULTY_NORMAL);
    catalogue_free(&catalogue);
    return daily;
}

static bool bot_wins(const RunPlan *plan)
{
    Run *run = run_start(plan, &(Error){0});
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    while (run && !run_is_over(run) && run->ticks < BOT_TICK_LIMIT)
        run_tick(run, auto_player_inputs(&bot, run));
    const bool has_won = run && run_has_winner(run);
    run_free(run);
    return has_won;
}

Daily daily_challenge(int day)
{
    Daily daily = daily_outline(day);
    const Twist *twists = daily.plan.game->daily->twists;
    int count = 1;
    while (twists[count].title)
        count++;
    Random random = {(uint64_t)day};
    const int first = random_below(&random, count);
    for (int tries = 0; tries < TRY_LIMIT; tries++) {
        const Twist *twist = &twists[(first + tries / SEEDS_PER_TWIST) % count];
        Overrides *overrides = &daily.plan.overrides;
        *overrides = (Overrides){0};
        for (int i = 0; i < LENGTH(twist->sets) && twist->sets[i]; i++)
            text_format(overrides->texts[overrides->count++], OVERRIDE_SIZE, "%s", twist->sets[i]);
        daily.plan.seed = random_next(&random);
        if (bot_wins(&daily.plan))
            break;
    }
    return daily;
}

const char *daily_twist(const RunPlan *plan)
{
    const DailyRules *rules = plan->game->daily;
    for (const Twist *twist = rules ? rules->twists : NULL; twist && twist->title; twist++)
        if (strcmp(twist->sets[0], plan->overrides.texts[0]) == 0)
            return twist->title;
    return "A twist";
}

static int compare_days(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

int daily_streak(const Scores *scores, int today)
{
    int *days = allocate(scores->table_count + 1, sizeof *days);
    int count = 0;
    for (int i = 0; i < scores->slot_count; i++) {
        const ScoreTable *table = &scores->slots[i];
        if (table->won && contest_of(&table->top->key) == CONTEST_DAILY)
            days[count++] = daily_day_of(contest_name(&table->top->key));
    }
    qsort(days, (size_t)count, sizeof *days, compare_days);
    int streak = 0;
    int wanted = today;
    for (int i = 0; i < count; i++)
        if (days[i] == wanted || (streak == 0 && days[i] == today - 1)) {
            streak++;
            wanted = days[i] - 1;
        }
    free(days);
    return streak;
}
