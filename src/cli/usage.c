#include "usage.h"

#include "session/games.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define WITH(flag) (1U << FLAG_##flag)

/* The first is meant when the first word names no other. */
static const Command commands[] = {
    {"", "[GAME [LEVEL]]", "the menu; or a level: a name, a file or a code", command_play,
     GUESTS_PLAY, WITH(LOCAL) | WITH(TIME_TRIAL) | WITH(GHOST), .heading = "Play"},
    {"tour", "GAME [+WORD]", "play the game's levels in a row, or a journey", command_play,
     GUESTS_PLAY, .flags = WITH(LOCAL)},
    {"daily", "", "play today's challenge", command_daily, GUESTS_PLAY, .flags = WITH(RESULT)},
    {"resume", "", "go on with an interrupted run", command_resume, .guests = GUESTS_PLAY},
    {"host", "GAME [LEVEL]", "open a room", command_host, GUESTS_PLAY,
     WITH(ROOM) | WITH(PRIVATE) | WITH(SEATS) | WITH(TOUR),
     .heading = "Play with others on this host"},
    {"rooms", "", "list the rooms", command_rooms, .guests = GUESTS_READ},
    {"join", "[ROOM]", "take a seat in a room, or yours again", command_join,
     .guests = GUESTS_PLAY},
    {"spectate", "[ROOM]", "watch a room", command_spectate, .guests = GUESTS_PLAY},
    {"kiosk", "FOLDER", "serve guests, as sshd's ForceCommand", .flags = WITH(IDLE) | WITH(GUESTS)},
    {"guests", "FOLDER [VERB...]", "see who is in a kiosk; say, kick, ban, close...",
     .perform = command_guests},
    {"scores", "[GAME [LEVEL]]", "print the score tables", command_scores, GUESTS_READ, WITH(HALL),
     .heading = "Scores and recordings"},
    {"runs", "", "list your recordings", .perform = command_runs},
    {"watch", "FILE", "play a recording back", .perform = command_watch},
    {"verify", "FILE", "check a recording", .perform = command_verify},
    {"export", "FILE", "print a recording as asciicast v2", .perform = command_export},
    {"list", "[GAME]", "list the levels", command_list, GUESTS_READ, .heading = "Levels"},
    {"show", "GAME LEVEL", "print a level's text", .perform = command_show},
    {"edit", "GAME [LEVEL]", "draw a level, or change one", command_edit, .guests = GUESTS_PLAY},
    {"share", "GAME LEVEL", "print a level as a code for a chat", command_share,
     .guests = GUESTS_READ},
    {"check", "[GAME] FILE...", "look for mistakes in levels and contests", command_check,
     .flags = WITH(ROUTE)},
    {"sim", "GAME [LEVEL]", "play without a terminal", command_sim,
     .flags = WITH(TIME_TRIAL) | WITH(SEATS) | WITH(TOUR) | WITH(TICKS) | WITH(PLAYER) |
              WITH(SCREEN) | WITH(DETAILS) | WITH(RECORD)},
};

static Phrase spell(const Command *command, bool with_arguments)
{
    const char *arguments = with_arguments || !command->name[0] ? command->arguments : "";
    Phrase usage;
    TEXT_SET(usage.text, "arcade %s%s%s", command->name,
             command->name[0] && arguments[0] ? " " : "", arguments);
    return usage;
}

static bool is_allowed(const Command *command, const Options *options)
{
    return rights_of(options->app.visit).has_shell || command->guests != NOT_FOR_GUESTS;
}

static const char *take_word(Request *request)
{
    request->word_count--;
    return *request->words++;
}

static const Command *take_command(Request *request)
{
    for (int i = 1; i < LENGTH(commands) && request->word_count > 0; i++)
        if (strcasecmp(commands[i].name, request->words[0]) == 0) {
            take_word(request);
            return &commands[i];
        }
    return commands;
}

static bool take_game(Request *request, const Command *command, Error *error)
{
    const char *word = request->word_count > 0 ? take_word(request) : NULL;
    request->game = word ? game_named(word) : NULL;
    if (request->game || (!word && command->arguments[0] == '['))
        return true;

    char choices[400] = "";
    for (int i = 0; i < game_count; i++)
        TEXT_APPEND(choices, "%s%s", i > 0 ? ", " : "", game_at(i)->name);
    for (int i = 1; i < LENGTH(commands) && command == commands; i++)
        if (is_allowed(&commands[i], request->options))
            TEXT_APPEND(choices, "%s%s", i > 1 ? ", " : "; or a command: ", commands[i].name);
    if (!word)
        return fail(error, "%s needs a game; choose %s", command->name, choices);
    return fail(error, "unknown game '%.40s'; choose %s", word, choices);
}

