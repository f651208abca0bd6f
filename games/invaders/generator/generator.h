/* Levels of Invaders from a word. */
#ifndef INVADERS_GENERATOR_H
#define INVADERS_GENERATOR_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum { TWIST_NO_SHIELDS = 1, TWIST_ONE_LIFE, TWIST_FAST_BOMBS, TWIST_GIFTS, TWIST_MOTHERSHIP };
#define TWISTS NAMES("No shields", "One life", "Fast bombs", "Raining gifts", "A mothership")

ARCADE_PRIVATE bool invaders_draw_draft(Draft *draft);
ARCADE_PRIVATE void invaders_harden_draft(Draft *draft);
ARCADE_PRIVATE Judgement invaders_judge_draft(const void *state, Draft *draft);

#endif
