/* The rules of a journey, which are the same in every game: its stages and forks, its lives, and
 * its medals. All that it offers follows from its word, and from what has been taken so far. */
#ifndef SESSION_JOURNEY_H
#define SESSION_JOURNEY_H

#include "store/level_word.h"

#include <arcade/tour.h>

#define JOURNEY_NAME "journey"

enum { STAGES_TO_WIN = 12, EVENT_EVERY = 4, JOURNEY_LIVES = 3, JOURNEY_LIFE_LIMIT = 6 };

typedef struct Journey {
    JourneyWord word;
    bool is_on_hard_road; /* for the stage that is being played, or is next */
} Journey;

/* Stages count from 1. */
static inline bool journey_is_event(int stage)
{
    return stage % EVENT_EVERY == 0;
}

LevelWord journey_stage(const Journey *journey, int stage);
bool journey_forks_before(const Journey *journey, int stage);

/* Brings the table up to date from a stage that is over. Players in company go on if any of them
 * has won. */
TourTurn journey_score_stage(const Journey *journey, const TourRules *rules, const void *state,
                             const Status *statuses, TourTable *table);

int journey_stages_for(Medal medal);
Medal journey_medal(int stages_won);

#endif
