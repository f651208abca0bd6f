/* Who may come into a room, and what is done about a member who misbehaves. No I/O. */
#include "support/test.h"
#include "support/test_room.h"

TEST(ownership_passes_to_the_next_player_when_the_owner_leaves_or_cannot_be_reached)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Hello watcher = hello_of("fox");
    watcher.wants_seat = false;
    test_room_greet(company, 1003, watcher);
    Guest *yak = test_room_join(company, 1001, "yak");
    owl->member.status.presence = PRESENCE_UNREACHABLE;
    test_room_wait(company, 200);
    ck_assert(member_is_owner(&yak->member));
    owl->member.status.presence = PRESENCE_HERE;
    test_room_wait(company, 200);
    ck_assert(member_is_owner(&owl->member));
    test_room_cut(company, owl);
    ck_assert(!member_is_owner(&test_room_join(company, 1000, "owl")->member));
    ck_assert(member_is_owner(&yak->member));
    test_room_close(company);
}

TEST(only_the_owner_chooses_and_a_home_made_level_reaches_everybody)
{
    TestRoom *company = test_room_open("blobs", "pond", 0, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    const RoomChoice refused = choice_of("invaders", "scouts", 0);
    member_choose(&yak->member, &refused);
    test_room_wait(company, 200);
    ck_assert_str_eq(owl->member.choice.level, "pond");
    const RoomChoice own = choice_of("invaders", "title: Mine\r\n[map]\r\nS.S.S", 0);
    member_choose(&owl->member, &own);
    test_room_start(company);
    ck_assert_str_eq(run_title(yak->member.session->run), "Mine");
    test_room_close(company);
}

TEST(a_seat_goes_back_only_to_the_same_uid_and_name)
{
    TestRoom *company = test_room_open("racer", "harbour", 3, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    test_room_start(company);
    ck_assert(!member_has_seat(&test_room_join(company, 1001, "yak")->member));
    test_room_cut(company, yak);
    const Guest *pretender = test_room_join(company, 1002, "yak");
    ck_assert(!member_has_seat(&pretender->member));
    ck_assert_str_eq(pretender->member.state.people[pretender->member.place].name, "yak-3");
    ck_assert(!member_has_seat(&test_room_join(company, 1001, "elk")->member));
    ck_assert_int_eq(test_room_join(company, 1001, "yak")->member.round.own_seat, 1);
    test_room_close(company);
}

TEST_EACH(another_login_takes_the_seat_of_one_that_is_stalled_or_silent_or_by_claiming_it, 3)
{
    TestRoom *company = test_room_open("racer", "harbour", 2, "");
    test_room_join(company, 1000, "owl");
    Guest *old = test_room_join(company, 1001, "yak");
    test_room_start(company);
    Hello hello = hello_of("yak");
    old->member.status.presence = each == 0 ? PRESENCE_UNREACHABLE : PRESENCE_HERE;
    old->is_stopped = each == 1;
    hello.claims_seat = each == 2;
    hello.claimed_seat = 1;
    test_room_wait(company, 2500);
    ck_assert(!member_has_seat(&test_room_greet(company, 1002, hello)->member));
    ck_assert_int_eq(test_room_greet(company, 1001, hello)->member.round.own_seat, 1);
    old->is_stopped = false;
    test_room_wait(company, 100);
    EXPECT_TEXT(old->member.farewell.text, "another login");
    ck_assert(!test_room_last_input(company, 1).absent);
    test_room_close(company);
}

TEST(a_private_room_needs_its_code_and_tells_a_query_nothing)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "abcd2345");
    Hello hello = hello_of("owl");
    ck_assert(test_room_greet(company, 1000, hello)->member.farewell.needs_code);
    TEXT_SET(hello.code, "abcd2346");
    ck_assert(test_room_greet(company, 1000, hello)->member.farewell.needs_code);
    TEXT_SET(hello.code, "abcd2345");
    ck_assert(member_is_owner(&test_room_greet(company, 1000, hello)->member));
    const Summary summary = match_summary(&company->room.match);
    ck_assert(summary.is_private && summary.players == 0 && !summary.game[0] &&
              !summary.names[0][0]);
    test_room_close(company);
}

