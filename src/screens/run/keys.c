#include "keys.h"

static bool is_wheel(const RunScreen *self)
{
    return app_setting(self->screen.app, SETTING_STEERING) == STEERING_WHEEL;
}

SteeringSetup run_keys_steering(const RunScreen *self)
{
    const Run *run = run_screen_run(self);
    return app_steering(self->screen.app, run_screen_keymap(self),
                        run->game->controls(&run->level, is_wheel(self)));
}

/* Without key-up, pressing the fire key would end an arrow's auto-repeat, and so its glide. */
bool run_keys_auto_fire(const RunScreen *self)
{
    const SteeringSetup setup = run_keys_steering(self);
    const int setting = app_setting(self->screen.app, SETTING_AUTO_FIRE);
    const bool at_first =
        setting == AUTO_FIRE_AUTO ? steering_mode(&setup) == MODE_PRESS : setting == AUTO_FIRE_ON;
    return setup.controls.offers_auto_fire && at_first != self->auto_fire_is_switched;
}

void run_keys_resolve(const RunScreen *self, Steering *steering, Input *inputs)
{
    steering_tick(steering, inputs);
    for (int player = 0; player < self->players; player++)
        inputs[player].wheel = is_wheel(self);
}

void run_keys_read(const RunScreen *self, Steering *steering, Input *inputs)
{
    run_keys_resolve(self, steering, inputs);
    for (int player = 0; player < self->players && run_keys_auto_fire(self); player++)
        if (auto_fire_acts(&steering->setup.controls, run_screen_run(self)->state,
                           self->first_seat + player))
            inputs[player].act = true;
}

/* Enter lies on the second player's side of the keyboard. */
Input run_keys_tour_input(const RunScreen *self, Key key, int *player)
{
    const PlayKey play_key = key.code == CODE_ENTER
                                 ? (PlayKey){self->players - 1, KEY_SET(ACTION_ACT)}
                                 : keymap_play_key(run_screen_keymap(self), key);
    Input input = {.act = play_key.keys == KEY_SET(ACTION_ACT),
                   .second = play_key.keys == KEY_SET(ACTION_SECOND)};
    if (play_key.keys == KEY_SET(ACTION_LEFT) || play_key.keys == KEY_SET(ACTION_UP))
        input.x = -1;
    else if (play_key.keys == KEY_SET(ACTION_RIGHT) || play_key.keys == KEY_SET(ACTION_DOWN))
        input.x = 1;
    *player = play_key.player;
    return run_screen_run(self)->tour->phase == TOUR_CHOOSING ? input : (Input){0};
}

void run_keys_hint(const RunScreen *self, Hints *hints, int player, HintDetail detail)
{
    const SteeringSetup setup = run_keys_steering(self);
    key_hints_add(hints, key_hints_for_mode(&setup.controls, steering_mode(&setup)), setup.keymap,
                  player, detail);
}

void run_keys_hint_auto_fire(const RunScreen *self, Hints *hints)
{
    if (run_keys_steering(self).controls.offers_auto_fire)
        app_hint(self->screen.app, hints, ACTION_AUTO_FIRE,
                 run_keys_auto_fire(self) ? "auto-fire is on" : "auto-fire is off");
}

static const char *hints_between_levels(const Offers *offers)
{
    if (offers->count == 0)
        return "space|go on";
    return offers->replaced == NO_PICK ? "<- ->|choose|space|take"
                                       : "<- ->|choose|e|replace another|space|take";
}

/* While it is one player's turn, the other's keys are left out. */
static Hints hint_players(const RunScreen *self, HintDetail detail)
{
    const Run *run = run_screen_run(self);
    const bool is_between = run_is_between_levels(run);
    Hints hints = {0};
    for (int player = 0; player < self->players; player++) {
        if (is_between ? run->tour->phase != TOUR_CHOOSING
                       : self->players > 1 && run->statuses[1 - player].turn != 0)
            continue;
        if (self->players > 1)
            hints_add_seat(&hints, &run->plan.roster.seats[player], false);
        if (is_between)
            key_hints_add(
                &hints,
                hints_between_levels(&run->tour->choosers[self->first_seat + player].offers),
                run_screen_keymap(self), player, detail);
        else
            run_keys_hint(self, &hints, player, detail);
    }
    if (self->players == 1 && !is_between)
        run_keys_hint_auto_fire(self, &hints);
    return hints;
}

Hints run_keys_hint_all(const RunScreen *self, int columns)
{
    const HintDetail least = self->players > 1 ? HINTS_KEYS_ONLY : HINTS_FIRST_WORD;
    for (HintDetail detail = HINTS_IN_FULL;; detail++) {
        const Hints hints = hint_players(self, detail);
        if (detail == least || hints_width(&hints) <= columns)
            return hints;
    }
}

CardKeys run_keys_of_cards(const RunScreen *self)
{
    const Keymap keymap = run_screen_keymap(self);
    const int style_key = app_style_key(self->screen.app, keymap);
    CardKeys keys = {.yes = keymap_spare_key(keymap, 'y', 'n'),
                     .next = keymap_spare_key(keymap, 'n', 'm'),
                     .stop = keymap_spare_key(keymap, 'c', style_key),
                     .sit_out = keymap_spare_key(keymap, 'v', style_key)};
    keys.practise = keymap_spare_key(keymap, 't', keys.sit_out);
    keys.no = keymap_spare_key(keymap, 'n', keys.yes);
    keys.menu = keymap_spare_key(keymap, 'm', keys.next);
    keys.watch = keymap_spare_key(keymap, 'v', keys.menu);
    keys.keep = keymap_spare_key(keymap, 'c', keys.watch);
    keys.ghost = keymap_spare_key(keymap, 'b', keys.keep);
    keys.take_away = keymap_spare_key(keymap, 'o', keys.ghost);
    return keys;
}
