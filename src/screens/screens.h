/* The lesser screens. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "app.h"
#include "session/resume.h"

/* Plays a recording's picture, so it needs neither the game nor its rules. */
void watch_screen(App *app, const Recording *recording);

/* As resume_run, asking first if somebody is playing the run, and showing how far it has got. */
Run *resume_screen(App *app, const Interrupted *interrupted, Keeper *keeper, Error *error);

void scores_screen(App *app, TableKey key, const char *title);
void settings_screen(App *app);

/* " 1  1840  gold  name  2026-01-31": a row of a table, here and in `arcade scores`. */
typedef struct ScoreRow {
    char text[160];
} ScoreRow;

ScoreRow score_row(const Score *score, int place);

#endif
