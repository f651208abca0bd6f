#include "room_round.h"

#include "session/archive.h"
#include "session/roster.h"

#include <string.h>

static void set_steering(RoomScreen *self, bool is_steering)
{
    if (is_steering && !self->is_steering) {
        const RunKeys keys = room_screen_run_keys(self);
        const SteeringSetup setup = run_keys_steering(&keys);
        steering_begin(&self->steering, &setup);
    } else if (!is_steering && self->is_steering) {
        steering_end(&self->steering);
        self->steering = (Steering){0};
    }
    self->is_steering = is_steering;
}

void room_round_open(RoomScreen *self)
{
    App *app = self->screen.app;
    const Member *member = &self->client.member;
    Session *session = member->session;
    const int seat = member->round.own_seat;
    set_steering(self, false);
    recorded_picture_free(&self->recorded);
    scene_show(&self->scene, session->run);
    scene_show_to_seat(&self->scene, int_max(0, seat));
    self->scene.tags = &self->tags;
    self->seats_with_bot = 0;
    self->alarms = self->tour_press_count = 0;
    self->has_caught_up = self->has_turns = false;
    if (seat == NO_SEAT)
        return;
    session->header.in_room = (RoomSeat){"", self->client.room_uid, seat, member->round.number};
    TEXT_SET(session->header.in_room.room, "%s", self->client.address.name);
    app_trim_guest_disk(app);
    archive_prune(&app->bests.scores);
    session_open(session);

    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
    if (app_setting(app, SETTING_BELL))
        terminal_ring(app->terminal);
}

void room_round_close(RoomScreen *self, bool is_final)
{
    App *app = self->screen.app;
    Session *session = self->client.member.session;
    set_steering(self, false);
    recorded_picture_free(&self->recorded);
    if (!session)
        return;
    self->seats_with_bot = 0;
    if (self->stage == ROOM_ROUND)
        room_round_name_seats(self);
    if (!session->is_open)
        return;
    session_close(session, is_final);
    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
}

/* What was played before the player came gets one frame a second, to be through with it sooner. */
static const Canvas *draw_for_recording(void *context, const Session *session)
{
    RoomScreen *self = context;
    if (member_is_catching_up(&self->client.member) && session->run->ticks % TICKS_PER_SECOND != 1)
        return NULL;
    const FrameSource picture = recorded_picture_source(&self->recorded);
    return picture.draw(picture.context, session);
}

FrameSource room_round_frame_source(RoomScreen *self)
{
    return (FrameSource){draw_for_recording, self};
}

