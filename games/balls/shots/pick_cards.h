/* The picks of shots, as they are offered. */
#ifndef BALLS_SHOTS_PICK_CARDS_H
#define BALLS_SHOTS_PICK_CARDS_H

#include "picks.h"

/* clang-format off */
static const Pick pick_cards[PICK_COUNT] = {
    [PICK_MAGNETS] = {"Magnets", CYAN, .worth = 13, "The holes pull at a ball that rolls near them.",
        "(1). . . .\n"
        "          '.  .-.\n"
        "         > > (   )\n"
        "              '-'"},
    [PICK_SINKHOLES] = {"Sinkholes", LILAC, .worth = 9, "No ball is too fast to drop, so hit as hard as you like.",
        "          .---.\n"
        "==== (1) ( (@) )\n"
        "          '---'"},
    [PICK_HINDSIGHT] = {"Hindsight", YELLOW, .worth = 18, "After a miss, the hole says POT when your next aim is right.",
        "             .-.\n"
        "(@)..(1)++++(POT)\n"
        "             '-'"},
    [PICK_MULLIGAN] = {"Mulligan", GREEN, .worth = 4, "Your first miss on each table is taken back, stroke and all.",
        "  .-------.\n"
        "  v       |\n"
        " (@) . . (1)"},
    [PICK_LIFEBELT] = {"Lifebelt", ORANGE, .worth = 3, "The cue ball never drops. A hole throws it at the next ball.",
        "        .-.\n"
        "(@). . (=@=)\n"
        "      . '-'\n"
        "  (1)'"},
    [PICK_REBOUND] = {"Rebound", PINK, .worth = 11, "A ball comes off a cushion bent toward a hole.",
        "=======*=======\n"
        "    .'  '.  .-.\n"
        " (1)      '(   )\n"
        "            '-'"},
    [PICK_BANKER] = {"Banker", GOLD, .worth = 8, "A pot off a cushion, or off another ball, costs no stroke.",
        "=======*=======\n"
        "    .'  '.\n"
        " (1)   +1 stroke"},
    [PICK_CADDIE] = {"Caddie", SAND, .worth = 2, "After a miss, put the cue ball wherever you like.",
        "    ^\n"
        " < <@> >  (1)\n"
        "    v"},
    [PICK_QUAKE] = {"Quake", RED, .worth = 8, "Each pot shakes the other balls toward the holes.",
        "(2)>    .-.\n"
        "   ~~~ ( 1 ) <(3)\n"
        "(4)>    '-'"},
    [PICK_ICE_RINK] = {"Ice Rink", ICE, .worth = 3, "The cloth is ice. Balls roll twice as far, and pass more holes.",
        "    .'.    .'\n"
        "  .'   '..'\n"
        "(1)  *    *", "Cue ball slides too"},
    [PICK_MOLE] = {"Mole", TAN, .worth = 12, "A miss digs a new hole, just beyond the ball that you missed.",
        "          .:.-.:.\n"
        "(@)  (1)   (o o)\n"
        "          ':'-':'"},
    [PICK_HOT_STREAK] = {"Hot Streak", ORANGE, .worth = 8, "Every second pot in a row gives a stroke back.",
        "  )   )\n"
        " (1) (2)  +1\n"
        "  ^   ^"},
    [PICK_GAMBLER] = {"Gambler", SALMON, .worth = 2, "The holes are twice as wide.",
        "  . ' ' ' .\n"
        " :   .-.   :\n"
        " :  (   )  :\n"
        "  ' . . . '", "First miss counts 2"},
    [PICK_ECHO] = {"Echo", WHITE, .worth = 9, "Pot with follow or draw, and a ghost pots one more. Once a table.",
        "(@)..(1)++ O\n"
        "\n"
        "(&)..(2)++ O"},
};
/* clang-format on */

static const PickPair pick_pairs[] = {
    {PICK_REBOUND, PICK_BANKER, 24, "such a pot also earns a stroke"},
    {PICK_MAGNETS, PICK_QUAKE, 16, "the quake is twice as strong"},
    {PICK_ICE_RINK, PICK_SINKHOLES, 8, "cushions take no pace off"},
    {PICK_GAMBLER, PICK_MULLIGAN, 6, "two misses are taken back"},
    {PICK_HOT_STREAK, PICK_CADDIE, 6, "a streak gives ball in hand too"},
    {PICK_LIFEBELT, PICK_ECHO, 4, "it echoes twice a table"},
};

#endif
