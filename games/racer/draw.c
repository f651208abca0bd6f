/* What moves in a race, as it is drawn: the cars, the ghost and what they leave behind. */
#include "landscape.h"
#include "picture.h"

#include <arcade/shape.h>

/* A dot ahead of the viewer's car shows its exact heading. */
static void draw_marker(const Car *car, Colour colour, const View *view, Canvas *canvas)
{
    const Vec ahead =
        view_enlarge(view, vec_add(car->at, vec_times(vec_from_angle(car->heading), 6)));
    shape_dot(canvas, view, ahead, "'."[fixed_floor(ahead.y) & 1], colour);
}

/* They stay, and only on plain road. Without colour they could not be told from what collides. */
static void draw_skids(const Racer *game, const View *view, Canvas *canvas)
{
    if (view->lean || view->collisions || view->mono)
        return;
    for (const Skid *skid = game->skids; skid < game->skids + int_min(game->skids_made, SKID_LIMIT);
         skid++) {
        const Vec way = vec_subtract(skid->to, skid->from);
        const int dots = 1 + fixed_floor(vec_length(view_enlarge(view, way)));
        for (int i = 0; i < dots; i++) {
            const Vec at = vec_add(skid->from, (Vec){way.x / dots * i, way.y / dots * i});
            const Vec large = view_enlarge(view, at);
            const Cell *cell = canvas_cell(canvas, cell_of(large));
            if (cell && cell->paper == landscapes[game->keys[KEY_LOOK]].road &&
                ground_under(game, at) >= GROUND_ROAD && cell->glyph == ' ' && cell->coverage == 0)
                shape_dot(canvas, view, large, "-_"[fixed_floor(large.y) & 1],
                          view -> blocks ? IRON : SLATE);
        }
    }
}

/* In company a player's car has its seat's mark. */
static void draw_car(const Racer *game, int index, const View *view, Canvas *canvas)
{
    const Car *car = &game->cars[index];
    CarLook look = {car_colour(game, index),
                    .has_flame = car->nitro_ticks > 0 || car->kick_ticks > 0 || car->pad_ticks > 0};
    if (index < game->player_count)
        look.mark = game->player_count == 1 ? '@' : game->roster->seats[index].mark;
    car_draw(game, (Pose){car->at, car->heading}, car->facing, look, view, canvas);
}

static void draw_cars(const Racer *game, const View *view, Canvas *canvas)
{
    /* A ghost from before a track was redrawn may be off the road. */
    const Pose ghost = view->ghost.pose;
    if (view->ghost.shown && !view->collisions &&
        mask_get(game->track.road, cell_of(ghost.at).x, cell_of(ghost.at).y))
        car_draw(game, ghost, angle_compass(ghost.heading), (CarLook){GREY, .is_ghost = true}, view,
                 canvas);
    for (int seat = 0; seat < game->player_count; seat++)
        if (view_is_for(view, seat) && is_on_road(game, &game->cars[seat]))
            draw_marker(&game->cars[seat], car_colour(game, seat), view, canvas);
    for (int i = game->car_count - 1; i >= 0; i--)
        if (is_on_road(game, &game->cars[i]))
            draw_car(game, i, view, canvas);
}

void racer_draw(const void *state, const View *view, Canvas *canvas)
{
    const Racer *game = state;
    if (view->collisions) {
        draw_wall_mask(canvas, game->track.walls, GREY);
        draw_wall_mask(canvas, game->track.finish, WHITE);
    }
    draw_skids(game, view, canvas);
    effects_draw_ground(&game->effects, view, canvas);
    features_draw(game, view, canvas);
    gadgets_draw(game, view, canvas);
    if (!view->collisions)
        effects_draw_air(&game->effects, view, canvas); /* sparks must not hide a car */
    draw_cars(game, view, canvas);
    if (view->collisions)
        effects_draw_air(&game->effects, view, canvas);
}
