#include "waiting_draw.h"

#include "bar.h"
#include "session/roster.h"
#include "ui/list.h"

#include <arcade/company.h>
#include <string.h>

enum { PANEL_WIDTH = 46, VALUE_COLUMN = 14, TEXT_ROWS = 5, KEY_ROWS = 6, TALL_WINDOW = 36 };

static int gap_in(const Canvas *canvas)
{
    return canvas->height >= TALL_WINDOW ? 2 : 1;
}

static Phrase describe_field(const RoomChooser *chooser, ChoiceField field)
{
    const Run *run = chooser->preview;
    const int most = room_choice_most_seats(&chooser->choice, run);
    Phrase value;
    if (field == CHOICE_FIELD_GAME)
        TEXT_SET(value.text, "%s", run->plan.game->title);
    else if (field == CHOICE_FIELD_LEVEL)
        value = room_choice_title(run);
    else if (field == CHOICE_FIELD_DIFFICULTY)
        TEXT_SET(value.text, "%s%s", difficulty_names[run->plan.difficulty],
                 run->plan.overrides.count > 0 ? ", with --set" : "");
    else if (room_choice_seats_for(&chooser->choice, run, 0) == most)
        TEXT_SET(value.text, "%d", most);
    else
        TEXT_SET(value.text, "%d to %d, as people come",
                 room_choice_seats_for(&chooser->choice, run, 0), most);
    return value;
}

/* This and draw_people return the row after what they draw. */
static int draw_choice(const RoomScreen *self, Canvas *panel, int row)
{
    static const char *const labels[] = {[CHOICE_FIELD_GAME] = "Game",
                                         [CHOICE_FIELD_LEVEL] = "Level",
                                         [CHOICE_FIELD_SEATS] = "Seats",
                                         [CHOICE_FIELD_DIFFICULTY] = "Difficulty"};
    const Member *member = &self->client.member;
    for (ChoiceField field = 0; field < CHOICE_FIELD_COUNT && self->waiting.chooser.preview;
         field++) {
        const bool is_chosen = member_is_owner(member) && self->waiting.cursor == (int)field;
        Phrase value;
        TEXT_SET(value.text, is_chosen && !member->state.is_playing ? "< %s >" : "  %s",
                 describe_field(&self->waiting.chooser, field).text);
        list_draw_row(
            panel, (Rect){1, row + (int)field, PANEL_WIDTH - 3, 1},
            (ListRow){labels[field], value.text, VALUE_COLUMN, WHITE, .is_chosen = is_chosen});
    }
    return row + CHOICE_FIELD_COUNT;
}

static const char *describe_person(const RoomScreen *self, int place)
{
    const RoomState *state = &self->client.member.state;
    const Person *person = &state->people[place];
    const char *emote = room_remarks_emote(&self->remarks, place, clock_now());
    if (emote)
        return emote;
    if (place == state->owner)
        return person->status.wants_seat ? "owner" : "runs it";
    if (!person->status.wants_seat || (state->is_playing && person->seat == NO_SEAT))
        return "watching";
    if (person->status.ready_for > state->round_number &&
        person->status.presence <= PRESENCE_PAUSED)
        return "ready";
    return person->status.presence == PRESENCE_HERE ? "" : "away";
}

/* `seat` is the one that the person has, or is likely to get. */
static void draw_person(const RoomScreen *self, int place, int seat, bool is_chosen, Canvas *panel,
                        int row)
{
    const Member *member = &self->client.member;
    const Person *person = &member->state.people[place];
    const char *account = self->waiting.accounts[place].name.text;
    Phrase label;
    Phrase value;
    TEXT_SET(label.text, "    %s", person->name);
    if (place == member->place)
        TEXT_APPEND(label.text, " (you)");
    else if (strcmp(account, person->name) != 0)
        TEXT_APPEND(label.text, " (%s)", account);
    const Rank rank =
        ranks_find(&self->live.screen.app->hall.ranks, author_id(person->uid, person->name));
    if (rank.title[0])
        TEXT_APPEND(label.text, " %s", rank.title);
    TEXT_SET(value.text, "%s", describe_person(self, place));
    if (member->state.round_number > 0)
        TEXT_APPEND(value.text, " %2d %3d", person->wins, person->points);
    const bool is_emote = room_remarks_emote(&self->remarks, place, clock_now()) != NULL;
    list_draw_row(
        panel, (Rect){1, row, PANEL_WIDTH - 3, 1},
        (ListRow){label.text, value.text, .value_colour = is_emote ? YELLOW : SAND, is_chosen});
    if (!is_chosen)
        canvas_text(panel, (Point){7, row}, ink(rank.colour), person->name);
    if (seat == NO_SEAT)
        return;
    const SeatIdentity identity = roster_new(seat + 1).seats[seat];
    canvas_format(panel, (Point){3, row}, seat_style(&identity), " %c ", identity.mark);
}

