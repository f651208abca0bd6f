#include "guest_home.h"

#include "store/hall.h"
#include "store/recording.h"
#include "store/scores_file.h"

#include <arcade/document.h>
#include <arcade/geometry.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define GUEST_FILE "guest.txt"
#define GUEST_LABEL "arcade-guest "
#define VISIT_FILE "visit.txt"
#define VISIT_TEXT "arcade-visit 1\n"

enum { GUEST_VERSION = 2, SMALL_FILE_LIMIT = 1 << 16 };

Phrase guest_home_name(const char *name)
{
    static const struct {
        const char *seen, *as;
    } alikes[] = {{"rn", "m"}, {"vv", "w"}, {"0", "o"}, {"1", "l"}, {"i", "l"}, {"5", "s"}};
    Phrase letters = {""};
    Phrase folder = {""};
    for (; *name; name++)
        if (*name != '-' && *name != GUEST_MARK)
            TEXT_APPEND(letters.text, "%c", *name);
    name = letters.text;
    while (*name) {
        int i = 0;
        while (i < LENGTH(alikes) && strncmp(name, alikes[i].seen, strlen(alikes[i].seen)) != 0)
            i++;
        TEXT_APPEND(folder.text, "%.1s", i < LENGTH(alikes) ? alikes[i].as : name);
        name += i < LENGTH(alikes) ? strlen(alikes[i].seen) : 1;
    }
    return folder;
}

Path kiosk_home(const char *folder, const char *name)
{
    return path_within(path_within(folder, "guests").text, guest_home_name(name).text);
}

/* Returns the file's version, or 0 if it gives none. */
static long parse_lines(GuestHome *home, char *text, size_t size)
{
    long version = 0;
    Entry entry;
    LineReader reader = lines_begin(text, size);
    for (Line line; lines_next(&reader, &line);)
        if (strncasecmp(line.text, GUEST_LABEL, strlen(GUEST_LABEL)) == 0)
            version = strtol(line.text + strlen(GUEST_LABEL), NULL, 10);
        else if (entry_parse(&line, &entry) && strcmp(entry.key, "name") == 0)
            TEXT_SET(home->name, "%c%s", GUEST_MARK, entry.value);
        else if (entry_parse(&line, &entry) && strcmp(entry.key, "key") == 0 && entry.value[0] &&
                 home->key_count < GUEST_KEY_LIMIT)
            text_format(home->keys[home->key_count++], GUEST_KEY_SIZE, "%s", entry.value);
    for (char *letter = home->name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return version;
}

GuestHome guest_home_parse(char *text, size_t size)
{
    GuestHome home = {.kind = HOME_UNCERTAIN};
    const long version = parse_lines(&home, text, size);
    if (version > GUEST_VERSION)
        home.doubt = "is from a newer arcade";
    else if (version < 1 || home.key_count == 0 || !guest_name_is_valid(home.name))
        home.doubt = size == 0 ? "is empty" : "is damaged";
    else
        home.kind = HOME_OF_KEY;
    return home;
}

bool guest_home_has_key(const GuestHome *home, const char *key)
{
    for (int i = 0; i < home->key_count; i++)
        if (strcmp(home->keys[i], key) == 0)
            return true;
    return false;
}

static bool is_of_visit(const char *path)
{
    Buffer text = {0};
    const bool is_marked =
        file_read(path_within(path, VISIT_FILE).text, SMALL_FILE_LIMIT, &text, &(Error){0}) &&
        strcmp((const char *)text.bytes, VISIT_TEXT) == 0;
    buffer_free(&text);
    return is_marked;
}

GuestHome guest_home_read(const char *path)
{
    GuestHome home = {HOME_UNCERTAIN, .doubt = "cannot be read"};
    const Path file = path_within(path, GUEST_FILE);
    Buffer text = {0};
    if (!file_exists(file.text))
        return (GuestHome){is_of_visit(path) ? HOME_OF_VISIT : HOME_UNCERTAIN,
                           .doubt = "is missing"};
    if (!file_read(file.text, SMALL_FILE_LIMIT, &text, &(Error){0}))
        return home;

    home = guest_home_parse((char *)text.bytes, (size_t)text.size);
    buffer_free(&text);
    return home;
}

/* A guest with one key is written in version 1, which an earlier arcade can still read. */
bool guest_home_write(const char *path, const GuestHome *home, Error *error)
{
    Buffer text = {0};
    if (home->key_count == 0)
        buffer_add_text(&text, VISIT_TEXT);
    else
        buffer_format(&text, GUEST_LABEL "%d\nname: %s\n", home->key_count > 1 ? GUEST_VERSION : 1,
                      home->name + 1);
    for (int i = 0; i < home->key_count; i++)
        buffer_format(&text, "key: %s\n", home->keys[i]);
    const bool is_written =
        file_replace(path_within(path, home->key_count > 0 ? GUEST_FILE : VISIT_FILE).text, &text,
                     FLUSH_NOW, error);
    buffer_free(&text);
    return is_written;
}

static bool fail_as_taken(const char *path, Error *error)
{
    const GuestHome home = guest_home_read(path);
    if (home.kind != HOME_UNCERTAIN)
        return fail(error, "That name, or one very like it, is taken.");
    return fail(error,
                "There is no telling whose that name is, as guests/%s/" GUEST_FILE
                " %s. The host can mend that.",
                path_name(path), home.doubt);
}

bool guest_home_make(const char *path, const char *name, const char *key, Error *error)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST ? fail_as_taken(path, error) : file_fail(path, error);
    GuestHome home = {.key_count = key[0] ? 1 : 0};
    TEXT_SET(home.name, "%s", name);
    TEXT_SET(home.keys[0], "%s", key);
    if (guest_home_write(path, &home, error))
        return true;
    rmdir(path);
    return false;
}

