#include "sim_command.h"

#include "print.h"
#include "ui/recorded_picture.h"

/* Without --ticks, a run that has not ended is stopped after this long. */
enum { USUAL_LEVEL_TICKS = SECONDS(600), USUAL_TOUR_TICKS = SECONDS(3600) };

static bool simulate(Session *session, const Options *options, Error *error)
{
    const Run *run = session->run;
    SimPlayer player;
    sim_player_begin(&player, options->player, run,
                     options->app.settings[SETTING_STEERING] == STEERING_WHEEL);
    const int usual_ticks = run->tour ? USUAL_TOUR_TICKS : USUAL_LEVEL_TICKS;
    const int most_ticks = options->ticks == NOT_GIVEN ? usual_ticks : options->ticks;
    RecordedPicture picture = {0};
    if (options->record)
        session_open_file(session, options->record);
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
    Run *run = NULL;
    const int status = request_start(request, &run, error);
    if (!run)
        return status;
    Session *session = session_new(run, NULL, sim_player_names[options->player]);
    const bool is_done = simulate(session, options, error);
    if (is_done && options->screen)
        print_screen(run);
    if (is_done)
        print_summary(run, options->details);
    session_free(session);
    return is_done ? EXIT_DONE : EXIT_BAD_FILE;
}
