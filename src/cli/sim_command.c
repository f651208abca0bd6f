/* Playing without a terminal. */
#include "commands.h"

#include "print.h"
#include "ui/recorded_picture.h"

#include <arcade/styles.h>

/* Without --ticks, a run that has not ended is stopped after this long. */
enum { USUAL_LEVEL_TICKS = SECONDS(600), USUAL_TOUR_TICKS = SECONDS(3600) };

static bool simulate(Session *session, const Options *options, Error *error)
{
    const Run *run = session->run;
    SimPlayer player;
    sim_player_begin(&player, options->numbers[FLAG_PLAYER], run,
                     options->app.settings[SETTING_STEERING] == STEERING_WHEEL);
    const int usual_ticks = run->tour ? USUAL_TOUR_TICKS : USUAL_LEVEL_TICKS;
    const int most_ticks = options->given[FLAG_TICKS] ? options->numbers[FLAG_TICKS] : usual_ticks;
    RecordedPicture picture = {0};
    if (options->given[FLAG_RECORD])
        session_open_file(session, options->given[FLAG_RECORD]);
    while (!run_is_over(run) && run->ticks < most_ticks && !session->trouble.text[0])
        session_tick(session, sim_player_inputs(&player, run), recorded_picture_source(&picture));
    session_close(session, true);
    recorded_picture_free(&picture);
    *error = session->trouble;
    return !error->text[0];
}

int command_sim(const Request *request, Error *error)
{
    const Options *options = request->options;
    const Styles *styles = request->game->styles;
    RunPlan plan;
    const int status = request_plan(
        request, styles && styles->usual_level ? styles->usual_level : "", &plan, error);
    Run *run = status == EXIT_DONE ? run_start(&plan, error) : NULL;
    if (!run)
        return status == EXIT_DONE ? EXIT_BAD_FILE : status;
    Session *session = session_new(run, NULL, sim_player_names[options->numbers[FLAG_PLAYER]]);
    const bool is_done = simulate(session, options, error);
    if (is_done && options->given[FLAG_SCREEN])
        print_screen(run);
    if (is_done)
        print_summary(run, options->given[FLAG_DETAILS]);
    session_free(session);
    return is_done ? EXIT_DONE : EXIT_BAD_FILE;
}
