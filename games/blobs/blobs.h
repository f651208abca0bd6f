/* Blobs: the state that its files share. */
#ifndef BLOBS_H
#define BLOBS_H

#include "picks.h"

#include <arcade/art.h>
#include <arcade/broad.h>
#include <arcade/copying.h>
#include <arcade/inspection.h>
#include <arcade/private.h>
#include <arcade/route.h>
#include <arcade/tile_map.h>
#include <arcade/tour.h>
#include <stdlib.h>

enum {
    KEY_GOAL,
    KEY_TARGET,
    KEY_CLOCK,
    KEY_LIVES,
    KEY_MASS,
    KEY_DECAY,
    KEY_RIVALS,
    KEY_RIVAL_MASS,
    KEY_RIVAL_LIMIT,
    KEY_PACE,
    KEY_GIANT,
    KEY_GREEN,
    KEY_REGROW,
    KEY_RED,
    KEY_RED_MASS,
    KEY_RED_SPEED,
    KEY_BLUE,
    KEY_HEDGE_MASS,
    KEY_THORN_MASS,
    KEY_LUNGE_EVERY,
    KEY_GOLD,
    KEY_COACH,
    KEY_THEME, /* last, as only the keys before it affect the rules and are hashed */
    KEY_COUNT
};

typedef enum Goal { GOAL_MASS, GOAL_LAST, GOAL_EXIT } Goal;
#define GOALS NAMES("mass", "last", "exit")

/* Mass is area. It is held in 256ths of a square unit. */
#define MASS(square_units) ((square_units)*256)

enum {
    PLAYER_LIMIT = 12,
    RIVAL_LIMIT = 8,
    CROWD_LIMIT = 100000, /* of each colour */
    SHAPE_COUNT = 64,     /* one for every half unit of radius; a heavier blob is no larger */
    LANDMARK_COUNT = 4,
    SWALLOW_PERCENT = 130,
    LIFE_LIMIT = 9,
    THORN_LIMIT = 64,
    LEAST_MASS = MASS(8), /* no blob that has a seat is left smaller */
    SPLIT_LEAST_MASS = 2 * LEAST_MASS,
    DASH_TICKS = 14,
    SHED_MASS_SAFE_TICKS = 40, /* a green that is safe for longer is a seed */
    FLIGHT_TICKS = 24,         /* of a half that has just been thrown */
};

#define THORN_RADIUS FIXED_RATIO(7, 2)
#define LEECH_REACH FIXED(10)

/* How a rival behaves. A player's bot has TEMPER_EVEN, and the rivals take the others in turn. */
typedef enum Temper { TEMPER_FIERCE, TEMPER_TIMID, TEMPER_GREEDY, TEMPER_EVEN } Temper;

/* The players, the rivals and a toy's wanderers are all blue to the rules. */
typedef enum Hue { HUE_BLUE, HUE_RED, HUE_GREEN, HUE_COUNT } Hue;

typedef struct Blob {
    Circle circle; /* smaller than its mass would make it, where walls leave no room */
    Vec velocity;
    int mass; /* 0: gone */
    uint8_t hue, shape;
    uint8_t safe_ticks; /* until these run out, nothing can eat or harm it */
    bool has_big_mouth;
} Blob;

/* A blob that takes input. Seat n is blobs[n], alive or not. The players have the first seats, and
 * the rivals the rest. While it is split, its other half is blobs[seats + n]. */
/* What last took mass from a seat, if not another seat. */
enum { HARMED_BY_RED = -1 };

typedef struct SeatState {
    Input input;
    Vec facing;
    int dash_ticks, rest_ticks; /* of the dash, and until the next may begin */
    int dead_ticks;             /* since it died */
    int start_mass, limit;      /* decay stops at start_mass, and is fast above limit */
    int eaten, last_meal;       /* the mass eaten in all, and the tick of the last meal */
    int split_ticks;            /* since it split */
    int recoil_ticks;           /* left after it has bitten, in which it flies back */
    int bitten_ticks;           /* left in which it cannot be bitten again */
    int recovery_ticks; /* left after a burst, in which it cannot eat green or burst again */

    /* A rival shows for a while that it is about to dash or split, and then must wait. */
    Input lunge;
    int warning_ticks, lunge_wait;

    int dazed_ticks; /* left in which a rival does nothing */
    bool is_pricked; /* by quills, so that it bursts at the end of the tick */
} SeatState;

