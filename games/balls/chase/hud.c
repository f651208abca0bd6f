/* The heads-up display of the chase. */
#include "../table/picture.h"
#include "../table/scoreboard.h"
#include "state.h"

enum { NAME_TICKS = SECONDS(2) };

static void draw_minimap(const Chase *game, const View *view, Canvas *canvas)
{
    const Table *table = &game->table;
    Minimap minimap = table_draw_minimap(table, &table->map.tiles, view, canvas,
                                         cell_of(game->bodies[view->seat].circle.at));
    for (int i = game->count - 1; i >= 0; i--) {
        const bool has_mark = game->player_count > 1 && i < game->player_count;
        minimap_mark(&minimap, cell_of(game->bodies[i].circle.at),
                     has_mark ? game->roster->seats[i].mark : kind_glyph(game->balls[i].kind),
                     ink(chase_ball_look(game, i).edge));
    }
}

/* On the bottom rail: what the latest chain has paid.
 * Two players at one picture have a half of it each. With no rail it makes way for the cue ball. */
static void draw_chain(const Chase *game, int seat, const View *view, Canvas *canvas)
{
    const Player *player = &game->players[seat];
    const Rect seen = canvas->visible;
    const bool is_in_way =
        game->arena.wraps &&
        view_on_hud(view, cell_of(game->bodies[seat].circle.at)).y > seen.h * 3 / 4;
    Phrase chain;
    if (player->chain > 1)
        TEXT_SET(chain.text, "  CHAIN OF %d%.*s  +%d  ", player->chain, player->chain / 3, "!!!",
                 player->chain_points);
    else
        TEXT_SET(chain.text, " +%d ", player->chain_points);
    canvas_centred(
        canvas,
        (Point){seen.w * (view->sharers ? 1 + 2 * seat : 2) / 4, is_in_way ? 0 : seen.h - 1},
        seat_style(&game->roster->seats[seat]), chain.text);
}

/* The players' names are shown over their cue balls for the first moments. */
static void draw_names(const Chase *game, const View *view, Canvas *canvas)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        const Point cue = view_on_hud(view, cell_of(game->bodies[seat].circle.at));
        seat_draw_name(canvas, (Point){cue.x, cue.y - 2 * view_scale(view)},
                       &game->roster->seats[seat]);
    }
}

void chase_draw_underlay(const void *state, const View *view, Canvas *canvas)
{
    const Chase *game = state;
    if (game->toy)
        return;
    draw_minimap(game, view, canvas);
    if (game->player_count > 1 && game->ticks < NAME_TICKS && !view->has_names)
        draw_names(game, view, canvas);
}

void chase_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Chase *game = state;
    if (game->toy)
        return;
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->players[i].score;
    scoreboard_draw(game->roster, scores, 0, view, canvas);

    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && game->players[seat].chain_ticks > 0)
            draw_chain(game, seat, view, canvas);
    if (is_cleared(game))
        canvas_centred(canvas, rect_middle(canvas->visible), (Style){BLACK, YELLOW},
                       "  TABLE CLEARED  ");
}
