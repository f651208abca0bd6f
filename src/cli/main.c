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

typedef enum GameArgument { NO_GAME, MAYBE_GAME, NEEDS_GAME } GameArgument;

/* What a kiosk's guest may do with a command. Only one who plays needs a name. */
typedef enum GuestAccess { NOT_FOR_GUESTS, GUESTS_READ, GUESTS_PLAY } GuestAccess;

typedef struct Command {
    const char *name, *usage;
    GameArgument game;
    int least_words, most_words; /* after the game */
    GuestAccess guests;
    int (*perform)(const Request *request, Error *error);
} Command;

static int command_kiosk(const Request *request, Error *error);

/* The command that is meant when the first word names no other. */
static const Command play = {.name = "",
                             .usage = "[GAME [LEVEL]]",
                             .game = MAYBE_GAME,
                             .most_words = 1,
                             .guests = GUESTS_PLAY,
                             .perform = command_play};

static const Command commands[] = {
    {.name = "tour",
     .usage = "tour GAME",
     .game = NEEDS_GAME,
     .guests = GUESTS_PLAY,
     .perform = command_play},
    {.name = "daily", .usage = "daily", .guests = GUESTS_PLAY, .perform = command_daily},
    {.name = "host",
     .usage = "host GAME [LEVEL]",
     .game = NEEDS_GAME,
     .most_words = 1,
     .guests = GUESTS_PLAY,
     .perform = command_host},
    {.name = "rooms", .usage = "rooms", .guests = GUESTS_READ, .perform = command_rooms},
    {.name = "join",
     .usage = "join [ROOM]",
     .most_words = 1,
     .guests = GUESTS_PLAY,
     .perform = command_join},
    {.name = "spectate",
     .usage = "spectate [ROOM]",
     .most_words = 1,
     .guests = GUESTS_PLAY,
     .perform = command_spectate},
    {.name = "list",
     .usage = "list [GAME]",
     .game = MAYBE_GAME,
     .guests = GUESTS_READ,
     .perform = command_list},
    {.name = "show",
     .usage = "show GAME LEVEL",
     .game = NEEDS_GAME,
     .least_words = 1,
     .most_words = 1,
     .perform = command_show},
    {.name = "check",
     .usage = "check GAME FILE...",
     .game = NEEDS_GAME,
     .least_words = 1,
     .most_words = INT_MAX,
     .perform = command_check},
    {.name = "sim",
     .usage = "sim GAME [LEVEL]",
     .game = NEEDS_GAME,
     .most_words = 1,
     .perform = command_sim},
    {.name = "scores",
     .usage = "scores [GAME]",
     .game = MAYBE_GAME,
     .guests = GUESTS_READ,
     .perform = command_scores},
    {.name = "resume", .usage = "resume", .guests = GUESTS_PLAY, .perform = command_resume},
    {.name = "runs", .usage = "runs", .perform = command_runs},
    {.name = "watch",
     .usage = "watch FILE",
     .least_words = 1,
     .most_words = 1,
     .perform = command_watch},
    {.name = "verify",
     .usage = "verify FILE",
     .least_words = 1,
     .most_words = 1,
     .perform = command_verify},
    {.name = "export",
     .usage = "export FILE",
     .least_words = 1,
     .most_words = 1,
     .perform = command_export},
    {.name = "kiosk",
     .usage = "kiosk FOLDER",
     .least_words = 1,
     .most_words = 1,
     .perform = command_kiosk},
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
    if (request->word_count < command->least_words || request->word_count > command->most_words)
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
static const Command *parse_request(const Options *options, Request *request, Error *error)
{
    *request =
        (Request){.options = options, .words = options->words, .word_count = options->word_count};
    const Command *command = take_command(request);
    request->is_tour = options->tour || strcmp(command->name, "tour") == 0;
    if (options->app.visit && command->guests == NOT_FOR_GUESTS) {
        error_set(error, (Place){0, 0}, "'%s' is not for guests", command->name);
        return NULL;
    }
    if (!take_game(request, command, error) || !check_usage(request, command, error))
        return NULL;
    return command;
}

static int perform_command(const Command *command, const Request *request, Error *error)
{
    return request->options->hall ? command_board(request, error)
                                  : command->perform(request, error);
}

/* The guest's words and level are checked first, so that a mistake takes up no slot. */
static int command_kiosk(const Request *request, Error *error)
{
    GuestWords words;
    Visit visit = {0};
    Request asked;
    if (!kiosk_read_words(&words, error))
        return EXIT_BAD_USAGE;
    Options options = {.words = words.words,
                       .word_count = words.count,
                       .app = request->options->app,
                       .ticks = NOT_GIVEN};
    options.app.visit = &visit;
    if (options.app.idle_seconds == 0)
        options.app.idle_seconds = USUAL_IDLE_SECONDS;
    const Command *command = parse_request(&options, &asked, error);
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
    const Command *command = parse_request(options, &request, error);
    return command ? perform_command(command, &request, error) : EXIT_BAD_USAGE;
}

/* Files are UTF-8 whatever the player's locale is, so that is how text is always read. It also
 * keeps ncurses from using the REP sequence, which some terminals lack. Returns whether the
 * player's terminal takes UTF-8, which a locale that this host lacks still says by its name. */
static bool set_locale(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    const char *name = text_locale_name();
    const bool is_set = setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    if (!is_set)
        setlocale(LC_CTYPE, "C");
    return is_set && (strcasestr(name, "UTF-8") || strcasestr(name, "UTF8"));
}

/* A write that failed earlier may have left nothing to flush, so the stream's error is checked too.
 */
static bool finish_output(Error *error)
{
    if (fflush(stdout) != 0)
        return file_fail("standard output", error);
    return !ferror(stdout) || fail(error, "standard output: some of it could not be written");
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

    if (status == EXIT_DONE && !finish_output(&error))
        status = EXIT_BAD_FILE;
    if (status != EXIT_DONE)
        print_error(&error);
    return status;
}
