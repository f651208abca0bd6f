/* The heads-up display of Balls. */
#include "balls.h"

#include <arcade/minimap.h>

static void draw_minimap(const Balls *game, const View *view, Canvas *canvas)
{
    const Point cue = cell_of(game->bodies[CUE].circle.at);
    Minimap minimap = minimap_draw(canvas, game->table.map.tiles.walls, view_on_hud(view, cue));
    for (int i = 0; i < game->table.hole_count; i++)
        minimap_mark(&minimap, cell_of(game->table.hole_centres[i]), 'O', ink(SILVER));
    for (int i = game->count - 1; i >= CUE; i--)
        minimap_mark(&minimap, cell_of(game->bodies[i].circle.at),
                     ball_look(game, &game->balls[i]).fill,
                     ink(ball_look(game, &game->balls[i]).ink));
}

void balls_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Balls *game = state;
    if (game->toy)
        return;
    draw_minimap(game, view, canvas);
    if (game->left == 0)
        canvas_centred(canvas, rect_middle(canvas->visible), (Style){BLACK, YELLOW},
                       "  RACK CLEARED  ");
}
