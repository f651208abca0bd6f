#include "room.h"

#include "bar.h"
#include "practice.h"
#include "round.h"
#include "screens/run/ahead.h"
#include "session/archive.h"
#include "source.h"
#include "ui/result_card.h"
#include "waiting.h"
#include "waiting_draw.h"

/* The room's messages are read for a time and not up to a count, as a tick of somebody else's
 * level may take any time. */
#define WORK_PER_EVENT MILLISECONDS(25)
#define ADMISSION_TIMEOUT (5 * ONE_SECOND)
#define DEMO_RESULT_TIME (4 * ONE_SECOND)

#define ROLL_CALL_POLL MILLISECONDS(20)
#define COVERED_POLL MILLISECONDS(200)

/* The room echoes a choice a moment late. An owner who is stepping through the levels ignores the
 * echo for this long, or it would undo the latest step. */
#define CHOICE_ECHO_TIME MILLISECONDS(700)

static void take_farewell(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const bool has_recording = member->session && member->session->is_open;
    room_round_close(self, true);
    error_set(self->failure, (Place){0, 0}, "%s%s", member->farewell.text,
              has_recording ? "; your recording is kept" : "");
    if (self->is_demo || (!member_is_admitted(member) && !member->farewell.needs_code))
        self->live.screen.is_done = true;
    else
        room_screen_go_to(self, member_is_admitted(member) ? ROOM_GONE : ROOM_ASKING_CODE);
}

static void take_end(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const Run *run = member->session->run;
    const bool has_result = member->end == END_PLAYED_OUT ||
                            (member->end == END_TIME_UP && !run->tour && run_seats(run) > 1);
    room_round_close(self, member->end != END_MISSED);
    room_screen_go_to(self, has_result ? ROOM_RESULT : ROOM_WAITING);
    if (!has_result)
        room_remarks_say_of(
            &self->remarks, "The round",
            member->end == END_MISSED ? " ended while you were away" : " was stopped", clock_now());
}

static void take_state(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const bool changes_card = (self->remarks.known.countdown > 0) != (member->state.countdown > 0);
    room_remarks_follow(&self->remarks, &member->state, member->place, clock_now());
    room_waiting_follow_people(self);
    if (self->stage == ROOM_CONNECTING)
        room_screen_go_to(self, ROOM_WAITING);
    if (self->stage == ROOM_ROUND && !member_is_in_round(member))
        take_end(self);

    if (self->stage != ROOM_ROUND || member->state.countdown > 0 || changes_card)
        terminal_redraw(self->live.screen.app->terminal);
}

static Micros echo_due(const RoomScreen *self)
{
    if (!self->waiting.has_unshown_echo)
        return NEVER;
    return member_is_owner(&self->client.member) ? self->waiting.chosen_at + CHOICE_ECHO_TIME : 0;
}

static void show_echo_if_due(RoomScreen *self)
{
    if (clock_now() < echo_due(self))
        return;
    self->waiting.has_unshown_echo = false;
    room_waiting_show(self, &self->client.member.choice);
    terminal_redraw(self->live.screen.app->terminal);
}

/* A terminal that answers no query is taken to be there. */
static void answer_roll_call(RoomScreen *self)
{
    const Link link = terminal_link(self->live.screen.app->terminal);
    const bool is_there = !link.answering || link.heard_at >= self->attention.called_at;
    if (self->attention.called_at == NEVER || (!is_there && !link.stalled))
        return;
    self->attention.called_at = NEVER;
    if (is_there)
        member_answer_roll_call(&self->client.member);
}

