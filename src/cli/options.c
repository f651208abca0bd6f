#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long returns a flag as its number plus this, so that none is taken for a letter. */
enum { FLAG_BASE = 256 };

static bool read_number(const FlagRow *flag, const char *word, int *value, Error *error)
{
    int64_t number = 0;
    if (!text_to_number(word, &number) || number < flag->least || number > flag->most)
        return fail(error, "--%s cannot be '%.40s'; give a whole number from %d to %d", flag->name,
                    word, flag->least, flag->most);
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

static bool read_override(Overrides *overrides, const char *word, Error *error)
{
    if (overrides->count == OVERRIDE_LIMIT || strlen(word) >= OVERRIDE_SIZE)
        return fail(error, "--set may be given %d times, with up to %d characters each",
                    OVERRIDE_LIMIT, OVERRIDE_SIZE - 1);
    text_format(overrides->texts[overrides->count++], OVERRIDE_SIZE, "%s", word);
    return true;
}

static bool take_flag(Options *options, Flag flag, const char *word, Error *error)
{
    const int setting = names_find(setting_names, flags[flag].name);
    Error cause;
    options->given[flag] = word;
    if (setting >= 0)
        return setting_parse((Setting)setting, word, &options->app.settings[setting], &cause) ||
               fail(error, "--%s", cause.text);
    if (flags[flag].most > 0)
        return read_number(&flags[flag], word, &options->numbers[flag], error);
    if (flag == FLAG_SEED)
        return read_seed(options, word, error);
    if (flag == FLAG_SET)
        return read_override(&options->overrides, word, error);
    if (flag != FLAG_PLAYER)
        return true;
    options->numbers[flag] = names_find(sim_player_names, word);
    return options->numbers[flag] >= 0 || fail(error, "--player cannot be '%.40s'; choose %s", word,
                                               names_sentence(sim_player_names).text);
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
        else if (!take_flag(options, found == 'h' ? FLAG_HELP : (Flag)(found - FLAG_BASE),
                            optarg ? optarg : "", error))
            return false;
    }
    while (optind < count)
        options->words[options->word_count++] = arguments[optind++];
    return true;
}

bool options_parse(Options *options, int count, char **arguments, Error *error)
{
    *options = (Options){.words = allocate(count, sizeof(char *))};
    for (int i = 0; i < SETTING_COUNT; i++)
        options->app.settings[i] = NOT_GIVEN;
    if (!read_arguments(options, count, arguments, error)) {
        options_free(options);
        return false;
    }
    options->app.players = int_max(1, options->numbers[FLAG_LOCAL]);
    options->app.bandwidth = options->numbers[FLAG_BANDWIDTH];
    options->app.idle_seconds = options->numbers[FLAG_IDLE];
    options->app.is_time_trial = options->given[FLAG_TIME_TRIAL] != NULL;
    if (options->app.players == 1)
        options->given[FLAG_LOCAL] = NULL; /* which is what every command assumes */
    return true;
}

void options_free(Options *options)
{
    free(options->words);
}
