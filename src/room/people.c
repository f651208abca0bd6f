#include "people.h"

#include "session/roster.h"
#include "store/accounts.h"

#include <string.h>

static bool is_banned(const People *people, unsigned uid, const char *name)
{
    for (const Ban *ban = people->bans; ban < people->bans + int_min(people->ban_count, BAN_LIMIT);
         ban++)
        if (ban->uid == uid && (!ban->name[0] || strcmp(ban->name, name) == 0))
            return true;
    return false;
}

bool people_is_banned(const People *people, int place)
{
    return is_banned(people, people->state.people[place].uid, people->notes[place].asked_name);
}

void people_ban(People *people, int place)
{
    const RoomState *state = &people->state;
    Ban ban = {.uid = state->people[place].uid};
    if (ban.uid == state->people[state->owner].uid ||
        guest_name_is_valid(people->notes[place].asked_name))
        TEXT_SET(ban.name, "%s", people->notes[place].asked_name);
    if (strcmp(ban.name, people->notes[state->owner].asked_name) != 0)
        people->bans[people->ban_count++ % BAN_LIMIT] = ban;
}

/* How good a claim a newcomer has to an earlier place of the same uid and name, the weakest first.
 */
typedef enum Claim {
    CLAIM_NONE,
    CLAIM_UNREACHABLE,
    CLAIM_GONE,
    CLAIM_UNREACHABLE_WITH_SEAT,
    CLAIM_GONE_WITH_SEAT,
    CLAIM_NAMED_SEAT,
} Claim;

/* A spectator takes only a place whose person has gone and has no seat to come back to. */
static Claim claim_to_place(const People *people, int place, const Hello *hello)
{
    const Person *person = &people->state.people[place];
    const bool has_seat = people->state.is_playing && person->seat != NO_SEAT;
    if (!hello->wants_seat)
        return !person_is_in(person) && !has_seat ? CLAIM_GONE : CLAIM_NONE;
    if (has_seat && hello->claims_seat && hello->claimed_seat == person->seat)
        return CLAIM_NAMED_SEAT;
    if (!person_is_in(person))
        return has_seat ? CLAIM_GONE_WITH_SEAT : CLAIM_GONE;
    if (person->status.presence == PRESENCE_UNREACHABLE || people->notes[place].is_silent)
        return has_seat ? CLAIM_UNREACHABLE_WITH_SEAT : CLAIM_UNREACHABLE;
    return CLAIM_NONE;
}

static const char *asked_name(const Hello *hello)
{
    return hello->name[strspn(hello->name, " ")] ? hello->name : UNKNOWN_PLAYER;
}

bool people_is_same_person(const People *people, int place, unsigned uid, const Hello *hello)
{
    return people->state.people[place].uid == uid &&
           strcmp(people->notes[place].asked_name, asked_name(hello)) == 0;
}

static int find_earlier_place(const People *people, unsigned uid, const Hello *hello)
{
    int found = NOBODY;
    Claim best = CLAIM_NONE;
    for (int i = 0; i < people->state.count; i++)
        if (people_is_same_person(people, i, uid, hello) &&
            claim_to_place(people, i, hello) > best) {
            found = i;
            best = claim_to_place(people, i, hello);
        }
    return found;
}

bool people_have_place_for(const People *people, unsigned uid, const Hello *hello)
{
    return find_earlier_place(people, uid, hello) != NOBODY;
}

/* The places that count towards a newcomer's share: those of the guest, or else of the account. */
static bool is_in_share(const People *people, int place, unsigned uid, bool is_guest,
                        const Hello *hello)
{
    return is_guest ? people_is_same_person(people, place, uid, hello)
                    : people->state.people[place].uid == uid;
}

static bool has_used_share(const People *people, unsigned uid, bool is_guest, const Hello *hello)
{
    int held = 0;
    for (int i = 0; i < people->state.count; i++)
        if (is_in_share(people, i, uid, is_guest, hello))
            held++;
    return held >= PLACES_PER_ACCOUNT;
}

