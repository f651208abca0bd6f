/* Tables of shots from a word. */
#ifndef BALLS_GENERATOR_H
#define BALLS_GENERATOR_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum { TWIST_EXTRA_BALL = 1, TWIST_HEAVY, TWIST_BLACK, TWIST_TIGHT, TWIST_LONG_GUIDE };
#define TWISTS                                                                         \
    NAMES("One ball more", "Lead balls", "The black goes last", "One stroke to spare", \
          "A long guide")

ARCADE_PRIVATE bool balls_draw_draft(Draft *draft);
ARCADE_PRIVATE void balls_harden_draft(Draft *draft);
ARCADE_PRIVATE bool balls_watch_draft(const void *state, Draft *draft);

#endif
