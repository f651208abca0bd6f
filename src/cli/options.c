#include "options.h"

#include "session/games.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIM_TICK_LIMIT = 1000000000 };
enum { BANDWIDTH_LEAST = 100, BANDWIDTH_MOST = 1000000000 };

typedef enum Flag {
    FLAG_DEMO,
    FLAG_LOCAL,
    FLAG_TIME_TRIAL,
    FLAG_SEED,
    FLAG_DIFFICULTY,
    FLAG_SET,
    FLAG_GLYPHS,
    FLAG_SCALE,
    FLAG_COLOR,
    FLAG_KEYS,
    FLAG_STEERING,
    FLAG_FPS,
    FLAG_BANDWIDTH,
    FLAG_GHOST,
    FLAG_ROUTE,
    FLAG_HALL,
    FLAG_IDLE,
    FLAG_GUESTS,
    FLAG_ROOM,
    FLAG_PRIVATE,
    FLAG_SEATS,
    FLAG_TOUR,
    FLAG_TICKS,
    FLAG_PLAYER,
    FLAG_SCREEN,
    FLAG_DETAILS,
    FLAG_RECORD,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

/* getopt_long hands back a flag as its number plus this, clear of every letter. */
enum { FLAG_BASE = 256 };

static const struct {
    const char *name, *value, *help; /* `value` is as --help shows it; NULL if it takes none */
} flags[FLAG_COUNT] = {
    [FLAG_DEMO] = {"demo", NULL, "the bot plays, on and on"},
    [FLAG_LOCAL] = {"local", "1|2", "how many play at this keyboard"},
    [FLAG_TIME_TRIAL] = {"time-trial", NULL, "race alone, for a table of its own"},
    [FLAG_SEED] = {"seed", "N", "the same run every time"},
    [FLAG_DIFFICULTY] = {"difficulty", "easy|normal|hard", "normal, unless set otherwise"},
    [FLAG_SET] = {"set", "KEY=VALUE", "override the level's header; unranked"},
    [FLAG_GLYPHS] = {"glyphs", "ascii|blocks", "the style of the picture"},
    [FLAG_SCALE] = {"scale", "auto|1|2|3", "how large the game is drawn"},
    [FLAG_COLOR] = {"color", "auto|256|16|8|never", "how many colours to use"},
    [FLAG_KEYS] = {"keys", "auto|latch|tap", "what a press of a key means"},
    [FLAG_STEERING] = {"steering", "point|wheel", "how the racer is steered"},
    [FLAG_FPS] = {"fps", "N", "at most N frames a second, 1 to 60"},
    [FLAG_BANDWIDTH] = {"bandwidth", "BYTES_PER_S", "send no more than this"},
    [FLAG_GHOST] = {"ghost", "FILE", "race the best lap of a recording"},
    [FLAG_ROUTE] = {"route", NULL, "check: draw how the level was understood"},
    [FLAG_HALL] = {"hall", NULL, "scores: print this host's board"},
    [FLAG_IDLE] = {"idle", "SECONDS", "kiosk: put out a guest who presses no key"},
    [FLAG_GUESTS] = {"guests", "N", "kiosk: how many may be in at once"},
    [FLAG_ROOM] = {"room", "NAME", "host: what to call the room"},
    [FLAG_PRIVATE] = {"private", NULL, "host: only those with the code may come"},
    [FLAG_SEATS] = {"seats", "N", "host, sim: how many seats there are"},
    [FLAG_TOUR] = {"tour", NULL, "host, sim: play the game's tour"},
    [FLAG_TICKS] = {"ticks", "N", "sim: stop after N ticks, 60 a second"},
    [FLAG_PLAYER] = {"player", "bot|casual|idle|random", "sim: who plays"},
    [FLAG_SCREEN] = {"screen", NULL, "sim: print the last frame"},
    [FLAG_DETAILS] = {"details", NULL, "sim: print the medal and the game's figures"},
    [FLAG_RECORD] = {"record", "FILE", "sim: write a recording"},
    [FLAG_HELP] = {"help", NULL, "this; also -h"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

void options_print_help(void)
{
    fputs("Usage: arcade [OPTION]...                  the menu\n"
          "       arcade GAME [LEVEL] [OPTION]...     play a level, by name or from a file\n"
          "       arcade tour GAME [OPTION]...        play the game's levels as one contest\n"
          "       arcade daily                        play today's challenge\n"
          "       arcade host GAME [LEVEL]            open a room for others on this host\n"
          "       arcade rooms                        list the rooms\n"
          "       arcade join [ROOM]                  take a seat in a room, or yours again\n"
          "       arcade spectate [ROOM]              watch a room\n"
          "       arcade list [GAME]                  list the levels\n"
          "       arcade show GAME LEVEL              print a level's text\n"
          "       arcade check GAME FILE...           look for mistakes in levels\n"
          "       arcade sim GAME [LEVEL]             play without a terminal\n"
          "       arcade scores [GAME]                print the score tables\n"
          "       arcade resume                       go on with an interrupted run\n"
          "       arcade runs                         list your recordings\n"
          "       arcade watch FILE                   play a recording back\n"
          "       arcade verify FILE                  check a recording\n"
          "       arcade export FILE                  print a recording as asciicast v2\n"
          "       arcade kiosk FOLDER                 serve guests, as sshd's ForceCommand\n"
          "\nGames:",
          stdout);
    for (int i = 0; i < game_count; i++)
        printf(" %s", game_at(i)->name);
    puts("\n\nOptions:");
    for (int i = 0; i < FLAG_COUNT; i++) {
        char usage[48];
        TEXT_SET(usage, "--%s %s", flags[i].name, flags[i].value ? flags[i].value : "");
        printf("  %-33s%s\n", usage, flags[i].help);
    }
    puts("\nIn play: arrows, WASD, hjkl or the keypad move, Space acts, e is the second\n"
         "action, p pauses, ? helps, q leaves. The manual is in 'man arcade'.");
}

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
    const int index = names_find(NAME_LIST(sim_player_names), word);
    options->player = index;
    return index >= 0 || fail(error, "--player cannot be '%.40s'; choose %s", word,
                              names_sentence(NAME_LIST(sim_player_names)).text);
}

static bool read_setting(Options *options, Flag flag, const char *word, Error *error)
{
    const Setting setting = (Setting)names_find(NAME_LIST(setting_names), flags[flag].name);
    Error cause;
    return setting_parse(setting, word, &options->app.settings[setting], &cause) ||
           fail(error, "--%s", cause.text);
}

/* NULL for a flag that takes a value. */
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
    if (flag >= FLAG_TICKS && flag < FLAG_HELP)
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

static bool fail_on_flag(const char *typed, Error *error)
{
    if (optopt >= FLAG_BASE) {
        const char *value = flags[optopt - FLAG_BASE].value;
        return fail(error, "--%s %s%s", flags[optopt - FLAG_BASE].name,
                    value ? "needs a value: " : "takes no value", value ? value : "");
    }
    char names[400] = "";
    for (int i = 0; i < FLAG_COUNT; i++)
        TEXT_APPEND(names, "%s--%s", i > 0 ? ", " : "", flags[i].name);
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
