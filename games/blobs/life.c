/* Where blobs come from, and their removal. */
#include "changes.h"

#include <arcade/memory.h>
#include <stdlib.h>

#define START_CLEARANCE FIXED(14) /* kept free of anything harmful */
#define REVIVAL_CLEARANCE FIXED(16)

enum {
    SAFE_TICKS = 150,
    FIRST_SAFE_TICKS = SECONDS(4),
    SPAWN_TRIES = 60,
    RED_RETURN_TICKS = 120,
    LARGE_FOOD_RARITY = 14,
    PLUMP_MASS = 50,

    REVIVAL_PERCENT = 50
};

static Blob new_blob(Blobs *game, Hue hue, int mass, Vec at)
{
    Blob blob = {.circle.at = at, .hue = (uint8_t)hue};
    mass_set(game, &blob, mass);
    game->counts[hue]++;
    return blob;
}

Blob *life_add_blob(Blobs *game, Hue hue, int mass, Vec at)
{
    game->blobs = reserve(game->blobs, &game->capacity, game->count + 1, sizeof(Blob));
    game->blobs[game->count] = new_blob(game, hue, mass, at);
    return &game->blobs[game->count++];
}

/* Contacts only set a mass to nothing. Removal comes after them all, here, and so only once. */
void life_remove_dead(Blobs *game)
{
    for (int i = game->count - 1; i >= first_loose(game); i--)
        if (game->blobs[i].mass == 0)
            game->blobs[i] = game->blobs[--game->count];
}

static int random_mass(Blobs *game, Hue hue)
{
    if (game->toy)
        return random_between(&game->random, MASS(4), MASS(12));
    if (hue == HUE_RED)
        return MASS(game->keys[KEY_RED_MASS]) * random_between(&game->random, 60, 140) / 100;
    return random_below(&game->random, LARGE_FOOD_RARITY) == 0 ? MASS(7) : MASS(2);
}

static bool is_clear_of_seats(const Blobs *game, Circle circle)
{
    for (int seat = 0; seat < game->seats; seat++)
        if (game->blobs[seat].mass > 0 && circles_touch(circle, game->blobs[seat].circle))
            return false;
    return true;
}

/* Tries some random spots for one that is `clearance` away from every seat's blob. The number of
 * tries is limited, as a crowded world may have no such spot. */
static bool find_spot(Blobs *game, bool for_food, Circle *circle, Fixed clearance)
{
    const World *world = &game->world;
    const Mask *ground = for_food ? world->fertile : NULL;
    const Rect area = for_food ? world->food_area : mask_extent(world->no_spawn);
    for (int i = 0; i < SPAWN_TRIES; i++) {
        circle->at = random_position(&game->random, area);
        const Point cell = cell_of(circle->at);
        if ((!ground || mask_get(ground, cell.x, cell.y)) &&
            !circle_touches_mask(*circle, world->no_spawn, NULL) &&
            is_clear_of_seats(game, (Circle){circle->at, circle->radius + clearance}))
            return true;
    }
    return false;
}

static void spawn(Blobs *game, Hue hue)
{
    const int mass = random_mass(game, hue);
    Circle circle = {.radius = mass_radius(mass)};
    if (find_spot(game, hue == HUE_GREEN, &circle, hue == HUE_RED ? START_CLEARANCE : FIXED(3)))
        life_add_blob(game, hue, mass, circle.at);
}

/* `regrow` is in greens for every ten seconds. Each further player adds half as much again. */
void life_regrow(Blobs *game)
{
    for (game->growth += game->keys[KEY_REGROW] * (1 + game->player_count) / 2;
         game->growth >= SECONDS(10); game->growth -= SECONDS(10))
        if (game->counts[HUE_GREEN] < game->keys[KEY_GREEN])
            spawn(game, HUE_GREEN);
    if (game->ticks % RED_RETURN_TICKS == 0 && game->counts[HUE_RED] < game->keys[KEY_RED])
        spawn(game, HUE_RED);
}

/* A player comes back large enough to matter: with a share of the heaviest blob's mass, the giant
 * aside, or alone of their own best if that is more. */
static int revival_mass(const Blobs *game, int seat)
{
    if (seat >= game->player_count)
        return game->seat_states[seat].start_mass;
    const int giant = game->keys[KEY_GIANT] > 0 ? game->player_count : -1;
    int most = game->player_count == 1 ? game->players[seat].peak_mass : 0;
    for (int other = 0; other < game->seats; other++)
        if (other != giant)
            most = int_max(most, seat_mass(game, other));
    return int_max(game->seat_states[seat].start_mass, most / 100 * REVIVAL_PERCENT);
}

