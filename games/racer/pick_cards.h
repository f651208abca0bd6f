/* The picks of the racer, as they are offered. */
#ifndef RACER_PICK_CARDS_H
#define RACER_PICK_CARDS_H

#include "picks.h"

/* clang-format off */
static const Pick pick_cards[PICK_COUNT] = {
    [PICK_PINBALL] = {"Pinball", PINK, 20, "You never crash: a wall bounces you on down the road.",
        "######*######\n"
        "    /   \\\n"
        "  /       \\\n"
        "=@@>      =@@>"},
    [PICK_OIL_CAN] = {"Oil Can", VIOLET, 10, "You drip oil all the way round. A rival that meets it spins.",
        " \\o\n"
        "  o\\ ~~~   ~~~  =@@>\n"
        "     ~~~   ~~~"},
    [PICK_KNOBBLES] = {"Knobbles", SAND, 4, "Dirt, ice and oil drive you on, and a wall does not drag.",
        "   :.:.:.:.:\n"
        " %%%  =@@> :.:\n"
        "   :.:.:.:.:"},
    [PICK_PHANTOM] = {"Phantom", LILAC, 4, "You pass through cars and shut gates, and take nitro from each.",
        "       X\n"
        " ::::  X =@@>\n"
        "       X"},
    [PICK_BULL_BAR] = {"Bull Bar", RED, 8, "A car that you touch spins out, and you lose no speed.",
        "        \\ /\n"
        " =@@>]   * \\o\n"
        "        / \\ o\\"},
    [PICK_ROCKET] = {"Rocket", ORANGE, 7, "The nitro tank fills by itself, every few seconds.",
        "  *-\n"
        "***--=@@>  N N N\n"
        "  *-", "When full, it fires"},
    [PICK_BLINK] = {"Blink", CYAN, 16, "Nitro is a leap far down the road, round any bend.",
        "::::  . + * .\n"
        "             *\n"
        "      <@@= +'"},
    [PICK_TOW_ROPE] = {"Tow Rope", YELLOW, 6, "Any car ahead of you hauls you along at nitro speed.",
        "\n"
        "=@@>- - - - -=oo>"},
    [PICK_SLOT_CAR] = {"Slot Car", SILVER, 7, "You never slide, and turn as sharply at any speed.",
        "---=@@>----.\n"
        "            |\n"
        "   <--------'", "A lower top speed"},
    [PICK_FLYWHEEL] = {"Flywheel", GREEN, 6, "You gain speed for as long as you touch no wall.",
        "       - =@@>\n"
        "    - -- =@@>\n"
        "- -- --- =@@>"},
    [PICK_PAVER] = {"Paver", PEACH, 3, "Out of each bend you lay a boost pad, for your next laps.",
        "   .-- >>> =@@>\n"
        "  |    >>>\n"
        "  |"},
    [PICK_DRIFTER] = {"Drifter", YELLOW, 11, "Every bend gives a kick: no brake needed, and walls forgiven.",
        "   .::: =@@>\n"
        " ::      KICK!\n"
        " ::"},
    [PICK_BACKFIRE] = {"Backfire", ORANGE, 12, "Each kick or nitro stalls any rival that is near.",
        "      \\ | /\n"
        "=oo> -- * --=@@>\n"
        "      / | \\"},
    [PICK_MONSTER] = {"Monster", CRIMSON, 1, "A fifth more speed, and steering to match.",
        "   _!!!_\n"
        "==[ @@@ ]>\n"
        "  (O) (O)", "Crashes stall longer"},
};
/* clang-format on */

static const PickPair pick_pairs[] = {
    {PICK_PINBALL, PICK_FLYWHEEL, 16, "a bounce costs no speed at all"},
    {PICK_PHANTOM, PICK_BULL_BAR, 12, "cars spin as you pass near them"},
    {PICK_ROCKET, PICK_BLINK, 22, "each leap ends in a burst"},
    {PICK_DRIFTER, PICK_PAVER, 2, "pads drive you for twice as long"},
    {PICK_OIL_CAN, PICK_BACKFIRE, 6, "the oil burns, and stalls twice as long"},
    {PICK_SLOT_CAR, PICK_MONSTER, 12, "neither has its price"},
};

#endif
