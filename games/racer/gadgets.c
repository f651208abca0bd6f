/* The picks that act by themselves in each tick of a race. */
#include "changes.h"

#define PUDDLE_REACH FIXED_RATIO(7, 2)
#define BACKFIRE_REACH FIXED(20)
#define HAUNTING_REACH FIXED(8)
#define ROPE_LENGTH FIXED(34)
#define SHORTEST_ROPE FIXED(7)

enum {
    SPIN_TICKS = 45,
    SPIN_REST_TICKS = SECONDS(2), /* after a spin, in which a car cannot be spun again */
    DRIP_TICKS = 100,
    OIL_TICKS = SECONDS(9),
    PAD_KICK_TICKS = 60,
    PAD_SPACING = 12,
    BLINK_UNITS = 24,
    ROCKET_CHARGE = 2,
    MONSTER_PERCENT = 20,
    SLOT_CAR_PERCENT = 6,
    FLYWHEEL_PERCENT = 25,
    FLYWHEEL_TICKS = SECONDS(3)
};

static void spin_out(Racer *game, Car *car, int ticks)
{
    if (car->spun_ticks > 0 || car->finished_at > 0)
        return;
    car->stalled_ticks = ticks;
    car->spun_ticks = ticks + SPIN_REST_TICKS;
    car->velocity = vec_scale(car->velocity, FIXED_ONE / 4);
    car->nitro_ticks = car->kick_ticks = 0;
    effects_explode(&game->effects, car->at, FIXED(4), WHITE);
    effects_label(&game->effects, cell_of(car->at), WHITE, "SPIN");
}

void gadgets_ram(Racer *game, Car *car)
{
    spin_out(game, car, SPIN_TICKS);
}

static bool is_crowded(const Racer *game, const Car *car)
{
    for (const Car *other = game->cars; other < game->cars + game->car_count; other++)
        if (other != car && is_on_road(game, other) &&
            vec_within(vec_subtract(other->at, car->at), FIXED(6)))
            return true;
    return false;
}

static void spin_cars_near(Racer *game, const Car *car, Fixed reach)
{
    for (Car *other = game->cars; other < game->cars + game->car_count; other++)
        if (other != car && vec_within(vec_subtract(other->at, car->at), reach))
            gadgets_ram(game, other);
}

/* It goes along the line a step at a time, so that it passes every checkpoint, and stops at the
 * first free place past its distance. */
void gadgets_blink(Racer *game, Car *car)
{
    Spot spot = {place_of(car->at), car->leg, .avoids_gates = true};
    const Fixed speed = vec_length(car->velocity);
    if (route_distance(&game->track.legs[car->leg].line, spot.place) == ROUTE_NONE)
        return;
    for (int gone = 0; gone < 2 * BLINK_UNITS && car->finished_at == 0; gone += 2) {
        effects_mark(&game->effects, car->at, "*+.", 24, CYAN);
        spot = track_ahead(&game->track, spot, 2);
        car->at = place_centre(spot.place);
        progress_follow(game, car);
        if (gone >= BLINK_UNITS && !is_crowded(game, car))
            break;
    }
    car->heading =
        vec_angle(vec_subtract(place_centre(track_ahead(&game->track, spot, 8).place), car->at));
    car->facing = angle_compass(car->heading);
    car->velocity = vec_scale(vec_from_angle(car->heading), speed);
}

void gadgets_backfire(Racer *game, const Car *car)
{
    if (!has_pick(car->picks, PICK_BACKFIRE))
        return;
    effects_explode(&game->effects, car->at, FIXED(6), ORANGE);
    spin_cars_near(game, car, BACKFIRE_REACH);
}

/* The newest takes the place of the oldest. */
static void leave_puddle(Racer *game, const Car *car, bool is_pad)
{
    game->puddles[game->puddles_made++ % PUDDLE_LIMIT] = (Puddle){
        car->at,     (int)(car - game->cars), is_pad,
        car->facing, car->laps_done,          is_pad ? INT32_MAX : game->ticks + OIL_TICKS};
}

