#include "room_keys.h"

#include "app_keys.h"
#include "room_bar.h"
#include "room_round.h"
#include "room_waiting.h"
#include "ui/text_field.h"

#define EMOTE_INTERVAL ONE_SECOND

static void open_overlay(RoomScreen *self, Overlay overlay)
{
    self->overlay = overlay;
    terminal_redraw(self->screen.app->terminal);
}

/* Digits send emotes in a room, so they do not steer as a keypad does. A digit that is bound to an
 * action keeps that action, and so does the 5 with which a game says to stop. */
static bool take_digit(RoomScreen *self, Key key)
{
    Wishes *wishes = &self->client.member.wishes;
    if (key.code < '0' || key.code > '9' ||
        keymap_is_bound(app_keymap(self->screen.app), key.code) ||
        room_bar_offers_key(self, key.code))
        return false;
    const int emote = key.code - '1';
    if (key.motion == MOTION_PRESS && emote >= 0 && emote < EMOTE_COUNT &&
        clock_now() >= self->emoted_at + EMOTE_INTERVAL) {
        wishes->emote = emote;
        wishes->emote_count++;
        self->emoted_at = clock_now();
    }
    return true;
}

static RoomStage take_code_key(RoomScreen *self, Key key)
{
    RoomClient *client = &self->client;
    if (key.code == CODE_ESCAPE) {
        self->screen.is_done = true;
        return ROOM_ASKING_CODE;
    }
    key.typed = key.code;
    if (!text_field_take_key(client->address.code, sizeof client->address.code, ROOM_CODE_SIZE - 1,
                             key))
        return ROOM_ASKING_CODE;
    self->screen.is_done = !client_retry(client, self->failure);
    if (!self->screen.is_done)
        self->failure->text[0] = '\0';
    return ROOM_CONNECTING;
}

/* No key that steers or fires does anything here. */
static RoomStage take_result_key(RoomScreen *self, Key key, Action action)
{
    const bool asks_for_next =
        member_is_owner(&self->client.member) &&
        keymap_is_spare(app_keymap(self->screen.app), key, room_screen_spare_keys(self).next);
    if (asks_for_next)
        room_waiting_choose(self, CHOICE_FIELD_LEVEL, 1);
    if (asks_for_next || action == ACTION_RESTART)
        room_waiting_start(self);
    else if (action == ACTION_QUIT)
        self->screen.is_done = true;
    return key.code == CODE_ENTER || key.code == CODE_TAB || key.code == CODE_ESCAPE ? ROOM_WAITING
                                                                                     : ROOM_RESULT;
}

static void take_seat_key(RoomScreen *self, Key key, Action action)
{
    const RunKeys keys = room_screen_run_keys(self);
    int player = 0;
    if (action == ACTION_AUTO_FIRE)
        self->auto_fire_is_switched = !self->auto_fire_is_switched;
    if (!run_is_between_levels(keys.run) || self->tour_press_count == TOUR_PRESS_LIMIT)
        return;
    const Input input = run_keys_tour_input(&keys, key, &player);
    if (input.act || input.y != 0)
        self->tour_presses[self->tour_press_count++] = input;
}

static void take_watcher_key(RoomScreen *self, Key key, Action action)
{
    Wishes *wishes = &self->client.member.wishes;
    if (action == ACTION_LEFT || action == ACTION_UP)
        room_round_watch_next(self, -1);
    else if (action == ACTION_RIGHT || action == ACTION_DOWN)
        room_round_watch_next(self, 1);
    else if (key.code == CODE_ENTER)
        wishes->wants_seat = true;
    else
        app_take_style_key(self->screen.app, app_keymap(self->screen.app), key);
}

