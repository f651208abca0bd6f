#include "guests.h"

#include "guest_names.h"

#include <arcade/document.h>
#include <errno.h>
#include <inttypes.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { AUTH_FILE_LIMIT = 1 << 16, SLOTS_PER_KEY = 3, READER_SLOTS = 12 };

static Path home_in_folder(const Visit *visit, const char *folder_name)
{
    Path path;
    TEXT_SET(path.text, "%s/guests/%s", visit->folder.text, folder_name);
    return path;
}

Path visit_home(const Visit *visit)
{
    return kiosk_home(visit->folder.text, visit->name);
}

static bool is_folder_in_use(const Visit *visit, const char *folder_name)
{
    const Slots others = slots_list_others(&visit->slot, visit->folder.text, SLOT_OF_PLAYER);
    bool is_used = false;
    for (int i = 0; i < others.count && !is_used; i++)
        is_used = strcmp(guest_home_name(others.items[i].name).text, folder_name) == 0;
    free(others.items);
    return is_used;
}

/* Returns whether the folder is gone. */
static bool remove_if_lapsed(const Visit *visit, const char *folder_name)
{
    const Path home = home_in_folder(visit, folder_name);
    if (guest_home_has_lapsed(home.text) && !is_folder_in_use(visit, folder_name))
        guest_home_remove(home.text);
    return !file_exists(home.text);
}

static bool make_room_for_key(const Visit *visit)
{
    Folder homes = folder_list(home_in_folder(visit, "").text);
    bool has_room = false;
    for (int i = 0; i < homes.count && !has_room; i++)
        has_room = remove_if_lapsed(visit, homes.names[i]);
    folder_free(&homes);
    return has_room;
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
        const bool has_key = visit->key[0] && guest_home_has_key(&home, visit->key);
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
    SlotContent content = {.came_at = time(NULL)};
    TEXT_SET(content.address, "%s", address.text);
    if (visit->key[0] || address.text[0])
        TEXT_SET(content.origin, "%016" PRIx64, hash.value);
    return content;
}

/* A class behind one address may all come without keys, so an address has the larger share. */
static bool check_share(const Visit *visit, const char *origin, int slots, Error *error)
{
    const int share =
        visit->key[0] ? int_clamp(slots / 2, 1, SLOTS_PER_KEY) : int_max(slots / 2, SLOTS_PER_KEY);
    const Slots others = slots_list_others(&visit->slot, visit->folder.text, visit->slot.kind);
    int held = 0;
    for (int i = 0; i < others.count && origin[0]; i++)
        if (strcmp(others.items[i].origin, origin) == 0)
            held++;
    free(others.items);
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

/* The host's rules are looked at again once the name is in the slot. So a ban that is made
 * meanwhile is either seen here, or finds the slot. */
bool visit_begin(Visit *visit, const char *folder, int slots, Error *error)
{
    *visit = (Visit){.slot.kind = slots > 0 ? SLOT_OF_PLAYER : SLOT_OF_READER};
    slots = slots > 0 ? slots : READER_SLOTS;
    umask(077);
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || !realpath(folder, visit->folder.text))
        return file_fail(folder, error);
    mkdir(home_in_folder(visit, "").text, 0700);
    read_own_key(visit);
    const SlotContent content = first_content(visit);
    kiosk_rules_load(&visit->rules, visit->folder.text, &(Error){0});
    if (!kiosk_check_entry(visit->folder.text, visit->key, error) ||
        !slot_take(&visit->slot, visit->folder.text, slots, &content, error))
        return false;

    int known = 0;
    if (!check_share(visit, content.origin, slots, error) || !scan_guests(visit, &known, error) ||
        !show_name(visit, visit->name, error) ||
        !kiosk_check_entry(visit->folder.text, visit->key, error)) {
        slot_give_up(&visit->slot);
        return false;
    }
    visit->is_key_not_kept = known >= KNOWN_GUEST_LIMIT && visit->key[0] && !visit->name[0] &&
                             visit->slot.kind == SLOT_OF_PLAYER && !make_room_for_key(visit);
    if (visit->is_key_not_kept)
        visit->key[0] = '\0';
    if (visit->name[0])
        guest_home_note_visit(visit_home(visit).text);
    return true;
}

/* The name goes into the slot before its folder is made. Otherwise another guest's process could
 * take the new folder for one that was left behind, and remove it. */
bool visit_take_name(Visit *visit, const char *typed, Error *error)
{
    Phrase name = guest_name_as_typed(typed);
    char *mark = strchr(name.text, INVITATION_MARK);
    if (mark)
        *mark = '\0';
    if (mark && !guest_accept_key(visit->folder.text, name.text, mark + 1, visit->key, error))
        return false;
    if (!scan_guests(visit, &(int){0}, error))
        return false;
    if (visit->name[0]) /* the key has been added to it, or another login with the key has chosen
                           meanwhile */
        return show_name(visit, visit->name, error);

    if (!guest_name_check(visit->folder.text, name.text, error))
        return false;
    if (kiosk_rules_refuse(&visit->rules, name.text))
        return fail(error, "The host does not allow that name.");
    remove_if_lapsed(visit, guest_home_name(name.text).text);
    if (!show_name(visit, name.text, error))
        return false;
    if (!guest_home_make(kiosk_home(visit->folder.text, name.text).text, name.text, visit->key,
                         error)) {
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
