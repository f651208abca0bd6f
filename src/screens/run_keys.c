#include "run_keys.h"

#include "app_keys.h"
#include "session/daily.h"
#include "store/bindings.h"

static int player_count(const RunKeys *keys)
{
    return keys->keymap.is_shared ? LOCAL_PLAYER_LIMIT : 1;
}

static bool is_wheel(const RunKeys *keys)
{
    return app_setting(keys->app, SETTING_STEERING) == STEERING_WHEEL;
}

SteeringSetup run_keys_steering(const RunKeys *keys)
{
    return app_steering(keys->app, keys->keymap,
                        keys->run->game->controls(&keys->run->level, is_wheel(keys)));
}

/* Without key-up, pressing the fire key would end an arrow's auto-repeat, and so its glide. */
static bool auto_fires(const RunKeys *keys)
{
    const SteeringSetup setup = run_keys_steering(keys);
    const int setting = app_setting(keys->app, SETTING_AUTO_FIRE);
    const bool at_first =
        setting == AUTO_FIRE_AUTO ? steering_mode(&setup) == MODE_PRESS : setting == AUTO_FIRE_ON;
    return setup.controls.offers_auto_fire && at_first != keys->auto_fire_is_switched;
}

Input run_keys_complete(const RunKeys *keys, int seat, Input input)
{
    input.wheel = is_wheel(keys);
    const Controls controls = run_keys_steering(keys).controls;
    if (auto_fires(keys) && !(controls.holds_fire && controls.holds_fire(keys->run->state, seat)))
        input.act = true;
    return input;
}

/* Enter lies on the second player's side of the keyboard. */
Input run_keys_tour_input(const RunKeys *keys, Key key, int *player)
{
    const PlayKey play_key = key.code == CODE_ENTER
                                 ? (PlayKey){player_count(keys) - 1, KEY_SET(ACTION_ACT)}
                                 : keymap_play_key(keys->keymap, key);
    Input input = {.act = play_key.keys == KEY_SET(ACTION_ACT)};
    if (play_key.keys == KEY_SET(ACTION_UP) || play_key.keys == KEY_SET(ACTION_DOWN))
        input.y = play_key.keys == KEY_SET(ACTION_UP) ? -1 : 1;
    *player = play_key.player;
    return keys->run->tour->phase == TOUR_CHOOSING ? input : (Input){0};
}

void run_keys_hint(const RunKeys *keys, Hints *hints, int player, HintDetail detail)
{
    const SteeringSetup setup = run_keys_steering(keys);
    key_hints_add(hints, key_hints_for_mode(&setup.controls, steering_mode(&setup)), setup.keymap,
                  player, detail);
}

void run_keys_hint_auto_fire(const RunKeys *keys, Hints *hints)
{
    if (run_keys_steering(keys).controls.offers_auto_fire)
        app_hint(keys->app, hints, ACTION_AUTO_FIRE,
                 auto_fires(keys) ? "auto-fire on" : "auto-fire off");
}

void run_keys_hint_tour(const RunKeys *keys, Hints *hints, int player)
{
    const Tour *tour = keys->run->tour;
    const char *with_offers = tour->rules->offers_one_choice ? "up down|choose|space|take"
                                                             : "up down|choose|space|buy, or go on";
    if (tour->phase == TOUR_CHOOSING)
        key_hints_add(hints, tour_has_offers(tour) ? with_offers : "space|go on", keys->keymap,
                      player, HINTS_IN_FULL);
}

void run_keys_add_to_card(const RunKeys *keys, Card *card)
{
    const SteeringSetup setup = run_keys_steering(keys);
    for (int player = 0; player < player_count(keys); player++) {
        Hints *hints = card_add_hints(card);
        if (keys->keymap.is_shared)
            hints_add_seat(hints, &keys->run->plan.roster.seats[player], true);
        run_keys_hint(keys, hints, player, HINTS_IN_FULL);
        if (player == 0)
            run_keys_hint_auto_fire(keys, hints);
    }
    card_add(card, LINE_CENTRED, ICE, "%s", steering_advice(&setup));
}

void run_keys_add_contest(const RunKeys *keys, Card *card)
{
    const Run *run = keys->run;
    const Tour *tour = run->tour;
    if (tour)
        card_add(card, LINE_CENTRED, PINK, "%s, %d of %d", tour->rules->title,
                 tour->table.levels_done + 1, tour->table.level_count);
    else if (run->plan.contest == CONTEST_TIME_TRIAL)
        card_add(card, LINE_CENTRED, PINK, "Time trial");
    else if (run->plan.contest == CONTEST_DAILY)
        card_add(card, LINE_CENTRED, PINK, "The challenge of %s: %s", run->plan.source.name,
                 daily_twist(&run->plan));
}

static void add_lesson(Keymap keymap, const char *lesson, Card *card)
{
    Phrase keys = key_name(keymap_first_key(keymap, 0, ACTION_SECOND));
    if (keymap.is_shared)
        TEXT_APPEND(keys.text, "] or [%s",
                    key_name(keymap_first_key(keymap, 1, ACTION_SECOND)).text);
    if (lesson[0])
        card_add(card, LINE_CENTRED, YELLOW, "NEW: [%s] %s", keys.text, lesson);
}

void run_keys_begin_start_card(const RunKeys *keys, int seat, Card *card)
{
    const Run *run = keys->run;
    const Report report = run_report(run, seat);
    card_begin(card, run_title(run), CYAN, 54);
    card->has_heading = true;
    run_keys_add_contest(keys, card);
    card_add(card, LINE_CENTRED, WHITE, "%s", report.goal);
    card_add(card, LINE_CENTRED, SILVER, "%s", run->level.about);
    add_lesson(keys->keymap, report.lesson, card);
    card_add_gap(card);
    run_keys_add_to_card(keys, card);
}
