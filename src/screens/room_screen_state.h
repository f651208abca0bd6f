/* The state of the room's screen. The world never waits for it: while one of its cards is open, the
 * bot has the seat. */
#ifndef SCREENS_ROOM_SCREEN_STATE_H
#define SCREENS_ROOM_SCREEN_STATE_H

#include "app_keys.h"
#include "loop.h"
#include "room/client.h"
#include "room_chooser.h"
#include "room_remarks.h"
#include "run_keys.h"
#include "ui/recorded_picture.h"

typedef enum RoomStage {
    ROOM_CONNECTING,
    ROOM_ASKING_CODE,
    ROOM_WAITING,
    ROOM_ROUND,
    ROOM_RESULT,
    ROOM_GONE, /* the player is out of the room, and is told why */
} RoomStage;

/* What the player has opened over a round. The help and the question whether to leave can be over
 * the waiting room too. */
typedef enum Overlay {
    OVERLAY_NONE,
    OVERLAY_PAUSE,
    OVERLAY_HELP,
    OVERLAY_LEAVE,
    OVERLAY_PEOPLE
} Overlay;

/* After this long without a message in a round, the player is told. */
#define ROOM_SILENCE_TIME (3 * ONE_SECOND)

enum { TOUR_PRESS_LIMIT = 8 };

/* A user's account, as the system names it. */
typedef struct Account {
    bool is_known;
    unsigned uid;
    Phrase name;
} Account;

typedef struct RoomScreen {
    Screen screen;
    RoomClient client;
    Error *failure;
    bool is_demo;
    RoomStage stage;
    Overlay overlay;
    Micros stage_began_at, round_ended_at, heard_at;
    Micros send_at, redraw_at; /* or NEVER */
    bool has_backlog;          /* of messages, which one pass had no time for */
    bool is_suspended;
    bool is_idle;         /* until the next key, so that nobody waits for the player */
    bool has_pressed_key; /* since the stage began */
    Micros idle_at;       /* when the player will be, if no key comes; NEVER in a round */
    Micros called_at;     /* when the room called the roll, or NEVER once that is answered */
    RoomRemarks remarks;
    Micros emoted_at;

    /* The waiting room. The cursor goes through the fields of the choice, and then the people. */
    RoomChooser chooser;
    Micros chosen_at;
    bool has_unshown_echo; /* of a choice, from the room */
    Scene preview;
    int cursor;
    int cursor_id; /* the id of the person under the cursor */
    Micros may_start_at;
    int key_to_confirm; /* which removes somebody or stops the round if it comes again next */
    Account accounts[PERSON_LIMIT];

    /* A round. */
    Scene scene;
    RecordedPicture recorded;
    NameTags tags;
    unsigned seats_with_bot; /* a bit for each seat that is named "bot:NAME" */
    bool has_turns;          /* the round has been seen to go by turns */
    bool has_caught_up;
    int alarms, result_ticks;
    Steering steering;
    bool is_steering, auto_fire_is_switched;
    Input tour_presses[TOUR_PRESS_LIMIT];
    int tour_press_count;
} RoomScreen;

/* For the round, or else for the level that is chosen. */
static inline RunKeys room_screen_run_keys(const RoomScreen *self)
{
    const Member *member = &self->client.member;
    App *app = self->screen.app;
    return (RunKeys){app, member_is_in_round(member) ? member->session->run : self->chooser.preview,
                     app_keymap(app), self->auto_fire_is_switched};
}

/* The keys that the screen offers besides those of the actions. */
typedef struct RoomSpareKeys {
    int yes, no, next, watch, stop;
} RoomSpareKeys;

static inline RoomSpareKeys room_screen_spare_keys(const RoomScreen *self)
{
    const Keymap keymap = app_keymap(self->screen.app);
    const int style_key = app_style_key(self->screen.app, keymap);
    RoomSpareKeys keys = {.yes = keymap_spare_key(keymap, 'y', 'n'),
                          .watch = keymap_spare_key(keymap, 'v', style_key)};
    keys.no = keys.next = keymap_spare_key(keymap, 'n', keys.yes);
    keys.stop = keymap_spare_key(keymap, 'c', style_key);
    return keys;
}

#endif
