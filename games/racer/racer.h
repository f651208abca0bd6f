/* The racer: the state that its files share. */
#ifndef RACER_H
#define RACER_H

#include "picks.h"
#include "track.h"

#include <arcade/art.h>
#include <arcade/effects.h>
#include <arcade/inspection.h>
#include <arcade/private.h>
#include <arcade/race.h>
#include <arcade/sprite.h>
#include <arcade/tour.h>
#include <stdlib.h>

enum {
    KEY_LAPS,
    KEY_RIVALS,
    KEY_PACE,
    KEY_POLE,
    KEY_TOP_SPEED,
    KEY_GRIP,
    KEY_GOLD,
    KEY_LOOK,
    KEY_GATE_EVERY,
    KEY_COACH,
    KEY_COUNT
};

/* The first eight sprites are the car, in the order of `compass`. The rest collide with nothing. */
enum { SPRITE_TREE = COMPASS_POINTS, SPRITE_HOUSE, SPRITE_ROCK };
enum { FRAME_RIVAL, FRAME_PLAYER };

enum {
    RIVAL_LIMIT = 3,

    SCRAPE_TICKS = 15,
    TURN_PER_TICK = 15,
    WHEEL_PULSE_TICKS = 8, /* 30 degrees a press, at low speed */
    NITRO_SHOT = 240,      /* the charge that one burst takes */
    NITRO_SHOT_LIMIT = 3,
    SPLITS_PER_LAP = 3,
    PUDDLE_LIMIT = 48,
    NO_CAR = -1,
};

/* What a competitor carries through the tour. The best lap is of the latest race. */
enum { CARRIED_WINS, CARRIED_BEST_LAP };

enum { PATCH_WATER, PATCH_OIL, PATCH_ROUGH, PATCH_ICE, PATCH_BOOST, PATCH_KINDS };
enum { COURSE_POINT_LIMIT = 48, SKID_LIMIT = 128 };

/* The grounds that lie in patches, whose outlines are rounded in a large picture. */
static const Ground patch_grounds[PATCH_KINDS] = {[PATCH_WATER] = GROUND_WATER,
                                                  [PATCH_OIL] = GROUND_OIL,
                                                  [PATCH_ROUGH] = GROUND_ROUGH,
                                                  [PATCH_ICE] = GROUND_ICE,
                                                  [PATCH_BOOST] = GROUND_BOOST};

typedef struct Car {
    Vec at, velocity;
    Angle heading;
    int facing; /* the sprite that is drawn, and so the mask that collides */

    Fixed top_speed;

    int nitro, nitro_ticks, nitros_fired; /* the charge in the tank, and what is left of a burst */
    bool is_in_slipstream;
    int bend_ticks;  /* left in which to come out of the bend that it has braked for */
    Angle bend_turn; /* since it braked */
    int kick_ticks, kicks;
    int stalled_ticks; /* after a crash, for which the throttle does nothing */

    int shoved_ticks;     /* after another car has hit it, in which a wall does not stall it */
    int leg;              /* of the track, that it is on */
    int to_go;            /* the distance to the end of the lap, by way of the checkpoints */
    int to_line;          /* the same by the shortest way, which may miss checkpoints */
    int crossings;        /* of the line forward, less those backward */
    int splits, split_at; /* how many it has passed, and the tick of the last */
    int progress, best_progress;
    int idle_ticks; /* since best_progress last grew */
    bool wrong_way;
    int laps_done;
    int lap_began, last_lap, best_lap, finished_at; /* in ticks of the race; 0 for none */

    int wall_hits, last_wall_hit, crashes;

    PickSet picks;
    int spun_ticks; /* left in which it cannot be spun again */
    int pad_ticks;  /* left of the drive from a pad of its own */
    int coins;
    int clean_ticks; /* since it touched a wall, if it has a flywheel */
    int tuning;      /* the percent by which its speed and its steering are both raised */
    int towed_by;    /* a car, or NO_CAR */
    Angle paving_turn;

    int place; /* in the race, from 1 */
    int pace; /* the percentage of top speed that its bot keeps to. Past 100 its time runs faster */
    int blunder_lap, blunder_ticks,
        blunders; /* the lap of a rival's latest mistake, and what is left of it */
} Car;

typedef enum PuddleKind { PUDDLE_OIL, PUDDLE_PAD, PUDDLE_COIN } PuddleKind;

/* Something that a pick has left on the road. */
typedef struct Puddle {
    Vec at;
    int owner;
    PuddleKind kind;
    int facing, lap; /* of its owner, as it was left */
    int until;       /* the tick */
} Puddle;

typedef struct Skid {
    Vec from, to;
} Skid;

typedef struct Racer {
    const int *keys;
    Track track;
    SpriteSheet sheet;
    Fixed top_speed;
    int laps;
    bool endless;

    int ticks; /* of the race; negative during the countdown */
    int countdown_ticks;
    int player_count, car_count;
    int ends_at;
    bool is_over;
    Car cars[CAR_LIMIT];            /* the players' by seat, and then the rivals' */
    int pickup_waits[PICKUP_LIMIT]; /* ticks until each is back */
    Puddle puddles[PUDDLE_LIMIT];
    int puddles_made;

    const Roster *roster;
    bool is_time_trial;

    /* These are only drawn; the rules do not depend on them. */
    Effects effects;
    Skid skids[SKID_LIMIT]; /* the latest */
    int skids_made;
    Mask *patches[PATCH_KINDS];     /* of each of `patch_grounds` */
    Vec course[COURSE_POINT_LIMIT]; /* the line of a lap, for the minimap */
    int course_points;
} Racer;

