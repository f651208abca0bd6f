/* What the editor knows of a table. Only game.c includes this. */
#ifndef BALLS_EDITING_H
#define BALLS_EDITING_H

#include "chase/style.h"
#include "shots/style.h"
#include "table/legend.h"

#include <arcade/editing.h>

static const char starter_table[] =
    "title: My Table\n"
    "style: shots\n"
    "[map]\n"
    "################################################################################\n"
    "##  O                                                                      O  ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                        1                   ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                      S                                                     ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                      2                     ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##  O                                                                      O  ##\n"
    "################################################################################\n";

static const char starter_chase[] =
    "title: My Chase\n"
    "style: chase\n"
    "[map]\n"
    "################################################################################\n"
    "##                                                                            ##\n"
    "##   O                                                                    O   ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                  S                                                         ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##                                                                            ##\n"
    "##   O                                                                    O   ##\n"
    "##                                                                            ##\n"
    "################################################################################\n";

static const KeyNote key_notes[] = {
    {"style", "Aimed shots, a duel of two sides, or a chase against the clock."},
    {"felt", "The colour of the table."},
    {"par", "Shots: the strokes for gold. 0 is one for each ball."},
    {"strokes", "Shots: the most that may be played. 0 is twice par and two more."},
    {"guide", "Shots: how many bounces the dotted line shows."},
    {"calls", "Shots: whether a hole says if the ball will drop."},
    {"balls", "In the triangle, or in each rack of a chase."},
    {"racks", "Chase: how many racks are to be sunk."},
    {"clock", "Chase: the seconds at the start."},
    {"hot", "Chase: balls that stun, and stay."},
    {"gold", "Chase: the score for gold. 0 is 300 for each ball."},
    {0}};

static Vec place_of_cue_ball(const void *state, const Level *level)
{
    return style_of(level) == STYLE_CHASE ? chase_cue_ball_at(state) : shots_cue_ball_at(state);
}

static void set_medals(const void *state, const Level *level, Buffer *assignments)
{
    (style_of(level) == STYLE_CHASE ? chase_set_medals : shots_set_medals)(state, assignments);
}

static const Editing editing = {{marks, LENGTH(marks)},
                                NAMES(starter_table, starter_chase),
                                key_notes,
                                .piece_at = place_of_cue_ball,
                                set_medals};

#endif