static void take_news(RoomScreen *self, News news)
{
    const Member *member = &self->client.member;
    self->heard_at = clock_now();
    if (news == NEWS_TICK) {
        room_round_follow_tick(self);
    } else if (news == NEWS_STATE) {
        take_state(self);
    } else if (news == NEWS_CHOICE) {
        self->waiting.has_unshown_echo = true;
        show_echo_if_due(self);
    } else if (news == NEWS_ROLL_CALL) {
        self->attention.called_at = clock_now();
        terminal_probe(self->live.screen.app->terminal);
    } else if (news == NEWS_ROUND) {
        room_waiting_show(self, &member->choice);
        room_round_open(self);
        room_screen_go_to(self, ROOM_ROUND);
    } else if (news == NEWS_END) {
        take_end(self);
    } else {
        take_farewell(self);
    }
}

static void read_messages(RoomScreen *self)
{
    const Micros deadline = clock_now() + WORK_PER_EVENT;
    News news = NEWS_NONE;
    do {
        news = client_step(&self->client, (FrameSource){room_round_draw_for_recording, self});
        if (news != NEWS_NONE)
            take_news(self, news);
    } while (news != NEWS_NONE && clock_now() < deadline);
    self->has_backlog = news != NEWS_NONE;
}

/* A turn has its own clock, so where there are turns only the pause card gives the seat away. */
static bool card_gives_seat_to_bot(const RoomScreen *self)
{
    if (self->stage == ROOM_ROUND && self->shown.has_turns)
        return self->live.card == CARD_PAUSE;
    return self->live.card != CARD_NONE;
}

static Presence find_presence(const RoomScreen *self)
{
    const Terminal *terminal = self->live.screen.app->terminal;
    if (self->attention.is_suspended || terminal_link(terminal).stalled)
        return PRESENCE_UNREACHABLE;
    const bool is_covered = self->live.screen.app->top_screen != &self->live.screen;
    const bool is_idle =
        is_covered || (self->attention.is_idle && !member_has_seat(&self->client.member));
    return is_idle || card_gives_seat_to_bot(self) || terminal_is_too_small(terminal)
               ? PRESENCE_PAUSED
               : PRESENCE_HERE;
}

/* NEVER unless this is a demo's own room, with every seat taken. */
static Micros demo_start_due(const RoomScreen *self)
{
    const Member *member = &self->client.member;
    const RoomChooser *chooser = &self->waiting.chooser;
    if (!self->is_demo || !member_is_owner(member) || member->state.is_playing ||
        !chooser->preview ||
        room_state_count_players(&member->state) <
            room_choice_most_seats(&chooser->choice, chooser->preview))
        return NEVER;
    return later(self->waiting.may_start_at,
                 self->stage_began_at + (self->stage == ROOM_RESULT ? DEMO_RESULT_TIME : 0));
}

static void follow_player(RoomScreen *self)
{
    self->client.member.status.presence = find_presence(self);
    room_round_plan(self);
}

static void do_what_is_due(RoomScreen *self)
{
    const Micros now = clock_now();
    show_echo_if_due(self);
    answer_roll_call(self);
    if (now >= self->attention.idle_at) {
        self->attention.is_idle = true;
        self->attention.idle_at = NEVER;
    }
    if (now >= demo_start_due(self))
        room_waiting_start(self);
    if (now >= self->redraw_at) {
        self->redraw_at = NEVER;
        terminal_redraw(self->live.screen.app->terminal);
    }
    if (self->stage == ROOM_CONNECTING && now >= self->stage_began_at + ADMISSION_TIMEOUT) {
        error_set(self->failure, (Place){0, 0}, "room '%s' does not answer",
                  self->client.address.name);
        self->live.screen.is_done = true;
    }
}

/* While the player plays alone, the room is read until it has anything but news of the waiting. */
static Micros serve_covered(Screen *screen)
{
    RoomScreen *self = (RoomScreen *)screen;
    if (clock_now() < self->covered_served_at + COVERED_POLL)
        return self->covered_served_at + COVERED_POLL;
    self->covered_served_at = clock_now();
    while (self->held_news == NEWS_NONE && clock_now() < self->covered_served_at + WORK_PER_EVENT) {
        const News news =
            client_step(&self->client, (FrameSource){room_round_draw_for_recording, self});
        if (news == NEWS_NONE)
            break;
        if (news == NEWS_STATE)
            room_practice_tell(self);
        if (news == NEWS_STATE || news == NEWS_CHOICE || news == NEWS_ROLL_CALL)
            take_news(self, news);
        else
            self->held_news = news;
    }
    if (self->held_news != NEWS_NONE)
        room_practice_end(self);
    answer_roll_call(self);
    self->client.member.status.presence = find_presence(self);
    client_send(&self->client);
    return self->covered_served_at + COVERED_POLL;
}

