/* What a run at this keyboard says: its row of hints, and its cards. */
#include "ahead.h"
#include "local_state.h"

#include "ui/tour_cards.h"

enum { GO_BACK_HINT_TICKS = SECONDS(4) };

Hints local_make_hints(const LocalRun *self, int columns)
{
    const App *app = self->live.screen.app;
    const Run *run = self->session->run;
    Hints hints = {0};
    if (self->live.card == CARD_RESULT) {
        app_hint(app, &hints, ACTION_HELP, "help");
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
    app_hint(app, &hints, ACTION_PAUSE, "pause");
    app_hint(app, &hints, ACTION_HELP, "help");
    return hints;
}

static void hint_ghost(const LocalRun *self, Hints *hints)
{
    Phrase meaning;
    TEXT_SET(meaning.text, "bot's %s ghost: %s", medal_names[self->next_medal],
             self->live.screen.app->races_medal_ghost ? "on" : "off");
    if (self->next_medal != MEDAL_NONE)
        hints_add(hints, key_name(run_keys_of_cards(&self->live).ghost).text, meaning.text);
}

static void make_start_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    const SteeringSetup setup = run_keys_steering(&self->live);
    run_cards_begin_start(&self->live, card);
    if (setup.keymap.is_shared && steering_mode(&setup) == MODE_PRESS &&
        setup.controls.usual.across.meaning == PRESS_NUDGE) {
        card_add(card, LINE_CENTRED, ICE, "Taps are surest. If the other player presses a key");
        card_add(card, LINE_CENTRED, ICE, "while you hold one, yours goes on until your next.");
    }
    local_add_daily_standing(self, card);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_ACT, "start");
    hint_ghost(self, hints);
    app_hint(app, hints, ACTION_HELP, "help");
    app_hint(app, hints, ACTION_QUIT, "back");
}

static void make_pause_card(const LocalRun *self, Card *card)
{
    static const char *const modes[] = {[MODE_HOLD] = "hold",
                                        [MODE_PRESS] = "no key-up",
                                        [MODE_LATCH] = "latch",
                                        [MODE_TAP] = "tap"};
    const App *app = self->live.screen.app;
    const SteeringSetup setup = run_keys_steering(&self->live);
    const Phrase restart = key_name(app->settings.keys[ACTION_RESTART][0]);
    card_begin(card, "Paused", YELLOW, 48);
    card->has_heading = true;
    run_cards_add_contest(self->session->run, card);
    if (self->session->run->tour && self->live.players == 1)
        tour_cards_explain_picks(self->session->run->tour, 0, card);
    run_cards_add_pause_keys(&self->live, card, local_can_restart(self) ? restart.text : NULL,
                             local_is_past_daily(self) ? "today's" : "restart");
    if (local_can_go_back(self))
        hints_add(card_add_hints(card), "backspace", "undo the restart");
    watchers_add_key(app, setup.keymap, card);
    card_add_gap(card);
    run_ahead_explain(&self->live, card);
    card_add(card, LINE_CENTRED, GREY, "keys: %s", modes[steering_mode(&setup)]);
    card_add_link(card, terminal_link(app->terminal), self->live.scene.view.lean);
}

static void make_countdown_card(const LocalRun *self, Card *card)
{
    card_begin(card, "Get ready", YELLOW, 24);
    card->shift = scene_card_shift(&self->live.scene);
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

static Phrase name_with_enter(int key, bool has_enter)
{
    Phrase name;
    TEXT_SET(name.text, "%s%s", has_enter ? "enter/" : "", key_name(key).text);
    return name;
}

static void make_result_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    const CardKeys keys = run_keys_of_cards(&self->live);
    result_card_begin(card, self->session, self->live.result_ticks);
    result_card_add_game_summary(card, &self->game_summary);
    local_add_daily_standing(self, card);
    if (self->posting.text[0])
        card_add(card, LINE_CENTRED, SILVER, "%s", self->posting.text);

    Hints *hints = card_add_hints(card);
    const bool enter_goes_on = local_enter_goes_on(self);
    hints_add(hints, name_with_enter(app->settings.keys[ACTION_RESTART][0], !enter_goes_on).text,
              local_is_past_daily(self) ? "today's challenge" : "again");
    if (self->next.name[0])
        hints_add(hints, name_with_enter(keys.next, enter_goes_on).text,
                  self->next.word.grade > 0 ? "another" : "next level");
    hints_add(hints, key_name(keys.menu).text, "menu");
    if (!self->live.screen.below)
        app_hint(app, hints, ACTION_QUIT, "quit");
    hints = card_add_hints(card);
    if (self->session->recorder.path.text[0]) {
        hints_add(hints, key_name(keys.watch).text, self->next_medal ? "watch" : "watch the run");
        hints_add(hints, key_name(keys.keep).text, "keep it");
    }
    hint_ghost(self, hints);
    local_hint_taking_away(self, card);
}

static void make_help_card(const LocalRun *self, Card *card)
{
    const App *app = self->live.screen.app;
    run_cards_begin_help(&self->live, card);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_PAUSE, "pause");
    if (local_can_restart(self))
        app_hint(app, hints, ACTION_RESTART, "again");
    app_hint(app, hints, ACTION_COLLISIONS, "collision view");
    app_hint(app, hints, ACTION_QUIT, "quit");
    hints_add(hints, "ctrl-l", "repaint");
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
    };
    if (live->card != CARD_NONE)
        makers[live->card]((const LocalRun *)live, card);
    return live->card != CARD_NONE;
}
