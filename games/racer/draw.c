/* The world of a race, as it is drawn: the track, the cars and the ghost. */
#include "racer.h"

/* The heading is finer than the eight sprites; this shows it. */
static void draw_marker(const Car *car, Canvas *canvas)
{
    const Vec ahead = vec_add(car->at, vec_times(vec_from_angle(car->heading), 6));
    const bool high = ahead.y < cell_centre(cell_of(ahead)).y;
    canvas_put(canvas, cell_of(ahead), high ? '\'' : '.', ink(YELLOW));
}

static void draw_cars(const Racer *game, const View *view, Canvas *canvas)
{
    if (view->ghost.shown && !view->collisions) {
        const int facing = angle_compass(view->ghost.pose.heading);
        sprite_draw_styled(canvas, view, &game->sheet.sprites[facing], FRAME_RIVAL,
                           car_corner(game, view->ghost.pose.at, facing), ink(GREY));
    }
    draw_marker(&game->cars[view->seat], canvas);
    for (int seat = 0; seat < game->car_count; seat++) {
        const Car *car = &game->cars[seat];
        if (is_on_road(game, car))
            sprite_draw_styled(canvas, view, &game->sheet.sprites[car->facing],
                               seat == view->seat ? FRAME_PLAYER : FRAME_RIVAL,
                               car_corner(game, car->at, car->facing),
                               (Style){BLACK, drivers[seat].colour});
    }
}

void racer_draw(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    scenery_draw(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    if (!view->collisions)
        effects_draw_air(&game->effects, view, canvas); /* sparks must not hide a car */
    draw_cars(game, view, canvas);
    if (view->collisions)
        effects_draw_air(&game->effects, view, canvas);
}
