#include "match.h"

#define START_COUNTDOWN (3 * ONE_SECOND)
#define NEXT_ROUND_COUNTDOWN (8 * ONE_SECOND) /* in a world that takes drop-ins */
#define OWNER_TIMEOUT (30 * ONE_SECOND)       /* once everybody else is ready */

/* A room that has been held up for longer than this does not make the time up. */
#define CATCH_UP_LIMIT MILLISECONDS(200)

static bool adopt_choice(Match *match, const RoomChoice *choice, Error *error)
{
    Run *run = room_choice_preview(choice, error);
    if (!run)
        return false;
    room_choice_free(&match->choice);
    match->choice = room_choice_copy(choice);
    match->choice_version++;
    match->least_seats = room_choice_seats_for(choice, run, 0);
    match->most_seats = room_choice_most_seats(choice, run);
    match->choice_summary = (Summary){.takes_drop_ins = room_choice_takes_drop_ins(run)};
    TEXT_SET(match->choice_summary.game, "%s", run->plan.game->name);
    TEXT_SET(match->choice_summary.level, "%s", run->plan.source.name);
    TEXT_SET(match->choice_summary.title, "%s", room_choice_title(run).text);
    run_free(run);
    return true;
}

bool match_open(Match *match, const char *name, const char *code, const RoomChoice *choice,
                uint64_t seed, Error *error)
{
    *match = (Match){.people.state.owner = NOBODY, .seeds = {seed}, .starts_at = NEVER};
    TEXT_SET(match->people.state.name, "%s", name);
    TEXT_SET(match->people.state.code, "%s", code);
    return adopt_choice(match, choice, error);
}

void match_free(Match *match)
{
    room_choice_free(&match->choice);
    round_free(&match->round);
}

static void show_countdown(Match *match, Micros now)
{
    const Micros left = match->starts_at == NEVER ? 0 : match->starts_at - now;
    const int seconds = (int)((left + ONE_SECOND - 1) / ONE_SECOND);
    if (seconds != match->people.state.countdown)
        match->state_version++;
    match->people.state.countdown = seconds;
}

static void count_down_to(Match *match, Micros moment, Micros now)
{
    match->starts_at = moment;
    show_countdown(match, now);
}

static void seat_drop_ins(Match *match)
{
    const RoomState *state = &match->people.state;
    for (int i = 0; i < state->count; i++) {
        const Person *person = &state->people[i];
        if (!person_is_player(person) || person->seat != NO_SEAT)
            continue;
        people_drop_in(&match->people, i, match->round.run);
        if (person->seat != NO_SEAT)
            round_forget_plan(&match->round, person->seat);
    }
}

void match_follow_people(Match *match, Micros now)
{
    people_choose_owner(&match->people);
    people_choose_next(&match->people, match->most_seats);
    match->state_version++;
    if (match->people.state.is_playing) {
        if (match->choice_summary.takes_drop_ins)
            seat_drop_ins(match);
    } else if (!match->is_next_round_due) {
        const Micros moment = earlier(match->starts_at, now + OWNER_TIMEOUT);
        count_down_to(match, people_are_waiting_for_owner(&match->people) ? moment : NEVER, now);
    }
}

static void restart_waiting(Match *match, Micros now)
{
    match->is_next_round_due = false;
    count_down_to(match, NEVER, now);
    match_follow_people(match, now);
}

/* The owner is told again of the choice that stands, if theirs cannot be played here. */
void match_choose(Match *match, const RoomChoice *choice, Micros now)
{
    if (match->people.state.is_playing)
        return;
    if (!adopt_choice(match, choice, &(Error){0}))
        match->choice_version++;
    restart_waiting(match, now);
}

/* A level that has no room for so many is played by as many as it takes. */
static Run *start_run(Match *match)
{
    const uint64_t seed = match->choice.has_seed ? match->choice.seed : random_next(&match->seeds);
    const int players = room_state_count_players(&match->people.state);
    Run *run = NULL;
    for (int seats = int_clamp(players, match->least_seats, match->most_seats); seats > 0 && !run;
         seats--) {
        const Roster roster = room_state_roster(&match->people.state, seats);
        run = room_choice_start(&match->choice, &roster, seed, &(Error){0});
    }
    return run;
}

