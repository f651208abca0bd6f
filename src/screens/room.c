#include "room.h"

#include "room_bar.h"
#include "room_cards.h"
#include "room_keys.h"
#include "room_round.h"
#include "room_waiting.h"
#include "room_waiting_draw.h"
#include "session/archive.h"
#include "ui/result_card.h"

/* The room's messages are read for a time and not up to a count, as a tick of somebody else's
 * level may take any time. */
#define WORK_PER_EVENT MILLISECONDS(25)
#define ADMISSION_TIMEOUT (5 * ONE_SECOND)
#define DEMO_RESULT_TIME (4 * ONE_SECOND)
#define IDLE_TIME (45 * ONE_SECOND) /* without a key, between rounds */
#define ROLL_CALL_POLL MILLISECONDS(20)

/* The room echoes a choice a moment late. An owner who is stepping through the levels ignores the
 * echo for this long, or it would undo the latest step. */
#define CHOICE_ECHO_TIME MILLISECONDS(700)

static void begin_idling(RoomScreen *self)
{
    self->idle_at = self->stage == ROOM_ROUND || self->is_demo ? NEVER : clock_now() + IDLE_TIME;
}

/* Somebody who had a seat and pressed no key in the whole round is idle at once. */
static void go_to(RoomScreen *self, RoomStage stage)
{
    if (self->stage == ROOM_ROUND && stage != ROOM_ROUND && !self->has_pressed_key &&
        !self->is_demo && self->client.member.round.own_seat != NO_SEAT)
        self->is_idle = true;
    if (self->stage == ROOM_ROUND)
        self->round_ended_at = clock_now();
    self->stage = stage;
    self->screen.takes_text = stage == ROOM_ASKING_CODE;
    self->stage_began_at = clock_now();
    self->result_ticks = 0;
    self->has_pressed_key = false;
    begin_idling(self);
    const Run *chosen = self->chooser.preview;

    /* Where one round follows another by itself, a player who is away stays so. */
    self->overlay = self->overlay != OVERLAY_NONE && chosen && choice_takes_drop_ins(chosen)
                        ? OVERLAY_PAUSE
                        : OVERLAY_NONE;
    terminal_redraw(self->screen.app->terminal);
}

static void take_farewell(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const bool has_recording = member->session && member->session->is_open;
    room_round_close(self, true);
    error_set(self->failure, (Place){0, 0}, "%s%s", member->farewell.text,
              has_recording ? "; your recording is kept" : "");
    if (self->is_demo || (!member_is_admitted(member) && !member->farewell.needs_code))
        self->screen.is_done = true;
    else
        go_to(self, member_is_admitted(member) ? ROOM_GONE : ROOM_ASKING_CODE);
}

static void take_end(RoomScreen *self)
{
    const Member *member = &self->client.member;
    const Run *run = member->session->run;
    const bool has_result = member->end == END_PLAYED_OUT ||
                            (member->end == END_TIME_UP && !run->tour && run_seats(run) > 1);
    room_round_close(self, member->end != END_MISSED);
    go_to(self, has_result ? ROOM_RESULT : ROOM_WAITING);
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
        go_to(self, ROOM_WAITING);
    if (self->stage == ROOM_ROUND && !member_is_in_round(member))
        take_end(self);
    if (self->stage == ROOM_ROUND)
        room_round_name_seats(self);
    if (self->stage != ROOM_ROUND || member->state.countdown > 0 || changes_card)
        terminal_redraw(self->screen.app->terminal);
}

static Micros echo_due(const RoomScreen *self)
{
    if (!self->has_unshown_echo)
        return NEVER;
    return member_is_owner(&self->client.member) ? self->chosen_at + CHOICE_ECHO_TIME : 0;
}

static void show_echo_if_due(RoomScreen *self)
{
    if (clock_now() < echo_due(self))
        return;
    self->has_unshown_echo = false;
    room_waiting_show(self, &self->client.member.choice);
    terminal_redraw(self->screen.app->terminal);
}

