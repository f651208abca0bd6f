/* One tick of a race. */
#include "racer.h"

#include <stdlib.h>

enum {
    WRONG_WAY_DISTANCE = 8 * ROUTE_UNIT,
    COOL_DOWN_TICKS = 80,      /* from the player's finish to the result */
    GRACE_TICKS = SECONDS(20), /* left to the player after the last rival is home */
    RUN_OUT_TICKS = SECONDS(60),
};

static void leave_marks(Racer *game, const Car *car, Input input)
{
    const Vec forward = vec_from_angle(car->heading);
    const Vec tail = vec_subtract(car->at, vec_times(forward, 2));
    const Ground ground = ground_at(&game->track.terrain, cell_of(car->at));
    const bool braking = (input.act || (input.wheel && input.y > 0)) &&
                         vec_along(car->velocity, forward) > game->top_speed * 3 / 4;
    const bool sliding = abs(vec_along(car->velocity, vec_across(forward))) > game->top_speed / 4;
    if (game->ticks % 4 != 0 || ground_at(&game->track.terrain, cell_of(tail)) < GROUND_ROAD)
        return;
    if (!vec_within(car->velocity, game->top_speed * 11 / 10))
        effects_mark(&game->effects, tail, "*-", 12, ORANGE);
    else if (ground == GROUND_ROUGH && !vec_within(car->velocity, game->top_speed / 4))
        effects_mark(&game->effects, tail, "%", 15, SAND);
    else if (sliding || (braking && car == &game->cars[0]))
        effects_mark(&game->effects, tail, "::.", SECONDS(2), GREY);
}

/* `to_go` leaps by a lap where the car's middle crosses the line. Counting those leaps both ways is
 * what makes rocking over the line worth nothing. */
static void measure_progress(const Track *track, Car *car)
{
    const Point cell = cell_of(car->at);
    const int to_go =
        mask_get(track->finish, cell.x, cell.y) ? 0 : route_distance(&track->to_go, cell);
    if (to_go != ROUTE_NONE) {
        if (track->laps && abs(to_go - car->to_go) > track->length / 2)
            car->crossings += int_sign(to_go - car->to_go);
        car->to_go = to_go;
    }

    const int progress = (car->crossings + 1) * track->length - car->to_go;
    if (progress != car->progress)
        car->wrong_way =
            progress < car->progress && progress < car->best_progress - WRONG_WAY_DISTANCE;
    car->progress = progress;
    car->idle_ticks = progress > car->best_progress ? 0 : car->idle_ticks + 1;
    car->best_progress = int_max(car->best_progress, progress);
}

static bool has_ended_lap(const Racer *game, const Car *car)
{
    if (game->track.laps)
        return car->crossings > car->laps_done;
    return mask_overlap(game->track.finish, car_mask(game, car->facing),
                        car_corner(game, car->at, car->facing), NULL);
}

static void count_lap(Racer *game, Car *car)
{
    if (car->finished_at > 0 || !has_ended_lap(game, car))
        return;
    car->last_lap = game->ticks - car->lap_began;
    car->best_lap = car->best_lap > 0 ? int_min(car->best_lap, car->last_lap) : car->last_lap;
    car->lap_began = game->ticks;
    if (++car->laps_done == game->laps && !game->endless)
        car->finished_at = game->ticks;
}

static void drive(Racer *game, int seat, Input input)
{
    Car *car = &game->cars[seat];
    car_turn(game, car, car_steer(car, input));
    car_accelerate(game, car, input);
    car_move(game, car);
    leave_marks(game, car, input);
    measure_progress(&game->track, car);
    count_lap(game, car);
}

/* Past the flag the player's car drives itself. */
static void drive_all(Racer *game, Input player)
{
    game->ticks++;
    for (int seat = 0; seat < game->car_count; seat++) {
        const Car *car = &game->cars[seat];
        const Seat bot = {.index = seat, .wheel = true};
        if (seat == 0 && car->finished_at == 0)
            drive(game, seat, player);
        else if (is_on_road(game, car))
            drive(game, seat,
                  car->finished_at > 0 && !game->track.laps ? (Input){0} : racer_bot(game, &bot));
    }
}

static int rivals_racing(const Racer *game)
{
    int count = 0;
    for (int seat = 1; seat < game->car_count; seat++)
        count += game->cars[seat].finished_at == 0;
    return count;
}

static bool is_ahead(const Car *car, const Car *other)
{
    if (car->finished_at != other->finished_at)
        return other->finished_at == 0 ||
               (car->finished_at > 0 && car->finished_at < other->finished_at);
    if (car->finished_at == 0 && car->progress != other->progress)
        return car->progress > other->progress;
    return car < other;
}

int race_place(const Racer *game, const Car *car)
{
    int place = 1;
    for (int seat = 0; seat < game->car_count; seat++)
        place += is_ahead(&game->cars[seat], car);
    return place;
}

/* The rivals finish out of sight, on a copy, so that the table has their true times. */
static void end_race(Racer *game)
{
    Racer rest = *game;
    rest.cars[0].at = (Vec){FIXED(-100), FIXED(-100)};
    while (rivals_racing(&rest) > 0 && rest.ticks < game->ticks + RUN_OUT_TICKS)
        drive_all(&rest, (Input){0});
    for (int seat = 1; seat < game->car_count; seat++) {
        game->cars[seat].best_lap = rest.cars[seat].best_lap;
        game->cars[seat].finished_at = rest.cars[seat].finished_at;
    }
    const Car *player = &game->cars[0];
    game->outcome =
        player->finished_at > 0 && race_place(game, player) == 1 ? OUTCOME_WON : OUTCOME_LOST;
}

static void check_for_end(Racer *game)
{
    const int finished_at = game->cars[0].finished_at;
    if (finished_at > 0)
        game->ends_at = finished_at + COOL_DOWN_TICKS;
    else if (game->ends_at == 0 && game->car_count > 1 && rivals_racing(game) == 0)
        game->ends_at = game->ticks + GRACE_TICKS;
    if (game->ticks == game->ends_at)
        end_race(game);
}

void racer_tick(void *state, const Input *inputs)
{
    Racer *game = state;
    effects_tick(&game->effects);
    if (game->ticks < 0) {
        game->ticks++;
        return;
    }
    drive_all(game, inputs[0]);
    check_for_end(game);
}
