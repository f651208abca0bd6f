/* What a room's owner has chosen to play. It comes from another user, so it is held to limits that
 * keep it cheap to load and to tick. */
#ifndef ROOM_CHOICE_H
#define ROOM_CHOICE_H

#include "build.h"
#include "session/run.h"

/* Starts zeroed. */
typedef struct RoomChoice {
    char game[GAME_NAME_SIZE];
    GameBuild build; /* of the arcade that chose */
    char level[LEVEL_NAME_SIZE];
    bool is_tour;
    Buffer text; /* of the level; empty for a tour */
    Difficulty difficulty;
    Overrides overrides;
    int seats; /* 0 for as many as come */
    bool has_seed;
    uint64_t seed;
} RoomChoice;

/* Reads the plan's level. It has no seed and no number of seats yet. */
bool room_choice_from_plan(RoomChoice *choice, const RunPlan *plan, Error *error);
RoomChoice room_choice_copy(const RoomChoice *choice);

/* Empty unless the choice is a journey, whose level is then named by its word. */
JourneyWord room_choice_journey(const RoomChoice *choice);

void room_choice_free(RoomChoice *choice);

/* Fails unless this arcade has the choice's game, and would play it as its chooser's would. */
bool room_choice_check_build(const RoomChoice *choice, Error *error);

/* NULL if it cannot be played in a room, or not by so many. */
Run *room_choice_start(const RoomChoice *choice, const Roster *roster, uint64_t seed, Error *error);

/* As room_choice_start with the fewest seats, for a run that is only looked at. */
Run *room_choice_preview(const RoomChoice *choice, Error *error);

/* These take a run of the choice: how many may play, and how many seats a round has for so many
 * players. */
int room_choice_most_seats(const RoomChoice *choice, const Run *run);
int room_choice_seats_for(const RoomChoice *choice, const Run *run, int players);

/* Whether the run is a world that can be joined at any time. */
bool room_choice_takes_drop_ins(const Run *run);

/* The title of the level, or of the tour. */
Phrase room_choice_title(const Run *run);

#endif