/* A terminal that answers no query is taken to be there. */
static void answer_roll_call(RoomScreen *self)
{
    const Link link = terminal_link(self->screen.app->terminal);
    const bool is_there = !link.answering || link.heard_at >= self->called_at;
    if (self->called_at == NEVER || (!is_there && !link.stalled))
        return;
    self->called_at = NEVER;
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
        self->has_unshown_echo = true;
        show_echo_if_due(self);
    } else if (news == NEWS_ROLL_CALL) {
        self->called_at = clock_now();
        terminal_probe(self->screen.app->terminal);
    } else if (news == NEWS_ROUND) {
        room_waiting_show(self, &member->choice);
        room_round_open(self);
        go_to(self, ROOM_ROUND);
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
        news = client_step(&self->client, room_round_frame_source(self));
        if (news != NEWS_NONE)
            take_news(self, news);
    } while (news != NEWS_NONE && clock_now() < deadline);
    self->has_backlog = news != NEWS_NONE;
}

/* A turn has its own clock, so where there are turns only the pause card gives the seat away. */
static bool card_gives_seat_to_bot(const RoomScreen *self)
{
    if (self->stage == ROOM_ROUND && self->has_turns)
        return self->overlay == OVERLAY_PAUSE;
    return self->overlay != OVERLAY_NONE;
}

static Presence find_presence(const RoomScreen *self)
{
    const Terminal *terminal = self->screen.app->terminal;
    if (self->is_suspended || terminal_link(terminal).stalled)
        return PRESENCE_UNREACHABLE;
    const bool is_idle = self->is_idle && !member_has_seat(&self->client.member);
    return is_idle || card_gives_seat_to_bot(self) || terminal_is_too_small(terminal)
               ? PRESENCE_PAUSED
               : PRESENCE_HERE;
}

/* NEVER unless this is a demo's own room, with every seat taken. */
static Micros demo_start_due(const RoomScreen *self)
{
    const Member *member = &self->client.member;
    const RoomChooser *chooser = &self->chooser;
    if (!self->is_demo || !member_is_owner(member) || member->state.is_playing ||
        !chooser->preview ||
        room_state_count_players(&member->state) <
            choice_most_seats(&chooser->choice, chooser->preview))
        return NEVER;
    return later(self->may_start_at,
                 self->stage_began_at + (self->stage == ROOM_RESULT ? DEMO_RESULT_TIME : 0));
}

static void follow_player(RoomScreen *self)
{
    self->client.member.wishes.presence = find_presence(self);
    room_round_plan(self);
}

static void do_what_is_due(RoomScreen *self)
{
    const Micros now = clock_now();
    show_echo_if_due(self);
    answer_roll_call(self);
    if (now >= self->idle_at) {
        self->is_idle = true;
        self->idle_at = NEVER;
    }
    if (now >= demo_start_due(self))
        room_waiting_start(self);
    if (now >= self->redraw_at) {
        self->redraw_at = NEVER;
        terminal_redraw(self->screen.app->terminal);
    }
    if (self->stage == ROOM_CONNECTING && now >= self->stage_began_at + ADMISSION_TIMEOUT) {
        error_set(self->failure, (Place){0, 0}, "room '%s' does not answer",
                  self->client.address.name);
        self->screen.is_done = true;
    }
}

/* What the keys bring about is sent with the next EVENT_OUTSIDE, which follows them at once. So a
 * burst of keys makes one message. */
static void take_event(Screen *screen, Event event)
{
    RoomScreen *self = (RoomScreen *)screen;
    const RoomStage before = self->stage;
    if (event.kind == EVENT_OUTSIDE) {
        read_messages(self);
        do_what_is_due(self);
    } else if (event.kind == EVENT_KEY) {
        self->is_idle = false;
        self->has_pressed_key = true;
        begin_idling(self);
        const RoomStage stage = room_keys_take(self, event.key);
        if (stage != before)
            go_to(self, stage);
    } else if (event.kind == EVENT_TICK) {
        self->result_ticks++;
    } else if (event.kind == EVENT_AWAY && !self->is_demo && self->overlay == OVERLAY_NONE &&
               member_has_seat(&self->client.member)) {
        self->overlay = OVERLAY_PAUSE;
    }
    if (event.kind == EVENT_SUSPEND || event.kind == EVENT_AWAY)
        self->is_suspended = event.kind == EVENT_SUSPEND;
    follow_player(self);
    self->send_at = event.kind == EVENT_KEY ? 0 : client_send(&self->client);
    screen->allows_long_idle = !member_has_seat(&self->client.member);
}

