#include "tour.h"

#include <arcade/company.h>
#include <stdlib.h>

enum { BOT_PRESS_TICKS = 25 };

const TourRules *tour_rules(const Game *game)
{
    static const TourRules plain = {.name = "all",
                                    .title = "Tour",
                                    .about =
                                        "Every level in a row, for one score. A loss ends it."};
    return game->tour ? game->tour : &plain;
}

static void add_level(Tour *tour, const LevelListing *listing, Hash *fingerprint)
{
    TourLevel *level = &tour->levels[tour->table.level_count++];
    level->source = listing->source;
    TEXT_SET(level->title, "%s", listing->title);
    hash_int(fingerprint, listing->fingerprint);
}

static void choose_levels(Tour *tour, const Game *game)
{
    const NameList names = tour->rules->levels;
    Catalogue catalogue = catalogue_of_built_in(game);
    Hash fingerprint = {0};
    for (int i = 0; i < catalogue.count && tour->table.level_count < TOUR_LEVEL_LIMIT; i++) {
        const LevelListing *listing = &catalogue.listings[i];
        if (listing->kind == LEVEL_GOAL && (!names || names_find(names, listing->source.name) >= 0))
            add_level(tour, listing, &fingerprint);
    }
    tour->fingerprint = (uint32_t)fingerprint.value;
    catalogue_free(&catalogue);
}

Tour *tour_new(const Game *game, const Roster *roster, Error *error)
{
    Tour *tour = allocate(1, sizeof *tour);
    tour->rules = tour_rules(game);
    tour->table.seat_count = tour->table.count = roster->count;
    for (int seat = 0; seat < roster->count; seat++)
        tour->table.competitors[seat].identity = roster->seats[seat];
    choose_levels(tour, game);
    if (tour->table.level_count > 0)
        return tour;
    error_set(error, (Place){0, 0}, "%s has no level with a goal, and so no tour", game->name);
    free(tour);
    return NULL;
}

const TourLevel *tour_level(const Tour *tour)
{
    return &tour->levels[int_min(tour->table.levels_done, tour->table.level_count - 1)];
}

static void enter_phase(Tour *tour, TourPhase phase)
{
    tour->phase = phase;
    tour->phase_ticks = 0;
}

static TourTurn add_scores(TourTable *table, const Status *statuses)
{
    TourTurn turn = TOUR_IS_LOST;
    for (int seat = 0; seat < table->seat_count; seat++) {
        table->competitors[seat].points += statuses[seat].score;
        if (statuses[seat].outcome == OUTCOME_WON)
            turn = TOUR_GOES_ON;
    }
    return turn;
}

bool tour_has_offers(const Tour *tour)
{
    return tour->rules->offer && tour->turn == TOUR_GOES_ON &&
           tour->table.levels_done < tour->table.level_count;
}

static int first_open_row(const Tour *tour, int seat)
{
    for (int row = 0; row < OFFER_LIMIT && tour_has_offers(tour); row++)
        if (tour->rules->offer(&tour->table, seat, row).is_open)
            return row;
    return ROW_GO_ON;
}

void tour_end_level(Tour *tour, const void *state, const Status *statuses)
{
    TourTable *table = &tour->table;
    for (int i = 0; i < SEAT_LIMIT; i++)
        tour->points_before[i] = table->competitors[i].points;
    tour->levels[table->levels_done].medal = statuses[0].medal;
    tour->turn = tour->rules->carry_over ? tour->rules->carry_over(state, table)
                                         : add_scores(table, statuses);
    tour->was_won = false;
    for (int seat = 0; seat < table->seat_count; seat++)
        if (statuses[seat].outcome == OUTCOME_WON)
            tour->was_won = true;
    tour->levels_played++;
    if (tour->turn == TOUR_GOES_ON)
        table->levels_done++;
    for (int seat = 0; seat < table->seat_count; seat++) {
        tour->rows[seat] = first_open_row(tour, seat);
        tour->is_ready[seat] = false;
    }
    enter_phase(tour, tour->turn == TOUR_IS_LOST ? TOUR_OVER : TOUR_TALLY);
}

/* Where one offer must be taken there is no row to go on without. */
static void move_row(Tour *tour, int seat, int step)
{
    const bool must_choose =
        tour->rules->offers_one_choice && first_open_row(tour, seat) != ROW_GO_ON;
    tour->rows[seat] =
        int_wrap(tour->rows[seat] + step, must_choose ? OFFER_LIMIT : OFFER_LIMIT + 1);
}

static void choose(Tour *tour, int seat, Input input)
{
    const TourRules *rules = tour->rules;
    const int row = tour->rows[seat];
    if (input.y != 0 && tour_has_offers(tour)) {
        move_row(tour, seat, input.y);
    } else if (input.act && row == ROW_GO_ON) {
        tour->is_ready[seat] = true;
    } else if (input.act && rules->offer(&tour->table, seat, row).is_open) {
        rules->take_offer(&tour->table, seat, row);
        tour->is_ready[seat] = rules->offers_one_choice;
        if (!tour->is_ready[seat] && first_open_row(tour, seat) == ROW_GO_ON)
            tour->rows[seat] = ROW_GO_ON;
    }
}

