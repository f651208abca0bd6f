/* The physics of a stroke: balls that roll to rest under friction, and what happened on the way.
 * The shot itself, the dotted line and the bot's trials all run on this. */
#ifndef BALLS_ROLL_H
#define BALLS_ROLL_H

#include "../table/table.h"
#include "picks.h"

enum {
    ROLL_BODY_LIMIT = 64, /* with the bumpers and the cue ball */
    POWER_LEVELS = 8,
    BLACK_NUMBER = 8,
    NO_BALL = -1,
    CUE_BALL = -2,  /* as a piece */
    ECHO_BALL = -3, /* a second cue ball, which lasts for one stroke */
};

#define JAW_REACH FIXED(8) /* a cushion this near a hole is one of its jaws, and not a bank */

/* What the cue ball does when it first meets a ball: glance off, follow on, or draw back. */
typedef enum Spin { SPIN_NONE, SPIN_FOLLOW, SPIN_DRAW, SPIN_COUNT } Spin;

typedef struct Shot {
    Vec direction; /* a unit vector */
    int power;     /* from 1 to POWER_LEVELS */
    Spin spin;
} Shot;

typedef struct RollBall {
    int piece; /* its index in the table's pieces */
    BallKind kind;
    int number;
    int banks;        /* cushions and bumpers in this stroke */
    int started_by;   /* the piece that first moved it in this stroke, or NO_BALL */
    bool has_bounced; /* off any cushion in this stroke, jaws too */
    bool is_jumping;  /* over a hole that it met too fast */
} RollBall;

typedef struct Drop {
    RollBall ball;
    Vec hole;
    Fixed speed, aside; /* as it met the hole, and how far from the middle its line passed */
} Drop;

/* What has happened since the cue ball was struck. */
typedef struct Stroke {
    int ticks;
    Fixed tick_left;
    int first_met; /* the first piece that the cue ball met, bumpers aside, or NO_BALL */
    int cue_banks; /* before that */
    Spin spin;
    bool has_met_cushion; /* any ball has, since then */
    int jumps;            /* of balls over holes, the cue ball aside */
    Vec jumped_hole;      /* the latest */
    int contacts;         /* for which a tick was cut into parts */
    int bricks;           /* cells broken */
    int work;             /* a measure of the computing that it took */
    int rescues;          /* of the cue ball from a hole */
    int bends;            /* of balls toward a hole, as they left a cushion */
    bool has_potted, has_echo_struck;
    int drop_count;
    Drop drops[DRAWN_BALL_LIMIT + 1];
} Stroke;

typedef struct Roll {
    const Table *table;
    Arena arena; /* its hits are those of the last call of roll_on */
    Tiles tiles; /* borrowed until a brick breaks */
    bool owns_tiles;
    PickSet picks; /* of the shooter */
    int echoes;    /* that there have been on this table */
    int count;
    Body bodies[ROLL_BODY_LIMIT];
    RollBall balls[ROLL_BODY_LIMIT];
    Stroke stroke;
} Roll;

enum { PLAIN_MASS = 4 };

static inline bool is_black(const RollBall *ball)
{
    return ball->number == BLACK_NUMBER;
}

/* Begins a roll with every piece where the level draws it. */
ARCADE_PRIVATE void roll_set_up(Roll *roll, const Table *table);

/* The copy must be freed before the original rolls on. */
ARCADE_PRIVATE void roll_copy(Roll *copy, const Roll *roll);
ARCADE_PRIVATE void roll_free(Roll *roll);

/* The index of a piece's body, or NO_BALL if it is down. */
ARCADE_PRIVATE int roll_find(const Roll *roll, int piece);

/* Where the cue ball is. It must be on the table. */
ARCADE_PRIVATE Vec roll_cue_position(const Roll *roll);

ARCADE_PRIVATE void roll_remove(Roll *roll, int body);
ARCADE_PRIVATE void roll_put_back(Roll *roll, int piece, Vec at);

ARCADE_PRIVATE void roll_strike(Roll *roll, Shot shot);

/* Rolls on to the next contact or the end of the tick. False once everything is still. */
ARCADE_PRIVATE bool roll_on(Roll *roll);

#endif
