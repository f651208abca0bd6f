/* The heads-up display of Balls. */
#include "balls.h"

#include <arcade/minimap.h>

enum { NAME_TICKS = SECONDS(2) };

static void draw_minimap(const Balls *game, const View *view, Canvas *canvas)
{
    const Point cue = cell_of(game->bodies[view->seat].circle.at);
    Minimap minimap = minimap_draw(canvas, game->table.map.tiles.walls, view_on_hud(view, cue));
    for (int i = 0; i < game->table.hole_count; i++)
        minimap_mark(&minimap, cell_of(game->table.hole_centres[i]), 'O', ink(SILVER));
    for (int i = game->count - 1; i >= 0; i--) {
        const DiscLook look = ball_look(game, i);
        const bool has_mark = game->player_count > 1 && i < game->player_count;
        minimap_mark(&minimap, cell_of(game->bodies[i].circle.at),
                     has_mark ? game->roster->seats[i].mark : look.fill, ink(look.ink));
    }
}

/* For the first moments, over the cue balls. */
static void draw_names(const Balls *game, const View *view, Canvas *canvas)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        const Point cue = view_on_hud(view, cell_of(game->bodies[seat].circle.at));
        seat_draw_name(canvas, (Point){cue.x, cue.y - 2}, &game->roster->seats[seat]);
    }
}

void balls_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Balls *game = state;
    if (game->toy)
        return;
    draw_minimap(game, view, canvas);
    if (game->player_count > 1 && game->ticks < NAME_TICKS)
        draw_names(game, view, canvas);
    if (game->left == 0)
        canvas_centred(canvas, rect_middle(canvas->visible), (Style){BLACK, YELLOW},
                       "  RACK CLEARED  ");
}
