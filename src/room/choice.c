#include "choice.h"

#include "session/games.h"
#include "session/generate.h"
#include "session/roster.h"

enum { USUAL_LEAST_SEATS = 2 };

bool room_choice_from_plan(RoomChoice *choice, const RunPlan *plan, Error *error)
{
    *choice = (RoomChoice){.is_tour = plan->kind == PLAY_TOUR,
                           .build = build_of_game(plan->game, plan->kind == PLAY_TOUR),
                           .difficulty = plan->difficulty,
                           .overrides = plan->overrides};
    TEXT_SET(choice->game, "%s", plan->game->name);
    if (plan->journey.text[0])
        TEXT_SET(choice->level, "%c%s", LEVEL_WORD_MARK, plan->journey.text);
    else
        TEXT_SET(choice->level, "%s",
                 choice->is_tour ? tour_rules(plan->game)->name : plan->source.name);
    return choice->is_tour || generate_or_read(plan->game, &plan->source, &choice->text, error);
}

JourneyWord room_choice_journey(const RoomChoice *choice)
{
    return journey_word_of(level_word_of(choice->is_tour ? choice->level : ""));
}

RoomChoice room_choice_copy(const RoomChoice *choice)
{
    RoomChoice copy = *choice;
    copy.text = (Buffer){0};
    if (choice->text.size > 0)
        buffer_add(&copy.text, choice->text.bytes, (size_t)choice->text.size);
    return copy;
}

void room_choice_free(RoomChoice *choice)
{
    buffer_free(&choice->text);
    *choice = (RoomChoice){0};
}

bool room_choice_check_build(const RoomChoice *choice, Error *error)
{
    const Game *game = game_named(choice->game);
    return game ? build_check(&choice->build, game, choice->is_tour, error)
                : fail(error, "this arcade has no game '%s'", choice->game);
}

Run *room_choice_start(const RoomChoice *choice, const Roster *roster, uint64_t seed, Error *error)
{
    RunPlan plan = {
        .game = game_named(choice->game),
        .seed = seed,
        .difficulty = choice->difficulty,
        .overrides = choice->overrides,
        .roster = *roster,
        .kind = choice->is_tour ? PLAY_TOUR : PLAY_LEVEL,
        .journey = room_choice_journey(choice),
        .is_from_another = true,
    };
    if (!room_choice_check_build(choice, error))
        return NULL;
    TEXT_SET(plan.source.name, "%s", choice->level);
    TEXT_SET(plan.source.path.text, "%s", choice->level);
    plan.source.text = choice->text.size > 0 ? (const char *)choice->text.bytes : "";
    Run *run = run_start(&plan, error);
    if (!run || run->level.kind != LEVEL_TOY)
        return run;
    error_set(error, (Place){0, 0}, "%s is a toy, and cannot be played in a room", choice->level);
    run_free(run);
    return NULL;
}

static int least_seats(const RoomChoice *choice, const Game *game)
{
    return choice->seats > 0 ? choice->seats : int_min(game_most_seats(game), USUAL_LEAST_SEATS);
}

Run *room_choice_preview(const RoomChoice *choice, Error *error)
{
    const Game *game = game_named(choice->game);
    const Roster roster = roster_new(game ? least_seats(choice, game) : 1);
    return room_choice_start(choice, &roster, choice->seed, error);
}

int room_choice_most_seats(const RoomChoice *choice, const Run *run)
{
    return choice->seats > 0 ? choice->seats : game_most_seats(run->plan.game);
}

/* A world that takes drop-ins needs every seat from the start. */
int room_choice_seats_for(const RoomChoice *choice, const Run *run, int players)
{
    const int most = room_choice_most_seats(choice, run);
    return room_choice_takes_drop_ins(run)
               ? most
               : int_clamp(players, least_seats(choice, run->plan.game), most);
}

bool room_choice_takes_drop_ins(const Run *run)
{
    const Company *company = run->plan.game->company;
    return company && company->takes_drop_ins && run->level.kind == LEVEL_ENDLESS;
}

Phrase room_choice_title(const Run *run)
{
    Phrase title;
    TEXT_SET(title.text, "%s", run->tour ? tour_title(run->tour).text : run_title(run));
    return title;
}