static bool is_ticking(const RoomScreen *self)
{
    return self->stage == ROOM_ROUND && self->client.member.state.countdown == 0 &&
           clock_now() < self->heard_at + ROOM_SILENCE_TIME;
}

static Outside outside(const Screen *screen)
{
    const RoomScreen *self = (const RoomScreen *)screen;
    Micros deadline = earlier(earlier(self->send_at, self->redraw_at), demo_start_due(self));
    deadline = earlier(deadline, earlier(self->idle_at, echo_due(self)));
    if (self->called_at != NEVER)
        deadline = earlier(deadline, clock_now() + ROLL_CALL_POLL);
    if (self->stage == ROOM_CONNECTING)
        deadline = earlier(deadline, self->stage_began_at + ADMISSION_TIMEOUT);
    return (Outside){self->client.descriptor, self->has_backlog ? 0 : deadline, is_ticking(self)};
}

static void draw_round(RoomScreen *self, Canvas *canvas)
{
    room_round_find_tags(self);
    Canvas content = app_draw_scene(self->screen.app, &self->scene, canvas);
    room_bar_draw(self, &content);
}

/* The end of a stall is noticed here, as it brings a frame and no event. */
static void draw(Screen *screen, Canvas *canvas)
{
    RoomScreen *self = (RoomScreen *)screen;
    const Member *member = &self->client.member;
    if (find_presence(self) != member->wishes.presence)
        self->send_at = 0;
    self->redraw_at = is_ticking(self) ? self->heard_at + ROOM_SILENCE_TIME
                                       : room_remarks_deadline(&self->remarks, clock_now());
    const bool shows_people = self->stage == ROOM_ROUND && self->overlay == OVERLAY_PEOPLE;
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
    Card card;
    if (room_cards_make(self, &card)) {
        Canvas over_field = shows_field ? scene_beside_sidebar(&self->scene, canvas) : *canvas;
        const View view = app_view(screen->app);
        card_draw(&card, &view, &over_field);
    }
}

static bool wants_ticks(const Screen *screen)
{
    const RoomScreen *self = (const RoomScreen *)screen;
    return self->stage == ROOM_RESULT &&
           self->result_ticks < result_card_ticks(self->client.member.session);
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
                   screen->app->options.visit ? "%s in %s until you come back"
                                              : "%s; 'arcade join %s' takes it back",
                   has_seat ? "the bot has your seat" : "the room keeps your place",
                   self->client.address.name);
    else if (member_is_admitted(member))
        member_order(member, (Order){.kind = ORDER_LEAVE});
    room_round_close(self, !may_return);
    if (!may_return && member_is_admitted(member) && member->wishes.wants_seat) {
        RunHeader none = {0};
        TEXT_SET(none.in_room.room, "%s", self->client.address.name);
        archive_supersede(&screen->app->bests.scores, &none); /* which ends any that is left open */
    }
    scene_show(&self->scene, NULL);
    scene_show(&self->preview, NULL);
    room_chooser_free(&self->chooser);
    client_free(&self->client);
}

void room_screen_open(App *app, const RoomClient *client, bool is_demo, Error *failure)
{
    static const ScreenKind kind = {take_event, draw, wants_ticks, .close = close_screen, outside};
    RoomScreen *self = loop_push(app, &kind, sizeof *self);
    self->client = *client;
    self->is_demo = is_demo;
    self->failure = failure;
    self->cursor = CHOICE_FIELD_LEVEL;
    self->redraw_at = self->idle_at = self->called_at = NEVER;
    self->stage_began_at = clock_now();
    failure->text[0] = '\0';
    self->send_at = client_send(&self->client);
}
