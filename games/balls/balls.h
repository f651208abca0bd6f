/* Balls: the state that its files share. */
#ifndef BALLS_H
#define BALLS_H

#include <arcade/bounce.h>
#include <arcade/effects.h>
#include <arcade/game.h>
#include <arcade/route.h>

enum {
    KEY_BALLS,
    KEY_RACKS,
    KEY_HEAVY,
    KEY_LIGHT,
    KEY_HOT,
    KEY_RADIUS,
    KEY_SPEED,
    KEY_CLOCK,
    KEY_GLOW,
    KEY_PULL,
    KEY_GRAVITY,
    KEY_WRAP,
    KEY_MIXED,
    KEY_FELT,
    KEY_COUNT
};

#define FELTS "green|blue|black|red|violet"

enum {
    BALL_LIMIT = 100000,
    HOLE_LIMIT = 64,
    THRUST_TICKS = 10,
    CUE = 0 /* its index, in a game */
};

#define CUE_RADIUS FIXED_RATIO(23, 10)
#define HOLE_RADIUS FIXED_RATIO(34, 10)
#define PIT_RADIUS FIXED(2) /* the part of a hole that takes the cue ball too */

typedef enum Kind { KIND_CUE, KIND_BUMPER, KIND_HOT, KIND_PLAIN, KIND_HEAVY, KIND_LIGHT } Kind;

/* What the game knows of a body. */
typedef struct Ball {
    Kind kind;
    int lit_ticks;
    int chain, banks; /* balls that the light came through, and walls since */
    int hue;          /* in a toy */
} Ball;

/* What a level draws. */
typedef struct Table {
    Tiles tiles; /* the breakable ones are bricks */
    Mask *holes, *pits;
    Mask *barred; /* where no ball may be racked */
    Vec start, hole_centres[HOLE_LIMIT];
    int hole_count;
} Table;

typedef struct Balls {
    const Level *level;
    const int *keys;
    bool toy;
    Random random;
    Table table;
    Arena arena;

    Body *bodies; /* side by side, as the core wants its bodies packed */
    Ball *balls;
    int count, body_capacity, ball_capacity;

    int ticks, clock, full_clock;
    int rack, left, rack_wait; /* `left` counts the balls still to sink in this rack */
    int driven_ticks;          /* while it runs, the cue ball is the player's doing */
    int safe_ticks;            /* after a mishap, when there cannot be another */
    int score, sunk, mishaps;
    int multipliers; /* of all the balls sunk, added up */
    int streak, streak_ticks;
    Outcome outcome;

    Input last_input;
    int held_ticks;
    Effects effects;
} Balls;

static inline bool is_target(const Ball *ball)
{
    return ball->kind >= KIND_PLAIN;
}

/* table.c */
bool lay_table(Balls *game, Error *error);
void table_free(Table *table);

/* rack.c */
void add_body(Balls *game, Body body, Kind kind);
void remove_body(Balls *game, int index);

/* Each adds as many as there is room for, and says whether that was all. */
bool add_balls(Balls *game, Kind kind, int count);
bool rack_up(Balls *game);

/* rules.c */
void drive_cue(Body *cue, Input input);
Vec toward_nearest_hole(const Balls *game, Vec from);
void play_tick(Balls *game, Input input);

void toy_tick(Balls *game, Input input);
void balls_draw(const void *state, const View *view, Canvas *canvas);
void balls_hash(const void *state, Hash *hash);
Input balls_bot(const void *state, const Seat *seat);

#endif