/* With nothing to choose, a press from any one seat moves everybody on. A seat that is ready may go
 * back to a shop. */
static void tick_choosing(Tour *tour, const Input *inputs)
{
    const TourTable *table = &tour->table;
    int ready = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        if (inputs[seat].y != 0 && !tour->rules->offers_one_choice)
            tour->is_ready[seat] = false;
        if (!tour->is_ready[seat])
            choose(tour, seat, inputs[seat]);
        if (tour->is_ready[seat])
            ready++;
    }
    if (ready >= (tour_has_offers(tour) ? table->seat_count : 1))
        enter_phase(tour, table->levels_done < table->level_count ? TOUR_PLAYING : TOUR_ENDING);
}

void tour_tick(Tour *tour, const Input *inputs)
{
    tour->phase_ticks++;
    if (tour->phase == TOUR_CHOOSING)
        tick_choosing(tour, inputs);
    else if (tour->phase == TOUR_TALLY && tour->phase_ticks == TOUR_TALLY_TICKS)
        enter_phase(tour, TOUR_CHOOSING);
    else if (tour->phase == TOUR_ENDING &&
             (tour->phase_ticks == TOUR_ENDING_TICKS ||
              seat_inputs_merged(inputs, tour->table.seat_count).second))
        enter_phase(tour, TOUR_OVER);
}

/* The bot takes the offers in turn, level by level, as far as they are open. */
Input tour_bot(const Tour *tour, int seat)
{
    if (tour->phase != TOUR_CHOOSING || tour->phase_ticks % BOT_PRESS_TICKS != BOT_PRESS_TICKS - 1)
        return (Input){0};
    int wanted = ROW_GO_ON;
    for (int i = OFFER_LIMIT - 1; i >= 0 && tour_has_offers(tour); i--) {
        const int row = (tour->table.levels_done + i) % OFFER_LIMIT;
        if (tour->rules->offer(&tour->table, seat, row).is_open)
            wanted = row;
    }
    return (Input){.y = int_sign(wanted - tour->rows[seat]), .act = wanted == tour->rows[seat]};
}

int tour_place(const Tour *tour, int competitor)
{
    int points[SEAT_LIMIT];
    for (int i = 0; i < SEAT_LIMIT; i++)
        points[i] = tour->table.competitors[i].points;
    return seat_place_by(points, tour->table.count, competitor);
}

/* Against rivals a tour's medal goes by place, and otherwise it is the average of the levels'
 * medals. */
static Medal choose_medal(const Tour *tour)
{
    const TourTable *table = &tour->table;
    if (tour->turn == TOUR_IS_LOST || table->seat_count > 1)
        return MEDAL_NONE;
    if (table->count > 1)
        return (Medal)int_max(MEDAL_NONE, MEDAL_GOLD + 1 - tour_place(tour, 0));
    int sum = 0;
    for (int i = 0; i < table->level_count; i++)
        sum += (int)tour->levels[i].medal;
    return (Medal)divide_rounded(sum, table->level_count);
}

void tour_amend_status(const Tour *tour, int seat, Status *status)
{
    status->score = tour->table.competitors[seat].points;
    status->place = tour_place(tour, seat);

    status->medal = tour->phase == TOUR_OVER ? choose_medal(tour) : MEDAL_NONE;
    status->outcome = OUTCOME_PLAYING;

    /* A choice counts as a turn, so that a room can time it. Its number is negative to differ from
     * the game's own turns. */
    if (tour->phase != TOUR_PLAYING)
        status->turn =
            tour->phase == TOUR_CHOOSING && !tour->is_ready[seat] ? -tour->levels_played : 0;
    if (tour->phase != TOUR_OVER)
        return;
    const bool has_won =
        tour->turn != TOUR_IS_LOST && (status->place == 1 || tour->rules->is_together);
    status->outcome = has_won ? OUTCOME_WON : OUTCOME_LOST;
}

void tour_hash(const Tour *tour, Hash *hash)
{
    const TourTable *table = &tour->table;
    HASH_INTS(hash, table->levels_done, table->count, (int)tour->turn, tour->levels_played,
              (int)tour->phase, tour->phase_ticks);
    for (int i = 0; i < table->count; i++) {
        HASH_INTS(hash, table->competitors[i].points, tour->rows[i], tour->is_ready[i]);
        hash_ints(hash, table->competitors[i].carried, CARRIED_LIMIT);
    }
    for (int i = 0; i < table->levels_done; i++)
        hash_int(hash, tour->levels[i].medal);
}
