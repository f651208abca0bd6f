#include "guests.h"

#include "runs.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define GUEST_LABEL "arcade-guest 1"

enum { SMALL_FILE_LIMIT = 1 << 16, FOLDER_DEPTH = 8, KNOWN_GUEST_LIMIT = 2000 };

/* Names that could be taken for each other have the same folder, so only one of them can exist. */
static Phrase folder_name_of(const char *name)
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

static Path home_of(const Visit *visit, const char *name)
{
    Path path;
    TEXT_SET(path.text, "%s/guests/%s", visit->folder.text, folder_name_of(name).text);
    return path;
}

Path visit_home(const Visit *visit)
{
    return home_of(visit, visit->name);
}

static Path slot_path(const Visit *visit, int slot)
{
    Path path;
    TEXT_SET(path.text, "%s/slots/%d", visit->folder.text, slot);
    return path;
}

static bool write_slot(const Visit *visit, const char *name)
{
    char padded[GUEST_NAME_SIZE] = "";
    TEXT_SET(padded, "%s", name);
    return pwrite(visit->slot_descriptor, padded, sizeof padded, 0) == sizeof padded;
}

/* The lock goes with the process, however that ends. */
static bool take_slot(Visit *visit, int slots, Error *error)
{
    for (visit->slot = 0; visit->slot < slots; visit->slot++) {
        const Path path = slot_path(visit, visit->slot);
        visit->slot_descriptor = file_create(path.text, 0, error);
        if (visit->slot_descriptor < 0)
            return false;
        if (fcntl(visit->slot_descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0)
            return write_slot(visit, "") || file_fail(path.text, error);
        close(visit->slot_descriptor);
    }
    return fail(
        error,
        "sorry, the arcade is full just now, with %d playing. Please come back in a few minutes",
        slots);
}

/* Fills in the names in the other slots that are held, and returns how many. The visit's own slot
 * is skipped, as closing it again would release its lock. */
static int list_names(const Visit *visit, char names[][GUEST_NAME_SIZE])
{
    int count = 0;
    for (int slot = 0; slot < GUESTS_AT_ONCE_LIMIT; slot++) {
        if (slot == visit->slot)
            continue;
        const int descriptor = open(slot_path(visit, slot).text, O_RDONLY);
        struct flock holder = {.l_type = F_WRLCK};
        if (descriptor < 0)
            break;
        memset(names[count], 0, GUEST_NAME_SIZE);
        if (fcntl(descriptor, F_GETLK, &holder) == 0 && holder.l_type != F_UNLCK &&
            read(descriptor, names[count], GUEST_NAME_SIZE - 1) > 0 &&
            guest_name_is_valid(names[count]))
            count++;
        close(descriptor);
    }
    return count;
}

static bool is_folder_in_use(const Visit *visit, const char *folder_name)
{
    char names[GUESTS_AT_ONCE_LIMIT][GUEST_NAME_SIZE];
    for (int i = list_names(visit, names) - 1; i >= 0; i--)
        if (strcmp(folder_name_of(names[i]).text, folder_name) == 0)
            return true;
    return false;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

static void remove_home(const Path *home)
{
    nftw(home->text, remove_one, FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
}

/* sshd names a file that has a line "publickey TYPE BASE64" for a login by key. */
static void read_own_key(Visit *visit)
{
    const char *path = getenv("SSH_USER_AUTH");
    Buffer text = {0};
    if (!path || !file_read(path, SMALL_FILE_LIMIT, &text, &(Error){0}))
        return;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    for (Line line; !visit->key[0] && lines_next(&reader, &line);)
        if (strncmp(line.text, "publickey ", strlen("publickey ")) == 0 &&
            line.length < GUEST_KEY_SIZE)
            TEXT_SET(visit->key, "%s", line.text + strlen("publickey "));
    buffer_free(&text);
}

static void take_name_if_key_matches(Visit *visit, const char *path)
{
    Buffer text = {0};
    if (!visit->key[0] || !file_read(path, SMALL_FILE_LIMIT, &text, &(Error){0}))
        return;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    Line line;
    Entry entry;
    Phrase name = {""};
    bool has_key = false;
    const bool is_known = lines_next(&reader, &line) && strcmp(line.text, GUEST_LABEL) == 0;
    while (is_known && lines_next(&reader, &line)) {
        if (!entry_parse(&line, &entry))
            continue;
        if (strcmp(entry.key, "name") == 0)
            TEXT_SET(name.text, "%c%s", GUEST_MARK, entry.value);
        else if (strcmp(entry.key, "key") == 0 && strcmp(entry.value, visit->key) == 0)
            has_key = true;
    }
    if (has_key && guest_name_is_valid(name.text))
        TEXT_SET(visit->name, "%s", name.text);
    buffer_free(&text);
}

/* The profile is looked for again, as its guest may have written it and left since the caller
 * looked. */
static bool is_left_behind(const Visit *visit, const char *folder_name, const Path *profile)
{
    return !is_folder_in_use(visit, folder_name) && !file_exists(profile->text);
}

/* Finds the name that belongs to the visit's key, and removes the folders of guests without a key
 * whose processes were killed. Returns how many folders there were. */
static int scan_guests(Visit *visit)
{
    Path path;
    TEXT_SET(path.text, "%s/guests", visit->folder.text);
    Folder homes = folder_list(path.text);
    const int count = homes.count;
    for (int i = 0; i < homes.count; i++) {
        Path home;
        TEXT_SET(home.text, "%s/guests/%s", visit->folder.text, homes.names[i]);
        TEXT_SET(path.text, "%s/guest.txt", home.text);
        if (file_exists(path.text))
            take_name_if_key_matches(visit, path.text);
        else if (is_left_behind(visit, homes.names[i], &path))
            remove_home(&home);
    }
    folder_free(&homes);
    return count;
}

bool visit_begin(Visit *visit, const char *folder, int slots, Error *error)
{
    *visit = (Visit){.slot_descriptor = -1};
    umask(077);
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || !realpath(folder, visit->folder.text))
        return file_fail(folder, error);
    Path guests;
    TEXT_SET(guests.text, "%s/guests", visit->folder.text);
    mkdir(guests.text, 0700);
    if (!take_slot(visit, slots, error))
        return false;
    read_own_key(visit);
    visit->is_key_not_kept =
        scan_guests(visit) >= KNOWN_GUEST_LIMIT && visit->key[0] && !visit->name[0];
    if (visit->is_key_not_kept)
        visit->key[0] = '\0';
    return write_slot(visit, visit->name) || file_fail(folder, error);
}

static bool write_profile(const Visit *visit, const char *name, Error *error)
{
    Path path = home_of(visit, name);
    Buffer text = {0};
    TEXT_APPEND(path.text, "/guest.txt");
    buffer_format(&text, GUEST_LABEL "\nname: %s\nkey: %s\n", name + 1, visit->key);
    const bool is_written = file_replace(path.text, &text, FLUSH_NOW, error);
    buffer_free(&text);
    return is_written;
}

/* Not every system lists all of its accounts, so the name itself is looked up too. */
static bool is_reserved(const char *name)
{
    const Phrase wanted = folder_name_of(name);
    bool is_found = getpwnam(name + 1) || strcmp(wanted.text, "you") == 0 ||
                    strcmp(wanted.text, folder_name_of("admin").text) == 0;
    setpwent();
    for (const struct passwd *entry; !is_found && (entry = getpwent());)
        is_found = strcmp(folder_name_of(entry->pw_name).text, wanted.text) == 0;
    endpwent();
    return is_found;
}

static bool make_home(const Visit *visit, const char *name, Error *error)
{
    const Path home = home_of(visit, name);
    if (mkdir(home.text, 0700) != 0)
        return errno == EEXIST ? fail(error, "That name, or one very like it, is taken.")
                               : file_fail(home.text, error);
    if (!visit->key[0] || write_profile(visit, name, error))
        return true;
    remove_home(&home);
    return false;
}

/* The name goes into the slot before its folder is made. Otherwise another guest's process could
 * take the new folder for one that was left behind, and remove it. */
bool visit_take_name(Visit *visit, const char *typed, Error *error)
{
    Phrase name;
    TEXT_SET(name.text, "%c%s", GUEST_MARK, typed + strspn(typed, " "));
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    for (size_t length = strlen(name.text); name.text[length - 1] == ' '; length--)
        name.text[length - 1] = '\0';
    if (!guest_name_is_valid(name.text))
        return fail(error, "Use 2 to %d letters, digits or dashes, beginning with a letter.",
                    GUEST_NAME_SIZE - 2);
    if (is_reserved(name.text))
        return fail(error, "That is too like the name of a user of this host.");
    scan_guests(visit);
    if (visit->name[0]) /* another login with this key has chosen meanwhile */
        return write_slot(visit, visit->name) || file_fail(visit->folder.text, error);
    if (!write_slot(visit, name.text))
        return file_fail(visit->folder.text, error);
    if (!make_home(visit, name.text, error)) {
        write_slot(visit, "");
        return false;
    }
    TEXT_SET(visit->name, "%s", name.text);
    return true;
}

/* The guests share what has been found out about the board. */
void visit_set_xdg_folders(const Visit *visit)
{
    const Path home = visit->name[0] ? visit_home(visit) : visit->folder;
    setenv("XDG_STATE_HOME", home.text, 1);
    setenv("XDG_CONFIG_HOME", home.text, 1);
    setenv("XDG_DATA_HOME", home.text, 1);
    setenv("XDG_CACHE_HOME", visit->folder.text, 1);
}

void visit_end(const Visit *visit)
{
    const Path home = visit_home(visit);
    if (visit->name[0] && !visit->key[0] &&
        !is_folder_in_use(visit, folder_name_of(visit->name).text))
        remove_home(&home);
}

Path visit_run_of(const Visit *visit, const PresentGuest *guest)
{
    Path path = home_of(visit, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs/%s" RUN_EXTENSION, guest->run);
    return path;
}

/* A round in a room cannot be watched from here, as the room may be private. */
static void find_live_run(const Visit *visit, PresentGuest *guest)
{
    Path path = home_of(visit, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs");
    Folder runs = runs_list_in(path.text);
    for (int i = runs.count - 1; i >= 0 && !guest->is_playing; i--) {
        RunHeader header;
        TEXT_SET(guest->run, "%s", runs.names[i]);
        path = visit_run_of(visit, guest);
        if (!runs_is_live(&path))
            continue;
        if (runs_is_of_room(runs.names[i])) {
            guest->is_in_room = true;
        } else if (recording_load_header(&header, path.text)) {
            guest->is_playing = true;
            guest->key = header.key;
        }
    }
    folder_free(&runs);
}

int visit_list_others(const Visit *visit, PresentGuest *guests, int limit)
{
    char names[GUESTS_AT_ONCE_LIMIT][GUEST_NAME_SIZE];
    const int here = list_names(visit, names);
    int count = 0;
    for (int i = 0; i < here && count < limit; i++) {
        bool is_new = strcmp(names[i], visit->name) != 0;
        for (int j = 0; j < i; j++)
            is_new = is_new && strcmp(names[i], names[j]) != 0;
        if (!is_new)
            continue;
        guests[count] = (PresentGuest){0};
        TEXT_SET(guests[count].name, "%s", names[i]);
        find_live_run(visit, &guests[count++]);
    }
    return count;
}
