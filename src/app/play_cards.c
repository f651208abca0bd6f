/* What the play screen says: its cards, and its account of the keys. */
#include "play.h"

#include <string.h>

bool play_is_wheel(const Play *play)
{
    const int steering = app_setting(play->app, SETTING_STEERING);
    const bool can_hold = terminal_link(play->app->terminal).offers_key_up &&
                          app_setting(play->app, SETTING_KEYS) == KEYS_AUTO;
    return steering == STEERING_AUTO ? can_hold : steering == STEERING_WHEEL;
}

KeyMode play_key_mode(const Play *play)
{
    if (app_setting(play->app, SETTING_KEYS) == KEYS_TAP)
        return MODE_TAP;
    return terminal_link(play->app->terminal).reports_key_up ? MODE_HOLD : MODE_LATCH;
}

Controls play_controls(const Play *play)
{
    return play->run->plan.game->controls(&play->run->level, play_is_wheel(play));
}

/* Key-up is off while a card shows, so a card speaks of the mode that play will have. */
static KeyMode mode_in_play(const Play *play)
{
    const KeyMode mode = play_key_mode(play);
    const bool will_hold = app_setting(play->app, SETTING_KEYS) == KEYS_AUTO &&
                           terminal_link(play->app->terminal).offers_key_up;
    return will_hold ? MODE_HOLD : mode;
}

Phrase play_key_hints(const Play *play)
{
    const Controls controls = play_controls(play);
    const char *pairs =
        mode_in_play(play) == MODE_LATCH ? controls.press_hints : controls.hold_hints;
    Phrase hints = {""};
    for (int i = 0; i < choice_count(pairs); i++) {
        const Phrase word = choice_name(pairs, i);
        TEXT_APPEND(hints.text, "%s%s", i > 0 ? "|" : "",
                    strcmp(word.text, "space") == 0 ? app_key_name(play->app, ACTION_ACT).text
                                                    : word.text);
    }
    if (controls.offers_auto_fire)
        TEXT_APPEND(hints.text, "|%s|auto-fire %s", app_key_name(play->app, ACTION_AUTO_FIRE).text,
                    play->auto_fire ? "on" : "off");
    return hints;
}

static Phrase key(const Play *play, Action action)
{
    return app_key_name(play->app, action);
}

static void begin_card(Card *card, const char *title, Colour colour, int width)
{
    TEXT_SET(card->title, "%s", title);
    card->colour = colour;
    card->width = width;
}

static void add_keys(const Play *play, Card *card)
{
    const char *const advice[] = {
        [MODE_HOLD] = "Hold the keys down.",
        [MODE_LATCH] = play_controls(play).press_advice,
        [MODE_TAP] = "Each press acts for a moment.",
    };
    card_add(card, LINE_HINTS, CLEAR, "%s", play_key_hints(play).text);
    card_add(card, LINE_CENTRED, GREY, "%s", advice[mode_in_play(play)]);
}

void start_card(const Play *play, Card *card)
{
    const Run *run = play->run;
    begin_card(card, run_title(run), CYAN, 54);
    card_add(card, LINE_CENTRED, WHITE, "%s", run_report(run).goal);
    card_add(card, LINE_CENTRED, SILVER, "%s", run->level.about);
    card_add_gap(card);
    add_keys(play, card);
    card_add_gap(card);
    card_add(card, LINE_HINTS, CLEAR, "%s|start|%s|help|%s|back", key(play, ACTION_ACT).text,
             key(play, ACTION_HELP).text, key(play, ACTION_QUIT).text);
}

void pause_card(const Play *play, Card *card)
{
    begin_card(card, "Paused", YELLOW, 44);
    card_add(card, LINE_HINTS, CLEAR, "%s|go on|%s|restart|%s|help|%s|quit",
             key(play, ACTION_PAUSE).text, key(play, ACTION_RESTART).text,
             key(play, ACTION_HELP).text, key(play, ACTION_QUIT).text);
    card_add_gap(card);

    card_add_link(card, terminal_link(play->app->terminal));
    card_add(card, LINE_CENTRED, GREY, "keys: %s",
             choice_name("hold|latch|tap", (int)mode_in_play(play)).text);
}

void countdown_card(const Play *play, Card *card)
{
    begin_card(card, "Paused", YELLOW, 30);
    card_add(card, LINE_CENTRED, SILVER, "The link stalled.");
    card_add(card, LINE_CENTRED, WHITE, "Going on in %d",
             1 + (play->countdown_ticks - 1) * 3 / COUNTDOWN_TICKS);
}

void abandon_card(const Play *play, Card *card)
{
    begin_card(card, "Abandon this run?", ORANGE, 30);
    card_add(card, LINE_HINTS, CLEAR, "y or %s|yes, quit|n|no", key(play, ACTION_QUIT).text);
}

void result_card(const Play *play, Card *card)
{
    static const Colour medal_colours[] = {SILVER, ORANGE, WHITE, YELLOW};
    const Status *status = &play->run->status;
    const Report report = run_report(play->run);
    begin_card(card, report.verdict, status->outcome == OUTCOME_WON ? GREEN : RED, 46);
    for (int i = 0; i < RESULT_LINE_LIMIT; i++)
        card_add(card, LINE_CENTRED, i == 0 ? WHITE : SILVER, "%s", report.result[i]);
    card_add_gap(card);
    if (status->medal != MEDAL_NONE) {
        const char *stars = &"***"[MEDAL_GOLD - status->medal];
        card_add(card, LINE_CENTRED, medal_colours[status->medal], "%s  %s medal  %s", stars,
                 choice_name(MEDALS, (int)status->medal).text, stars);
        card_add_gap(card);
    }
    if (play->keeper.place == 1)
        card_add(card, LINE_CENTRED, YELLOW, "NEW RECORD!");
    else if (play->keeper.place > 1)
        card_add(card, LINE_CENTRED, CYAN, "%s in the table",
                 phrase_ordinal(play->keeper.place).text);
    else if (play->run->plan.overrides.count > 0)
        card_add(card, LINE_CENTRED, GREY, "unranked, because of --set");
    card_add(card, LINE_HINTS, CLEAR, "%s|again|%sm|menu|%s|quit", key(play, ACTION_RESTART).text,
             play->next.name[0] ? "n|next level|" : "", key(play, ACTION_QUIT).text);
}

void help_card(const Play *play, Card *card)
{
    begin_card(card, "Help", CYAN, 66);
    TEXT_SET(card->title, "Help: %s", play->run->plan.game->title);
    card_add(card, LINE_LEFT, WHITE, "%s", play->run->plan.game->help);
    card_add_gap(card);
    add_keys(play, card);
    card_add_gap(card);
    card_add(card, LINE_HINTS, CLEAR, "%s|pause|%s|collision view|%s|quit|ctrl-l|repaint",
             key(play, ACTION_PAUSE).text, key(play, ACTION_COLLISIONS).text,
             key(play, ACTION_QUIT).text);
}

void trouble_card(const Play *play, Card *card)
{
    begin_card(card, "This level cannot be played", RED, 70);
    card_add(card, LINE_CENTRED, WHITE, "%s", play->trouble.text);
    card_add_gap(card);
    card_add(card, LINE_HINTS, CLEAR, "%s|try again|%s|back", key(play, ACTION_RESTART).text,
             key(play, ACTION_QUIT).text);
}