typedef struct Player {
    Vec start;
    int lives, deaths, bonus, peak_mass;
    int splits, bursts, bites;
    int lost_to_red, lost_to_bites;

    /* How the player has done at the seat, and the bot since they last left it. */
    struct {
        int ticks, eaten;
    } own_play, stand_in;

    int threatened_at; /* the tick at which a threat first came in sight, or 0 */
    PickSet picks;
    int shell_wait; /* 0 while it has one. Only with quills does it run down */
    bool has_won;   /* known some ticks before the run is over */
} Player;

typedef struct World {
    TileMap map;         /* the breakable tiles are hedges */
    Mask *solid;         /* the walls that never break */
    Mask *no_spawn;      /* where nothing is placed: walls, and what the player cannot reach */
    const Mask *fertile; /* NULL if food grows anywhere */
    Rect food_area;      /* the rectangle round where food grows */
    const Mask *exits;
    Mask *shapes[SHAPE_COUNT];
    Vec start, giant_start;
    Point exit;
    Vec thorns[THORN_LIMIT];
    int thorn_count;

    /* What a bot knows of a drawn map. */
    Routes to_exit, to_landmarks[LANDMARK_COUNT];
    Point landmarks[LANDMARK_COUNT];
} World;

typedef struct Blobs {
    const Level *level;
    const int *keys;
    bool toy;
    Random random;
    World world;
    Broad broad;

    Blob *blobs;
    int count, capacity;
    int counts[HUE_COUNT]; /* of those alive */
    int player_count, seats, pace, full_warning_ticks;

    int ticks, clock, full_clock;
    int growth;       /* progress toward the next green, in 600ths */
    int ending_ticks; /* since the run was decided, or a toy played out */
    bool is_decided, is_over;
    bool is_journey;                         /* so that a company too can lose to the clock */
    SeatState seat_states[PLAYER_LIMIT + 1]; /* and the giant */
    Player players[PLAYER_LIMIT];

    const Roster *roster;
    Effects effects;
    Reprieve reprieve;
    int harmed_by[PLAYER_LIMIT + 1]; /* for each seat, another or HARMED_BY_RED. It is only shown */
} Blobs;

static inline bool can_swallow(const Blob *eater, const Blob *prey)
{
    return (int64_t)eater->mass * 100 >=
           (int64_t)prey->mass * (eater->has_big_mouth ? 100 : SWALLOW_PERCENT);
}

static inline const Mask *shape_of(const Blobs *game, const Blob *blob)
{
    return game->world.shapes[blob->shape];
}

static inline bool breaks_hedges(const Blobs *game, const Blob *blob)
{
    return blob->hue == HUE_BLUE && blob->mass >= MASS(game->keys[KEY_HEDGE_MASS]);
}

static inline bool has_goal(const Blobs *game, Goal goal)
{
    return game->level->kind == LEVEL_GOAL && game->keys[KEY_GOAL] == (int)goal;
}

static inline Blob *half_of(const Blobs *game, int seat)
{
    return &game->blobs[game->seats + seat];
}

/* The index of the first blob that belongs to no seat. Those before it keep their places, alive or
 * not. */
static inline int first_loose(const Blobs *game)
{
    return 2 * game->seats;
}

/* The seat whose blob or half this is, or -1. */
static inline int seat_of(const Blobs *game, const Blob *blob)
{
    const int index = (int)(blob - game->blobs);
    return index < first_loose(game) ? index % game->seats : -1;
}

/* The mass of a seat's two halves together. */
static inline int seat_mass(const Blobs *game, int seat)
{
    return game->blobs[seat].mass + half_of(game, seat)->mass;
}

/* `seat` may be a rival's, or -1. */
static inline bool seat_has(const Blobs *game, int seat, int pick)
{
    return seat >= 0 && seat < game->player_count && has_pick(game->players[seat].picks, pick);
}

