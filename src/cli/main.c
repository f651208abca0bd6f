/* Reads the command line and hands it to one command. */
#include "board_command.h"
#include "check_command.h"
#include "help.h"
#include "kiosk.h"
#include "level_commands.h"
#include "print.h"
#include "recording_commands.h"
#include "room_commands.h"
#include "scores_command.h"
#include "session/games.h"
#include "sim_command.h"
#include "terminal_commands.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { USUAL_IDLE_SECONDS = 300 };

typedef struct Command {
    const char *name, *usage;
    enum { NO_GAME, MAYBE_GAME, NEEDS_GAME } game;
    int least, most; /* words after the game */
    enum { NOT_FOR_GUESTS, GUESTS_READ, GUESTS_PLAY } guests;
    int (*perform)(const Request *request, Error *error);
} Command;

static int command_kiosk(const Request *request, Error *error);

static const Command play = {"", "[GAME [LEVEL]]", MAYBE_GAME, 0, 1, GUESTS_PLAY, command_play};

static const Command commands[] = {
    {"tour", "tour GAME", NEEDS_GAME, 0, 0, GUESTS_PLAY, command_play},
    {"daily", "daily", NO_GAME, 0, 0, GUESTS_PLAY, command_daily},
    {"host", "host GAME [LEVEL]", NEEDS_GAME, 0, 1, GUESTS_PLAY, command_host},
    {"rooms", "rooms", NO_GAME, 0, 0, GUESTS_READ, command_rooms},
    {"join", "join [ROOM]", NO_GAME, 0, 1, GUESTS_PLAY, command_join},
    {"spectate", "spectate [ROOM]", NO_GAME, 0, 1, GUESTS_PLAY, command_spectate},
    {"list", "list [GAME]", MAYBE_GAME, 0, 0, GUESTS_READ, command_list},
    {"show", "show GAME LEVEL", NEEDS_GAME, 1, 1, NOT_FOR_GUESTS, command_show},
    {"check", "check GAME FILE...", NEEDS_GAME, 1, INT_MAX, NOT_FOR_GUESTS, command_check},
    {"sim", "sim GAME [LEVEL]", NEEDS_GAME, 0, 1, NOT_FOR_GUESTS, command_sim},
    {"scores", "scores [GAME]", MAYBE_GAME, 0, 0, GUESTS_READ, command_scores},
    {"resume", "resume", NO_GAME, 0, 0, GUESTS_PLAY, command_resume},
    {"runs", "runs", NO_GAME, 0, 0, NOT_FOR_GUESTS, command_runs},
    {"watch", "watch FILE", NO_GAME, 1, 1, NOT_FOR_GUESTS, command_watch},
    {"verify", "verify FILE", NO_GAME, 1, 1, NOT_FOR_GUESTS, command_verify},
    {"export", "export FILE", NO_GAME, 1, 1, NOT_FOR_GUESTS, command_export},
    {"kiosk", "kiosk FOLDER", NO_GAME, 1, 1, NOT_FOR_GUESTS, command_kiosk},
};

static const char *take_word(Request *request)
{
    request->word_count--;
    return *request->words++;
}

static const Command *take_command(Request *request)
{
    for (int i = 0; i < LENGTH(commands) && request->word_count > 0; i++)
        if (strcasecmp(commands[i].name, request->words[0]) == 0) {
            take_word(request);
            return &commands[i];
        }
    return &play;
}

static bool take_game(Request *request, const Command *command, Error *error)
{
    if (command->game == NO_GAME || (command->game == MAYBE_GAME && request->word_count == 0))
        return true;
    const char *word = request->word_count > 0 ? take_word(request) : NULL;
    request->game = word ? game_named(word) : NULL;
    if (request->game)
        return true;

    char choices[400] = "";
    for (int i = 0; i < game_count; i++)
        TEXT_APPEND(choices, "%s%s", i > 0 ? ", " : "", game_at(i)->name);
    for (int i = 0; i < LENGTH(commands) && command == &play; i++)
        if (!request->options->app.visit || commands[i].guests != NOT_FOR_GUESTS)
            TEXT_APPEND(choices, "%s%s", i > 0 ? ", " : "; or a command: ", commands[i].name);
    if (!word)
        return fail(error, "%s needs a game; choose %s", command->name, choices);
    return fail(error, "unknown game '%.40s'; choose %s", word, choices);
}