static void uncover(Screen *screen)
{
    RoomScreen *self = (RoomScreen *)screen;
    screen->app->wants_menu = false;
    room_screen_attend(self);
    if (self->held_news != NEWS_NONE)
        take_news(self, self->held_news);
    self->held_news = NEWS_NONE;
    self->has_backlog = true;
}

/* The ranks of the people here. */
static BoardNeed find_need(const RoomScreen *self)
{
    const RoomState *state = &self->client.member.state;
    BoardNeed need = app_need(self->live.screen.app, SCOPE_NO_MORE);
    for (int i = 0; i < int_min(state->count, NEEDED_AUTHOR_LIMIT); i++)
        need.authors[need.author_count++] = author_id(state->people[i].uid, state->people[i].name);
    return need;
}

static bool awaits_ranks(const RoomScreen *self)
{
    const BoardNeed need = find_need(self);
    return self->stage == ROOM_WAITING && app_awaits_hall(self->live.screen.app, &need);
}

/* What the keys bring about is sent with the next EVENT_WAKEUP, which follows them at once. So a
 * burst of keys makes one message. */
static void take_event(Screen *screen, Event event)
{
    RoomScreen *self = (RoomScreen *)screen;

    if (event.kind == EVENT_WAKEUP) {
        read_messages(self);
        do_what_is_due(self);
    } else if (event.kind == EVENT_KEY) {
        room_screen_attend(self);
        room_keys_take(self, event.key);
    } else if (event.kind == EVENT_TICK && awaits_ranks(self)) {
        const BoardNeed need = find_need(self);
        app_follow_hall(screen->app, &need);
    } else if (event.kind == EVENT_TICK) {
        self->live.result_ticks++;
    } else if (event.kind == EVENT_AWAY && !self->is_demo && self->live.card == CARD_NONE &&
               member_has_seat(&self->client.member)) {
        self->live.card = CARD_PAUSE;
    }
    if (event.kind == EVENT_SUSPEND || event.kind == EVENT_AWAY)
        self->attention.is_suspended = event.kind == EVENT_SUSPEND;
    follow_player(self);
    self->send_at = event.kind == EVENT_KEY ? 0 : client_send(&self->client);
    screen->allows_long_idle = !member_has_seat(&self->client.member);
}

static bool is_ticking(const RoomScreen *self)
{
    return self->stage == ROOM_ROUND && self->client.member.state.countdown == 0 &&
           clock_now() < self->heard_at + ROOM_SILENCE_TIME;
}

static Wakeup wakeup(const Screen *screen)
{
    const RoomScreen *self = (const RoomScreen *)screen;
    Micros deadline = earlier(earlier(self->send_at, self->redraw_at), demo_start_due(self));
    deadline = earlier(deadline, earlier(self->attention.idle_at, echo_due(self)));
    if (self->attention.called_at != NEVER)
        deadline = earlier(deadline, clock_now() + ROLL_CALL_POLL);
    if (self->stage == ROOM_CONNECTING)
        deadline = earlier(deadline, self->stage_began_at + ADMISSION_TIMEOUT);
    return (Wakeup){self->client.descriptor, self->has_backlog ? 0 : deadline, is_ticking(self)};
}

static void draw_round(RoomScreen *self, Canvas *canvas)
{
    room_round_find_tags(self);
    Canvas content = run_ahead_draw_scene(&self->live, self->client.member.session, canvas);
    room_bar_draw(self, &content);
}

