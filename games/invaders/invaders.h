/* Invaders: the state that its files share. The numbers are those of the 1978 cabinet, scaled from
 * pixels to cells. Everything here moves by whole cells. */
#ifndef INVADERS_H
#define INVADERS_H

#include "picks.h"

#include <arcade/art.h>
#include <arcade/copying.h>
#include <arcade/private.h>
#include <arcade/sprite.h>
#include <arcade/tour.h>

enum {
    KEY_WAVES,
    KEY_LIVES,
    KEY_EXTRA_LIFE,
    KEY_START_ROW,
    KEY_MARCH,
    KEY_BOMB_SPEED,
    KEY_RELOAD,
    KEY_SHIELDS,
    KEY_SAUCER,
    KEY_DIVE_EVERY,
    KEY_DROP_EVERY,
    KEY_SHIP_SPEED,
    KEY_CORE_HITS,
    KEY_CLASSIC,
    KEY_CALM,
    KEY_GOLD,
    KEY_COACH,
    KEY_BONUS,
    KEY_THEME, /* the rules depend on none from here on */
    KEY_SQUID, /* the colour of each kind of alien, in their order */
    KEY_COUNT = KEY_SQUID + 5
};

#define ALIEN_COLOURS                                                                              \
    NAMES("usual", "orange", "yellow", "green", "mint", "cyan", "sky", "violet", "pink", "salmon", \
          "sand", "white")

#define THEMES NAMES("any", "city", "peaks", "desert", "moon", "pines", "rings")
enum {
    THEME_ANY,
    THEME_CITY,
    THEME_PEAKS,
    THEME_DESERT,
    THEME_MOON,
    THEME_PINES,
    THEME_RINGS,
    THEME_COUNT
};

/* From SECTION_ALIENS on there is one for each kind, in the order of their sprites. */
enum { SECTION_MAP, SECTION_SHIELDS, SECTION_SHIP, SECTION_ALIENS };

#define SECTIONS "map|shields|ship|squid|crab|octopus|armoured|diver|cracked"

/* The rows of the field, and the limits of what is on it. */
enum {
    SAUCER_ROW = 0,
    LOWEST_START_ROW = 13, /* of a new fleet's feet: a clear gap above the shields */
    SHIELD_ROW = 16,
    SHIELD_HEIGHT = 3,
    CANNON_ROW = 19,
    GROUND_ROW = 21,

    ALIEN_WIDTH_LIMIT = 12,
    ALIEN_HEIGHT_LIMIT = 4,
    ALIEN_FRAME_LIMIT = 2,
    COLUMN_GAP = 2, /* between the aliens of a row */
    FLEET_COLUMNS = 12,
    FLEET_ROWS = 6,
    ALIEN_LIMIT = FLEET_COLUMNS * FLEET_ROWS,
    SHIP_HEIGHT_LIMIT = 10,
    SHIP_WIDTH_LIMIT = 70,
    PLAYER_LIMIT = 3,
    SHOT_LIMIT = 24, /* for each player */
    SAUCER_WAIT_TICKS = 1536,
    SAUCER_TICKS_PER_COLUMN = 4,

    DIVE_TICKS_PER_ROW = 7,
    DIVE_TICKS_PER_COLUMN = 4,
    FULL_SPEED_TICKS = 12, /* of the cannon, from rest */
    CANNON_COLUMNS_PER_SECOND = 26,

    LIFE_LIMIT = 6,             /* that a level starts with */
    SET_SIZE = 4,               /* kills of one colour in a row */
    COOLING_TICKS = SECONDS(4), /* without a hit, after which the multiplier falls by one */
    WEAPON_TICKS = SECONDS(5),
    STRAGGLERS = 6, /* so few leave the formation, and come to the cannon */
    FLIGHTS = 4,    /* of the bonus stage, each of them a set */
    MULTIPLIER_LIMIT = 5,
    BEAM_CHARGE = 60, /* that one beam takes; each hit adds its multiplier */
    BEAM_LIMIT = 3,
    BEAM_HALF_WIDTH = 2,
    DIGGING_TICKS = 15,
    SHIP_PHASES = 3,
    RAY_LIMIT = 3,
    RAY_HALF_WIDTH = 2,
};

