/* The commands about levels, which need no terminal. */
#include "commands.h"

#include "session/games.h"
#include "session/keeper.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void print_error(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "arcade: %s\n", error->text);
}

static int fail_on_level(const Request *request, const Catalogue *catalogue, Error *error)
{
    char names[700] = "";
    for (int i = 0; i < catalogue->count; i++)
        TEXT_APPEND(names, "%s, ", catalogue->listings[i].source.name);
    error_set(error, (Place){0, 0}, "%s has no level '%.60s'; choose %sor a file's path",
              request->game->name, request->words[0], names);
    return EXIT_BAD_USAGE;
}

static int find_source(const Request *request, const char *usual, LevelSource *source, Error *error)
{
    Catalogue catalogue = catalogue_load(request->game);
    const bool named = request->word_count > 0;
    const char *word = named ? request->words[0] : usual;
    const int index = catalogue_find(&catalogue, word);

    /* A word with a dot in it that is a file here means that file, whatever else has the name. */
    const bool looks_like_path = named && strpbrk(word, "/.");
    int status = EXIT_DONE;
    if (!named || (index >= 0 && !(looks_like_path && file_exists(word))))
        *source = catalogue.listings[int_max(0, index)].source;
    else if (looks_like_path || file_exists(word))
        *source = source_from_path(word);
    else
        status = fail_on_level(request, &catalogue, error);
    catalogue_free(&catalogue);
    return status;
}

int plan_request(const Request *request, const char *usual, RunPlan *plan, Error *error)
{
    const Options *options = request->options;
    const int difficulty = options->settings[SETTING_DIFFICULTY];
    *plan = (RunPlan){
        .game = request->game,
        .seed = options->has_seed ? options->seed : 1,
        .difficulty = difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL : (Difficulty)difficulty,
        .overrides.count = options->override_count,
    };
    for (int i = 0; i < options->override_count; i++) {
        Level blank = {0};
        if (!level_override(&blank, &plan->game->format, options->overrides[i], error)) {
            error_name_file(error, "--set");
            return EXIT_BAD_USAGE;
        }
        TEXT_SET(plan->overrides.texts[i], "%s", options->overrides[i]);
        text_clean(plan->overrides.texts[i]);
    }
    return find_source(request, usual, &plan->source, error);
}

static void list_levels(const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    for (int i = 0; i < catalogue.count; i++) {
        const LevelListing *listing = &catalogue.listings[i];
        if (listing->broken)
            fprintf(stderr, "arcade: %s\n", listing->about);
        else
            printf("%s\t%s\t%s\t%s\n", game->name, listing->source.name,
                   choice_name(LEVEL_KINDS, (int)listing->kind).text, listing->title);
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
    const int status = find_source(request, "", &source, error);
    if (status != EXIT_DONE)
        return status;
    if (!source_read(&source, &text, error))
        return EXIT_BAD_FILE;
    LineReader reader = lines_begin((char *)text.bytes, (size_t)text.size);
    for (Line line; lines_next(&reader, &line);) {
        text_clean(line.text);
        puts(line.text);
    }
    buffer_free(&text);
    return EXIT_DONE;
}

static int start_requested(const Request *request, Run **run, Error *error)
{
    RunPlan plan;
    const int status = plan_request(request, "", &plan, error);
    *run = status == EXIT_DONE ? run_start(&plan, error) : NULL;
    return *run || status != EXIT_DONE ? status : EXIT_BAD_FILE;
}

static int check_one(const Request *request, Error *error)
{
    Run *run = NULL;
    const int status = start_requested(request, &run, error);
    if (!run)
        return status;
    Path path = run->plan.source.path;
    text_clean(path.text);
    printf("%s: ok: %s, %s, %dx%d cells. %s\n", path.text, run_title(run),
           choice_name(LEVEL_KINDS, (int)run->level.kind).text, run->status.world.x,
           run->status.world.y, run_report(run).goal);
    run_free(run);
    return EXIT_DONE;
}

/* Every bad file gets its line; the last one's is left to the caller. */
int command_check(const Request *request, Error *error)
{
    int status = EXIT_DONE;
    for (int i = 0; i < request->word_count; i++) {
        Request one = *request;
        Error problem;
        one.words += i;
        if (check_one(&one, &problem) == EXIT_DONE)
            continue;
        if (status != EXIT_DONE)
            print_error(error);
        *error = problem;
        status = EXIT_BAD_FILE;
    }
    return status;
}

static void print_canvas(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, y});
        int length = canvas->width;
        while (length > 0 && row[length - 1].glyph == ' ')
            length--;
        for (int x = 0; x < length; x++)
            if (row[x].glyph != GLYPH_CONTINUED)
                printf("%lc", (unsigned)row[x].glyph);
        putchar('\n');
    }
}

void print_summary(const Run *run)
{
    printf("game=%s level=%s seed=%" PRIu64 " ticks=%d outcome=%s score=%d hash=%016" PRIx64 "\n",
           run->plan.game->name, run->plan.source.name, run->plan.seed, run->ticks,
           choice_name(OUTCOMES, (int)run->status.outcome).text, run->status.score, run_hash(run));
}

static bool simulate(Run *run, const Options *options, Error *error)
{
    AutoPlayer player = auto_player_new(options->player, run->plan.seed,
                                        options->settings[SETTING_STEERING] == STEERING_WHEEL);
    Keeper keeper;
    keeper_init(&keeper, run, NULL, choice_name(PLAYERS, (int)options->player).text);
    if (options->record)
        keeper_begin_file(&keeper, options->record);
    while (!run_is_over(run) && run->ticks < options->ticks && !keeper.trouble.text[0]) {
        const Input input = auto_player_input(&player, run);
        run_tick(run, input);
        if (options->record)
            keeper_tick(&keeper, input);
    }
    keeper_close(&keeper, true);
    keeper_free(&keeper);
    *error = keeper.trouble;
    return !error->text[0];
}

int command_sim(const Request *request, Error *error)
{
    const Options *options = request->options;
    Run *run = NULL;
    const int status = start_requested(request, &run, error);
    if (!run)
        return status;

    if (!simulate(run, options, error)) {
        run_free(run);
        return EXIT_BAD_FILE;
    }
    if (options->screen) {
        Scene scene = {.run = run};
        Canvas canvas = {0};
        scene_draw_plain(&scene, &canvas);
        print_canvas(&canvas);
        canvas_free(&canvas);
    }
    print_summary(run);
    run_free(run);
    return EXIT_DONE;
}
