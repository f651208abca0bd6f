#include "play_tour.h"

static PlayStage tick_with(Play *play, const Input *inputs)
{
    Session *session = play->session;
    const Tour *tour = session->run->tour;
    const TourPhase before = tour->phase;
    session_tick(session, inputs, recorded_picture_source(&play->recorded));
    if (before == TOUR_CHOOSING || tour->phase != before) {
        session_flush(session);
        terminal_redraw(play->screen.app->terminal);
    }
    if (tour->phase != TOUR_PLAYING)
        return tour->phase == TOUR_OVER ? STAGE_RESULT : STAGE_TOUR;
    play->steering = (Steering){0};
    return STAGE_START;
}

PlayStage play_tour_tick(Play *play)
{
    return tick_with(play, (const Input[SEAT_LIMIT]){0});
}

/* With every level played, leaving must not cost the win. */
static PlayStage leave(Play *play)
{
    const TourTable *table = &play->session->run->tour->table;
    if (table->levels_done < table->level_count)
        return STAGE_ABANDON;
    while (tick_with(play, (const Input[SEAT_LIMIT]){{.act = true, .second = true}}) !=
           STAGE_RESULT) {
    }
    return STAGE_RESULT;
}

PlayStage play_tour_take_key(Play *play, Key key)
{
    if (keymap_action(play_keymap(play), key) == ACTION_QUIT)
        return leave(play);
    const RunKeys keys = play_keys(play);
    int player = 0;
    const Input input = run_keys_tour_input(&keys, key, &player);
    Input inputs[SEAT_LIMIT] = {0};
    inputs[player] = input;
    return input.act || input.y != 0 ? tick_with(play, inputs) : STAGE_TOUR;
}
