/* What makes a rival more than the bot: its mistakes. It has the same car as a player, drives it
 * through the same Input, and keeps its own pace whatever the players do. */
#include "changes.h"

enum { BLUNDER_TICKS = 70, BLUNDER_STALL_TICKS = 30 };

/* Whether a car is going fast, and the road ends a little way straight ahead of it. */
static bool is_before_bend(const Racer *game, const Car *car)
{
    const Point ahead = cell_of(vec_add(car->at, vec_resize(car->velocity, FIXED(14))));
    return !mask_get(game->track.road, ahead.x, ahead.y) && !is_scraping(game, car) &&
           !vec_within(car->velocity, game->top_speed / 3);
}

/* In the second half of its first lap, its third, and so on. */
static bool is_blunder_due(const Racer *game, const Car *car)
{
    return car->laps_done % 2 == 0 && car->blunder_lap <= car->laps_done &&
           car->to_go < game->track.length / 2;
}

/* A rival that runs wide goes straight on at a bend, until the wall stops it. A player's car is
 * also driven from here once it has finished. */
Input rival_input(Racer *game, int index)
{
    Car *car = &game->cars[index];
    if (driver_of(game, index)->runs_wide && is_blunder_due(game, car) &&
        is_before_bend(game, car)) {
        car->blunder_lap = car->laps_done + 1;
        car->blunder_ticks = BLUNDER_TICKS;
    }
    if (car->blunder_ticks == 0)
        return racer_bot(game, &(Seat){.index = index, .wheel = true});

    car->blunder_ticks--;
    if (is_scraping(game, car)) {
        car->blunder_ticks = 0;
        car->blunders++;
        car->stalled_ticks = BLUNDER_STALL_TICKS;
        effects_label(&game->effects, point_add(behind_car(car), (Point){0, -2}),
                      car_colour(game, index), "%s runs wide!", driver_of(game, index)->name);
    }
    return (Input){.y = -1, .wheel = true};
}
