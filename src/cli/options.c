#include "options.h"

#include "flags.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { SIM_TICK_LIMIT = 1000000000 };
enum { BANDWIDTH_LEAST = 100, BANDWIDTH_MOST = 1000000000 };

/* getopt_long returns a flag as its number plus this, so that none is taken for a letter. */
enum { FLAG_BASE = 256 };

static bool read_number(Flag flag, const char *word, int least, int most, int *value, Error *error)
{
    int64_t number = 0;
    if (!text_to_number(word, &number) || number < least || number > most)
        return fail(error, "--%s cannot be '%.40s'; give a whole number from %d to %d",
                    flags[flag].name, word, least, most);
    *value = (int)number;
    return true;
}

static bool read_seed(Options *options, const char *word, Error *error)
{
    char *end = NULL;
    errno = 0;
    options->app.seed = strtoull(word, &end, 10);
    options->app.has_seed = true;
    return (isdigit((unsigned char)word[0]) && *end == '\0' && errno == 0) ||
           fail(error, "--seed cannot be '%.40s'; give a whole number from 0 to 2^64 - 1", word);
}

static bool read_override(Options *options, const char *word, Error *error)
{
    if (options->override_count == OVERRIDE_LIMIT || strlen(word) >= OVERRIDE_SIZE)
        return fail(error, "--set may be given %d times, with up to %d characters each",
                    OVERRIDE_LIMIT, OVERRIDE_SIZE - 1);
    options->overrides[options->override_count++] = word;
    return true;
}

static bool read_player(Options *options, const char *word, Error *error)
{
    const int index = names_find(sim_player_names, word);
    options->player = index;
    return index >= 0 || fail(error, "--player cannot be '%.40s'; choose %s", word,
                              names_sentence(sim_player_names).text);
}

static bool read_setting(Options *options, Flag flag, const char *word, Error *error)
{
    const Setting setting = (Setting)names_find(setting_names, flags[flag].name);
    Error cause;
    return setting_parse(setting, word, &options->app.settings[setting], &cause) ||
           fail(error, "--%s", cause.text);
}

/* The field that a flag turns on; NULL for a flag that takes a value. */
static bool *switch_of(Options *options, Flag flag)
{
    bool *const switches[FLAG_COUNT] = {
        [FLAG_DEMO] = &options->demo,       [FLAG_TIME_TRIAL] = &options->app.is_time_trial,
        [FLAG_HALL] = &options->hall,       [FLAG_PRIVATE] = &options->is_private,
        [FLAG_TOUR] = &options->tour,       [FLAG_SCREEN] = &options->screen,
        [FLAG_DETAILS] = &options->details, [FLAG_HELP] = &options->help,
        [FLAG_VERSION] = &options->version, [FLAG_ROUTE] = &options->route,
    };
    return switches[flag];
}

static bool take_flag(Options *options, Flag flag, const char *word, Error *error)
{
    if (flags[flag].group == GROUP_SIM)
        options->sim_option = flags[flag].name;
    bool *is_given = switch_of(options, flag);
    if (is_given) {
        *is_given = true;
        return true;
    }
    switch (flag) {
    case FLAG_GHOST:
        options->ghost = word;
        return true;
    case FLAG_ROOM:
        options->room = word;
        return true;
    case FLAG_RECORD:
        options->record = word;
        return true;
    case FLAG_IDLE:
        return read_number(flag, word, 1, SECONDS_PER_DAY, &options->app.idle_seconds, error);
    case FLAG_GUESTS:
        return read_number(flag, word, 1, GUESTS_AT_ONCE_LIMIT, &options->guests, error);
    case FLAG_SEED:
        return read_seed(options, word, error);
    case FLAG_SET:
        return read_override(options, word, error);
    case FLAG_BANDWIDTH:
        return read_number(flag, word, BANDWIDTH_LEAST, BANDWIDTH_MOST, &options->app.bandwidth,
                           error);
    case FLAG_TICKS:
        return read_number(flag, word, 0, SIM_TICK_LIMIT, &options->ticks, error);
    case FLAG_LOCAL:
        return read_number(flag, word, 1, LOCAL_PLAYER_LIMIT, &options->app.players, error);
    case FLAG_SEATS:
        return read_number(flag, word, 1, SEAT_LIMIT, &options->seats, error);
    case FLAG_PLAYER:
        return read_player(options, word, error);
    default:
        return read_setting(options, flag, word, error);
    }
}

/* Lists the flags that begin with what was typed, up to any `=`. Returns how many there are. */
static int list_flags_that_begin(const char *typed, char *names, size_t size)
{
    const size_t length = strcspn(typed, "=");
    int count = 0;
    names[0] = '\0';
    for (int i = 0; i < FLAG_COUNT; i++) {
        Phrase flag;
        TEXT_SET(flag.text, "--%s", flags[i].name);
        if (strncmp(flag.text, typed, length) == 0)
            text_append(names, size, "%s%s", count++ > 0 ? ", " : "", flag.text);
    }
    return count;
}

static bool fail_on_flag(const char *typed, Error *error)
{
    if (optopt >= FLAG_BASE) {
        const char *value = flags[optopt - FLAG_BASE].value;
        return fail(error, "--%s %s%s", flags[optopt - FLAG_BASE].name,
                    value ? "needs a value: " : "takes no value", value ? value : "");
    }
    char names[400] = "";
    if (list_flags_that_begin(typed, names, sizeof names) > 1)
        return fail(error, "'%.40s' is ambiguous; it could be %s", typed, names);
    list_flags_that_begin("--", names, sizeof names);
    return fail(error, "unknown option '%.40s'; choose from %s", typed, names);
}

static bool read_arguments(Options *options, int count, char **arguments, Error *error)
{
    struct option table[FLAG_COUNT + 1] = {0};
    for (int i = 0; i < FLAG_COUNT; i++)
        table[i] = (struct option){flags[i].name, flags[i].value ? required_argument : no_argument,
                                   NULL, FLAG_BASE + i};

    /* The leading '-' hands back each plain word as option 1, so the two may be mixed freely. */
    opterr = 0;
    for (;;) {
        const char *typed = arguments[optind];
        const int found = getopt_long(count, arguments, "-h", table, NULL);
        if (found == -1)
            break;
        if (found == '?')
            return fail_on_flag(typed, error);
        if (found == 1)
            options->words[options->word_count++] = optarg;
        else if (!take_flag(options, found == 'h' ? FLAG_HELP : (Flag)(found - FLAG_BASE), optarg,
                            error))
            return false;
    }
    while (optind < count)
        options->words[options->word_count++] = arguments[optind++];
    return true;
}

bool options_parse(Options *options, int count, char **arguments, Error *error)
{
    *options =
        (Options){.words = allocate(count, sizeof(char *)), .app.players = 1, .ticks = NOT_GIVEN};
    for (int i = 0; i < SETTING_COUNT; i++)
        options->app.settings[i] = NOT_GIVEN;
    if (read_arguments(options, count, arguments, error))
        return true;
    options_free(options);
    return false;
}

void options_free(Options *options)
{
    free(options->words);
}
