/* What is drawn over the world of Blobs. */
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

#include <string.h>

/* Whether a screen has a minimap whose frame is whole, and holds no warning. */
static bool has_clean_minimap(const char *screen)
{
    enum { LINE = 81, RIGHT = 79 };
    const char *top = strstr(screen, "--.\n");
    const char *bottom = strstr(screen, "--'\n");
    if (!top || !bottom)
        return false;
    int width = 2;
    while (top[2 - width] == '-')
        width++;
    for (const char *row = top + 2 - RIGHT + LINE; row < bottom + 2 - RIGHT; row += LINE)
        if (row[RIGHT] != '|' || row[RIGHT - width] != '|' ||
            memchr(row + RIGHT - width, '!', (size_t)width))
            return false;
    return top[2 - width] == '.' && bottom[2 - width] == '\'';
}

TEST_EACH(neither_a_warning_nor_the_leader_board_runs_into_the_minimap, 2)
{
    Run *run = run_of_level(game_named("blobs"), each ? "leviathan" : "feeding-frenzy", 3);
    for (int look = 0; look < 240 && run->statuses[0].outcome == OUTCOME_PLAYING; look++) {
        let_play(run, PLAYER_BOT, 10);
        const ScreenText screen = screen_of(run, (View){0});
        EXPECT(has_clean_minimap(screen.text), "%s", screen.text);
        EXPECT(strstr(screen.text, " You ") || strstr(screen.text, "LEFT"), "%s", screen.text);
    }
    run_free(run);
}
