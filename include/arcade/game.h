/* Where host and game meet. A game is a pure state machine: it has no clock, file, terminal, float
 * or global, so a level, a seed and the inputs decide a whole run. games/README.md walks through
 * adding one. */
#ifndef ARCADE_GAME_H
#define ARCADE_GAME_H

#include <arcade/input.h>
#include <arcade/level.h>

#include <arcade/view.h>

enum { TICKS_PER_SECOND = 60, SEAT_LIMIT = 16, RESULT_LINE_LIMIT = 6 };

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

/* A speed in units a second, as the distance of one tick. */
#define PER_SECOND(units) FIXED_RATIO(units, TICKS_PER_SECOND)

typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;
typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

enum { SEAT_NAME_WIDTH = 16, SEAT_NAME_SIZE = 48 }; /* in cells, and in bytes */

/* How a seat is told from the others: by its colour, and where there is none, by its mark. */
typedef struct SeatIdentity {
    char name[SEAT_NAME_SIZE];
    Colour colour;
    char mark;
} SeatIdentity;

/* The seats of a run that take input. Rivals that a game drives by itself are not among them. */
typedef struct Roster {
    int count;
    SeatIdentity seats[SEAT_LIMIT];
} Roster;

typedef struct TourTable TourTable;

typedef struct Setup {
    const Level *level;  /* outlives the run */
    const char *sprites; /* the text of levels/GAME/sprites.txt; empty if there is none */
    uint64_t seed;
    Difficulty difficulty;
    const Roster *roster;  /* outlives the run; NULL for one seat. See company.h */
    const TourTable *tour; /* what is carried in; NULL outside a tour. Only `start` may read it */
    bool is_time_trial;    /* of a race: there are to be no rivals */
} Setup;

/* The numbers that the host needs after every tick, for one seat. */
typedef struct Status {
    Outcome outcome;
    int score;
    Medal medal;
    int alarms;  /* counts up at each mishap; the host may ring the bell */
    Point world; /* its size in cells */
    Point focus; /* the cell that the camera keeps in sight */

    int place; /* with company: 1 for the best, and equals share a place */

    /* Optional. The first is `focus` more exactly, for a camera that follows a large picture. */
    Vec exact_focus;
    int shake_ticks; /* for which the picture is still to shake */

    /* Optional, for rooms. */
    Vec name_spot; /* just above the seat's piece, where the host may write its name */
    int turn;      /* not 0 while all wait for this seat, and another number for each such wait */
    int things;    /* that move or may come to, besides the players; see Company */
} Status;

static inline Vec status_focus(const Status *status)
{
    const bool is_exact = status->exact_focus.x != 0 || status->exact_focus.y != 0;
    return is_exact ? status->exact_focus : cell_centre(status->focus);
}

/* The words that the host shows. */
typedef struct Report {
    char goal[80];                      /* on the start card */
    char medals[MEDAL_GOLD + 1][48];    /* what each takes; unused ones stay empty */
    char status[64], gauge[32];         /* left and right in the status row */
    char verdict[32];                   /* heads the result card */
    char result[RESULT_LINE_LIMIT][56]; /* its lines; unused ones stay empty */

    /* Under them, for one player. After a loss: what ended the run. After a win: how far off the
     * next medal was. And in either case one thing to try. */
    char outlook[72], advice[112];

    /* With company. An empty verdict then has the host name whoever is in first place. */
    char own_status[32];    /* beside the seat's name in a status row for two: up to 18 cells */
    char common_status[32]; /* in the middle of that row: up to 18 cells */
    char summary[48];       /* beside its name on the result card */

    /* What the player needs to be told just now, or nothing. The host shows each lesson once, the
     * first time that it is given, and a prompt for as long as it is given. Write a key as in the
     * hints, in braces: "Press {e} for nitro." */
    char lesson[256], prompt[96];

    char details[160]; /* for `sim --details`: fields such as "deaths=1 streak=12" */
} Report;

