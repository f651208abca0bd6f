#include <arcade/level.h>

#include "marks.h"

#include <arcade/hash.h>
#include <arcade/memory.h>
#include <arcade/text.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Every game takes these, in this order, before its own. */
enum { KEY_TITLE, KEY_ABOUT, KEY_KIND, KEY_FORMAT, KEY_GAME, KEY_AUTHOR, COMMON_KEY_COUNT };

static const char *const common_keys[COMMON_KEY_COUNT] = {
    [KEY_TITLE] = "title",   [KEY_ABOUT] = "about", [KEY_KIND] = "kind",
    [KEY_FORMAT] = "format", [KEY_GAME] = "game",   [KEY_AUTHOR] = "author"};

/* What other file formats call the common keys, for the hint that follows an unknown key. */
static const struct {
    const char *name;
    int key;
} synonyms[] = {{"name", KEY_TITLE},
                {"description", KEY_ABOUT},
                {"comment", KEY_ABOUT},
                {"by", KEY_AUTHOR},
                {"version", KEY_FORMAT}};

const char **level_list_keys(const LevelFormat *format)
{
    const char **names = allocate(COMMON_KEY_COUNT + format->key_count + 2, sizeof *names);
    memcpy(names, common_keys, sizeof common_keys);
    for (int i = 0; i < format->key_count; i++)
        names[COMMON_KEY_COUNT + i] = format->keys[i].name;
    if (names_find(names, MARKS_KEY) < 0)
        names[COMMON_KEY_COUNT + format->key_count] = MARKS_KEY;
    return names;
}

/* How many letters must be added, dropped or changed to turn one key into another. */
static int edit_distance(const char *from, const char *to)
{
    int costs[sizeof(Phrase)];
    const int length = (int)strnlen(to, sizeof(Phrase) - 1);
    for (int j = 0; j <= length; j++)
        costs[j] = j;
    for (; *from; from++) {
        int diagonal = costs[0]++;
        for (int j = 1; j <= length; j++) {
            const int changed = *from == to[j - 1] ? diagonal : diagonal + 1;
            diagonal = costs[j];
            costs[j] = int_min(changed, int_min(costs[j], costs[j - 1]) + 1);
        }
    }
    return costs[length];
}

