/* Compares every game with its pinned hashes, where the test library is not to be had. */
#include "session/games.h"
#include "support/pins.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < game_count; i++) {
        const Path path = pins_path(game_at(i));
        Buffer actual = {0};
        Buffer pinned = {0};
        pins_describe(game_at(i), &actual);
        const bool is_same = file_read(path.text, 1 << 20, &pinned, &(Error){0}) &&
                             strcmp((const char *)actual.bytes, (const char *)pinned.bytes) == 0;
        printf("%s: %s\n", path.text, is_same ? "the same" : "DIFFERENT");
        if (!is_same)
            status = EXIT_FAILURE;
        buffer_free(&actual);
        buffer_free(&pinned);
    }
    return status;
}
