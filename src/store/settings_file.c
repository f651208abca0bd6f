#include "settings_file.h"

#include "bindings.h"
#include "files.h"

#include <arcade/document.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTINGS_VERSION = 1, SETTINGS_SIZE_LIMIT = 1 << 20 };

/* The file's fields: the names, then the settings, then a `key-ACTION` for each action. */
enum {
    FIRST_SETTING = LOCAL_PLAYER_LIMIT,
    FIRST_KEY = FIRST_SETTING + SETTING_COUNT,
    FIELD_COUNT = FIRST_KEY + ACTION_COUNT
};

static Phrase field_name(int field)
{
    Phrase name = {"name"};
    if (field >= FIRST_KEY)
        TEXT_SET(name.text, "key-%s", action_names[field - FIRST_KEY]);
    else if (field >= FIRST_SETTING)
        TEXT_SET(name.text, "%s", setting_names[field - FIRST_SETTING]);
    else if (field > 0)
        TEXT_APPEND(name.text, "-%d", field + 1);
    return name;
}

static Phrase field_value(const Settings *settings, int field)
{
    if (field >= FIRST_KEY)
        return key_names(settings, (Action)(field - FIRST_KEY));
    if (field >= FIRST_SETTING)
        return setting_word((Setting)(field - FIRST_SETTING),
                            settings->values[field - FIRST_SETTING]);
    Phrase name;
    TEXT_SET(name.text, "%s", settings->names[field]);
    return name;
}

static int field_of(const Entry *entry)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        if (strcmp(field_name(field).text, entry->key) == 0)
            return field;
    return -1;
}

static bool are_all_keys(const char *text)
{
    char word[16];
    for (int used = 0; sscanf(text, "%15s%n", word, &used) == 1; text += used)
        if (key_named(word) == 0)
            return false;
    return true;
}

/* The length of a field's value without any comment. A semicolon may be part of a name, and it is
 * a key too, so among keys it begins a comment only if something other than keys follows. */
static size_t value_length(int field, const char *value)
{
    if (field < FIRST_SETTING || (field >= FIRST_KEY && are_all_keys(value)))
        return strlen(value);
    if (field < FIRST_KEY)
        return strcspn(value, "; \t");
    size_t length = 1 + strcspn(value + 1, ";");
    while (length > 1 && (value[length - 1] == ' ' || value[length - 1] == '\t'))
        length--;
    return length;
}

static Phrase value_of(int field, const Entry *entry)
{
    Phrase value;
    TEXT_SET(value.text, "%.*s", (int)value_length(field, entry->value), entry->value);
    return value;
}

/* For each action, the line that took its only key, unless a later line has given it its own. */
typedef struct Moves {
    struct {
        int line, character;
    } of[ACTION_COUNT];
} Moves;

static bool read_keys(Settings *settings, Action action, const Entry *entry, Moves *moves,
                      Error *error)
{
    const Phrase value = value_of(FIRST_KEY + (int)action, entry);
    const char *text = value.text;
    int keys[KEYS_PER_ACTION];
    int count = 0;
    char word[16];
    for (int used = 0; sscanf(text, "%15s%n", word, &used) == 1; text += used) {
        const int key = key_named(word);
        if (key == 0 || count == KEYS_PER_ACTION)
            return fail(error,
                        "give up to %d keys with spaces between them, each one character, 'space' "
                        "or an arrow such as 'left-arrow'",
                        KEYS_PER_ACTION);
        if (!settings_can_bind(action, key))
            return fail(error, "an arrow can only be the key for a direction");
        keys[count++] = key;
    }
    if (count == 0)
        return fail(error, "give a key");

    const Action moved = settings_bind(settings, action, keys[0]);
    moves->of[action].line = 0;
    if (moved != ACTION_NONE) {
        moves->of[moved].line = entry->key_place.line;
        moves->of[moved].character = keys[0];
    }
    for (int i = 1; i < count; i++)
        settings_bind_also(settings, action, keys[i]);
    return true;
}

static bool read_entry(Settings *settings, const Entry *entry, Moves *moves, Error *error)
{
    const int field = field_of(entry);
    if (field >= FIRST_KEY)
        return read_keys(settings, (Action)(field - FIRST_KEY), entry, moves, error);
    if (field >= FIRST_SETTING)
        return setting_parse((Setting)(field - FIRST_SETTING), value_of(field, entry).text,
                             &settings->values[field - FIRST_SETTING], error);
    if (field >= 0 && entry->value[0] != '\0') {
        TEXT_SET(settings->names[field], "%s", entry->value);
        text_clean(settings->names[field]);
    }
    return field >= 0 || strcmp(entry->key, "format") == 0 ||
           fail(error, "unknown setting '%s'", entry->key);
}

