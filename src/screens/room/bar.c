#include "bar.h"

enum { HURRY_TICKS = SECONDS(10) };

void room_bar_hint_emotes(Hints *hints)
{
    Phrase keys;
    TEXT_SET(keys.text, "1-%d", EMOTE_COUNT);
    hints_add(hints, keys.text, "say");
}

static const char *describe_wait(const RoomScreen *self)
{
    const Member *member = &self->client.member;
    if (!member->state.people[member->place].plays_next)
        return self->attention.is_idle ? "(press a key to queue)" : "(others play first)";
    return member->session->run->tour ? "(you play after the tour)" : "(you play next round)";
}

static void make_watcher_hints(const RoomScreen *self, Hints *hints)
{
    const Member *member = &self->client.member;
    hints_add_seat(hints, &member->session->run->plan.roster.seats[self->live.scene.view.seat],
                   true);
    hints_add(hints, "<- ->", "follow");
    if (member->status.wants_seat)
        hints_add(hints, "", describe_wait(self));
    else
        hints_add(hints, "enter", "play");
    app_hint(self->live.screen.app, hints, ACTION_QUIT, "leave");
    hints_add(hints, "tab", "room");
    room_bar_hint_emotes(hints);
}

static Hints make_player_hints(const RoomScreen *self, int columns)
{
    Hints hints = {0};
    if (self->is_demo)
        hints_add(&hints, "demo", "the bot is playing");
    else
        hints = run_keys_hint_all(&self->live, columns - text_width("  ? help"));
    app_hint(self->live.screen.app, &hints, ACTION_HELP, "help");
    return hints;
}

bool room_bar_offers_key(const RoomScreen *self, int character)
{
    Hints hints = {0};
    if (self->stage == ROOM_ROUND && self->live.card == CARD_NONE &&
        member_has_seat(&self->client.member))
        hints = make_player_hints(self, INT32_MAX);
    for (int i = 0; i < hints.count; i++)
        if (hints.items[i].key[0] == character && !hints.items[i].key[1])
            return true;
    return false;
}

/* The most useful hints come first, and those that do not fit are left off. */
static void make_hints(const RoomScreen *self, Hints *hints, int free_columns)
{
    if (self->stage != ROOM_ROUND)
        return;
    if (member_has_seat(&self->client.member)) {
        *hints = make_player_hints(self, free_columns);
        room_bar_hint_emotes(hints);
        hints_add(hints, "tab", "room");
    } else {
        make_watcher_hints(self, hints);
    }
    while (hints->count > 0 && hints_width(hints) > free_columns)
        hints->count--;
}

static Phrase phrase_ticks_left(int ticks)
{
    return phrase_clock((int_max(0, ticks) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

/* The player's own turn, or else the first that is being waited for, or else the round's time. */
static Phrase describe_clock(const Member *member, Style *style)
{
    const Run *run = member->session->run;
    const int own = member->round.own_seat;
    Phrase clock = {""};
    for (int i = 0; i < run_seats(run); i++) {
        const int seat = (int_max(0, own) + i) % run_seats(run);
        const int left = TURN_TICK_LIMIT - member->clock.ticks[seat];
        if (member->clock.turns[seat] == 0 || member->inputs[seat].absent ||
            room_state_seat_holder(&member->state, seat) == NOBODY)
            continue;
        if (run_is_between_levels(run))
            TEXT_SET(clock.text, " %s to choose ", phrase_ticks_left(left).text);
        else if (seat == own)
            TEXT_SET(clock.text, " YOUR TURN %s ", phrase_ticks_left(left).text);
        else
            TEXT_SET(clock.text, " %s's turn %s ", run->plan.roster.seats[seat].name,
                     phrase_ticks_left(left).text);
        if (seat == own)
            *style = left <= HURRY_TICKS ? (Style){WHITE, RED} : (Style){BLACK, YELLOW};
        return clock;
    }
    const int left = round_tick_limit(run) - run->ticks;
    if (left <= HURRY_TICKS)
        *style = (Style){WHITE, RED};
    if (left <= DROP_IN_ROUND_TICKS)
        TEXT_SET(clock.text, " %s left ", phrase_ticks_left(left).text);
    return clock;
}

void room_bar_draw(const RoomScreen *self, Canvas *content)
{
    const Member *member = &self->client.member;
    const int row = content->visible.h - 1;
    const int watchers = room_state_count_watchers(&member->state);
    Style style = ink(WHITE);
    const Phrase clock = self->stage == ROOM_ROUND ? describe_clock(member, &style) : (Phrase){""};
    Phrase audience = {""};
    if (watchers > 0)
        TEXT_SET(audience.text, " %d watching ", watchers);
    const int left = content->visible.w - text_width(clock.text) - text_width(audience.text);

    Hints hints = {0};
    const RemarkLine line = room_remarks_line(&self->remarks, left - 2, clock_now());
    if (!line.text[0])
        make_hints(self, &hints, left - 2);
    layout_draw_hint_bar(content, &hints);
    canvas_text(content, (Point){1, row}, ink(YELLOW), line.text);
    const Point at = canvas_text(content, (Point){left, row}, ink(CYAN), audience.text);
    canvas_text(content, at, style, clock.text);
}
