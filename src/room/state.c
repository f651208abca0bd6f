#include "state.h"

#include "session/roster.h"

const char *const emote_texts[EMOTE_COUNT] = {"hello!", "good luck", "nice one!",
                                              "oops",   "again?",    "good game"};

int room_state_count_players(const RoomState *state)
{
    int count = 0;
    for (int i = 0; i < state->count; i++)
        if (person_is_player(&state->people[i]))
            count++;
    return count;
}

int room_state_count_watchers(const RoomState *state)
{
    int count = 0;
    for (int i = 0; i < state->count; i++)
        if (person_is_in(&state->people[i]) && state->people[i].seat == NO_SEAT)
            count++;
    return count;
}

int room_state_seat_holder(const RoomState *state, int seat)
{
    for (int i = 0; i < state->count; i++)
        if (state->people[i].seat == seat)
            return i;
    return NOBODY;
}

int room_state_list_people(const RoomState *state, int places[PERSON_LIMIT])
{
    int count = 0;
    for (int i = 0; i < state->count; i++) {
        if (!person_is_in(&state->people[i]))
            continue;
        int at = count++;
        for (; at > 0 && state->people[places[at - 1]].id > state->people[i].id; at--)
            places[at] = places[at - 1];
        places[at] = i;
    }
    return count;
}

Roster room_state_roster(const RoomState *state, int seats)
{
    Roster roster = roster_new(seats);
    for (int seat = 0; seat < seats; seat++) {
        const int holder = room_state_seat_holder(state, seat);
        if (holder == NOBODY)
            TEXT_SET(roster.seats[seat].name, "bot-%d", seat + 1);
        else
            roster_set_name(&roster, seat, state->people[holder].name);
    }
    return roster;
}
