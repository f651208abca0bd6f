#include "daily_result.h"

#include "session/replay.h"
#include "store/runs.h"

#include <arcade/daily.h>
#include <string.h>

#define HEIGHTS "_.-'^"

enum { PICTURE_COLUMNS = 24 };

/* Each column is an equal part of the run: the player's fortune at its end, and any mishap in it.
 */
typedef struct RunPicture {
    char fortunes[PICTURE_COLUMNS + 1], mishaps[PICTURE_COLUMNS + 1];
} RunPicture;

static bool draw_run(Session *session, const Recording *recording, RunPicture *picture)
{
    const Run *run = session->run;
    const int heights = (int)strlen(HEIGHTS);
    memset(picture->fortunes, HEIGHTS[0], PICTURE_COLUMNS);
    memset(picture->mishaps, '.', PICTURE_COLUMNS);
    for (const Chunk *chunk = recording->chunks; chunk < recording->chunks + recording->count;
         chunk++)
        for (int i = 0; i < chunk->ticks; i++) {
            const int column = (int)((int64_t)run->ticks * PICTURE_COLUMNS / recording->ticks);
            const int alarms = run->statuses[0].alarms;
            if (!replay_tick(session, chunk, &(Error){0}))
                return false;
            const int fortune = int_clamp(run->plan.game->daily->fortune(run->state), 0, 100);
            picture->fortunes[column] = HEIGHTS[divide_rounded(fortune * (heights - 1), 100)];
            if (run->statuses[0].alarms > alarms)
                picture->mishaps[column] = 'x';
        }
    return true;
}

static void add_picture(DailyResult *result, const Score *score)
{
    Path path;
    Recording recording;
    if (!runs_path(&path, score->run, &(Error){0}) ||
        !recording_load(&recording, path.text, &(Error){0}))
        return;
    RunPicture picture = {0};
    Session *session = table_keys_compare(&recording.header.key, &score->key) == 0
                           ? replay_start(&recording, NULL, &(Error){0})
                           : NULL;
    if (session && draw_run(session, &recording, &picture)) {
        const DailyRules *rules = session->run->plan.game->daily;
        TEXT_SET(result->lines[result->count].text, "%s  %s", picture.fortunes,
                 rules->fortune_name);
        TEXT_SET(result->lines[result->count + 1].text, "%s  %s", picture.mishaps,
                 rules->mishap_name);
        result->count += 2;
    }
    session_free(session);
    recording_free(&recording);
}

DailyResult daily_result(const Scores *scores, const Daily *daily)
{
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "left early", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    const ScoreTable table = scores_table(scores, &daily->key);
    if (table.count == 0)
        return (DailyResult){0};
    const Score *best = table.top;
    const int streak = daily_streak(scores, daily->day);
    DailyResult result = {.count = 3};
    TEXT_SET(result.lines[0].text, "arcade daily %s, %s", daily_date(daily->day).text,
             daily->title);
    result.lines[1] = daily_summary(daily->day);
    TEXT_SET(result.lines[2].text, "%s%s, %s", score_result(best).text,
             best->time > 0 ? "" : " points",
             best->medal == MEDAL_NONE ? outcomes[best->outcome] : medal_names[best->medal]);
    if (streak > 1)
        TEXT_APPEND(result.lines[2].text, ", %d days in a row", streak);
    add_picture(&result, best);
    return result;
}
