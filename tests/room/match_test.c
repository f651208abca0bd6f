/* Rounds in a room, without I/O. */
#include "support/test.h"
#include "support/test_room.h"

static const struct {
    const char *game, *level;
    int seats;
} matches[] = {
    {"racer", "harbour", 4}, {"invaders", "scouts", 3}, {"balls", "two-birds", 3},
    {"balls", "pockets", 4}, {"blobs", "pond", 5},      {"blobs", "ocean", 6},
};

static void expect_in_step(const TestRoom *company, const Guest *guest)
{
    const Member *member = &guest->member;
    ck_assert_str_eq(member->farewell.text, "");
    ck_assert_int_eq(member->end, company->room.match.round.end);
    ck_assert_int_eq(member->session->run->ticks, test_room_run(company)->ticks);
    ck_assert(run_hash(member->session->run) == run_hash(test_room_run(company)));
}

static Guest *join_with_delays(TestRoom *company, int person)
{
    char name[16];
    TEXT_SET(name, "p%d", person);
    Guest *guest = test_room_join(company, 1000 + person, name);
    guest->is_bot = true;
    guest->longest_delay_ms = person % 3 * 40;
    return guest;
}

/* A person who is out comes back, and one who is in pauses, stops, is cut off or goes on. */
static Guest *disturb(TestRoom *company, Guest *guest, int person)
{
    if (!guest || guest->index == NOBODY)
        return company->count < GUEST_LIMIT - 8 ? join_with_delays(company, person) : guest;
    const int event = random_below(&company->random, 5);
    guest->is_stopped = event == 0;
    guest->member.status.presence = event == 1 ? PRESENCE_PAUSED : PRESENCE_HERE;
    if (event == 2)
        test_room_cut(company, guest);
    return guest;
}

TEST_EACH(under_delays_joins_and_drops_every_member_ends_on_the_rooms_hash, 2 * LENGTH(matches))
{
    const int which = each % LENGTH(matches);
    TestRoom *company =
        test_room_open(matches[which].game, matches[which].level, matches[which].seats, "");
    company->random = (Random){each};
    Guest *guests[5] = {0};
    for (int person = 0; person < 3; person++)
        guests[person] = join_with_delays(company, person);
    test_room_start(company);
    for (int events = 0; events < 14 && company->room.match.people.state.is_playing; events++) {
        const int person = random_between(&company->random, 1, LENGTH(guests) - 1);
        guests[person] = disturb(company, guests[person], person);
        test_room_wait(company, random_below(&company->random, 1500));
    }
    for (int person = 0; person < LENGTH(guests); person++)
        if (guests[person])
            guests[person]->is_stopped = false;
    test_room_play_out(company);
    int compared = 0;
    for (int person = 0; person < LENGTH(guests); person++)
        if (guests[person] && guests[person]->index != NOBODY && guests[person]->member.session) {
            expect_in_step(company, guests[person]);
            compared++;
        }
    ck_assert(compared >= 2 && guests[0]->plans_played > SECONDS(3));
    test_room_close(company);
}

/* Each tap is planned as one tick and then rest, as the keys for aiming are. */
TEST_EACH(a_tap_is_played_exactly_once_whatever_the_delay, 4)
{
    TestRoom *company = test_room_open("invaders", "classic", 1, "");
    Guest *guest = test_room_join(company, 1000, "owl");
    test_room_start(company);
    guest->longest_delay_ms = each * 25;
    for (int tap = 0; tap < 40; tap++) {
        member_plan(&guest->member, (Input){.x = 1}, (Input){0});
        test_room_wait(company, 300 + tap);
    }
    const Buffer *inputs = &company->room.match.round.inputs;
    int played = 0;
    for (int i = 0; i < inputs->size; i++)
        played += input_from_byte(inputs->bytes[i]).x;
    ck_assert_int_eq(played, 40);
    test_room_close(company);
}

