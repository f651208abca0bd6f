#include "room.h"

/* A dead link looks like a quiet one. So when the name of somebody who is in comes again, the room
 * calls the roll. If there is no answer in this time, the newcomer is that person. */
#define ROLL_CALL_TIME MILLISECONDS(1500)

/* A room waits this long for a player who was cut off. */
#define RETURN_TIME (600 * ONE_SECOND)

#define EMOTE_INTERVAL MILLISECONDS(700)

/* One user may come in twice a second, after a burst of sixty. */
#define GREETING_COST MILLISECONDS(500)
#define GREETING_BURST (30 * ONE_SECOND)

bool room_open(Room *room, const char *name, const char *code, const RoomChoice *choice,
               uint64_t seed, Error *error)
{
    *room = (Room){0};
    return match_open(&room->match, name, code, choice, seed, error);
}

void room_free(Room *room)
{
    for (int i = 0; i < CONNECTION_LIMIT; i++)
        connection_free(&room->connections[i]);
    match_free(&room->match);
}

int room_next_index(const Room *room)
{
    int oldest = NOBODY;
    for (int i = 0; i < CONNECTION_LIMIT; i++) {
        const Connection *connection = &room->connections[i];
        if (!connection->is_open)
            return i;
        if (connection->place == NOBODY &&
            (oldest == NOBODY || connection->opened_at < room->connections[oldest].opened_at))
            oldest = i;
    }
    return oldest;
}

void room_connect(Room *room, int index, unsigned uid, bool is_of_kiosk, Micros now)
{
    room->connections[index] = connection_new(uid, is_of_kiosk, now);
}

static Person *person_of(Room *room, const Connection *connection)
{
    return &room->match.people.state.people[connection->place];
}

/* Marks a connection to be closed. Its person keeps any seat, to come back to. */
static void cut_off(Room *room, Connection *connection, Micros now)
{
    connection->is_closing = true;
    if (connection->place == NOBODY)
        return;
    person_of(room, connection)->status.presence = PRESENCE_GONE;
    room->match.people.notes[connection->place].left_at = now;
    connection->place = NOBODY;
    match_follow_people(&room->match, now);
}

static void dismiss(Room *room, Connection *connection, const char *reason, Micros now)
{
    Message message = {MESSAGE_FAREWELL, .farewell = {0}};
    TEXT_SET(message.farewell.text, "%s", reason);
    message_write(&connection->output, &message);
    cut_off(room, connection, now);
}

void room_disconnect(Room *room, int index, Micros now)
{
    cut_off(room, &room->connections[index], now);
    connection_free(&room->connections[index]);
}

static bool is_member(const Connection *connection)
{
    return connection->is_open && connection->place != NOBODY;
}

/* Returns false if the user has greeted the room too often. A user who has no allowance yet takes
 * over the one that has the least charged to it. */
static bool charge_greeting(Room *room, unsigned uid, Micros now)
{
    GreetingAllowance *allowance = room->greeting_allowances;
    for (GreetingAllowance *each = room->greeting_allowances;
         each < room->greeting_allowances + GREETING_USER_LIMIT && allowance->uid != uid; each++)
        if (each->uid == uid || each->spent_until < allowance->spent_until)
            allowance = each;
    const Micros spent_until = allowance->uid == uid ? later(allowance->spent_until, now) : now;
    if (spent_until >= now + GREETING_BURST)
        return false;
    *allowance = (GreetingAllowance){uid, spent_until + GREETING_COST};
    return true;
}

static bool is_namesake(const Room *room, const Connection *member, const Connection *newcomer)
{
    return is_member(member) && people_is_same_person(&room->match.people, member->place,
                                                      newcomer->uid, &newcomer->hello);
}

static bool has_missed_call(const Connection *connection, Micros now)
{
    return connection->called_at <= now - ROLL_CALL_TIME;
}

static void call_namesakes(Room *room, const Connection *newcomer, Micros now)
{
    for (Connection *old = room->connections; old < room->connections + CONNECTION_LIMIT; old++)
        if (is_namesake(room, old, newcomer) &&
            (old->called_at == NEVER || has_missed_call(old, now))) {
            old->called_at = now;
            message_write(&old->output, &(Message){.kind = MESSAGE_ROLL_CALL});
        }
}

/* A newcomer who names their seat, or who comes for a place that is known to be unattended, has
 * nothing to wait for. */