static bool fail_unknown_key(const Entry *entry, NameList names, Error *error)
{
    const char *nearest = names[0];
    char all[sizeof error->text] = "";
    for (int i = 0; names[i]; i++) {
        if (edit_distance(entry->key, names[i]) < edit_distance(entry->key, nearest))
            nearest = names[i];
        TEXT_APPEND(all, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    for (int i = 0; i < LENGTH(synonyms); i++)
        if (strcmp(entry->key, synonyms[i].name) == 0)
            nearest = common_keys[synonyms[i].key];
    return fail_at(error, entry->key_place, "unknown key '%s'; did you mean '%s'? The keys are %s",
                   entry->key, nearest, all);
}

/* Reads "12", "12.5" or "12.50" as 1250. */
static bool read_hundredths(const char *text, int64_t *hundredths)
{
    const size_t whole = strcspn(text, ".");
    const char *decimals = text[whole] ? text + whole + 1 : "";
    const size_t count = strlen(decimals);
    if (count > 2 || !strpbrk(text, "0123456789"))
        return false;
    Phrase digits;
    TEXT_SET(digits.text, "%.*s%s%.*s", (int)whole, text, decimals, 2 - (int)count, "00");
    return text_to_number(digits.text, hundredths);
}

static bool read_value(const LevelKey *key, const Entry *entry, int *value, Error *error)
{
    /* A comment may follow a number or a choice. */
    size_t length = strcspn(entry->value, ";");
    while (length > 0 && isspace((unsigned char)entry->value[length - 1]))
        length--;
    char word[48];
    TEXT_SET(word, "%.*s", (int)length, entry->value);

    const Place place = entry->value_place;
    if (key->choices) {
        *value = names_find(key->choices, word);
        return *value >= 0 || fail_at(error, place, "%s cannot be '%s'; choose %s", key->name, word,
                                      names_sentence(key->choices).text);
    }

    int64_t number = 0;
    const int scale = key->decimal ? 100 : 1;
    if (strchr(word, ','))
        return fail_at(error, place, "%s cannot be '%s'; write %s, without a comma", key->name,
                       word, key->decimal ? "a decimal point" : "a whole number");
    if (!(key->decimal ? read_hundredths(word, &number) : text_to_number(word, &number)) ||
        number < key->least || number > key->most)
        return fail_at(error, place, "%s cannot be '%s'; give a %s from %d to %d", key->name, word,
                       key->decimal ? "number with at most two decimals" : "whole number",
                       key->least / scale, key->most / scale);
    *value = (int)number;
    return true;
}

static bool check_version(const Entry *entry, Error *error)
{
    static const LevelKey key = {.name = "format", .least = 1, .most = 9999};
    int version = 0;
    if (!read_value(&key, entry, &version, error))
        return false;
    return version <= LEVEL_FORMAT_VERSION ||
           fail_at(error, entry->value_place,
                   "level format %d is newer than this arcade, which reads format %d; upgrade it",
                   version, LEVEL_FORMAT_VERSION);
}

static bool apply_entry(Level *level, const LevelFormat *format, NameList names, const Entry *entry,
                        Error *error)
{
    static const LevelKey kind_key = {.name = "kind", .choices = level_kind_names};
    const int index = names_find(names, entry->key);
    int kind = LEVEL_GOAL;
    if (index < 0)
        return fail_unknown_key(entry, names, error);

    /* The marks were applied as the file was parsed, so an override comes too late. */
    if (index == COMMON_KEY_COUNT + format->key_count)
        return entry->key_place.line > 0 || fail(error, "marks can only be given in the file");
    switch (index) {
    case KEY_TITLE:
        TEXT_SET(level->title, "%s", entry->value);
        text_clean(level->title);
        return true;
    case KEY_ABOUT:
        TEXT_SET(level->about, "%s", entry->value);
        text_clean(level->about);
        return true;
    case KEY_KIND:
        if (!read_value(&kind_key, entry, &kind, error))
            return false;
        level->kind = (LevelKind)kind;
        return true;
    case KEY_AUTHOR:
        TEXT_SET(level->author, "%s", entry->value);
        text_clean(level->author);
        return true;
    case KEY_GAME: /* which the host has read, to choose the game */
        return true;
    case KEY_FORMAT:
        return check_version(entry, error);
    default:
        level->places[index - COMMON_KEY_COUNT] = entry->value_place;
        return read_value(&format->keys[index - COMMON_KEY_COUNT], entry,
                          &level->values[index - COMMON_KEY_COUNT], error);
    }
}

/* Covers only what the file itself says, by name and in any order, so that a key or a section
 * added to a game later leaves every score table where it was. */
static uint32_t fingerprint(const Level *level, const LevelFormat *format, NameList sections)
{
    uint64_t sum = (uint64_t)level->kind;
    for (int i = 0; i < format->key_count; i++) {
        Hash hash = {0};
        hash_text(&hash, format->keys[i].name);
        hash_int(&hash, level->values[i]);
        if (level->places[i].line > 0 && strcmp(format->keys[i].name, THEME_KEY) != 0)
            sum += hash.value;
    }
    for (int i = 0; sections[i]; i++) {
        const Drawing *drawing = &level->document.drawings[i];
        Hash hash = {0};
        hash_text(&hash, sections[i]);
        for (int y = 0; y < drawing->height; y++)
            hash_text(&hash, drawing->rows[y].text);
        if (drawing->height > 0)
            sum += hash.value;
    }
    return (uint32_t)sum;
}

static bool apply_header(Level *level, const LevelFormat *format, NameList keys, Error *error)
{
    const Entry *entries = level->document.entries;

    /* The version goes first, as a newer level may well have keys that are unknown here. */
    for (int i = 0; i < level->document.entry_count; i++)
        if (strcmp(entries[i].key, common_keys[KEY_FORMAT]) == 0 &&
            !check_version(&entries[i], error))
            return false;
    for (int i = 0; i < level->document.entry_count; i++)
        if (!apply_entry(level, format, keys, &entries[i], error))
            return false;
    return true;
}

static bool parse_map(Level *level, NameList sections, NameList keys, Redraw *redraw,
                      const char *text, size_t size, Error *error)
{
    Redrawing redrawn = {0};
    if (redraw && document_is_only_map(text, size, sections, keys) &&
        !redraw(text, size, &redrawn, error))
        return false;
    TEXT_SET(level->reading, "%s", redrawn.reading);
    text_clean(level->reading);
    if (redrawn.text.size > 0) {
        text = (const char *)redrawn.text.bytes;
        size = (size_t)redrawn.text.size;
    }
    const bool is_parsed =
        document_parse_with_map(&level->document, text, size, sections, keys, error);
    buffer_free(&redrawn.text);
    return is_parsed;
}

Level level_of_defaults(const LevelFormat *format)
{
    const Level level = {.values = allocate(format->key_count + 1, sizeof(int)),
                         .places = allocate(format->key_count + 1, sizeof(Place))};
    for (int i = 0; i < format->key_count; i++)
        level.values[i] = format->keys[i].fallback;
    return level;
}

/* A game that has a key "marks" of its own keeps it, and its maps are drawn in its own glyphs. */
bool level_parse(Level *level, const LevelFormat *format, Redraw *redraw, const char *text,
                 size_t size, Error *error)
{
    const char **sections = names_split(format->sections);
    const char **keys = level_list_keys(format);
    const bool takes_marks = keys[COMMON_KEY_COUNT + format->key_count] != NULL;
    *level = level_of_defaults(format);
    const bool is_parsed =
        (takes_marks ? parse_map(level, sections, keys, redraw, text, size, error)
                     : document_parse(&level->document, text, size, sections, keys, error)) &&
        apply_header(level, format, keys, error);
    if (is_parsed)
        level->fingerprint = fingerprint(level, format, sections);
    else
        level_free(level);
    free(sections);
    free(keys);
    return is_parsed;
}

Phrase level_find_entry(const char *text, size_t size, const char *key)
{
    char *copy = duplicate(text, size);
    Phrase value = {""};
    Entry entry;
    LineReader reader = lines_begin(copy, size);
    for (Line line; !value.text[0] && lines_next(&reader, &line) &&
                    line.text[strspn(line.text, " \t")] != '[';)
        if (entry_parse(&line, &entry) && strcmp(entry.key, key) == 0)
            TEXT_SET(value.text, "%s", entry.value);
    free(copy);
    text_clean(value.text);
    return value;
}

Phrase level_find_game(const char *text, size_t size)
{
    Phrase game = level_find_entry(text, size, common_keys[KEY_GAME]);
    game.text[strcspn(game.text, " ;")] = '\0';
    return game;
}

bool level_override(Level *level, const LevelFormat *format, const char *assignment, Error *error)
{
    const size_t length = strlen(assignment);
    const Line line = {duplicate(assignment, length), (int)length, 0};
    Entry entry;
    const char **keys = level_list_keys(format);
    const bool applied = entry_parse(&line, &entry)
                             ? apply_entry(level, format, keys, &entry, error)
                             : fail(error, "expected KEY=VALUE");
    free(keys);
    free(line.text);
    return applied;
}

void level_free(Level *level)
{
    document_free(&level->document);
    free(level->values);
    free(level->places);
    *level = (Level){0};
}
