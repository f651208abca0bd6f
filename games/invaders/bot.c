/* A bot that aims and dodges. It leads a target, simulates a few moves against the bombs
 * in the air, and takes the safe one that ends nearest to the target. */
#include "changes.h"

#include <limits.h>
#include <stdlib.h>

enum {
    HORIZON_TICKS = 54,
    DANGER_COST = 10000,
    COVERED_COST = 14,
    IN_HAND_WORTH = 12,
    ALIKE_WORTH = 4,
    RAY_MARGIN_TICKS = 30,
    HULL_AIM_COLUMNS = 12
};

/* The game as the bot expects it to be when its next input arrives. */
typedef struct CannonForecast {
    const Invaders *game;
    int seat;
    Cannon cannon;
    int lag;    /* ticks until then */
    int margin; /* columns of clearance to keep: a slow hand needs more */
} CannonForecast;

static int flight_ticks(const Invaders *game, int row)
{
    return (CANNON_ROW - 1 - row) * shot_ticks_per_row(game);
}

/* The column in which a shot fired next would meet the middle of an alien. */
static int lead_alien(const CannonForecast *forecast, const Alien *alien)
{
    const Fleet *fleet = &forecast->game->fleet;
    const Point size = alien_size(forecast->game, alien);
    const int ticks = forecast->lag + flight_ticks(forecast->game, alien->at.y + size.y - 1);
    if (forecast->game->is_bonus_stage)
        return alien->at.x + size.x / 2;
    if (alien->diving)
        return alien->at.x + size.x / 2 + alien->dive_direction * ticks / 6;

    const int marching = int_max(0, ticks - fleet->frozen_ticks);
    const int steps = (int)divide_rounded((int64_t)marching * fleet_speed(forecast->game),
                                          (int64_t)TICKS_PER_SECOND * fleet->alive);
    const int right = FIELD_WIDTH - 1 - size.x;
    int x = alien->at.x + fleet->direction * steps;

    /* The fleet turns round at either edge. */
    if (x > right)
        x = 2 * right - x;
    return abs(x - 1) + 1 + size.x / 2;
}

static int lead_core(const CannonForecast *forecast)
{
    const Ship *ship = &forecast->game->ship;
    const Point core = point_add(ship->at, rect_middle(mask_bounds(ship->core)));
    const int ticks = forecast->lag + flight_ticks(forecast->game, core.y);
    const int moving = int_max(0, ticks - ship->warning_ticks - ship->ray_ticks);
    return core.x + ship->direction * ship_speed(forecast->game) * moving / TICKS_PER_SECOND;
}

/* How far a column is outside the seat's share of the field. */
static int columns_off_lane(const CannonForecast *forecast, int column)
{
    const int count = forecast->game->player_count;
    const int left = FIELD_WIDTH * forecast->seat / count;
    return count == 1 ? 0 : abs(column - int_clamp(column, left, left + FIELD_WIDTH / count));
}

/* The lowest alien in a column of the formation, or with `above` the next over that one. */
static const Alien *next_in_column(const Fleet *fleet, int column, const Alien *above)
{
    for (const Alien *alien = above ? above + 1 : fleet->aliens;
         alien < fleet->aliens + fleet->count; alien++)
        if (is_in_formation(alien) && alien->column == column)
            return alien;
    return NULL;
}

/* What it is worth toward a set to shoot up the column that this alien is the lowest of. */
static int worth_for_set(const CannonForecast *forecast, const Alien *lowest)
{
    const Invaders *game = forecast->game;
    const Player *player = &game->players[forecast->seat];
    const int in_hand = colour_of(lowest) == player->set_colour ? player->set_count : 0;
    int alike = 0;
    for (const Alien *alien = lowest; alien && colour_of(alien) == colour_of(lowest);
         alien = next_in_column(&game->fleet, lowest->column, alien))
        alike++;
    return is_classic(game)
               ? 0
               : IN_HAND_WORTH * in_hand + ALIKE_WORTH * int_min(alike, SET_SIZE - in_hand);
}

/* Cover is a hindrance, unless the cannon can fire through it. */
static int cost_of_cover(const CannonForecast *forecast, int column)
{
    const Invaders *game = forecast->game;
    if (!shields_cover(game, column))
        return 0;
    return shields_block(game, &game->players[forecast->seat], column) ? COVERED_COST
                                                                       : -COVERED_COST;
}

