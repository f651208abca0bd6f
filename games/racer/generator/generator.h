/* Tracks from a word. */
#ifndef RACER_GENERATOR_H
#define RACER_GENERATOR_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum { TWIST_ICE = 1, TWIST_FLAT_OUT, TWIST_SLICKS, TWIST_SPRINT, TWIST_EIGHT };
#define TWISTS \
    NAMES("Black ice", "Flat out", "Racing slicks", "One run, no laps", "A figure of eight")

ARCADE_PRIVATE bool racer_draw_draft(Draft *draft);
ARCADE_PRIVATE void racer_harden_draft(Draft *draft);
ARCADE_PRIVATE Judgement racer_judge_draft(const void *state, Draft *draft);

#endif
