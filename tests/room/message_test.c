/* The messages, and the limits on a level that comes in one. */
#include "session/games.h"
#include "support/test.h"
#include "support/test_room.h"

static void write_samples(Buffer *bytes)
{
    Message choice = {MESSAGE_CHOICE, .choice = choice_of("racer", "harbour", 3)};
    choice.choice.overrides = (Overrides){{"laps=2"}, 1};
    const Message messages[] = {
        {MESSAGE_HELLO, .hello = hello_of("owl")},
        {.kind = MESSAGE_QUERY},
        {MESSAGE_STATUS, .status = {PRESENCE_PAUSED, true, 3, 5, 70000}},
        {MESSAGE_PLAN, .plan = {2, 100000, {-1, 1, .act = true}, {.second = true, .wheel = true}}},
        {MESSAGE_ORDER, .order = {ORDER_REMOVE, 300}},
        choice,
        {MESSAGE_FAREWELL, .farewell = {true, "no"}},
        {MESSAGE_SUMMARY, .summary = {.game = "racer", "harbour", "Harbour", 2, 4, {"owl", "yak"}}},
        {MESSAGE_STATE, 1,
         .state = {"den",
                   "abcd",
                   true,
                   4,
                   3,
                   NOBODY,
                   {{1, 1000, "owl", .seat = NO_SEAT}, {2, 0, .name = "\xc3\xa9lan"}},
                   2}},
        {MESSAGE_ROUND, .round = {UINT64_MAX, 7, 12, NO_SEAT, 9000}},
        {MESSAGE_TICKS, .ticks = {3, {5, 128, 37}, true, 99}},
        {MESSAGE_END, .end = END_TIME_UP},
        {.kind = MESSAGE_ROLL_CALL},
    };
    ck_assert_int_eq(LENGTH(messages), MESSAGE_KIND_COUNT);
    for (int i = 0; i < LENGTH(messages); i++)
        message_write(bytes, &messages[i]);
    message_free(&choice);
}

TEST(every_message_is_read_back_as_it_was_written_and_not_before_it_is_whole)
{
    Buffer bytes = {0};
    Buffer again = {0};
    Message message;
    write_samples(&bytes);
    Cursor cursor = {bytes.bytes, 0, false};
    for (int size = 0; size < bytes.size; size++) {
        cursor.left++;
        const ReadResult reading = message_read(&cursor, &message);
        EXPECT(reading != READ_MALFORMED, "rubbish at byte %d", size);
        if (reading != READ_MESSAGE)
            continue;
        message_write(&again, &message);
        ck_assert_int_eq(again.size, size + 1);
        if (message.kind == MESSAGE_PLAN)
            ck_assert(message.plan.tick == 100000 && message.plan.now.x == -1 &&
                      message.plan.then.second);
        if (message.kind == MESSAGE_STATE)
            ck_assert_str_eq(message.state.people[message.own_place].name, "\xc3\xa9lan");
        message_free(&message);
    }
    ck_assert(again.bytes && again.size == bytes.size &&
              memcmp(again.bytes, bytes.bytes, bytes.size) == 0);
    buffer_free(&bytes);
    buffer_free(&again);
}

static ReadResult write_and_read(Message *message)
{
    Buffer bytes = {0};
    message_write(&bytes, message);
    const ReadResult reading = message_read(&(Cursor){bytes.bytes, bytes.size, false}, message);
    buffer_free(&bytes);
    return reading;
}

TEST(no_control_byte_survives_in_a_text)
{
    Message hello = {MESSAGE_HELLO, .hello = hello_of("a\033[2J\xc2\x9b\t\xff")};
    Message farewell = {MESSAGE_FAREWELL, .farewell = {.text = "\033]0;x\a\n"}};
    ck_assert(write_and_read(&hello) == READ_MESSAGE && write_and_read(&farewell) == READ_MESSAGE);
    ck_assert_str_eq(hello.hello.name, "a?[2J???");
    ck_assert_str_eq(farewell.farewell.text, "?]0;x??");
}