static inline bool is_food_to(const Blobs *game, int seat, const Blob *blob)
{
    return blob->hue == HUE_GREEN ||
           (blob->hue == HUE_RED && seat_has(game, seat, PICK_FIRE_EATER));
}

static inline bool has_shell(const Blobs *game, int seat)
{
    return seat_has(game, seat, PICK_SHELL) && game->players[seat].shell_wait == 0;
}

/* It draws only on rivals. */
static inline bool leech_reaches(const Blobs *game, int seat, int other)
{
    const Circle self = game->blobs[seat].circle;
    return seat_has(game, seat, PICK_LEECH) && other >= game->player_count &&
           game->blobs[other].mass > SPLIT_LEAST_MASS &&
           circles_touch((Circle){self.at, self.radius + LEECH_REACH}, game->blobs[other].circle);
}

static inline Temper temper_of(const Blobs *game, int seat)
{
    return seat < game->player_count ? TEMPER_EVEN
                                     : (Temper)((seat - game->player_count) % TEMPER_EVEN);
}

/* Whether something at this offset from a blob is on an 80x22 field that is centred on the blob. */
static inline bool is_in_sight(Vec offset)
{
    return abs(offset.x) <= FIXED(FIELD_WIDTH / 2) && abs(offset.y) <= FIXED(FIELD_HEIGHT);
}

static inline bool has_target_mass(const Blobs *game, int seat)
{
    return seat_mass(game, seat) >= MASS(game->keys[KEY_TARGET]);
}

/* In company, dying costs only mass, unless the goal is to be the last. */
static inline bool has_life_limit(const Blobs *game)
{
    return game->player_count == 1 || has_goal(game, GOAL_LAST);
}

/* inspect.c */
ARCADE_PRIVATE void blobs_find_doubts(const void *state, const Level *level, Doubts *doubts);
ARCADE_PRIVATE const char *blobs_draw_route(const void *state, const Level *level, Canvas *canvas);

/* mass.c */
ARCADE_PRIVATE Fixed mass_radius(int mass);
ARCADE_PRIVATE int mass_shape(Fixed radius);
ARCADE_PRIVATE Fixed mass_top_speed(const Blobs *game, int seat, const Blob *blob);

/* split.c: split_reach says how far a seat's half would fly. */
ARCADE_PRIVATE Fixed split_reach(const Blobs *game, int seat);
ARCADE_PRIVATE bool split_is_possible(const Blobs *game, int seat);

/* bites.c: whether a seat would bite a blob by dashing into it. */
ARCADE_PRIVATE bool bite_is_possible(const Blobs *game, int seat, const Blob *victim);

/* thorns.c */
ARCADE_PRIVATE bool thorns_are_near(const World *world, Vec at, Fixed distance);
ARCADE_PRIVATE bool thorns_would_burst(const Blobs *game, const Blob *blob);
ARCADE_PRIVATE bool thorns_shelter(const Blobs *game, const Blob *blob);

/* evolution.c: the tour. */
ARCADE_PRIVATE TourTurn evolution_carry_over(const void *state, TourTable *table);
ARCADE_PRIVATE Phrase evolution_describe(const TourTable *table, int competitor);
ARCADE_PRIVATE int evolution_lives_lost(const void *state, int seat);

/* ranking.c */
ARCADE_PRIVATE int ranking_leader(
    const Blobs *game); /* the heaviest seat, once it has grown and is clear of the rest; or -1 */
ARCADE_PRIVATE int ranking_place(const Blobs *game, int seat); /* 1 for the heaviest */
ARCADE_PRIVATE const char *ranking_name(const Blobs *game, int seat);

/* How many other seats are alive, or are players with a life left. */
ARCADE_PRIVATE int ranking_others_left(const Blobs *game, int seat);

/* report.c */
ARCADE_PRIVATE Status blobs_status(const void *state, int seat);
ARCADE_PRIVATE void blobs_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void blobs_sidebar(const void *state, int seat, Sidebar *sidebar);

/* hash.c, bot.c */
ARCADE_PRIVATE void blobs_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input blobs_bot(const void *state, const Seat *seat);

#endif
