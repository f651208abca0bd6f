/* Worlds of Blobs from a word. */
#ifndef BLOBS_GENERATOR_H
#define BLOBS_GENERATOR_H

#include <arcade/generator.h>
#include <arcade/private.h>

enum { TWIST_REDS = 1, TWIST_QUICK_REDS, TWIST_CROWD, TWIST_WASTING, TWIST_GIANT };
#define TWISTS NAMES("Red everywhere", "Quick reds", "Seven rivals", "Wasting away", "A giant")

ARCADE_PRIVATE bool blobs_draw_draft(Draft *draft);
ARCADE_PRIVATE bool blobs_watch_draft(const void *state, Draft *draft);
ARCADE_PRIVATE void blobs_harden_draft(Draft *draft);
ARCADE_PRIVATE Judgement blobs_judge_draft(const void *state, Draft *draft);

#endif