static bool awaits_roll_call(const Room *room, const Connection *newcomer, Micros now)
{
    if (now >= newcomer->admit_at || !newcomer->hello.wants_seat ||
        people_have_place_for(&room->match.people, newcomer->uid, &newcomer->hello))
        return false;
    for (const Connection *old = room->connections; old < room->connections + CONNECTION_LIMIT;
         old++)
        if (is_namesake(room, old, newcomer) && old->called_at != NEVER)
            return true;
    return false;
}

static void admit(Room *room, Connection *connection, Micros now)
{
    People *people = &room->match.people;
    const Hello *hello = &connection->hello;
    for (const Connection *old = room->connections; old < room->connections + CONNECTION_LIMIT;
         old++)
        if (is_namesake(room, old, connection))
            people->notes[old->place].is_silent = has_missed_call(old, now);

    Message refusal = {MESSAGE_FAREWELL, .farewell = {0}};
    connection->admit_at = NEVER;
    const int place =
        people_admit(people, connection->uid, connection->is_of_kiosk, hello, &refusal.farewell);
    for (int i = 0; i < people->state.count; i++)
        people->notes[i].is_silent = false;
    if (place == NOBODY) {
        message_write(&connection->output, &refusal);
        cut_off(room, connection, now);
        return;
    }
    for (Connection *old = room->connections; old < room->connections + CONNECTION_LIMIT; old++)
        if (is_member(old) && old->place == place) {
            old->place = NOBODY;
            dismiss(room, old, "another login of yours has taken your place", now);
        }
    connection->place = place;
    connection->wants_last_round = hello->was_in_round;
    if (person_of(room, connection)->seat != NO_SEAT)
        round_forget_plan(&room->match.round, person_of(room, connection)->seat);
    match_follow_people(&room->match, now);
}

static void take_hello(Room *room, Connection *connection, const Hello *hello, Micros now)
{
    char mismatch[sizeof(Farewell)];
    TEXT_SET(mismatch,
             "the room's build has version %d of the messages, and yours %d; run the same arcade "
             "as its host",
             PROTOCOL_VERSION, hello->protocol);
    if (!charge_greeting(room, connection->uid, now)) {
        dismiss(room, connection, "you have come in too often; wait a moment", now);
    } else if (hello->protocol != PROTOCOL_VERSION) {
        dismiss(room, connection, mismatch, now);
    } else {
        connection->hello = *hello;
        connection->admit_at = now + ROLL_CALL_TIME;
        call_namesakes(room, connection, now);
        if (!awaits_roll_call(room, connection, now))
            admit(room, connection, now);
    }
}

static void remove_person(Room *room, int id, Micros now)
{
    People *people = &room->match.people;
    const int owner = people->state.owner;
    for (int i = 0; i < people->state.count; i++)
        if (people->state.people[i].id == id && i != owner)
            people_ban(people, i);
    for (Connection *other = room->connections; other < room->connections + CONNECTION_LIMIT;
         other++) {
        if (!is_member(other) || other->place == owner)
            continue;
        Person *person = person_of(room, other);
        if (person->id == id || (person->uid != people->state.people[owner].uid &&
                                 people_is_banned(people, other->place))) {
            person->status.wants_seat = false;
            dismiss(room, other, REMOVAL_TEXT, now);
        }
    }
}

static void take_order(Room *room, Connection *connection, Order order, Micros now)
{
    Match *match = &room->match;
    if (order.kind == ORDER_LEAVE || order.kind == ORDER_LEAVE_DIVERGED) {
        person_of(room, connection)->status.wants_seat = false;
        person_of(room, connection)->has_diverged = order.kind == ORDER_LEAVE_DIVERGED;
        cut_off(room, connection, now);
        return;
    }
    if (connection->place != match->people.state.owner)
        return;
    if (order.kind == ORDER_START)
        match_start(match, now);
    else if (order.kind == ORDER_STOP)
        match_stop(match, now);
    else
        remove_person(room, order.person_id, now);
}

static void take_status(Match *match, int place, MemberStatus status, Micros now)
{
    MemberStatus *known = &match->people.state.people[place].status;
    Micros *emoted_at = &match->people.notes[place].emoted_at;
    if (status.emote_count != known->emote_count && now >= *emoted_at + EMOTE_INTERVAL) {
        *emoted_at = now;
    } else {
        status.emote = known->emote;
        status.emote_count = known->emote_count;
    }
    *known = status;
    match_follow_people(match, now);
}

/* take_greeting and take_from_member return false for a kind of message that is not allowed at that
 * point. */