/* What a bot must do without, and what it must get wrong, to play like a less able person. */
typedef struct Handicap {
    bool four_ways; /* it names no diagonals */
    bool no_brake, no_second;
    Vec misplacement; /* added to where it believes that it is */
    Angle misaim;     /* added to the line that it means to take */
} Handicap;

/* Whom a bot plays for. A slow hand has inputs under way which the game has not seen yet, oldest
 * first; the bot's answer will follow them. */
typedef struct Seat {
    int index;
    bool wheel;
    const Input *pending;
    int pending_count;
    bool is_absent; /* the bot stands in for a player who is away */
    Handicap handicap;
} Seat;

/* The input that names the nearest direction that a seat has. */
static inline Input seat_input_toward(const Seat *seat, Angle angle)
{
    if (!seat->handicap.four_ways)
        return input_toward(angle_compass(angle));
    return input_toward(2 * (int_wrap(angle + DEGREES(45), DEGREES(360)) / DEGREES(90)));
}

typedef struct Art Art;
typedef struct Company Company;
typedef struct Copying Copying;
typedef struct DailyRules DailyRules;
typedef struct Editing Editing;
typedef struct Generator Generator;
typedef struct Inspection Inspection;
typedef struct Race Race;
typedef struct SpriteList SpriteList;
typedef struct Styles Styles;
typedef struct TourRules TourRules;

typedef struct Game {
    const char *name;  /* as typed, and as its folders are called */
    const char *title; /* as shown */
    const char *help;  /* up to 12 lines of up to 66 columns. `red:this` is in a colour */
    int shelf;         /* games stand in this order */
    int rules_version; /* goes up whenever the same inputs would give another run */
    int hash_version;  /* goes up when only the hash changes; recordings then still verify */
    LevelFormat format;

    Controls (*controls)(const Level *level, bool wheel);
    void *(*start)(const Setup *setup, Error *error); /* NULL if the level cannot be played */
    void (*stop)(void *state);
    void (*tick)(void *state, const Input *inputs); /* one input for each seat */

    /* The canvas is black, takes world coordinates, and may show any part of the world. */
    void (*draw)(const void *state, const View *view, Canvas *canvas);
    Status (*status)(const void *state);
    void (*report)(const void *state, Report *report);
    void (*hash)(const void *state, Hash *hash);
    Input (*bot)(const void *state, const Seat *seat);

    /* The optional parts. Each is NULL, or is as its header describes. */
    const Art *art;               /* art.h */
    const Company *company;       /* company.h */
    const Copying *copying;       /* copying.h */
    const DailyRules *daily;      /* daily.h */
    const Editing *editing;       /* editing.h */
    const Generator *generator;   /* generator.h */
    const Inspection *inspection; /* inspection.h */
    const Race *race;             /* race.h */
    Redraw *redraw;               /* level.h */
    const SpriteList *sprites;    /* sprite.h */
    const Styles *styles;         /* styles.h */
    const TourRules *tour;        /* tour.h */
} Game;

/* One tick off a timer that stops at zero. */
static inline void count_down(int *ticks)
{
    if (*ticks > 0)
        (*ticks)--;
}

/* "[####----] 1:05": the time that is left, in ticks, of what there was. */
static inline Phrase phrase_time_left(int ticks, int full)
{
    Phrase phrase = phrase_gauge(ticks, full, 8);
    TEXT_APPEND(phrase.text, " %s",
                phrase_clock((int_max(0, ticks) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text);
    return phrase;
}

static inline int hundredths_of(int ticks)
{
    return (int)divide_rounded((int64_t)ticks * 100, TICKS_PER_SECOND);
}

/* One of three values, by difficulty. */
static inline int by_difficulty(Difficulty difficulty, int easy, int normal, int hard)
{
    const int values[] = {easy, normal, hard};
    return values[difficulty];
}

#endif
