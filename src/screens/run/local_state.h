/* The state of a run at this keyboard. */
#ifndef SCREENS_RUN_LOCAL_STATE_H
#define SCREENS_RUN_LOCAL_STATE_H

#include "hall/daily.h"
#include "local.h"
#include "screen.h"
#include "ui/result_card.h"
#include "watchers.h"

typedef struct LocalRun {
    RunScreen live;
    Session *session;
    Trial *trial;       /* NULL unless it is one */
    Session *set_aside; /* a long run that was restarted, and can be gone back to; or NULL */
    Medal next_medal;   /* of a race, that the bot's ghost can show the pace of; or none */
    RivalLap medal_ghost;
    Watchers watchers;
    LevelSource next; /* the level after this one; without a name if there is none */
    int countdown_ticks, countdown_length;
    GameSummary game_summary; /* for the result card */
    Phrase posting;           /* whether the run is on the board, or why not */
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

/* A run is long once losing it to a slip of the finger would hurt. */
static inline bool local_is_long(const LocalRun *self)
{
    return self->session->run->ticks >= SECONDS(10);
}

static inline bool local_can_go_back(const LocalRun *self)
{
    return self->set_aside && !local_is_long(self);
}

/* Whether the run is a daily challenge whose day is over. A new try is then of today's. */
static inline bool local_is_past_daily(const LocalRun *self)
{
    const RunPlan *plan = &self->session->run->plan;
    return plan->kind == PLAY_DAILY && daily_day_of(plan->source.name) != daily_today();
}

static inline bool local_shows_result(const LocalRun *self)
{
    return self->live.card == CARD_RESULT || self->live.card == CARD_MORE;
}

/* Whether the action key leads from the result card to the next level, and not to the same again.
 * After a journey, the usual wish is for another. */
static inline bool local_goes_on(const LocalRun *self)
{
    const Run *run = self->session->run;
    return self->next.name[0] && (run_has_winner(run) || run->plan.journey.text[0]);
}

/* Leaving a tour keeps it, if it is being recorded. */
static inline bool local_can_leave_for_later(const LocalRun *self)
{
    return self->session->run->tour && recorder_is_on(&self->session->recorder);
}

/* local_session.c: takes a session over as the one that is played. */
void local_adopt(LocalRun *self, Session *session);

Session *local_new_session(const LocalRun *self, Run *run);

/* Ends the run and any that was set aside, unless they are to be resumed. */
void local_close(LocalRun *self);
void local_free(LocalRun *self);

/* Plays another run in place of this one, which is set aside if it is long and unfinished. */
void local_replace(LocalRun *self, Run *run);
void local_go_back(LocalRun *self);

/* Shows the bot's ghost in place of the player's own, or the other way round, as the app has it. */
void local_choose_ghost(LocalRun *self);

/* local_extras.c: whether a card is waiting for the player's place on the board. */
bool local_awaits_board(const LocalRun *self);
BoardNeed local_need(const LocalRun *self);

/* For a result card: the daily streak, and a place on the board that is worth having. */
void local_add_standing(const LocalRun *self, Card *card);

/* The key of a result card that saves a generated level, or shows the daily result. */
void local_hint_taking_away(const LocalRun *self, Card *card);
void local_take_away(const LocalRun *self);

/* local_cards.c */
bool local_make_card(const RunScreen *live, Card *card);
Hints local_make_hints(const LocalRun *self, int columns);

#endif
