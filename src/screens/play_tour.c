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

/* Enter lies on the second player's side of the keyboard. */
PlayStage play_tour_take_key(Play *play, Key key)
{
    if (keymap_action(play_keymap(play), key) == ACTION_QUIT)
        return leave(play);
    const PlayKey play_key = key.code == CODE_ENTER
                                 ? (PlayKey){play_player_count(play) - 1, KEY_SET(ACTION_ACT)}
                                 : keymap_play_key(play_keymap(play), key);
    Input inputs[SEAT_LIMIT] = {0};
    Input *input = &inputs[play_key.player];
    input->act = play_key.keys == KEY_SET(ACTION_ACT);
    if (play_key.keys == KEY_SET(ACTION_UP) || play_key.keys == KEY_SET(ACTION_DOWN))
        input->y = play_key.keys == KEY_SET(ACTION_UP) ? -1 : 1;
    const bool chooses =
        play->session->run->tour->phase == TOUR_CHOOSING && (input->act || input->y != 0);
    return chooses ? tick_with(play, inputs) : STAGE_TOUR;
}
