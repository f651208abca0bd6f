#include "member.h"

#include "session/roster.h"

#include <string.h>

/* The least time between two sendings of its status or a choice. A change of presence does not wait
 * if it is to PRESENCE_UNREACHABLE, as there may be no later chance. */
#define LEAST_SEND_INTERVAL MILLISECONDS(120)

/* A plan is sent at least this often, so that the room knows that the member is there. */
enum { TICKS_BETWEEN_PLANS = TICKS_PER_SECOND / 5 };

void member_greet(Member *member, const Hello *hello)
{
    member->input.size = member->input_used = member->output.size = 0;
    member->ticks.size = member->ticks_used = 0;
    member->farewell = (Farewell){0};
    member->status.wants_seat = hello->wants_seat;
    member->status_told = (MemberStatus){.wants_seat = hello->wants_seat};
    message_write(&member->output, &(Message){MESSAGE_HELLO, .hello = *hello});
}

void member_free(Member *member)
{
    buffer_free(&member->input);
    buffer_free(&member->output);
    room_choice_free(&member->choice);
    room_choice_free(&member->wanted_choice);
    session_free(member->session);
}

static News leave(Member *member, OrderKind order, const char *reason)
{
    member_order(member, (Order){.kind = order});
    TEXT_SET(member->farewell.text, "%s", reason);
    text_clean(member->farewell.text);
    return NEWS_FAREWELL;
}

static News leave_over_bad_message(Member *member)
{
    return leave(member, ORDER_LEAVE, "the room sent something that makes no sense");
}

static News leave_diverged(Member *member)
{
    char reason[sizeof member->farewell.text];
    TEXT_SET(reason, "your game diverged from the room's at %s; are you running the same build?",
             phrase_clock(member->session->run->ticks / TICKS_PER_SECOND).text);
    return leave(member, ORDER_LEAVE_DIVERGED, reason);
}

static void name_seats(Member *member, unsigned seats_with_bot)
{
    Roster *roster = &member->session->run->plan.roster;
    *roster = room_state_roster(&member->state, roster->count);
    member->seats_with_bot = seats_with_bot;
    for (int seat = 0; seat < roster->count; seat++) {
        if (!(seats_with_bot >> seat & 1))
            continue;
        Phrase name;
        TEXT_SET(name.text, "bot:%s", roster->seats[seat].name);
        if (text_width(name.text) > SEAT_NAME_WIDTH) { /* cut short, it might name somebody else */
            char start[SEAT_NAME_SIZE];
            seat_name_cut(start, name.text, SEAT_NAME_WIDTH - 2);
            TEXT_SET(name.text, "%s~%c", start, roster->seats[seat].mark);
        }
        roster_set_name(roster, seat, name.text);
    }
}

static void follow_bots(Member *member)
{
    unsigned seats = 0;
    for (int seat = 0; seat < member->round.seats; seat++)
        if (member->inputs[seat].absent && room_state_seat_holder(&member->state, seat) != NOBODY)
            seats |= 1U << seat;
    if (seats != member->seats_with_bot)
        name_seats(member, seats);
}

/* A recording that is still open is left as an interrupted one, for the new one to replace. */
static News begin_round(Member *member, const RoundStart *round)
{
    Error error;
    const Roster roster = room_state_roster(&member->state, round->seats);
    Run *run = room_choice_start(&member->choice, &roster, round->seed, &error);
    if (!run)
        return leave(member, ORDER_LEAVE, error.text);
    if (member->session)
        session_close(member->session, member->session->run->ticks < TICKS_PER_SECOND);
    session_free(member->session);
    member->session = session_new(run, NULL, member->state.people[member->place].name);
    member->round = *round;
    member->end = END_NOT_YET;
    member->clock = (TurnClock){0};
    member->seats_with_bot = 0;
    memset(member->inputs, 0, sizeof member->inputs);
    member->plan = member->plan_told = (InputPlan){.round = round->number};
    member->is_plan_due = true;
    return NEWS_ROUND;
}

static void follow_plan(Member *member)
{
    const Input stamped = member->inputs[member->round.own_seat];
    InputPlan *told = &member->plan_told;
    member->was_plan_played = stamped.absent || inputs_are_equal(stamped, member->plan.now);
    if ((!stamped.absent && !inputs_are_equal(stamped, told->now)) ||
        member->session->run->ticks - told->tick >= TICKS_BETWEEN_PLANS)
        member->is_plan_due = true;
    told->now = told->then;
    if (member->was_plan_played)
        member->plan.now = member->plan.then;
}

/* The room must give a hash each second, or there would be no telling a divergence. */
static News play_tick(Member *member, FrameSource frames)
{
    const TickBatch *ticks = &member->ticks;
    const Run *run = member->session->run;
    if (run_is_over(run))
        return leave_diverged(member);
    for (int seat = 0; seat < run_seats(run); seat++)
        member->inputs[seat] = input_from_byte(ticks->inputs[member->ticks_used++]);
    session_tick(member->session, member->inputs, frames);
    turn_clock_follow(&member->clock, run);
    if (!member_is_catching_up(member) && !run_is_between_levels(run))
        follow_bots(member);
    if (member_has_seat(member))
        follow_plan(member);
    const bool has_hash = member->ticks_used == ticks->size && ticks->has_hash;
    if (run->ticks > round_tick_limit(run) || (run->ticks % TICKS_PER_SECOND == 0 && !has_hash))
        return leave_over_bad_message(member);
    return has_hash && ticks->hash != run_hash(run) ? leave_diverged(member) : NEWS_TICK;
}

