/* How a run has ended: one player's result and medal, or the order of the seats. */
#ifndef UI_RESULT_CARD_H
#define UI_RESULT_CARD_H

#include "card.h"
#include "level_record.h"
#include "session/session.h"

/* The card as it is `ticks` after it came up: its numbers count up, and then its medal arrives. */
void result_card_begin(Card *card, const Session *session, int ticks);

/* How many ticks the card takes to reach its final state. */
int result_card_ticks(const Session *session);

/* What the card says of the whole game after a win on its last level. */
typedef struct GameSummary {
    const Game *game; /* NULL if the run was no such win */
    GameRecord record;
} GameSummary;

/* Parses all the game's built-in levels, so call it once for a result and not for each frame. */
GameSummary result_card_summarise_game(const Session *session);
void result_card_add_game_summary(Card *card, const GameSummary *summary);

#endif
