#include "chooser.h"

#include "base/clock.h"
#include "session/games.h"

#include <string.h>

enum { TOUR_ENTRY = 1, JOURNEY_ENTRY }; /* after the last level */

/* Takes the choice over, and adopts it if it can be played. */
static bool try_choice(RoomChooser *chooser, RoomChoice choice)
{
    Run *preview = room_choice_preview(&choice, &(Error){0});
    if (!preview) {
        room_choice_free(&choice);
        return false;
    }
    run_free(chooser->preview);
    room_choice_free(&chooser->choice);
    chooser->preview = preview;
    chooser->choice = choice;
    return true;
}

static bool have_same_level(const RoomChoice *a, const RoomChoice *b)
{
    return strcmp(a->game, b->game) == 0 && strcmp(a->level, b->level) == 0 &&
           a->is_tour == b->is_tour && buffers_are_equal(&a->text, &b->text);
}

static bool have_same_overrides(const Overrides *a, const Overrides *b)
{
    if (a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++)
        if (strcmp(a->texts[i], b->texts[i]) != 0)
            return false;
    return true;
}

void room_chooser_show(RoomChooser *chooser, const RoomChoice *choice)
{
    const RoomChoice *shown = &chooser->choice;
    if (have_same_level(shown, choice) && shown->seats == choice->seats &&
        shown->difficulty == choice->difficulty &&
        have_same_overrides(&shown->overrides, &choice->overrides))
        return;
    if (!try_choice(chooser, room_choice_copy(choice))) {
        run_free(chooser->preview);
        chooser->preview = NULL;
        room_choice_free(&chooser->choice);
    }
}

void room_chooser_free(RoomChooser *chooser)
{
    run_free(chooser->preview);
    room_choice_free(&chooser->choice);
    room_choice_free(&chooser->unlisted);
}

/* A game's list is its levels, then the unlisted one, its tour and a new journey. Values given with
 * --set stay behind with their level. */
static bool try_entry(RoomChooser *chooser, const Game *game, const Catalogue *catalogue, int index)
{
    const RoomChoice *shown = &chooser->choice;
    RoomChoice choice = {0};
    if (index == catalogue->count) {
        if (strcmp(chooser->unlisted.game, game->name) != 0)
            return false;
        choice = room_choice_copy(&chooser->unlisted);
    } else {
        RunPlan plan = {game, .kind = index > catalogue->count ? PLAY_TOUR : PLAY_LEVEL};
        if (plan.kind == PLAY_LEVEL)
            plan.source = catalogue->listings[index].source;
        else if (index == catalogue->count + JOURNEY_ENTRY)
            plan.journey = journey_word_of(level_word_random(&(Random){clock_seed()}, USUAL_GRADE));
        if (!room_choice_from_plan(&choice, &plan, &(Error){0}))
            return false;
    }
    choice.difficulty = shown->difficulty;
    choice.seats = int_min(shown->seats, game_most_seats(game));
    choice.has_seed = shown->has_seed;
    choice.seed = shown->seed;
    return try_choice(chooser, choice);
}

/* Where the choice stands in its game's list. One that is not there becomes the unlisted one. */
static int find_entry(RoomChooser *chooser, const Catalogue *catalogue)
{
    const RoomChoice *shown = &chooser->choice;
    const int index = catalogue_find(catalogue, shown->level);
    if (shown->is_tour)
        return catalogue->count + (room_choice_journey(shown).text[0] ? JOURNEY_ENTRY : TOUR_ENTRY);
    if (index >= 0 &&
        catalogue->listings[index].fingerprint == chooser->preview->level.fingerprint &&
        shown->overrides.count == 0)
        return index;
    room_choice_free(&chooser->unlisted);
    chooser->unlisted = room_choice_copy(shown);
    return catalogue->count;
}

/* From `first` on, until one can be played. */
static void try_entries(RoomChooser *chooser, const Game *game, const Catalogue *catalogue,
                        int first, int step)
{
    const int count = catalogue->count + JOURNEY_ENTRY + 1;
    for (int i = 0; i < count; i++)
        if (try_entry(chooser, game, catalogue, int_wrap(first + i * step, count)))
            return;
}

static void step_game(RoomChooser *chooser, int step)
{
    int index = 0;
    while (game_at(index) != chooser->preview->plan.game)
        index++;
    const Game *game = game_at(int_wrap(index + step, game_count));
    Catalogue catalogue = catalogue_load(game);
    try_entries(chooser, game, &catalogue,
                int_max(0, catalogue_find(&catalogue, game_room_level(game))), 1);
    catalogue_free(&catalogue);
}

void room_chooser_step(RoomChooser *chooser, ChoiceField field, int step)
{
    if (!chooser->preview)
        return;
    const Game *game = chooser->preview->plan.game;
    if (field == CHOICE_FIELD_SEATS || field == CHOICE_FIELD_DIFFICULTY) {
        RoomChoice choice = room_choice_copy(&chooser->choice);
        if (field == CHOICE_FIELD_SEATS)
            choice.seats = int_wrap(choice.seats + step, game_most_seats(game) + 1);
        else
            choice.difficulty =
                (Difficulty)int_wrap((int)choice.difficulty + step, DIFFICULTY_HARD + 1);
        try_choice(chooser, choice);
        return;
    }
    Catalogue catalogue = catalogue_load(game);
    const int entry = find_entry(chooser, &catalogue);
    if (field == CHOICE_FIELD_LEVEL)
        try_entries(chooser, game, &catalogue, entry + step, step);
    else
        step_game(chooser, step);
    catalogue_free(&catalogue);
}
