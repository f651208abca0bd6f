#include "tour.h"

#include <arcade/company.h>
#include <stdlib.h>

enum { BOT_PRESS_TICKS = 25 };

const TourRules *tour_rules(const Game *game)
{
    static const TourRules plain = {.name = "all",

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

static void choose_stage(Tour *tour)
{
    tour->levels[0].source =
        source_from_word(journey_stage(&tour->journey, tour->table.levels_done + 1));
}

static void begin_journey(Tour *tour, const Game *game)
{
    Hash hash = {0};
    hash_text(&hash, game->name);
    hash_text(&hash, tour->journey.word.text);
    tour->seed = hash.value;
    tour->table.level_count = STAGES_TO_WIN;
    choose_stage(tour);
}

Tour *tour_new(const Game *game, JourneyWord word, const Roster *roster, uint64_t seed,
               Error *error)
{
    Tour *tour = allocate(1, sizeof *tour);
    TourTable *table = &tour->table;
    tour->rules = tour_rules(game);
    tour->journey.word = word;
    tour->seed = seed;
    table->is_journey = word.text[0] != '\0';
    table->seat_count = table->count = roster->count;
    for (int seat = 0; seat < roster->count; seat++)
        table->competitors[seat] = (Competitor){
            roster->seats[seat], .lives = table->is_journey ? JOURNEY_LIVES : tour->rules->lives};
    if (table->is_journey)
        begin_journey(tour, game);
    else
        choose_levels(tour, game);
    if (table->level_count > 0)
        return tour;
    error_set(error, (Place){0, 0}, "%s has no level with a goal, and so no tour", game->name);
    free(tour);
    return NULL;
}

uint32_t tour_fingerprint(const Game *game)
{
    Tour *tour = tour_new(game, (JourneyWord){""}, &(Roster){0}, 0, &(Error){0});
    const uint32_t fingerprint = tour ? tour->fingerprint : 0;
    free(tour);
    return fingerprint;
}

const char *tour_name(const Tour *tour)
{
    return tour->table.is_journey ? JOURNEY_NAME : tour->rules->name;
}

Phrase tour_title(const Tour *tour)
{
    Phrase title = {"Tour"};
    if (tour->table.is_journey)
        TEXT_SET(title.text, "Journey %c%s", LEVEL_WORD_MARK, tour->journey.word.text);
    return title;
}

const char *tour_about(const Game *game, bool is_journey)
{
    return is_journey ? "New stages, each harder, and a new power after each. Twelve are a win. "
                        "How far can you get?"
                      : tour_rules(game)->about;
}

const TourLevel *tour_level(const Tour *tour)
{
    const TourTable *table = &tour->table;
    return &tour->levels[table->is_journey ? 0
                                           : int_min(table->levels_done, table->level_count - 1)];
}

int tour_stage_index(const Tour *tour)
{
    return 2 * tour->table.levels_done + (tour->journey.is_on_hard_road ? 1 : 0);
}

bool tour_is_played_out(const Tour *tour)
{
    return tour->table.levels_done ==
           (tour->table.is_journey ? STAGE_LIMIT : tour->table.level_count);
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

/* A journey offers a life after each event. */
static void offer_picks(Tour *tour)
{
    const TourTable *table = &tour->table;
    const bool is_due =
        tour->rules->picks && tour->turn == TOUR_GOES_ON && !tour_is_played_out(tour);
    Hash hash = {0};
    hash_word(&hash, tour->seed);
    hash_int(&hash, table->levels_done);
    for (int seat = 0; seat < table->seat_count; seat++) {
        const Competitor *competitor = &table->competitors[seat];
        const bool has_life = table->is_journey && journey_is_event(table->levels_done) &&
                              competitor->lives < JOURNEY_LIFE_LIMIT;
        tour->choosers[seat] = (Chooser){0};
        if (is_due)
            tour->choosers[seat].offers = offers_of_picks(tour->rules->picks, competitor->picks,
                                                          has_life, (Random){hash.value});
    }
}

static TourTurn score_level(Tour *tour, const void *state, const Status *statuses)
{
    TourTable *table = &tour->table;
    if (table->is_journey)
        return journey_score_stage(&tour->journey, tour->rules, state, statuses, table);
    tour->levels[table->levels_done].medal = statuses[0].medal;
    return tour->rules->carry_over ? tour->rules->carry_over(state, table)
                                   : add_scores(table, statuses);
}

void tour_end_level(Tour *tour, const void *state, const Status *statuses)
{
    TourTable *table = &tour->table;
    for (int i = 0; i < SEAT_LIMIT; i++)
        tour->points_before[i] = table->competitors[i].points;
    tour->turn = score_level(tour, state, statuses);
    tour->was_won = false;
    for (int seat = 0; seat < table->seat_count; seat++)
        if (statuses[seat].outcome == OUTCOME_WON)
            tour->was_won = true;
    tour->levels_played++;
    if (tour->turn == TOUR_GOES_ON)
        table->levels_done++;
    tour->journey.is_on_hard_road = false;
    offer_picks(tour);
    enter_phase(tour, tour->turn == TOUR_IS_LOST ? TOUR_OVER : TOUR_TALLY);
}

static void choose(Tour *tour, int seat, Input input)
{
    Chooser *chooser = &tour->choosers[seat];
    const int count = chooser->offers.count;
    const Offer offer = chooser->offers.items[chooser->cursor];
    if (count > 0 && !input.act)
        chooser->cursor = int_wrap(chooser->cursor + input.x, count);
    if (count > 0 && input.second)
        offers_replace_next(&chooser->offers, tour->table.competitors[seat].picks);
    chooser->is_ready = input.act;
    if (count == 0 || !input.act || tour->is_at_fork)
        return;
    offers_take(&chooser->offers, chooser->cursor, &tour->table.competitors[seat]);
    if (seat == 0)
        tour->taken[tour->table.levels_done - 1] = offer.card;
}

/* A company takes the hard road only if most of it has chosen to. */
static void leave_fork(Tour *tour)
{
    int votes = 0;
    for (const Chooser *chooser = tour->choosers; chooser < tour->choosers + tour->table.seat_count;
         chooser++)
        votes += chooser->offers.items[chooser->cursor].kind == OFFER_HARD_ROAD ? 1 : -1;
    tour->journey.is_on_hard_road = votes > 0;
    tour->is_at_fork = false;
}

static void end_choosing(Tour *tour)
{
    const TourTable *table = &tour->table;
    if (tour_is_played_out(tour)) {
        enter_phase(tour, TOUR_ENDING);
        return;
    }
    if (tour->is_at_fork)
        leave_fork(tour);
    else
        tour->is_at_fork = table->is_journey && tour->turn == TOUR_GOES_ON &&
                           journey_forks_before(&tour->journey, table->levels_done + 1);
    for (int seat = 0; seat < table->seat_count && tour->is_at_fork; seat++)
        tour->choosers[seat] = (Chooser){.offers = offers_of_roads()};
    if (table->is_journey)
        choose_stage(tour);
    enter_phase(tour, tour->is_at_fork ? TOUR_CHOOSING : TOUR_PLAYING);
}

/* With nothing to choose, a press from any one seat moves everybody on. */
static void tick_choosing(Tour *tour, const Input *inputs)
{
    int ready = 0;
    for (int seat = 0; seat < tour->table.seat_count; seat++) {
        if (!tour->choosers[seat].is_ready)
            choose(tour, seat, inputs[seat]);
        if (tour->choosers[seat].is_ready)
            ready++;
    }
    if (ready >= (tour_has_offers(tour) ? tour->table.seat_count : 1))
        end_choosing(tour);
}

void tour_tick(Tour *tour, const Input *inputs)
{
    const TourTable *table = &tour->table;
    const bool has_just_won_journey =
        table->is_journey && tour->turn == TOUR_GOES_ON && table->levels_done == STAGES_TO_WIN;
    tour->phase_ticks++;
    if (tour->phase == TOUR_CHOOSING)
        tick_choosing(tour, inputs);
    else if (tour->phase == TOUR_TALLY && tour->phase_ticks == TOUR_TALLY_TICKS)
        enter_phase(tour, has_just_won_journey ? TOUR_ENDING : TOUR_CHOOSING);
    else if (tour->phase == TOUR_ENDING && (tour->phase_ticks == TOUR_ENDING_TICKS ||
                                            seat_inputs_merged(inputs, table->seat_count).second))
        enter_phase(tour, tour_is_played_out(tour) ? TOUR_OVER : TOUR_CHOOSING);
}

Input tour_bot(const Tour *tour, int seat)
{
    const Chooser *chooser = &tour->choosers[seat];
    if (tour->phase != TOUR_CHOOSING || tour->phase_ticks % BOT_PRESS_TICKS != BOT_PRESS_TICKS - 1)
        return (Input){0};
    Offers best = chooser->offers;
    const int wanted = offers_find_best(&best, tour->rules->picks, &tour->table.competitors[seat]);
    if (best.replaced != chooser->offers.replaced)
        return (Input){.second = true};
    return (Input){.x = int_sign(wanted - chooser->cursor), .act = wanted == chooser->cursor};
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
    if (table->is_journey && table->seat_count == 1)
        return journey_medal(table->levels_done);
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
    const TourTable *table = &tour->table;
    status->score = table->competitors[seat].points;
    status->place = tour_place(tour, seat);

    /* A journey that has been won is won still, if it is then given up. */
    status->medal = tour->phase == TOUR_OVER || table->is_journey ? choose_medal(tour) : MEDAL_NONE;
    status->outcome = OUTCOME_PLAYING;

    /* A choice counts as a turn, so that a room can time it. Its number is negative to differ from
     * the game's own turns. */
    if (tour->phase != TOUR_PLAYING)
        status->turn = tour->phase == TOUR_CHOOSING && !tour->choosers[seat].is_ready
                           ? -2 * tour->levels_played - (tour->is_at_fork ? 1 : 0)
                           : 0;
    if (tour->phase != TOUR_OVER)
        return;
    const bool has_won = table->is_journey ? table->levels_done >= STAGES_TO_WIN
                                           : tour->turn != TOUR_IS_LOST &&
                                                 (status->place == 1 || tour->rules->is_together);
    status->outcome = has_won ? OUTCOME_WON : OUTCOME_LOST;
}

void tour_hash(const Tour *tour, Hash *hash)
{
    const TourTable *table = &tour->table;
    HASH_INTS(hash, table->levels_done, table->count, (int)tour->turn, tour->levels_played,
              (int)tour->phase, tour->phase_ticks, tour->is_at_fork, tour->journey.is_on_hard_road);
    hash_word(hash, tour->seed);
    for (int i = 0; i < table->count; i++) {
        const Competitor *competitor = &table->competitors[i];
        HASH_INTS(hash, competitor->points, competitor->lives, tour->choosers[i].cursor,
                  tour->choosers[i].offers.replaced, tour->choosers[i].is_ready);
        hash_word(hash, competitor->picks);
        hash_ints(hash, competitor->carried, CARRIED_LIMIT);
    }
    for (int i = 0; i < int_min(table->levels_done, TOUR_LEVEL_LIMIT); i++)
        hash_int(hash, tour->levels[i].medal);
}
