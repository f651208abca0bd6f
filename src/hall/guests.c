#include "guests.h"

#include "store/hall.h"
#include "store/runs.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { AUTH_FILE_LIMIT = 1 << 16, SLOTS_PER_KEY = 3 };

static Path home_in_folder(const Visit *visit, const char *folder_name)
{
    Path path;
    TEXT_SET(path.text, "%s/guests/%s", visit->folder.text, folder_name);
    return path;
}

static Path home_of(const Visit *visit, const char *name)
{
    return home_in_folder(visit, guest_home_name(name).text);
}

Path visit_home(const Visit *visit)
{
    return home_of(visit, visit->name);
}

static int list_others(const Visit *visit, SlotContent others[GUESTS_AT_ONCE_LIMIT])
{
    return slot_list_others(&visit->slot, visit->folder.text, others);
}

static bool is_folder_in_use(const Visit *visit, const char *folder_name)
{
    SlotContent others[GUESTS_AT_ONCE_LIMIT];
    for (int i = list_others(visit, others) - 1; i >= 0; i--)
        if (strcmp(guest_home_name(others[i].name).text, folder_name) == 0)
            return true;
    return false;
}

/* The folder is read last, as another guest may have taken its name since the caller looked. */
static void remove_if_left_behind(const Visit *visit, const char *folder_name)
{
    const Path home = home_in_folder(visit, folder_name);
    if (!is_folder_in_use(visit, folder_name) && guest_home_read(home.text).kind == HOME_OF_VISIT)
        guest_home_remove(home.text);
}

/* sshd names a file that has a line "publickey TYPE BASE64" for a login by key. */
static void read_own_key(Visit *visit)
{
    const char *path = getenv("SSH_USER_AUTH");
    Buffer text = {0};
    if (!path || !file_read(path, AUTH_FILE_LIMIT, &text, &(Error){0}))
        return;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    for (Line line; !visit->key[0] && lines_next(&reader, &line);)
        if (strncmp(line.text, "publickey ", strlen("publickey ")) == 0 &&
            line.length < GUEST_KEY_SIZE)
            TEXT_SET(visit->key, "%s", line.text + strlen("publickey "));
    buffer_free(&text);
}

/* Finds the name that belongs to the visit's key, and removes the folders of guests without a key
 * whose processes were killed. Fails if the key is in a file that cannot be used. */
static bool scan_guests(Visit *visit, int *count, Error *error)
{
    Folder homes = folder_list(home_in_folder(visit, "").text);
    bool is_sound = true;
    for (int i = 0; i < homes.count; i++) {
        const GuestHome home = guest_home_read(home_in_folder(visit, homes.names[i]).text);
        const bool has_key = visit->key[0] && strcmp(home.key, visit->key) == 0;
        if (home.kind == HOME_OF_VISIT)
            remove_if_left_behind(visit, homes.names[i]);
        else if (has_key && home.kind == HOME_OF_KEY)
            TEXT_SET(visit->name, "%s", home.name);
        else if (has_key)
            is_sound = fail(
                error, "your guests/%s/guest.txt %s, and is left as it is; the host can mend that",
                homes.names[i], home.doubt);
    }
    *count = homes.count;
    folder_free(&homes);
    return is_sound || visit->name[0];
}

/* SSH_CONNECTION begins with the client's address. */
static SlotContent first_content(const Visit *visit)
{
    const char *connection = getenv("SSH_CONNECTION");
    Phrase address = {""};
    if (connection)
        TEXT_SET(address.text, "%.*s", (int)strcspn(connection, " "), connection);
    Hash hash = {0};
    hash_text(&hash, visit->key[0] ? visit->key : address.text);
    SlotContent content = {0};
    if (visit->key[0] || address.text[0])
        TEXT_SET(content.origin, "%016" PRIx64, hash.value);
    return content;
}

/* A class behind one address may all come without keys, so an address has the larger share. */
static bool check_share(const Visit *visit, const char *origin, int slots, Error *error)
{
    const int share =
        visit->key[0] ? int_clamp(slots / 2, 1, SLOTS_PER_KEY) : int_max(slots / 2, SLOTS_PER_KEY);
    SlotContent others[GUESTS_AT_ONCE_LIMIT];
    int held = 0;
    for (int i = list_others(visit, others) - 1; i >= 0 && origin[0]; i--)
        if (strcmp(others[i].origin, origin) == 0)
            held++;
    return held < share ||
           fail(error,
                visit->key[0] ? "your key has as many places here as one may have, which is %d; "
                                "leave one first"
                              : "guests without a key from your address have as many places here "
                                "as they may, which is %d; come with an SSH key, or later",
                share);
}

static bool show_name(const Visit *visit, const char *name, Error *error)
{
    return slot_set_name(&visit->slot, name) || file_fail(visit->folder.text, error);
}

