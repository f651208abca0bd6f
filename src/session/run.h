/* One play of one level, with or without a terminal. */
#ifndef SESSION_RUN_H
#define SESSION_RUN_H

#include "store/recording.h"

#include <arcade/random.h>
#include <arcade/text.h>

/* Everything but the inputs that decides how a run goes. */
typedef struct RunPlan {
    const Game *game;
    LevelSource source;
    uint64_t seed;
    Difficulty difficulty;
    Overrides overrides;
} RunPlan;

typedef struct Run {
    RunPlan plan;
    Buffer text;
    Level level;
    void *state;
    int ticks;
    Status status;
} Run;

/* NULL if the level cannot be played. */
Run *run_start(const RunPlan *plan, Error *error);
void run_free(Run *run);

void run_tick(Run *run, Input input);
bool run_is_over(const Run *run);
uint64_t run_hash(const Run *run);

/* Whether auto-fire should wait. */
bool run_holds_fire(const Run *run);
Checkpoint run_checkpoint(const Run *run);
Report run_report(const Run *run);

/* The title that the level gives itself, or else its name. */
const char *run_title(const Run *run);

/* The players that need no keyboard. */
typedef enum AutoPlayerKind { PLAYER_BOT, PLAYER_IDLE, PLAYER_RANDOM } AutoPlayerKind;

#define PLAYERS "bot|idle|random"

typedef struct AutoPlayer {
    AutoPlayerKind kind;
    bool wheel;
    Random random;
    Input held;
} AutoPlayer;

AutoPlayer auto_player_new(AutoPlayerKind kind, uint64_t seed, bool wheel);
Input auto_player_input(AutoPlayer *player, const Run *run);

#endif