TEST(the_owner_removes_a_user_under_every_name_but_not_all_of_its_own_account)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    const Guest *alias = test_room_join(company, 1001, "ox");
    const Guest *twin = test_room_join(company, 1000, "twin");
    const Person *people = owl->member.state.people;
    member_order(&yak->member, (Order){ORDER_REMOVE, people[twin->member.place].id});
    test_room_wait(company, 20);
    ck_assert_str_eq(twin->member.farewell.text, "");
    member_order(&owl->member, (Order){ORDER_REMOVE, people[yak->member.place].id});
    member_order(&owl->member, (Order){ORDER_REMOVE, people[twin->member.place].id});
    test_room_wait(company, 20);
    EXPECT_TEXT(alias->member.farewell.text, "removed you");
    EXPECT_TEXT(test_room_join(company, 1001, "new")->member.farewell.text, "removed you");
    EXPECT_TEXT(test_room_join(company, 1000, "twin")->member.farewell.text, "removed you");
    ck_assert(member_is_admitted(&test_room_join(company, 1000, "other")->member));
    ck_assert_int_eq(room_state_count_players(&owl->member.state), 2);
    test_room_close(company);
}

TEST_EACH(another_build_of_what_is_played_is_refused_with_the_reason, 5)
{
    static const char *const reasons[] = {"of the messages", "of the rules of racer",
                                          "different build of racer", "tour of racer",
                                          "no game 'acer'"};
    TestRoom *company = test_room_open("racer", NULL, 0, "");
    RoomChoice *choice = &company->room.match.choice;
    Hello hello = hello_of("owl");
    hello.protocol += each == 0;
    choice->build.rules_version += each == 1;
    choice->build.sprites += each == 2;
    choice->build.tour += each == 3;
    TEXT_SET(choice->game, each == 4 ? "acer" : "racer");
    EXPECT_TEXT(test_room_greet(company, 1000, hello)->member.farewell.text, reasons[each]);
    test_room_close(company);
}

TEST(a_choice_that_the_room_cannot_play_is_taken_back)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    RoomChoice choice = choice_of("blobs", "pond", 0);
    choice.build.rules_version++;
    member_choose(&owl->member, &choice);
    room_choice_free(&owl->member.choice);
    test_room_wait(company, 300);
    ck_assert_str_eq(owl->member.choice.game, "racer");
    test_room_close(company);
}

TEST(one_account_or_one_guest_gets_only_a_share_of_the_places)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    for (int i = 0; i <= PLACES_PER_ACCOUNT; i++) {
        Phrase name;
        TEXT_SET(name.text, "~x%d", i);
        const Member *member = &test_room_join(company, 1000, name.text)->member;
        ck_assert(member_is_admitted(member) == (i < PLACES_PER_ACCOUNT));
        ck_assert(member_is_admitted(&test_room_join(company, KIOSK_UID, name.text)->member));
    }
    EXPECT_TEXT(test_room_join(company, 1000, "more")->member.farewell.text, "as many places");
    const int places = company->room.match.people.state.count;
    test_room_cut(company, &company->guests[0]);
    ck_assert(member_is_admitted(&test_room_join(company, 1000, "more")->member));
    ck_assert_int_eq(company->room.match.people.state.count, places);
    test_room_close(company);
}

TEST_EACH(a_name_that_comes_again_is_the_same_person_unless_the_first_login_answers, 2)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Guest *first = test_room_join(company, KIOSK_UID, "~elk");
    company->room.match.people.state.people[0].points = 7;
    first->has_dead_link = each == 1;
    const Member *second = &test_room_join(company, KIOSK_UID, "~elk")->member;
    const Person *person = &second->state.people[second->place];
    ck_assert_str_eq(person->name, each == 1 ? "~elk" : "~elk-2");
    ck_assert_int_eq(person->points, each == 1 ? 7 : 0);
    test_room_close(company);
}

static void stop_round(TestRoom *company)
{
    match_stop(&company->room.match, company->now);
    test_room_wait(company, 20);
}

TEST_EACH(players_take_turns_within_one_round_of_each_other_as_they_were_told, 9)
{
    const int seats = 1 + each / 3;
    const int players = seats + 1 + each % 3;
    TestRoom *company = test_room_open("invaders", "scouts", seats, "");
    const Person *people = company->room.match.people.state.people;
    int played[PERSON_LIMIT] = {0};
    for (int i = 0; i < players; i++)
        test_room_join(company, 1000 + i, "owl");
    for (int round = 1; round <= 9; round++) {
        const RoomState before = company->guests[0].member.state;
        match_start(&company->room.match, company->now);
        for (int i = 0; i < players; i++) {
            played[i] += people[i].seat != NO_SEAT;
            EXPECT(before.people[i].plays_next == (people[i].seat != NO_SEAT), "%d was told wrong",
                   i);
        }
        for (int i = 0; i < players; i++)
            EXPECT(played[i] == round * seats / players || played[i] == round * seats / players + 1,
                   "player %d has had %d of %d", i, played[i], round);
        stop_round(company);
    }
    test_room_close(company);
}

