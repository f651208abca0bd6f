#include "waiting.h"

#include "practice.h"
#include "store/accounts.h"

static void show_preview(RoomScreen *self)
{
    scene_show(&self->waiting.preview, self->waiting.chooser.preview);
    scene_show_to_seat(&self->waiting.preview, 0);
    preview_free(&self->waiting.reduced);
    self->waiting.preview.panes[0].has_no_hud = true;
}

void room_waiting_show(RoomScreen *self, const RoomChoice *choice)
{
    Error error;
    if (!room_choice_check_build(choice, &error))
        app_notify(self->live.screen.app, "You cannot play this: %s.", error.text);
    room_chooser_show(&self->waiting.chooser, choice);
    show_preview(self);
}

/* A name is whatever its owner typed, so the list shows the account beside it. */
static void find_accounts(RoomScreen *self)
{
    const RoomState *state = &self->client.member.state;
    for (int i = 0; i < state->count; i++) {
        Account *account = &self->waiting.accounts[i];
        if (account->is_known && account->uid == state->people[i].uid)
            continue;
        *account =
            (Account){.is_known = true, state->people[i].uid, account_name(state->people[i].uid)};
    }
}

/* The cursor stays on its person, and never slides onto another. */
void room_waiting_follow_people(RoomScreen *self)
{
    const RoomState *state = &self->client.member.state;
    find_accounts(self);
    if (self->waiting.cursor < CHOICE_FIELD_COUNT)
        return;
    int places[PERSON_LIMIT];
    self->waiting.cursor = CHOICE_FIELD_LEVEL;
    for (int i = room_state_list_people(state, places) - 1; i >= 0; i--)
        if (state->people[places[i]].id == self->waiting.cursor_id)
            self->waiting.cursor = CHOICE_FIELD_COUNT + i;
}

void room_waiting_choose(RoomScreen *self, ChoiceField field, int step)
{
    room_chooser_step(&self->waiting.chooser, field, step);
    show_preview(self);
    const RoomChoice choice = room_choice_copy(&self->waiting.chooser.choice);
    member_choose(&self->client.member, &choice);
    self->waiting.chosen_at = clock_now();
}

/* A key that is held down sends one order a second. */
void room_waiting_start(RoomScreen *self)
{
    Member *member = &self->client.member;
    member->status.wants_seat = member->status.wants_seat || !member_is_owner(member);
    member->status.ready_for = member->state.round_number + 1;
    if (!member_is_owner(member) || clock_now() < self->waiting.may_start_at)
        return;
    if (room_state_count_players(&member->state) == 0 && !member->status.wants_seat)
        room_remarks_say_of(&self->remarks, "Nobody", " is here to play yet.", clock_now());
    member_order(member, (Order){.kind = ORDER_START});
    self->waiting.may_start_at = clock_now() + ONE_SECOND;
}

static bool is_confirmed(RoomScreen *self, Key key, bool is_second_press, const char *consequence)
{
    if (!is_second_press) {
        self->waiting.key_to_confirm = key.code;
        room_remarks_say_of(&self->remarks, "Press it again to ", consequence, clock_now());
    }
    return is_second_press;
}

static void take_owner_key(RoomScreen *self, Key key, Action action)
{
    Member *member = &self->client.member;
    int places[PERSON_LIMIT];
    const bool is_second_press = self->waiting.key_to_confirm == key.code &&
                                 room_remarks_are_shown(&self->remarks, clock_now());
    self->waiting.key_to_confirm = 0;
    const int rows = CHOICE_FIELD_COUNT + room_state_list_people(&member->state, places);

    if (action == ACTION_UP || action == ACTION_DOWN) {
        self->waiting.cursor =
            int_wrap(self->waiting.cursor + (action == ACTION_UP ? -1 : 1), rows);
        if (self->waiting.cursor >= CHOICE_FIELD_COUNT)
            self->waiting.cursor_id =
                member->state.people[places[self->waiting.cursor - CHOICE_FIELD_COUNT]].id;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        if (self->waiting.cursor < CHOICE_FIELD_COUNT && !member->state.is_playing)
            room_waiting_choose(self, (ChoiceField)self->waiting.cursor,
                                action == ACTION_LEFT ? -1 : 1);
    } else if (key.code == CODE_BACKSPACE && self->waiting.cursor >= CHOICE_FIELD_COUNT &&
               is_confirmed(self, key, is_second_press, "remove them.")) {
        member_order(member, (Order){ORDER_REMOVE, self->waiting.cursor_id});
        self->waiting.cursor = CHOICE_FIELD_LEVEL;
    } else if (member->state.is_playing &&
               keymap_is_spare(app_keymap(self->live.screen.app), key,
                               run_keys_of_cards(&self->live).stop) &&
               is_confirmed(self, key, is_second_press, "stop the round.")) {
        member_order(member, (Order){.kind = ORDER_STOP});
        self->live.card = CARD_NONE;
    }
}

void room_waiting_take_key(RoomScreen *self, Key key)
{
    App *app = self->live.screen.app;
    Member *member = &self->client.member;
    const Action action = app_action(app, key);
    const bool is_waiting = !member->state.is_playing;
    if (app_take_style_key(app, app_keymap(app), key))
        return;
    if (is_waiting && (action == ACTION_ACT || key.code == CODE_ENTER))
        room_waiting_start(self);
    else if (is_waiting &&
             keymap_is_spare(app_keymap(app), key, run_keys_of_cards(&self->live).sit_out))
        member->status.wants_seat = !member->status.wants_seat;
    else if (is_waiting &&
             keymap_is_spare(app_keymap(app), key, run_keys_of_cards(&self->live).practise))
        room_practice_begin(self);
    else if (member_is_owner(member))
        take_owner_key(self, key, action);
}
