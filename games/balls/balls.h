/* Balls: the state that its files share. */
#ifndef BALLS_H
#define BALLS_H

#include <arcade/bounce.h>
#include <arcade/disc.h>
#include <arcade/effects.h>
#include <arcade/game.h>
#include <arcade/private.h>
#include <arcade/seats.h>
#include <arcade/tile_map.h>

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
    PLAYER_LIMIT = 4,
};

#define CUE_RADIUS FIXED_RATIO(23, 10)
#define HOLE_RADIUS FIXED_RATIO(34, 10)
#define PIT_RADIUS FIXED(2) /* the part of a hole that takes the cue ball too */

typedef enum BallKind {
    KIND_CUE,
    KIND_BUMPER,
    KIND_HOT,
    KIND_PLAIN,
    KIND_HEAVY,
    KIND_LIGHT
} BallKind;

/* What the game knows of a body. */
typedef struct Ball {
    BallKind kind;
    int lit_ticks;
    int owner;        /* the seat that it is lit for */
    int chain, banks; /* balls that the light came through, and walls since */
    int hue;          /* in a toy */
} Ball;

/* What a level draws. */
typedef struct Table {
    TileMap map; /* the breakable tiles are bricks */
    Mask *holes, *pits;
    Mask *barred; /* where no ball may be racked */
    Vec start, hole_centres[HOLE_LIMIT];
    int hole_count;
} Table;

/* In a game, a seat's cue ball is the body with the seat's index. */
typedef struct Player {
    Vec start;
    int driven_ticks; /* while it runs, the cue ball is the player's doing */
    int safe_ticks;   /* after a mishap, when there cannot be another */
    int score, sunk, mishaps;
    int multipliers; /* of all the balls sunk, added up */
    int streak, streak_ticks;
    Input last_input;
} Player;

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
    Outcome outcome;           /* of the table as a whole */
    int player_count;
    int held_ticks; /* in a toy */
    Player players[PLAYER_LIMIT];

    const Roster *roster;
    Effects effects;
} Balls;

static inline bool is_target(const Ball *ball)
{
    return ball->kind >= KIND_PLAIN;
}

/* table.c */
ARCADE_PRIVATE bool table_lay(Balls *game, Error *error);
ARCADE_PRIVATE void table_free(Table *table);

/* The shorter way to the nearest hole. */
ARCADE_PRIVATE Vec table_toward_hole(const Balls *game, Vec from);

/* rack.c */
ARCADE_PRIVATE void rack_add_body(Balls *game, Body body, BallKind kind);
ARCADE_PRIVATE void rack_remove_body(Balls *game, int index);

/* Each adds as many as there is room for, and says whether that was all. */
ARCADE_PRIVATE bool rack_add_balls(Balls *game, BallKind kind, int count);
ARCADE_PRIVATE bool rack_up(Balls *game);

/* Puts the cue balls at and round the start, and says whether there was room. */
ARCADE_PRIVATE bool rack_place_cues(Balls *game);

/* rules.c */
ARCADE_PRIVATE void cue_drive(Body *cue, Input input);
ARCADE_PRIVATE void rules_tick(Balls *game, const Input *inputs);

/* report.c */
ARCADE_PRIVATE Status balls_status(const void *state, int seat);
ARCADE_PRIVATE void balls_report(const void *state, int seat, Report *report);

/* toy.c, draw.c, hud.c, hash.c, bot.c */
ARCADE_PRIVATE void toy_tick(Balls *game, Input input);
ARCADE_PRIVATE DiscLook ball_look(const Balls *game, int index);
ARCADE_PRIVATE void balls_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void balls_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void balls_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input balls_bot(const void *state, const Seat *seat);

#endif