TEST(one_who_is_away_is_passed_over_and_holds_nobody_up_unless_they_are_ready)
{
    TestRoom *company = test_room_open("invaders", "scouts", 2, "");
    const RoomState *state = &company->room.match.people.state;
    for (int i = 0; i < 4; i++)
        test_room_join(company, 1000 + i, "owl")->member.status.presence =
            i == 3 ? PRESENCE_HERE : PRESENCE_PAUSED;
    company->guests[2].member.status.ready_for = company->guests[3].member.status.ready_for = 1;
    test_room_wait(company, 31000);
    ck_assert(state->is_playing);
    for (int i = 0; i < 4; i++)
        ck_assert((state->people[i].seat != NO_SEAT) == (i >= 2));
    test_room_close(company);
}

/* The first player is idle. The second's seat wins, played by them or by the room's bot. */
TEST_EACH(a_seat_that_is_left_to_the_bot_earns_nothing, 3)
{
    TestRoom *company = test_room_open("racer", "sunday-park", 2, "");
    test_room_join(company, 1000, "owl");
    Guest *yak = test_room_join(company, 1001, "yak");
    yak->is_bot = true;
    test_room_start(company);
    yak->member.status.presence = PRESENCE_PAUSED;
    test_room_wait(company, (int[]){0, 2000, 15000}[each]);
    yak->member.status.presence = PRESENCE_HERE;
    test_room_play_out(company);
    const Person *person = &yak->member.state.people[1];
    ck_assert_int_lt(test_room_run(company)->statuses[1].place,
                     test_room_run(company)->statuses[0].place);
    ck_assert(person->was_replaced == (each == 2) && person->points == (each < 2) &&
              person->wins == (each < 2));
    test_room_close(company);
}

TEST_EACH(a_room_takes_a_hundred_balls_and_no_more, 2)
{
    Error error = {0};
    Buffer text = {0};
    buffer_format(&text, "balls: %d\n[map]\n", 100 + each);
    for (int row = 0; row < 80; row++)
        buffer_format(&text, "%-249s#\n", row == 9 ? "     O         S" : ".");
    RoomChoice choice = choice_of("balls", (const char *)text.bytes, 4);
    buffer_free(&text);
    Run *run = room_choice_preview(&choice, &error);
    ck_assert_msg((run != NULL) == (each == 0), "%s", error.text);
    EXPECT_TEXT(error.text, each == 0 ? "" : "101 moving things");
    run_free(run);
    room_choice_free(&choice);
}

TEST(a_full_room_refuses_the_next_until_somebody_goes)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    for (int i = 0; i < PERSON_LIMIT; i++)
        ck_assert(member_is_admitted(&test_room_join(company, 1000 + i, "a-long-name")->member));
    EXPECT_TEXT(test_room_join(company, 5000, "late")->member.farewell.text, "full");
    test_room_cut(company, &company->guests[7]);
    ck_assert(member_is_admitted(&test_room_join(company, 5000, "late")->member));
    const RoomState *state = &company->room.match.people.state;
    for (int i = 0; i < PERSON_LIMIT; i++)
        for (int j = 0; j < i; j++)
            EXPECT(strcmp(state->people[i].name, state->people[j].name) != 0, "%s twice",
                   state->people[i].name);
    test_room_close(company);
}

enum { FLOODS, SENDS_RUBBISH, SENDS_TOO_MUCH_AT_ONCE, POSES_AS_ROOM, STOPS_READING, MISDEED_COUNT };

