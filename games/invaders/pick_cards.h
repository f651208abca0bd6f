/* The picks of Invaders, as they are offered. */
#ifndef INVADERS_PICK_CARDS_H
#define INVADERS_PICK_CARDS_H

#include "picks.h"

/* clang-format off */
static const Pick pick_cards[PICK_COUNT] = {
    [PICK_TWIN_GUNS] = {"Twin Guns", CYAN, .worth = 8, "Two shots at once, side by side.",
        " | |\n"
        " | |\n"
        " A A\n"
        "[===]", "Slower to reload"},
    [PICK_RICOCHET] = {"Ricochet", PINK, .worth = 16, "A miss comes back down, into the fleet from behind.",
        "   /\\\n"
        "  |  \\\n"
        "  A  {**}\n"
        "[===]"},
    [PICK_DRILL] = {"Drill", LILAC, .worth = 7, "A shot drills on through a whole run of one colour.",
        "  ^\n"
        "{o|o}\n"
        "{o|o}\n"
        "  A"},
    [PICK_SEEKERS] = {"Seekers", GREEN, .worth = 17, "Shots bend toward aliens, and prefer the colour of your set.",
        "     .-(00)\n"
        "   .'\n"
        "  A\n"
        "[===]"},
    [PICK_SHRAPNEL] = {"Shrapnel", ORANGE, .worth = 10, "Each kill throws a splinter to each side.",
        "        \\|/\n"
        "{oo} <- -*- -> {oo}\n"
        "        /|\\\n"
        "         A"},
    [PICK_WINGMAN] = {"Wingman", SKY, .worth = 10, "A drone mirrors you across the field, and fires too.",
        "  |          |\n"
        "  |         <^>\n"
        "  A\n"
        "[===]"},
    [PICK_LOOPHOLES] = {"Loopholes", GREEN, .worth = 8, "Your shots pass through shields, so you can fire from cover.",
        "    |\n"
        " /##|##\\\n"
        " ## A ##\n"
        "  [===]"},
    [PICK_MIRRORS] = {"Mirrors", ICE, .worth = 6, "A bomb that hits a shield flies back up as your shot.",
        " !     ^\n"
        "  \\   /\n"
        " /=====\\\n"
        " ##   ##"},
    [PICK_BUBBLE] = {"Bubble", MINT, .worth = 11, "It stops one hit, and comes back after six sets.",
        "     !\n"
        "  .--*--.\n"
        " (   A   )\n"
        " ( [===] )"},
    [PICK_HOT_ROD] = {"Hot Rod", RED, .worth = 11, "You fire nearly twice as fast.",
        "    |\n"
        "    |\n"
        "    A\n"
        "==[===]", "No shields", 1U << PICK_LOOPHOLES | 1U << PICK_MIRRORS},
    [PICK_FROST] = {"Frost", ICE, .worth = 10, "Each set freezes the enemy and its bombs for a moment.",
        " *    *    *\n"
        "  {oo} (00)\n"
        " *    !    *\n"
        "    *   *"},
    [PICK_ARC] = {"Arc", CYAN, .worth = 6, "Each set fires the beam, for free. Sweep it sideways.",
        " |H|\n"
        " |H|\n"
        "  A\n"
        "[===]"},
    [PICK_FLAK] = {"Flak", YELLOW, .worth = 20, "Shots burst any bomb that they pass, and fly on.",
        "     |\n"
        " -*- | -*-\n"
        "     A\n"
        "   [===]"},
    [PICK_DUG_IN] = {"Dug In", SAND, .worth = 4, "Stand still for a moment, and your shots explode.",
        "  \\ | /\n"
        " -- * --\n"
        "    A\n"
        "//[===]\\\\"},
};
/* clang-format on */

static const PickPair pick_pairs[] = {
    {PICK_RICOCHET, PICK_DRILL, 8, "every shot comes back, hit or miss"},
    {PICK_TWIN_GUNS, PICK_WINGMAN, 8, "the drone fires three at once"},
    {PICK_LOOPHOLES, PICK_MIRRORS, 8, "shots from cover explode"},
    {PICK_HOT_ROD, PICK_BUBBLE, 10, "a new bubble every three sets"},
    {PICK_FROST, PICK_ARC, 1, "the beam burns for the whole frost"},
    {PICK_SEEKERS, PICK_SHRAPNEL, 4, "splinters fly far, and seek"},
    {PICK_FLAK, PICK_DUG_IN, 3, "dug in, flak is twice as wide"},
};

#endif
