/* What the editor knows of a track. Only game.c includes this. */
#ifndef RACER_EDITING_H
#define RACER_EDITING_H

#include "legend.h"
#include "racer.h"

#include <arcade/editing.h>

static const char starter_track[] =
    "title: My Track\n"
    "laps: 3\n"
    "[map]\n"
    "################################################################################\n"
    "###########                                                          ###########\n"
    "#######                                                                  #######\n"
    "#####                                                                      #####\n"
    "####                                                                        ####\n"
    "###                                                                          ###\n"
    "##                ############################################                ##\n"
    "##              ################################################              ##\n"
    "##             ##################################################             ##\n"
    "##             ##################################################             ##\n"
    "##             ##################################################             ##\n"
    "##             ##################################################             ##\n"
    "##              ################################################              ##\n"
    "##                ############################################                ##\n"
    "###                         F                                                ###\n"
    "####                        F                                               ####\n"
    "#####                       F    S                                         #####\n"
    "#######                     F                                            #######\n"
    "###########                 F                                        ###########\n"
    "################################################################################\n";

static const KeyNote key_notes[] = {
    {"laps", "In a race of laps."},
    {"rivals", "With none, it is enough to finish."},
    {"pace", "The quickest rival's percentage of top speed."},
    {"look", "The colours and the scenery."},
    {"top-speed", "In columns a second. A faster car turns wider."},
    {"grip", "The less, the more a car slides."},
    {"pole", "Whether the player starts in front."},
    {"gate-every", "Seconds from one opening of the gates to the next."},
    {"gold", "The time for gold, in seconds. 0 works it out from the track."},
    {0}};

static Vec place_of_car(const void *state, const Level *level)
{
    (void)level;
    return ((const Racer *)state)->cars[0].at;
}

static void set_gold_time(const void *state, const Level *level, Buffer *assignments)
{
    (void)level;
    const int tenths = (hundredths_of(((const Racer *)state)->cars[0].finished_at) + 9) / 10;
    buffer_format(assignments, "gold=%d.%d\n", tenths / 10, tenths % 10);
}

static const Editing editing = {{ground_entries, ENTRY_COUNT},
                                NAMES(starter_track),
                                key_notes,
                                .piece_at = place_of_car,
                                set_gold_time};

#endif
