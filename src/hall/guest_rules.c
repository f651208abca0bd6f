#include "guest_rules.h"

#include "guest_home.h"

#include <arcade/document.h>
#include <ctype.h>

#include <stdlib.h>
#include <string.h>

#define RULES_FILE "kiosk.txt"
#define ADMITTED_FILE "admitted-keys.txt"
#define BANNED_FILE "banned-keys.txt"
#define BANNED_LABEL "# arcade-banned-keys 1"
#define CLOSED_FILE "closed.txt"
#define SAID_FILE "said.txt"
#define SAID_LABEL "arcade-said 1\n"

static bool take_rule(KioskRules *rules, const Line *line, Error *error)
{
    enum { KEY_MESSAGE, KEY_ADDRESS, KEY_REFUSED, KEY_FORMAT, KEY_LEVELS };
    Entry entry;
    const int key =
        entry_parse(line, &entry)
            ? names_find(NAMES("message", "address", "refuse-names", "format", "guest-levels"),
                         entry.key)
            : -1;
    if (key < 0)
        return fail_at(error, ((Place){line->number, 1}),
                       "each line is a key, a colon and a value. The keys are message, address, "
                       "refuse-names and guest-levels");
    if (key == KEY_LEVELS) {
        rules->allows_levels = names_find(NO_OR_YES, entry.value) == 1;
        return names_find(NO_OR_YES, entry.value) >= 0 ||
               fail_at(error, entry.value_place, "guest-levels is yes or no");
    }
    if (key == KEY_FORMAT)
        return strcmp(entry.value, "1") == 0 ||
               fail_at(error, entry.value_place, "this arcade reads format 1");
    char *const texts[] = {rules->message, rules->address, rules->refused_names};
    const size_t sizes[] = {sizeof rules->message, sizeof rules->address,
                            sizeof rules->refused_names};
    const bool fits = strlen(texts[key]) + 1 + strlen(entry.value) < sizes[key];
    text_append(texts[key], sizes[key], "%s%s", texts[key][0] ? " " : "", entry.value);
    for (char *mark; key == KEY_REFUSED && (mark = strpbrk(texts[key], ",;\t"));)
        *mark = ' ';
    text_clean(texts[key]);
    return fits || fail_at(error, entry.value_place, "%s may have %zu bytes in all", entry.key,
                           sizes[key] - 2);
}

bool kiosk_rules_parse(KioskRules *rules, char *text, size_t size, Error *error)
{
    bool is_good = true;
    Error later;
    *rules = (KioskRules){0};
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);)
        if (!strchr(";#", line.text[strspn(line.text, " \t")]))
            is_good = take_rule(rules, &line, is_good ? error : &later) && is_good;
    return is_good;
}

/* A missing file is read as empty. */
static bool read_if_there(const Path *path, int limit, Buffer *text, Error *error)
{
    if (file_exists(path->text))
        return file_read(path->text, limit, text, error);
    buffer_add_text(text, "");
    return true;
}

bool kiosk_rules_load(KioskRules *rules, const char *folder, Error *error)
{
    const Path path = path_within(folder, RULES_FILE);
    Buffer text = {0};
    *rules = (KioskRules){0};
    if (!read_if_there(&path, KIOSK_FILE_LIMIT, &text, error))
        return false;
    const bool is_good = kiosk_rules_parse(rules, (char *)text.bytes, (size_t)text.size, error);
    if (!is_good)
        error_name_file(error, path.text);
    buffer_free(&text);
    return is_good;
}

bool kiosk_rules_refuse(const KioskRules *rules, const char *name)
{
    const Phrase folded = guest_home_name(name);
    for (const char *rest = rules->refused_names; *(rest += strspn(rest, " "));
         rest += strcspn(rest, " ")) {
        Phrase word;
        TEXT_SET(word.text, "%.*s", (int)strcspn(rest, " "), rest);
        for (char *letter = word.text; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        word = guest_home_name(word.text);
        if (word.text[0] && strstr(folded.text, word.text))
            return true;
    }
    return false;
}

static bool line_has_word(const Line *line, const char *word)
{
    const char *rest = line->text + strspn(line->text, " \t");
    if (*rest == '#')
        return false;
    for (; *(rest += strspn(rest, " \t")); rest += strcspn(rest, " \t"))
        if (strcspn(rest, " \t") == strlen(word) && strncmp(rest, word, strlen(word)) == 0)
            return true;
    return false;
}

static bool line_has_key(const Line *line, const char *key)
{
    return strchr(key, ' ') && line_has_word(line, strchr(key, ' ') + 1);
}

bool key_list_has(char *text, size_t size, const char *key)
{
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);)
        if (line_has_key(&line, key))
            return true;
    return false;
}