/* Any key that plays takes the seat back, and an arrow also steers. */
static void take_pause_key(RoomScreen *self, Key key, Action action)
{
    const bool is_arrow = action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_UP ||
                          action == ACTION_DOWN;
    if (is_arrow || action == ACTION_ACT || action == ACTION_SECOND || action == ACTION_PAUSE ||
        key.code == CODE_ENTER)
        open_overlay(self, OVERLAY_NONE);
    else
        app_take_style_key(self->screen.app, app_keymap(self->screen.app), key);
    if (!is_arrow)
        return;
    self->client.member.wishes.presence = PRESENCE_HERE;
    room_round_plan(self);
    if (self->is_steering)
        steering_take_key(&self->steering, key);
}

/* Any key closes the help or the question whether to leave. A yes also leaves the room. */
static void take_card_key(RoomScreen *self, Key key)
{
    self->screen.is_done =
        self->overlay == OVERLAY_LEAVE &&
        app_confirms_leaving(app_keymap(self->screen.app), key, room_screen_spare_keys(self).yes);
    open_overlay(self, OVERLAY_NONE);
}

/* Somebody who is alone in the room is not asked before leaving it. */
static void take_waiting_key(RoomScreen *self, Key key, Action action)
{
    int places[PERSON_LIMIT];
    if (app_is_back(self->screen.app, key)) {
        self->screen.is_done = room_state_list_people(&self->client.member.state, places) == 1;
        open_overlay(self, OVERLAY_LEAVE);
    } else if (action == ACTION_HELP && self->chooser.preview) {
        open_overlay(self, OVERLAY_HELP);
    } else {
        room_waiting_take_key(self, key);
    }
}

static void take_round_key(RoomScreen *self, Key key, Action action)
{
    const bool has_seat = member_has_seat(&self->client.member);
    if (self->overlay == OVERLAY_PEOPLE &&
        (key.code == CODE_TAB || app_is_back(self->screen.app, key))) {
        open_overlay(self, OVERLAY_NONE);
    } else if (self->overlay == OVERLAY_PEOPLE) {
        room_waiting_take_key(self, key);
        terminal_redraw(self->screen.app->terminal);
    } else if (action == ACTION_QUIT) {
        self->screen.is_done = !has_seat || self->is_demo;
        open_overlay(self, OVERLAY_LEAVE);
    } else if (action == ACTION_HELP || key.code == CODE_TAB) {
        open_overlay(self, action == ACTION_HELP ? OVERLAY_HELP : OVERLAY_PEOPLE);
    } else if (action == ACTION_COLLISIONS) {
        self->scene.view.collisions = !self->scene.view.collisions;
    } else if (!has_seat) {
        self->overlay = OVERLAY_NONE;
        take_watcher_key(self, key, action);
    } else if (self->overlay == OVERLAY_PAUSE) {
        take_pause_key(self, key, action);
    } else if (action == ACTION_PAUSE) {
        open_overlay(self, OVERLAY_PAUSE);
    } else {
        take_seat_key(self, key, action);
    }
}

RoomStage room_keys_take(RoomScreen *self, Key key)
{
    App *app = self->screen.app;
    const Action action = app_action(app, key);
    const RoomStage stage = self->stage;
    if (stage == ROOM_ASKING_CODE)
        return take_code_key(self, key);
    if (take_digit(self, key))
        return stage;
    if (self->is_steering)
        steering_take_key(&self->steering, key);
    const bool follows_round = stage != ROOM_ROUND && self->client.member.session;
    if (key.motion != MOTION_PRESS ||
        (follows_round && clock_now() < self->round_ended_at + KEYS_IGNORED_AFTER_RUN))
        return stage;
    if (self->overlay == OVERLAY_LEAVE || self->overlay == OVERLAY_HELP) {
        take_card_key(self, key);
        return stage;
    }
    if (stage == ROOM_ROUND) {
        take_round_key(self, key, action);
        return stage;
    }
    self->overlay = OVERLAY_NONE;
    if (stage == ROOM_RESULT)
        return take_result_key(self, key, action);
    if (stage == ROOM_WAITING)
        take_waiting_key(self, key, action);
    else
        self->screen.is_done = app_is_back(app, key) || key.code == CODE_ENTER;
    return stage;
}