/* The column to shoot from. A gift within reach comes first. Then the bot prefers low aliens, as
 * they land first, near ones that no shield covers, and those that make a set. */
static int choose_column(const CannonForecast *forecast)
{
    const Invaders *game = forecast->game;
    const int here = fixed_floor(forecast->cannon.x);
    const Alien *flight = bonus_next_flight(game);
    if (flight)
        return flight->column;
    if (game->gift.flying && game->gift.at.y > 9 &&
        abs(game->gift.at.x - here) < (GROUND_ROW - game->gift.at.y) * 3)
        return game->gift.at.x + 1;

    int best = game->ship.hull ? lead_core(forecast) : here;
    int least = INT_MAX;
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        if (alien != next_in_column(&game->fleet, alien->column, NULL))
            continue;
        const int column = lead_alien(forecast, alien);
        const int cost = abs(column - here) - alien->at.y * alien->at.y / 4 -
                         worth_for_set(forecast, alien) + cost_of_cover(forecast, column) +
                         2 * columns_off_lane(forecast, column);
        if (cost < least) {
            least = cost;
            best = column;
        }
    }
    return best;
}

/* The bot treats the last half second of a warning as the ray itself. */
static bool is_under_ray(const CannonForecast *forecast, int column, int ticks)
{
    const Ship *ship = &forecast->game->ship;
    if ((ship->warning_ticks == 0 && ship->ray_ticks == 0) ||
        ticks + RAY_MARGIN_TICKS < ship->warning_ticks)
        return false;
    int columns[RAY_LIMIT];
    const int count = ship_find_rays(ship, columns);
    for (int i = 0; i < count; i++)
        if (abs(columns[i] - column) <= RAY_HALF_WIDTH + 3 + forecast->margin)
            return true;
    return false;
}

static bool meets_bomb(const CannonForecast *forecast, int column, int ticks)
{
    const Invaders *game = forecast->game;
    for (int i = 0; i < BOMB_KINDS; i++) {
        const Missile *bomb = &game->bombs[i];
        if (!bomb->flying || abs(bomb->at.x - column) > 2 + forecast->margin)
            continue;
        const int row =
            bomb->at.y + (bomb->credit + int_max(0, ticks - game->frost_ticks) * bomb_speed(game)) /
                             TICKS_PER_SECOND;
        if (row >= CANNON_ROW && row <= GROUND_ROW &&
            (bomb->at.y >= SHIELD_ROW || !shields_cover(game, bomb->at.x)))
            return true;
    }
    return false;
}

static bool meets_diver(const Alien *alien, int column, int ticks)
{
    const int row = alien->at.y + ticks / DIVE_TICKS_PER_ROW;
    const int middle = alien->at.x + 2 + alien->dive_direction * ticks / DIVE_TICKS_PER_COLUMN;
    return row >= CANNON_ROW - 2 && row <= GROUND_ROW && abs(middle - column) <= 6;
}

/* The cost of going one way for some ticks and then standing still. */
static int cost_of_move(const CannonForecast *forecast, const Alien *diver, int direction,
                        int duration, int goal)
{
    Cannon cannon = forecast->cannon;
    int cost = duration / 8;
    for (int tick = 1; tick <= HORIZON_TICKS; tick++) {
        if (tick <= duration)
            cannon_steer(&cannon, direction);
        const int column = fixed_floor(cannon.x);
        const int ahead = forecast->lag + tick;
        if (tick % 3 == 0 &&
            (meets_bomb(forecast, column, ahead) || is_under_ray(forecast, column, ahead) ||
             (diver && meets_diver(diver, column, ahead))))
            cost += DANGER_COST;
    }
    return cost + 8 * int_max(0, abs(fixed_floor(cannon.x) - goal) - forecast->margin);
}

static const Alien *lowest_diver(const Fleet *fleet)
{
    const Alien *lowest = NULL;
    for (const Alien *alien = fleet->aliens; alien < fleet->aliens + fleet->count; alien++)
        if (alien->alive && alien->diving && (!lowest || alien->at.y > lowest->at.y))
            lowest = alien;
    return lowest;
}