/* How a bot drives. */
typedef struct Driver {
    const char *name;
    Colour colour;
    int pace;          /* in percent of the level's */
    int caution;       /* how much it slows for a corner, in percent of what the car needs */
    int lane;          /* units to the right of the line */
    bool barges;       /* goes through a car in its way, not round it */
    bool takes_risks;  /* tries the gates, and leaves the line for nitro */
    bool runs_wide;    /* at the same bend, on every other lap */
    bool saves_nitro;  /* for the last lap. Other rivals never use it */
    const char *habit; /* for the result card of a player whom it has beaten */
} Driver;

/* The first stands in for a player, and the rest are the rivals. */
static const Driver drivers[1 + RIVAL_LIMIT] = {
    {"You", YELLOW, 100, 100, .takes_risks = true},
    {"Comet", CYAN, 100, 135, .saves_nitro = true,
     .habit = "Comet crawls round bends, and saves nitro for the last lap."},
    {"Brick", RED, 92, 100, 1, .barges = true, .runs_wide = true,
     .habit = "Brick runs wide at the same bend on every other lap."},
    {"Eel", PINK, 83, 85, -1, .takes_risks = true,
     .habit = "Eel is slow on the straights: pass it there."},
};

static inline const Driver *driver_of(const Racer *game, int index)
{
    return &drivers[int_max(0, 1 + index - game->player_count)];
}

/* In company the colours are left to the players. */
static inline Colour car_colour(const Racer *game, int index)
{
    if (game->player_count == 1)
        return driver_of(game, index)->colour;
    return index < game->player_count ? game->roster->seats[index].colour : SILVER;
}

static inline const Mask *car_mask(const Racer *game, int facing)
{
    return sprite_mask(&game->sheet.sprites[facing], FRAME_RIVAL);
}

/* The top-left cell of a car's sprite. */
static inline Point car_corner(const Racer *game, Vec at, int facing)
{
    const Point size = game->sheet.sprites[facing].size;
    return cell_of((Vec){at.x - FIXED(size.x - 1) / 2, at.y - FIXED(size.y - 1)});
}

/* Whether a car shares a cell with a mask that covers the track. */
static inline bool car_is_on(const Racer *game, const Car *car, const Mask *mask)
{
    return mask_overlap(mask, car_mask(game, car->facing), car_corner(game, car->at, car->facing),
                        NULL);
}

static inline bool is_players_car(const Racer *game, const Car *car)
{
    return car < game->cars + game->player_count;
}

/* Where a label about a car appears: behind it, where it will not be driven over. */
static inline Point behind_car(const Car *car)
{
    const Vec forward = vec_from_angle(car->heading);
    return cell_of(vec_subtract(car->at, (Vec){forward.x * 8, forward.y * 5}));
}

/* Negative for a car that is going backward. */
static inline Fixed forward_speed(const Car *car)
{
    return vec_along(car->velocity, vec_from_angle(car->heading));
}

static inline Ground ground_under(const Racer *game, Vec at)
{
    return ground_at(&game->track.terrain, cell_of(at));
}

static inline bool is_scraping(const Racer *game, const Car *car)
{
    return car->wall_hits > 0 && game->ticks - car->last_wall_hit <= SCRAPE_TICKS;
}

static inline bool is_braking(Input input)
{
    return input.act || (input.wheel && input.y > 0);
}

/* The gates are open for the first half of each cycle. `ahead` is in ticks from now. */
static inline bool gates_are_open(const Racer *game, int ahead)
{
    const int cycle = SECONDS(game->keys[KEY_GATE_EVERY]);
    return int_wrap(game->ticks + ahead, cycle) < cycle / 2;
}

static inline bool puddle_is_there(const Racer *game, const Puddle *puddle)
{
    return puddle->until > int_max(0, game->ticks);
}

/* A car that has finished leaves the road, unless it is a lone player's. */
static inline bool is_on_road(const Racer *game, const Car *car)
{
    return car->finished_at == 0 || car->finished_at > game->ticks ||
           (game->player_count == 1 && car == &game->cars[0]);
}

/* driving.c: what the controls do to a car, whatever is around it. */
ARCADE_PRIVATE Angle car_turn_rate(const Car *car, Fixed speed); /* in a tick */
ARCADE_PRIVATE Angle car_steer(const Racer *game, const Car *car, Input input);

/* bends.c: whether a car has turned enough since it braked to earn a kick. */
ARCADE_PRIVATE bool bend_is_charged(const Car *car);

/* progress.c */

/* In ticks, how far a car is behind another; negative if it is ahead. */
ARCADE_PRIVATE int race_gap(const Racer *game, const Car *car, const Car *other);

/* championship.c */
ARCADE_PRIVATE TourTurn championship_carry_over(const void *state, TourTable *table);
ARCADE_PRIVATE Phrase championship_describe(const TourTable *table, int competitor);

/* medals.c: a medal's time is in hundredths. */
ARCADE_PRIVATE int medal_time(const Racer *game, Medal medal);
ARCADE_PRIVATE Medal medal_of(const Racer *game, const Car *car);
ARCADE_PRIVATE void medals_report(const Racer *game, Report *report);

/* report.c */
ARCADE_PRIVATE Status racer_status(const void *state, int seat);
ARCADE_PRIVATE RaceStatus racer_race_status(const void *state, int seat);
ARCADE_PRIVATE void racer_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void racer_sidebar(const void *state, int seat, Sidebar *sidebar);

/* hash.c */
ARCADE_PRIVATE void racer_hash(const void *state, Hash *hash);

/* bot.c */
ARCADE_PRIVATE Input racer_bot(const void *state, const Seat *seat);

/* inspect.c */
ARCADE_PRIVATE void racer_find_doubts(const void *state, const Level *level, Doubts *doubts);
ARCADE_PRIVATE const char *racer_draw_route(const void *state, const Level *level, Canvas *canvas);

#endif
