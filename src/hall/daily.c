#include "daily.h"

#include "session/games.h"
#include "session/generate.h"

#include <arcade/daily.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_MONDAY = 4 }; /* of 1970 */

int daily_today(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

static struct tm parts_of(int day)
{
    const time_t moment = (time_t)day * SECONDS_PER_DAY;
    struct tm parts;
    return *gmtime_r(&moment, &parts);
}

Phrase daily_date(int day)
{
    const struct tm parts = parts_of(day);
    Phrase date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

int daily_first_of_month(int day)
{
    return day + 1 - parts_of(day).tm_mday;
}

Phrase daily_month_name(int day)
{
    const struct tm parts = parts_of(day);
    Phrase name;
    strftime(name.text, sizeof name.text, "%B %Y", &parts);
    return name;
}

int daily_day_of(const char *date)
{
    struct tm parts = {0};
    if (!strptime(date, "%Y-%m-%d", &parts))
        return -1;
    const int day = (int)(timegm(&parts) / SECONDS_PER_DAY);
    return day >= 0 && strcmp(daily_date(day).text, date) == 0 ? day : -1;
}

static const Game *game_of_day(int day)
{
    int count = 0;
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->daily)
            count++;
    int skipped = day % int_max(1, count);
    int index = 0;
    while (!game_at(index)->daily || skipped-- > 0)
        index++;
    return game_at(index);
}

RunPlan daily_plan(int day)
{
    static const int grades_from_monday[] = {1, 2, 2, 3, 3, 4, 5};
    const Game *game = game_of_day(day);
    Random random = {(uint64_t)day};
    LevelWord word = {
        .grade = grades_from_monday[int_wrap(day - FIRST_MONDAY, LENGTH(grades_from_monday))],
        .twist = 1 + random_below(&random, names_count(game->daily->twists))};
    TEXT_SET(word.text, "%s", daily_date(day).text);
    RunPlan plan = {game, source_from_word(word), PROOF_SEED, DIFFICULTY_NORMAL,
                    .kind = PLAY_DAILY};
    TEXT_SET(plan.source.name, "%s", word.text);
    return plan;
}

Phrase daily_summary(int day)
{
    const RunPlan plan = daily_plan(day);
    Phrase summary;
    TEXT_SET(summary.text, "%s, grade %d: %s", plan.game->title, plan.source.word.grade,
             plan.game->daily->twists[plan.source.word.twist - 1]);
    return summary;
}

Daily daily_make(int day)
{
    const RunPlan plan = daily_plan(day);
    Run *run = run_start(&plan, &(Error){0});
    assert(run);
    Daily daily = {.day = day, run_table_key(run)};
    TEXT_SET(daily.title, "%s", run_title(run));
    run_free(run);
    return daily;
}

Phrase daily_time_until(int64_t moment)
{
    const int64_t minutes = (moment - time(NULL)) / 60 + 1;
    const int hours = (int)divide_rounded(minutes, 60);
    Phrase left;
    if (hours > 48)
        TEXT_SET(left.text, "%d days", (int)divide_rounded(hours, 24));
    else
        TEXT_SET(left.text, minutes > 90 ? "%d hours" : "%d min",
                 minutes > 90 ? hours : (int)minutes);
    return left;
}

Phrase daily_time_left(void)
{
    return daily_time_until((int64_t)(daily_today() + 1) * SECONDS_PER_DAY);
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
        if (table->finished && play_kind_of(&table->top->key) == PLAY_DAILY)
            days[count++] = daily_day_of(table_name(&table->top->key));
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