static bool look_up(const Path *list, const char *key, bool *is_listed, Error *error)
{
    Buffer text = {0};
    const bool is_read = read_if_there(list, KEY_LIST_SIZE_LIMIT, &text, error);
    *is_listed = is_read && key_list_has((char *)text.bytes, (size_t)text.size, key);
    buffer_free(&text);
    return is_read;
}

/* A list that cannot be read lets nobody in. */
bool kiosk_check_entry(const char *folder, const char *key, Error *error)
{
    const Path banned = path_within(folder, BANNED_FILE);
    const Path admitted = path_within(folder, ADMITTED_FILE);
    bool is_banned = false;
    bool is_admitted = false;
    if (!look_up(&banned, key, &is_banned, error) || !look_up(&admitted, key, &is_admitted, error))
        return fail(error, "this arcade cannot read its " BANNED_FILE " or " ADMITTED_FILE
                           ", and lets nobody in until the host mends that");
    if (is_banned)
        return fail(error, "the host has banned your key from this arcade");
    if (!is_admitted && file_exists(admitted.text))
        return fail(error, "this arcade admits only the SSH keys that its host has listed");
    return !kiosk_is_closed(folder) ||
           fail(error, "sorry, the arcade is closed just now. Please come back later");
}

bool kiosk_check_lists(const char *folder, Error *error)
{
    const Path banned = path_within(folder, BANNED_FILE);
    const Path admitted = path_within(folder, ADMITTED_FILE);
    return look_up(&banned, "", &(bool){false}, error) &&
           look_up(&admitted, "", &(bool){false}, error);
}

bool kiosk_is_closed(const char *folder)
{
    return file_exists(path_within(folder, CLOSED_FILE).text);
}

bool kiosk_set_closed(const char *folder, bool is_closed, Error *error)
{
    return file_set_flag(path_within(folder, CLOSED_FILE).text, is_closed, error);
}

/* Rewrites the list without the lines of a key or a name, and then with `added`. */
static bool rewrite_bans(const char *folder, const char *key, const char *name, const char *added,
                         int *count, Error *error)
{
    const Path path = path_within(folder, BANNED_FILE);
    Buffer old = {0};
    Buffer text = {0};
    if (!read_if_there(&path, KEY_LIST_SIZE_LIMIT, &old, error))
        return false;
    buffer_add_text(&text, old.size == 0 ? BANNED_LABEL "\n" : "");
    LineReader reader = lines_begin((char *)old.bytes, (size_t)old.size);
    for (Line line; lines_next(&reader, &line);)
        if (line_has_key(&line, key) || line_has_word(&line, name))
            (*count)++;
        else
            buffer_format(&text, "%s\n", line.text);
    buffer_add_text(&text, added);
    const bool is_written =
        (*count == 0 && !added[0]) || file_replace(path.text, &text, FLUSH_NOW, error);
    buffer_free(&old);
    buffer_free(&text);
    return is_written;
}

bool kiosk_ban(const char *folder, const char *key, const char *name, Error *error)
{
    char line[GUEST_KEY_SIZE + sizeof(Phrase)];
    TEXT_SET(line, "%s %s\n", key, name);
    return rewrite_bans(folder, key, "", line, &(int){0}, error);
}

bool kiosk_unban(const char *folder, const char *key, const char *name, int *count, Error *error)
{
    return rewrite_bans(folder, key, name, "", count, error);
}

Saying kiosk_read_saying(const char *folder)
{
    Saying saying = {0};
    Buffer text = {0};
    if (file_read(path_within(folder, SAID_FILE).text, KIOSK_FILE_LIMIT, &text, &(Error){0}) &&
        strncmp((char *)text.bytes, SAID_LABEL, strlen(SAID_LABEL)) == 0) {
        char *rest = NULL;
        saying.number = strtoll((char *)text.bytes + strlen(SAID_LABEL), &rest, 10) & INT32_MAX;
        rest += strspn(rest, " ");
        TEXT_SET(saying.text, "%.*s", (int)strcspn(rest, "\n"), rest);
        text_clean(saying.text);
    }
    buffer_free(&text);
    return saying;
}

bool kiosk_say(const char *folder, const char *text, Error *error)
{
    Saying saying = kiosk_read_saying(folder);
    if (strlen(text) >= sizeof saying.text)
        return fail(error, "that is too long to say; the limit is %zu bytes",
                    sizeof saying.text - 1);
    TEXT_SET(saying.text, "%s", text);
    text_clean(saying.text);
    Buffer bytes = {0};
    buffer_format(&bytes, SAID_LABEL "%lld %s\n", (long long)saying.number + 1, saying.text);
    const bool is_written =
        file_replace(path_within(folder, SAID_FILE).text, &bytes, FLUSH_LATER, error);
    buffer_free(&bytes);
    return is_written;
}