/* The end of a stall is noticed here, as it brings a frame and no event. */
static void draw(Screen *screen, Canvas *canvas)
{
    RoomScreen *self = (RoomScreen *)screen;
    const Member *member = &self->client.member;
    if (find_presence(self) != member->status.presence)
        self->send_at = 0;
    self->redraw_at = is_ticking(self) ? self->heard_at + ROOM_SILENCE_TIME
                                       : room_remarks_deadline(&self->remarks, clock_now());
    const bool shows_people = self->stage == ROOM_ROUND && self->live.card == CARD_PEOPLE;
    const bool shows_field =
        (self->stage == ROOM_ROUND && !shows_people && !member_is_catching_up(member)) ||
        self->stage == ROOM_RESULT;
    screen->needs_the_field = shows_field;
    if (shows_field)
        draw_round(self, canvas);
    else if (self->stage == ROOM_WAITING || shows_people)
        room_waiting_draw(self, canvas);
    else
        layout_draw_stars(canvas);
    run_screen_draw_card(&self->live, shows_field, canvas);
}

static bool wants_ticks(const Screen *screen)
{
    const RoomScreen *self = (const RoomScreen *)screen;
    return awaits_ranks(self) ||
           (self->stage == ROOM_RESULT &&
            self->live.result_ticks < result_card_ticks(self->client.member.session));
}

/* Any signal leaves a seat to come back to, and a hangup also leaves a place between rounds. */
static void close_screen(Screen *screen)
{
    RoomScreen *self = (RoomScreen *)screen;
    Member *member = &self->client.member;
    const bool has_seat = self->stage == ROOM_ROUND && member_has_seat(member);
    const bool may_return =
        has_seat ? terminal_is_ending()
                 : terminal_is_cut_off(screen->app->terminal) && member_is_admitted(member);
    if (may_return)
        app_notify(screen->app,
                   app_rights(screen->app).has_shell ? "%s; 'arcade join %s' takes it back"
                                                     : "%s in %s until you come back",
                   has_seat ? "the bot has your seat" : "the room keeps your place",
                   self->client.address.name);
    else if (member_is_admitted(member))
        member_order(member, (Order){.kind = ORDER_LEAVE});
    room_round_close(self, !may_return);
    if (!may_return && member_is_admitted(member) && member->status.wants_seat) {
        RunHeader none = {0};
        TEXT_SET(none.in_room.room, "%s", self->client.address.name);
        archive_supersede(&screen->app->bests.scores, &none); /* which ends any that is left open */
    }
    run_screen_show(&self->live, NULL, 0, 1);
    scene_show(&self->waiting.preview, NULL);
    preview_free(&self->waiting.reduced);
    room_chooser_free(&self->waiting.chooser);
    client_free(&self->client);
}

/* That of the round, or else of the level that is chosen. */
static const Run *run_of(const RunScreen *live)
{
    const RoomScreen *self = (const RoomScreen *)live;
    const Member *member = &self->client.member;
    return member_is_in_round(member) ? member->session->run : self->waiting.chooser.preview;
}

void room_screen_open(App *app, const RoomClient *client, bool is_demo, Error *failure)
{
    static const ScreenKind kind = {take_event,   draw,   wants_ticks,  uncover,
                                    close_screen, wakeup, serve_covered};
    static const RunSource source = {
        .leaving = "leave", run_of, room_keys_take_press, .make_card = room_cards_make};
    RoomScreen *self = loop_push(app, &kind, sizeof *self);
    self->live.source = &source;
    self->live.screen.shows_rooms = true;
    self->invitation = invitation_begin(&app->options);
    self->live.players = 1;
    self->client = *client;
    self->is_demo = is_demo;
    self->failure = failure;
    self->waiting.cursor = CHOICE_FIELD_LEVEL;
    self->redraw_at = self->attention.idle_at = self->attention.called_at = NEVER;
    self->stage_began_at = clock_now();
    failure->text[0] = '\0';
    self->send_at = client_send(&self->client);
}
