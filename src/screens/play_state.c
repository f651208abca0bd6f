#include "play_state.h"

#include "session/daily.h"

int play_player_count(const Play *play)
{
    return run_seats(play->session->run) == LOCAL_PLAYER_LIMIT ? LOCAL_PLAYER_LIMIT : 1;
}

Keymap play_keymap(const Play *play)
{
    return (Keymap){&play->screen.app->settings, .is_shared = play_player_count(play) > 1};
}

RunKeys play_keys(const Play *play)
{
    return (RunKeys){play->screen.app, play->session->run, play_keymap(play),
                     .auto_fire_is_switched = play->auto_fire_is_switched};
}

SteeringSetup play_steering(const Play *play)
{
    const RunKeys keys = play_keys(play);
    return run_keys_steering(&keys);
}

PlayCardKeys play_card_keys(const Play *play)
{
    const Keymap keymap = play_keymap(play);
    PlayCardKeys keys = {.yes = keymap_spare_key(keymap, 'y', 'n'),
                         .next = keymap_spare_key(keymap, 'n', 'm')};
    keys.no = keymap_spare_key(keymap, 'n', keys.yes);
    keys.menu = keymap_spare_key(keymap, 'm', keys.next);
    keys.watch = keymap_spare_key(keymap, 'v', keys.menu);
    keys.keep = keymap_spare_key(keymap, 'c', keys.watch);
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

bool play_is_past_daily(const Play *play)
{
    const RunPlan *plan = &play->session->run->plan;
    return plan->contest == CONTEST_DAILY && daily_day_of(plan->source.name) != daily_today();
}

bool play_can_leave_for_later(const Play *play)
{
    return play->session->run->tour && recorder_is_on(&play->session->recorder);
}

bool play_has_recording(const Play *play)
{
    return play->session->recorder.path.text[0] != '\0';
}
