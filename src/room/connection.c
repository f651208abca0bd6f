#include "connection.h"

#define BURST_TIME (2 * ONE_SECOND)
#define GREETING_TIMEOUT (5 * ONE_SECOND)
#define READING_TIMEOUT (10 * ONE_SECOND) /* for a member whose socket is full */

enum { BYTES_PER_COST = 4096, OUTPUT_BATCH_SIZE = 16 << 10 };

Connection connection_new(unsigned uid, bool is_of_kiosk, Micros now)
{
    return (Connection){.is_open = true,
                        .uid = uid,
                        .is_of_kiosk = is_of_kiosk,
                        .place = NOBODY,
                        .opened_at = now,
                        .admit_at = NEVER,
                        .called_at = NEVER,
                        .blocked_since = NEVER};
}

void connection_free(Connection *connection)
{
    buffer_free(&connection->input);
    buffer_free(&connection->output);
    *connection = (Connection){0};
}

bool connection_charge(Connection *connection, MessageKind kind, int size, Micros now)
{
    const int cost = (kind == MESSAGE_PLAN ? PLAN_COST : MESSAGE_COST) + size / BYTES_PER_COST;
    connection->spent_until =
        later(connection->spent_until, now) + cost * ONE_SECOND / ALLOWANCE_PER_SECOND;

    return connection->spent_until <= now + BURST_TIME;
}

Micros connection_deadline(const Connection *connection)
{
    if (!connection->is_open || connection->is_closing)
        return NEVER;
    if (connection->place == NOBODY)
        return connection->opened_at + GREETING_TIMEOUT;
    return connection->blocked_since == NEVER ? NEVER : connection->blocked_since + READING_TIMEOUT;
}

static void tell_state(Connection *connection, const Match *match)
{
    if (connection->choice_told != match->choice_version)
        message_write(&connection->output, &(Message){MESSAGE_CHOICE, .choice = match->choice});
    if (connection->state_told != match->state_version)
        message_write(&connection->output, &(Message){MESSAGE_STATE, .own_place = connection->place,
                                                      .state = match->people.state});
    connection->choice_told = match->choice_version;
    connection->state_told = match->state_version;
}

/* A member who gets a seat in the middle of a round begins it again, and so records all of it. */
static void tell_start(Connection *connection, const Match *match)
{
    const RoomState *state = &match->people.state;
    const Run *run = match->round.run;
    const int seat = state->people[connection->place].seat;
    if (connection->round_told == state->round_number && connection->seat_told == seat)
        return;
    message_write(&connection->output,
                  &(Message){MESSAGE_ROUND, .round = {.seed = run->plan.seed,
                                                      .number = state->round_number,
                                                      .seats = run_seats(run),
                                                      .own_seat = seat,
                                                      .ticks_so_far = run->ticks}});
    connection->round_told = state->round_number;
    connection->seat_told = seat;
    connection->ticks_told = 0;
    connection->is_end_told = false;
}

/* Returns whether the member has been told all that there is of the latest round. */
static bool tell_ticks(Connection *connection, const Match *match)
{
    const Round *round = &match->round;
    if (!round->run || connection->round_told != match->people.state.round_number ||
        connection->is_end_told)
        return true;
    while (connection->ticks_told < round->run->ticks) {
        if (connection->output.size >= OUTPUT_BATCH_SIZE)
            return false;
        const Message message = {MESSAGE_TICKS,
                                 .ticks = round_ticks_from(round, connection->ticks_told)};
        message_write(&connection->output, &message);
        connection->ticks_told += message.ticks.size / run_seats(round->run);
    }
    connection->is_end_told = round->end != END_NOT_YET;
    if (connection->is_end_told)
        message_write(&connection->output, &(Message){MESSAGE_END, .end = round->end});
    return true;
}

/* The state that follows a round, with its tally, comes after the round's end. */
void connection_tell(Connection *connection, const Match *match)
{
    if (!connection->is_open || connection->place == NOBODY || connection->output.size > 0)
        return;
    const bool has_missed_end = connection->wants_last_round &&
                                match->choice_played == match->choice_version &&
                                match->people.state.people[connection->place].seat != NO_SEAT;
    connection->wants_last_round = false;
    if (match->people.state.is_playing || has_missed_end) {
        tell_state(connection, match);
        tell_start(connection, match);
    }
    if (tell_ticks(connection, match))
        tell_state(connection, match);
}

void connection_note_sent(Connection *connection, int count, Micros now)
{
    buffer_remove_front(&connection->output, count);
    if (count > 0)
        connection->blocked_since = NEVER;
    if (connection->output.size > 0)
        connection->blocked_since = earlier(connection->blocked_since, now);
}