/* A newcomer is refused at once. Anybody who is in may stay, unless a round of it begins. */
static News take_choice(Member *member, const RoomChoice *choice)
{
    Error error;
    if (!member_is_admitted(member) && !room_choice_check_build(choice, &error))
        return leave(member, ORDER_LEAVE, error.text);
    room_choice_free(&member->choice);
    member->choice = room_choice_copy(choice);
    return NEWS_CHOICE;
}

static News take_message(Member *member, const Message *message, FrameSource frames)
{
    switch (message->kind) {
    case MESSAGE_FAREWELL:
        member->farewell = message->farewell;
        return message->farewell.text[0] ? NEWS_FAREWELL : leave_over_bad_message(member);
    case MESSAGE_CHOICE:
        return take_choice(member, &message->choice);
    case MESSAGE_ROLL_CALL:
        return NEWS_ROLL_CALL;
    case MESSAGE_STATE:
        member->state = message->state;
        member->place = message->own_place;
        if (member_is_in_round(member))
            name_seats(member, member->state.is_playing ? member->seats_with_bot : 0);
        if (member_is_in_round(member) && !member->state.is_playing)
            member->end = END_MISSED;
        return member->choice.game[0] ? NEWS_STATE : leave_over_bad_message(member);
    case MESSAGE_ROUND:
        return member_is_admitted(member) ? begin_round(member, &message->round)
                                          : leave_over_bad_message(member);
    case MESSAGE_TICKS:
        if (!member_is_in_round(member) || message->ticks.size % member->round.seats != 0)
            return leave_over_bad_message(member);
        member->ticks = message->ticks;
        member->ticks_used = 0;
        return play_tick(member, frames);
    case MESSAGE_END:
        if (!member_is_in_round(member))
            return leave_over_bad_message(member);
        member->end = message->end;
        name_seats(member, 0);
        return NEWS_END;
    default:
        return leave_over_bad_message(member);
    }
}

News member_step(Member *member, FrameSource frames)
{
    if (member->farewell.text[0] || member->input.size == 0)
        return NEWS_NONE;
    if (member->ticks_used < member->ticks.size)
        return play_tick(member, frames);
    Message message;
    Cursor unread = {member->input.bytes + member->input_used,
                     member->input.size - member->input_used, false};
    const ReadResult result = message_read(&unread, &message);
    if (result == READ_MALFORMED)
        return leave_over_bad_message(member);
    if (result == READ_INCOMPLETE) {
        buffer_remove_front(&member->input, member->input_used);
        member->input_used = 0;
        return NEWS_NONE;
    }
    member->input_used = member->input.size - unread.left;
    const News news = take_message(member, &message, frames);
    message_free(&message);
    return news;
}

void member_plan(Member *member, Input now, Input then)
{
    member->plan.now = now;
    member->plan.then = then;
}

void member_choose(Member *member, const RoomChoice *choice)
{
    room_choice_free(&member->wanted_choice);
    member->wanted_choice = *choice;
}

static void tell_choice(Member *member)
{
    if (member->wanted_choice.game[0])
        message_write(&member->output, &(Message){MESSAGE_CHOICE, .choice = member->wanted_choice});
    room_choice_free(&member->wanted_choice);
}

void member_order(Member *member, Order order)
{
    tell_choice(member);
    message_write(&member->output, &(Message){MESSAGE_ORDER, .order = order});
}

void member_answer_roll_call(Member *member)
{
    message_write(&member->output, &(Message){.kind = MESSAGE_ROLL_CALL});
}

static void tell_plan(Member *member)
{
    InputPlan *plan = &member->plan;
    if (!member->is_plan_due && inputs_are_equal(plan->now, member->plan_told.now) &&
        inputs_are_equal(plan->then, member->plan_told.then))
        return;
    plan->tick = member->session->run->ticks;
    message_write(&member->output, &(Message){MESSAGE_PLAN, .plan = *plan});
    member->plan_told = *plan;
    member->is_plan_due = false;
}

static bool are_statuses_equal(const MemberStatus *a, const MemberStatus *b)
{
    return a->presence == b->presence && a->wants_seat == b->wants_seat &&
           a->ready_for == b->ready_for && a->emote_count == b->emote_count;
}

Micros member_write_changes(Member *member, Micros now)
{
    if (!member_is_admitted(member) || member->farewell.text[0])
        return NEVER;
    if (member_has_seat(member))
        tell_plan(member);
    const bool has_new_status = !are_statuses_equal(&member->status, &member->status_told);
    const bool is_urgent = member->status.presence == PRESENCE_UNREACHABLE &&
                           member->status_told.presence != PRESENCE_UNREACHABLE;
    if (!has_new_status && !member->wanted_choice.game[0])
        return NEVER;
    if (now < member->next_send_at && !is_urgent)
        return member->next_send_at;
    if (has_new_status)
        message_write(&member->output, &(Message){MESSAGE_STATUS, .status = member->status});
    member->status_told = member->status;
    tell_choice(member);
    member->next_send_at = now + LEAST_SEND_INTERVAL;
    return NEVER;
}