/* Every file that the arcade writes begins with its name, unless it was cut off before that. */
static bool is_ours(const Path *path)
{
    char front[16] = "";
    const int descriptor = open(path->text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const ssize_t size = read(descriptor, front, sizeof front - 1);
    close(descriptor);
    const char *name = path_name(path->text);
    return strncmp(front, "arcade-", strlen("arcade-")) == 0 ||
           strncmp(front, "; arcade ", strlen("; arcade ")) == 0 ||
           (size == 0 && (strstr(name, ".txt") || strstr(name, ".arcade")));
}

/* The top goes last, so that a folder which is half removed is still known as a visit's. */
void guest_home_remove(const char *path)
{
    static const char *const folders[] = {"/arcade/runs", "/arcade/ghosts", "/arcade", ""};
    for (int i = 0; i < LENGTH(folders); i++) {
        Path folder;
        HallFile file;
        TEXT_SET(folder.text, "%s%s", path, folders[i]);
        for (HallScan scan = hall_scan_begin(folder.text, "", false); scan.directory;) {
            if (!hall_scan_next(&scan, &file))
                continue;
            const Path each = path_within(folder.text, file.name);
            if (is_ours(&each))
                file_remove(each.text);
        }
        rmdir(folder.text);
    }
}

void guest_home_note_visit(const char *path)
{
    utimensat(AT_FDCWD, path_within(path, GUEST_FILE).text, NULL, 0);
}

static bool has_finished_run(const char *path)
{
    const Path folder = path_within(path, "arcade/runs");
    Folder files = folder_list(folder.text);
    bool has_one = false;
    for (int i = 0; i < files.count && !has_one; i++) {
        Recording recording;
        has_one = !recording_load(&recording, path_within(folder.text, files.names[i]).text,
                                  &(Error){0}) ||
                  recording_last_result(&recording, recording.header.in_room.seat).outcome !=
                      OUTCOME_PLAYING;
        recording_free(&recording);
    }
    folder_free(&files);
    return has_one;
}

/* Whatever cannot be read may be a finished run. */
bool guest_home_has_lapsed(const char *path)
{
    struct stat status;
    return stat(path_within(path, GUEST_FILE).text, &status) == 0 &&
           status.st_mtime < time(NULL) - (time_t)LAPSE_DAYS * 24 * 3600 &&
           !file_exists(path_within(path, "arcade/" SCORES_FILE).text) &&
           !file_exists(path_within(path, "arcade/levels").text) &&
           !file_exists(path_within(path, "arcade/drafts").text) &&
           guest_home_read(path).kind == HOME_OF_KEY && !has_finished_run(path);
}

static Path flag_path(const char *path, GuestFlag flag)
{
    static const char *const names[] = {
        [GUEST_REFUSES_WATCHERS] = "no-watchers.txt", [GUEST_HAS_LOST_BESTS] = "lost-bests.txt"};
    return path_within(path, names[flag]);
}

bool guest_home_has_flag(const char *path, GuestFlag flag)
{
    return file_exists(flag_path(path, flag).text);
}

bool guest_home_set_flag(const char *path, GuestFlag flag, bool is_set, Error *error)
{
    return file_set_flag(flag_path(path, flag).text, is_set, error);
}
