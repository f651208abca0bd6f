/* The heads-up display of a game of shots: whose turn it is, and a line on the latest stroke. */
#include "../table/picture.h"
#include "../table/scoreboard.h"

#include "state.h"

void shots_draw_underlay(const void *state, const View *view, Canvas *canvas)
{
    const Shots *game = state;
    if (game->table.map.size.x <= FIELD_WIDTH && game->table.map.size.y <= FIELD_HEIGHT)
        return;
    const Roll *roll = &game->roll;
    Minimap minimap =
        table_draw_minimap(&game->table, &roll->tiles, view, canvas, shots_status(game, 0).focus);
    for (int i = 0; i < roll->count; i++)
        minimap_mark(&minimap, cell_of(roll->bodies[i].circle.at), kind_glyph(roll->balls[i].kind),
                     ink(shot_ball_look(game, &roll->balls[i]).edge));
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

    if (!is_puzzle(game) && game->phase != PHASE_REST)
        draw_turn(game, canvas);
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->shooters[i].score;
    if (!is_duel(game))
        scoreboard_draw(game->roster, scores, canvas->visible.h - 1, view, canvas);
    Phrase line;
    TEXT_SET(line.text, " %s ", game->notice);
    if (game->ticks < game->notice_until)
        canvas_centred(canvas, (Point){canvas->visible.w / 2, canvas->visible.h - 1},
                       (Style){BLACK, SAND}, line.text);
}
