/* The state of a run at this keyboard. */
#ifndef SCREENS_RUN_LOCAL_STATE_H
#define SCREENS_RUN_LOCAL_STATE_H

#include "hall/daily.h"
#include "screen.h"
#include "ui/result_card.h"
#include "watchers.h"

typedef struct LocalRun {
    RunScreen live;
    Session *session;
    Watchers watchers;
    LevelSource next; /* the level after this one; without a name if there is none */
    int countdown_ticks, countdown_length;
    GameSummary game_summary; /* for the result card */
    Phrase posting;           /* what the result card says of the board */
    bool is_marked_stalled;
    bool is_left_for_later;

    /* The level that would not load, why, and the card to go to if it does on another try. */
    LevelSource wanted;
    Error trouble;
    RunCard card_wanted;
} LocalRun;

/* One stray key must not throw away a tour that is under way. */
static inline bool local_can_restart(const LocalRun *self)
{
    return !self->session->run->tour || !self->session->is_open;
}

/* Whether the run is a daily challenge whose day is over. A new try is then of today's. */
static inline bool local_is_past_daily(const LocalRun *self)
{
    const RunPlan *plan = &self->session->run->plan;
    return plan->contest == CONTEST_DAILY && daily_day_of(plan->source.name) != daily_today();
}

/* Leaving a tour keeps it, if it is being recorded. */
static inline bool local_can_leave_for_later(const LocalRun *self)
{
    return self->session->run->tour && recorder_is_on(&self->session->recorder);
}

/* local_cards.c */
bool local_make_card(const RunScreen *live, Card *card);
Hints local_make_hints(const LocalRun *self, int columns);

#endif
