/* The heads-up display of Invaders. */
#include "invaders.h"

static void draw_powers(const Invaders *game, const View *view, Canvas *canvas)
{
    static const char *const labels[] = {[POWER_RAPID] = "rapid", [POWER_PIERCE] = "pierce"};
    const Cannon *cannon = &game->cannon;
    Point at = view_on_hud(view, (Point){1, GROUND_ROW});
    for (int i = 0; i < LENGTH(labels); i++)
        if (cannon->power_ticks[i] > 0)
            at = canvas_format(canvas, at, (Style){YELLOW, BLACK}, " %s %d ", labels[i],
                               cannon->power_ticks[i] / TICKS_PER_SECOND + 1);
}

void invaders_draw_hud(const void *state, const View *view, Canvas *canvas)
{
    const Invaders *game = state;
    const Ship *ship = &game->ship;
    if (ship->hull && ship->hits_left > 0)
        canvas_format(canvas, view_on_hud(view, (Point){FIELD_WIDTH / 2 - 9, SAUCER_ROW}), ink(RED),
                      "core %s", phrase_gauge(ship->hits_left, game->keys[KEY_CORE_HITS], 12).text);
    draw_powers(game, view, canvas);
    if (game->interlude_ticks > 0) {
        char text[32];
        TEXT_SET(text, "  WAVE %d CLEARED  ", game->wave);
        canvas_centred(canvas, view_on_hud(view, (Point){FIELD_WIDTH / 2, 12}),
                       (Style){BLACK, YELLOW}, text);
    }
}
