#include "accounts.h"

#include <pwd.h>
#include <string.h>

Phrase account_name(unsigned uid)
{
    const struct passwd *entry = getpwuid(uid);
    Phrase name;
    if (entry)
        TEXT_SET(name.text, "%.32s", entry->pw_name);
    else
        TEXT_SET(name.text, "%u", uid);
    text_clean(name.text);
    return name;
}

bool guest_name_is_valid(const char *name)
{
    if (name[0] != GUEST_MARK || name[1] < 'a' || name[1] > 'z')
        return false;
    const size_t length = 1 + strspn(name + 1, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 2 && length < GUEST_NAME_SIZE && name[length] == '\0';
}