static bool check_usage(const Request *request, const Command *command, Error *error)
{
    const Options *options = request->options;
    if (request->word_count < command->least || request->word_count > command->most)
        return fail(error, "usage: arcade %s", command->usage);
    if (options->sim_option && command->perform != command_sim)
        return fail(error, "--%s only goes with 'arcade sim'", options->sim_option);
    if ((options->seats > 0 || options->tour) && command->perform != command_sim &&
        command->perform != command_host)
        return fail(error, "--%s only goes with 'arcade sim' or 'arcade host'",
                    options->tour ? "tour" : "seats");
    if ((options->room || options->is_private) && command->perform != command_host)
        return fail(error, "--%s only goes with 'arcade host'", options->room ? "room" : "private");
    if (options->route && command->perform != command_check)
        return fail(error, "--route only goes with 'arcade check'");
    if (options->hall && command->perform != command_scores)
        return fail(error, "--hall only goes with 'arcade scores'");
    if ((options->guests > 0 || (options->app.idle_seconds > 0 && !options->app.visit)) &&
        command->perform != command_kiosk)
        return fail(error, "--%s only goes with 'arcade kiosk'",
                    options->guests > 0 ? "guests" : "idle");
    if (options->ghost && (command != &play || options->demo || options->app.players > 1))
        return fail(error, "--ghost only goes with a track, for one player");
    if (options->app.players > 1 && command->perform != command_play)
        return fail(error, "--local only goes with a game, a tour or the menu; sim has --seats");
    if (options->app.is_time_trial && (request->is_tour || (options->demo && !request->game) ||
                                       (command != &play && command->perform != command_sim)))
        return fail(error, "--time-trial only goes with a track, the menu or 'arcade sim'");
    if (options->tour && request->word_count > 0)
        return fail(error, "--tour takes no level");
    if (options->override_count > 0 && !request->game)
        return fail(error, "--set needs a game, as in 'arcade invaders --set lives=5'");
    return true;
}

/* NULL, with the error set, if the words and options do not make a command. */
static const Command *understand(const Options *options, Request *request, Error *error)
{
    *request = (Request){options, NULL, options->words, .word_count = options->word_count};
    const Command *command = take_command(request);
    request->is_tour = options->tour || strcmp(command->name, "tour") == 0;
    if (options->app.visit && command->guests == NOT_FOR_GUESTS) {
        error_set(error, (Place){0, 0}, "'%s' is not for guests", command->name);
        return NULL;
    }
    return take_game(request, command, error) && check_usage(request, command, error) ? command
                                                                                      : NULL;
}

static int perform_command(const Command *command, const Request *request, Error *error)
{
    return request->options->hall ? command_board(request, error)
                                  : command->perform(request, error);
}

/* The guest's words are understood, and their level found, before the guest is given anything. */
static int command_kiosk(const Request *request, Error *error)
{
    GuestWords words;
    Visit visit = {0};
    Request asked;
    if (!kiosk_read_words(&words, error))
        return EXIT_BAD_USAGE;
    Options options = {words.words, words.count, .app = request->options->app, .ticks = NOT_GIVEN};
    options.app.visit = &visit;
    if (options.app.idle_seconds == 0)
        options.app.idle_seconds = USUAL_IDLE_SECONDS;
    const Command *command = understand(&options, &asked, error);
    if (!command ||
        (asked.game && request_find_level(&asked, "", &(LevelSource){0}, error) != EXIT_DONE))
        return EXIT_BAD_USAGE;
    options.hall = command->perform == command_scores;
    options.guests = request->options->guests;
    if (!kiosk_admit(&visit, request->words[0], &options, command->guests == GUESTS_PLAY, error))
        return error->text[0] ? EXIT_BAD_FILE : EXIT_DONE;
    const int status = perform_command(command, &asked, error);
    visit_end(&visit);
    return status;
}

static int perform(const Options *options, Error *error)
{
    if (options->help) {
        help_print();
        return EXIT_DONE;
    }
    if (options->version) {
        puts("arcade " ARCADE_VERSION);
        return EXIT_DONE;
    }
    Request request;
    const Command *command = understand(options, &request, error);
    return command ? perform_command(command, &request, error) : EXIT_BAD_USAGE;
}

/* Files are UTF-8 whatever the player's locale is, so that is how text is always read. It also
 * keeps ncurses from using the REP sequence, which some terminals lack. Says whether the player's
 * own locale can show more than ASCII. */
static bool set_locale(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "C");
    return false;
}

int main(int argc, char **argv)
{
    const bool unicode = set_locale();
    signal(SIGXFSZ, SIG_IGN); /* a file that may grow no further is an error like a full disk */

    Options options;
    Error error;
    int status = EXIT_BAD_USAGE;
    if (options_parse(&options, argc, argv, &error)) {
        options.app.unicode = unicode;
        status = perform(&options, &error);
        options_free(&options);
    }

    if (status == EXIT_DONE && fflush(stdout) != 0) {
        file_fail("standard output", &error);
        status = EXIT_BAD_FILE;
    }
    if (status != EXIT_DONE)
        print_error(&error);
    return status;
}