/* A newcomer who has used their share may take only a place of their own that has been left. */
static int find_free_place(People *people, unsigned uid, bool is_guest, const Hello *hello)
{
    RoomState *state = &people->state;
    const bool must_be_own = has_used_share(people, uid, is_guest, hello);
    if (state->count < PERSON_LIMIT && !must_be_own)
        return state->count++;
    int oldest = NOBODY;
    for (int i = 0; i < state->count; i++) {
        const Person *person = &state->people[i];
        if (!person_is_in(person) && (person->seat == NO_SEAT || !state->is_playing) &&
            (!must_be_own || is_in_share(people, i, uid, is_guest, hello)) &&
            (oldest == NOBODY || person->id < state->people[oldest].id))
            oldest = i;
    }
    return oldest;
}

static bool is_name_taken(const RoomState *state, const char *name)
{
    for (int i = 0; i < state->count; i++)
        if (strcmp(state->people[i].name, name) == 0)
            return true;
    return false;
}

/* A name is cut to the width of a seat's name, and numbered if somebody has it already. */
static void give_name(RoomState *state, int place, const char *asked)
{
    char name[SEAT_NAME_SIZE];
    seat_name_cut(name, asked, SEAT_NAME_WIDTH);
    for (int number = 2; is_name_taken(state, name); number++) {
        char start[SEAT_NAME_SIZE];
        seat_name_cut(start, asked, SEAT_NAME_WIDTH - 3);
        TEXT_SET(name, "%.40s-%d", start, number);
        text_clean(name);
    }
    TEXT_SET(state->people[place].name, "%s", name);
}

static int refuse(Farewell *refusal, const char *text, bool needs_code)
{
    refusal->needs_code = needs_code;
    TEXT_SET(refusal->text, "%s", text);
    return NOBODY;
}

int people_admit(People *people, unsigned uid, bool is_of_kiosk, const Hello *hello,
                 Farewell *refusal)
{
    RoomState *state = &people->state;
    const char *asked = asked_name(hello);
    const bool is_guest = is_of_kiosk && guest_name_is_valid(asked);
    if (is_banned(people, uid, asked))
        return refuse(refusal, REMOVAL_TEXT, false);
    int place = find_earlier_place(people, uid, hello);

    /* The name of a guest without a key may be somebody else's by now. */
    const bool is_known = place != NOBODY && (!guest_name_is_valid(asked) || hello->claims_seat);
    if (!is_known && state->code[0] && strcmp(state->code, hello->code) != 0)
        return refuse(refusal,
                      hello->code[0] ? "that is not the room's code"
                                     : "the room is private, and needs its code",
                      true);
    if (place == NOBODY) {
        place = find_free_place(people, uid, is_guest, hello);
        if (place == NOBODY)
            return refuse(refusal,
                          has_used_share(people, uid, is_guest, hello)
                              ? "your account has as many places in this room as one may have"
                              : "the room is full",
                          false);
        state->people[place] = (Person){.uid = uid, .seat = NO_SEAT};
        people->notes[place] = (PersonNotes){0};
        TEXT_SET(people->notes[place].asked_name, "%s", asked);
        give_name(state, place, asked);
    }
    state->people[place].id = ++people->latest_id;
    state->people[place].has_diverged = false;
    state->people[place].status = (MemberStatus){.wants_seat = hello->wants_seat};

    return place;
}

void people_choose_owner(People *people)
{
    RoomState *state = &people->state;
    int places[PERSON_LIMIT];
    int first = NOBODY;
    int first_reachable = NOBODY;
    for (int i = room_state_list_people(state, places) - 1; i >= 0; i--) {
        const MemberStatus *status = &state->people[places[i]].status;
        const bool may_own = status->wants_seat || places[i] == state->owner;
        if (may_own)
            first = places[i];
        if (may_own && status->presence != PRESENCE_UNREACHABLE)
            first_reachable = places[i];
    }
    state->owner = first_reachable != NOBODY ? first_reachable : first;
}

static bool is_ready(const RoomState *state, const MemberStatus *status)
{
    return status->ready_for == state->round_number + 1 && status->presence <= PRESENCE_PAUSED;
}

