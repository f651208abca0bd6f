/* The picks of the racer, as they are offered. */
#ifndef RACER_PICK_CARDS_H
#define RACER_PICK_CARDS_H

#include "picks.h"

/* clang-format off */
static const Pick pick_cards[PICK_COUNT] = {
    [PICK_PINBALL] = {"Pinball", PINK, .worth = 17, "You never crash: a wall bounces you on down the road.",
        "######*######\n"
        "    /   \\\n"
        "  /       \\\n"
        "=@@>      =@@>"},
    [PICK_OIL_CAN] = {"Oil Can", LILAC, .worth = 10, "You drip oil, which spins any car but yours.",
        " \\o\n"
        "  o\\ %%%   %%%  =@@>\n"
        "     %%%   %%%"},
    [PICK_KNOBBLES] = {"Knobbles", SAND, .worth = 6, "Dirt, ice and oil drive you on, and a wall does not drag.",
        "   :.:.:.:.:\n"
        " :::  =@@> :.:\n"
        "   :.:.:.:.:"},
    [PICK_GOLD_RUSH] = {"Gold Rush", GOLD, .worth = 4, "Coins appear on the road ahead. Each makes you faster.",
        "           $\n"
        " =@@>   $     $\n"
        "                 $", "A crash spills some"},
    [PICK_BULL_BAR] = {"Bull Bar", RED, .worth = 8, "A car that you touch spins out, and you lose no speed.",
        "        \\ /\n"
        " =@@>]   * \\o\n"
        "        / \\ o\\"},
    [PICK_ROCKET] = {"Rocket", ORANGE, .worth = 9, "The nitro tank fills by itself, every few seconds.",
        "  *-\n"
        "***--=@@>  N N N\n"
        "  *-", "It fires by itself"},
    [PICK_BLINK] = {"Blink", CYAN, .worth = 13, "Nitro is a leap far down the road, round any bend.",
        "::::  . + * .\n"
        "             *\n"
        "      <@@= +'"},
    [PICK_TOW_ROPE] = {"Tow Rope", YELLOW, .worth = 4, "Any car ahead of you hauls you along at nitro speed.",
        "\n"
        "=@@>- - - - -=oo>"},
    [PICK_SLOT_CAR] = {"Slot Car", SILVER, .worth = 5, "You never slide, and turn as sharply at any speed.",
        "---=@@>----.\n"
        "            |\n"
        "   <--------'", "A lower top speed"},
    [PICK_FLYWHEEL] = {"Flywheel", GREEN, .worth = 4, "You gain speed for as long as you touch no wall.",
        "       - =@@>\n"
        "    - -- =@@>\n"
        "- -- --- =@@>"},
    [PICK_PAVER] = {"Paver", PEACH, .worth = 2, "Out of each bend you lay a boost pad, for your next laps.",
        "   .-- >>> =@@>\n"
        "  |    >>>\n"
        "  |"},
    [PICK_DRIFTER] = {"Drifter", YELLOW, .worth = 11, "Every bend gives a kick: no brake needed, and walls forgiven.",
        "   .::: =@@>\n"
        " ::      KICK!\n"
        " ::"},
    [PICK_BACKFIRE] = {"Backfire", ORANGE, .worth = 7, "Each kick or nitro stalls any rival that is near.",
        "      \\ | /\n"
        "=oo> -- * --=@@>\n"
        "      / | \\"},
    [PICK_MONSTER] = {"Monster", SALMON, .worth = 4, "A fifth more speed, and steering to match.",
        "   _!!!_\n"
        "==[ @@@ ]>\n"
        "  (O) (O)", "Crashes stall longer"},
};
/* clang-format on */

static const PickPair pick_pairs[] = {
    {PICK_PINBALL, PICK_FLYWHEEL, 22, "a bounce costs no speed at all"},
    {PICK_GOLD_RUSH, PICK_BULL_BAR, 4, "a car that you ram drops five"},
    {PICK_ROCKET, PICK_BLINK, 20, "each leap ends in a burst"},
    {PICK_DRIFTER, PICK_PAVER, 3, "pads drive you for twice as long"},
    {PICK_OIL_CAN, PICK_BACKFIRE, 6, "the oil burns, and stalls twice as long"},
    {PICK_SLOT_CAR, PICK_MONSTER, 9, "neither has its price"},
};

#endif
