/* The picks that act by themselves in each tick of a race. */
#include "changes.h"

#define PUDDLE_REACH FIXED_RATIO(7, 2)
#define BACKFIRE_REACH FIXED(20)

#define ROPE_LENGTH FIXED(34)
#define SHORTEST_ROPE FIXED(7)

enum {
    SPIN_TICKS = 45,
    SPIN_REST_TICKS = SECONDS(2), /* after a spin, in which a car cannot be spun again */
    DRIP_TICKS = 100,
    COIN_TICKS = 40,
    COIN_SIGHT = 28,
    COIN_PERCENT = 3,
    COINS_COUNTED = 12,
    RAMMED_COINS = 5,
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

void gadgets_ram(Racer *game, Car *car, Car *other)
{
    if (other->spun_ticks == 0 && has_pick(car->picks, PICK_GOLD_RUSH))
        car->coins += RAMMED_COINS;
    spin_out(game, other, SPIN_TICKS);
}

static bool is_crowded(const Racer *game, const Car *car)
{
    for (const Car *other = game->cars; other < game->cars + game->car_count; other++)
        if (other != car && is_on_road(game, other) &&
            vec_within(vec_subtract(other->at, car->at), FIXED(6)))
            return true;
    return false;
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
        effects_mark(&game->effects, car->at, "**+.", 45, CYAN);
        spot = track_ahead(&game->track, spot, 2);
        car->at = place_centre(spot.place);
        progress_follow(game, car);
        if (gone >= BLINK_UNITS && !is_crowded(game, car))
            break;
    }
    car->heading =
        vec_angle(vec_subtract(place_centre(track_ahead(&game->track, spot, 8).place), car->at));
    car->facing = angle_compass(car->heading);
    effects_explode(&game->effects, car->at, FIXED(4), CYAN);
    car->velocity = vec_scale(vec_from_angle(car->heading), speed);
}

void gadgets_backfire(Racer *game, const Car *car)
{
    if (!has_pick(car->picks, PICK_BACKFIRE))
        return;
    effects_explode(&game->effects, car->at, FIXED(6), ORANGE);
    for (Car *other = game->cars; other < game->cars + game->car_count; other++)
        if (other != car && vec_within(vec_subtract(other->at, car->at), BACKFIRE_REACH))
            spin_out(game, other, SPIN_TICKS);
}

/* It takes the first free place, or else those of the others in turn. */
static void leave_puddle(Racer *game, const Car *car, PuddleKind kind, Vec at)
{
    static const int lives[] = {
        [PUDDLE_OIL] = SECONDS(9), [PUDDLE_PAD] = SECONDS(600), [PUDDLE_COIN] = SECONDS(4)};
    int index = 0;
    while (index < PUDDLE_LIMIT && puddle_is_there(game, &game->puddles[index]))
        index++;
    game->puddles[index < PUDDLE_LIMIT ? index : game->puddles_made % PUDDLE_LIMIT] = (Puddle){
        at, (int)(car - game->cars), kind, car->facing, car->laps_done, game->ticks + lives[kind]};
    game->puddles_made++;
}

/* Where it has straightened up after a bend, unless it has a pad there already. */
static void pave(Racer *game, Car *car, Angle turn)
{
    const bool leaves_bend = turn == 0 && abs(car->paving_turn) >= DEGREES(35);
    car->paving_turn = leaves_bend ? 0 : (car->paving_turn + turn) * 63 / 64;
    for (const Puddle *pad = game->puddles; pad < game->puddles + PUDDLE_LIMIT; pad++)
        if (pad->kind == PUDDLE_PAD && &game->cars[pad->owner] == car &&
            vec_within(vec_subtract(pad->at, car->at), FIXED(PAD_SPACING)))
            return;
    if (leaves_bend && car->idle_ticks == 0)
        leave_puddle(game, car, PUDDLE_PAD, car->at);
}

static void meet_puddles(Racer *game, Car *car)
{
    for (Puddle *puddle = game->puddles; puddle < game->puddles + PUDDLE_LIMIT; puddle++) {
        const Car *owner = &game->cars[puddle->owner];
        if (!puddle_is_there(game, puddle) ||
            !vec_within(vec_subtract(puddle->at, car->at),
                        PUDDLE_REACH * (puddle->kind == PUDDLE_PAD ? 3 : 2) / 2))
            continue;
        if (puddle->kind == PUDDLE_PAD && owner == car && puddle->lap < car->laps_done) {
            car->pad_ticks = PAD_KICK_TICKS * (has_pick(car->picks, PICK_DRIFTER) ? 2 : 1);
        } else if (puddle->kind == PUDDLE_COIN && owner == car) {
            puddle->until = 0;
            car->coins++;
            effects_label(&game->effects, behind_car(car), GOLD, "+%d%%",
                          COIN_PERCENT * int_min(car->coins, COINS_COUNTED));
        } else if (puddle->kind == PUDDLE_OIL && owner != car && car->spun_ticks == 0) {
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

/* Each lies on the line, or on the road to one side of it. */
static void scatter_coin(Racer *game, const Car *car)
{
    const Spot here = {place_of(car->at), car->leg, .avoids_gates = true};
    const Vec on_line = place_centre(track_ahead(&game->track, here, COIN_SIGHT).place);
    const Vec aside =
        vec_add(on_line, vec_times(vec_from_angle(DEGREES(100) * game->puddles_made), 3));
    leave_puddle(game, car, PUDDLE_COIN,
                 mask_get(game->track.road, cell_of(aside).x, cell_of(aside).y) ? aside : on_line);
}

static void tune(const Racer *game, Car *car)
{
    const bool is_monster = has_pick(car->picks, PICK_MONSTER);
    const bool is_slowed = has_pick(car->picks, PICK_SLOT_CAR) && !is_monster;
    car->tuning = FLYWHEEL_PERCENT * int_min(car->clean_ticks, FLYWHEEL_TICKS) / FLYWHEEL_TICKS +
                  (is_monster ? MONSTER_PERCENT : 0) +
                  COIN_PERCENT * int_min(car->coins, COINS_COUNTED);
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
        leave_puddle(game, car, PUDDLE_OIL, car->at);
    if (has_pick(car->picks, PICK_PAVER))
        pave(game, car, turn);
    if (has_pick(car->picks, PICK_ROCKET))
        nitro_add(car, has_pick(car->picks, PICK_BLINK) ? ROCKET_CHARGE / 2 : ROCKET_CHARGE);
    if (has_pick(car->picks, PICK_GOLD_RUSH) && game->ticks % COIN_TICKS == 0 &&
        car->idle_ticks == 0)
        scatter_coin(game, car);
    car->towed_by = has_pick(car->picks, PICK_TOW_ROPE) ? find_tower(game, car) : NO_CAR;
}