bool visit_begin(Visit *visit, const char *folder, int slots, Error *error)
{
    *visit = (Visit){0};
    umask(077);
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || !realpath(folder, visit->folder.text))
        return file_fail(folder, error);
    mkdir(home_in_folder(visit, "").text, 0700);
    read_own_key(visit);
    const SlotContent content = first_content(visit);
    if (!slot_take(&visit->slot, visit->folder.text, slots, &content, error))
        return false;

    int known = 0;
    if (!check_share(visit, content.origin, slots, error) || !scan_guests(visit, &known, error)) {
        slot_give_up(&visit->slot);
        return false;
    }
    visit->is_key_not_kept = known >= KNOWN_GUEST_LIMIT && visit->key[0] && !visit->name[0];
    if (visit->is_key_not_kept)
        visit->key[0] = '\0';
    return show_name(visit, visit->name, error);
}

/* Not every system lists all of its accounts, so the name itself is looked up too. */
static bool is_reserved(const char *name)
{
    const Phrase wanted = guest_home_name(name);
    bool is_found = getpwnam(name + 1) || strcmp(wanted.text, "you") == 0 ||
                    strcmp(wanted.text, guest_home_name("admin").text) == 0;
    setpwent();
    for (const struct passwd *entry; !is_found && (entry = getpwent());)
        is_found = strcmp(guest_home_name(entry->pw_name).text, wanted.text) == 0;
    endpwent();
    return is_found;
}

/* Whoever took the name would otherwise have the entries of a guest whose folder is gone. */
static bool check_board(const Visit *visit, const char *name, Error *error)
{
    Path board;
    Phrase prefix;
    if (file_exists(home_of(visit, name).text) || !hall_own_folder(&board, false, &(Error){0}))
        return true;
    TEXT_SET(prefix.text, "%s.", name);
    Folder entries = folder_list_beginning(board.text, prefix.text);
    const int count = entries.count;
    folder_free(&entries);
    return count == 0 || fail(error, "The board has runs by an earlier guest of that name.");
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
    if (!scan_guests(visit, &(int){0}, error))
        return false;
    if (visit->name[0]) /* another login with this key has chosen meanwhile */
        return show_name(visit, visit->name, error);

    if (!check_board(visit, name.text, error) || !show_name(visit, name.text, error))
        return false;
    if (!guest_home_make(home_of(visit, name.text).text, name.text, visit->key, error)) {
        slot_set_name(&visit->slot, "");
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
    setenv(KIOSK_FOLDER_VARIABLE, visit->folder.text, 1);
}

void visit_end(const Visit *visit)
{
    if (visit->name[0] && !visit->key[0])
        remove_if_left_behind(visit, guest_home_name(visit->name).text);
}

Path visit_run_of(const Visit *visit, const PresentGuest *guest)
{
    Path path = home_of(visit, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs/%s" RUN_EXTENSION, guest->run);
    return path;
}

static bool refuses_watchers(const Visit *visit, const char *name)
{
    return guest_home_has_flag(home_of(visit, name).text, GUEST_REFUSES_WATCHERS);
}

/* A round in a room cannot be watched from here, as the room may be private. */
static void find_live_run(const Visit *visit, PresentGuest *guest)
{
    Path path = home_of(visit, guest->name);
    TEXT_APPEND(path.text, "/arcade/runs");
    Folder runs = runs_list_in(path.text);
    for (int i = runs.count - 1; i >= 0 && !guest->is_playing; i--) {
        Recording front;
        TEXT_SET(guest->run, "%s", runs.names[i]);
        path = visit_run_of(visit, guest);
        if (!runs_is_live(&path))
            continue;
        if (runs_is_of_room(runs.names[i])) {
            guest->is_in_room = true;
        } else if (recording_load_front(&front, path.text)) {
            guest->is_playing = true;
            guest->key = front.header.key;
            recording_free(&front);
        }
    }
    folder_free(&runs);
}

int visit_list_others(const Visit *visit, PresentGuest *guests, int limit)
{
    SlotContent others[GUESTS_AT_ONCE_LIMIT];
    const int here = list_others(visit, others);
    int count = 0;
    for (int i = 0; i < here && count < limit; i++) {
        const char *name = others[i].name;
        bool is_new = name[0] && strcmp(name, visit->name) != 0;
        for (int j = 0; j < i; j++)
            is_new = is_new && strcmp(name, others[j].name) != 0;
        if (!is_new)
            continue;
        PresentGuest *guest = &guests[count++];
        *guest = (PresentGuest){.refuses_watchers = refuses_watchers(visit, name)};
        TEXT_SET(guest->name, "%s", name);
        if (!guest->refuses_watchers)
            find_live_run(visit, guest);
    }
    return count;
}

bool visit_watch(const Visit *visit, const char *name)
{
    return slot_set_watched(&visit->slot, name) && !refuses_watchers(visit, name);
}

Phrase visit_watchers(const Visit *visit)
{
    SlotContent others[GUESTS_AT_ONCE_LIMIT];
    Phrase names = {""};
    int count = 0;
    for (int i = list_others(visit, others) - 1; i >= 0; i--)
        if (strcmp(others[i].watched, visit->name) == 0 && count++ == 0)
            TEXT_SET(names.text, "%s", others[i].name);
    if (count > 1)
        TEXT_APPEND(names.text, " and %d more", count - 1);
    return names;
}
