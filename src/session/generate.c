#include "generate.h"

#include "roster.h"

#include <arcade/company.h>
#include <arcade/inspection.h>
#include <arcade/styles.h>

enum { PLAY_LIMIT = 3, PLAY_TICK_LIMIT = SECONDS(180) };

static void write_key(const LevelKey *key, int value, Buffer *text)
{
    if (key->choices)
        buffer_format(text, "%s: %s\n", key->name, key->choices[value]);
    else if (key->decimal && value % 100 != 0)
        buffer_format(text, "%s: %d.%02d\n", key->name, value / 100, value % 100);
    else
        buffer_format(text, "%s: %d\n", key->name, key->decimal ? value / 100 : value);
}

/* A twist or a stage is no part of a name, so a level with one cannot say which name makes it. */
static void write_level(const LevelFormat *format, const LevelWord *word, const Draft *draft,
                        Buffer *text)
{
    text->size = 0;
    if (word->twist == NO_TWIST && word->stage.number == 0)
        buffer_format(text, "; made from %s\n", level_word_name(word).text);
    buffer_format(text, "format: %d\ntitle: %s\nabout: %s\n", LEVEL_FORMAT_VERSION, draft->title,
                  draft->about);
    for (int i = 0; i < format->key_count; i++)
        if (draft->keys[i] != format->keys[i].fallback)
            write_key(&format->keys[i], draft->keys[i], text);
    buffer_add(text, draft->drawings.bytes, (size_t)draft->drawings.size);
}

/* NULL if the level does not start. */
static void *start_level(const Game *game, const Level *level, const Roster *roster)
{
    const Setup setup = {level, sprites_of(game), PROOF_SEED, DIFFICULTY_NORMAL, .roster = roster};
    return game_for_level(game, level)->start(&setup, &(Error){0});
}

static bool takes_seats(const Game *game, const Level *level, int seats)
{
    const Roster roster = roster_new(seats);
    void *state = start_level(game, level, &roster);
    if (state)
        game_for_level(game, level)->stop(state);
    return state != NULL;
}

static bool is_in_doubt(const Game *game, const void *state, const Level *level)
{
    Doubts doubts = {0};
    if (game->inspection)
        game->inspection->find_doubts(state, level, &doubts);
    return doubts.count > 0;
}

static bool bot_wins(const Generator *generator, const Game *style, void *state, Draft *draft)
{
    for (int ticks = 0; ticks < PLAY_TICK_LIMIT; ticks++) {
        const Input inputs[SEAT_LIMIT] = {style->bot(state, &(Seat){0})};
        style->tick(state, inputs);
        if (generator->watch && !generator->watch(state, draft))
            return false;
        const Outcome outcome = game_status(style, state, 0).outcome;
        if (outcome != OUTCOME_PLAYING)
            return outcome == OUTCOME_WON;
    }
    return false;
}

static Judgement play_draft(const Game *game, Draft *draft, const Buffer *text)
{
    const Roster alone = roster_new(1);
    Level level;
    if (!level_parse(&level, &game->format, NULL, (const char *)text->bytes, (size_t)text->size,
                     &(Error){0}))
        return JUDGED_UNFIT;
    const Game *style = game_for_level(game, &level);
    void *state = start_level(game, &level, &alone);
    Judgement judgement = JUDGED_UNFIT;
    if (state && !is_in_doubt(game, state, &level) &&
        bot_wins(game->generator, style, state, draft))
        judgement = game->generator->judge ? game->generator->judge(state, draft) : JUDGED_FIT;
    if (state)
        style->stop(state);
    if (judgement == JUDGED_FIT && !takes_seats(game, &level, game_most_seats(game)))
        judgement = JUDGED_UNFIT;
    level_free(&level);
    return judgement;
}

static void harden(const Game *game, Draft *draft)
{
    game->generator->harden(draft);
    for (int i = 0; i < game->format.key_count; i++) {
        const LevelKey *key = &game->format.keys[i];
        if (!key->choices)
            draft->keys[i] = int_clamp(draft->keys[i], key->least, key->most);
    }
}

/* A journey cannot refuse a stage, so it must start with any number of seats. */
static bool is_sound_stage(const Game *game, const Buffer *text)
{
    Level level;
    if (!level_parse(&level, &game->format, NULL, (const char *)text->bytes, (size_t)text->size,
                     &(Error){0}))
        return false;
    bool starts = true;
    for (int seats = 1; seats <= game_most_seats(game) && starts; seats++)
        starts = takes_seats(game, &level, seats);
    level_free(&level);
    return starts;
}

static bool try_draft(const Game *game, const LevelWord *word, Draft draft, Buffer *text)
{
    Level defaults = level_of_defaults(&game->format);
    draft.keys = defaults.values;
    Judgement judgement = game->generator->draw(&draft) ? JUDGED_RETUNED : JUDGED_UNFIT;
    for (; judgement == JUDGED_RETUNED && draft.plays < PLAY_LIMIT; draft.plays++) {
        write_level(&game->format, word, &draft, text);
        judgement = play_draft(game, &draft, text);
    }
    if (judgement == JUDGED_FIT && draft.stage.number > 0 && game->generator->harden)
        harden(game, &draft);
    if (judgement == JUDGED_FIT)
        write_level(&game->format, word, &draft, text);
    buffer_free(&draft.drawings);
    level_free(&defaults);
    return judgement == JUDGED_FIT && (word->stage.number == 0 || is_sound_stage(game, text));
}

static void copy_first_goal(const Game *game, Buffer *text)
{
    Catalogue catalogue = catalogue_of_built_in(game);
    int index = 0;
    while (index + 1 < catalogue.count && catalogue.listings[index].kind != LEVEL_GOAL)
        index++;
    text->size = 0;
    buffer_add_text(text, catalogue.listings[index].source.text);
    catalogue_free(&catalogue);
}

int generate_level(const Game *game, const LevelWord *word, Buffer *text)
{
    Hash hash = {0};
    hash_text(&hash, game->name);
    hash_text(&hash, word->text);
    HASH_INTS(&hash, word->grade, word->twist);
    if (word->stage.number > 0)
        HASH_INTS(&hash, word->stage.number, word->stage.step);
    const Random ideas = {hash.value};
    for (int failures = 0; failures < DRAFT_LIMIT; failures++) {
        hash_int(&hash, failures);
        if (try_draft(game, word,
                      (Draft){word->grade,
                              word->twist,
                              word->stage,
                              ideas,
                              {hash.value},
                              .failures = failures},
                      text))
            return failures;
    }
    copy_first_goal(game, text);
    return DRAFT_LIMIT;
}

bool generate_check_game(const Game *game, Error *error)
{
    return game->generator || fail(error, "%s cannot make a level from a word", game->name);
}

bool generate_or_read(const Game *game, const LevelSource *source, Buffer *text, Error *error)
{
    if (source->text || source->word.grade == 0)
        return source_read(source, text, error);
    if (!generate_check_game(game, error))
        return false;
    generate_level(game, &source->word, text);
    return true;
}
