/* ncurses takes a whole entry among the folders that it searches, but keeps only the first such. So
 * the linker's --wrap sends each lookup here, and the entry of that name is offered for it. */
#include "terminfo.h"

#include <arcade/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void offer_entry(const char *name)
{
    static Buffer given;
    if (!given.bytes) {
        const char *folders = getenv("TERMINFO_DIRS");
        buffer_format(&given, "%s%s", folders ? folders : "", folders && *folders ? ":" : "");
    }
    for (const BuiltInTerminfo *entry = terminfo_entries; entry->name; entry++)
        if (strcmp(entry->name, name) == 0) {
            Buffer places = {0};
            buffer_format(&places, "%s%s", (const char *)given.bytes, entry->text);
            setenv("TERMINFO_DIRS", (const char *)places.bytes, 1);
            buffer_free(&places);
        }
}

/* NOLINTBEGIN: the linker chooses these names */
int __real_setupterm(const char *name, int descriptor, int *trouble);
int __wrap_setupterm(const char *name, int descriptor, int *trouble);
void *__real_newterm(const char *name, FILE *output, FILE *input);
void *__wrap_newterm(const char *name, FILE *output, FILE *input);

int __wrap_setupterm(const char *name, int descriptor, int *trouble)
{
    offer_entry(name);
    return __real_setupterm(name, descriptor, trouble);
}

void *__wrap_newterm(const char *name, FILE *output, FILE *input)
{
    offer_entry(name);
    return __real_newterm(name, output, input);
}
/* NOLINTEND */
