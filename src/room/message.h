/* The messages between a room and its members. Each is a kind byte, a 3-byte size and its fields.
 * Whatever has been read is within its limits, and its texts have no control bytes. */
#ifndef ROOM_MESSAGE_H
#define ROOM_MESSAGE_H

#include "choice.h"
#include "state.h"

enum {
    PROTOCOL_VERSION = 2,
    MESSAGE_HEAD_SIZE = 4,
    MESSAGE_SIZE_LIMIT = SHARED_LEVEL_SIZE_LIMIT + (8 << 10), /* with the head */
    SUMMARY_NAME_LIMIT = 3,
};

/* MESSAGE_HELLO's first field and all of MESSAGE_FAREWELL must stay as they are in every version,
 * so that any two builds can tell each other why they do not match. */
typedef enum MessageKind {
    /* To the room. A connection begins with one of the first two. */
    MESSAGE_HELLO,
    MESSAGE_QUERY,
    MESSAGE_STATUS,
    MESSAGE_PLAN,
    MESSAGE_ORDER,

    /* From the owner to the room, and from there to all. */
    MESSAGE_CHOICE,

    /* From the room. */
    MESSAGE_FAREWELL,
    MESSAGE_SUMMARY,
    MESSAGE_STATE,
    MESSAGE_ROUND,
    MESSAGE_TICKS,
    MESSAGE_END,
    /* From the room, and back to it once the member's terminal has been heard from. */
    MESSAGE_ROLL_CALL,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct Hello {
    int protocol;
    char name[SEAT_NAME_SIZE], code[ROOM_CODE_SIZE];
    bool wants_seat;
    bool was_in_round; /* and so would like the latest, even if that is over */
    bool claims_seat;  /* it has this one in another login, which is to give way */
    int claimed_seat;
} Hello;

/* A seat's input for one tick, and for those after it until another plan comes. It does not name
 * the seat, which is always the sender's own. */
typedef struct InputPlan {
    int round, tick;
    Input now, then;
} InputPlan;

/* The first two are for anyone, and the rest for the owner. */
typedef enum OrderKind {
    ORDER_LEAVE,
    ORDER_LEAVE_DIVERGED,
    ORDER_START,
    ORDER_STOP,
    ORDER_REMOVE,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    int person_id; /* to remove */
} Order;

typedef struct Farewell {
    bool needs_code;
    char text[200];
} Farewell;

/* The answer to a query. That of a private room says nothing else. */
typedef struct Summary {
    bool is_private, is_playing, takes_drop_ins;
    char game[GAME_NAME_SIZE], level[LEVEL_NAME_SIZE], title[LEVEL_TITLE_SIZE];
    int players, seats;
    char names[SUMMARY_NAME_LIMIT][SEAT_NAME_SIZE]; /* of the first players */
} Summary;

/* The ticks of the round follow, from its first. */
typedef struct RoundStart {
    uint64_t seed;
    int number, seats;
    int own_seat;
    int ticks_so_far;
} RoundStart;

/* Up to a second of the round. Those that end on a whole second, or end the round, have a hash. */
typedef struct TickBatch {
    int size;
    unsigned char inputs[TICKS_PER_SECOND * SEAT_LIMIT]; /* tick after tick, a byte a seat */
    bool has_hash;
    uint64_t hash;
} TickBatch;

typedef enum RoundEnd {
    END_NOT_YET,
    END_PLAYED_OUT,
    END_TIME_UP,
    END_STOPPED,
    END_MISSED, /* never sent: it was over when the member connected again */
} RoundEnd;

typedef struct Message {
    MessageKind kind;
    int own_place; /* with a state: that of the member that it goes to */
    union {
        Hello hello;
        MemberStatus status;
        InputPlan plan;
        Order order;
        RoomChoice choice; /* once read, its text belongs to the reader */
        Farewell farewell;
        Summary summary;
        RoomState state;
        RoundStart round;
        TickBatch ticks;
        RoundEnd end;
    };
} Message;

void message_write(Buffer *output, const Message *message);

typedef enum ReadResult { READ_MESSAGE, READ_INCOMPLETE, READ_MALFORMED } ReadResult;

/* Takes one message off the front of the bytes, if all of it is there. */
ReadResult message_read(Cursor *bytes, Message *message);
void message_free(Message *message);

#endif
