#include "terminfo.h"

#include <arcade/memory.h>
#include <stdlib.h>

/* ncurses takes whole entries among the folders that it searches. This runs before main. */
__attribute__((constructor)) static void offer_terminfo_entries(void)
{
    const char *given = getenv("TERMINFO_DIRS");
    Buffer places = {0};
    buffer_add_text(&places, given ? given : "");
    for (const char *const *entry = terminfo_entries; *entry; entry++) {
        if (places.size > 0)
            buffer_add_text(&places, ":");
        buffer_add_text(&places, *entry);
    }
    setenv("TERMINFO_DIRS", (const char *)places.bytes, 1);
    buffer_free(&places);
}
