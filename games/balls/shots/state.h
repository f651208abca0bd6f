/* The styles of aimed shots, `shots` and `duel`: the state that their files share. */
#ifndef BALLS_SHOTS_STATE_H
#define BALLS_SHOTS_STATE_H

#include "aim.h"
#include "guide.h"

#include <arcade/tour.h>

typedef enum Phase {
    PHASE_AIM,
    PHASE_HAND, /* the cue ball is being put back */
    PHASE_ROLL,
    PHASE_REST, /* a moment to see the result, before the next frame or the end */
} Phase;

/* In a duel. Reds are the numbers below the black, and greens those above. */
typedef enum Group { GROUP_OPEN, GROUP_REDS, GROUP_GREENS } Group;

/* What a stroke comes to under the rules. */
typedef struct Ruling {
    int potted;        /* of the shooter's own balls */
    int given;         /* of the other side's */
    Group first_group; /* of the first ball down */
    bool is_scratch;   /* the cue ball went down */
    bool is_early_black;
    bool is_foul; /* it gives ball in hand */
    bool clears;  /* the shooter has nothing left to pot */
} Ruling;

/* A seat, or the bot that makes up the sides of a duel. A side is those with even numbers, or odd.
 */
typedef struct Shooter {
    int score, strokes, potted, fouls;
    int jumps; /* strokes that potted nothing, and in which a ball jumped a hole */
    PickSet picks;
    int streak; /* of pots in a row */
    int mulligans, lost_gambles;
    bool has_hindsight;
} Shooter;

/* What a pick grants after a stroke. */
typedef enum Favour { FAVOUR_NONE, FAVOUR_BALL_IN_HAND, FAVOUR_ANOTHER_GO } Favour;

enum { MOLE_HOLE_LIMIT = 3 };

/* The bot's search for a shot. It is worked out from the state and is no part of it. */
typedef struct Search Search;

typedef struct Shots {
    Table table; /* first, so that what takes a Table takes this too */
    Difficulty difficulty;
    uint64_t seed;   /* 0 where nothing is left to chance */
    bool is_in_tour; /* which changes only the words of the result */
    Roll roll;
    Aim aim;
    Body bodies_before[ROLL_BODY_LIMIT]; /* the latest stroke */
    int drawn_holes;                     /* the table has any that are dug after these */
    bool is_team; /* a company that clears one table within the limit, or fails to */

    Phase phase;
    int ticks, phase_ticks;
    int absent_ticks;   /* for which the bot has stood in, in this phase */
    int act_wait_ticks; /* for which the act key does nothing */
    int turn;           /* counts every time that aiming begins */
    int player_count, shooter_count, shooter, opener;
    int frame, frames, frame_strokes; /* a frame is one setting of the table */
    int par, stroke_limit;
    int drops_scored;
    Group even_group; /* of the side with even numbers */
    int winning_side;
    Outcome result;  /* known once the last stroke is over */
    Outcome outcome; /* and told after a rest */
    Point hand;      /* the cue ball's cell in PHASE_HAND */
    Point hand_home; /* the free cell where that phase began */
    int hand_jumps;
    bool is_hurried;
    Shooter shooters[PLAYER_LIMIT];

    /* Worked out from the above. */
    BallSet wanted; /* the balls that the shooter is to pot, as the phase began */
    int owed;       /* how many of the shooter's balls must go before the black */
    Stops stops;
    Search *search;

    /* Only looked at. */
    const Roster *roster;
    Effects effects;
    char notice[64];
    int notice_until;
    int flashes_until[ROLL_BODY_LIMIT]; /* for each bumper, by piece */
} Shots;

static inline bool is_duel(const Shots *game)
{
    return game->table.style == STYLE_DUEL;
}

/* Whether one player is playing alone against par. */
static inline bool is_puzzle(const Shots *game)
{
    return game->shooter_count == 1;
}

/* Whether the guide follows a ball all the way, and says where it drops. */
static inline bool calls_pots(const Shots *game)
{
    return game->difficulty == DIFFICULTY_EASY || game->table.keys[KEY_CALLS] ||
           game->table.keys[KEY_COACH] || game->shooters[game->shooter].has_hindsight;
}

/* The stroke that is being played or has just been is the break of a duel. */
static inline bool is_break(const Shots *game)
{
    return is_duel(game) && game->frame_strokes == (game->phase == PHASE_AIM ? 0 : 1);
}

/* Traces the dotted line for the shot as it is aimed. */
static inline void shots_trace_guide(const Shots *game, Guide *guide)
{
    guide_trace(guide, &game->roll, aim_shot(&game->aim, &game->stops), game->difficulty,
                calls_pots(game));
}

/* ruling.c */
ARCADE_PRIVATE Group ball_group(const RollBall *ball);
ARCADE_PRIVATE Group shooter_group(const Shots *game, int shooter);

/* Counts the shooter's balls that are on the table, without the black. */
ARCADE_PRIVATE int count_own_balls(const Shots *game, int shooter);
ARCADE_PRIVATE int count_targets(const Roll *roll);
ARCADE_PRIVATE BallSet find_wanted(const Shots *game);
ARCADE_PRIVATE bool is_own_ball(const Shots *game, int shooter, const RollBall *ball);

ARCADE_PRIVATE bool misses_own(const Shots *game, const Stroke *stroke);

/* Judges the stroke so far on `roll`, which is the game's own or a copy. */
ARCADE_PRIVATE Ruling rule_on(const Shots *game, const Roll *roll);

/* tour.c */
ARCADE_PRIVATE int par_tour_strokes(const Shots *game, int seat);
ARCADE_PRIVATE TourTurn par_tour_carry_over(const void *state, TourTable *table);
ARCADE_PRIVATE Phrase par_tour_describe(const TourTable *table, int competitor);

/* draw.c */
ARCADE_PRIVATE SolidLook shot_ball_look(const Shots *game, const RollBall *ball);
ARCADE_PRIVATE void shots_draw(const void *state, const View *view, Canvas *canvas);

/* picks_draw.c */
ARCADE_PRIVATE void picks_draw(const Shots *game, const View *view, Canvas *canvas);

/* report.c */
ARCADE_PRIVATE Status shots_status(const void *state, int seat);
ARCADE_PRIVATE void shots_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void shots_sidebar(const void *state, int seat, Sidebar *sidebar);

/* score.c, bot.c, coach.c, hud.c, hash.c */
ARCADE_PRIVATE const SeatIdentity *shooter_identity(const Shots *game, int shooter);
ARCADE_PRIVATE Input shots_bot(const void *state, const Seat *seat);
ARCADE_PRIVATE void shots_coach(const Shots *game, int seat, Report *report);
ARCADE_PRIVATE void shots_draw_underlay(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void shots_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void shots_hash(const void *state, Hash *hash);

#endif
