/* What every style of Balls shares: a level's keys, and the table that it draws. */
#ifndef BALLS_TABLE_H
#define BALLS_TABLE_H

#include <arcade/art.h>
#include <arcade/bounce.h>
#include <arcade/disc.h>
#include <arcade/effects.h>
#include <arcade/minimap.h>
#include <arcade/private.h>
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
    KEY_LAST_PULL,
    KEY_STYLE,
    KEY_PAR,
    KEY_STROKES,
    KEY_COACH,
    KEY_GUIDE,
    KEY_GOLD,
    KEY_CALLS,
    KEY_GOLD_MISSES,
    KEY_MISS, /* has no effect; levels that were made for earlier rules may have it */
    KEY_COUNT
};

typedef enum PlayStyle { STYLE_CHASE, STYLE_SHOTS, STYLE_DUEL } PlayStyle;
#define STYLES NAMES("chase", "shots", "duel")

enum { FELT_GREEN, FELT_BLUE, FELT_BLACK, FELT_RED, FELT_VIOLET };
#define FELTS NAMES("green", "blue", "black", "red", "violet")

enum {
    HOLE_LIMIT = 64,
    DRAWN_BALL_LIMIT = 36,
    CHASE_BUMPER_LIMIT = 10000,
    PLAYER_LIMIT = 4,
    BALL_LIMIT = 100000,
    KICK_FLASH_TICKS = 20 /* so long that kicks in a row cannot make a bumper flicker */
};

#define CHASE_CUE_RADIUS FIXED_RATIO(23, 10)
#define SHOT_BALL_RADIUS FIXED(2) /* four columns and two rows across, as it is drawn */
#define BUMPER_RADIUS FIXED(3)
#define HOLE_RADIUS FIXED_RATIO(34, 10)

typedef enum BallKind {
    KIND_CUE,
    KIND_BUMPER,
    KIND_HOT,
    KIND_PLAIN,
    KIND_HEAVY,
    KIND_LIGHT
} BallKind;

/* A ball or a bumper that the drawing places. */
typedef struct Piece {
    BallKind kind;
    int number; /* of a plain ball, from 1 */
    Circle circle;
} Piece;

typedef struct Table {
    const Level *level;
    const int *keys;
    PlayStyle style;
    TileMap map;  /* the breakable tiles are bricks */
    Mask *rails;  /* the walls that never break */
    Mask *holes;  /* cells in which the middle of a ball is over a hole */
    Mask *pits;   /* the part of a hole that takes a chasing cue ball too */
    Mask *barred; /* where no ball may be put */
    Circle start;
    Vec hole_centres[HOLE_LIMIT];
    int hole_count;
    const Mask *slopes;
    bool has_slopes;
    Piece *pieces; /* the bumpers first */
    int piece_count, piece_capacity, drawn_balls;
} Table;

static inline bool is_target(BallKind kind)
{
    return kind >= KIND_PLAIN;
}

/* A toy is a chase without its rules, whatever its header says. */
static inline PlayStyle style_of(const Level *level)
{
    return level->kind == LEVEL_TOY ? STYLE_CHASE : (PlayStyle)level->values[KEY_STYLE];
}

ARCADE_PRIVATE bool table_lay(Table *table, const Level *level, Error *error);
ARCADE_PRIVATE void table_free(Table *table);
ARCADE_PRIVATE Arena table_arena(const Table *table);

/* The table's size if its edges wrap, and else zero, for wrapped_offset. */
ARCADE_PRIVATE Vec table_wrap(const Table *table);

/* A place that may be past an edge that wraps, brought back onto the table. */
ARCADE_PRIVATE Vec table_fold(const Table *table, Vec at);

/* The shorter way to the nearest hole. */
ARCADE_PRIVATE Vec table_toward_hole(const Table *table, Vec from);

/* A step downhill; zero where the floor is level. */
ARCADE_PRIVATE Point table_slope_at(const Table *table, Point cell);

/* One tick's gain of speed for a ball that is on a slope. */
ARCADE_PRIVATE void table_apply_slope(const Table *table, Body *body);

/* The radius of a ball of this kind, where that of a plain one is `plain`. */
ARCADE_PRIVATE Fixed kind_radius(BallKind kind, Fixed plain);

#endif
