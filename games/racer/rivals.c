/* What makes a rival more than the bot: how hard it tries, and the mistakes that it makes. It has
 * the same car as a player, and drives it through the same Input. */
#include "changes.h"

enum {
    PACE_PER_SECOND_BEHIND = 8, /* in percent of top speed */
    PACE_PER_SECOND_AHEAD = 2,
    MOST_EASING = 6,
    MOST_CHASING_PACE = 88,
    LEAST_BLUNDER_GAP = SECONDS(14),
    MOST_BLUNDER_GAP = SECONDS(40),
    BLUNDER_TICKS = 70,
    BLUNDER_STALL_TICKS = 40,
};

/* A rival that trails the best player uses more of its car, and one that leads eases a little. */
static int choose_pace(const Racer *game, const Car *car)
{
    int behind = race_gap(game, car, &game->cars[0]);
    for (int seat = 1; seat < game->player_count; seat++)
        behind = int_max(behind, race_gap(game, car, &game->cars[seat]));
    behind = int_clamp(behind, -SECONDS(10), SECONDS(10));
    const int change =
        behind * (behind > 0 ? PACE_PER_SECOND_BEHIND : PACE_PER_SECOND_AHEAD) / TICKS_PER_SECOND;
    return int_clamp(car->pace + int_max(change, -MOST_EASING), 30,
                     int_max(car->pace, MOST_CHASING_PACE));
}

void rival_plan_blunder(Racer *game, Car *car)
{
    const int least = game->ticks > 0 ? LEAST_BLUNDER_GAP : LEAST_BLUNDER_GAP / 2;
    car->blunder_at = game->ticks + random_between(&game->random, least, MOST_BLUNDER_GAP);
}

/* Whether a car is going fast, and the road ends a little way straight ahead of it. */
static bool is_before_bend(const Racer *game, const Car *car)
{
    const Point ahead = cell_of(vec_add(car->at, vec_resize(car->velocity, FIXED(14))));
    return !mask_get(game->track.road, ahead.x, ahead.y) && !is_scraping(game, car) &&
           !vec_within(car->velocity, game->top_speed / 3);
}

/* When a mistake is due, a rival goes straight on at the next bend, until the wall stops it. A
 * player's car is also driven from here once it has finished, and makes no mistakes. */
Input rival_input(Racer *game, int index)
{
    Car *car = &game->cars[index];
    const Input input =
        bot_drive(game, &(Seat){.index = index, .wheel = true}, choose_pace(game, car));
    if (index < game->player_count)
        return input;
    if (game->ticks >= car->blunder_at && is_before_bend(game, car)) {
        rival_plan_blunder(game, car);
        car->blunder_ticks = BLUNDER_TICKS;
    }
    if (car->blunder_ticks == 0)
        return input;
    car->blunder_ticks--;
    if (is_scraping(game, car)) {
        car->blunder_ticks = 0;
        car->blunders++;
        car->stalled_ticks = BLUNDER_STALL_TICKS;
        effects_label(&game->effects, above_car(car), car_colour(game, index), "%s runs wide!",
                      driver_of(game, index)->name);
    }
    return (Input){.y = -1, .wheel = true};
}