static int draw_people(const RoomScreen *self, Canvas *panel, int row)
{
    const Member *member = &self->client.member;
    const RoomState *state = &member->state;
    const RoomChooser *chooser = &self->waiting.chooser;
    int places[PERSON_LIMIT];
    const int count = room_state_list_people(state, places);
    const int players = room_state_count_players(state);
    const int seats =
        chooser->preview ? room_choice_seats_for(&chooser->choice, chooser->preview, players) : 0;
    canvas_fill(panel, (Rect){1, row, PANEL_WIDTH - 3, 1}, '-', ink(SLATE));
    canvas_format(panel, (Point){1, row}, ink(CYAN), "%d here ", count);
    if (state->round_number > 0)
        canvas_text(panel, (Point){PANEL_WIDTH - 10, row}, ink(CYAN), " won pts");

    const int cursor = member_is_owner(member) ? self->waiting.cursor - CHOICE_FIELD_COUNT : -1;
    const int rows = int_min(count, panel->visible.h - row - 2);
    const int first = int_clamp(cursor - rows / 2, 0, count - rows);
    int next_seat = 0;
    for (int i = 0; i < first + rows; i++) {
        const Person *person = &state->people[places[i]];
        int seat = state->is_playing ? person->seat : NO_SEAT;
        if (!state->is_playing && person->plays_next)
            seat = next_seat++;
        if (i >= first)
            draw_person(self, places[i], seat, i == cursor, panel, ++row);
    }
    const Point below = {3, row + 1};
    if (first + rows < count)
        canvas_format(panel, below, ink(GREY), "... %d more", count - first - rows);
    else if (players < seats && !state->is_playing)
        canvas_format(panel, below, ink(GREY),
                      seats - players == 1 ? "%d empty seat, for a bot"
                                           : "%d empty seats, for bots",
                      seats - players);
    else if (players > seats && !state->is_playing)
        canvas_format(panel, below, ink(GREY), "%d seats, taken in turns", seats);
    return below.y + 1;
}

/* A round's start card is soon gone, so the keys are given here too while there is room. The last
 * row is left for remarks. */
static void draw_game_keys(const RoomScreen *self, Canvas *panel, int row)
{

    Rect area = {1, panel->visible.h - 1 - KEY_ROWS, PANEL_WIDTH - 3, KEY_ROWS};
    if (!run_screen_run(&self->live) || area.y <= row)
        return;
    Hints hints = {0};
    char text[sizeof hints.items] = "In play: ";
    run_keys_hint(&self->live, &hints, 0, HINTS_IN_FULL);
    for (int i = 0; i < hints.count; i++)
        TEXT_APPEND(text, "%s %s%s", hints.items[i].key, hints.items[i].meaning,
                    i + 1 < hints.count ? "; " : ".");
    const int rows = canvas_paragraph(panel, area, ink(SILVER), text);
    const SteeringSetup setup = run_keys_steering(&self->live);
    area.y += rows;
    area.h -= rows;
    canvas_paragraph(panel, area, ink(ICE), steering_advice(&setup));
}

static void draw_panel(const RoomScreen *self, Canvas *panel)
{
    const int gap = gap_in(panel);
    canvas_fill(panel, panel->visible, ' ', (Style){SILVER, COAL});
    int row = draw_choice(self, panel, gap);
    row = draw_people(self, panel, row + gap);
    draw_game_keys(self, panel, row);
    canvas_fill(panel, (Rect){PANEL_WIDTH - 1, 0, 1, panel->visible.h}, '|', ink(SLATE));
}

