/* What the keys do in a room. */
#include "source.h"

#include "bar.h"
#include "round.h"
#include "ui/text_field.h"
#include "waiting.h"

#define EMOTE_INTERVAL ONE_SECOND

/* Digits send emotes in a room, so they do not steer as a keypad does. A digit that is bound to an
 * action keeps that action, and so does the 5 with which a game says to stop. */
static bool take_digit(RoomScreen *self, Key key)
{
    MemberStatus *status = &self->client.member.status;
    if (key.code < '0' || key.code > '9' ||
        keymap_is_bound(app_keymap(self->live.screen.app), key.code) ||
        room_bar_offers_key(self, key.code))
        return false;
    const int emote = key.code - '1';
    if (key.motion == MOTION_PRESS && emote >= 0 && emote < EMOTE_COUNT &&
        clock_now() >= self->emoted_at + EMOTE_INTERVAL) {
        status->emote = emote;
        status->emote_count++;
        self->emoted_at = clock_now();
    }
    return true;
}

static void take_code_key(RoomScreen *self, Key key)
{
    RoomClient *client = &self->client;
    Screen *screen = &self->live.screen;
    key.typed = key.code;
    screen->is_done = key.code == CODE_ESCAPE;
    if (screen->is_done || !text_field_take_key(client->address.code, sizeof client->address.code,
                                                ROOM_CODE_SIZE - 1, key))
        return;
    screen->is_done = !client_retry(client, self->failure);
    if (!screen->is_done)
        self->failure->text[0] = '\0';
    room_screen_go_to(self, ROOM_CONNECTING);
}

/* No key that steers or fires does anything here. */
static void take_result_key(RoomScreen *self, Key key, Action action)
{
    const bool asks_for_next = member_is_owner(&self->client.member) &&
                               keymap_is_spare(app_keymap(self->live.screen.app), key,
                                               run_keys_of_cards(&self->live).next);
    if (asks_for_next)
        room_waiting_choose(self, CHOICE_FIELD_LEVEL, 1);
    if (asks_for_next || action == ACTION_RESTART)
        room_waiting_start(self);
    else if (action == ACTION_QUIT)
        self->live.screen.is_done = true;
    if (key.code == CODE_ENTER || key.code == CODE_TAB || key.code == CODE_ESCAPE)
        room_screen_go_to(self, ROOM_WAITING);
}

static void take_tour_key(RoomScreen *self, Key key)
{
    ShownRound *shown = &self->shown;
    int player = 0;
    const Input input = run_keys_tour_input(&self->live, key, &player);
    if ((input.act || input.second || input.x != 0) && shown->tour_press_count < TOUR_PRESS_LIMIT)
        shown->tour_presses[shown->tour_press_count++] = input;
}

static void take_watcher_key(RoomScreen *self, Key key, Action action)
{
    MemberStatus *status = &self->client.member.status;
    if (action == ACTION_LEFT || action == ACTION_UP)
        room_round_watch_next(self, -1);
    else if (action == ACTION_RIGHT || action == ACTION_DOWN)
        room_round_watch_next(self, 1);
    else if (key.code == CODE_ENTER)
        status->wants_seat = true;
    else
        app_take_style_key(self->live.screen.app, app_keymap(self->live.screen.app), key);
}

/* Any key that plays takes the seat back, and an arrow also steers. */
static void take_pause_key(RoomScreen *self, Key key, Action action)
{
    if (action <= ACTION_SECOND)
        run_screen_open_card(&self->live, CARD_NONE);
    if (action > ACTION_DOWN)
        return;
    self->client.member.status.presence = PRESENCE_HERE;
    room_round_plan(self);
    if (self->live.is_steering)
        steering_take_key(&self->live.steering, key);
}

/* Somebody who is alone in the room is not asked before leaving it. */
static void take_waiting_key(RoomScreen *self, Key key, Action action)
{
    int places[PERSON_LIMIT];
    if (app_is_back(self->live.screen.app, key)) {
        self->live.screen.is_done = room_state_list_people(&self->client.member.state, places) == 1;
        run_screen_open_card(&self->live, CARD_LEAVE);
    } else if (action == ACTION_HELP && self->waiting.chooser.preview) {
        run_screen_open_card(&self->live, CARD_HELP);
    } else {
        room_waiting_take_key(self, key);
    }
}

/* Returns false for a key that the screen of a live run is to look at too. */
static bool take_round_key(RoomScreen *self, Key key, Action action)
{
    RunScreen *live = &self->live;
    const bool has_seat = member_has_seat(&self->client.member);
    if (key.code == CODE_TAB || (live->card == CARD_PEOPLE && app_is_back(live->screen.app, key))) {
        run_screen_open_card(live, live->card == CARD_PEOPLE ? CARD_NONE : CARD_PEOPLE);
    } else if (live->card == CARD_PEOPLE) {
        room_waiting_take_key(self, key);
        terminal_redraw(live->screen.app->terminal);
    } else if (action == ACTION_QUIT && (!has_seat || self->is_demo)) {
        live->screen.is_done = true;
    } else if (!has_seat && action != ACTION_HELP && action != ACTION_COLLISIONS) {
        live->card = CARD_NONE;
        take_watcher_key(self, key, action);
    } else {
        if (live->card == CARD_PAUSE)
            take_pause_key(self, key, action);
        else if (has_seat && run_is_between_levels(run_screen_run(live)))
            take_tour_key(self, key);
        return false;
    }
    return true;
}

bool room_keys_take_press(RunScreen *live, Key key, Action action)
{
    RoomScreen *self = (RoomScreen *)live;
    if (live->card == CARD_LEAVE)
        return false;
    if (self->stage == ROOM_ROUND)
        return take_round_key(self, key, action);
    live->card = CARD_NONE;
    const Run *unlisted = room_screen_level_to_keep(self);
    if (unlisted &&
        keymap_is_spare(app_keymap(live->screen.app), key, run_keys_of_cards(live).take_away))
        app_keep_level(live->screen.app, unlisted->plan.game, run_title(unlisted), &unlisted->text);
    else if (self->stage == ROOM_RESULT)
        take_result_key(self, key, action);
    else if (self->stage == ROOM_WAITING)
        take_waiting_key(self, key, action);
    else
        live->screen.is_done = app_is_back(live->screen.app, key) || key.code == CODE_ENTER;
    return true;
}

void room_keys_take(RoomScreen *self, Key key)
{
    if (self->stage == ROOM_ASKING_CODE)
        take_code_key(self, key);
    else if (!take_digit(self, key))
        run_screen_take_key(&self->live, key);
}
