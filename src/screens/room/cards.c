/* The cards of the room's screen. */
#include "screens/run/ahead.h"
#include "source.h"

#include "ui/result_card.h"

enum { TALLY_NAME_LIMIT = 6 };

static void make_code_card(const RoomScreen *self, Card *card)
{
    const RoomClient *client = &self->client;
    card_begin(card, "A private room", CYAN, 44);
    if (client->hello.code[0])
        card_add(card, LINE_CENTRED, ORANGE, "That is not its code.");
    card_add(card, LINE_CENTRED, SILVER, "Type what follows '%s:' in its waiting room.",
             client->address.name);
    card_add_gap(card);
    card_add(card, LINE_CENTRED, WHITE, "code: %s%.*s", client->address.code,
             ROOM_CODE_SIZE - 1 - text_width(client->address.code), "________");
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    hints_add(hints, "enter", "go in");
    hints_add(hints, "esc", "back");
}

static void make_gone_card(const RoomScreen *self, Card *card)
{
    const char *reason = self->failure->text;
    card_begin(card, "Out of the room", ORANGE, 56);
    card_add(card, LINE_CENTRED, WHITE, "%c%s.", phrase_capitals(reason).text[0], reason + 1);
    card_add_gap(card);
    app_hint(self->live.screen.app, card_add_hints(card), ACTION_QUIT, "close");
}

/* The best few, by points. */
static void add_tally(const RoomState *state, Card *card)
{
    int places[PERSON_LIMIT];
    int count = state->count;
    for (int i = 0; i < count; i++)
        places[i] = i;
    char line[TALLY_NAME_LIMIT * sizeof(Phrase)] = "";
    for (int shown = 0; shown < TALLY_NAME_LIMIT && count > 0; shown++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (state->people[places[i]].points > state->people[places[best]].points)
                best = i;
        const Person *person = &state->people[places[best]];
        if (person_is_player(person) || person->points > 0)
            TEXT_APPEND(line, "%s%s %d", line[0] ? ", " : "", person->name, person->points);
        places[best] = places[--count];
    }
    card_add(card, LINE_CENTRED, CYAN, "Tally after round %d: %s", state->round_number, line);
}

static void add_absentees(const Member *member, Card *card)
{
    const RoomState *state = &member->state;
    Phrase names = {""};
    int count = 0;
    for (int i = 0; i < state->count; i++)
        if (state->people[i].was_replaced && count++ == 0)
            TEXT_SET(names.text, "%s", state->people[i].name);
    if (count > 1)
        TEXT_APPEND(names.text, " and %d more", count - 1);
    if (count > 0)
        card_add(card, LINE_CENTRED, GREY, "No points for %s: the bot stood in.", names.text);
}

static void make_result_card(const RoomScreen *self, Card *card)
{
    const App *app = self->live.screen.app;
    const Member *member = &self->client.member;
    const RoomState *state = &member->state;
    const bool is_owner = member_is_owner(member);
    const bool is_ready = member->status.ready_for > state->round_number;
    result_card_begin(card, member->session, self->live.result_ticks);
    add_absentees(member, card);
    add_tally(state, card);
    if (state->countdown > 0)
        card_add(card, LINE_CENTRED, GREEN, "The next round starts in %d.", state->countdown);
    else if (!is_owner && state->owner != NOBODY)
        card_add(card, LINE_CENTRED, SILVER, "%s%s starts the next round.",
                 is_ready ? "You are ready. " : "", state->people[state->owner].name);
    Hints *hints = card_add_hints(card);
    if (is_owner || !is_ready)
        app_hint(app, hints, ACTION_RESTART, is_owner ? "rematch" : "ready");
    if (is_owner)
        hints_add(hints, key_name(run_keys_of_cards(&self->live).next).text, "next level");
    hints_add(hints, "enter", "waiting room");
    app_hint(app, hints, ACTION_QUIT, "leave");
    if (room_screen_level_to_keep(self))
        hints_add(card_add_hints(card), key_name(run_keys_of_cards(&self->live).take_away).text,
                  "keep this level");
}

static void make_start_card(const RoomScreen *self, Card *card)
{
    const Member *member = &self->client.member;
    const int seat = member->round.own_seat;
    run_cards_begin_start(&self->live, card);
    Hints *hints = &card->footer;
    Phrase countdown;
    TEXT_SET(countdown.text, "  Starting in %d", member->state.countdown);
    hints_add(hints, seat == NO_SEAT ? "You are watching." : "You are", "");
    if (seat != NO_SEAT)
        hints_add_seat(hints, &member->session->run->plan.roster.seats[seat], true);
    hints_add(hints, countdown.text, "");
}

static void make_pause_card(const RoomScreen *self, Card *card)
{
    card_begin(card, "The bot has your seat", YELLOW, 40);
    card->avoids_pieces = true;
    card_add(card, LINE_CENTRED, SILVER, "The others play on. Steer to take it back.");
    run_cards_add_pause_keys(&self->live, card, "tab", "room");
    run_ahead_explain(&self->live, card);
}

static void make_help_card(const RoomScreen *self, Card *card)
{
    const App *app = self->live.screen.app;
    run_cards_begin_help(&self->live, card);
    Hints *hints = card_add_hints(card);
    for (int i = 0; i < EMOTE_COUNT; i++)
        hints_add(hints, key_name('1' + i).text, emote_texts[i]);
    if (self->stage != ROOM_ROUND)
        return;
    hints = card_add_hints(card);
    app_hint(app, hints, ACTION_PAUSE, "let the bot play");
    hints_add(hints, "tab", "who is here");
    app_hint(app, hints, ACTION_QUIT, "leave");
}

static void make_catching_up_card(const Member *member, Card *card)
{
    card_begin(card, "Joining the round", CYAN, 44);
    card_add(card, LINE_CENTRED, WHITE, "%s",
             phrase_gauge(member->session->run->ticks, member->round.ticks_so_far, 40).text);
}

static void make_silence_card(const RoomScreen *self, Card *card)
{
    card_begin(card, "Waiting", ORANGE, 40);
    card_add(card, LINE_CENTRED, WHITE, "The room is not answering.");
    app_hint(self->live.screen.app, card_add_hints(card), ACTION_QUIT, "leave");
}

static bool make_round_card(const RoomScreen *self, Card *card)
{
    const Member *member = &self->client.member;
    if (self->live.card == CARD_PEOPLE)
        return false;
    if (clock_now() >= self->heard_at + ROOM_SILENCE_TIME)
        make_silence_card(self, card);
    else if (member_is_catching_up(member))
        make_catching_up_card(member, card);
    else if (self->live.card == CARD_PAUSE && member_has_seat(member))
        make_pause_card(self, card);
    else if (member->state.countdown > 0)
        make_start_card(self, card);
    else
        return false;
    return true;
}

bool room_cards_make(const RunScreen *live, Card *card)
{
    const RoomScreen *self = (const RoomScreen *)live;
    if (self->live.card == CARD_LEAVE)
        run_cards_begin_leave(live, card, "Leave the room?",
                              self->stage == ROOM_ROUND ? "The bot will play on for you." : "");
    else if (self->live.card == CARD_HELP && self->waiting.chooser.preview)
        make_help_card(self, card);
    else if (self->stage == ROOM_ASKING_CODE)
        make_code_card(self, card);
    else if (self->stage == ROOM_GONE)
        make_gone_card(self, card);
    else if (self->stage == ROOM_RESULT)
        make_result_card(self, card);
    else
        return self->stage == ROOM_ROUND && make_round_card(self, card);
    return true;
}
