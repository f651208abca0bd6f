#include "choice.h"

#include "session/games.h"
#include "session/roster.h"

#include <string.h>

enum { USUAL_LEAST_SEATS = 2 };

bool choice_from_plan(RoomChoice *choice, const RunPlan *plan, Error *error)
{
    *choice = (RoomChoice){.is_tour = plan->contest == CONTEST_TOUR,
                           .difficulty = plan->difficulty,
                           .overrides = plan->overrides};
    TEXT_SET(choice->game, "%s", plan->game->name);
    TEXT_SET(choice->level, "%s",
             choice->is_tour ? tour_rules(plan->game)->name : plan->source.name);
    return choice->is_tour || source_read(&plan->source, &choice->text, error);
}

RoomChoice choice_copy(const RoomChoice *choice)
{
    RoomChoice copy = *choice;
    copy.text = (Buffer){0};
    if (choice->text.size > 0)
        buffer_add(&copy.text, choice->text.bytes, (size_t)choice->text.size);
    return copy;
}

void choice_free(RoomChoice *choice)
{
    buffer_free(&choice->text);
    *choice = (RoomChoice){0};
}

static bool check_area(const char *name, Point size, Error *error)
{
    return (int64_t)size.x * size.y <= ROOM_LEVEL_CELL_LIMIT ||
           fail(error, "%s is %dx%d, and a level for a room may have %d cells", name, size.x,
                size.y, ROOM_LEVEL_CELL_LIMIT);
}

/* What can be told without starting the game. */
static bool check_text(const RoomChoice *choice, const Game *game, const char *text, Error *error)
{
    Level level;
    if (choice->text.size > ROOM_LEVEL_SIZE_LIMIT)
        return fail(error, "%s is larger than the %d KiB that a level for a room may be",
                    choice->level, ROOM_LEVEL_SIZE_LIMIT >> 10);
    if (!level_parse(&level, &game->format, text, (size_t)choice->text.size, error)) {
        error_name_file(error, choice->level);
        return false;
    }
    bool is_small = true;
    for (int i = 0; i < choice_count(game->format.sections) && is_small; i++) {
        const Drawing *drawing = &level.document.drawings[i];
        is_small = check_area(choice->level, (Point){drawing->width, drawing->height}, error);
    }
    level_free(&level);
    return is_small;
}

static bool check_run(const Run *run, Error *error)
{
    const char *name = run->plan.source.name;
    const Status *status = &run->statuses[0];
    if (run->level.kind == LEVEL_TOY)
        return fail(error, "%s is a toy, and cannot be played in a room", name);
    const int limit =
        run->plan.game->room_thing_limit > 0 ? run->plan.game->room_thing_limit : ROOM_THING_LIMIT;
    if (status->things > limit)
        return fail(error, "%s has %d moving things, and a level for a room may have %d", name,
                    status->things, limit);
    return check_area(name, status->world, error);
}

Run *choice_start(const RoomChoice *choice, const Roster *roster, uint64_t seed, Error *error)
{
    RunPlan plan = {
        game_named(choice->game), .seed = seed, choice->difficulty,
        choice->overrides,        *roster,      choice->is_tour ? CONTEST_TOUR : CONTEST_LEVEL};
    if (!plan.game) {
        error_set(error, (Place){0, 0}, "this arcade has no game '%s'", choice->game);
        return NULL;
    }
    TEXT_SET(plan.source.name, "%s", choice->level);
    TEXT_SET(plan.source.path.text, "%s", choice->level);
    plan.source.text = choice->text.size > 0 ? (const char *)choice->text.bytes : "";
    if (!choice->is_tour && !check_text(choice, plan.game, plan.source.text, error))
        return NULL;
    Run *run = run_start(&plan, error);
    if (!run || check_run(run, error))
        return run;
    run_free(run);
    return NULL;
}

static int least_seats(const RoomChoice *choice, const Game *game)
{
    return choice->seats > 0 ? choice->seats : int_clamp(game->most_seats, 1, USUAL_LEAST_SEATS);
}

Run *choice_preview(const RoomChoice *choice, Error *error)
{
    const Game *game = game_named(choice->game);
    const Roster roster = roster_new(game ? least_seats(choice, game) : 1);
    return choice_start(choice, &roster, choice->seed, error);
}

int choice_most_seats(const RoomChoice *choice, const Run *run)
{
    return choice->seats > 0 ? choice->seats : int_max(1, run->plan.game->most_seats);
}

/* A world that takes drop-ins needs every seat from the start. */
int choice_seats_for(const RoomChoice *choice, const Run *run, int players)
{
    const int most = choice_most_seats(choice, run);
    return choice_takes_drop_ins(run)
               ? most
               : int_clamp(players, least_seats(choice, run->plan.game), most);
}

bool choice_takes_drop_ins(const Run *run)
{
    return run->plan.game->takes_drop_ins && run->level.kind == LEVEL_ENDLESS;
}

const char *choice_title(const Run *run)
{
    return run->tour ? run->tour->rules->title : run_title(run);
}
