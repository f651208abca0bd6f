/* Finds out whether the terminal can show the style of blocks.
 *
 * The half blocks are among the characters that a terminal set up for East Asian text draws two
 * cells wide. So one is written, and the terminal is asked where its cursor has got to. */
#ifndef TERM_BLOCK_TRIAL_H
#define TERM_BLOCK_TRIAL_H

#include <arcade/memory.h>
#include <stdbool.h>

typedef struct BlockTrial {
    const char *trouble; /* why there can be no blocks; NULL while nothing speaks against them */
    bool has_asked, has_answer;
} BlockTrial;

/* `unicode` says whether the player's locale is UTF-8. */
BlockTrial block_trial_new(bool unicode);

/* Adds the question to `output` if it is time to ask: when blocks are wanted, or at once in a
 * locale where they are often too wide. If it returns true, the screen must be painted again. */
bool block_trial_ask(BlockTrial *trial, bool wants_blocks, Buffer *output);

/* Takes the column of a report of the cursor. True if blocks have just turned out not to work. */
bool block_trial_hear(BlockTrial *trial, int column);

#endif