/* What a player carries through the campaign, besides the score. */
enum { CARRIED_CHARGE, CARRIED_EXTRA_MULTIPLES };

#define CANNON_SPEED PER_SECOND(CANNON_COLUMNS_PER_SECOND)

/* The first five are the kinds of alien that a map can hold. */
typedef enum SpriteName {
    SQUID,
    CRAB,
    OCTOPUS,
    ARMOURED,
    DIVER,
    CRACKED,
    CANNON,
    SAUCER,
    SHIELD,
    SHOT,
    ROLLING,
    PLUNGER,
    SQUIGGLY,
    CRATER,
    GIFT,
    WRECK, /* this collides with nothing */
} SpriteName;

/* A bomb's kind is its slot: there is at most one of each in the air. */
enum { BOMB_ROLLING, BOMB_PLUNGER, BOMB_SQUIGGLY, BOMB_KINDS };

/* In the order of the gift sprite's frames. */
typedef enum GiftKind { GIFT_RAPID, GIFT_PIERCE, GIFT_MEND, GIFT_KINDS } GiftKind;

/* Each colour of alien gives one, in the order of their sprites. */
typedef enum Weapon {
    WEAPON_PIERCE,
    WEAPON_WIDE,
    WEAPON_RAPID,
    WEAPON_BLAST,
    WEAPON_GUARD,
    WEAPON_NONE
} Weapon;

static const char *const weapon_names[] = {[WEAPON_PIERCE] = "PIERCE",
                                           [WEAPON_WIDE] = "WIDE",
                                           [WEAPON_RAPID] = "RAPID",
                                           [WEAPON_BLAST] = "BLAST",
                                           [WEAPON_GUARD] = "GUARD"};

/* What can cost a cannon. */
typedef enum Harm { HARM_BOMB, HARM_AIMED_BOMB, HARM_DIVER, HARM_RAY, HARM_LANDING } Harm;

typedef struct Alien {
    SpriteName kind;
    bool alive;
    int column, row, frame;
    Point home; /* its place in the fleet, which marches on while it dives */
    Point at;
    bool diving;
    int dive_ticks, dive_direction;
} Alien;

typedef struct Fleet {
    Alien aliens[ALIEN_LIMIT]; /* in marching order: bottom row first, left to right */
    int count, alive;
    int next;      /* who steps next */
    int direction; /* -1 or 1 */
    bool dropping; /* this pass goes down a row as well */
    bool has_dropped;
    int credit; /* toward the next step, in 60ths */
    int frozen_ticks, dive_wait;
} Fleet;

typedef struct Ship {
    Mask *hull, *core, *guns; /* NULL in a level without a ship */
    Point at;
    int direction, credit;
    int hits_left, flash_ticks;

    /* Its big attack: it waits, stands still while it warns, and then fires its rays. */
    int phase; /* from 0 */
    int wait_ticks, warning_ticks, ray_ticks;
} Ship;

typedef struct Cannon {
    Fixed x; /* of the muzzle */
    int direction, moving_ticks;
    int wrecked_ticks, reload_ticks;
    int safe_ticks; /* while it runs, nothing harms it */
    int beam_ticks;
    int still_ticks;
    Weapon weapon;
    int weapon_ticks;
} Cannon;

/* A shot, a bomb or a gift. */
typedef struct Missile {
    bool flying, has_hit;
    bool is_extra; /* a shot beside the main one */
    Weapon weapon; /* that a shot was fired from */
    Point at;
    int age, credit;

    /* Of a shot: its step, the further hits that it may go on after, and whether it has come off
     * the top of the field. */
    Point way;
    int pierces;
    Weapon drilled; /* the colour of its first kill */
    bool has_bounced;
} Missile;

