/* Reads the command line and hands it to one command. */
#include "kiosk.h"
#include "print.h"
#include "usage.h"

#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { USUAL_IDLE_SECONDS = 300 };

static int perform_command(const Command *command, const Request *request, Error *error)
{
    if (request->options->given[FLAG_HALL])
        return command_board(request, error);
    if (request->options->given[FLAG_RESULT])
        return command_daily_result(request, error);
    return command->perform(request, error);
}

/* A guest's own levels are known only once they have a place. A newcomer is told of a mistake
 * before being asked for a name. */
static int perform_for_guest(const Command *command, const Request *asked, const char *folder,
                             Visit *visit, Error *error)
{
    const bool plays = command->guests == GUESTS_PLAY;
    if (!kiosk_enter(visit, folder, asked->options, plays, error))
        return EXIT_BAD_FILE;
    int status = asked->game ? request_find_level(asked, "", &(LevelSource){0}, error) : EXIT_DONE;
    if (status == EXIT_DONE && kiosk_admit(visit, asked->options, plays, error))
        status = perform_command(command, asked, error);
    else if (status == EXIT_DONE && error->text[0])
        status = EXIT_BAD_FILE;
    visit_end(visit);
    return status;
}

static int serve_guest(const Request *request, Error *error)
{
    GuestWords words;
    Visit visit = {0};
    Request asked;
    const Command *command = NULL;
    if (!kiosk_read_words(&words, error))
        return EXIT_BAD_USAGE;
    Options options = {
        .words = words.words, .word_count = words.count, .app = request->options->app};
    options.app.visit = &visit;
    if (options.app.idle_seconds == 0)
        options.app.idle_seconds = USUAL_IDLE_SECONDS;
    int status = usage_parse(&options, &asked, &command, error);
    options.given[FLAG_HALL] = command->perform == command_scores ? "" : NULL;
    options.numbers[FLAG_GUESTS] = request->options->numbers[FLAG_GUESTS];
    if (status == EXIT_DONE)
        status = perform_for_guest(command, &asked, request->words[0], &visit, error);
    request_free(&asked);
    return status;
}

static int perform(const Options *options, Error *error)
{
    if (options->given[FLAG_HELP] ||
        (options->word_count > 0 && strcasecmp(options->words[0], "help") == 0)) {
        usage_print_help();
        return EXIT_DONE;
    }
    if (options->given[FLAG_VERSION]) {
        puts("arcade " ARCADE_VERSION);
        return EXIT_DONE;
    }
    Request request;
    const Command *command = NULL;
    int status = usage_parse(options, &request, &command, error);
    if (status == EXIT_DONE)
        status = command->perform ? perform_command(command, &request, error)
                                  : serve_guest(&request, error);
    request_free(&request);
    return status;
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
        options.app.program = argv[0];
        status = perform(&options, &error);
        options_free(&options);
    }

    if (status == EXIT_DONE && !finish_output(&error))
        status = EXIT_BAD_FILE;
    if (status != EXIT_DONE)
        print_error(&error);
    return status;
}
