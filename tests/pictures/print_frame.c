/* Usage: print-frame GAME LEVEL COLUMNSxROWS SECONDS [ascii|blocks] [256|16|8|0] [SEATS]
 *
 * Lets the bot play, and prints the screen as a terminal would be told to show it: its size, and
 * then a line a cell with the glyph's code point, the ink, the paper, bold and reverse. */
#include "session/auto_player.h"
#include "session/games.h"
#include "session/roster.h"
#include "term/colours.h"
#include "ui/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Run *start(const char *game_name, const char *level, int seats)
{
    const Game *game = game_named(game_name);
    if (!game)
        return NULL;
    Catalogue catalogue = catalogue_load(game);
    const int index = catalogue_find(&catalogue, level);
    RunPlan plan = {game, .seed = 1, DIFFICULTY_NORMAL, .roster = roster_new(seats)};
    plan.source = index >= 0 ? catalogue.listings[index].source : source_from_path(level);
    catalogue_free(&catalogue);
    return run_start(&plan, &(Error){0});
}

static void print_canvas(const Canvas *canvas, int colours, bool blocks)
{
    printf("%d %d %d\n", canvas->width, canvas->height, colours);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Look look = look_of(canvas->cells[i], colours, blocks);
        printf("%u %d %d %d %d\n", look.glyph, look.ink, look.paper, look.bold, look.reverse);
    }
}

int main(int count, char **words)
{
    Run *run = count < 5
                   ? NULL
                   : start(words[1], words[2], count > 7 ? (int)strtol(words[7], NULL, 10) : 1);
    if (!run) {
        fputs("print-frame: give a game, a level, a size and seconds\n", stderr);
        return EXIT_FAILURE;
    }
    char *after_columns = NULL;
    const int columns = (int)strtol(words[3], &after_columns, 10);
    const int rows = (int)strtol(after_columns + 1, NULL, 10);
    Scene scene = {.run = run, .view.blocks = count > 5 && strcmp(words[5], "blocks") == 0};
    const int colours = count > 6 ? (int)strtol(words[6], NULL, 10) : 256;
    scene.view.mono = colours == 0;
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 1, false);
    while (run->ticks < strtod(words[4], NULL) * TICKS_PER_SECOND && !run_is_over(run))
        run_tick(run, auto_player_inputs(&bot, run));

    Canvas canvas = {0};
    canvas_reset(&canvas, columns, rows);
    hints_add(&scene.hints, "demo", "the bot is playing");
    scene_draw(&scene, &canvas);
    print_canvas(&canvas, colours, scene.view.blocks);
    canvas_free(&canvas);
    scene_show(&scene, NULL);
    run_free(run);
    return EXIT_SUCCESS;
}
