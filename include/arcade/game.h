/* Where host and game meet. A game is a pure state machine: it has no clock, file, terminal, float
 * or global, so a level, a seed and the inputs decide a whole run. games/README.md walks through
 * adding one. */
#ifndef ARCADE_GAME_H
#define ARCADE_GAME_H

#include <arcade/doubts.h>
#include <arcade/input.h>
#include <arcade/level.h>
#include <arcade/names.h>
#include <arcade/text.h>
#include <arcade/view.h>

enum { TICKS_PER_SECOND = 60, SEAT_LIMIT = 16, RESULT_LINE_LIMIT = 6 };

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

/* A speed in units a second, as the distance of one tick. */
#define PER_SECOND(units) FIXED_RATIO(units, TICKS_PER_SECOND)

typedef enum Difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;
typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

#define DIFFICULTIES "easy|normal|hard"
#define OUTCOMES "playing|won|lost"
#define MEDALS "none|bronze|silver|gold"

enum { SEAT_NAME_WIDTH = 10, SEAT_NAME_SIZE = 48 }; /* in cells, and in bytes */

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

/* See tour.h. */
typedef struct TourTable TourTable;
typedef struct TourRules TourRules;

typedef struct Setup {
    const Level *level;  /* outlives the run */
    const char *sprites; /* the text of levels/GAME/sprites.txt; empty if there is none */
    uint64_t seed;
    Difficulty difficulty;
    const Roster *roster;  /* outlives the run; NULL for one seat. See seats.h */
    const TourTable *tour; /* what is carried in; NULL outside a tour. Only `start` may read it */
    bool is_time_trial;    /* of a game that is `timed`: there are to be no rivals */
} Setup;

/* The numbers that the host needs after every tick, for one seat. */
typedef struct Status {
    Outcome outcome;
    int score;
    Medal medal;
    int alarms;  /* counts up at each mishap; the host may ring the bell */
    Point world; /* its size in cells */
    Point focus; /* the cell that the camera keeps in sight */

    /* For a game that is `timed`. */
    int time; /* of the whole race in hundredths, once it is finished */
    int laps_done;
    int lap_ticks; /* into the current lap; 0 before the start */
    Pose pose;

    int place;  /* with company: 1 for the best, and equals share a place */
    int splits; /* counts the points within laps at which the gap to the ghost is taken */

    /* Optional. The first is `focus` more exactly, for a camera that follows a large picture. */
    Vec exact_focus;
    int shake_ticks; /* for which the picture is still to shake */

    /* Optional, for rooms. */
    Vec name_spot; /* just above the seat's piece, where the host may write its name */
    int turn;      /* not 0 while all wait for this seat, and another number for each such wait */
    int things; /* that move or may come to, besides the players. Another user's level has a limit
                 */
} Status;

/* The words that the host shows. */
typedef struct Report {
    char goal[80];                      /* on the start card */
    char status[64], gauge[32];         /* left and right in the status row */
    char verdict[32];                   /* heads the result card */
    char result[RESULT_LINE_LIMIT][56]; /* its lines; unused ones stay empty */

    /* With company. An empty verdict then has the host name whoever is in first place. */
    char own_status[32];    /* beside the seat's name in a status row for two: up to 18 cells */
    char common_status[32]; /* in the middle of that row: up to 18 cells */
    char summary[48];       /* beside its name on the result card */

    /* On the start card, after the key of the second action: "fires nitro. Earn it by ..." */
    char lesson[160];
    char details[160]; /* for `sim --details`: fields such as "deaths=1 streak=12" */
} Report;

/* What the host shows beside the field, where the window has room. */
typedef struct Sidebar {
    char heading[20]; /* over the rows */
    struct {
        char label[SEAT_NAME_SIZE + 8], value[16]; /* up to 22 cells together */
        Colour colour;
        bool is_own;
    } rows[SEAT_LIMIT];
    int row_count;
    char medals[MEDAL_GOLD + 1][48]; /* what each takes; unused ones stay empty */
} Sidebar;

/* Does nothing once the rows are full. */
__attribute__((format(printf, 5, 6))) void sidebar_add(Sidebar *sidebar, const char *label,
                                                       Colour colour, bool is_own,
                                                       const char *format, ...);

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