/* Where it has straightened up after a bend, unless it has a pad there already. */
static void pave(Racer *game, Car *car, Angle turn)
{
    const bool leaves_bend = turn == 0 && abs(car->paving_turn) >= DEGREES(60);
    car->paving_turn = leaves_bend ? 0 : (car->paving_turn + turn) * 63 / 64;
    for (const Puddle *pad = game->puddles; pad < game->puddles + PUDDLE_LIMIT; pad++)
        if (pad->is_pad && &game->cars[pad->owner] == car &&
            vec_within(vec_subtract(pad->at, car->at), FIXED(PAD_SPACING)))
            return;
    if (leaves_bend && car->idle_ticks == 0)
        leave_puddle(game, car, true);
}

static void meet_puddles(Racer *game, Car *car)
{
    for (Puddle *puddle = game->puddles; puddle < game->puddles + PUDDLE_LIMIT; puddle++) {
        const Car *owner = &game->cars[puddle->owner];
        if (!puddle_is_there(game, puddle) ||
            !vec_within(vec_subtract(puddle->at, car->at),
                        PUDDLE_REACH * (puddle->is_pad ? 3 : 2) / 2))
            continue;
        if (puddle->is_pad && owner == car && puddle->lap < car->laps_done) {
            car->pad_ticks = PAD_KICK_TICKS * (has_pick(car->picks, PICK_DRIFTER) ? 2 : 1);
        } else if (!puddle->is_pad && owner != car && car->spun_ticks == 0) {
            spin_out(game, car, SPIN_TICKS * (has_pick(owner->picks, PICK_BACKFIRE) ? 2 : 1));
            puddle->until = 0;
        }
    }
}

/* The nearest car that is in front of the nose, or NO_CAR. */
static int find_tower(const Racer *game, const Car *car)
{
    int tower = NO_CAR;
    Fixed length = ROPE_LENGTH;
    for (int i = 0; i < game->car_count; i++) {
        const Vec rope = vec_subtract(game->cars[i].at, car->at);
        if (is_on_road(game, &game->cars[i]) && vec_within(rope, length) &&
            vec_along(rope, vec_from_angle(car->heading)) > SHORTEST_ROPE) {
            tower = i;
            length = vec_length(rope);
        }
    }
    return tower;
}

static void haunt(Racer *game, Car *car)
{
    if (is_crowded(game, car) ||
        (game->track.gates && !gates_are_open(game, 0) && car_is_on(game, car, game->track.gates)))
        nitro_add(car, NITRO_SHOT / 12);
    if (has_pick(car->picks, PICK_BULL_BAR))
        spin_cars_near(game, car, HAUNTING_REACH);
}

static void tune(const Racer *game, Car *car)
{
    const bool is_monster = has_pick(car->picks, PICK_MONSTER);
    const bool is_slowed = has_pick(car->picks, PICK_SLOT_CAR) && !is_monster;
    car->tuning = FLYWHEEL_PERCENT * int_min(car->clean_ticks, FLYWHEEL_TICKS) / FLYWHEEL_TICKS +
                  (is_monster ? MONSTER_PERCENT : 0);
    car->top_speed =
        game->top_speed * (100 + car->tuning - (is_slowed ? SLOT_CAR_PERCENT : 0)) / 100;
}

void gadgets_tick(Racer *game, Car *car, Angle turn)
{
    count_down(&car->spun_ticks);
    count_down(&car->pad_ticks);
    meet_puddles(game, car);
    if (has_pick(car->picks, PICK_FLYWHEEL))
        car->clean_ticks = is_scraping(game, car) ? 0 : car->clean_ticks + 1;
    tune(game, car);
    if (has_pick(car->picks, PICK_OIL_CAN) && game->ticks % DRIP_TICKS == 0 && car->idle_ticks == 0)
        leave_puddle(game, car, false);
    if (has_pick(car->picks, PICK_PAVER))
        pave(game, car, turn);
    if (has_pick(car->picks, PICK_ROCKET))
        nitro_add(car, ROCKET_CHARGE);
    if (has_pick(car->picks, PICK_PHANTOM))
        haunt(game, car);
    car->towed_by = has_pick(car->picks, PICK_TOW_ROPE) ? find_tower(game, car) : NO_CAR;
}