void match_start(Match *match, Micros now)
{
    RoomState *state = &match->people.state;
    if (state->is_playing)
        return;
    Run *run = room_state_count_players(state) > 0 ? start_run(match) : NULL;
    if (!run) {
        restart_waiting(match, now);
        return;
    }
    round_begin(&match->round, run);
    match->choice_played = match->choice_version;
    people_give_seats(&match->people, run_seats(run));
    state->round_number++;
    state->is_playing = true;
    people_choose_next(&match->people, match->most_seats);
    match->state_version++;
    count_down_to(match, now + START_COUNTDOWN, now);
}

static bool is_any_player_here(const RoomState *state)
{
    for (int i = 0; i < state->count; i++)
        if (state->people[i].status.wants_seat && state->people[i].status.presence == PRESENCE_HERE)
            return true;
    return false;
}

static void end_round(Match *match, Micros now)
{
    const RoundEnd end = match->round.end;
    match->people.state.is_playing = false;
    if (end != END_STOPPED)
        people_add_to_tally(&match->people, &match->round);
    restart_waiting(match, now);
    match->is_next_round_due = end == END_TIME_UP && match->choice_summary.takes_drop_ins &&
                               is_any_player_here(&match->people.state);
    if (match->is_next_round_due)
        count_down_to(match, now + NEXT_ROUND_COUNTDOWN, now);
}

void match_stop(Match *match, Micros now)
{
    if (!match->people.state.is_playing)
        return;
    match->round.end = END_STOPPED;
    end_round(match, now);
}

static Micros tick_due(const Match *match)
{
    if (!match->people.state.is_playing || match->starts_at != NEVER)
        return NEVER;
    return match->ticks_began + match->ticks_since * ONE_SECOND / TICKS_PER_SECOND;
}

static void restart_ticks(Match *match, Micros now)
{
    match->ticks_began = now;
    match->ticks_since = 0;
}

static void tick(Match *match, Micros now)
{
    const RoomState *state = &match->people.state;
    bool is_attended[SEAT_LIMIT] = {0};
    for (const Person *person = state->people; person < state->people + state->count; person++)
        if (person->seat != NO_SEAT)
            is_attended[person->seat] = person->status.presence == PRESENCE_HERE;
    round_tick(&match->round, is_attended);
    match->ticks_since++;
    if (match->round.end != END_NOT_YET)
        end_round(match, now);
    else if (match->round.run->level_ticks == 0) /* a tour has come to its next level */
        count_down_to(match, now + START_COUNTDOWN, now);
}

void match_advance(Match *match, Micros now)
{
    if (now >= match->starts_at) {
        count_down_to(match, NEVER, now);
        restart_ticks(match, now);
        match_start(match, now);
    }
    show_countdown(match, now);
    if (now - CATCH_UP_LIMIT > tick_due(match))
        restart_ticks(match, now);
    while (now >= tick_due(match))
        tick(match, now);
}

Micros match_deadline(const Match *match)
{
    if (match->starts_at == NEVER)
        return tick_due(match);
    return match->starts_at - (match->people.state.countdown - 1) * ONE_SECOND;
}

Summary match_summary(const Match *match)
{
    const RoomState *state = &match->people.state;
    if (state->code[0])
        return (Summary){.is_private = true};
    Summary summary = match->choice_summary;
    summary.is_playing = state->is_playing;
    summary.seats = match->most_seats;
    int places[PERSON_LIMIT];
    const int count = room_state_list_people(state, places);
    for (int i = 0; i < count; i++) {
        const Person *person = &state->people[places[i]];
        if (!person->status.wants_seat)
            continue;
        if (summary.players < SUMMARY_NAME_LIMIT)
            TEXT_SET(summary.names[summary.players], "%s", person->name);
        summary.players++;
    }
    return summary;
}
