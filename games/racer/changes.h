/* The functions that change the state. What only draws, reports or hashes does not see them. */
#ifndef RACER_CHANGES_H
#define RACER_CHANGES_H

#include "racer.h"

static inline void nitro_add(Car *car, int amount)
{
    car->nitro = int_min(car->nitro + amount, NITRO_SHOT * NITRO_SHOT_LIMIT);
}

/* contact.c */
ARCADE_PRIVATE void car_turn(Racer *game, Car *car, Angle heading);
ARCADE_PRIVATE void car_move(Racer *game, Car *car);

/* progress.c: both measure how far a car has come. The second also counts laps and splits. */
ARCADE_PRIVATE void progress_measure(const Track *track, Car *car);
ARCADE_PRIVATE void progress_follow(Racer *game, Car *car);

ARCADE_PRIVATE void progress_rank(Racer *game);

/* bends.c: `turn` is how far the car has turned in this tick. */
ARCADE_PRIVATE void bend_track(Car *car, Input input, Angle turn); /* whatever is round the car */
ARCADE_PRIVATE bool bend_faces_open_road(const Racer *game, const Car *car);
ARCADE_PRIVATE void bend_follow(Racer *game, Car *car, Input input, Angle turn);

/* nitro.c */

ARCADE_PRIVATE void nitro_tick(Racer *game, Car *car, Input input);

/* gadgets.c. `turn` is how far the car has turned in this tick. */
ARCADE_PRIVATE void gadgets_tick(Racer *game, Car *car, Angle turn);
ARCADE_PRIVATE void gadgets_blink(Racer *game, Car *car);
ARCADE_PRIVATE void gadgets_ram(Racer *game, Car *car, Car *other);

/* For a car that has just had a kick or fired nitro. */
ARCADE_PRIVATE void gadgets_backfire(Racer *game, const Car *car);

/* rivals.c */
ARCADE_PRIVATE Input rival_input(Racer *game, int index);

/* driving.c, marks.c, rules.c */
ARCADE_PRIVATE void car_accelerate(const Racer *game, Car *car, Input input);
ARCADE_PRIVATE void marks_leave(Racer *game, const Car *car, Input input);

ARCADE_PRIVATE void racer_tick(void *state, const Input *inputs);

#endif