static bool check_version(const char *text, size_t size, Error *error)
{
    char *copy = duplicate(text, size);
    LineReader reader = lines_begin(copy, size);
    long version = 0;
    Entry entry;
    for (Line line; lines_next(&reader, &line);)
        if (entry_parse(&line, &entry) && strcmp(entry.key, "format") == 0)
            version = strtol(entry.value, NULL, 10);
    free(copy);
    if (size >= 2 && (unsigned char)text[0] >= 0xfe) /* its byte-order mark */
        return fail(error, "this is UTF-16; save it as UTF-8");
    return version <= SETTINGS_VERSION ||
           fail(error, "from a newer arcade (format %ld); left as it is", version);
}

/* These actions get their usual keys only after the file has been read, so that a file which does
 * not mention them is free to use those keys for something else. */
static bool yields_its_keys(Action action)
{
    return action == ACTION_SECOND || action >= ACTION_LEFT_2;
}

bool settings_parse(Settings *settings, char *text, size_t size, Error *error)
{
    if (!check_version(text, size, error))
        return false;
    LineReader reader = lines_begin(text, size);
    Moves moves = {0};
    bool clean = true;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (yields_its_keys(action))
            memset(settings->keys[action], 0, sizeof settings->keys[action]);
    for (Line line; lines_next(&reader, &line);) {
        const char first = line.text[strspn(line.text, " \t")];
        Entry entry;
        Error cause;
        const bool read = first == '\0' || first == ';' ||
                          (entry_parse(&line, &entry) ? read_entry(settings, &entry, &moves, &cause)
                                                      : fail(&cause, "expected 'key: value'"));
        if (!read && clean)
            clean = fail_at(error, ((Place){line.number, 1}), "%s", cause.text);
    }
    for (Action action = 0; action < ACTION_COUNT; action++)
        settings_bind_usual(settings, action);
    for (Action action = 0; action < ACTION_COUNT && clean; action++)
        if (moves.of[action].line > 0)
            clean =
                fail_at(error, ((Place){moves.of[action].line, 1}), "%s; set key-%s to choose",
                        settings_describe_move(settings, action, moves.of[action].character).text,
                        action_names[action]);
    return clean;
}

static bool read_file(Path *path, Buffer *text, Error *error)
{
    if (!path_in(path, HOME_CONFIG, error, "settings.txt"))
        return false;
    if (file_exists(path->text))
        return file_read(path->text, SETTINGS_SIZE_LIMIT, text, error);
    buffer_format(text, "; arcade settings; see arcade(6).\nformat: %d\n", SETTINGS_VERSION);
    return true;
}

bool settings_load(Settings *settings, Error *error)
{
    Path path = {""};
    Buffer text = {0};
    if (!read_file(&path, &text, error))
        return path.text[0] == '\0'; /* without a HOME there is nothing to load */
    const bool clean = settings_parse(settings, (char *)text.bytes, (size_t)text.size, error);
    if (!clean)
        error_name_file(error, path.text);
    buffer_free(&text);
    return clean;
}

/* Only the values change. Every other byte stays, and with it comments, spacing and line ends. */
static void merge(const Settings *before, const Settings *settings, const Buffer *text,
                  Buffer *output)
{
    /* Keys are taken from each other in the file's order, so if one changes, all are written. */
    const bool rebound = memcmp(before->keys, settings->keys, sizeof before->keys) != 0;
    bool changed[FIELD_COUNT];
    bool present[FIELD_COUNT] = {false};
    for (int field = 0; field < FIELD_COUNT; field++)
        changed[field] = field >= FIRST_KEY ? rebound
                                            : strcmp(field_value(before, field).text,
                                                     field_value(settings, field).text) != 0;

    const char *original = (const char *)text->bytes;
    char *copy = duplicate(original, (size_t)text->size);
    size_t copied = 0;
    LineReader reader = lines_begin(copy, (size_t)text->size);
    for (Line line; lines_next(&reader, &line);) {
        Entry entry;
        const int field = entry_parse(&line, &entry) ? field_of(&entry) : -1;
        if (field >= 0)
            present[field] = true;
        if (field < 0 || !changed[field])
            continue;
        const size_t start = (size_t)(entry.value - copy);
        buffer_add(output, original + copied, start - copied);
        buffer_add_text(output, field_value(settings, field).text);
        copied = start + value_length(field, entry.value);
    }
    free(copy);
    buffer_add(output, original + copied, (size_t)text->size - copied);

    const char *ending = strstr(original, "\r\n") ? "\r\n" : "\n";
    if (text->size > 0 && !strchr("\r\n", original[text->size - 1]))
        buffer_add_text(output, ending);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (!present[field] && (changed[field] || field < FIRST_KEY))
            buffer_format(output, "%s: %s%s", field_name(field).text,
                          field_value(settings, field).text, ending);
}

bool settings_save(const Settings *before, const Settings *settings, Error *error)
{
    Path path;
    Buffer text = {0};
    Buffer output = {0};
    if (!read_file(&path, &text, error))
        return false;
    bool saved = check_version((char *)text.bytes, (size_t)text.size, error);
    if (saved) {
        merge(before, settings, &text, &output);
        saved = file_replace(path.text, &output, FLUSH_NOW, error);
    } else {
        error_name_file(error, path.text);
    }
    buffer_free(&text);
    buffer_free(&output);
    return saved;
}
