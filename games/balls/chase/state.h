/* The chase and the toys: the state that their files share. */
#ifndef BALLS_CHASE_STATE_H
#define BALLS_CHASE_STATE_H

#include "../table/table.h"

#define STRUCK_SPEED PER_SECOND(36)

enum { THRUST_TICKS = 10, POINTS_PER_SECOND = 60 };

/* What the game knows of a body. */
typedef struct Ball {
    BallKind kind;
    int lit_ticks;
    int owner;         /* the seat that it is lit for */
    int strike;        /* of that seat, from which the light came */
    int number;        /* that it shows; 0 for none */
    Vec course;        /* its velocity before the contacts of this tick */
    bool is_still;     /* a drawn ball, until it is first hit */
    int flashes_until; /* a bumper */
} Ball;

/* In a game, a seat's cue ball is the body with the seat's index. */
typedef struct Player {
    Vec start;
    int driven_ticks;  /* while it runs, the cue ball is the player's doing */
    int safe_ticks;    /* after a mishap, when there cannot be another */
    int quiet_ticks;   /* since it last lit a ball */
    int stunned_ticks; /* after a burn, in which the keys do nothing */
    int score, sunk, mishaps;
    int strikes, misses; /* hits on a dark ball, and those of them that have sunk nothing */
    bool is_strike_open; /* the latest has yet to sink a ball, or to miss */
    int chain, chain_strike, longest_chain; /* the balls that one strike has sunk */
    int chain_points, chain_ticks; /* what the chain has paid, and for how long that is shown */
    Input last_input;
} Player;

typedef struct Chase {
    Table table; /* first, so that what takes a Table takes this too */
    bool toy;
    Random random;
    Arena arena;

    Body *bodies; /* side by side, as the core wants its bodies packed */
    Ball *balls;
    int count, body_capacity, ball_capacity;

    int ticks, clock, full_clock;
    int left, rack_wait; /* `left` counts the balls on the table that are to be sunk */
    int sunk, quota;     /* by all the players, and to win */
    Body pack;           /* the drifting place where dark balls gather */
    Outcome outcome;     /* of the table as a whole */
    int player_count;
    int held_ticks; /* in a toy */
    Player players[PLAYER_LIMIT];

    const Roster *roster;
    Effects effects;
} Chase;

static inline bool is_dark_target(const Ball *ball)
{
    return is_target(ball->kind) && ball->lit_ticks == 0;
}

static inline Fixed gravity_of(const Chase *game)
{
    return PER_SECOND(game->table.keys[KEY_GRAVITY]) / TICKS_PER_SECOND;
}

static inline bool is_cleared(const Chase *game)
{
    return game->table.level->kind == LEVEL_GOAL && game->sunk >= game->quota;
}

/* How far a hole draws in a lit ball. It may reach further for the last of a drawn rack. */
static inline Fixed pull_reach(const Chase *game)
{
    return FIXED(game->table.keys[KEY_PULL]) *
           (game->left == 1 && game->table.drawn_balls > 0 ? game->table.keys[KEY_LAST_PULL] : 1);
}

/* report.c */
ARCADE_PRIVATE Status chase_status(const void *state, int seat);
ARCADE_PRIVATE void chase_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void chase_sidebar(const void *state, int seat, Sidebar *sidebar);

/* draw.c */
ARCADE_PRIVATE SolidLook chase_ball_look(const Chase *game, int index);
ARCADE_PRIVATE void chase_draw(const void *state, const View *view, Canvas *canvas);

/* hud.c, hash.c, bot.c */
ARCADE_PRIVATE void chase_draw_underlay(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void chase_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void chase_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input chase_bot(const void *state, const Seat *seat);

#endif
