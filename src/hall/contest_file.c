/* The text of a contest's file. */
#include "contest.h"

#include "daily.h"
#include "session/games.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define TIME_EXAMPLE "as in 2027-01-04, 2027-01-04 09:00 or 2027-01-04 09:00 +01:00"

enum { CONTEST_VERSION = 1, ZONE_LIMIT_MINUTES = 14 * 60 };

/* What follows a time: nothing, Z, UTC, or an offset such as +01:00, -0500 or UTC+2. */
static bool read_zone(const char *text, int *minutes)
{
    text += strspn(text, " ");
    text += strncasecmp(text, "UTC", 3) == 0 || strncasecmp(text, "GMT", 3) == 0
                ? 3
                : toupper((unsigned char)*text) == 'Z';
    text += strspn(text, " ");
    *minutes = 0;
    if (*text != '+' && *text != '-')
        return *text == '\0';
    struct tm parts = {0};
    const char *format = strchr(text, ':') ? "%H:%M" : strlen(text) > 3 ? "%H%M" : "%H";
    const char *rest = strptime(text + 1, format, &parts);
    *minutes = (*text == '-' ? -1 : 1) * (60 * parts.tm_hour + parts.tm_min);
    return rest && !*rest && 60 * parts.tm_hour + parts.tm_min <= ZONE_LIMIT_MINUTES;
}

/* A date alone means the start of that day, or for an end the whole of it. */
static bool read_time(const Entry *entry, bool is_end, int64_t *moment, Error *error)
{
    char date[DATE_SIZE];
    TEXT_SET(date, "%s", entry->value);
    const char *rest = entry->value + strlen(date);
    for (char *mark; (mark = strpbrk(date, "/."));)
        *mark = '-';
    rest += strspn(rest, " ,Tt");
    struct tm parts = {0};
    const bool has_time = isdigit((unsigned char)*rest);
    if (has_time)
        rest = strptime(rest, "%H:%M", &parts);
    if (rest && *rest == ':')
        rest = strptime(rest, ":%S", &parts);
    int zone = 0;
    if (daily_day_of(date) < 0 || !rest || !read_zone(rest, &zone))
        return fail_at(error, entry->value_place,
                       "%s takes a date, with the year first, " TIME_EXAMPLE
                       ". Without an offset it is UTC",
                       entry->key);
    const int seconds = 3600 * parts.tm_hour + 60 * (parts.tm_min - zone) + parts.tm_sec;
    *moment =
        (int64_t)(daily_day_of(date) + (is_end && !has_time ? 1 : 0)) * SECONDS_PER_DAY + seconds;
    return true;
}

static bool add_round(Contest *contest, const Game *game, const char *level, Place place,
                      Error *error)
{
    ContestRound round = {game, .place = place};
    LevelWord word = {0};
    if (level[0] == LEVEL_WORD_MARK && !level_word_parse(&word, level, error)) {
        error->place = place;
        return false;
    }
    if (level[0] == LEVEL_WORD_MARK && (!word.text[0] || !game->generator))
        return fail_at(error, place, "give a word after the +, in a game that makes levels");
    if (strlen(level) >= sizeof round.level || strchr(level, '/'))
        return fail_at(error, place, "a level goes by its name or word here, and not by a path");
    TEXT_SET(round.level, "%s", word.text[0] ? level_word_name(&word).text : level);
    for (char *letter = round.level; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    for (int i = 0; i < contest->round_count; i++)
        if (contest->rounds[i].game == game && strcmp(contest->rounds[i].level, round.level) == 0)
            return fail_at(error, place, "%s %s is listed twice", game->name, round.level);
    if (contest->round_count == CONTEST_ROUND_LIMIT)
        return fail_at(error, place, "a contest has at most %d levels", CONTEST_ROUND_LIMIT);
    contest->rounds[contest->round_count++] = round;
    return true;
}

/* A game's name, and then one or more of its levels; and so on. */
static bool read_rounds(Contest *contest, char *text, Place place, Error *error)
{
    static const char separators[] = " \t,;";
    const Game *game = NULL;
    bool has_level = true;
    char *rest = NULL;
    for (const char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        if (has_level && game_named(word)) {
            game = game_named(word);
            has_level = false;
            continue;
        }
        if (!game)
            break;
        if (!add_round(contest, game, word, (Place){place.line, place.column + (int)(word - text)},
                       error))
            return false;
        has_level = true;
    }
    return (game && has_level) || fail_at(error, place,
                                          "give a game and then its level, as in 'level: racer "
                                          "harbour' or 'level: blobs +otter.3'");
}

typedef enum ContestKey {
    KEY_TITLE,
    KEY_ABOUT,
    KEY_START,
    KEY_END,
    KEY_DIFFICULTY,
    KEY_FORMAT,
    KEY_LEVEL,
    KEY_LEVELS
} ContestKey;

static bool read_entry(Contest *contest, ContestKey key, const Entry *entry, char *value,
                       Error *error)
{
    int64_t version = 0;
    switch (key) {
    case KEY_TITLE:
        TEXT_SET(contest->title, "%s", value);
        return true;
    case KEY_ABOUT:
        TEXT_SET(contest->about, "%s", value);
        return true;
    case KEY_START:
    case KEY_END:
        return read_time(entry, key == KEY_END, key == KEY_END ? &contest->end : &contest->start,
                         error);
    case KEY_DIFFICULTY:
        contest->difficulty = (Difficulty)int_max(0, names_find(difficulty_names, value));
        return names_find(difficulty_names, value) >= 0 ||
               fail_at(error, entry->value_place, "the difficulty is easy, normal or hard");
    case KEY_FORMAT:
        return (text_to_number(value, &version) && version == CONTEST_VERSION) ||
               fail_at(error, entry->value_place, "this arcade reads contests of format %d",
                       CONTEST_VERSION);
    default:
        return read_rounds(contest, value, entry->value_place, error);
    }
}

bool contest_parse(Contest *contest, char *text, size_t size, Error *error)
{
    const NameList keys =
        NAMES("title", "about", "start", "end", "difficulty", "format", "level", "levels");
    Place places[KEY_LEVELS + 1] = {0};
    *contest = (Contest){.difficulty = DIFFICULTY_NORMAL};
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);) {
        Entry entry;
        const char first = line.text[strspn(line.text, " \t")];
        if (first == '\0' || first == ';' || first == '#')
            continue;
        const int key = entry_parse(&line, &entry) ? names_find(keys, entry.key) : -1;
        if (key < 0)
            return fail_at(error, ((Place){line.number, 1}),
                           "each line is a key, a colon and a value. The keys are title, about, "
                           "start, end, level and difficulty");
        if (key < KEY_LEVEL && places[key].line > 0)
            return fail_at(error, entry.key_place, "%s is given twice", entry.key);
        places[key] = entry.value_place;
        if (!read_entry(contest, (ContestKey)key, &entry, line.text + (entry.value - line.text),
                        error))
            return false;
    }
    text_clean(contest->title);
    text_clean(contest->about);
    for (int i = 0; i < contest->round_count; i++)
        text_clean(contest->rounds[i].level);
    if (!contest->title[0])
        return fail(error, "it needs a title, as in 'title: Office Cup'");
    if (places[KEY_START].line == 0 || places[KEY_END].line == 0)
        return fail(error, "it needs a start and an end, " TIME_EXAMPLE);
    if (contest->end <= contest->start)
        return fail_at(error, places[KEY_END], "the end is not after the start");
    return contest->round_count > 0 ||
           fail(error, "it needs a level, as in 'level: racer harbour'");
}
