/* What a room's owner has chosen to play. It comes from another user, so it is held to limits that
 * keep it cheap to load and to tick. */
#ifndef ROOM_CHOICE_H
#define ROOM_CHOICE_H

#include "build.h"
#include "session/run.h"

enum { ROOM_LEVEL_SIZE_LIMIT = 64 << 10, ROOM_LEVEL_CELL_LIMIT = 60000, ROOM_THING_LIMIT = 600 };

/* Starts zeroed. */
typedef struct Choice {
    char game[GAME_NAME_SIZE];
    char level[LEVEL_NAME_SIZE];
    bool is_tour;
    Buffer text; /* of the level; empty for a tour */
    Difficulty difficulty;
    Overrides overrides;
    int seats; /* 0 for as many as come */
    bool has_seed;
    uint64_t seed;
} Choice;

/* Reads the plan's level. It has no seed and no number of seats yet. */
bool choice_from_plan(Choice *choice, const RunPlan *plan, Error *error);
Choice choice_copy(const Choice *choice);
void choice_free(Choice *choice);

/* NULL if it cannot be played in a room, or not by so many. */
Run *choice_start(const Choice *choice, const Roster *roster, uint64_t seed, Error *error);

/* The same with its fewest seats, to look at. */
Run *choice_preview(const Choice *choice, Error *error);

/* These take a run of the choice: how many may play, and how many seats a round has for so many
 * players. */
int choice_most_seats(const Choice *choice, const Run *run);
int choice_seats_for(const Choice *choice, const Run *run, int players);

/* Whether it is a world that can be joined at any time. */
bool run_takes_drop_ins(const Run *run);

/* That of the level, or of the tour. */
const char *run_choice_title(const Run *run);

#endif
