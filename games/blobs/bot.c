/* The bot, which steers every rival. It picks the best meal that it can get straight to, or else
 * follows the map, and then takes whichever of the eight ways goes most that way for the least
 * danger. */
#include "forecast.h"

#include <arcade/sweep.h>
#include <stdlib.h>

enum {
    LANDMARK_TICKS = SECONDS(9), /* for which an idle bot makes for one landmark */
    ATTEMPT_TICKS = 100,         /* for which a stuck bot tries one way of getting free */
    STEP_TICKS = 20,             /* how far ahead a move is judged */
};

/* The part of a move that the bot could make before it met a wall. A hedge that it can break does
 * not stop it. */
static Vec free_part(const BlobForecast *forecast, Vec move)
{
    const Tiles *tiles = &forecast->game->world.map.tiles;
    const Mask *shape = shape_of(forecast->game, &forecast->self);
    const Point from = shape_corner(shape, forecast->self.circle.at);
    Contact contact;
    if (!sweep(tiles->walls, shape, from,
               shape_corner(shape, vec_add(forecast->self.circle.at, move)), &contact) ||
        (breaks_hedges(forecast->game, &forecast->self) &&
         mask_get(tiles->breakable, contact.cell.x, contact.cell.y)))
        return move;
    return (Vec){FIXED(contact.free.x - from.x),
                 FIXED((contact.free.y - from.y) * CELL_HEIGHT_UNITS)};
}

static void note_threat(BlobForecast *forecast, const Blob *blob, Vec offset)
{
    if (forecast->threat_count < THREAT_LIMIT &&
        vec_within(offset, forecast->self.circle.radius + blob->circle.radius + FIXED(20)))
        forecast->threats[forecast->threat_count++] = blob;
}

static bool could_pounce_on(const BlobForecast *forecast, const Blob *prey)
{
    const Blob half = {.mass = forecast->self.mass / 2};
    return forecast->may_split && can_swallow(&half, prey);
}

/* What prey is worth beside food of the same mass, in percent. Prey that a pounce could take cannot
 * run, and so counts for more. */
static int hunger_for(const BlobForecast *forecast, const Blob *prey)
{
    const Blobs *game = forecast->game;
    const Temper temper = temper_of(game, forecast->seat);
    if (temper == TEMPER_EVEN && (has_goal(game, GOAL_LAST) || could_pounce_on(forecast, prey)))
        return 100;
    return tempers[temper].hunger;
}

/* Food that lies this near a thorn cannot be had without bursting. */
static bool is_by_thorn(const BlobForecast *forecast, const Blob *food)
{
    return forecast->fears_thorns &&
           thorns_are_near(&forecast->game->world, food->circle.at, THORN_RADIUS + FIXED(2));
}

/* Food is worth its mass divided by the distance to it. Prey may run, so it counts for less. */
static void choose_food_and_note_threats(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const Blob *self = &forecast->self;

    int64_t best = 0;
    for (int i = 0; i < game->count; i++) {
        const Blob *blob = &game->blobs[i];
        const Vec offset = vec_subtract(blob->circle.at, self->circle.at);
        if (seat_of(game, blob) == forecast->seat || blob->mass == 0 || !is_in_sight(offset))
            continue;
        const bool is_rival = i < first_loose(game);
        const bool would_bite = i < game->seats && game->seat_states[i].warning_ticks > 0 &&
                                game->seat_states[i].lunge.act;
        const bool is_food = is_food_to(game, forecast->seat, blob);
        if ((blob->hue == HUE_RED && !is_food) || would_bite ||
            (is_rival && blob->mass * 10 > self->mass * 12))
            note_threat(forecast, blob, offset);
        const bool is_prey = is_rival && !would_bite && blob->mass <= forecast->appetite &&
                             can_swallow(self, blob) && blob->safe_ticks == 0 &&
                             !thorns_shelter(game, blob);
        if (!is_food && !is_prey)
            continue;

        const int64_t meal =
            (int64_t)blob->mass * (is_prey ? hunger_for(forecast, blob) : 100) / 100;
        const Fixed rough =
            int_max(abs(offset.x), abs(offset.y)) + int_min(abs(offset.x), abs(offset.y)) / 2;
        const Fixed gap = rough - self->circle.radius - blob->circle.radius;
        const int64_t worth = meal * FIXED(1000) / (int_max(0, gap) + FIXED(4));
        if (worth <= best || (gap < 0 && !is_prey) || (blob->safe_ticks > 0 && gap < FIXED(8)) ||
            is_by_thorn(forecast, blob) ||
            !vec_within(vec_subtract(offset, free_part(forecast, offset)),
                        self->circle.radius + blob->circle.radius))
            continue;
        best = worth;
        forecast->wish = vec_add(offset, vec_times(blob->velocity, forecast->lag + 10));
        forecast->prey = is_prey ? blob : NULL;
        forecast->is_near_prey = is_prey && gap < FIXED(6) && gap > FIXED(1);
    }
}

