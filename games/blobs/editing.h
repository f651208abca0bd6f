/* What the editor knows of a world. Only game.c includes this. */
#ifndef BLOBS_EDITING_H
#define BLOBS_EDITING_H

#include "legend.h"

#include <arcade/editing.h>

static const char starter_world[] =
    "title: My Pond\n"
    "theme: pond\n"
    "target: 100\n"
    "[map]\n"
    "################################################################################\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                  S                                   *                     ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "################################################################################\n";

static const KeyNote key_notes[] = {
    {"goal", "What wins: reaching the target, being the last, or an exit."},
    {"target", "The mass that wins, or opens the exit."},
    {"theme", "How the floor and the walls look."},
    {"clock", "In seconds."},
    {"rivals", "Other blobs, which grow too."},
    {"pace", "The percentage of the time that rivals move."},
    {"giant", "The first rival's mass. 0 is no giant."},
    {"green", "The most food at once."},
    {"red", "How many reds there are."},
    {"gold", "The seconds for gold. 0 is a third of the clock."},
    {0}};

static Vec place_of_player(const void *state, const Level *level)
{
    (void)level;
    return ((const Blobs *)state)->blobs[0].circle.at;
}

static void set_gold_time(const void *state, const Level *level, Buffer *assignments)
{
    (void)level;
    const Blobs *game = state;
    buffer_format(assignments, "gold=%d\n",
                  (game->full_clock - game->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static const Editing editing = {{marks, LENGTH(marks)},
                                NAMES(starter_world),
                                key_notes,
                                .piece_at = place_of_player,
                                set_gold_time};

#endif
