#include "request.h"

#include "session/games.h"
#include "session/generate.h"
#include "session/roster.h"
#include "store/runs.h"

#include <string.h>

void request_free(Request *request)
{
    buffer_free(&request->shared.text);
}

/* A level's name or a file's may have the start of a code in it by chance. */
static bool is_other_than_code(const Request *request)
{
    const char *word = request->words[0];
    Catalogue catalogue = request->game ? catalogue_load(request->game) : (Catalogue){0};
    const bool is_listed = catalogue_find(&catalogue, word) >= 0;
    catalogue_free(&catalogue);
    return is_listed || word[0] == LEVEL_WORD_MARK || strchr(word, '/') || strstr(word, ".txt") ||
           (rights_of(request->options->app.visit).has_shell && file_exists(word));
}

int request_take_code(Request *request, Error *error)
{
    Buffer joined = {0};
    for (int i = 0; i < request->word_count; i++)
        buffer_format(&joined, "%s ", request->words[i]);
    const bool is_meant = joined.size > 0 && level_code_is_meant((const char *)joined.bytes);
    const bool is_read =
        is_meant && level_code_read((const char *)joined.bytes, &request->shared, error);
    buffer_free(&joined);
    if (!is_read)
        return !is_meant || is_other_than_code(request) ? EXIT_DONE : EXIT_BAD_FILE;
    const Game *game = game_of_level(request->shared.game, error);
    if (game && request->game && game != request->game)
        error_set(error, (Place){0, 0}, "this code is a level of %s, and not of %s", game->name,
                  request->game->name);
    else if (game)
        request->game = game;
    request->word_count = 1;
    return game && request->game == game ? EXIT_DONE : EXIT_BAD_FILE;
}

int request_take_game_of_file(Request *request, Error *error)
{
    Buffer text = {0};
    if (!file_read(request->words[0], DOCUMENT_SIZE_LIMIT, &text, error))
        return EXIT_BAD_FILE;
    const Phrase name = level_find_game((const char *)text.bytes, (size_t)text.size);
    buffer_free(&text);
    if (name.text[0])
        request->game = game_of_level(name.text, error);
    else
        error_set(error, (Place){0, 0},
                  "say which game it is for: put its name before the file's, or a line such as "
                  "'game: racer' in the file");
    if (!request->game)
        error_name_file(error, request->words[0]);
    return request->game ? EXIT_DONE : name.text[0] ? EXIT_BAD_FILE : EXIT_BAD_USAGE;
}

static int fail_on_level(const Request *request, const Catalogue *catalogue, Error *error)
{
    char names[700] = "";
    for (int i = 0; i < catalogue->count; i++)
        TEXT_APPEND(names, "%s, ", catalogue->listings[i].source.name);
    error_set(error, (Place){0, 0}, "%s has no level '%.60s'; choose %s%sor %s",
              request->game->name, request->words[0], names,
              request->game->generator ? "any +WORD, " : "",
              rights_of(request->options->app.visit).has_shell ? "a file's path" : "none");
    return EXIT_BAD_USAGE;
}

static int plan_word(const Request *request, LevelSource *source, Error *error)
{
    const AppOptions *options = &request->options->app;
    LevelWord word;
    if (!level_word_parse(&word, request->words[0], error) ||
        !generate_check_game(request->game, error))
        return EXIT_BAD_USAGE;
    if (!word.text[0])
        word = level_word_random(&(Random){options->has_seed ? options->seed : clock_seed()},
                                 word.grade);
    *source = source_from_word(word);
    return EXIT_DONE;
}

static int plan_journey(const Request *request, JourneyWord *journey, Error *error)
{
    LevelSource source;
    const int status = plan_word(request, &source, error);
    if (status != EXIT_DONE)
        return status;
    if (strchr(request->words[0], '.')) {
        error_set(error, (Place){0, 0}, "a journey takes no grade, as it goes through them all");
        return EXIT_BAD_USAGE;
    }
    *journey = journey_word_of(source.word);
    return EXIT_DONE;
}

int request_find_level(const Request *request, const char *usual, LevelSource *source, Error *error)
{
    if (request->shared.text.bytes) {
        *source = source_from_code(&request->shared);
        return EXIT_DONE;
    }
    Catalogue catalogue = catalogue_load(request->game);
    const bool named = request->word_count > 0;
    const char *word = named ? request->words[0] : usual;
    const int index = catalogue_find(&catalogue, word);

    /* A word with a dot in it that is a file here means that file, whatever else has the name. */
    const bool may_be_file = named && rights_of(request->options->app.visit).has_shell;
    const bool looks_like_path = may_be_file && strpbrk(word, "/.");
    int status = EXIT_DONE;
    if (!named || (index >= 0 && !(looks_like_path && file_exists(word))))
        *source = catalogue.listings[int_max(0, index)].source;
    else if (word[0] == LEVEL_WORD_MARK && !(may_be_file && file_exists(word)))
        status = plan_word(request, source, error);
    else if (looks_like_path || (may_be_file && file_exists(word)))
        *source = source_from_path(word);
    else
        status = fail_on_level(request, &catalogue, error);
    catalogue_free(&catalogue);
    return status;
}

int request_plan(const Request *request, const char *usual, RunPlan *plan, Error *error)
{
    const Options *options = request->options;
    const int difficulty = options->app.settings[SETTING_DIFFICULTY];
    *plan = (RunPlan){
        .game = request->game,
        .seed = options->app.has_seed ? options->app.seed : 1,
        .difficulty = difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL : (Difficulty)difficulty,
        .overrides = options->overrides,
        .roster = roster_new(int_max(1, options->numbers[FLAG_SEATS])),
        .kind = options->app.is_time_trial ? PLAY_TIME_TRIAL : PLAY_LEVEL,
    };
    if (request->is_tour)
        plan->kind = PLAY_TOUR;
    if (request->is_tour && request->word_count > 0 &&
        plan_journey(request, &plan->journey, error) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    if (!run_check_seats(plan->game, int_max(options->numbers[FLAG_SEATS], options->app.players),
                         error) ||
        !run_check_kind(plan, error))
        return EXIT_BAD_USAGE;
    for (int i = 0; i < plan->overrides.count; i++) {
        Level trial = level_of_defaults(&plan->game->format);
        const bool is_valid =
            level_override(&trial, &plan->game->format, plan->overrides.texts[i], error);
        level_free(&trial);
        if (!is_valid) {
            error_name_file(error, "--set");
            return EXIT_BAD_USAGE;
        }

        text_clean(plan->overrides.texts[i]);
    }
    return request->is_tour ? EXIT_DONE : request_find_level(request, usual, &plan->source, error);
}

bool load_named_recording(Recording *recording, const char *word, Error *error)
{
    Path kept;
    const bool is_kept = !file_exists(word) && !strchr(word, '/') &&
                         runs_path(&kept, word, error) && file_exists(kept.text);
    return recording_load(recording, is_kept ? kept.text : word, error);
}