static Vec follow(const Routes *routes, Point goal, Vec from)
{
    Point cell = cell_of(from);
    if (!route_find_near(routes, &cell, 12))
        return vec_subtract(cell_centre(goal), from);
    const bool on_route = point_equal(cell, cell_of(from));
    for (int i = 0; i < (on_route ? 4 : 1); i++)
        cell = route_next(routes, cell);
    return vec_subtract(cell_centre(route_distance(routes, cell) == 0 ? goal : cell), from);
}

static void follow_map(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const World *world = &game->world;
    const Vec at = forecast->self.circle.at;
    const int landmark = (game->ticks / LANDMARK_TICKS + forecast->seat) % LANDMARK_COUNT;
    const bool has_spare_mass =
        seat_mass(game, forecast->seat) >= MASS(game->keys[KEY_TARGET]) * 11 / 10;
    const bool idle = forecast->wish.x == 0 && forecast->wish.y == 0;
    if (forecast->seat < game->player_count && has_goal(game, GOAL_EXIT) &&
        (has_spare_mass || (idle && has_target_mass(game, forecast->seat))))
        forecast->wish = follow(&world->to_exit, world->exit, at);
    else if (idle)
        forecast->wish = follow(&world->to_landmarks[landmark],
                                world->to_landmarks[landmark].width > 0 ? world->landmarks[landmark]
                                                                        : cell_of(world->start),
                                at);
}

/* A bot that has not eaten for a while is probably wedged, or dithering before a red in a corridor.
 * Between ordinary attempts it sets off in a new direction, or goes through the red. */
static void escape_if_stuck(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const int attempt = (game->ticks - game->seat_states[forecast->seat].last_meal) / ATTEMPT_TICKS;
    if (attempt < 3 || attempt % 3 == 2)
        return;
    if (attempt % 3 == 0)
        forecast->wish = vec_from_angle(attempt * DEGREES(47));
    else if (has_target_mass(game, forecast->seat))
        forecast->threat_count = 0;
}

/* A small blob that is in danger makes for a thorn that is near. */
static void seek_shelter(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    if (thorns_would_burst(game, &game->blobs[forecast->seat]) ||
        danger_at(forecast, forecast->self.circle.at, 0) < FEAR * 2)
        return;
    for (int i = 0; i < game->world.thorn_count; i++) {
        const Vec offset = vec_subtract(game->world.thorns[i], forecast->self.circle.at);
        if (vec_within(offset, FIXED(12)))
            forecast->wish = offset;
    }
}

static int worth_of_way(const BlobForecast *forecast, Vec way, Vec wish, Fixed speed)
{
    const Vec at = forecast->self.circle.at;
    const Vec move = vec_scale(way, speed * STEP_TICKS);
    const Vec free = free_part(forecast, move);
    const int toward = vec_along(way, wish) * 100 / FIXED_ONE;
    const int blocked = vec_within(free, FIXED_ONE) ? 70 : 0;
    return toward - blocked - thorn_danger_at(forecast, vec_add(at, free)) -
           thorn_danger_at(forecast, vec_add(at, vec_scale(free, FIXED_ONE / 3))) -
           danger_at(forecast, vec_add(at, free), STEP_TICKS) -
           danger_at(forecast, vec_add(at, vec_scale(free, FIXED_ONE / 3)), STEP_TICKS / 3);
}

/* Whether another seat's blob that could swallow half of the bot is near a place. */
static bool is_half_threatened_at(const BlobForecast *forecast, Vec at)
{
    const Blobs *game = forecast->game;
    const Blob half = {.mass = forecast->self.mass / 2};
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != forecast->seat && can_swallow(&game->blobs[seat], &half) &&
            vec_within(vec_subtract(game->blobs[seat].circle.at, at), FIXED(24)))
            return true;
    return false;
}

/* Whether a half that is thrown this way would take the prey. A player's bot also checks that the
 * half would be safe there; a rival takes the risk. */
static bool is_good_pounce(const BlobForecast *forecast, Vec way)
{
    const Blobs *game = forecast->game;
    const Blob *prey = forecast->prey;
    if (!prey || !could_pounce_on(forecast, prey))
        return false;
    const Blob half = {.mass = forecast->self.mass / 2};
    if (forecast->seat < game->player_count && is_half_threatened_at(forecast, prey->circle.at))
        return false;
    const Vec then =
        vec_add(prey->circle.at, vec_times(prey->velocity, forecast->lag + FLIGHT_TICKS / 3));
    const Vec offset = vec_subtract(then, forecast->self.circle.at);
    const Fixed width = mass_radius(half.mass) + prey->circle.radius;
    const Fixed along = vec_along(offset, way);
    const Vec flight = vec_scale(way, int_max(0, along - width));
    return along > 0 && along < split_reach(game, forecast->seat) + width - FIXED(2) &&
           abs(vec_along(offset, vec_across(way))) < width * 3 / 4 &&
           vec_within(vec_subtract(flight, free_part(forecast, flight)), FIXED(1));
}

