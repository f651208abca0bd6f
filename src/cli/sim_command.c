#include "sim_command.h"

#include "ui/recorded_picture.h"

#include <stdio.h>

static void print_canvas(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, y});
        int length = canvas->width;
        while (length > 0 && row[length - 1].glyph == ' ')
            length--;
        for (int x = 0; x < length; x++)
            if (row[x].glyph != GLYPH_CONTINUED)
                printf("%lc", (unsigned)row[x].glyph);
        putchar('\n');
    }
}

static void print_screen(const Run *run)
{
    Canvas canvas = {0};
    Scene scene = {.run = run};
    scene_draw_plain(&scene, &canvas);
    scene_show(&scene, NULL);
    print_canvas(&canvas);
    canvas_free(&canvas);
}

static bool simulate(Session *session, const Options *options, Error *error)
{
    const Run *run = session->run;
    SimPlayer player;
    sim_player_begin(&player, options->player, run,
                     options->app.settings[SETTING_STEERING] == STEERING_WHEEL);
    const int usual_ticks = run->tour ? SECONDS(3600) : SECONDS(600);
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
