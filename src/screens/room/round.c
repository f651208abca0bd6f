#include "round.h"

#include "screens/run/ahead.h"
#include "session/archive.h"

#include <string.h>

void room_round_open(RoomScreen *self)
{
    App *app = self->live.screen.app;
    const Member *member = &self->client.member;
    Session *session = member->session;
    const int seat = member->round.own_seat;
    run_screen_show(&self->live, session->run, int_max(0, seat), 1);
    scene_show_to_seat(&self->live.scene, int_max(0, seat));
    self->shown = (ShownRound){0};
    self->live.scene.tags = &self->shown.tags;
    if (seat == NO_SEAT)
        return;
    session->header.in_room = (RoomSeat){"", self->client.room_uid, seat, member->round.number};
    TEXT_SET(session->header.in_room.room, "%s", self->client.address.name);
    app_trim_guest_disk(app);
    archive_prune(&app->bests.scores);
    session_open(session);

    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
    app_ring(app);
}

void room_round_close(RoomScreen *self, bool is_final)
{
    App *app = self->live.screen.app;
    Session *session = self->client.member.session;
    run_screen_set_steering(&self->live, false);
    recorded_picture_free(&self->live.recorded);
    if (!session || !session->is_open)
        return;
    session_close(session, is_final);
    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
}

/* What was played before the player came gets one frame a second, to be through with it sooner. */
const Canvas *room_round_draw_for_recording(void *context, const Session *session)
{
    RoomScreen *self = context;
    if (member_is_catching_up(&self->client.member) && session->run->ticks % TICKS_PER_SECOND != 1)
        return NULL;
    const FrameSource picture = recorded_picture_source(&self->live.recorded);
    return picture.draw(picture.context, session);
}

void room_round_find_tags(RoomScreen *self)
{
    const Member *member = &self->client.member;
    for (int seat = 0; seat < member->round.seats; seat++) {
        const int holder = room_state_seat_holder(&member->state, seat);
        self->shown.tags.is_named[seat] = holder != NOBODY || seat == self->live.scene.view.seat;
        self->shown.tags.remarks[seat] =
            holder == NOBODY ? NULL : room_remarks_emote(&self->remarks, holder, clock_now());
    }
}

static void remark_on_bots(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const unsigned newly_away = member->seats_with_bot & ~self->shown.seats_with_bot;
    self->shown.seats_with_bot = member->seats_with_bot;
    for (int seat = 0; seat < member->round.seats && self->shown.has_caught_up; seat++) {
        const int holder =
            newly_away >> seat & 1 ? room_state_seat_holder(&member->state, seat) : NOBODY;
        if (holder != NOBODY && holder != member->place &&
            person_is_in(&member->state.people[holder]) &&
            !room_remarks_are_shown(&self->remarks, clock_now()))
            room_remarks_say_of(&self->remarks, member->state.people[holder].name,
                                " is away; the bot plays", clock_now());
    }
}

/* A player who lets a turn run out is taken to be away, so that the next does not wait as long. */
static void follow_own_seat(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const int seat = member->round.own_seat;
    run_screen_follow_alarms(&self->live, self->shown.has_caught_up);
    if (member->clock.ticks[seat] == 1 && !run_is_between_levels(member->session->run))
        app_ring(self->live.screen.app);
    if (member->clock.ticks[seat] == TURN_TICK_LIMIT && self->shown.has_caught_up &&
        self->live.card == CARD_NONE && !self->is_demo)
        self->live.card = CARD_PAUSE;
    if (member->was_plan_played && self->live.is_steering)
        steering_tick(&self->live.steering, (Input[LOCAL_PLAYER_LIMIT]){0});
    if (member->was_plan_played && self->shown.tour_press_count > 0 &&
        !inputs_are_equal(member->inputs[seat], (Input){0}))
        memmove(self->shown.tour_presses, self->shown.tour_presses + 1,
                (size_t)--self->shown.tour_press_count * sizeof(Input));
    if (self->live.is_steering || self->shown.tour_press_count > 0)
        room_round_plan(self);
}

void room_round_follow_tick(RoomScreen *self)
{
    App *app = self->live.screen.app;
    const Member *member = &self->client.member;
    terminal_count_tick(app->terminal, !member_has_seat(member) || member->was_plan_played);
    run_ahead_follow_tick(&self->live, member->inputs);
    for (int seat = 0; seat < member->round.seats; seat++)
        if (member->session->run->statuses[seat].turn > 0)
            self->shown.has_turns = true;
    if (member_is_catching_up(member))
        return;
    remark_on_bots(self);
    if (member_has_seat(member))
        follow_own_seat(self);
    if (!self->shown.has_caught_up && recorder_is_up_to_date(&member->session->recorder))
        archive_supersede(&app->bests.scores, &member->session->header);
    if (!self->shown.has_caught_up)
        terminal_redraw(app->terminal);
    self->shown.has_caught_up = true;
}

/* The keys are resolved on a copy, as the resolver moves on only once the room plays the tick. */
static void plan_from_keys(RoomScreen *self)
{
    Steering ahead = self->live.steering;
    Input inputs[2];
    for (int i = 0; i < LENGTH(inputs); i++)
        run_keys_read(&self->live, &ahead, &inputs[i]);
    member_plan(&self->client.member, inputs[0], inputs[1]);
}

void room_round_plan(RoomScreen *self)
{
    Member *member = &self->client.member;
    const bool is_at_seat = self->stage == ROOM_ROUND && member_has_seat(member) &&
                            !member_is_catching_up(member) &&
                            member->status.presence == PRESENCE_HERE;
    const Run *run = is_at_seat ? member->session->run : NULL;
    run_screen_set_steering(&self->live, run && !self->is_demo && !run_is_between_levels(run) &&
                                             member->state.countdown == 0 &&
                                             self->live.card == CARD_NONE);
    if (!run || !run_is_between_levels(run))
        self->shown.tour_press_count = 0;
    if (self->live.is_steering) {
        plan_from_keys(self);
    } else if (run && self->is_demo) {
        const Input input = run_bot(run, &(Seat){.index = member->round.own_seat});
        member_plan(member, input, run_is_between_levels(run) ? (Input){0} : input);
    } else {
        member_plan(member,
                    self->shown.tour_press_count > 0 ? self->shown.tour_presses[0] : (Input){0},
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
    int seat = self->live.scene.view.seat;
    do
        seat = int_wrap(seat + step, member->round.seats);
    while (held > 1 && room_state_seat_holder(&member->state, seat) == NOBODY);
    scene_show_to_seat(&self->live.scene, seat);
    terminal_redraw(self->live.screen.app->terminal);
}