void life_revive(Blobs *game, int seat)
{
    SeatState *seat_state = &game->seat_states[seat];
    const bool is_player = seat < game->player_count;
    Circle circle = {is_player ? game->players[seat].start : game->world.start,
                     mass_radius(revival_mass(game, seat))};
    const bool start_is_free =
        is_player && is_clear_of_seats(game, (Circle){circle.at, REVIVAL_CLEARANCE});
    if (!start_is_free && seat_state->dead_ticks >= SECONDS(3))
        circle.radius = mass_radius(seat_state->start_mass); /* it grows as room allows */
    if (!start_is_free &&
        !find_spot(game, false, &circle,
                   seat_state->dead_ticks < SECONDS(is_player ? 3 : 9) ? REVIVAL_CLEARANCE : 0))
        return;
    game->blobs[seat] = new_blob(game, HUE_BLUE, revival_mass(game, seat), circle.at);
    game->blobs[seat].safe_ticks = SAFE_TICKS;
    game->blobs[seat].has_big_mouth = seat_has(game, seat, PICK_BIG_MOUTH);
    *seat_state = (SeatState){.start_mass = seat_state->start_mass,
                              .limit = seat_state->limit,
                              .eaten = seat_state->eaten};
}

static bool place_blob(Blobs *game, Mask *taken, Hue hue, int mass)
{
    Circle circle = {.radius = mass_radius(mass)};
    if (!place_circle(taken, &game->random, &circle))
        return false;
    life_add_blob(game, hue, mass, circle.at);
    return true;
}

/* The more players there are, the less ground can be kept clear round each. */
static bool seat_players(Blobs *game, Mask *taken)
{
    const Fixed clearance =
        int_min(START_CLEARANCE, FIXED(game->world.map.size.x) / 5) * 2 / (1 + game->player_count);
    if (!starts_choose(game))
        return false;
    for (int seat = 0; seat < game->player_count; seat++) {
        const Vec start = game->players[seat].start;
        const int mass =
            MASS(int_max(game->keys[KEY_MASS], seat_has(game, seat, PICK_PLUMP) ? PLUMP_MASS : 0));
        game->seat_states[seat] = (SeatState){.start_mass = mass, .limit = MASS(1000)};
        life_add_blob(game, HUE_BLUE, mass, start)->safe_ticks = FIRST_SAFE_TICKS;
        game->blobs[seat].has_big_mouth = seat_has(game, seat, PICK_BIG_MOUTH);
        mask_cover_circle(taken, (Circle){start, game->blobs[seat].circle.radius + clearance});
    }
    return true;
}

/* Each further player takes a rival's place, but never the giant's. */
static bool seat_rivals(Blobs *game, Mask *taken)
{
    const int *keys = game->keys;
    const bool has_giant = keys[KEY_GIANT] > 0 && keys[KEY_RIVALS] > 0;
    game->seats = int_max(1 + keys[KEY_RIVALS], game->player_count + (has_giant ? 1 : 0));
    for (int seat = game->player_count; seat < game->seats; seat++) {
        const bool giant = has_giant && seat == game->player_count;
        const int mass = MASS(giant ? keys[KEY_GIANT] : keys[KEY_RIVAL_MASS]);
        game->seat_states[seat] =
            (SeatState){.start_mass = mass, .limit = int_max(mass, MASS(keys[KEY_RIVAL_LIMIT]))};
        if (giant && game->world.giant_start.x != 0)
            mask_cover_circle(taken,
                              life_add_blob(game, HUE_BLUE, mass, game->world.giant_start)->circle);
        else if (!place_blob(game, taken, HUE_BLUE, mass))
            return false;
    }
    game->blobs = reserve(game->blobs, &game->capacity, first_loose(game), sizeof(Blob));
    while (game->count < first_loose(game))
        game->blobs[game->count++] = (Blob){.hue = HUE_BLUE};
    return true;
}

static bool place_crowd(Blobs *game, Mask *taken, Hue hue, int count)
{
    for (int i = 0; i < count; i++)
        if (hue == HUE_GREEN && game->world.fertile)
            spawn(game, hue);
        else if (!place_blob(game, taken, hue, random_mass(game, hue)))
            return false;
    return true;
}

static int compare_places(const void *first, const void *second)
{
    const Blob *a = first;
    const Blob *b = second;
    if (a->circle.at.y != b->circle.at.y)
        return a->circle.at.y - b->circle.at.y;
    return a->circle.at.x != b->circle.at.x ? a->circle.at.x - b->circle.at.x : a->mass - b->mass;
}

bool life_populate(Blobs *game, Error *error)
{
    const int *keys = game->keys;
    game->blobs = reserve(game->blobs, &game->capacity, 1, sizeof(Blob)); /* even an empty world */
    game->count = 0;
    for (int hue = 0; hue < HUE_COUNT; hue++)
        game->counts[hue] = 0;
    Mask *taken = mask_copy(game->world.no_spawn);
    const bool placed = (game->toy || (seat_players(game, taken) && seat_rivals(game, taken))) &&
                        place_crowd(game, taken, HUE_BLUE, keys[KEY_BLUE]) &&
                        place_crowd(game, taken, HUE_RED, keys[KEY_RED]) &&
                        place_crowd(game, taken, HUE_GREEN, keys[KEY_GREEN]);
    mask_free(taken);

    /* Neighbours in the world are then neighbours in memory, which a vast crowd needs. */
    if (placed)
        qsort(game->blobs + first_loose(game), (size_t)(game->count - first_loose(game)),
              sizeof(Blob), compare_places);
    return placed ||
           fail_at(error, drawing_place(&game->level->document.drawings[0], (Point){0, 0}),
                   "there is room for only %d blobs; draw a larger world, or ask for fewer or "
                   "lighter ones",
                   game->count);
}
