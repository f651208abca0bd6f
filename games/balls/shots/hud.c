/* The heads-up display of a game of shots: whose turn it is, and a line of advice or of praise. */
#include "../table/picture.h"
#include "../table/scoreboard.h"
#include "space.h"
#include "state.h"

static void draw_shot_minimap(const Shots *game, const View *view, Canvas *canvas)
{
    const Roll *roll = &game->roll;
    Minimap minimap =
        table_draw_minimap(&game->table, &roll->tiles, view, canvas, shots_status(game, 0).focus);
    for (int i = 0; i < roll->count; i++)
        minimap_mark(&minimap, cell_of(roll->bodies[i].circle.at), kind_glyph(roll->balls[i].kind),
                     ink(shot_ball_look(game, &roll->balls[i]).edge));
}

static const char *coach(const Shots *game)
{
    Guide guide;
    shots_trace_guide(game, &guide);
    if (guide.departure.drops)
        return "It will drop. Shoot!";
    if (guide.departure.jumps)
        return "That is too fast, and it would jump the hole: use less power";
    if (game->stops.items[game->aim.stop].body == NO_BALL)
        return "Turn the dotted line to the ball, or jump to it with 'next ball'";
    if (guide.struck == NO_BALL)
        return "The line falls short of the ball: add power";
    return "Tap to turn the ball's own line to the hole, and give it enough power";
}

/* The advice is empty if there is nothing to say. */
static Phrase choose_advice(const Shots *game)
{
    Phrase advice = {""};
    const bool is_person = game->shooter < game->player_count;
    if (game->ticks < game->notice_until)
        TEXT_SET(advice.text, "%s", game->notice);
    if (game->phase == PHASE_HAND && is_person &&
        (!advice.text[0] || game->aim.idle_ticks < game->phase_ticks))
        TEXT_SET(advice.text, "%s",
                 space_is_free(&game->roll, cell_centre(game->hand))
                     ? "Ball in hand: move it, or let 'next ball' place it; 'shoot' puts it down"
                     : "Ball in hand: there is no room for it here");
    else if (game->phase == PHASE_AIM && !advice.text[0] && game->table.keys[KEY_COACH])
        TEXT_SET(advice.text, "%s", coach(game));
    return advice;
}

/* Whose turn it is goes on the top rail, between the holes. */
static void draw_turn(const Shots *game, Canvas *canvas)
{
    static const char *const groups[] = {
        [GROUP_OPEN] = "either colour", [GROUP_REDS] = "reds", [GROUP_GREENS] = "greens"};
    const SeatIdentity *identity = shooter_identity(game, game->shooter);
    Phrase turn;
    if (game->player_count == 1)
        TEXT_SET(turn.text, " %s", game->shooter == 0 ? "You" : identity->name);
    else
        TEXT_SET(turn.text, " %c %s", identity->mark, identity->name);
    if (is_duel(game))
        TEXT_APPEND(turn.text, ": %s ",
                    game->owed == 0 ? "the black" : groups[shooter_group(game, game->shooter)]);
    else
        TEXT_APPEND(turn.text, "'s turn ");
    const Rect seen = canvas->visible;
    const int quarter = seen.w < FIELD_WIDTH ? 2 : 1 + 2 * (game->shooter % 2);
    canvas_centred(canvas, (Point){seen.w * quarter / 4 + 2 * (2 - quarter), 0},
                   seat_style(identity), turn.text);
}

void shots_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Shots *game = state;
    if (game->table.map.size.x > FIELD_WIDTH || game->table.map.size.y > FIELD_HEIGHT)
        draw_shot_minimap(game, view, canvas);
    if (!is_puzzle(game) && game->phase != PHASE_REST)
        draw_turn(game, canvas);
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->shooters[i].score;
    if (!is_duel(game))
        scoreboard_draw(game->roster, scores, canvas->visible.h - 1, view, canvas);
    const Phrase advice = choose_advice(game);
    Phrase line;
    TEXT_SET(line.text, " %s ", advice.text);
    if (advice.text[0])
        canvas_centred(canvas, (Point){canvas->visible.w / 2, canvas->visible.h - 1},
                       (Style){BLACK, SAND}, line.text);
}
