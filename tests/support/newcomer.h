/* The bot as a newcomer: it presses at most five keys a second, each exactly 250 ms late, and
 * misjudges nothing. */
#ifndef TESTS_NEWCOMER_H
#define TESTS_NEWCOMER_H

#include "input/key_player.h"
#include "session/run.h"

static inline KeyPlayer newcomer_new(const Run *run, bool wheel, int repeat_delay_ms)
{
    const KeySkill skill = {MOST_PRESSES_PER_SECOND, .repeat_delay_ms = repeat_delay_ms};
    return key_player_new(skill, run->game->controls(&run->level, wheel), wheel, 0);
}

static inline Input newcomer_input(KeyPlayer *newcomer, const Run *run)
{
    return key_player_input(newcomer, run->game, run->state, 0);
}

#endif
