#include "guest_names.h"

#include "base/secret.h"
#include "store/hall.h"

#include <ctype.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define INVITATION_FILE "invitation.txt"
#define INVITATION_LABEL "arcade-invitation 1\n"

Phrase guest_name_as_typed(const char *typed)
{
    Phrase name;
    TEXT_SET(name.text, "%c%s", GUEST_MARK, typed + strspn(typed, " "));
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    for (size_t length = strlen(name.text); name.text[length - 1] == ' '; length--)
        name.text[length - 1] = '\0';
    return name;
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
static bool check_board(const char *folder, const char *name, Error *error)
{
    Path board;
    Phrase prefix;
    if (file_exists(kiosk_home(folder, name).text) || !hall_own_folder(&board, false, &(Error){0}))
        return true;
    TEXT_SET(prefix.text, "%s.", name);
    Folder entries = folder_list_beginning(board.text, prefix.text);
    const int count = entries.count;
    folder_free(&entries);
    return count == 0 || fail(error, "The board has runs by an earlier guest of that name.");
}

bool guest_name_check(const char *folder, const char *name, Error *error)
{
    if (!guest_name_is_valid(name))
        return fail(error, "Use 2 to %d letters, digits or dashes, beginning with a letter.",
                    GUEST_NAME_SIZE - 2);
    if (is_reserved(name))
        return fail(error, "That is too like the name of a user of this host.");
    return check_board(folder, name, error);
}

bool guest_invite_key(const char *folder, const char *name, Phrase *invitation, Error *error)
{
    const Path home = kiosk_home(folder, name);
    char code[INVITATION_CODE_LENGTH + 1];
    if (guest_home_read(home.text).key_count == GUEST_KEY_LIMIT)
        return fail(error, "A name can have %d keys, and yours has them.", GUEST_KEY_LIMIT);
    if (!secret_code(code, INVITATION_CODE_LENGTH, error))
        return false;
    Buffer text = {0};
    buffer_format(&text, INVITATION_LABEL "%lld %s",
                  (long long)time(NULL) + INVITATION_MINUTES * 60LL, code);
    const bool is_written =
        file_replace(path_within(home.text, INVITATION_FILE).text, &text, FLUSH_LATER, error);
    buffer_free(&text);
    TEXT_SET(invitation->text, "%s%c%s", name + 1, INVITATION_MARK, code);
    return is_written;
}

static bool is_invited(const Path *path, const char *code)
{
    Buffer text = {0};
    char *rest = NULL;
    const bool is_right =
        file_read(path->text, 100, &text, &(Error){0}) &&
        strncmp((char *)text.bytes, INVITATION_LABEL, strlen(INVITATION_LABEL)) == 0 &&
        strtoll((char *)text.bytes + strlen(INVITATION_LABEL), &rest, 10) >= time(NULL) &&
        *rest == ' ' && strcmp(rest + 1, code) == 0;
    buffer_free(&text);
    return is_right;
}

bool guest_accept_key(const char *folder, const char *name, const char *code, const char *key,
                      Error *error)
{
    const Path path = kiosk_home(folder, guest_name_is_valid(name) ? name : "");
    const Path invitation = path_within(path.text, INVITATION_FILE);
    GuestHome home = guest_home_read(path.text);
    if (!key[0])
        return fail(error, "You have come without an SSH key, so there is none to add.");
    if (home.kind != HOME_OF_KEY || home.key_count == GUEST_KEY_LIMIT ||
        !is_invited(&invitation, code))
        return fail(error, "That code is wrong, or over %d minutes old.", INVITATION_MINUTES);
    file_remove(invitation.text);
    text_format(home.keys[home.key_count++], GUEST_KEY_SIZE, "%s", key);
    return guest_home_write(path.text, &home, error);
}
