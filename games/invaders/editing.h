/* What the editor knows of a fleet. Only game.c includes this. */
#ifndef INVADERS_EDITING_H
#define INVADERS_EDITING_H

#include "changes.h"
#include "legend.h"

#include <arcade/editing.h>

static const char starter_fleet[] = "title: My Fleet\n"
                                    "waves: 2\n"
                                    "march: 24\n"
                                    "[map]\n"
                                    "..S.S.S.S..\n"
                                    "..C.C.C.C..\n"
                                    "..O.O.O.O..\n"
                                    "...........\n";

static const KeyNote key_notes[] = {
    {"waves", "How many are to be cleared. The formations take turns."},
    {"theme", "The scenery."},
    {"march", "Steps a second, shared by all the aliens."},
    {"bomb-speed", "In rows a second."},
    {"reload", "The percentage of the usual time between bombs."},
    {"shields", "How many there are."},
    {"lives", "How many cannons there are."},
    {"drop-every", "Kills for each gift. 0 is none."},
    {"dive-every", "Seconds between divers."},
    {"gold", "The score for gold."},
    {0}};

static void set_gold_score(const void *state, const Level *level, Buffer *assignments)
{
    (void)level;
    buffer_format(assignments, "gold=%d\n", invaders_status(state, 0).score / 100 * 100);
}

static const Editing editing = {{fleet_entries, LENGTH(fleet_entries)},
                                NAMES(starter_fleet),
                                key_notes,
                                .part_name = "formation",
                                .set_medals = set_gold_score};

#endif
