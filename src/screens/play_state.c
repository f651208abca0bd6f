#include "play_state.h"

int play_player_count(const Play *play)
{
    return run_seats(play->session->run) == LOCAL_PLAYER_LIMIT ? LOCAL_PLAYER_LIMIT : 1;
}

Keymap play_keymap(const Play *play)
{
    return (Keymap){&play->screen.app->settings, .is_shared = play_player_count(play) > 1};
}

bool play_is_wheel(const Play *play)
{
    return app_setting(play->screen.app, SETTING_STEERING) == STEERING_WHEEL;
}

SteeringSetup play_steering(const Play *play)
{
    const Run *run = play->session->run;
    return app_steering(play->screen.app, play_keymap(play),
                        run->plan.game->controls(&run->level, play_is_wheel(play)));
}

/* Without key-up, pressing the fire key would end an arrow's auto-repeat, and so its glide. */
bool play_auto_fires(const Play *play)
{
    const SteeringSetup setup = play_steering(play);
    const int setting = app_setting(play->screen.app, SETTING_AUTO_FIRE);
    const bool at_first =
        setting == AUTO_FIRE_AUTO ? steering_mode(&setup) == MODE_PRESS : setting == AUTO_FIRE_ON;
    return setup.controls.offers_auto_fire && at_first != play->auto_fire_is_switched;
}

CardKeys play_card_keys(const Play *play)
{
    const Keymap keymap = play_keymap(play);
    CardKeys keys = {.yes = keymap_spare_key(keymap, 'y', 'n'),
                     .next = keymap_spare_key(keymap, 'n', 'm')};
    keys.no = keymap_spare_key(keymap, 'n', keys.yes);
    keys.menu = keymap_spare_key(keymap, 'm', keys.next);
    return keys;
}

PlayStage play_waiting_stage(const Play *play)
{
    const Run *run = play->session->run;
    if (run_is_between_levels(run) && !run_is_over(run))
        return STAGE_TOUR;
    return run->level_ticks == 0 ? STAGE_START : STAGE_PAUSE;
}

bool play_can_restart(const Play *play)
{
    return !play->session->run->tour || !play->session->is_open;
}
