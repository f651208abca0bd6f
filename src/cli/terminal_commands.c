/* The commands that take over the terminal. Whatever can fail is tried before they do. */
#include "commands.h"

#include "screens/editor/editor.h"
#include "screens/home/menu.h"
#include "screens/home/resume.h"
#include "screens/loop.h"
#include "screens/run/demo.h"
#include "screens/run/local.h"
#include "screens/run/watch.h"
#include "session/games.h"
#include "session/replay.h"
#include "store/own_levels.h"
#include "store/recent.h"

#include <string.h>
#include <strings.h>

/* Serves the screen that has been opened, and then the menu if the player asks for it. */
static void run_and_close(App *app)
{
    loop_run(app);
    if (app->wants_menu) {
        menu_screen_open(app);
        loop_run(app);
    }
    app_close(app);
}

static int open_menu(const Request *request, Error *error)
{
    App app = app_new(&request->options->app);
    if (!app_open(&app, error))
        return EXIT_BAD_FILE;
    menu_screen_open(&app);
    run_and_close(&app);
    return EXIT_DONE;
}

/* A tour that is under way goes on, as in the menu, unless a seed asks for a new one. */
static void open_run(App *app, Run *run, Error *error)
{
    Session *session = app_new_session(app, run);
    InterruptedRun kept = {0};
    if (run->tour && !app->options.has_seed)
        kept = resume_find_tour(&app->bests.scores,
                                (KeptTour){session->header.key, run_seats(run), run->plan.journey});
    if (!kept.is_found || kept.is_live) {
        local_run_open(app, session);
        return;
    }
    session_free(session);
    resume_screen_open(app, &kept, error);
}

/* Takes ownership of the rival's lap. */
static int play_plan(const Request *request, RunPlan *plan, RivalLap rival, Error *error)
{
    const Options *options = request->options;
    App app = app_new(&options->app);
    app.bests.rival = rival;
    app_prepare(&app, plan);
    Run *run = run_start(plan, error);
    const bool is_ready =
        run && (rival.lap.ticks == 0 || rival.fingerprint == run->level.fingerprint ||
                fail(error, "%s was driven on another track, or another edit of it",
                     options->given[FLAG_GHOST]));
    if (!is_ready || !app_open(&app, error)) {
        run_free(run);
        personal_bests_free(&app.bests);
        return EXIT_BAD_FILE;
    }
    error->text[0] = '\0';
    if (options->given[FLAG_DEMO])
        demo_screen_open(&app, run, !request->game && plan->kind != PLAY_DAILY);
    else
        open_run(&app, run, error);
    run_and_close(&app);
    return error->text[0] ? EXIT_BAD_FILE : EXIT_DONE;
}

/* With no level named, the track is the one in the recording, whether or not the menu has it. */
static int plan_ghosts_track(const Request *request, const Recording *recording, RunPlan *plan,
                             Error *error)
{
    const TableKey *key = &recording->header.key;
    Request chosen = *request;
    chosen.game = request->game ? request->game : game_named(key->game);
    const int status = request_plan(&chosen, "", plan, error);
    if (status != EXIT_DONE || request->word_count > 0 || strcmp(chosen.game->name, key->game) != 0)
        return status;
    plan->source = source_from_path(table_name(key));
    plan->source.text = (const char *)recording->level.bytes;
    Catalogue catalogue = catalogue_load(chosen.game);
    for (int i = catalogue.count - 1; i >= 0; i--)
        if (catalogue.listings[i].fingerprint == key->fingerprint)
            plan->source = catalogue.listings[i].source;
    catalogue_free(&catalogue);
    return EXIT_DONE;
}

static int race_ghost(const Request *request, Error *error)
{
    Recording recording;
    RivalLap rival = {0};
    RunPlan plan;
    if (!load_named_recording(&recording, request->options->given[FLAG_GHOST], error))
        return EXIT_BAD_FILE;
    int status = EXIT_BAD_FILE;
    if (replay_best_lap(&recording, &rival, error))
        status = plan_ghosts_track(request, &recording, &plan, error);
    else
        error_name_file(error, request->options->given[FLAG_GHOST]);
    if (status == EXIT_DONE)
        status = play_plan(request, &plan, rival, error);
    else
        lap_free(&rival.lap);
    recording_free(&recording);
    return status;
}

int command_play(const Request *request, Error *error)
{
    const Options *options = request->options;
    if (options->given[FLAG_GHOST])
        return race_ghost(request, error);
    if (!request->game && !options->given[FLAG_DEMO])
        return open_menu(request, error);

    Request chosen = *request;
    chosen.game = request->game ? request->game : game_at(0);
    RunPlan plan;
    const int status =
        request_plan(&chosen, options->given[FLAG_DEMO] ? "" : recent_level(chosen.game->name).text,
                     &plan, error);
    return status == EXIT_DONE ? play_plan(request, &plan, (RivalLap){0}, error) : status;
}

int command_daily(const Request *request, Error *error)
{
    RunPlan plan = daily_plan(daily_today());
    return play_plan(request, &plan, (RivalLap){0}, error);
}

/* The terminal comes first here: without one, the run must not be taken from whoever has it. */
int command_resume(const Request *request, Error *error)
{
    App app = app_new(&request->options->app);
    app_load_scores(&app);
    const InterruptedRun run = resume_screen_find(&app);
    if (!run.is_found && run.unreadable.text[0])
        *error = run.unreadable;
    else if (!run.is_found)
        error_set(error, (Place){0, 0}, "there is no interrupted run to resume");
    if (!run.is_found || !app_open(&app, error)) {
        personal_bests_free(&app.bests);
        return EXIT_BAD_FILE;
    }
    resume_screen_open(&app, &run, error);
    run_and_close(&app);
    return error->text[0] ? EXIT_BAD_FILE : EXIT_DONE;
}

int command_watch(const Request *request, Error *error)
{
    Recording recording;
    if (!load_named_recording(&recording, request->words[0], error))
        return EXIT_BAD_FILE;
    App app = app_new(&request->options->app);
    if (!app_open(&app, error)) {
        recording_free(&recording);
        return EXIT_BAD_FILE;
    }
    if (!recording.ended)
        app_notify(&app, "It plays as far as it goes: %s.", recording.fault.text);
    watch_screen_open(&app, &recording);
    run_and_close(&app);
    return EXIT_DONE;
}

/* A name that no level has is that of a new one, among the player's own. */
static int find_level_to_edit(const Request *request, LevelSource *source, Error *error)
{
    const char *word = request->words[0];
    const int status = request_find_level(request, "", source, error);
    Path path;
    if (status == EXIT_DONE || strcasecmp(level_name_from_title(word).text, word) != 0)
        return status;
    if (!own_levels_find_place(request->game, level_name_from_title(word).text, &path, error))
        return EXIT_BAD_FILE;
    *source = source_from_path(path.text);
    return EXIT_DONE;
}

int command_edit(const Request *request, Error *error)
{
    LevelSource source;
    if (!editor_check_game(request->game, error))
        return EXIT_BAD_USAGE;
    const int status =
        request->word_count > 0 ? find_level_to_edit(request, &source, error) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    App app = app_new(&request->options->app);
    Work work;
    if (request->word_count == 0)
        work_open_starter(&work, request->game, 0, app.settings.names[0]);
    else if (!work_open(&work, request->game, &source, app.settings.names[0], error))
        return EXIT_BAD_FILE;
    if (!app_open(&app, error)) {
        work_free(&work);
        return EXIT_BAD_FILE;
    }
    editor_open(&app, &work);
    run_and_close(&app);
    return EXIT_DONE;
}