/* It is a still picture, so that waiting costs nothing. */
static void draw_level(RoomScreen *self, Canvas *canvas, Rect area)
{
    const Run *run = self->waiting.chooser.preview;
    if (!run)
        return;
    const Rect picture = {area.x, area.y, area.w, area.h - TEXT_ROWS};
    app_fit_scene(self->live.screen.app, &self->waiting.preview, (Point){picture.w, picture.h + 2});
    preview_draw(&self->waiting.reduced, &self->waiting.preview, canvas, picture);
    Rect text = {area.x + 1, picture.y + picture.h, area.w - 2, TEXT_ROWS};
    const int rows =
        run->tour ? 0 : canvas_paragraph_centred(canvas, text, ink(WHITE), run_report(run, 0).goal);
    text.y += rows;
    text.h -= rows;
    const char *about =
        run->tour ? tour_about(run->plan.game, run->tour->table.is_journey) : run->level.about;
    canvas_paragraph_centred(
        canvas, text, ink(ICE),
        room_choice_takes_drop_ins(run)
            ? "One short round follows another, and friends can drop in at any time."
            : about);
}

static void draw_top_bar(const RoomScreen *self, Canvas *canvas)
{
    const Member *member = &self->client.member;
    const RoomState *state = &member->state;
    layout_draw_bar(canvas, 0);
    Point at = canvas_text(canvas, (Point){1, 0}, ink(YELLOW), "ROOM ");
    at = canvas_format(canvas, at, ink(WHITE), "%s%s   ", state->name,
                       state->code[0] ? " (private)" : "");
    if (state->is_playing)
        canvas_text(canvas, at, ink(SILVER),
                    member_has_seat(member) ? "the round goes on; the bot has your seat"
                                            : "the round goes on");
    else if (state->countdown > 0)
        canvas_format(canvas, at, ink(GREEN), "the round starts in %d", state->countdown);
    else if (member_is_owner(member))
        canvas_text(canvas, at, ink(SILVER), "waiting for you to start");
    else if (state->owner != NOBODY)
        canvas_format(canvas, at, ink(SILVER), "waiting for %s to start",
                      state->people[state->owner].name);
    else
        canvas_text(canvas, at, ink(SILVER), "waiting for a player");
}

static void make_hints(const RoomScreen *self, Hints *hints)
{
    const App *app = self->live.screen.app;
    const Member *member = &self->client.member;
    const CardKeys keys = run_keys_of_cards(&self->live);
    const bool is_owner = member_is_owner(member);
    const bool is_waiting = !member->state.is_playing;
    if (is_waiting && (member->status.wants_seat || is_owner))
        app_hint(app, hints, ACTION_ACT, is_owner ? "start" : "ready");
    else if (is_waiting)
        app_hint(app, hints, ACTION_ACT, "play");
    else
        hints_add(hints, "tab", "back to the round");
    if (is_owner)
        hints_add(hints, "arrows", "choose");
    if (is_owner && self->waiting.cursor >= CHOICE_FIELD_COUNT)
        hints_add(hints, "backspace", "remove");
    else if (is_waiting && (member->status.wants_seat || is_owner))
        hints_add(hints, key_name(keys.sit_out).text, member->status.wants_seat ? "watch" : "play");
    if (is_owner && !is_waiting)
        hints_add(hints, key_name(keys.stop).text, "stop the round");
    if (!is_waiting)
        return;
    if (self->waiting.cursor < CHOICE_FIELD_COUNT)
        hints_add(hints, key_name(keys.practise).text, "play alone");
    if (room_screen_level_to_keep(self))
        hints_add(hints, key_name(keys.take_away).text, "keep");
    else
        room_bar_hint_emotes(hints);
    app_hint(app, hints, ACTION_HELP, "help");
    app_hint(app, hints, ACTION_QUIT, "leave");
}

void room_waiting_draw(RoomScreen *self, Canvas *canvas)
{
    const int top = invitation_draw(&self->invitation, &self->client.member.state, canvas, 1);
    const Rect middle = {0, top, canvas->width, canvas->height - 1 - top};
    draw_level(self, canvas, (Rect){PANEL_WIDTH, middle.y, middle.w - PANEL_WIDTH, middle.h});
    Canvas panel = canvas_window(canvas, (Rect){0, middle.y, PANEL_WIDTH, middle.h}, (Point){0, 0});
    draw_panel(self, &panel);
    draw_top_bar(self, canvas);
    Hints hints = {0};
    make_hints(self, &hints);
    layout_draw_hint_bar(canvas, &hints);
    const RemarkLine line = room_remarks_line(&self->remarks, PANEL_WIDTH - 3, clock_now());
    canvas_text(&panel, (Point){1, middle.h - 1}, ink(YELLOW), line.text);
}
