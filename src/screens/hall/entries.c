#include "entries.h"

#include "screens/loop.h"
#include "screens/run/local.h"
#include "screens/run/watch.h"
#include "session/games.h"
#include "session/replay.h"

bool entry_can_be_raced(const TableKey *key)
{
    const Game *game = game_named(key->game);
    const PlayKind kind = play_kind_of(key);
    const bool is_past = kind == PLAY_DAILY && daily_day_of(table_name(key)) != daily_today();
    return game->race && kind != PLAY_TOUR && !is_past && key->rules_version == game->rules_version;
}

void entry_watch(App *app, const EntryFile *file)
{
    Recording recording;
    Error error;
    if (entry_file_load(file, &recording, &error))
        watch_screen_open(app, &recording);
    else
        app_notify(app, "%s", error.text);
}

void entry_play(App *app, const TableKey *key)
{
    EntryChecker levels = {0};
    RunPlan plan;
    Error error = {.text = "That level is no longer there."};
    Run *run = NULL;
    if (entry_plan(&levels, key, &plan)) {
        app->options.players = 1;
        app_prepare(app, &plan);
        plan.difficulty = key->difficulty;
        run = run_start(&plan, &error);
    }
    entry_checker_free(&levels);
    if (run)
        local_run_open(app, app_new_session(app, run));
    else
        app_notify(app, "%s", error.text);
}

/* The run's screen frees the ghost when it closes. */
void entry_race(App *app, const TableKey *key, const EntryFile *file)
{
    Recording recording = {0};
    Error error;
    const Screen *before = app->top_screen;
    if (entry_file_load(file, &recording, &error) &&
        replay_best_lap(&recording, &app->bests.rival, &error))
        entry_play(app, key);
    else
        app_notify(app, "%s", error.text);
    recording_free(&recording);
    if (app->top_screen == before)
        lap_free(&app->bests.rival.lap);
}

const char *headline_verb(const Headline *headline)
{
    return headline->kind == HEADLINE_LEVEL     ? "Play"
           : entry_can_be_raced(&headline->key) ? "Race"
                                                : "Watch";
}

void headline_follow(App *app, const Headline *headline)
{
    if (headline->kind == HEADLINE_LEVEL)
        entry_play(app, &headline->key);
    else if (entry_can_be_raced(&headline->key))
        entry_race(app, &headline->key, &headline->file);
    else
        entry_watch(app, &headline->file);
}
