#include "help.h"

#include "flags.h"
#include "session/games.h"

#include <stdio.h>

static const char commands[] =
    "Play:\n"
    "  arcade                           the menu\n"
    "  arcade GAME [LEVEL]              play a level, by name or from a file\n"
    "  arcade tour GAME                 play the game's levels as one contest\n"
    "  arcade daily                     play today's challenge\n"
    "  arcade resume                    go on with an interrupted run\n"
    "\nPlay with others on this host:\n"
    "  arcade host GAME [LEVEL]         open a room\n"
    "  arcade rooms                     list the rooms\n"
    "  arcade join [ROOM]               take a seat in a room, or yours again\n"
    "  arcade spectate [ROOM]           watch a room\n"
    "  arcade kiosk FOLDER              serve guests, as sshd's ForceCommand\n"
    "\nScores and recordings:\n"
    "  arcade scores [GAME]             print the score tables\n"
    "  arcade runs                      list your recordings\n"
    "  arcade watch FILE                play a recording back\n"
    "  arcade verify FILE               check a recording\n"
    "  arcade export FILE               print a recording as asciicast v2\n"
    "\nLevels:\n"
    "  arcade list [GAME]               list the levels\n"
    "  arcade show GAME LEVEL           print a level's text\n"
    "  arcade check GAME FILE...        look for mistakes in levels\n"
    "  arcade sim GAME [LEVEL]          play without a terminal\n";

static const char *const group_headings[GROUP_COUNT] = {
    [GROUP_PLAY] = "Options for play", [GROUP_TERMINAL] = "Options for the terminal",
    [GROUP_HOST] = "Options for host", [GROUP_SIM] = "Options for sim",
    [GROUP_OTHER] = "Other options",
};

static void print_group(FlagGroup group)
{
    printf("\n%s:\n", group_headings[group]);
    for (const FlagRow *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        Phrase usage;
        TEXT_SET(usage.text, "--%s %s", flag->name, flag->value ? flag->value : "");
        if (flag->group == group)
            printf("  %-33s%s\n", usage.text, flag->help);
    }
}

void help_print(void)
{
    fputs("Usage: arcade [COMMAND] [GAME [LEVEL]] [OPTION]...\nGames:", stdout);
    for (int i = 0; i < game_count; i++)
        printf(" %s", game_at(i)->name);
    printf("\n\n%s", commands);
    for (FlagGroup group = 0; group < GROUP_COUNT; group++)
        print_group(group);
    puts("\nIn play: arrows, WASD, hjkl or the keypad move, Space acts, e is the second\n"
         "action, p pauses, ? helps, q leaves. The manual is in 'man arcade'.");
}