bool people_are_waiting_for_owner(const People *people)
{
    const RoomState *state = &people->state;
    int ready = 0;
    for (int i = 0; i < state->count; i++) {
        const MemberStatus *status = &state->people[i].status;
        if (i == state->owner && !status->wants_seat && status->presence == PRESENCE_HERE)
            return false;
        if (i == state->owner || !status->wants_seat)
            continue;
        if (is_ready(state, status))
            ready++;
        else if (status->presence == PRESENCE_HERE)
            return false;
    }
    return ready > 0;
}

/* The lower, the sooner a player gets a seat. */
static int64_t rank_for_seat(const People *people, int place)
{
    const MemberStatus *status = &people->state.people[place].status;
    const Presence presence = is_ready(&people->state, status) ? PRESENCE_HERE : status->presence;
    return (int64_t)presence << 32 | people->notes[place].ticket;
}

/* The players, with those who are next in turn first. Returns how many there are. */
static int list_in_turn(const People *people, int queue[PERSON_LIMIT])
{
    int places[PERSON_LIMIT];
    const int here = room_state_list_people(&people->state, places);
    int count = 0;
    for (int i = 0; i < here; i++) {
        if (!people->state.people[places[i]].status.wants_seat)
            continue;
        int at = count++;
        for (; at > 0 && rank_for_seat(people, queue[at - 1]) > rank_for_seat(people, places[i]);
             at--)
            queue[at] = queue[at - 1];
        queue[at] = places[i];
    }
    return count;
}

void people_choose_next(People *people, int seats)
{
    int queue[PERSON_LIMIT];
    const int count = list_in_turn(people, queue);
    for (int i = 0; i < people->state.count; i++)
        people->state.people[i].plays_next = false;
    for (int i = 0; i < int_min(seats, count); i++)
        people->state.people[queue[i]].plays_next = true;
}

/* The seats go in the order of arrival, so that people mostly keep their colours. */
void people_give_seats(People *people, int seats)
{
    RoomState *state = &people->state;
    int places[PERSON_LIMIT];
    people_choose_next(people, seats);
    const int count = int_min(seats, list_in_turn(people, places));
    for (int i = 0; i < count; i++)
        people->notes[places[i]].ticket = ++people->latest_ticket;
    for (int i = 0; i < state->count; i++) {
        state->people[i].seat = NO_SEAT;
        state->people[i].was_replaced = false;
    }
    const int here = room_state_list_people(state, places);
    for (int i = 0, seat = 0; i < here; i++)
        if (state->people[places[i]].plays_next)
            state->people[places[i]].seat = seat++;
}

/* The seat of one who has gone is given away only if there is no other. */
void people_drop_in(People *people, int place, const Run *run)
{
    RoomState *state = &people->state;
    int best = NO_SEAT;
    int best_merit = 0;
    for (int seat = 0; seat < run_seats(run); seat++) {
        const int holder = room_state_seat_holder(state, seat);
        if (holder != NOBODY && person_is_in(&state->people[holder]))
            continue;
        int merit = 1 + run->statuses[seat].place;
        if (holder == NOBODY)
            merit += SEAT_LIMIT;
        if (merit > best_merit) {
            best = seat;
            best_merit = merit;
        }
    }
    if (best == NO_SEAT)
        return;
    const int last_holder = room_state_seat_holder(state, best);
    if (last_holder != NOBODY)
        state->people[last_holder].seat = NO_SEAT;
    state->people[place].seat = best;
    people->notes[place].ticket = ++people->latest_ticket;
}

void people_add_to_tally(People *people, const Round *round)
{
    const Run *run = round->run;
    for (int seat = 0; seat < run_seats(run); seat++) {
        const int holder = room_state_seat_holder(&people->state, seat);
        if (holder == NOBODY)
            continue;
        Person *person = &people->state.people[holder];
        person->was_replaced = round_was_played_by_bot(round, seat);
        if (person->was_replaced)
            continue;
        int beaten = 0;
        int above = 0;
        for (int other = 0; other < run_seats(run); other++) {
            if (run->statuses[other].place > run->statuses[seat].place)
                beaten++;
            if (run->statuses[other].place < run->statuses[seat].place)
                above++;
        }
        person->points += beaten;
        if (above == 0 && beaten > 0)
            person->wins++;
    }
}
