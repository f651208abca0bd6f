/* The commands about levels. */
#include "commands.h"

#include "session/games.h"
#include "session/generate.h"

#include <stdio.h>

static void list_levels(const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    for (int i = 0; i < catalogue.count; i++) {
        const LevelListing *listing = &catalogue.listings[i];
        if (listing->broken)
            fprintf(stderr, "arcade: %s\n", listing->about);
        else
            printf("%s\t%s\t%s\t%s\n", game->name, listing->source.name,
                   level_kind_names[listing->kind], listing->title);
    }
    catalogue_free(&catalogue);
}

int command_list(const Request *request, Error *error)
{
    (void)error;
    for (int i = 0; i < game_count; i++)
        if (!request->game || request->game == game_at(i))
            list_levels(game_at(i));
    return EXIT_DONE;
}

int command_show(const Request *request, Error *error)
{
    LevelSource source;
    Buffer text = {0};
    const int status = request_find_level(request, "", &source, error);
    if (status != EXIT_DONE)
        return status;
    if (!generate_or_read(request->game, &source, &text, error))
        return EXIT_BAD_FILE;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    for (Line line; lines_next(&reader, &line);) {
        text_clean(line.text);
        puts(line.text);
    }
    buffer_free(&text);
    return EXIT_DONE;
}

/* A level that does not start is refused here, and not by the friend who is sent it. */
int command_share(const Request *request, Error *error)
{
    RunPlan plan;
    const int status = request_plan(request, "", &plan, error);
    if (status != EXIT_DONE)
        return status;
    Run *run = run_start(&plan, error);
    Buffer code = {0};
    const bool is_written = run && level_code_write(plan.game->name, &run->text, &code, error);
    if (is_written)
        puts((const char *)code.bytes);
    buffer_free(&code);
    run_free(run);
    return is_written ? EXIT_DONE : EXIT_BAD_FILE;
}
