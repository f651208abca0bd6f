/* The reward for a bend that is well taken. A car that brakes from speed, turns without touching a
 * wall and points down open road gets a kick, and some nitro. */
#include "changes.h"

#include <arcade/sweep.h>
#include <stdlib.h>

#define OPEN_ROAD FIXED(16)

enum {
    ENTRY_SPEED_PERCENT = 70,
    BEND_TICKS = 70, /* after the brake comes off */
    LEAST_TURN = DEGREES(65),
    KICK_TICKS_A_RIGHT_ANGLE = 58,
    LONGEST_KICK_TICKS = 90,
    FRESH_GROUND_TICKS = 10,
    KICK_CHARGE = NITRO_SHOT / 2,
};

bool bend_is_charged(const Car *car)
{
    return car->bend_ticks > 0 && abs(car->bend_turn) >= LEAST_TURN;
}

bool bend_faces_open_road(const Racer *game, const Car *car)
{
    const Vec ahead = vec_add(car->at, vec_scale(vec_from_angle(car->heading), OPEN_ROAD));
    return !sweep(game->track.walls, car_mask(game, car->facing),
                  car_corner(game, car->at, car->facing), car_corner(game, ahead, car->facing),
                  NULL);
}

static void kick(Racer *game, Car *car)
{
    car->kick_ticks =
        int_min(LONGEST_KICK_TICKS, abs(car->bend_turn) * KICK_TICKS_A_RIGHT_ANGLE / DEGREES(90));
    car->bend_ticks = 0;
    car->kicks++;
    if (is_players_car(game, car))
        effects_label(&game->effects, behind_car(car), YELLOW, "KICK!");
    nitro_add(car, KICK_CHARGE);
    gadgets_backfire(game, car);
}

void bend_track(Car *car, Input input, Angle turn)
{
    const bool is_fast = forward_speed(car) > car->top_speed * ENTRY_SPEED_PERCENT / 100;
    count_down(&car->kick_ticks);
    count_down(&car->bend_ticks);
    car->bend_turn = car->bend_ticks > 0 ? car->bend_turn + turn : 0;
    if (is_braking(input) && (is_fast || car->bend_ticks > 0))
        car->bend_ticks = forward_speed(car) > 0 ? BEND_TICKS : 0;
    else if (has_pick(car->picks, PICK_DRIFTER) && is_fast && turn != 0 && car->bend_ticks == 0)
        car->bend_ticks = BEND_TICKS;
}

/* A kick needs fresh ground, so that driving in circles earns none. */
void bend_follow(Racer *game, Car *car, Input input, Angle turn)
{
    bend_track(car, input, turn);
    if (is_scraping(game, car) && !has_pick(car->picks, PICK_DRIFTER) && car->bend_ticks > 0 &&
        is_players_car(game, car) && car->stalled_ticks == 0)
        effects_label(&game->effects, behind_car(car), GREY, "wall: no kick");
    if (is_scraping(game, car) && !has_pick(car->picks, PICK_DRIFTER))
        car->bend_ticks = car->kick_ticks = 0;
    else if (bend_is_charged(car) && !is_braking(input) && car->idle_ticks < FRESH_GROUND_TICKS &&
             bend_faces_open_road(game, car))
        kick(game, car);
}
