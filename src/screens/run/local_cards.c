/* What a run at this keyboard says: its row of hints, and its cards. */
#include "ahead.h"
#include "local_state.h"

#include "ui/tour_cards.h"

enum { GO_BACK_HINT_TICKS = SECONDS(4) };

static void hint_ghost(const LocalRun *self, Hints *hints)
{
    Phrase meaning;
    TEXT_SET(meaning.text, "race a %s ghost car: %s", medal_names[self->next_medal],
             self->live.screen.app->races_medal_ghost ? "on" : "off");
    if (self->next_medal != MEDAL_NONE)
        hints_add(hints, key_name(run_keys_of_cards(&self->live).ghost).text, meaning.text);
}

Hints local_make_hints(const LocalRun *self, int columns)
{
    const App *app = self->live.screen.app;
    const Run *run = self->session->run;
    Hints hints = {0};
    if (self->live.card == CARD_START || local_shows_result(self)) {
        if (self->live.card == CARD_START)
            hint_ghost(self, &hints);
        app_hint(app, &hints, ACTION_HELP, self->live.card == CARD_START ? "help" : "more");
        app_hint(app, &hints, ACTION_QUIT, self->live.screen.below ? "back" : "quit");
        return hints;
    }
    if (local_can_go_back(self) && run->ticks < GO_BACK_HINT_TICKS) {
        hints_add(&hints, "backspace", "undo the restart, and go back");
        return hints;
    }
    hints = run_keys_hint_all(&self->live, columns - text_width("   p pause  ? help"));
    if (run_is_between_levels(run)) {
        app_hint(app, &hints, ACTION_QUIT,
                 tour_is_played_out(run->tour) && !run_is_over(run) ? "skip" : "quit");
        return hints;
    }
    app_hint(app, &hints, self->trial ? ACTION_QUIT : ACTION_PAUSE, self->trial ? "edit" : "pause");
    app_hint(app, &hints, ACTION_HELP, "help");
    return hints;
}

static void make_start_card(const LocalRun *self, Card *card)
{
    run_cards_begin_start(&self->live, card);
    app_hint(self->live.screen.app, &card->footer, ACTION_ACT, "start");
}

/* For whoever has asked to see the workings, with the collision view. */
static void add_workings(const LocalRun *self, Card *card)
{
    static const char *const modes[] = {[MODE_HOLD] = "hold",
                                        [MODE_PRESS] = "no key-up",
                                        [MODE_LATCH] = "latch",
                                        [MODE_TAP] = "tap"};
    const SteeringSetup setup = run_keys_steering(&self->live);
    card_add(card, LINE_CENTRED, GREY, "keys: %s", modes[steering_mode(&setup)]);
    card_add_link(card, terminal_link(self->live.screen.app->terminal));
}

static void make_pause_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    const SteeringSetup setup = run_keys_steering(&self->live);
    const Phrase restart = key_name(app->settings.keys[ACTION_RESTART][0]);
    card_begin(card, "Paused", YELLOW, 48);
    card->has_heading = true;
    run_cards_add_occasion(self->session->run, card);
    if (self->session->run->tour && self->live.players == 1)
        tour_cards_explain_picks(self->session->run->tour, 0, card);
    else
        card_add(card, LINE_CENTRED, SILVER, "%s", self->session->run->level.about);
    card_add_gap(card);
    run_cards_add_pause_keys(&self->live, card, local_can_restart(self) ? restart.text : NULL,
                             local_is_past_daily(self) ? "today's" : "restart");
    if (local_can_go_back(self))
        hints_add(card_add_hints(card), "backspace", "undo the restart");
    watchers_add_key(app, setup.keymap, card);
    run_ahead_explain(&self->live, card);
    if (self->live.scene.view.lean)
        card_add(card, LINE_CENTRED, SAND, "The link is slow. Connecting with ssh -C helps.");
    if (self->live.scene.view.lean && terminal_link(app->terminal).budget > 0)
        card_add(card, LINE_CENTRED, SAND, "If it is a fast one, raise --bandwidth.");
    if (self->live.scene.view.collisions)
        add_workings(self, card);
}

static void make_countdown_card(const LocalRun *self, Card *card)
{
    card_begin(card, "Get ready", YELLOW, 24);
    card->avoids_pieces = true;
    card_add(card, LINE_CENTRED, WHITE, "Going on in %d",
             1 + (self->countdown_ticks - 1) * 3 / self->countdown_length);
    if (self->live.card == CARD_STALL)
        card_add(card, LINE_CENTRED, SILVER, "The link stalled.");
    else if (self->live.players == 1)
        card_add(card, LINE_CENTRED, SILVER, "or as soon as you steer");
}

