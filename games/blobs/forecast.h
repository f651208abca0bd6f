/* What the bot knows as it decides, and how it weighs danger. */
#ifndef BLOBS_FORECAST_H
#define BLOBS_FORECAST_H

#include "blobs.h"

enum { THREAT_LIMIT = 24, FEAR = 60 };

typedef struct BlobForecast {
    const Blobs *game;
    int seat, lag;
    Blob self; /* once the inputs under way have arrived */
    Vec wish;  /* where it wants to go, from there */
    bool may_split, fears_thorns;
    int appetite;
    bool is_near_prey;
    const Blob *prey;   /* that it is going for, or NULL */
    const Blob *quarry; /* that it means to bite, and so does not fear; or NULL */
    const Blob *threats[THREAT_LIMIT];
    int threat_count;
} BlobForecast;

/* How each temper plays. `hunger` is what prey is worth beside food, and `fear` is how much danger
 * counts, both in percent. */
static const struct {
    int hunger, fear;
    bool pounces, dashes_at_prey, dashes_away, stalks_leader;
} tempers[] = {
    [TEMPER_FIERCE] = {.hunger = 100,
                       .fear = 100,
                       .pounces = true,
                       .dashes_at_prey = true,
                       .stalks_leader = true},
    [TEMPER_TIMID] = {.hunger = 5, .fear = 180, .dashes_away = true},
    [TEMPER_GREEDY] =
        {.hunger = 25, .fear = 50, .pounces = true, .dashes_at_prey = true, .stalks_leader = true},
    [TEMPER_EVEN] =
        {.hunger = 20, .fear = 100, .pounces = true, .dashes_at_prey = true, .dashes_away = true},
};

/* tactics.c: has a rival that is ready to bite make for the leader. */
ARCADE_PRIVATE void stalk_leader(BlobForecast *forecast);

/* The dash that would bite a blob; an input without `act` if there is none. */
ARCADE_PRIVATE Input find_bite(const BlobForecast *forecast, const Seat *seat);

/* The mass that a bot may still eat. One that stands in for a player eats no faster than they did.
 */
ARCADE_PRIVATE int find_appetite(const Blobs *game, const Seat *seat);

/* danger.c. Danger is on a scale where going straight for what the bot wants is worth 100. */
ARCADE_PRIVATE int danger_at(const BlobForecast *forecast, Vec at, int ticks);
ARCADE_PRIVATE int thorn_danger_at(const BlobForecast *forecast, Vec at);
ARCADE_PRIVATE bool is_being_swallowed(const BlobForecast *forecast);

#endif