/* A change that the daily challenge may make to a level. */
typedef struct Twist {
    const char *title;   /* "No shields"; NULL ends a list */
    const char *sets[3]; /* as for --set; all but the first may be NULL */
} Twist;

typedef struct Game {
    const char *name;  /* as typed, and as its folders are called */
    const char *title; /* as shown */
    const char *help;  /* up to 12 lines of up to 66 columns */
    int shelf;         /* games stand in this order */
    int rules_version; /* goes up whenever the same inputs would give another run */
    bool timed;        /* runs are ranked by time, not score, and have a ghost */
    LevelFormat format;

    Controls (*controls)(const Level *level, bool wheel);

    /* NULL, with the error set, for a level that cannot be played. */
    void *(*start)(const Setup *setup, Error *error);
    void (*stop)(void *state);

    /* One input for each seat. */
    void (*tick)(void *state, const Input *inputs);

    /* The canvas is black, takes world coordinates, and may show any part of the world. */
    void (*draw)(const void *state, const View *view, Canvas *canvas);
    Status (*status)(const void *state);
    void (*report)(const void *state, Report *report);
    void (*hash)(const void *state, Hash *hash);
    Input (*bot)(const void *state, const Seat *seat);

    /* Optional: the heads-up display, which is drawn over the world. It is for whatever keeps its
     * place and size on the screen: words, gauges, a minimap. (0, 0) is the field's top left. */
    void (*draw_hud)(const void *state, const View *view, Canvas *canvas);

    /* Optional: whether auto-fire should wait, as a shot would now do the player harm. */
    bool (*holds_fire)(const void *state, int seat);

    /* Optional: goes up when the hash changes and the rules do not. Earlier recordings are then
     * still resumed and verified, by their results. */
    int hash_version;

    /* Optional: the names of the sprites, of which the first so many collide. The masks of those
     * are part of the rules. Without this, the whole text of sprites.txt is. */
    NameList sprite_names;
    int solid_sprite_count;

    /* Optional, and all or none: for a game that takes company. `status` and `report` are then
     * those of seat 0. A seat's outcome may be decided while the run goes on. */
    int most_seats;
    Status (*seat_status)(const void *state, int seat);
    void (*seat_report)(const void *state, int seat, Report *report);
    bool (*is_over)(const void *state);

    /* Optional: the level that `sim` takes when none is named, if it is not the first. */
    const char *usual_level;

    /* Optional: in place of `help`, for a game whose levels play in different ways. */
    const char *(*level_help)(const Level *level);

    /* Optional: what carries over from level to level in a tour. */
    const TourRules *tour;

    /* Optional: its drawing heeds the view's scale. Otherwise that is always 1. */
    bool draws_large;

    /* Optional: the part of the picture that never changes, which `draw` then draws over. The host
     * keeps it, and asks only for what comes into sight. It is left out of the collision view. */
    void (*draw_backdrop)(const void *state, const View *view, Canvas *canvas);

    /* Optional: the standings and the medals' targets, for one seat. */
    void (*sidebar)(const void *state, int seat, Sidebar *sidebar);

    /* Optional: in a room, a newcomer to an endless level takes a bot's seat at once. */
    bool takes_drop_ins;

    /* Optional: the most `things` that a level from another user may have, if 600 would cost too
     * much. */
    int shared_thing_limit;

    /* Optional, and both or neither: the game then takes its turn in the daily challenge. */
    NameList daily_levels;
    const Twist *twists;

    /* Optional, for `arcade check`, and given a state that has just started. The second gives the
     * canvas its size, draws how the level was understood, and returns what its glyphs mean. */
    void (*find_doubts)(const void *state, const Level *level, Doubts *doubts);
    const char *(*draw_route)(const void *state, const Level *level, Canvas *canvas);

    /* Optional, where levels are played in different ways: a constant word for the menu, or NULL.
     */
    const char *(*level_tag)(const Level *level);

    /* Optional: the level that a room opens with if none is named. By default it is the first. */
    const char *room_level;

    /* Optional: for a game that reads drawings which were made for other programs. */
    Redraw *redraw;
} Game;

static inline bool game_parse_level(const Game *game, Level *level, const char *text, size_t size,
                                    Error *error)
{
    return level_parse_redrawn(level, &game->format, game->redraw, text, size, error);
}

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