typedef struct Player {
    Cannon cannon;
    Missile shots[SHOT_LIMIT];
    int score, lives, deaths;
    int plain_score;   /* on this level and without multipliers, which is what the bombs go by */
    int earlier_score; /* on the campaign's other levels */
    Weapon set_colour; /* of the latest kills */
    int set_count, sets;
    int multiplier, best_multiplier, cooling_ticks;
    Harm last_harm;
    int charge, beams_fired;
    int shots_fired, shots_landed, kills;
    bool extra_life_given;
    PickSet picks;
    int sets_to_bubble; /* 0 while it has one */
} Player;

typedef struct Saucer {
    bool flying;
    Fixed x;
    int direction, wait;
} Saucer;

typedef struct Invaders {
    const Level *level;
    const int *keys;
    Difficulty difficulty;
    SpriteSheet sheet;
    Point pitch; /* from one place in a formation to the next */
    Random random;

    int ticks, wave;
    int wave_began, wave_bonus; /* the tick, and what the last wave paid for being quick */
    int interlude_ticks;        /* before a wave */
    bool landed;
    int frost_ticks;     /* for which the enemy stands still */
    bool is_bonus_stage; /* the fleet is then its flights, and harmless */
    int bonus_kills;
    Outcome outcome; /* the players win or lose together */
    int player_count;

    Fleet fleet;
    Ship ship;
    Saucer saucer;
    Missile bombs[BOMB_KINDS], gift;
    GiftKind gift_kind;
    int gift_credit;
    int bomb_turns[BOMB_KINDS];
    Player players[PLAYER_LIMIT]; /* by seat */
    Mask *shields;                /* all of them, as one mask across the field at SHIELD_ROW */

    /* The rules only read these, or do not depend on them, so they are not hashed. */
    const Roster *roster;
    Mask *whole_shields;
    char shield_glyphs[SHIELD_HEIGHT][FIELD_WIDTH];
    int longest_wave_ticks;
    bool is_in_tour;
    int shake_ticks;
    Effects effects;
    Reprieve reprieve;
} Invaders;

static inline const Sprite *sprite_of(const Invaders *game, SpriteName name)
{
    return &game->sheet.sprites[name];
}

static inline Point alien_size(const Invaders *game, const Alien *alien)
{
    return sprite_of(game, alien->kind)->size;
}

static inline const Mask *alien_mask(const Invaders *game, const Alien *alien)
{
    return sprite_mask(sprite_of(game, alien->kind), alien->frame);
}

static inline bool is_in_formation(const Alien *alien)
{
    return alien->alive && !alien->diving;
}

static inline const Sprite *bomb_sprite(const Invaders *game, int kind)
{
    return &game->sheet.sprites[ROLLING + kind];
}

/* The cannon's top-left cell. */
static inline Point cannon_corner(const Cannon *cannon)
{
    return (Point){fixed_floor(cannon->x) - 2, CANNON_ROW};
}

static inline int cannon_column(const Player *player)
{
    return fixed_floor(player->cannon.x);
}

/* Where a label about a player appears. */
static inline Point above_cannon(const Player *player)
{
    return (Point){cannon_column(player), SHIELD_ROW - 1};
}

static inline bool is_in_action(const Player *player)
{
    return player->lives > 0 && player->cannon.wrecked_ticks == 0;
}

static inline bool is_dug_in(const Player *player)
{
    return has_pick(player->picks, PICK_DUG_IN) && player->cannon.still_ticks >= DIGGING_TICKS;
}

static inline bool has_bubble(const Player *player)
{
    return has_pick(player->picks, PICK_BUBBLE) && player->sets_to_bubble == 0;
}

static inline Point wingman_cell(const Player *player)
{
    return (Point){FIELD_WIDTH - 1 - cannon_column(player), SHIELD_ROW - 1};
}

