/* The commands that take over the terminal. Whatever can fail is tried before they do. */
#include "commands.h"
#include "games.h"
#include "menu.h"
#include "play.h"

static int open_menu(const Request *request, Error *error)
{
    App app = app_new(request->options, request->unicode);
    if (!app_open(&app, error))
        return EXIT_BAD_FILE;
    menu_screen(&app, NULL, NULL);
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
    Plan plan;
    const int status = plan_request(&chosen, "", &plan, error);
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
    else if (play_screen(&app, run))
        menu_screen(&app, plan.game, plan.source.name);
    app_close(&app);
    return EXIT_DONE;
}
