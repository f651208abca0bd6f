#include "guest_admin.h"

#include "guest_names.h"
#include "session/games.h"
#include "store/hall.h"
#include "store/winners.h"

#include <ftw.h>
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool become_owner(const char *folder, const struct stat *status, Error *error)
{
    if (status->st_uid == geteuid())
        return true;
    if (geteuid() != 0)
        return fail(error, "%s is the kiosk of %s; run this as that account, or as root", folder,
                    account_name(status->st_uid).text);

    /* The folder's group may be root's, so the process takes one that no file has. */
    const gid_t nobody = 65534;
    return (setgroups(0, NULL) == 0 && setgid(status->st_gid == 0 ? nobody : status->st_gid) == 0 &&
            setuid(status->st_uid) == 0) ||
           file_fail(folder, error);
}

bool guest_admin_begin(Visit *host, const char *folder, Error *error)
{
    struct stat status;
    *host = (Visit){.slot = NO_SLOT};
    umask(077);
    if (!realpath(folder, host->folder.text) || stat(host->folder.text, &status) != 0)
        return file_fail(folder, error);
    if (!S_ISDIR(status.st_mode))
        return fail(error, "%s is not a folder; give the one that 'arcade kiosk' is given", folder);
    visit_set_xdg_folders(host);
    return become_owner(folder, &status, error);
}

bool guest_admin_find(const Visit *host, const char *name, GuestHome *home, Error *error)
{
    const Path path = kiosk_home(host->folder.text, name);
    if (!guest_name_is_valid(name) || !file_exists(path.text))
        return fail(error, "there is no guest called %.40s", name);
    *home = guest_home_read(path.text);
    return home->kind != HOME_OF_KEY || strcmp(home->name, name) == 0 ||
           fail(error, "there is no guest called %s, though there is %s", name, home->name);
}

bool guest_admin_put_out(const Visit *host, const char *name, const char *farewell, int *count,
                         Error *error)
{
    const Slots slots = slots_list_others(&host->slot, host->folder.text, SLOT_OF_PLAYER);
    bool is_out = true;
    *count = 0;
    for (int i = 0; i < slots.count; i++)
        if (strcmp(slots.items[i].name, name) == 0) {
            is_out = slot_put_out(host->folder.text, &slots.items[i], farewell, error) && is_out;
            (*count)++;
        }
    free(slots.items);
    return is_out;
}

/* Renames each file of a folder that begins with `front`, the guest's name and a dot or, without a
 * new name, removes it. With the same name it only counts them. */
static bool move_files(const char *folder, const char *front, const char *name,
                       const char *new_name, int *count, Error *error)
{
    Phrase prefix;
    TEXT_SET(prefix.text, "%s%s.", front, name);
    Folder files = folder_list_beginning(folder, prefix.text);
    bool is_done = true;
    for (int i = 0; i < files.count && is_done; i++) {
        const Path from = path_within(folder, files.names[i]);
        Path to = path_within(folder, front);
        TEXT_APPEND(to.text, "%s.%s", new_name ? new_name : "",
                    files.names[i] + strlen(prefix.text));
        struct stat status;
        if (lstat(from.text, &status) != 0 || status.st_uid != geteuid())
            continue; /* another user has taken such a name in the hall */
        is_done = (new_name ? rename(from.text, to.text) : unlink(from.text)) == 0 ||
                  file_fail(from.text, error);
        (*count)++;
    }

    folder_free(&files);
    return is_done;
}

static bool move_shared(const char *name, const char *new_name, int *count, Error *error)
{
    Path folder;
    bool is_done = !hall_own_folder(&folder, false, &(Error){0}) ||
                   move_files(folder.text, "", name, new_name, count, error);
    for (int i = 0; i < game_count && is_done && hall_find(&folder, &(Error){0}) && folder.text[0];
         i++) {
        Phrase front;
        TEXT_SET(front.text, "%s-", game_at(i)->name);
        is_done = move_files(folder.text, front.text, name, new_name, count, error);
    }
    return is_done;
}

int guest_admin_count_shared(const char *name)
{
    int count = 0;
    move_shared(name, name, &count, &(Error){0});
    return count;
}

static void replace_among_winners(const char *name, const char *new_name)
{
    Phrase author;
    TEXT_SET(author.text, "%s@%s", name, account_name(geteuid()).text);
    Winners winners = winners_load();
    for (int i = 0; i < winners.count; i++) {
        const Phrase before = winners.items[i].name;
        const char *found = strstr(before.text, author.text);
        if (found)
            TEXT_SET(winners.items[i].name.text, "%.*s%s%s", (int)(found - before.text),
                     before.text, new_name, found + strlen(name));
    }
    winners_save(&winners);
    winners_free(&winners);
}

bool guest_admin_rename(const Visit *host, const char *name, const char *new_name, Error *error)
{
    const Path from = kiosk_home(host->folder.text, name);
    const Path to = kiosk_home(host->folder.text, new_name);
    GuestHome home;
    Phrase farewell;
    int count = 0;
    if (!guest_admin_find(host, name, &home, error) ||
        !guest_name_check(host->folder.text, new_name, error))
        return false;
    if (home.kind != HOME_OF_KEY)
        return fail(error, "%s has no key, and so no name beyond this visit; use kick", name);
    if (strcmp(from.text, to.text) != 0 && file_exists(to.text))
        return fail(error, "%s, or a name very like it, is taken", new_name);
    TEXT_SET(farewell.text, "The host has changed your name to %s. Connect again to play on.",
             new_name);
    TEXT_SET(home.name, "%s", new_name);
    if (!guest_admin_put_out(host, name, farewell.text, &count, error) ||
        !guest_home_write(from.text, &home, error))
        return false;
    replace_among_winners(name, new_name);
    return (rename(from.text, to.text) == 0 || file_fail(to.text, error)) &&
           move_files(path_within(to.text, "arcade/withdrawn").text, "", name, new_name, &count,
                      error) &&
           move_shared(name, new_name, &count, error);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

bool guest_admin_remove(const Visit *host, const char *name, Error *error)
{
    enum { FOLDERS_OPEN = 8 };
    const Path path = kiosk_home(host->folder.text, name);
    int count = 0;
    if (!guest_admin_put_out(host, name, "The host has removed you from this arcade.", &count,
                             error) ||
        !move_shared(name, NULL, &count, error))
        return false;
    replace_among_winners(name, "(removed)");
    return !file_exists(path.text) ||
           nftw(path.text, remove_one, FOLDERS_OPEN, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0 ||
           file_fail(path.text, error);
}
