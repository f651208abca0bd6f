/* One tick of a race. */
#include "changes.h"

enum {
    COOL_DOWN_TICKS = 60,         /* from the last player's finish to the result */
    GRACE_TICKS = SECONDS(20),    /* left once a player, or every rival, is home */
    RUN_OUT_TICKS = SECONDS(120), /* that the rivals get to finish in, out of sight */
};

static void drive(Racer *game, int index, Input input)
{
    Car *car = &game->cars[index];
    count_down(&car->stalled_ticks);
    count_down(&car->shoved_ticks);
    nitro_tick(game, car, input);
    const Angle heading = car->heading;
    car_turn(game, car, car_steer(game, car, input));
    const Angle turn = angle_between(heading, car->heading);
    bend_follow(game, car, input, turn);
    gadgets_tick(game, car, turn);
    car_accelerate(game, car, input);
    car_move(game, car);
    marks_leave(game, car, input);
    progress_follow(game, car);
}

/* Past the flag a car drives itself, or rolls to a stop at the end of a sprint. */
static void drive_by_bot(Racer *game, int index)
{
    const Car *car = &game->cars[index];
    const bool rolls_out = car->finished_at > 0 && !game->track.is_circuit;
    const int pace = int_max(100, car->pace);
    const int steps = game->ticks * pace / 100 - (game->ticks - 1) * pace / 100;
    for (int step = 0; step < steps && is_on_road(game, car); step++)
        drive(game, index, rolls_out ? (Input){0} : rival_input(game, index));
}

static void run_clocks(Racer *game)
{
    game->ticks++;
    for (int i = 0; i < game->track.pickup_count; i++)
        count_down(&game->pickup_waits[i]);
}

static void drive_all(Racer *game, const Input *inputs)
{
    run_clocks(game);
    for (int i = 0; i < game->car_count; i++)
        if (i < game->player_count && game->cars[i].finished_at == 0)
            drive(game, i, inputs[i]);
        else
            drive_by_bot(game, i);
    progress_rank(game);
}

/* Of the cars from `first` up to `end`. */
static int count_racing(const Racer *game, int first, int end)
{
    int count = 0;
    for (int i = first; i < end; i++)
        if (game->cars[i].finished_at == 0)
            count++;
    return count;
}

static int rivals_racing(const Racer *game)
{
    return count_racing(game, game->player_count, game->car_count);
}

/* The rivals finish out of sight, on a copy, so that the table has their true times. */
static void end_race(Racer *game)
{
    Racer rest = *game;
    for (int seat = 0; seat < game->player_count; seat++)
        rest.cars[seat].at = (Vec){FIXED(-100), FIXED(-100)};
    while (rivals_racing(&rest) > 0 && rest.ticks < game->ticks + RUN_OUT_TICKS) {
        run_clocks(&rest);
        for (int i = game->player_count; i < game->car_count; i++)
            drive_by_bot(&rest, i);
    }
    for (int i = game->player_count; i < game->car_count; i++) {
        game->cars[i].best_lap = rest.cars[i].best_lap;
        game->cars[i].finished_at = rest.cars[i].finished_at;
    }
    progress_rank(game);
    game->is_over = true;
}

static int last_player_finish(const Racer *game)
{
    int last = 0;
    for (int seat = 0; seat < game->player_count; seat++)
        last = int_max(last, game->cars[seat].finished_at);
    return last;
}

static void check_for_end(Racer *game)
{
    const bool rivals_are_home = game->car_count > game->player_count && rivals_racing(game) == 0;
    if (count_racing(game, 0, game->player_count) == 0)
        game->ends_at = last_player_finish(game) + COOL_DOWN_TICKS;
    else if (game->ends_at == 0 && (last_player_finish(game) > 0 || rivals_are_home))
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
    drive_all(game, inputs);
    check_for_end(game);
}