static int choose_direction(const CannonForecast *forecast, int goal)
{
    static const int durations[] = {2, 7, 13, 22, 36};
    const Alien *diver =
        forecast->game->is_bonus_stage ? NULL : lowest_diver(&forecast->game->fleet);
    int best = 0;
    int least = cost_of_move(forecast, diver, 0, 0, goal);
    for (int direction = -1; direction <= 1 && least > 0; direction += 2)
        for (int i = 0; i < LENGTH(durations); i++) {
            /* A slow hand cannot stop again sooner than its next press. */
            const bool is_new = direction != forecast->cannon.direction;
            const int duration =
                is_new && forecast->lag > 0 ? int_max(12, durations[i]) : durations[i];
            const int cost = cost_of_move(forecast, diver, direction, duration, goal);
            if (cost < least) {
                least = cost;
                best = direction;
            }
        }
    return best;
}

/* With picks, a shot that would miss may still be of use. */
static bool has_a_shot(const CannonForecast *forecast)
{
    const Invaders *game = forecast->game;
    const int here = fixed_floor(forecast->cannon.x);
    const int half_columns =
        is_classic(game) || forecast->lag > 0 || game->fleet.alive <= 3 ? 3 : 1;
    if (!is_classic(game) && shields_block(game, &game->players[forecast->seat], here) &&
        (game->fleet.alive > 3 || game->ship.hull))
        return false;
    if (game->players[forecast->seat].picks != 0 ||
        (game->ship.hull && abs(lead_core(forecast) - here) <= HULL_AIM_COLUMNS))
        return true;
    if (game->saucer.flying) {
        const int ticks = forecast->lag + flight_ticks(game, SAUCER_ROW);
        const int column = saucer_column(&game->saucer) + 3 +
                           game->saucer.direction * ticks / SAUCER_TICKS_PER_COLUMN;
        if (abs(column - here) <= 2)
            return true;
    }
    for (int i = 0; i < game->fleet.count; i++) {
        const Alien *alien = &game->fleet.aliens[i];
        if (is_on_field(alien) && abs(2 * (lead_alien(forecast, alien) - here) - 1) <= half_columns)
            return true;
    }
    return false;
}

/* Whether the next press would find the cannon loaded. */
static bool will_be_loaded(const Invaders *game, const Seat *seat)
{
    for (int i = 0; i < seat->pending_count; i++)
        if (seat->pending[i].act)
            return false;
    const Missile *shot = &game->players[seat->index].shots[0];
    return !is_classic(game) || seat->pending_count == 0 || !shot->flying || shot->age > 4;
}

/* The bot saves its beam for a bomb that cannot be dodged, a full column of aliens, or the ship's
 * core. */
static bool wants_beam(const CannonForecast *forecast)
{
    const Invaders *game = forecast->game;
    const Player *player = &game->players[forecast->seat];
    const int here = fixed_floor(forecast->cannon.x);
    if (player->charge < BEAM_CHARGE || player->cannon.beam_ticks > 0 || game->interlude_ticks > 0)
        return false;
    int aliens = 0;
    for (const Alien *alien = game->fleet.aliens; alien < game->fleet.aliens + game->fleet.count;
         alien++)
        if (is_on_field(alien) && beam_covers(here, alien->at.x, alien_size(game, alien).x))
            aliens += alien->kind == ARMOURED ? 2 : 1;
    const int enough = player->charge >= 2 * BEAM_CHARGE ? 3 : 5;
    return aliens >= enough || meets_bomb(forecast, here, forecast->lag + 3) ||
           (game->ship.hull && abs(lead_core(forecast) - here) <= 2);
}

Input invaders_bot(const void *state, const Seat *seat)
{
    const Invaders *game = state;
    CannonForecast forecast = {game, seat->index, game->players[seat->index].cannon,
                               .lag = seat->pending_count,
                               .margin = int_min(1, seat->pending_count)};
    for (int i = 0; i < seat->pending_count; i++)
        cannon_steer(&forecast.cannon, seat->pending[i].x);

    forecast.cannon.x += seat->handicap.misplacement.x;
    const int direction = choose_direction(&forecast, choose_column(&forecast));
    cannon_steer(&forecast.cannon, direction);
    return (Input){.x = direction,
                   .act = has_a_shot(&forecast) && will_be_loaded(game, seat),
                   .second = !seat->handicap.no_second && wants_beam(&forecast)};
}
