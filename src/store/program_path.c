#include "program_path.h"

#include <arcade/text.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define USUAL_PATH "/usr/local/bin:/usr/bin:/bin:/usr/local/games:/usr/games"

/* Without text if no folder of the list has it. */
static Path search(const char *folders, const char *name)
{
    Path found = {""};
    for (; folders && *folders; folders += strspn(folders, ":")) {
        const int length = (int)strcspn(folders, ":");
        Path each;
        TEXT_SET(each.text, "%.*s/%s", length, folders, name);
        if (access(each.text, X_OK) == 0 && realpath(each.text, found.text))
            return found;
        folders += length;
    }
    return (Path){""};
}

Path program_path_for_others(const char *called)
{
    Path own = search(strchr(called, '/') ? NULL : getenv("PATH"), called);
    const bool is_found = own.text[0] || (strchr(called, '/') && realpath(called, own.text));
    if (!is_found || strcmp(search(USUAL_PATH, path_name(called)).text, own.text) == 0)
        TEXT_SET(own.text, "%s", path_name(called));
    return own;
}