TEST_EACH(a_field_out_of_its_range_makes_a_message_rubbish, 7)
{
    Message messages[] = {
        {MESSAGE_PLAN, .plan = {.now = {.absent = true}}},
        {MESSAGE_PLAN, .plan = {.tick = -1}},
        {MESSAGE_STATUS, .status = {.presence = PRESENCE_GONE}},
        {MESSAGE_ROUND, .round = {.seats = 2, .own_seat = 2}},
        {MESSAGE_STATE, .state = {"den;rm", .count = 1}},
        {MESSAGE_STATE, 1, .state = {"den", .count = 1}},
        {MESSAGE_CHOICE, .choice = {"racer", .level = "tour/championship"}},
    };
    ck_assert_int_eq(write_and_read(&messages[each]), READ_MALFORMED);
}

TEST_EACH(a_costly_level_is_refused_with_its_limit, 6)
{
    static const char *const games[] = {"blobs", "blobs", "racer", "racer", "balls", "balls"};
    static const char *const causes[] = {"may have 600", "may have 600", "64 KiB",
                                         "60000 cells",  "toy",          "may have 100"};
    Buffer text = {0};
    buffer_add_text(&text, (const char *[]){"green: 700", "green: 50000", "S.F\n", "S.F\n",
                                            "sandbox", "balls: 101\nradius: 1\n[map]\n"}[each]);
    for (int row = 0; row < 990 && (each == 2 || each == 3); row++)
        buffer_format(&text, "%*s#\n", each == 2 || row == 0 ? 70 : 0, "");
    for (int row = 0; row < 60 && each == 5; row++)
        buffer_format(&text, "#%*s#\n", 200, row == 9 ? "O        S         " : "");
    RoomChoice choice = choice_of(games[each], (const char *)text.bytes, 0);
    Error error;
    ck_assert(!room_choice_preview(&choice, &error));
    EXPECT_TEXT(error.text, causes[each]);
    room_choice_free(&choice);
    buffer_free(&text);
}

TEST_EACH(every_built_in_level_but_the_toys_can_be_played_in_a_full_room, game_count)
{
    const Game *game = game_at(each);
    Catalogue catalogue = catalogue_load(game);
    for (int i = 0; i < catalogue.count; i++) {
        RoomChoice choice =
            choice_of(game->name, catalogue.listings[i].source.name, game_most_seats(game));
        Error error = {0};
        Run *run = room_choice_preview(&choice, &error);
        ck_assert_msg((run == NULL) == (catalogue.listings[i].kind == LEVEL_TOY), "%s", error.text);
        run_free(run);
        room_choice_free(&choice);
    }
    catalogue_free(&catalogue);
}

/* A member is given the stream of a real round, with one byte changed. */
TEST_EACH(a_member_leaves_a_room_whose_stream_is_damaged_or_stays_in_step, 40)
{
    TestRoom *company = test_room_open("invaders", "scouts", 2, "");
    test_room_join(company, 1000, "owl")->is_bot = true;
    test_room_start(company);
    test_room_wait(company, 3000);
    Connection connection = connection_new(1000, false, 0);
    connection.place = 0;
    connection_tell(&connection, &company->room.match);
    Random random = {each};
    Member member = {.input = connection.output};
    const int at = member.input.size - 1 - random_below(&random, 600);
    member.input.bytes[at] ^= 1 << random_below(&random, 8);
    uint64_t hash = 0;
    while (member_step(&member, (FrameSource){0}) != NEWS_NONE)
        if (member.session && member.session->run->ticks == SECONDS(3) && !member.farewell.text[0])
            hash = run_hash(member.session->run);
    ck_assert(hash == 0 || hash == company->room.match.round.hashes[2]);
    member_free(&member);
    test_room_close(company);
}
