/* The commands that take over the terminal. Whatever can fail is tried before they do. */
#include "commands.h"
#include "screens/menu.h"
#include "screens/play.h"
#include "screens/screens.h"
#include "session/games.h"

static int open_menu(const Request *request, Error *error)
{
    App app = app_new(request->options, request->unicode);
    if (!app_open(&app, error))
        return EXIT_BAD_FILE;
    menu_screen(&app);
    app_close(&app);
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
    const int status = plan_request(
        &chosen, options->demo ? "" : recent_level(chosen.game->name).text, &plan, error);
    if (status != EXIT_DONE)
        return status;

    App app = app_new(options, request->unicode);
    app_prepare(&app, &plan);
    Run *run = run_start(&plan, error);
    if (!run || !app_open(&app, error)) {
        run_free(run);
        return EXIT_BAD_FILE;
    }
    if (options->demo)
        demo_screen(&app, run, !request->game);
    else if (play_screen(&app, run, NULL))
        menu_screen(&app);
    app_close(&app);
    return EXIT_DONE;
}

/* The terminal comes first here: without one, the run must not be taken from whoever has it. */
int command_resume(const Request *request, Error *error)
{
    App app = app_new(request->options, request->unicode);
    app_load_scores(&app);
    const Interrupted interrupted = find_interrupted(&app.records.scores);
    if (!interrupted.is_found && interrupted.unreadable.text[0])
        *error = interrupted.unreadable;
    else if (!interrupted.is_found)
        error_set(error, (Place){0, 0}, "there is no interrupted run to resume");
    if (!interrupted.is_found || !app_open(&app, error)) {
        records_free(&app.records);
        return EXIT_BAD_FILE;
    }
    Keeper keeper;
    Run *run = resume_screen(&app, &interrupted, &keeper, error);
    const int status = run ? EXIT_DONE : EXIT_BAD_FILE;
    if (run && play_screen(&app, run, &keeper))
        menu_screen(&app);
    app_close(&app);
    return status;
}

int command_watch(const Request *request, Error *error)
{
    Recording recording;
    App app = app_new(request->options, request->unicode);
    const bool ready =
        recording_load(&recording, request->words[0], error) && app_open(&app, error);
    if (ready) {
        if (!recording.ended)
            app_notify(&app, "It plays as far as it goes: %s.", recording.fault.text);
        watch_screen(&app, &recording);
        app_close(&app);
    }
    recording_free(&recording);
    return ready ? EXIT_DONE : EXIT_BAD_FILE;
}
