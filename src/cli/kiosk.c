#include "kiosk.h"

#include "hall/guest_disk.h"
#include "screens/loop.h"
#include "screens/prompt.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define PLAIN_WORDS_ONLY \
    "a guest can give only plain words, such as 'racer harbour' or 'racer +otter'"

enum { USUAL_GUESTS = 50, READING_SECONDS = 120 };

bool kiosk_read_words(GuestWords *words, Error *error)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    *words = (GuestWords){0};
    if (!command)
        return true;
    const size_t length =
        strspn(command, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_:@+.~ ");
    if (command[length] || length >= sizeof words->text)
        return fail(error, PLAIN_WORDS_ONLY);
    TEXT_SET(words->text, "%s", command);
    char *rest = NULL;
    for (const char *word = strtok_r(words->text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest)) {
        if (words->count == GUEST_WORD_LIMIT || word[0] == '-')
            return fail(error, "a guest can give up to %d words, and no options", GUEST_WORD_LIMIT);
        if (strchr(word, '.') && word[0] != LEVEL_WORD_MARK)
            return fail(error, PLAIN_WORDS_ONLY);
        words->words[words->count++] = word;
    }
    return true;
}

static bool ask_for_name(Visit *visit, const Options *options, Error *error)
{
    const Visit nameless = *visit;
    AppOptions app_options = options->app;
    app_options.visit = &nameless;
    App app = app_new(&app_options);
    if (!app_open(&app, error))
        return false;
    prompt_for_guest_name(&app, visit);
    loop_run(&app);
    app_close(&app);
    return visit->name[0];
}

bool kiosk_enter(Visit *visit, const char *folder, const Options *options, bool needs_name,
                 Error *error)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int slots =
        options->numbers[FLAG_GUESTS] > 0 ? options->numbers[FLAG_GUESTS] : USUAL_GUESTS;
    if (!visit_begin(visit, folder, needs_name && isatty(STDIN_FILENO) ? slots : 0, error))
        return false;
    visit_set_xdg_folders(visit);
    return true;
}

/* Where the kiosk's disk cannot be freed, a guest's files may be only large enough for scores. The
 * alarm is for a guest who asks for a list, and then does not read it. */
bool kiosk_admit(Visit *visit, const Options *options, bool needs_name, Error *error)
{
    error->text[0] = '\0';
    if (needs_name && !isatty(STDIN_FILENO))
        return fail(error, "playing needs a terminal; over SSH, ask for one with ssh -t");
    if (needs_name && !visit->name[0] && !ask_for_name(visit, options, error))
        return false;
    visit_set_xdg_folders(visit); /* again, as a guest who has just been named has a new folder */
    const bool has_room = !needs_name || guest_disk_trim_all(visit, KIOSK_DISK_LIMIT);
    const rlim_t file_size = has_room ? GUEST_FILE_SIZE_LIMIT : FULL_FILE_SIZE_LIMIT;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_size, file_size});
    alarm((unsigned)(needs_name ? options->app.idle_seconds : READING_SECONDS));
    return true;
}
