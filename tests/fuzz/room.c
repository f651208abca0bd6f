/* The messages of a room. The bytes go to a room in play, as from its owner and from a stranger,
 * and to a member in that round, as from the room. */
#include "room/room.h"
#include "fuzz.h"
#include "room/member.h"
#include "session/games.h"

enum { STEPS = 8 };

static void expect_clean_state(const RoomState *state)
{
    expect_clean(state->name);
    expect_clean(state->code);
    for (int i = 0; i < state->count; i++)
        expect_clean(state->people[i].name);
}

static void listen_to(Member *member, const void *bytes, size_t size)
{
    buffer_add(&member->input, bytes, size);
    while (member_step(member, (FrameSource){0}) != NEWS_NONE)
        member_write_changes(member, 0);
    expect_clean(member->farewell.text);
    expect_clean(member->choice.level);
    expect_clean_state(&member->state);
}

static void pass_on(Room *room, Member *member, Micros now)
{
    room_receive(room, 0, member->output.bytes, (size_t)member->output.size, now);
    member->output.size = 0;
    room_advance(room, now);
    Connection *connection = &room->connections[0];
    listen_to(member, connection->output.bytes, (size_t)connection->output.size);
    connection_note_sent(connection, connection->output.size, now);
}

/* Whatever can be read can be written, and read again. */
static bool begins_with_message(const char *text, size_t size)
{
    Message message;
    Buffer again = {0};
    if (message_read(&(Cursor){(const unsigned char *)text, (int)size, false}, &message) !=
        READ_MESSAGE)
        return false;
    message_write(&again, &message);
    message_free(&message);
    if (message_read(&(Cursor){again.bytes, again.size, false}, &message) != READ_MESSAGE)
        abort();
    message_free(&message);
    buffer_free(&again);
    return true;
}

void fuzz_room(char *text, size_t size) /* NOLINT: every target has this type */
{
    if (!begins_with_message(text, size))
        return;
    Room *room = allocate(1, sizeof *room);
    Member member = {0};
    RoomChoice choice = {.game = "invaders", .level = "range", .seats = 2};
    choice.build = build_of_game(game_named(choice.game), false);
    buffer_add_text(&choice.text, "[map]\nS.S");
    if (!room_open(room, "den", "", &choice, 1, &(Error){0}))
        abort();
    room_connect(room, 0, 1000, false, 0);
    room_connect(room, 1, 1001, false, 0);
    member_greet(&member, &(Hello){PROTOCOL_VERSION, "owl", .wants_seat = true});
    member_order(&member, (Order){.kind = ORDER_START});
    pass_on(room, &member, 0);

    const Micros began = 3 * ONE_SECOND;
    pass_on(room, &member, began);
    if (!member_is_admitted(&member))
        abort();
    room_receive(room, 1, text, size, began);
    room_receive(room, 0, text, size, began);
    for (int i = 1; i <= STEPS; i++)
        room_advance(room, began + i * MILLISECONDS(100));
    expect_clean_state(&room->match.people.state);
    listen_to(&member, text, size);

    member_free(&member);
    room_choice_free(&choice);
    room_free(room);
    free(room);
}
