/* The world of a race, as it is drawn: the track, the cars and the ghost. */
#include "racer.h"

/* The heading is finer than the eight sprites; this shows it. */
static void draw_marker(const Car *car, Colour colour, Canvas *canvas)
{
    const Vec ahead = vec_add(car->at, vec_times(vec_from_angle(car->heading), 6));
    const bool high = ahead.y < cell_centre(cell_of(ahead)).y;
    canvas_put(canvas, cell_of(ahead), high ? '\'' : '.', ink(colour));
}

/* In company a player's car has its seat's mark in place of each @. */
static void draw_car(const Racer *game, int index, const View *view, Canvas *canvas)
{
    const Car *car = &game->cars[index];
    const Sprite *sprite = &game->sheet.sprites[car->facing];
    const Point corner = car_corner(game, car->at, car->facing);
    const Style style = {BLACK, car_colour(game, index)};
    const bool is_player = index < game->player_count;
    sprite_draw_styled(canvas, view, sprite, is_player ? FRAME_PLAYER : FRAME_RIVAL, corner, style);
    if (!is_player || game->player_count == 1 || view->collisions)
        return;
    for (int y = 0; y < sprite->size.y; y++)
        for (int x = 0; x < sprite->size.x; x++)
            if (drawing_at(&sprite->frames[FRAME_PLAYER].art, (Point){x, y}) == '@')
                canvas_put(canvas, point_add(corner, (Point){x, y}),
                           game->roster->seats[index].mark, style);
}

static void draw_cars(const Racer *game, const View *view, Canvas *canvas)
{
    /* A ghost from before a track was redrawn may be off the road. */
    const Point ghost = cell_of(view->ghost.pose.at);
    if (view->ghost.shown && !view->collisions && mask_get(game->track.road, ghost.x, ghost.y)) {
        const int facing = angle_compass(view->ghost.pose.heading);
        sprite_draw_styled(canvas, view, &game->sheet.sprites[facing], FRAME_RIVAL,
                           car_corner(game, view->ghost.pose.at, facing), ink(GREY));
    }
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && is_on_road(game, &game->cars[seat]))
            draw_marker(&game->cars[seat], car_colour(game, seat), canvas);
    for (int i = 0; i < game->car_count; i++)
        if (is_on_road(game, &game->cars[i]))
            draw_car(game, i, view, canvas);
}

void racer_draw(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    scenery_draw(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    features_draw(game, view, canvas);
    if (!view->collisions)
        effects_draw_air(&game->effects, view, canvas); /* sparks must not hide a car */
    draw_cars(game, view, canvas);
    if (view->collisions)
        effects_draw_air(&game->effects, view, canvas);
}