/* A code says which game it is for, and so may a file. Of several files, each may. */
static int take_game_and_level(Request *request, const Command *command, Error *error)
{
    const bool takes_files = strstr(command->arguments, "FILE...") != NULL;
    const bool takes_level = takes_files || strstr(command->arguments, "LEVEL");
    if (!takes_level || request->word_count == 0)
        return take_game(request, command, error) ? EXIT_DONE : EXIT_BAD_USAGE;
    if (game_named(request->words[0]))
        request->game = game_named(take_word(request));
    const int status = request_take_code(request, error);
    if (status != EXIT_DONE || request->game)
        return status;
    if (rights_of(request->options->app.visit).has_shell && file_exists(request->words[0]) &&
        (takes_files || request->word_count == 1))
        return takes_files ? EXIT_DONE : request_take_game_of_file(request, error);
    return take_game(request, command, error) ? EXIT_DONE : EXIT_BAD_USAGE;
}

static bool check_word_count(const Request *request, const Command *command, Error *error)
{
    const char *rest = command->arguments;
    if (strstr(rest, "GAME"))
        rest = strchr(rest, ' ') ? strchr(rest, ' ') + 1 : "";
    const int least = rest[0] && rest[0] != '[' ? 1 : 0;
    const int most = strstr(rest, "...") ? INT32_MAX : rest[0] != '\0';
    return (request->word_count >= least && request->word_count <= most) ||
           fail(error, "usage: %s", spell(command, true).text);
}

static bool check_flag(const Command *command, Flag flag, Error *error)
{
    char takers[200] = "";
    for (int i = 0; i < LENGTH(commands); i++)
        if (commands[i].flags >> flag & 1)
            TEXT_APPEND(takers, "%s'%s'", takers[0] ? " or " : "", spell(&commands[i], false).text);
    return !takers[0] || (command->flags >> flag & 1) ||
           fail(error, "--%s only goes with %s%s", flags[flag].name, takers,
                flag == FLAG_LOCAL ? "; sim and host have --seats" : "");
}

/* The options that a command takes, but not with certain others. */
static bool check_conflicts(const Request *request, Error *error)
{
    const char *const *given = request->options->given;
    if (given[FLAG_GHOST] && (given[FLAG_DEMO] || given[FLAG_LOCAL]))
        return fail(error, "--ghost only goes with a track, for one player");
    if (given[FLAG_TIME_TRIAL] && (request->is_tour || (given[FLAG_DEMO] && !request->game)))
        return fail(error, "--time-trial only goes with a single track");
    if (request->is_tour && request->word_count > 0 && request->words[0][0] != LEVEL_WORD_MARK)
        return fail(error, "a tour takes no level, only the word of a journey, as in +otter");
    return !given[FLAG_SET] || request->game ||
           fail(error, "--set needs a game, as in 'arcade invaders --set lives=5'");
}

int usage_parse(const Options *options, Request *request, const Command **command, Error *error)
{
    *request =
        (Request){.options = options, .words = options->words, .word_count = options->word_count};
    const Command *found = *command = take_command(request);
    request->is_tour = options->given[FLAG_TOUR] || strcmp(found->name, "tour") == 0;
    if (!is_allowed(found, options)) {
        error_set(error, (Place){0, 0}, "'%s' is not for guests", found->name);
        return EXIT_BAD_USAGE;
    }
    const int status =
        strstr(found->arguments, "GAME") ? take_game_and_level(request, found, error) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    bool is_right = check_word_count(request, found, error);
    for (Flag flag = 0; flag < FLAG_COUNT && is_right; flag++)
        is_right = !options->given[flag] || check_flag(found, flag, error);
    return is_right && check_conflicts(request, error) ? EXIT_DONE : EXIT_BAD_USAGE;
}

static void print_row(const char *heading, const char *usage, const char *help)
{
    if (heading)
        printf("\n%s:\n", heading);
    printf("  %-30s %s\n", usage, help);
}

void usage_print_help(void)
{
    fputs("Usage: arcade [COMMAND] [GAME [LEVEL]] [OPTION]...\nGames:", stdout);
    for (int i = 0; i < game_count; i++)
        printf(" %s", game_at(i)->name);
    putchar('\n');
    for (const Command *command = commands; command < commands + LENGTH(commands); command++)
        print_row(command->heading, spell(command, true).text, command->help);
    for (const FlagRow *flag = flags; flag < flags + FLAG_COUNT; flag++) {
        Phrase usage;
        TEXT_SET(usage.text, "--%s %s", flag->name, flag->value ? flag->value : "");
        print_row(flag->heading, usage.text, flag->help);
    }
    puts("\nAny +WORD is a new LEVEL, and +WORD.5 one of the hardest grade; + takes a word\n"
         "by chance. A tour with a +WORD is a journey, which goes on until you lose.");
    puts("\nIn play: arrows, WASD, hjkl or the keypad move, Space acts, e is the second\n"
         "action, p pauses, ? helps, q leaves. The manual is in 'man arcade'.");
}
