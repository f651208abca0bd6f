#include "terminal_commands.h"

#include "screens/demo.h"
#include "screens/loop.h"
#include "screens/menu.h"
#include "screens/play.h"
#include "screens/resume.h"
#include "screens/watch.h"
#include "session/games.h"
#include "store/recent.h"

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

int command_play(const Request *request, Error *error)
{
    const Options *options = request->options;
    if (!request->game && !options->demo)
        return open_menu(request, error);

    Request chosen = *request;
    chosen.game = request->game ? request->game : game_at(0);
    RunPlan plan;
    const int status = request_plan(
        &chosen, options->demo ? "" : recent_level(chosen.game->name).text, &plan, error);
    if (status != EXIT_DONE)
        return status;

    App app = app_new(&options->app);
    app_prepare(&app, &plan);
    Run *run = run_start(&plan, error);
    if (!run || !app_open(&app, error)) {
        run_free(run);
        return EXIT_BAD_FILE;
    }
    if (options->demo)
        demo_screen_open(&app, run, !request->game);
    else
        play_screen_open(&app, session_new(run, &app.bests, app.settings.names[0]));
    run_and_close(&app);
    return EXIT_DONE;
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
    if (!recording_load(&recording, request->words[0], error))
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
