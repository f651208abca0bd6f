/* The state of the room's screen. Its rounds are shown by the screen for a live run, whose source
 * it is. The world never waits for it: while a card is open, the bot has the seat. */
#ifndef SCREENS_ROOM_STATE_H
#define SCREENS_ROOM_STATE_H

#include "chooser.h"
#include "invitation.h"
#include "remarks.h"
#include "room/client.h"
#include "screens/run/screen.h"
#include "ui/preview.h"

typedef enum RoomStage {
    ROOM_CONNECTING,
    ROOM_ASKING_CODE,
    ROOM_WAITING,
    ROOM_ROUND,
    ROOM_RESULT,
    ROOM_GONE, /* the player is out of the room, and is told why */
} RoomStage;

/* After this long without a message in a round, the player is told. */
#define ROOM_SILENCE_TIME (3 * ONE_SECOND)

enum { TOUR_PRESS_LIMIT = 8 };

/* A user's account, as the system names it. */
typedef struct Account {
    bool is_known;
    unsigned uid;
    Phrase name;
} Account;

/* Whether the player is at the terminal, which the room is told. */
typedef struct Attention {
    bool is_suspended;
    bool is_idle;         /* until the next key, so that nobody waits for the player */
    bool has_pressed_key; /* since the stage began */
    Micros idle_at;       /* when the player will be, if no key comes; NEVER in a round */
    Micros called_at;     /* when the room called the roll, or NEVER once that is answered */
} Attention;

/* The cursor goes through the fields of the choice, and then the people. */
typedef struct WaitingRoom {
    RoomChooser chooser;
    Micros chosen_at;
    bool has_unshown_echo; /* of a choice, from the room */
    Scene preview;
    Preview reduced;
    int cursor;
    int cursor_id; /* the id of the person under the cursor */
    Micros may_start_at;
    int key_to_confirm; /* which removes somebody or stops the round if it comes again next */
    Account accounts[PERSON_LIMIT];
} WaitingRoom;

/* What the screen keeps about the round that it shows. */
typedef struct ShownRound {
    NameTags tags;
    unsigned seats_with_bot; /* the member's, as far as they have been remarked on */
    bool has_turns;          /* the round has been seen to go by turns */
    bool has_caught_up;
    Input tour_presses[TOUR_PRESS_LIMIT];
    int tour_press_count;
} ShownRound;

typedef struct RoomScreen {
    RunScreen live; /* its help and its question whether to leave serve the waiting room too */
    RoomClient client;
    Invitation invitation;
    Error *failure;
    bool is_demo;

    RoomStage stage;
    Micros stage_began_at, heard_at, emoted_at;
    Micros send_at, redraw_at; /* or NEVER */
    News held_news;            /* that came while the player was playing alone, and ended that */
    Micros covered_served_at;
    bool has_backlog; /* of messages, which one pass had no time for */
    RoomRemarks remarks;
    Attention attention;
    WaitingRoom waiting;
    ShownRound shown;
} RoomScreen;

void room_screen_go_to(RoomScreen *self, RoomStage stage);

/* The level that has been played or is chosen, if the player could keep it and it is not built in.
 */
const Run *room_screen_level_to_keep(const RoomScreen *self);

/* Notes that a key has come. */
void room_screen_attend(RoomScreen *self);

#endif