TEST(a_member_steers_only_its_own_seat_and_a_spectator_none)
{
    TestRoom *company = test_room_open("racer", "harbour", 3, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    Guest *late = test_room_join(company, 1002, "elk");
    member_plan(&yak->member, (Input){.x = -1}, (Input){.x = -1});
    message_write(
        &late->member.output,
        &(Message){MESSAGE_PLAN, .plan = {1, test_room_run(company)->ticks, {.y = 1}, {.y = 1}}});
    test_room_wait(company, 100);
    ck_assert(inputs_are_equal(test_room_last_input(company, 0), (Input){0}));
    ck_assert(inputs_are_equal(test_room_last_input(company, 1), (Input){.x = -1}));
    ck_assert(inputs_are_equal(test_room_last_input(company, 2), (Input){.absent = true}));
    test_room_close(company);
}

TEST(the_bot_takes_a_seat_that_is_paused_or_silent_and_nobody_waits)
{
    TestRoom *company = test_room_open("racer", "harbour", 3, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    Guest *elk = test_room_join(company, 1002, "elk");
    test_room_start(company);
    const int before = owl->member.session->run->ticks;
    yak->member.status.presence = PRESENCE_PAUSED;
    elk->is_stopped = true;
    test_room_wait(company, 2000);
    ck_assert(!owl->member.inputs[0].absent && owl->member.inputs[1].absent &&
              owl->member.inputs[2].absent);
    ck_assert_int_ge(owl->member.session->run->ticks - before, SECONDS(2) - 1);
    yak->member.status.presence = PRESENCE_HERE;
    elk->is_stopped = false;
    test_room_wait(company, 200);
    ck_assert(!owl->member.inputs[1].absent && !owl->member.inputs[2].absent);
    test_room_close(company);
}

TEST_EACH(a_turn_that_runs_out_is_finished_by_the_bot_on_a_tour_too, 2)
{
    TestRoom *company = test_room_open("balls", each == 0 ? "full-rack" : NULL, 2, "");
    const Guest *owl = test_room_join(company, 1000, "owl");
    test_room_join(company, 1001, "yak");
    test_room_start(company);
    const int seat = test_room_run(company)->statuses[0].turn != 0 ? 0 : 1;
    const int turn = test_room_run(company)->statuses[seat].turn;
    test_room_wait(company, 29000);
    ck_assert(!test_room_last_input(company, seat).absent);
    ck_assert_int_gt(owl->member.clock.ticks[seat], SECONDS(29));
    test_room_wait(company, 1000);
    ck_assert(test_room_last_input(company, seat).absent &&
              !test_room_last_input(company, 1 - seat).absent);
    while (test_room_run(company)->statuses[seat].turn == turn)
        test_room_wait(company, 100);
    test_room_wait(company, 100);
    ck_assert(!test_room_last_input(company, seat).absent);
    test_room_close(company);
}

/* The bot would move everybody on at once. */
TEST(a_tours_table_can_be_read_though_the_bot_has_a_seat)
{
    TestRoom *company = test_room_open("racer", "+otter", 1, "");
    test_room_join(company, 1000, "owl");
    test_room_start(company);

    const Run *run = test_room_run(company);
    while (run->tour->phase != TOUR_CHOOSING)
        test_room_wait(company, 20);
    company->guests[0].member.status.presence = PRESENCE_PAUSED;
    test_room_wait(company, 7000);
    ck_assert_int_eq(run->tour->phase, TOUR_CHOOSING);
    test_room_wait(company, 2500);
    ck_assert_int_eq(run->tour->phase, TOUR_PLAYING);
    test_room_close(company);
}

TEST(a_tours_choice_waits_for_an_idle_player_only_until_the_clock_runs_out)
{
    TestRoom *company = test_room_open("racer", NULL, 2, "");
    test_room_join(company, 1000, "owl")->is_bot = true;
    Guest *idle = test_room_join(company, 1001, "yak");
    test_room_start(company);
    const Run *run = test_room_run(company);
    while (run->tour->phase != TOUR_CHOOSING)
        test_room_wait(company, 100);
    test_room_wait(company, 28000);
    ck_assert(run->tour->choosers[0].is_ready && !run->tour->choosers[1].is_ready);
    while (run->tour->phase == TOUR_CHOOSING && run->tour->phase_ticks < SECONDS(40))
        test_room_wait(company, 20);
    test_room_wait(company, 100);
    ck_assert(run->tour->phase == TOUR_PLAYING && run->level_ticks == 0);
    ck_assert_int_eq(idle->member.state.countdown, 3);
    test_room_close(company);
}

TEST(a_room_plays_a_journey_and_a_latecomer_comes_to_the_same_stage)
{
    TestRoom *company = test_room_open("invaders", "+otter", 2, "");
    test_room_join(company, 1000, "owl")->is_bot = true;
    test_room_join(company, 1001, "yak")->is_bot = true;
    test_room_start(company);
    const Run *run = test_room_run(company);
    while (run->tour->table.levels_done < 3)
        test_room_wait(company, 500);
    const Guest *elk = test_room_join(company, 1002, "elk");
    test_room_wait(company, 5000);
    const Tour *seen = elk->member.session->run->tour;
    ck_assert_str_eq(seen->journey.word.text, "otter");
    ck_assert(seen->table.levels_done == 3 && seen->table.competitors[1].picks != 0);
    ck_assert(seen->table.competitors[1].picks == run->tour->table.competitors[1].picks);
    test_room_close(company);
}

TEST(a_latecomer_watches_and_plays_in_the_next_round_and_the_tally_runs_on)
{
    TestRoom *company = test_room_open("racer", "sunday-park", 2, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    owl->is_bot = true;
    test_room_start(company);
    const Guest *elk = test_room_join(company, 1002, "elk");
    ck_assert(member_is_in_round(&elk->member) && !member_has_seat(&elk->member));
    ck_assert_int_eq(room_state_count_watchers(&owl->member.state), 1);
    test_room_play_out(company);
    test_room_start(company);
    ck_assert(member_has_seat(&owl->member) && member_has_seat(&elk->member) &&
              !member_has_seat(&yak->member));
    test_room_play_out(company);
    const Person *winner = &elk->member.state.people[owl->member.place];
    ck_assert(winner->wins == 2 && winner->points == 2);
    ck_assert_int_eq(elk->member.state.people[elk->member.place].points, 0);
    test_room_close(company);
}

TEST(endless_blobs_takes_a_newcomer_at_once_and_goes_on_round_after_round)
{
    TestRoom *company = test_room_open("blobs", "ocean", 2, "");
    test_room_join(company, 1000, "owl");
    test_room_start(company);
    test_room_wait(company, 20000);
    Guest *yak = test_room_join(company, 1001, "yak");
    const Guest *elk = test_room_join(company, 1002, "elk");
    test_room_wait(company, 100);
    ck_assert(!test_room_last_input(company, 1).absent && !member_has_seat(&elk->member));
    member_order(&yak->member, (Order){.kind = ORDER_LEAVE});
    test_room_wait(company, 200);
    ck_assert_int_eq(elk->member.round.own_seat, 1);
    test_room_play_out(company);
    ck_assert(elk->member.end == END_TIME_UP &&
              test_room_run(company)->ticks == DROP_IN_ROUND_TICKS);
    test_room_wait(company, 10000);
    ck_assert(elk->member.round.number == 2 && member_has_seat(&elk->member));
    test_room_close(company);
}

TEST(one_who_drops_in_does_not_inherit_the_keys_of_the_one_who_left)
{
    TestRoom *company = test_room_open("blobs", "ocean", 2, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    test_room_join(company, 1002, "elk")->is_stopped = true;
    ck_assert(!test_room_last_input(company, 1).absent);
    member_order(&yak->member, (Order){.kind = ORDER_LEAVE});
    test_room_wait(company, 100);
    ck_assert(company->room.match.people.state.people[2].seat == 1 &&
              test_room_last_input(company, 1).absent);
    test_room_close(company);
}

TEST(a_seat_is_named_after_the_bot_while_it_stands_in_and_after_its_player_in_the_result)
{
    TestRoom *company = test_room_open("racer", "sunday-park", 2, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    yak->is_stopped = true;
    test_room_wait(company, 1500);
    const char *name = owl->member.session->run->plan.roster.seats[1].name;
    ck_assert_str_eq(name, "bot:yak");
    member_order(&owl->member, (Order){.kind = ORDER_STOP});
    test_room_wait(company, 200);
    ck_assert_str_eq(name, "yak");
    test_room_close(company);
}

/* A member that is about to be suspended has no later chance. */
TEST(a_member_that_cannot_be_reached_says_so_without_waiting)
{
    TestRoom *company = test_room_open("racer", "harbour", 2, "");
    Member *member = &test_room_join(company, 1000, "owl")->member;
    const Micros now = company->now + ONE_SECOND;
    member->status.presence = PRESENCE_PAUSED;
    ck_assert(member_write_changes(member, now) == NEVER);
    member->status.presence = PRESENCE_HERE;
    ck_assert(member_write_changes(member, now) != NEVER);
    member->status.presence = PRESENCE_UNREACHABLE;
    ck_assert(member_write_changes(member, now) == NEVER);
    test_room_close(company);
}

TEST(a_divergence_is_reported_within_a_second_and_the_others_play_on)
{
    TestRoom *company = test_room_open("blobs", "pond", 2, "");
    const Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    yak->is_stopped = true;
    Run *run = yak->member.session->run;
    run->game->tick(run->state, (const Input[2]){0});
    yak->is_stopped = false;
    test_room_wait(company, 1050);
    EXPECT_TEXT(yak->member.farewell.text, "diverged");
    ck_assert_int_eq(run->ticks % TICKS_PER_SECOND, 0);
    ck_assert(owl->member.state.people[yak->member.place].has_diverged &&
              member_has_seat(&owl->member));
    test_room_close(company);
}

TEST(an_idle_waiting_room_has_nothing_to_wake_for)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    test_room_join(company, 1000, "owl");
    ck_assert(room_deadline(&company->room) == NEVER && !room_is_finished(&company->room, NEVER));
    test_room_close(company);
}

TEST_EACH(a_room_waits_ten_minutes_for_one_who_was_cut_off_and_not_for_one_who_left, 4)
{
    const bool leaves = each % 2 == 1;
    TestRoom *company = test_room_open("blobs", "ocean", 2, "");
    const Room *room = &company->room;
    Guest *owl = test_room_join(company, 1000, "owl");
    if (each >= 2)
        test_room_start(company);
    company->room.match.people.state.people[0].points = 7;
    const Micros end = company->now + 600 * ONE_SECOND;
    if (leaves)
        member_order(&owl->member, (Order){.kind = ORDER_LEAVE});
    else
        test_room_cut(company, owl);
    test_room_wait(company, 20);
    ck_assert(room_is_finished(room, company->now) == leaves);
    if (!leaves) {
        test_room_play_out(company);
        ck_assert(room_deadline(room) == end && !room_is_finished(room, end - 1) &&
                  room_is_finished(room, end));
        ck_assert_int_eq(test_room_join(company, 1000, "owl")->member.state.people[0].points, 7);
    }
    test_room_close(company);
}

TEST(an_owner_who_does_nothing_holds_up_ready_players_for_half_a_minute)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    member_order(&yak->member, (Order){.kind = ORDER_START});
    test_room_wait(company, 60000);
    ck_assert(!yak->member.state.is_playing);
    yak->member.status.ready_for = 1;
    test_room_wait(company, 29000);
    ck_assert(!yak->member.state.is_playing && yak->member.state.countdown == 2);
    test_room_wait(company, 1100);
    ck_assert(member_has_seat(&yak->member));
    test_room_close(company);
}

TEST(one_who_was_cut_off_while_the_round_ended_is_sent_all_of_it)
{
    TestRoom *company = test_room_open("racer", "sunday-park", 2, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    test_room_cut(company, yak);
    test_room_play_out(company);
    Hello hello = hello_of("yak");
    hello.was_in_round = true;
    yak = test_room_greet(company, 1001, hello);
    test_room_wait(company, 100);
    expect_in_step(company, yak);
    ck_assert(yak->member.state.people[yak->member.place].was_replaced);
    test_room_close(company);
}

TEST(a_player_who_cannot_be_reached_is_the_last_to_get_a_seat)
{
    TestRoom *company = test_room_open("racer", "harbour", 2, "");
    test_room_join(company, 1000, "owl");
    test_room_join(company, 1001, "yak")->member.status.presence = PRESENCE_UNREACHABLE;
    const Guest *elk = test_room_join(company, 1002, "elk");
    test_room_start(company);
    ck_assert(member_has_seat(&elk->member));
    test_room_close(company);
}