/* The first seat that holds a pick, or -1. */
static inline int holder_of(const Invaders *game, int pick)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (has_pick(game->players[seat].picks, pick))
            return seat;
    return -1;
}

/* A classic level has no sets, no beam and no rays. */
static inline bool is_classic(const Invaders *game)
{
    return game->keys[KEY_CLASSIC];
}

static inline Weapon colour_of(const Alien *alien)
{
    return (Weapon)(alien->kind == CRACKED ? ARMOURED : alien->kind);
}

static inline Colour weapon_ink(const Invaders *game, Weapon weapon)
{
    return sprite_of(game, (SpriteName)weapon)->style.ink;
}

static inline Weapon weapon_of(const Cannon *cannon)
{
    return cannon->weapon_ticks > 0 ? cannon->weapon : WEAPON_NONE;
}

static inline int shot_ticks_per_row(const Invaders *game)
{
    return is_classic(game) ? 2 : 1;
}

static inline bool has_only_stragglers(const Invaders *game)
{
    return !is_classic(game) && !game->ship.hull &&
           game->fleet.alive <= int_min(STRAGGLERS, game->fleet.count / 3);
}

/* In the bonus stage an alien waits above the field until its flight is due. */
static inline bool is_on_field(const Alien *alien)
{
    return alien->alive && alien->at.y >= 0;
}

static inline int saucer_column(const Saucer *saucer)
{
    return fixed_floor(saucer->x);
}

/* The seats take turns, tick by tick, to come first in whatever two of them could do at once. */
static inline int seat_in_turn(const Invaders *game, int place)
{
    return (game->ticks + place) % game->player_count;
}

/* Adds a rate, in steps a second, to `credit`, and returns the whole steps that are now due. */
static inline int steps_due(int *credit, int per_second)
{
    *credit += per_second;
    const int steps = *credit / TICKS_PER_SECOND;
    *credit %= TICKS_PER_SECOND;
    return steps;
}

/* drawings.c: the kind of alien in a cell of a formation, or -1. */
ARCADE_PRIVATE int formation_kind_at(const Drawing *formation, Point cell);

/* ship.c */
ARCADE_PRIVATE int ship_speed(const Invaders *game);

/* The middle columns of the rays of its present phase. Returns how many there are. */
ARCADE_PRIVATE int ship_find_rays(const Ship *ship, int *columns);

/* beam.c: whether a beam fired from `column` would meet something that is `width` columns from
 * `left`. */
ARCADE_PRIVATE bool beam_covers(int column, int left, int width);

/* bonus.c: the first alien of the flight that is coming down or is about to; NULL for none. */
ARCADE_PRIVATE const Alien *bonus_next_flight(const Invaders *game);

/* campaign.c */
ARCADE_PRIVATE TourTurn campaign_carry_over(const void *state, TourTable *table);
ARCADE_PRIVATE int campaign_lives_lost(const void *state, int seat);
ARCADE_PRIVATE Phrase campaign_describe(const TourTable *table, int competitor);

/* report.c */
ARCADE_PRIVATE Status invaders_status(const void *state, int seat);
ARCADE_PRIVATE void invaders_report(const void *state, int seat, Report *report);
ARCADE_PRIVATE void invaders_sidebar(const void *state, int seat, Sidebar *sidebar);

/* shields.c: whether a player's shot from a column would hit one. */
ARCADE_PRIVATE bool shields_block(const Invaders *game, const Player *player, int column);

/* shields.c, fleet.c, bombs.c, cannon.c, hash.c, bot.c */
ARCADE_PRIVATE bool shields_cover(const Invaders *game, int column);
ARCADE_PRIVATE int fleet_speed(const Invaders *game);
ARCADE_PRIVATE int bomb_speed(const Invaders *game);
ARCADE_PRIVATE bool cannon_any_in_action(const Invaders *game);
ARCADE_PRIVATE void invaders_hash(const void *state, Hash *hash);
ARCADE_PRIVATE Input invaders_bot(const void *state, const Seat *seat);

#endif
