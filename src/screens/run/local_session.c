/* The sessions of a run at this keyboard: taking one up, setting it aside and closing it. */
#include "local_state.h"

#include "session/medal_ghost.h"

/* Leaving a run by choice ends it, unless it is kept. One that a signal or a hangup cuts short can
 * be resumed. */
static void close_session(LocalRun *self, Session *session)
{
    App *app = self->live.screen.app;
    if (!session || !session->is_open)
        return;
    const bool is_kept = self->is_left_for_later || terminal_is_ending();
    app->left_a_run = session_close(session, run_is_over(session->run) || !is_kept);
    if (session->trouble.text[0])
        app_notify_unsaved(app, &session->trouble);
    else
        app->has_notified_unsaved = false; /* saving works, so a new failure is news */
    app_load_scores(app);
    app_post(app);
}

static void drop_set_aside(LocalRun *self)
{
    close_session(self, self->set_aside);
    session_free(self->set_aside);
    self->set_aside = NULL;
}

/* After a level from a word comes another of its grade, and after a journey another word. */
static LevelSource find_next_level(App *app, const Run *run)
{
    const LevelWord word = level_word_of(run->plan.source.name);
    if (run->plan.journey.text[0])
        return source_from_word(level_word_random(&app->seeds, USUAL_GRADE));
    if (run->tour || play_is_fixed(run->plan.kind))
        return (LevelSource){0};
    if (word.grade > 0 && run->plan.game->generator)
        return source_from_word(level_word_random(&app->seeds, word.grade));
    Catalogue catalogue = catalogue_load(run->plan.game);
    const int index = catalogue_find(&catalogue, run->plan.source.name);
    const bool has_next = index >= 0 && index + 1 < catalogue.count &&
                          catalogue.listings[index].fingerprint == run->level.fingerprint;
    const LevelSource next = has_next ? catalogue.listings[index + 1].source : (LevelSource){0};
    catalogue_free(&catalogue);
    return next;
}

/* A player who has gold is offered its ghost still. Somebody's ghost from the board comes first. */
static Medal find_next_medal(const LocalRun *self)
{
    const Session *session = self->session;
    const Medal held = scores_table(&session->bests->scores, &session->header.key).medal;
    if (run_race_status(session->run, 0).laps == 0 || run_seats(session->run) > 1 ||
        session->laps.rival == &session->bests->rival)
        return MEDAL_NONE;
    return held == MEDAL_GOLD ? held : held + 1;
}

void local_choose_ghost(LocalRun *self)
{
    Session *session = self->session;
    if (self->next_medal == MEDAL_NONE || run_is_over(session->run))
        return;
    const bool is_shown =
        self->live.screen.app->races_medal_ghost &&
        medal_ghost_make(&self->medal_ghost, &session->run->plan, self->next_medal);
    session->laps.rival = is_shown ? &self->medal_ghost : NULL;
}

/* Nobody is at the seats of a run that has more than one keyboard can play. */
void local_adopt(LocalRun *self, Session *session)
{
    const Run *run = session->run;
    self->session = session;
    self->posting = (Phrase){""};
    run_screen_show(&self->live, run, 0,
                    run_seats(run) == LOCAL_PLAYER_LIMIT ? LOCAL_PLAYER_LIMIT : 1);
    self->next = self->trial ? (LevelSource){0} : find_next_level(self->live.screen.app, run);
    const ScoreTable table = scores_table(&session->bests->scores, &session->header.key);
    if (table.count > 0 && !run->plan.game->race && !run->tour && run_seats(run) == 1)
        TEXT_SET(self->live.scene.best, "best %s", score_result(table.top).text);
    self->next_medal = find_next_medal(self);
    local_choose_ghost(self);
}

void local_close(LocalRun *self)
{
    App *app = self->live.screen.app;
    Session *session = self->session;
    drop_set_aside(self);
    close_session(self, session);
    const ScoreTable table = scores_table(&app->bests.scores, &session->header.key);
    if (session->place == 1 && table.count > 0)
        self->posting = app_describe_posting(app, table.top);
    self->next_medal = find_next_medal(self);
}

void local_free(LocalRun *self)
{
    run_screen_show(&self->live, NULL, 0, 1);
    local_close(self);
    session_free(self->session);
    lap_free(&self->medal_ghost.lap);
    lap_free(&self->live.screen.app->bests.rival.lap);
}

static void drop_played(LocalRun *self)
{
    run_screen_show(&self->live, NULL, 0, 1);
    close_session(self, self->session);
    session_free(self->session);
}

Session *local_new_session(const LocalRun *self, Run *run)
{
    App *app = self->live.screen.app;
    return self->trial ? session_new(run, &self->trial->bests, app->settings.names[0])
                       : app_new_session(app, run);
}

void local_replace(LocalRun *self, Run *run)
{
    if (self->session->is_open && local_is_long(self)) {
        drop_set_aside(self);
        self->set_aside = self->session;
        session_flush(self->set_aside);
    } else {
        drop_played(self);
    }
    if (self->set_aside)
        session_hold(self->set_aside);
    local_adopt(self, local_new_session(self, run));
}

void local_go_back(LocalRun *self)
{
    drop_played(self);
    session_hold(self->set_aside);
    local_adopt(self, self->set_aside);
    self->set_aside = NULL;
}
