/* Blobs: the state that its files share. */
#ifndef BLOBS_H
#define BLOBS_H

#include <arcade/broad.h>
#include <arcade/effects.h>
#include <arcade/game.h>
#include <arcade/private.h>
#include <arcade/route.h>
#include <arcade/seats.h>
#include <arcade/tile_map.h>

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
    KEY_COUNT
};

typedef enum Goal { GOAL_MASS, GOAL_LAST, GOAL_EXIT } Goal;
#define GOALS "mass|last|exit"

/* Mass is area. It is held in 256ths of a square unit. */
#define MASS(square_units) ((square_units)*256)

enum {
    PLAYER_LIMIT = 12,
    RIVAL_LIMIT = 8,
    CROWD_LIMIT = 100000, /* of each colour */
    SHAPE_COUNT = 64,     /* one for every half unit of radius; a heavier blob is no larger */
    LANDMARK_COUNT = 4,
    SWALLOW_PERCENT = 130,
};

/* The players, the rivals and a toy's wanderers are all blue to the rules. */
typedef enum Hue { HUE_BLUE, HUE_RED, HUE_GREEN, HUE_COUNT } Hue;

typedef struct Blob {
    Circle circle; /* smaller than its mass would make it, where walls leave no room */
    Vec velocity;
    int mass; /* 0: gone */
    uint8_t hue, shape;
    uint8_t safe_ticks; /* while it runs, nothing touches it */
} Blob;

/* A blob that takes input. Seat n is blobs[n], alive or not. The players have the first seats, and
 * the rivals the rest. */
typedef struct SeatState {
    Input input;
    Vec facing;
    int dash_ticks, rest_ticks; /* of the dash, and until the next may begin */
    int dead_ticks;             /* since it died */
    int start_mass, limit;      /* decay stops at the first, and bites hard past the second */
    int eaten, last_meal;       /* in all, and the tick of it */
} SeatState;

typedef struct Player {
    Vec start;
    int lives, deaths, bonus, peak_mass;
    bool has_won; /* known some ticks before the run is over */
} Player;

typedef struct World {
    TileMap map;         /* the breakable tiles are hedges */
    Mask *no_spawn;      /* where nothing is placed: walls, and what the player cannot reach */
    const Mask *fertile; /* NULL if food grows anywhere */
    Rect food_area;      /* the rectangle round where food grows */
    const Mask *exits;
    Mask *shapes[SHAPE_COUNT];
    Vec start, giant_start;
    Point exit;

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
    int player_count, seats, pace;

    int ticks, clock, full_clock;
    int growth;       /* toward the next green, in 600ths */
    int ending_ticks; /* since the run was decided, or a toy played out */
    bool is_decided, is_over;
    SeatState seat_states[PLAYER_LIMIT + 1]; /* and the giant */
    Player players[PLAYER_LIMIT];

    const Roster *roster;
    Effects effects;
} Blobs;

static inline bool can_swallow(const Blob *eater, const Blob *prey)
{
    return (int64_t)eater->mass * 100 >= (int64_t)prey->mass * SWALLOW_PERCENT;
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

static inline bool has_target_mass(const Blobs *game, const Blob *blob)
{
    return blob->mass >= MASS(game->keys[KEY_TARGET]);
}

/* In company, dying costs only mass, unless the goal is to be the last. */
static inline bool has_life_limit(const Blobs *game)
{
    return game->player_count == 1 || has_goal(game, GOAL_LAST);
}

/* world.c */
ARCADE_PRIVATE bool world_build(Blobs *game, Error *error);
ARCADE_PRIVATE void world_free(World *world);

/* starts.c: gives each player a start, and says whether there was room. */
ARCADE_PRIVATE bool starts_choose(Blobs *game);

/* life.c */
ARCADE_PRIVATE bool life_populate(Blobs *game, Error *error);
ARCADE_PRIVATE Blob *life_add_blob(Blobs *game, Hue hue, int mass, Vec at);
ARCADE_PRIVATE void life_remove_dead(Blobs *game);
ARCADE_PRIVATE void life_regrow(Blobs *game);
ARCADE_PRIVATE void life_revive(Blobs *game, int seat);

/* mass.c */
ARCADE_PRIVATE Fixed mass_radius(int mass);
ARCADE_PRIVATE int mass_shape(Fixed radius);
ARCADE_PRIVATE void mass_set(Blobs *game, Blob *blob, int mass);
ARCADE_PRIVATE Fixed mass_top_speed(const Blob *blob);

/* motion.c, contacts.c */
ARCADE_PRIVATE void motion_tick(Blobs *game);
ARCADE_PRIVATE void contacts_resolve(Blobs *game);

/* rules.c, draw.c, hud.c, hash.c, bot.c */
ARCADE_PRIVATE void blobs_tick(void *state, const Input *inputs);
ARCADE_PRIVATE void blobs_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void blobs_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void blobs_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input blobs_bot(const void *state, const Seat *seat);

/* ranking.c */
ARCADE_PRIVATE int ranking_place(const Blobs *game, int seat); /* 1 for the heaviest */

/* The others who are alive, or will be again. */
ARCADE_PRIVATE int ranking_others_left(const Blobs *game, int seat);

/* report.c */
ARCADE_PRIVATE Status blobs_status(const void *state, int seat);
ARCADE_PRIVATE void blobs_report(const void *state, int seat, Report *report);

#endif
