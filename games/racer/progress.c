/* How far each car has come: checkpoints, splits, laps, places and gaps. */
#include "changes.h"

#include <stdlib.h>

enum {
    WRONG_WAY_DISTANCE = 8 * ROUTE_UNIT,
    CHECKPOINT_DISTANCE = 2 * ROUTE_UNIT,
    PASSING_DISTANCE = CAR_WIDTH * ROUTE_UNIT
};

/* `to_line` leaps by a loop where the car's middle crosses the line. Counting those leaps both ways
 * is what makes rocking over the line worth nothing. */
static void follow_line(const Track *track, Car *car)
{
    const Point cell = cell_of(car->at);
    const int last = track->leg_count - 1;
    const int to_line =
        mask_get(track->finish, cell.x, cell.y) ? 0 : track_to_go(track, last, cell);
    if (to_line == ROUTE_NONE)
        return;
    const bool has_crossed =
        track->is_circuit && abs(to_line - car->to_line) > track->loop_length / 2 &&
        rect_contains(rect_grow(track->finish_bounds, (Point){CAR_WIDTH, CAR_HEIGHT}), cell);
    if (has_crossed && to_line > car->to_line && car->leg == last) {
        car->crossings++;
        car->leg = 0;
    } else if (has_crossed && to_line < car->to_line && car->leg == 0) {
        car->crossings--;
        car->leg = last;
    }
    car->to_line = to_line;
}

/* A gate counts as far to go, so a car in one falls back while it goes the right way. */
static bool is_going_with_line(const Track *track, const Car *car)
{
    const Spot here = {place_of(car->at), .leg = car->leg};
    const Spot ahead = track_ahead(track, here, CAR_WIDTH);
    const Vec way = vec_subtract(place_centre(ahead.place), place_centre(here.place));
    return vec_along(car->velocity, vec_resize(way, FIXED_ONE)) > 0;
}

void progress_measure(const Track *track, Car *car)
{
    const Point cell = cell_of(car->at);
    follow_line(track, car);
    const Leg *leg = &track->legs[car->leg];
    if (leg->checkpoint && route_distance(&leg->to_go, cell) <= CHECKPOINT_DISTANCE)
        car->leg++;
    const int to_go =
        car->leg == track->leg_count - 1 ? car->to_line : track_to_go(track, car->leg, cell);
    if (to_go != ROUTE_NONE)
        car->to_go = to_go;

    const int progress = (car->crossings + 1) * track->length - car->to_go;
    if (progress != car->progress)
        car->wrong_way = progress < car->progress &&
                         progress < car->best_progress - WRONG_WAY_DISTANCE &&
                         !is_going_with_line(track, car);
    car->progress = progress;
    car->idle_ticks = progress > car->best_progress ? 0 : car->idle_ticks + 1;
    car->best_progress = int_max(car->best_progress, progress);
}

/* The splits cut a lap into equal parts. The line is not one of them. */
static void count_splits(const Racer *game, Car *car)
{
    const int64_t parts =
        (int64_t)car->best_progress * SPLITS_PER_LAP / int_max(1, game->track.length);
    const int splits = (int)(parts - parts / SPLITS_PER_LAP);
    if (splits > car->splits) {
        car->splits = splits;
        car->split_at = game->ticks;
    }
}

static bool has_ended_lap(const Racer *game, const Car *car)
{
    if (game->track.is_circuit)
        return car->crossings > car->laps_done;
    return car->leg == game->track.leg_count - 1 && car_is_on(game, car, game->track.finish);
}

static void count_lap(Racer *game, Car *car)
{
    if (car->finished_at > 0 || !has_ended_lap(game, car))
        return;
    car->last_lap = game->ticks - car->lap_began;
    /* A rival's first lap is cut short by its place on the grid. */
    if (car->laps_done > 0 || game->laps == 1 || car < game->cars + game->player_count)
        car->best_lap = car->best_lap > 0 ? int_min(car->best_lap, car->last_lap) : car->last_lap;
    car->lap_began = game->ticks;
    if (++car->laps_done == game->laps && !game->endless)
        car->finished_at = game->ticks;
}

void progress_follow(Racer *game, Car *car)
{
    progress_measure(&game->track, car);
    count_splits(game, car);
    count_lap(game, car);
}

/* Of two cars that are side by side, the one that was ahead still counts as ahead. */
static bool has_passed(const Car *car, const Car *other)
{
    if (car->finished_at != other->finished_at)
        return other->finished_at == 0 ||
               (car->finished_at > 0 && car->finished_at < other->finished_at);
    return car->finished_at == 0 && car->progress > other->progress + PASSING_DISTANCE;
}

void progress_rank(Racer *game)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Car *car = game->cars; car < game->cars + game->car_count; car++)
            for (Car *other = game->cars; other < game->cars + game->car_count; other++)
                if (other->place == car->place - 1 && has_passed(car, other)) {
                    car->place--;
                    other->place++;
                    has_changed = true;
                }
    }
}

/* The distance between them, at a usual speed for the track. */
int race_gap(const Racer *game, const Car *car, const Car *other)
{
    const int64_t usual_speed = (int64_t)game->top_speed * ROUTE_UNIT * 3 / 4;
    return (int)divide_rounded((int64_t)(other->progress - car->progress) * FIXED_ONE, usual_speed);
}