static void make_leave_card(const LocalRun *self, Card *card)
{
    if (!local_can_leave_for_later(self)) {
        run_cards_begin_leave(&self->live, card, "Abandon this run?", "");
        return;
    }
    run_cards_begin_leave(&self->live, card,
                          self->session->run->tour->table.is_journey ? "Leave the journey?"
                                                                     : "Leave the tour?",
                          "The menu will offer to resume it.");
    hints_add(card_add_hints(card), "backspace", "end it for good");
}

/* The action key does what most players will want, and is named beside that choice's own key. */
static Phrase name_with_action_key(const App *app, int key, bool has_action_key)
{
    Phrase name = {""};
    if (has_action_key)
        TEXT_SET(name.text, "%s/", key_name(app->settings.keys[ACTION_ACT][0]).text);
    TEXT_APPEND(name.text, "%s", key_name(key).text);
    return name;
}

static void make_result_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    const CardKeys keys = run_keys_of_cards(&self->live);
    const bool goes_on = local_goes_on(self) || self->trial;
    result_card_begin(card, self->session, self->live.result_ticks);
    result_card_add_game_summary(card, &self->game_summary);
    local_add_standing(self, card);

    Hints *hints = &card->footer;
    hints_add(hints,
              name_with_action_key(app, app->settings.keys[ACTION_RESTART][0], !goes_on).text,
              local_is_past_daily(self) ? "today's challenge" : "again");
    if (self->next.name[0])
        hints_add(hints, name_with_action_key(app, keys.next, goes_on).text,
                  self->next.word.grade > 0 ? "another" : "next level");
    if (self->trial)
        hints_add(hints, "enter", "back to the editor");
    else
        hints_add(hints, key_name(keys.menu).text, "menu");
}

/* What else can be done with a run that is over. */
static void make_more_card(const LocalRun *self, Card *card)
{
    const CardKeys keys = run_keys_of_cards(&self->live);
    card_begin(card, "More", CYAN, 50);
    if (self->session->recorder.path.text[0]) {
        hints_add(card_add_hints(card), key_name(keys.watch).text, "watch the run");
        hints_add(card_add_hints(card), key_name(keys.keep).text,
                  "keep its recording under a name");
    }
    if (self->next_medal != MEDAL_NONE)
        hint_ghost(self, card_add_hints(card));
    local_hint_taking_away(self, card);
    app_hint(self->live.screen.app, card_add_hints(card), ACTION_HELP, "how to play");
    if (self->posting.text[0])
        card_add(card, LINE_CENTRED, SILVER, "This run is %s.", self->posting.text);
    hints_add(&card->footer, "esc", "back");
}

static void make_help_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    run_cards_begin_help(&self->live, card);
    app_hint(app, &card->footer, ACTION_PAUSE, "pause");
    if (local_can_restart(self))
        app_hint(app, &card->footer, ACTION_RESTART, "again");
    run_keys_hint_auto_fire(&self->live, &card->footer);
    app_hint(app, &card->footer, ACTION_QUIT, "quit");
}

static void make_trouble_card(const LocalRun *self, Card *card)
{
    card_begin(card, "This level cannot be played", RED, 70);
    card_add(card, LINE_CENTRED, WHITE, "%s", self->trouble.text);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(self->live.screen.app, hints, ACTION_RESTART, "try again");
    app_hint(self->live.screen.app, hints, ACTION_QUIT, "back");
}

bool local_make_card(const RunScreen *live, Card *card)
{
    static void (*const makers[])(const LocalRun *, Card *) = {
        [CARD_START] = make_start_card,     [CARD_COUNTDOWN] = make_countdown_card,
        [CARD_STALL] = make_countdown_card, [CARD_PAUSE] = make_pause_card,
        [CARD_LEAVE] = make_leave_card,     [CARD_RESULT] = make_result_card,
        [CARD_HELP] = make_help_card,       [CARD_TROUBLE] = make_trouble_card,
        [CARD_MORE] = make_more_card,
    };
    if (live->card != CARD_NONE)
        makers[live->card]((const LocalRun *)live, card);
    return live->card != CARD_NONE;
}