static bool take_greeting(Room *room, Connection *connection, const Message *message, Micros now)
{
    if (message->kind == MESSAGE_HELLO) {
        take_hello(room, connection, &message->hello, now);
    } else if (message->kind == MESSAGE_QUERY) {
        message_write(&connection->output,
                      &(Message){MESSAGE_SUMMARY, .summary = match_summary(&room->match)});
        cut_off(room, connection, now);
    }
    return message->kind == MESSAGE_HELLO || message->kind == MESSAGE_QUERY;
}

static bool take_from_member(Room *room, Connection *connection, const Message *message, Micros now)
{
    Match *match = &room->match;
    const RoomState *state = &match->people.state;
    const Person *person = person_of(room, connection);
    switch (message->kind) {
    case MESSAGE_PLAN:
        if (state->is_playing && person->seat != NO_SEAT &&
            message->plan.round == state->round_number)
            round_take_plan(&match->round, person->seat, message->plan);
        return true;
    case MESSAGE_STATUS:
        take_status(match, connection->place, message->status, now);
        return true;
    case MESSAGE_CHOICE:
        if (connection->place == state->owner)
            match_choose(match, &message->choice, now);
        return true;
    case MESSAGE_ROLL_CALL:
        connection->called_at = NEVER;
        return true;
    case MESSAGE_ORDER:
        take_order(room, connection, message->order, now);
        return true;
    default:
        return false;
    }
}

static bool take_message(Room *room, Connection *connection, const Message *message, Micros now)
{
    return is_member(connection) ? take_from_member(room, connection, message, now)
                                 : take_greeting(room, connection, message, now);
}

void room_receive(Room *room, int index, const void *bytes, size_t size, Micros now)
{
    Connection *connection = &room->connections[index];
    buffer_add(&connection->input, bytes, size);
    Cursor unread = {connection->input.bytes, connection->input.size, false};
    while (!connection->is_closing) {
        Message message;
        const int before = unread.left;
        const ReadResult result = message_read(&unread, &message);
        if (result == READ_INCOMPLETE)
            break;
        if (result == READ_MESSAGE &&
            !connection_charge(connection, message.kind, before - unread.left, now))
            dismiss(room, connection, "your arcade sent the room too much", now);
        else if (result == READ_MALFORMED || !take_message(room, connection, &message, now))
            dismiss(room, connection, "the room did not understand your arcade", now);
        if (result == READ_MESSAGE)
            message_free(&message);
    }
    buffer_remove_front(&connection->input, connection->input.size - unread.left);
}

static bool is_waiting_to_come_in(const Connection *connection)
{
    return connection->is_open && !connection->is_closing && connection->admit_at != NEVER;
}

/* When the room stops waiting for the last of the players who were cut off; 0 if there are none. */
static Micros returns_awaited_until(const Room *room)
{
    const People *people = &room->match.people;
    Micros until = 0;
    for (int i = 0; i < people->state.count; i++)
        if (!person_is_in(&people->state.people[i]) && people->state.people[i].status.wants_seat)
            until = later(until, people->notes[i].left_at + RETURN_TIME);
    return until;
}

/* Until its opener has greeted it, a room is in use for as long as anybody is connected. */
static bool is_in_use(const Room *room)
{
    for (const Connection *each = room->connections; each < room->connections + CONNECTION_LIMIT;
         each++)
        if (is_member(each) || (each->is_open && room->match.people.state.count == 0))
            return true;
    return false;
}

void room_advance(Room *room, Micros now)
{
    for (int i = 0; i < CONNECTION_LIMIT; i++)
        if (now >= connection_deadline(&room->connections[i]))
            cut_off(room, &room->connections[i], now);
    for (Connection *each = room->connections; each < room->connections + CONNECTION_LIMIT; each++)
        if (is_waiting_to_come_in(each) && !awaits_roll_call(room, each, now))
            admit(room, each, now);
    match_advance(&room->match, now);
    for (int i = 0; i < CONNECTION_LIMIT; i++)
        connection_tell(&room->connections[i], &room->match);
}

Micros room_deadline(const Room *room)
{
    Micros deadline = match_deadline(&room->match);
    for (const Connection *each = room->connections; each < room->connections + CONNECTION_LIMIT;
         each++) {
        deadline = earlier(deadline, connection_deadline(each));
        if (is_waiting_to_come_in(each))
            deadline = earlier(deadline, each->admit_at);
    }
    return is_in_use(room) ? deadline : earlier(deadline, returns_awaited_until(room));
}

bool room_is_finished(const Room *room, Micros now)
{
    return !is_in_use(room) && now >= returns_awaited_until(room);
}
