/* The chase and the toys: the state that their files share. */
#ifndef BALLS_CHASE_STATE_H
#define BALLS_CHASE_STATE_H

#include "../table/table.h"

enum { THRUST_TICKS = 10, STREAK_TICKS = 150 };

/* What the game knows of a body. */
typedef struct Ball {
    BallKind kind;
    int lit_ticks;
    int owner;         /* the seat that it is lit for */
    int chain, banks;  /* balls that the light came through, and walls since */
    int number;        /* that it shows; 0 for none */
    bool is_still;     /* a drawn ball, until it is first hit */
    int flashes_until; /* a bumper */
} Ball;

/* In a game, a seat's cue ball is the body with the seat's index. */
typedef struct Player {
    Vec start;
    int driven_ticks; /* while it runs, the cue ball is the player's doing */
    int safe_ticks;   /* after a mishap, when there cannot be another */
    int quiet_ticks;  /* since it last lit a ball */
    int score, sunk, mishaps, misses;
    int multipliers; /* of all the balls sunk, added up */
    int streak, streak_ticks;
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
    int rack, left, rack_wait; /* `left` counts the balls still to sink in this rack */
    Outcome outcome;           /* of the table as a whole */
    int player_count;
    int held_ticks; /* in a toy */
    Player players[PLAYER_LIMIT];

    const Roster *roster;
    Effects effects;
} Chase;

static inline bool charges_misses(const Chase *game)
{
    return game->table.keys[KEY_MISS] > 0;
}

/* How far a hole draws in a lit ball. It may reach further for the last of a rack. */
static inline Fixed pull_reach(const Chase *game)
{
    return FIXED(game->table.keys[KEY_PULL]) *
           (game->left == 1 ? game->table.keys[KEY_LAST_PULL] : 1);
}

/* report.c */
ARCADE_PRIVATE Status chase_status(const void *state, int seat);
ARCADE_PRIVATE void chase_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void chase_sidebar(const void *state, int seat, Sidebar *sidebar);

/* draw.c */
ARCADE_PRIVATE SolidLook chase_ball_look(const Chase *game, int index);
ARCADE_PRIVATE void chase_draw(const void *state, const View *view, Canvas *canvas);

/* hud.c, hash.c, bot.c */
ARCADE_PRIVATE void chase_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void chase_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input chase_bot(const void *state, const Seat *seat);

#endif