TEST_EACH(a_member_who_misbehaves_is_dropped_and_the_rest_miss_no_tick, MISDEED_COUNT)
{
    TestRoom *company = test_room_open("blobs", "ocean", 4, "");
    const Guest *owl = test_room_join(company, 1000, "owl");
    Guest *bad = test_room_join(company, 1001, "bad");
    test_room_start(company);
    const int before = owl->member.session->run->ticks;
    Buffer *output = &bad->member.output;
    for (int i = 0; i < 3 * ALLOWANCE_PER_SECOND && each == FLOODS; i++)
        message_write(output, &(Message){MESSAGE_PLAN, .plan = {.round = 1}});
    if (each == SENDS_RUBBISH)
        buffer_add_text(output, "GET / HTTP/1.0\r\n");
    if (each == SENDS_TOO_MUCH_AT_ONCE)
        put_number(output, MESSAGE_CHOICE | MESSAGE_SIZE_LIMIT << 8, MESSAGE_HEAD_SIZE);
    if (each == POSES_AS_ROOM)
        message_write(output, &(Message){MESSAGE_END, .end = END_STOPPED});
    bad->is_stopped = each == STOPS_READING;
    const int seconds = each == STOPS_READING ? 25 : 1;
    test_room_wait(company, 1000 * seconds);
    ck_assert_int_eq(bad->index, NOBODY);
    ck_assert_int_ge(owl->member.session->run->ticks - before, SECONDS(seconds) - 1);
    ck_assert(member_has_seat(&owl->member) && owl->member.inputs[1].absent);
    test_room_close(company);
}

TEST(a_member_that_changes_its_mind_without_end_stays_within_its_allowance)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Guest *owl = test_room_join(company, 1000, "owl");
    for (int i = 0; i < 2000; i++) {
        if (i == 1000)
            test_room_start(company);
        const RoomChoice choice = choice_of("racer", "harbour", i % 6);
        member_choose(&owl->member, &choice);
        member_plan(&owl->member, (Input){.x = i % 3 - 1}, (Input){0});
        owl->member.status.emote_count++;
        test_room_wait(company, 4);
    }
    ck_assert_int_ne(owl->index, NOBODY);
    test_room_close(company);
}

TEST(connections_that_never_greet_are_closed_and_cannot_keep_anybody_out)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Room *room = &company->room;
    const Guest *owl = test_room_join(company, 1000, "owl");
    for (int i = 0; i < 3 * CONNECTION_LIMIT; i++) {
        const int index = room_next_index(room);
        ck_assert_int_ne(index, owl->index);
        room_connect(room, index, 1001, false, company->now++);
    }
    ck_assert(member_is_admitted(&test_room_join(company, 1002, "yak")->member));
    test_room_wait(company, 5100);
    ck_assert(room->connections[CONNECTION_LIMIT - 1].is_closing && room_deadline(room) == NEVER);
    test_room_close(company);
}

TEST(of_two_logins_under_one_name_each_gets_its_own_seat_back_and_neither_bans_both)
{
    TestRoom *company = test_room_open("racer", "harbour", 3, "");
    Guest *first = test_room_join(company, 1000, "owl");
    Guest *second = test_room_join(company, 1000, "owl");
    test_room_join(company, 1001, "yak");
    test_room_start(company);
    test_room_cut(company, first);
    second->is_stopped = true;
    test_room_wait(company, 3000);
    first = test_room_join(company, 1000, "owl");
    ck_assert_int_eq(first->member.round.own_seat, 0);
    second->is_stopped = false;
    member_order(&second->member,
                 (Order){ORDER_REMOVE, first->member.state.people[first->member.place].id});
    test_room_wait(company, 100);
    EXPECT_TEXT(first->member.farewell.text, "removed you");
    test_room_cut(company, second);
    ck_assert(member_has_seat(&test_room_join(company, 1000, "owl")->member));
    test_room_close(company);
}

TEST(coming_and_going_and_emotes_are_limited_too)
{
    TestRoom *company = test_room_open("racer", "harbour", 0, "");
    Room *room = &company->room;
    Guest *owl = test_room_join(company, 1000, "owl");
    Buffer hello = {0};
    message_write(&hello, &(Message){MESSAGE_HELLO, .hello = hello_of("bad")});
    for (int i = 0; i < 1000; i++) {
        room_connect(room, 1, 1001, false, company->now);
        room_receive(room, 1, hello.bytes, (size_t)hello.size, company->now);
        room_disconnect(room, 1, company->now);
    }
    ck_assert_int_eq(room->match.people.latest_id, 1 + 60);
    ck_assert(member_is_admitted(&test_room_join(company, 1002, "yak")->member));
    for (int count = 1; count <= 20; count++)
        message_write(&owl->member.output,
                      &(Message){MESSAGE_STATUS, .status = {.emote_count = count}});
    test_room_wait(company, 20);
    ck_assert_int_eq(owl->member.state.people[0].status.emote_count, 1);
    buffer_free(&hello);
    test_room_close(company);
}