void room_round_name_seats(RoomScreen *self)
{
    const Member *member = &self->client.member;
    Roster *roster = &member->session->run->plan.roster;
    *roster = room_state_roster(&member->state, roster->count);
    for (int seat = 0; seat < roster->count; seat++) {
        if (!(self->seats_with_bot >> seat & 1))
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

void room_round_find_tags(RoomScreen *self)
{
    const Member *member = &self->client.member;
    for (int seat = 0; seat < member->round.seats; seat++) {
        const int holder = room_state_seat_holder(&member->state, seat);
        self->tags.is_named[seat] = holder != NOBODY || seat == self->scene.view.seat;
        self->tags.remarks[seat] =
            holder == NOBODY ? NULL : room_remarks_emote(&self->remarks, holder, clock_now());
    }
}

static void follow_bots(RoomScreen *self)
{
    const Member *member = &self->client.member;
    unsigned seats = 0;
    for (int seat = 0; seat < member->round.seats; seat++) {
        const int holder =
            member->inputs[seat].absent ? room_state_seat_holder(&member->state, seat) : NOBODY;
        if (holder == NOBODY)
            continue;
        const Person *person = &member->state.people[holder];
        seats |= 1U << seat;
        if (!(self->seats_with_bot >> seat & 1) && person_is_in(person) &&
            holder != member->place && self->has_caught_up &&
            !room_remarks_are_shown(&self->remarks, clock_now()))
            room_remarks_say_of(&self->remarks, person->name, " is away; the bot plays",
                                clock_now());
    }
    if (seats == self->seats_with_bot)
        return;
    self->seats_with_bot = seats;
    room_round_name_seats(self);
}

/* A player who lets a turn run out is taken to be away, so that the next does not wait as long. */
static void follow_own_seat(RoomScreen *self)
{
    App *app = self->screen.app;
    const Member *member = &self->client.member;
    const int seat = member->round.own_seat;
    const int alarms = member->session->run->statuses[seat].alarms;
    if (alarms > self->alarms && self->has_caught_up && app_setting(app, SETTING_BELL))
        terminal_ring(app->terminal);
    self->alarms = alarms;
    if (member->clock.ticks[seat] == 1 && !run_is_between_levels(member->session->run) &&
        app_setting(app, SETTING_BELL))
        terminal_ring(app->terminal);
    if (member->clock.ticks[seat] == TURN_TICK_LIMIT && self->has_caught_up &&
        self->overlay == OVERLAY_NONE && !self->is_demo)
        self->overlay = OVERLAY_PAUSE;
    if (member->was_plan_played && self->is_steering)
        steering_tick(&self->steering, (Input[LOCAL_PLAYER_LIMIT]){0});
    if (member->was_plan_played && self->tour_press_count > 0 &&
        !inputs_are_equal(member->inputs[seat], (Input){0}))
        memmove(self->tour_presses, self->tour_presses + 1,
                (size_t)--self->tour_press_count * sizeof(Input));
    if (self->is_steering || self->tour_press_count > 0)
        room_round_plan(self);
}

void room_round_follow_tick(RoomScreen *self)
{
    App *app = self->screen.app;
    const Member *member = &self->client.member;
    terminal_count_tick(app->terminal, !member_has_seat(member) || member->was_plan_played);
    for (int seat = 0; seat < member->round.seats; seat++)
        if (member->session->run->statuses[seat].turn > 0)
            self->has_turns = true;
    if (member_is_catching_up(member))
        return;
    if (!run_is_between_levels(member->session->run))
        follow_bots(self);
    if (member_has_seat(member))
        follow_own_seat(self);
    if (!self->has_caught_up && recorder_is_up_to_date(&member->session->recorder))
        archive_supersede(&app->bests.scores, &member->session->header);
    if (!self->has_caught_up)
        terminal_redraw(app->terminal);
    self->has_caught_up = true;
}

/* The keys are resolved on a copy, as the resolver moves on only once the room plays the tick. */
static void plan_from_keys(RoomScreen *self)
{
    Member *member = &self->client.member;
    const RunKeys keys = room_screen_run_keys(self);
    Steering ahead = self->steering;
    Input inputs[2][LOCAL_PLAYER_LIMIT];
    for (int i = 0; i < 2; i++) {
        steering_tick(&ahead, inputs[i]);
        inputs[i][0] = run_keys_complete(&keys, member->round.own_seat, inputs[i][0]);
    }
    member_plan(member, inputs[0][0], inputs[1][0]);
}

void room_round_plan(RoomScreen *self)
{
    Member *member = &self->client.member;
    const bool is_at_seat = self->stage == ROOM_ROUND && member_has_seat(member) &&
                            !member_is_catching_up(member) &&
                            member->wishes.presence == PRESENCE_HERE;
    const Run *run = is_at_seat ? member->session->run : NULL;
    set_steering(self, run && !self->is_demo && !run_is_between_levels(run) &&
                           member->state.countdown == 0 && self->overlay == OVERLAY_NONE);
    if (!run || !run_is_between_levels(run))
        self->tour_press_count = 0;
    if (self->is_steering) {
        plan_from_keys(self);
    } else if (run && self->is_demo) {
        const Input input = run_bot(run, &(Seat){.index = member->round.own_seat});
        member_plan(member, input, run_is_between_levels(run) ? (Input){0} : input);
    } else {
        member_plan(member, self->tour_press_count > 0 ? self->tour_presses[0] : (Input){0},
                    (Input){0});
    }
}

/* With fewer than two people playing, the bots' seats are watched too. */
void room_round_watch_next(RoomScreen *self, int step)
{
    const Member *member = &self->client.member;
    int held = 0;
    for (int seat = 0; seat < member->round.seats; seat++)
        if (room_state_seat_holder(&member->state, seat) != NOBODY)
            held++;
    int seat = self->scene.view.seat;
    do
        seat = int_wrap(seat + step, member->round.seats);
    while (held > 1 && room_state_seat_holder(&member->state, seat) == NOBODY);
    scene_show_to_seat(&self->scene, seat);
    terminal_redraw(self->screen.app->terminal);
}
