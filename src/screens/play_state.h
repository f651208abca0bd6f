/* The state of the play screen, and how the keys work in it. */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "loop.h"
#include "run_keys.h"
#include "ui/recorded_picture.h"
#include "ui/result_card.h"
#include "watchers.h"

/* Every stage but STAGE_PLAY and STAGE_TOUR has a card over the field. The players are all at this
 * keyboard, so the run waits behind it. */
typedef enum PlayStage {
    STAGE_START,
    STAGE_PLAY,
    STAGE_TOUR,      /* between the levels of a tour, or at its ending */
    STAGE_COUNTDOWN, /* after a pause */
    STAGE_STALL,     /* the countdown after the link has stalled */
    STAGE_PAUSE,
    STAGE_ABANDON,
    STAGE_RESULT,
    STAGE_HELP,
    STAGE_TROUBLE, /* a level will not load */
    STAGE_COUNT,
} PlayStage;

typedef struct Play {
    Screen screen;
    Session *session;
    Scene scene;
    RecordedPicture recorded;
    Steering steering;
    Watchers watchers;
    LevelSource next; /* the level after this one; without a name if there is none */

    PlayStage stage;
    PlayStage stage_behind; /* to go back to from the help or the trouble */
    int countdown_ticks, countdown_length;
    Micros result_shown_at;
    GameSummary game_summary;   /* for the result card */
    Phrase posting;             /* what the result card says of the board */
    int result_ticks;           /* for which the result has been counting up */
    bool auto_fire_is_switched; /* from how the settings have it */
    bool is_marked_stalled;
    bool is_left_for_later;

    /* The level that would not load, why, and the stage to go to if it does on another try. */
    LevelSource wanted;
    Error trouble;
    PlayStage stage_wanted;
} Play;

/* Those at the keyboard. They have the first seats, and nobody is at the rest. */
int play_player_count(const Play *play);

Keymap play_keymap(const Play *play);
SteeringSetup play_steering(const Play *play);
RunKeys play_keys(const Play *play);

/* Where the run waits when it has been resumed, or is not to be abandoned after all. */
PlayStage play_waiting_stage(const Play *play);

/* One stray key must not throw away a tour that is under way. */
bool play_can_restart(const Play *play);

/* Whether the run is a daily challenge whose day is over. A new try is then of today's. */
bool play_is_past_daily(const Play *play);

/* Leaving a tour keeps it, if it is being recorded. */
bool play_can_leave_for_later(const Play *play);

bool play_has_recording(const Play *play);

/* The keys that cards offer besides those of the actions. */
typedef struct PlayCardKeys {
    int yes, no, next, menu, watch, keep;
} PlayCardKeys;

PlayCardKeys play_card_keys(const Play *play);

#endif
