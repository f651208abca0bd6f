/* What the play screen says: its cards, and its account of the keys. */
#include "play.h"

#include <string.h>

bool play_is_wheel(const Play *play)
{
    return app_setting(play->app, SETTING_STEERING) == STEERING_WHEEL;
}

Controls play_controls(const Play *play)
{
    return play->run->plan.game->controls(&play->run->level, play_is_wheel(play));
}

/* Without key-up, pressing the fire key would end an arrow's auto-repeat, and so its glide. */
bool play_auto_fires(const Play *play)
{
    const Controls controls = play_controls(play);
    const int setting = app_setting(play->app, SETTING_AUTO_FIRE);
    const bool at_first = setting == AUTO_FIRE_AUTO
                              ? steering_mode(play->app, &controls) == MODE_PRESS
                              : setting == AUTO_FIRE_ON;
    return controls.offers_auto_fire && at_first != play->auto_fire_is_switched;
}

void play_add_key_hints(const Play *play, Hints *hints)
{
    const Controls controls = play_controls(play);
    const char *const pairs[] = {
        [MODE_HOLD] = controls.hold_hints,
        [MODE_PRESS] = controls.usual.hints ? controls.usual.hints : controls.hold_hints,
        [MODE_LATCH] = controls.press_hints,
        [MODE_TAP] = controls.hold_hints,
    };
    Hints own = {0};
    hints_add_pairs(&own, pairs[steering_mode(play->app, &controls)],
                    app_key_name(play->app, ACTION_ACT).text);

    /* The keypad's 5 stops nothing once it has been bound to something else. */
    const Action five = settings_action(&play->app->settings, '5');
    for (int i = 0; i < own.count; i++)
        if (five == ACTION_NONE || strcmp(own.items[i].meaning, "stop") != 0 ||
            strcmp(own.items[i].key, "5") != 0)
            hints_add(hints, own.items[i].key, own.items[i].meaning);
    if (controls.offers_auto_fire)
        app_hint(play->app, hints, ACTION_AUTO_FIRE,
                 play_auto_fires(play) ? "auto-fire on" : "auto-fire off");
}

CardKeys play_card_keys(const Play *play)
{
    const Settings *settings = &play->app->settings;
    CardKeys keys = {.yes = bindings_spare_key(settings, 'y', 'n'),
                     .next = bindings_spare_key(settings, 'n', 'm')};
    keys.no = bindings_spare_key(settings, 'n', keys.yes);
    keys.menu = bindings_spare_key(settings, 'm', keys.next);
    return keys;
}

static void begin_card(Card *card, const char *title, Colour colour, int width)
{
    TEXT_SET(card->title, "%s", title);
    card->colour = colour;
    card->width = width;
}

static void add_keys(const Play *play, Card *card)
{
    const Controls controls = play_controls(play);
    play_add_key_hints(play, card_add_hints(card));
    card_add(card, LINE_CENTRED, ICE, "%s", steering_advice(play->app, &controls));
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
    Hints *hints = card_add_hints(card);
    app_hint(play->app, hints, ACTION_ACT, "start");
    app_hint(play->app, hints, ACTION_HELP, "help");
    app_hint(play->app, hints, ACTION_QUIT, "back");
}

void pause_card(const Play *play, Card *card)
{
    static const char *const modes[] = {[MODE_HOLD] = "hold",
                                        [MODE_PRESS] = "no key-up",
                                        [MODE_LATCH] = "latch",
                                        [MODE_TAP] = "tap"};
    const Controls controls = play_controls(play);
    begin_card(card, "Paused", YELLOW, 48);
    Hints *hints = card_add_hints(card);
    app_hint(play->app, hints, ACTION_PAUSE, "go on");
    app_hint(play->app, hints, ACTION_RESTART, "restart");
    app_hint(play->app, hints, ACTION_HELP, "help");
    app_hint(play->app, hints, ACTION_QUIT, "quit");
    card_add_gap(card);
    card_add(card, LINE_CENTRED, GREY, "keys: %s", modes[steering_mode(play->app, &controls)]);
    card_add_link(card, terminal_link(play->app->terminal), play->scene.view.lean);
}

/* It stands in the half of the field that the player is not in, so that they can find themselves.
 */
void countdown_card(const Play *play, Card *card)
{
    const Scene *scene = &play->scene;
    const int row = play->run->status.focus.y - scene->camera.corner.y;
    begin_card(card, "Get ready", YELLOW, 24);
    card->shift = row < scene->scroll.area.h / 2 ? 7 : -7;
    card_add(card, LINE_CENTRED, WHITE, "Going on in %d",
             1 + (play->countdown_ticks - 1) * 3 / play->countdown_length);
    card_add(card, LINE_CENTRED, SILVER,
             play->counts_after_stall ? "The link stalled." : "or as soon as you steer");
}

void abandon_card(const Play *play, Card *card)
{
    const CardKeys keys = play_card_keys(play);
    Phrase yes = key_name(keys.yes);
    TEXT_APPEND(yes.text, " or %s", app_key_name(play->app, ACTION_QUIT).text);
    begin_card(card, "Abandon this run?", ORANGE, 30);
    Hints *hints = card_add_hints(card);
    hints_add(hints, yes.text, "yes, quit");
    hints_add(hints, key_name(keys.no).text, "no");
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
    const CardKeys keys = play_card_keys(play);
    Hints *hints = card_add_hints(card);
    app_hint(play->app, hints, ACTION_RESTART, "again");
    if (play->next.name[0])
        hints_add(hints, key_name(keys.next).text, "next level");
    hints_add(hints, key_name(keys.menu).text, "menu");
    app_hint(play->app, hints, ACTION_QUIT, "quit");
}

void help_card(const Play *play, Card *card)
{
    begin_card(card, "Help", CYAN, 66);
    TEXT_SET(card->title, "Help: %s", play->run->plan.game->title);
    card_add(card, LINE_LEFT, WHITE, "%s", play->run->plan.game->help);
    card_add_gap(card);
    add_keys(play, card);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(play->app, hints, ACTION_PAUSE, "pause");
    app_hint(play->app, hints, ACTION_COLLISIONS, "collision view");
    app_hint(play->app, hints, ACTION_QUIT, "quit");
    hints_add(hints, "ctrl-l", "repaint");
}

void trouble_card(const Play *play, Card *card)
{
    begin_card(card, "This level cannot be played", RED, 70);
    card_add(card, LINE_CENTRED, WHITE, "%s", play->trouble.text);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(play->app, hints, ACTION_RESTART, "try again");
    app_hint(play->app, hints, ACTION_QUIT, "back");
}
