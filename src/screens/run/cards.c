#include "cards.h"

#include "hall/daily.h"
#include "ui/tour_cards.h"

/* A row for each player. */
static void add_keys(const RunScreen *self, Card *card)
{
    for (int player = 0; player < self->players; player++) {
        Hints *hints = card_add_hints(card);
        if (self->players > 1)
            hints_add_seat(hints, &run_screen_run(self)->plan.roster.seats[player], true);
        run_keys_hint(self, hints, player, HINTS_IN_FULL);
    }
}

void run_cards_add_occasion(const Run *run, Card *card)
{
    const Tour *tour = run->tour;
    const LevelWord word = level_word_of(run->plan.source.name);
    if (tour)
        tour_cards_add_progress(tour, card);
    else if (run->plan.kind == PLAY_TIME_TRIAL)
        card_add(card, LINE_CENTRED, PINK, "Time trial");
    else if (run->plan.kind == PLAY_DAILY)
        card_add(card, LINE_CENTRED, PINK, "Daily challenge. %s",
                 daily_summary(daily_day_of(run->plan.source.name)).text);
    else if (run->plan.kind == PLAY_CONTEST)
        card_add(card, LINE_CENTRED, PINK, "For the contest. Your best try counts.");
    else if (word.grade > 0)
        card_add(card, LINE_CENTRED, PINK, "+%s, grade %d of %d", word.text, word.grade,
                 GRADE_LIMIT);
    else if (run->level.author[0])
        card_add(card, LINE_CENTRED, PINK, "By %s", run->level.author);
}

void run_cards_begin_start(const RunScreen *self, Card *card)
{
    const Run *run = run_screen_run(self);
    const Report report = run_report(run, self->first_seat);
    card_begin(card, run_title(run), CYAN, 54);
    card->has_heading = card->avoids_pieces = true;
    card->width = int_clamp(text_width(report.goal), card->width, SCREEN_WIDTH - 6);
    run_cards_add_occasion(run, card);
    card_add(card, LINE_CENTRED, WHITE, "%s", report.goal);
    if (report.medals[MEDAL_GOLD][0] && run_seats(run) == 1 && !run->plan.journey.text[0])
        card_add(card, LINE_CENTRED, YELLOW, "Gold: %s", report.medals[MEDAL_GOLD]);

    add_keys(self, card);
}

void run_cards_add_pause_keys(const RunScreen *self, Card *card, const char *key,
                              const char *meaning)
{
    const App *app = self->screen.app;
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_PAUSE, "go on");
    if (key)
        hints_add(hints, key, meaning);
    app_hint_style_key(app, run_screen_keymap(self), hints);
    app_hint(app, hints, ACTION_HELP, "help");
    app_hint(app, hints, ACTION_QUIT, self->source->leaving);
}

void run_cards_begin_leave(const RunScreen *self, Card *card, const char *title, const char *note)
{
    const CardKeys keys = run_keys_of_cards(self);
    card_begin(card, title, ORANGE, note[0] ? 40 : 30);
    if (note[0])
        card_add(card, LINE_CENTRED, SILVER, "%s", note);
    Phrase yes = key_name(keys.yes);
    Phrase meaning;
    TEXT_APPEND(yes.text, " or %s", key_name(self->screen.app->settings.keys[ACTION_QUIT][0]).text);
    TEXT_SET(meaning.text, "yes, %s", note[0] ? "leave" : self->source->leaving);
    Hints *hints = card_add_hints(card);
    hints_add(hints, yes.text, meaning.text);
    hints_add(hints, key_name(keys.no).text, "no");
}

void run_cards_begin_help(const RunScreen *self, Card *card)
{
    const Run *run = run_screen_run(self);
    const SteeringSetup setup = run_keys_steering(self);
    card_begin_help(card, run->plan.game, &run->level);
    card_add_gap(card);
    add_keys(self, card);
    card_add(card, LINE_CENTRED, ICE, "%s", steering_advice(&setup));
}