/* Two halves are faster than one blob, and sweep more ground. That is worth it while nothing in
 * sight could take one, and the way ahead is free of what would harm it. */
static bool is_good_split_for_food(const BlobForecast *forecast, Vec way)
{
    const Blobs *game = forecast->game;
    const Blob half = {.mass = forecast->self.mass / 2};
    const Vec at = forecast->self.circle.at;
    const Vec flight = vec_scale(way, split_reach(game, forecast->seat));
    if (!forecast->may_split || forecast->prey || forecast->seat >= game->player_count)
        return false;
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != forecast->seat && can_swallow(&game->blobs[seat], &half) &&
            is_in_sight(vec_subtract(game->blobs[seat].circle.at, at)))
            return false;
    for (int quarter = 1; quarter <= 4; quarter++) {
        const Vec there = vec_add(at, vec_scale(flight, FIXED_ONE * quarter / 4));
        if (danger_at(forecast, there, 0) + thorn_danger_at(forecast, there) > 0)
            return false;
    }
    return forecast->threat_count == 0 && vec_along(forecast->wish, way) > FIXED(8);
}

Input blobs_bot(const void *state, const Seat *seat)
{
    const Blobs *game = state;
    if (game->toy || game->blobs[seat->index].mass == 0)
        return (Input){0};
    BlobForecast forecast = {game, seat->index, seat->pending_count,
                             .self = game->blobs[seat->index]};
    const Temper temper = temper_of(game, seat->index);
    forecast.may_split = tempers[temper].pounces && !seat->handicap.no_second &&
                         split_is_possible(game, seat->index);
    forecast.fears_thorns = !seat_has(game, seat->index, PICK_BRAMBLE) &&
                            forecast.self.mass * 11 / 10 >= MASS(game->keys[KEY_THORN_MASS]);
    forecast.appetite = find_appetite(game, seat);
    const Fixed speed = mass_top_speed(game, seat->index, &forecast.self);
    Vec ahead = seat->handicap.misplacement;
    for (int i = 0; i < seat->pending_count; i++)
        ahead = vec_add(ahead, vec_scale(input_direction(seat->pending[i]), speed));
    forecast.self.circle.at = vec_add(forecast.self.circle.at, free_part(&forecast, ahead));
    choose_food_and_note_threats(&forecast);
    follow_map(&forecast);
    escape_if_stuck(&forecast);
    stalk_leader(&forecast);
    seek_shelter(&forecast);

    /* A stand-in that has had its share only keeps out of harm's way. */
    const bool holds_back = forecast.appetite <= 0;
    if (holds_back && danger_at(&forecast, forecast.self.circle.at, 0) == 0)
        return (Input){0};
    const Input bite = find_bite(&forecast, seat);
    if (bite.act && !holds_back)
        return bite;

    /* The way that the bot faces is tried first and gets a small bonus, so that it does not dither.
     */
    const Vec wish =
        holds_back ? (Vec){0, 0} : vec_from_angle(vec_angle(forecast.wish) + seat->handicap.misaim);
    const int facing = angle_compass(vec_angle(game->seat_states[seat->index].facing));
    Input best = {0};
    int most = INT32_MIN;
    for (int turn = 0; turn < COMPASS_POINTS; turn++) {
        const Input input = input_toward(facing + turn);
        if (seat->handicap.four_ways && input.x != 0 && input.y != 0)
            continue;
        const int worth =
            worth_of_way(&forecast, input_direction(input), wish, speed) + (turn == 0 ? 6 : 0);
        if (worth > most) {
            most = worth;
            best = input;
        }
    }

    if (holds_back)
        return best;
    best.second = is_good_pounce(&forecast, input_direction(best)) ||
                  is_good_split_for_food(&forecast, input_direction(best));
    const bool dashes_to_travel = seat_has(game, seat->index, PICK_COMET) &&
                                  forecast.threat_count == 0 &&
                                  !vec_within(forecast.wish, FIXED(12));
    best.act =
        !best.second &&
        (dashes_to_travel || (tempers[temper].dashes_away && is_being_swallowed(&forecast)) ||
         (tempers[temper].dashes_at_prey && forecast.is_near_prey && most > 80));
    return best;
}
