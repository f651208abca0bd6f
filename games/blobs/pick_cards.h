/* The picks of Blobs, as they are offered. */
#ifndef BLOBS_PICK_CARDS_H
#define BLOBS_PICK_CARDS_H

#include "picks.h"

/* clang-format off */
static const Pick pick_cards[PICK_COUNT] = {
    [PICK_FIRE_EATER] = {"Fire Eater", RED, .worth = 7, "The reds are food to you.",
        " .oo.\n"
        "(:oo:)  XX\n"
        "(: < XX XX\n"
        " '--'", "Green is worth less"},
    [PICK_MAGNET] = {"Magnet", GREEN, .worth = 9, "Green food slides toward you.",
        "o ->  .oo.  <- o\n"
        "  o->(:oo:)<-o\n"
        "o ->  '--'  <- o"},
    [PICK_BRAMBLE] = {"Bramble", MINT, .worth = 14, "Thorns never burst you. They hide you, and feed you.",
        " *-  |  -*\n"
        "-- (:oo:) --\n"
        " *-  |  -*"},
    [PICK_SHELL] = {"Shell", SAND, .worth = 5, "Once a level, whatever swallows you spits you out.",
        " .====.\n"
        "[ :oo: ]  (M><M)\n"
        " '===='     ptui"},
    [PICK_LEECH] = {"Leech", PINK, .worth = 19, "You draw mass from any rival that you keep close to.",
        "            .MM.\n"
        "(:oo:)~~<~~(M><M)\n"
        "            'WW'"},
    [PICK_BIG_MOUTH] = {"Big Mouth", YELLOW, .worth = 11, "You swallow any blob that is not heavier than you.",
        " .ooo.\n"
        "(:oo: /  .--.\n"
        "(:::<   (----)\n"
        " '---\\   '--'"},
    [PICK_INK] = {"Ink", LILAC, .worth = 7, "A dash leaves a cloud that dazes the rivals near it.",
        "  z Z  %%%%\n"
        "(M--M)%%%%%%  (:oo:)\n"
        "       %%%%"},
    [PICK_FANGS] = {"Fangs", WHITE, .worth = 8, "Your bite tears off twice as much.",
        " .oo.   .MMM.\n"
        "(:oo:)  >M><M)\n"
        " V  V   'WWW'"},
    [PICK_SOWER] = {"Sower", GREEN, .worth = 11, "You leave seeds that grow into food. Come round for them.",
        "o  o  .  . (:oo:)\n"
        "O\n"
        " O  O  O"},
    [PICK_BOOMERANG] = {"Boomerang", SKY, .worth = 4, "A split flies further, takes no harm, and is soon back.",
        "      . - - - .\n"
        "(:o)           (o:)\n"
        "      ' < - - '"},
    [PICK_COMET] = {"Comet", CYAN, .worth = 3, "Dashes are free, and last twice as long.",
        " . : o .oo.\n"
        ". : o (:oo:)\n"
        " . : o '--'"},
    [PICK_NIMBLE] = {"Nimble", MINT, .worth = 4, "You are quicker, and no slower as you grow.",
        "  -- .oooo.\n"
        "--- (::oo::)\n"
        "  -- '----'", "You waste away faster"},
    [PICK_PLUMP] = {"Plump", SKY, .worth = 9, "Each life starts at 50, too heavy for most rivals to swallow.",
        "       .oooo.\n"
        "(oo)  (::oo::)\n"
        "       '----'"},
    [PICK_QUILLS] = {"Quills", ORANGE, .worth = 15, "A rival that attacks you spills much of itself. Then run.",
        " \\ || /\n"
        "-(:oo:)-  o O o\n"
        " / || \\    o o"},
};
/* clang-format on */

static const PickPair pick_pairs[] = {
    {PICK_MAGNET, PICK_SOWER, 20, "seeds grow larger"},
    {PICK_FANGS, PICK_INK, 1, "a bite dazes for twice as long"},
    {PICK_LEECH, PICK_BIG_MOUTH, 9, "you draw twice as fast"},
    {PICK_FIRE_EATER, PICK_PLUMP, 10, "green is worth all of itself"},
    {PICK_SHELL, PICK_QUILLS, 1, "the shell grows back in 15 s"},
    {PICK_COMET, PICK_NIMBLE, 10, "you do not waste away"},
};

#endif
