/* The bonus stage: flights of one colour come down a marked column, and turn away. Nothing can harm
 * a cannon, and the shields are gone. */
#include "changes.h"

enum {
    FIRST_FLIGHT_TICKS = 60,
    FLIGHT_GAP_TICKS = 120,
    FILE_GAP_TICKS = 14, /* between the aliens of a flight */
    DESCENT_TICKS_PER_ROW = 5,
    TURNING_ROW = 12,
    LEAST_SHIFT = 10, /* in columns, from one flight to the next */
    MOST_SHIFT = 20,
    EDGE_MARGIN = 8,
    BONUS_EVERY = 3, /* waves, in an endless level */
    WAITING_ROW = -8,
};

bool bonus_is_due(const Invaders *game)
{
    if (is_classic(game) || !game->keys[KEY_BONUS] || game->is_bonus_stage)
        return false;
    return game->level->kind == LEVEL_GOAL ? game->wave == (game->keys[KEY_WAVES] + 1) / 2
                                           : game->wave % BONUS_EVERY == 0;
}

/* An alien's dive_ticks count up to 0 while it waits. */
void bonus_begin(Invaders *game)
{
    static const SpriteName kinds[FLIGHTS] = {OCTOPUS, DIVER, SQUID, CRAB};
    Fleet *fleet = &game->fleet;
    int column = FIELD_WIDTH / 2;
    *fleet = (Fleet){.count = FLIGHTS * SET_SIZE, .alive = FLIGHTS * SET_SIZE};
    for (int flight = 0; flight < FLIGHTS; flight++) {
        const int shift = random_between(&game->random, LEAST_SHIFT, MOST_SHIFT);
        int side = random_below(&game->random, 2) ? 1 : -1;
        if (column + side * shift < EDGE_MARGIN ||
            column + side * shift >= FIELD_WIDTH - EDGE_MARGIN)
            side = -side;
        column += side * shift;
        const Point top = {column - sprite_of(game, kinds[flight])->size.x / 2, WAITING_ROW};
        for (int i = 0; i < SET_SIZE; i++)
            fleet->aliens[flight * SET_SIZE + i] = (Alien){
                .kind = kinds[flight],
                .alive = true,
                .column = column,
                .home = top,
                .at = top,
                .diving = true,
                .dive_ticks = -FIRST_FLIGHT_TICKS - flight * FLIGHT_GAP_TICKS - i * FILE_GAP_TICKS,
                .dive_direction = column < FIELD_WIDTH / 2 ? -1 : 1};
    }
    game->is_bonus_stage = true;
    game->bonus_kills = 0;
    ship_free(&game->ship);
    mask_erase(game->shields, game->whole_shields, (Point){0, 0});
}

/* Down to the turning row, and then up and away toward the nearer edge. */
void bonus_fly(Invaders *game)
{
    Fleet *fleet = &game->fleet;
    for (Alien *alien = fleet->aliens; alien < fleet->aliens + fleet->count; alien++) {
        if (!alien->alive || ++alien->dive_ticks < 0)
            continue;
        const int leaving = int_max(0, alien->dive_ticks - TURNING_ROW * DESCENT_TICKS_PER_ROW);
        alien->at = (Point){alien->home.x + alien->dive_direction * leaving / 2,
                            leaving > 0 ? TURNING_ROW - leaving / 3
                                        : alien->dive_ticks / DESCENT_TICKS_PER_ROW};
        alien->frame = alien->at.y / 2 & 1;
        if (alien->at.y < 0 || alien->at.x < 0 ||
            alien->at.x + alien_size(game, alien).x > FIELD_WIDTH) {
            alien->alive = false;
            fleet->alive--;
        }
    }
}

const Alien *bonus_next_flight(const Invaders *game)
{
    const Fleet *fleet = &game->fleet;
    for (const Alien *alien = fleet->aliens;
         alien < fleet->aliens + fleet->count && game->is_bonus_stage; alien++)
        if (alien->alive && alien->dive_ticks < TURNING_ROW * DESCENT_TICKS_PER_ROW)
            return alien;
    return NULL;
}
