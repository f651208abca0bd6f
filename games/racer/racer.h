/* The racer: the state that its files share. */
#ifndef RACER_H
#define RACER_H

#include "track.h"

#include <arcade/effects.h>
#include <arcade/game.h>
#include <arcade/private.h>
#include <arcade/seats.h>
#include <arcade/sprite.h>

enum {
    KEY_LAPS,
    KEY_RIVALS,
    KEY_PACE,
    KEY_POLE,
    KEY_TOP_SPEED,
    KEY_GRIP,
    KEY_GOLD,
    KEY_LOOK,
    KEY_COUNT
};

#define LOOKS "park|harbour|desert|works|stadium|snow|city|forest|mountain|circuit"

/* The first eight sprites are the car, in the order of `compass`. The rest collide with nothing. */
enum { SPRITE_TREE = COMPASS_POINTS, SPRITE_HOUSE, SPRITE_ROCK };
enum { FRAME_RIVAL, FRAME_PLAYER };

enum {
    RIVAL_LIMIT = 3,
    COUNTDOWN_TICKS = 150,
    SCRAPE_TICKS = 15,
    TURN_PER_TICK = 15,
    WHEEL_PULSE_TICKS = 8 /* 30 degrees a press */
};

typedef struct Car {
    Vec at, velocity;
    Angle heading;
    int facing; /* the sprite that is drawn, and so the mask that collides */

    int to_go, crossings; /* crossings of the line forward, less those backward */
    int progress, best_progress;
    int idle_ticks; /* since best_progress last grew */
    bool wrong_way;
    int laps_done, lap_began, last_lap, best_lap,
        finished_at; /* in ticks of the race; 0 for none */

    int wall_hits, last_wall_hit;
    int pace; /* the percentage of top speed that its bot keeps to */
} Car;

typedef struct Racer {
    const int *keys;
    Track track;
    SpriteSheet sheet;
    Fixed top_speed;
    int laps;
    bool endless;
    Random random;

    int ticks; /* of the race; negative during the countdown */
    int player_count, car_count;
    int ends_at;
    bool is_over;
    Car cars[CAR_LIMIT]; /* the players' by seat, and then the rivals' */

    const Roster *roster;
    Effects effects;
} Racer;

/* How a bot drives. The first stands in for a player, and the rest are the rivals. */
typedef struct Driver {
    const char *name;
    Colour colour;
    int pace;    /* added to the level's */
    int caution; /* how hard it brakes for a corner, in percent */
    int lane;    /* units to the right of the line */
    bool barges; /* goes through a car in its way, not round it */
} Driver;

static const Driver drivers[1 + RIVAL_LIMIT] = {
    {"You", YELLOW, 0, 25, 0, false},
    {"Comet", CYAN, 0, 90, 0, false}, /* quick on the straight, early on the brakes */
    {"Brick", RED, -3, 60, 1, true},
    {"Eel", PINK, -6, 25, -1, false}, /* slower, but hardly lifts */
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

static inline bool is_scraping(const Racer *game, const Car *car)
{
    return car->wall_hits > 0 && game->ticks - car->last_wall_hit <= SCRAPE_TICKS;
}

/* A car that has finished leaves the road, unless it is a lone player's. */
static inline bool is_on_road(const Racer *game, const Car *car)
{
    return car->finished_at == 0 || car->finished_at > game->ticks ||
           (game->player_count == 1 && car == &game->cars[0]);
}

/* driving.c: what the controls do to a car, whatever is around it. */
ARCADE_PRIVATE Angle car_steer(const Car *car, Input input);
ARCADE_PRIVATE void car_accelerate(const Racer *game, Car *car, Input input);

/* contact.c */
ARCADE_PRIVATE void car_turn(Racer *game, Car *car, Angle heading);
ARCADE_PRIVATE void car_move(Racer *game, Car *car);

/* rules.c */
ARCADE_PRIVATE void racer_tick(void *state, const Input *inputs);
ARCADE_PRIVATE int race_place(const Racer *game, const Car *car);

/* report.c */
ARCADE_PRIVATE Status racer_status(const void *state, int seat);
ARCADE_PRIVATE void racer_report(const void *state, int seat, Report *report);

/* draw.c, hud.c, scenery.c, hash.c, bot.c */
ARCADE_PRIVATE void racer_draw(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_draw_hud(const void *state, const View *view, Canvas *canvas);
ARCADE_PRIVATE void scenery_draw(const Racer *game, const View *view, Canvas *canvas);
ARCADE_PRIVATE void racer_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input racer_bot(const void *state, const Seat *seat);

#endif
