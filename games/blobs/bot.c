/* The bot, which steers every rival. It picks the best meal that it can get straight to, or else
 * follows the map, and then takes whichever of the eight ways goes most that way for the least
 * danger. */
#include "blobs.h"

#include <arcade/sweep.h>
#include <stdlib.h>

enum { THREAT_LIMIT = 24, TOUR_TICKS = SECONDS(9), SPELL_TICKS = 100, STEP_TICKS = 20, FEAR = 60 };

typedef struct BlobForecast {
    const Blobs *game;
    int seat, lag;
    Blob self; /* once the inputs under way have arrived */
    Vec wish;  /* where it wants to go, from there */
    bool hunting;
    const Blob *threats[THREAT_LIMIT];
    int threat_count;
} BlobForecast;

static bool is_in_sight(Vec offset)
{
    return abs(offset.x) <= FIXED(FIELD_WIDTH / 2) && abs(offset.y) <= FIXED(FIELD_HEIGHT);
}

/* How much of a move it could make before a wall; a hedge that it can break is none. */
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

/* Food is worth its mass divided by the distance to it. Prey may run, so it counts for less. */
static void look_around(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const Blob *self = &forecast->self;
    const bool must_hunt = has_goal(game, GOAL_LAST) && forecast->seat < game->player_count;
    int64_t best = 0;
    for (int i = 0; i < game->count; i++) {
        const Blob *blob = &game->blobs[i];
        const Vec offset = vec_subtract(blob->circle.at, self->circle.at);
        if (i == forecast->seat || blob->mass == 0 || !is_in_sight(offset))
            continue;
        const bool is_rival = i < game->seats;
        if (blob->hue == HUE_RED || (is_rival && blob->mass * 10 > self->mass * 12))
            note_threat(forecast, blob, offset);
        const bool is_prey = is_rival && can_swallow(self, blob) && blob->safe_ticks == 0;
        if (blob->hue != HUE_GREEN && !is_prey)
            continue;

        const int64_t meal = is_prey ? blob->mass / (must_hunt ? 1 : 5) : blob->mass;
        const Fixed rough =
            int_max(abs(offset.x), abs(offset.y)) + int_min(abs(offset.x), abs(offset.y)) / 2;
        const Fixed gap = rough - self->circle.radius - blob->circle.radius;
        const int64_t worth = meal * FIXED(1000) / (int_max(0, gap) + FIXED(4));
        if (worth <= best || (gap < 0 && !is_prey) || (blob->safe_ticks > 0 && gap < FIXED(8)) ||
            !vec_within(vec_subtract(offset, free_part(forecast, offset)),
                        self->circle.radius + blob->circle.radius))
            continue;
        best = worth;
        forecast->wish = vec_add(offset, vec_times(blob->velocity, forecast->lag + 10));
        forecast->hunting = is_prey && gap < FIXED(6) && gap > FIXED(1);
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

static void consult_map(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const World *world = &game->world;
    const Vec at = forecast->self.circle.at;
    const int stop = (game->ticks / TOUR_TICKS + forecast->seat) % LANDMARK_COUNT;
    const bool ripe = forecast->self.mass >= MASS(game->keys[KEY_TARGET]) * 11 / 10;
    const bool idle = forecast->wish.x == 0 && forecast->wish.y == 0;
    if (forecast->seat < game->player_count && has_goal(game, GOAL_EXIT) &&
        (ripe || (idle && has_target_mass(game, &forecast->self))))
        forecast->wish = follow(&world->to_exit, world->exit, at);
    else if (idle)
        forecast->wish = follow(&world->to_landmarks[stop],
                                world->to_landmarks[stop].width > 0 ? world->landmarks[stop]
                                                                    : cell_of(world->start),
                                at);
}

/* A bot that has not eaten for a while is probably wedged, or dithering before a red in a corridor.
 * Between spells of trying again it strikes out in a new direction, or goes through the red. */
static void lose_patience(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const int spell = (game->ticks - game->seat_states[forecast->seat].last_meal) / SPELL_TICKS;
    if (spell < 3 || spell % 3 == 2)
        return;
    if (spell % 3 == 0)
        forecast->wish = vec_from_angle(spell * DEGREES(47));
    else if (has_target_mass(game, &forecast->self))
        forecast->threat_count = 0;
}

/* The danger of a place, which rises steeply as the gap to a threat closes. */
static int danger_at(const BlobForecast *forecast, Vec at, int ticks)
{
    int danger = 0;
    for (int i = 0; i < forecast->threat_count; i++) {
        const Blob *threat = forecast->threats[i];
        const Vec then =
            vec_add(threat->circle.at, vec_times(threat->velocity, forecast->lag + ticks));
        const int gap = (vec_length(vec_subtract(then, at)) - forecast->self.circle.radius -
                         threat->circle.radius) /
                        (FIXED_ONE / 4);
        const int alarm = threat->hue == HUE_RED ? 14 : 44; /* quarters of a unit */
        const int closer = int_max(0, alarm - gap);
        danger += FEAR * 8 * closer * closer / (alarm * alarm);
    }
    return danger;
}

static int worth_of_way(const BlobForecast *forecast, Vec way, Vec wish, Fixed speed)
{
    const Vec at = forecast->self.circle.at;
    const Vec move = vec_scale(way, speed * STEP_TICKS);
    const Vec free = free_part(forecast, move);
    const int toward = vec_along(way, wish) * 100 / FIXED_ONE;
    const int blocked = vec_within(free, FIXED_ONE) ? 70 : 0;
    return toward - blocked - danger_at(forecast, vec_add(at, free), STEP_TICKS) -
           danger_at(forecast, vec_add(at, vec_scale(free, FIXED_ONE / 3)), STEP_TICKS / 3);
}

static bool is_being_swallowed(const BlobForecast *forecast)
{
    const Circle wary = {forecast->self.circle.at, forecast->self.circle.radius + FIXED(1)};
    for (int i = 0; i < forecast->threat_count; i++)
        if (forecast->threats[i]->hue == HUE_BLUE &&
            circles_touch(wary, forecast->threats[i]->circle))
            return true;
    return false;
}

Input blobs_bot(const void *state, const Seat *seat)
{
    const Blobs *game = state;
    if (game->toy || game->blobs[seat->index].mass == 0)
        return (Input){0};
    BlobForecast forecast = {game, seat->index, seat->pending_count,
                             .self = game->blobs[seat->index]};
    const Fixed speed = mass_top_speed(&forecast.self);
    Vec ahead = seat->handicap.misplacement;
    for (int i = 0; i < seat->pending_count; i++)
        ahead = vec_add(ahead, vec_scale(input_direction(seat->pending[i]), speed));
    forecast.self.circle.at = vec_add(forecast.self.circle.at, free_part(&forecast, ahead));
    look_around(&forecast);
    consult_map(&forecast);
    lose_patience(&forecast);

    /* Starting from the way that it faces, which a tie then leaves as it is. */
    const Vec wish = vec_from_angle(vec_angle(forecast.wish) + seat->handicap.misaim);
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

    /* Rivals never dash, so a player who does can always get away, or catch up. */
    best.act = seat->index < game->player_count &&
               (is_being_swallowed(&forecast) || (forecast.hunting && most > 80));
    return best;
}
