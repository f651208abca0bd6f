#include "replay.h"

#include "games.h"

#include <string.h>

bool replay_has_rules(const RunHeader *header, Error *error)
{
    const Game *game = game_named(header->key.game);
    if (!game)
        return fail(error,
                    "recorded in '%s', a game that this arcade lacks; it can still be watched",
                    header->key.game);
    const int earliest =
        game->plays_alike_since > 0 ? game->plays_alike_since : game->rules_version;
    if (header->rules_version < earliest || header->rules_version > game->rules_version)
        return fail(
            error,
            "recorded under other rules (version %d, and these are %d); it can still be watched",
            header->rules_version, game->rules_version);
    return true;
}

static bool play_alike(const LevelFormat *format, const Level *a, const Level *b)
{
    if (a->kind != b->kind ||
        memcmp(a->values, b->values, (size_t)format->key_count * sizeof *a->values) != 0)
        return false;
    for (int i = 0; i < choice_count(format->sections); i++) {
        const Drawing *one = &a->document.drawings[i];
        const Drawing *other = &b->document.drawings[i];
        if (one->height != other->height)
            return false;
        for (int y = 0; y < one->height; y++)
            if (strcmp(one->rows[y].text, other->rows[y].text) != 0)
                return false;
    }
    return true;
}

/* A fingerprint is short enough to be forged, so a level that has a built-in one's is compared with
 * that in full. */
static bool poses_as_built_in(const Game *game, const Level *level)
{
    Catalogue catalogue = catalogue_load(game);
    bool poses = false;
    for (int i = 0; i < catalogue.count; i++) {
        const char *text = catalogue.listings[i].source.text;
        Level built_in;
        if (!text || catalogue.listings[i].fingerprint != level->fingerprint ||
            !level_parse(&built_in, &game->format, text, strlen(text), &(Error){0}))
            continue;
        poses = !play_alike(&game->format, level, &built_in);
        level_free(&built_in);
    }
    catalogue_free(&catalogue);
    return poses;
}

static bool check_level(const Game *game, const char *text, uint32_t fingerprint, Error *error)
{
    Level level;
    if (!level_parse(&level, &game->format, text, strlen(text), error))
        return false;
    const bool is_as_named = level.fingerprint == fingerprint && !poses_as_built_in(game, &level);
    level_free(&level);
    return is_as_named || fail(error, "the level in it is not the one that its fingerprint names");
}

Run *replay_start(const Recording *recording, Error *error)
{
    const RunHeader *header = &recording->header;
    RunPlan plan = {game_named(header->key.game), .seed = header->seed, header->key.difficulty,
                    header->overrides};
    TEXT_SET(plan.source.name, "%s", header->key.level);
    TEXT_SET(plan.source.path.text, "%s", header->key.level);
    plan.source.text = (const char *)recording->level.bytes;
    if (!replay_has_rules(header, error) ||
        !check_level(plan.game, plan.source.text, header->key.fingerprint, error))
        return NULL;
    return run_start(&plan, error);
}

bool replay_chunk(Run *run, const Recording *recording, int index, TickWatcher *watcher,
                  void *context, Error *error)
{
    const Chunk *chunk = &recording->chunks[index];
    for (int tick = 0; tick < chunk->inputs.left && !run_is_over(run); tick++) {
        run_tick(run, input_from_byte(chunk->inputs.next[tick]));
        if (watcher)
            watcher(context);
    }
    const int end = chunk->first_tick + chunk->inputs.left;
    const Checkpoint *then = &chunk->after;
    const Checkpoint now = run_checkpoint(run);
    const bool hashes_alike = recording->header.rules_version == run->plan.game->rules_version;
    return (run->ticks == end && (now.hash == then->hash || !hashes_alike) &&
            now.score == then->score && now.time == then->time && now.outcome == then->outcome &&
            now.medal == then->medal) ||
           fail(error, "the run differs from the recording at tick %d", end);
}

Run *replay(const Recording *recording, Error *error)
{
    Run *run = replay_start(recording, error);
    for (int i = 0; run && i < recording->count; i++)
        if (!replay_chunk(run, recording, i, NULL, NULL, error)) {
            run_free(run);
            run = NULL;
        }
    return run;
}
