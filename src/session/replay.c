#include "replay.h"

#include "games.h"
#include "rules.h"

#include <string.h>

static bool play_alike(const LevelFormat *format, const Level *a, const Level *b)
{
    if (a->kind != b->kind)
        return false;
    for (int i = 0; i < format->key_count; i++)
        if (a->values[i] != b->values[i] && strcmp(format->keys[i].name, THEME_KEY) != 0)
            return false;
    for (int i = 0; i < a->document.drawing_count; i++) {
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
static bool imitates_built_in(const Game *game, const Level *level)
{
    Catalogue catalogue = catalogue_of_built_in(game);
    bool imitates = false;
    for (int i = 0; i < catalogue.count; i++) {
        const char *text = catalogue.listings[i].source.text;
        Level built_in;
        if (!text || catalogue.listings[i].fingerprint != level->fingerprint ||
            !level_parse(&built_in, &game->format, game->redraw, text, strlen(text), &(Error){0}))
            continue;
        imitates = !play_alike(&game->format, level, &built_in);
        level_free(&built_in);
    }
    catalogue_free(&catalogue);
    return imitates;
}

static bool check_level(const Game *game, const char *text, uint32_t fingerprint, Error *error)
{
    Level level;
    if (!level_parse(&level, &game->format, game->redraw, text, strlen(text), error))
        return false;
    const bool is_as_named = level.fingerprint == fingerprint && !imitates_built_in(game, &level);
    level_free(&level);
    return is_as_named || fail(error, "the level in it is not the one that its fingerprint names");
}

JourneyWord replay_journey(const RunHeader *header)
{
    const bool is_journey = play_kind_of(&header->key) == PLAY_TOUR &&
                            strcmp(table_name(&header->key), JOURNEY_NAME) == 0;
    return is_journey ? header->journey : (JourneyWord){""};
}

static Run *start_recorded_run(const Recording *recording, Error *error)
{
    const RunHeader *header = &recording->header;
    RunPlan plan = {.game = game_named(header->key.game),
                    .seed = header->seed,
                    .difficulty = header->key.difficulty,
                    .overrides = header->overrides,
                    .roster = header->roster,
                    .kind = play_kind_of(&header->key),
                    .journey = replay_journey(header),
                    .is_from_another = recording->is_from_another};
    TEXT_SET(plan.source.name, "%s", table_name(&header->key));
    TEXT_SET(plan.source.path.text, "%s", plan.source.name);
    plan.source.text = (const char *)recording->level.bytes;
    if (!rules_check(header, error) ||
        (plan.kind != PLAY_TOUR &&
         !check_level(plan.game, plan.source.text, header->key.fingerprint, error)))
        return NULL;
    Run *run = run_start(&plan, error);
    if (!run || !run->tour || run->tour->fingerprint == header->key.fingerprint)
        return run;
    run_free(run);
    error_set(error, (Place){0, 0}, "recorded on a tour of other levels; it can still be watched");
    return NULL;
}

Session *replay_start(const Recording *recording, PersonalBests *bests, Error *error)
{
    const RunHeader *header = &recording->header;
    Run *run = start_recorded_run(recording, error);
    if (!run)
        return NULL;
    Session *session = session_new(run, bests, header->name);
    session->header = *header;
    return session;
}

static bool has_results_of(const Run *run, const Chunk *chunk)
{
    for (int seat = 0; seat < run_seats(run); seat++) {
        const SeatResult then = chunk_result(chunk, seat);
        const Status *now = &run->statuses[seat];
        if (now->score != then.score || run_race_status(run, seat).time != then.time ||
            now->outcome != then.outcome || now->medal != then.medal)
            return false;
    }
    return true;
}

static bool check_end_of_chunk(const Session *session, const Chunk *chunk, Error *error)
{
    const Run *run = session->run;
    const int end = chunk->first_tick + chunk->ticks;
    const bool can_compare_hashes = session->header.hash_version == run->plan.game->hash_version;
    if (run->ticks != end || !has_results_of(run, chunk) ||
        (can_compare_hashes && run_hash(run) != chunk->hash))
        return fail(error, "the run differs from the recording at tick %d", end);
    return true;
}

static void play_inputs(Session *session, const Chunk *chunk, int tick)
{
    Input inputs[SEAT_LIMIT];
    chunk_inputs(chunk, tick, inputs);
    session_tick_unrecorded(session, inputs);
}

bool replay_chunk(Session *session, const Chunk *chunk, Error *error)
{
    for (int tick = 0; tick < chunk->ticks && !run_is_over(session->run); tick++)
        play_inputs(session, chunk, tick);
    return check_end_of_chunk(session, chunk, error);
}

bool replay_tick(Session *session, const Chunk *chunk, Error *error)
{
    const int tick = session->run->ticks - chunk->first_tick;
    const bool was_over = run_is_over(session->run);
    if (!was_over)
        play_inputs(session, chunk, tick);
    return (!was_over && tick + 1 < chunk->ticks) || check_end_of_chunk(session, chunk, error);
}

Session *replay_whole(const Recording *recording, Error *error)
{
    Session *session = replay_start(recording, NULL, error);
    for (int i = 0; session && i < recording->count; i++)
        if (!replay_chunk(session, &recording->chunks[i], error)) {
            session_free(session);
            session = NULL;
        }
    return session;
}

bool replay_best_lap(const Recording *recording, RivalLap *rival, Error *error)
{
    const RunHeader *header = &recording->header;
    Run *run = start_recorded_run(recording, error);
    if (!run)
        return false;
    LapTracker laps = {0};
    const bool is_race = run->plan.game->race && !run->tour;
    for (int i = 0; i < recording->count && is_race; i++)
        for (int tick = 0; tick < recording->chunks[i].ticks && !run_is_over(run); tick++) {
            Input inputs[SEAT_LIMIT];
            chunk_inputs(&recording->chunks[i], tick, inputs);
            run_tick(run, inputs);
            laps_follow(&laps, run_race_status(run, header->in_room.seat));
        }
    run_free(run);
    lap_free(&laps.current);
    if (laps.best.ticks == 0)
        return fail(error, is_race ? "it has no finished lap to race"
                                   : "it is not of a single race, so it has no ghost");
    lap_free(&rival->lap);
    *rival = (RivalLap){.lap = laps.best, .fingerprint = header->key.fingerprint};
    TEXT_SET(rival->name, "%s", header->name[0] ? header->name : "ghost");
    return true;
}
