#include "test_room.h"

#include "session/games.h"
#include "test.h"

#define STEP MILLISECONDS(4)

enum { SOCKET_SIZE = 8 << 10 };

RoomChoice choice_of(const char *game, const char *level, int seats)
{
    RunPlan plan = {game_named(game),
                    {"home-made", .text = level},
                    .difficulty = DIFFICULTY_NORMAL,
                    .kind = level && level[0] != LEVEL_WORD_MARK ? PLAY_LEVEL : PLAY_TOUR,
                    .journey = journey_word_of(level_word_of(level ? level : ""))};
    Catalogue catalogue = catalogue_load(plan.game);
    if (level && catalogue_find(&catalogue, level) >= 0)
        plan.source = catalogue.listings[catalogue_find(&catalogue, level)].source;
    catalogue_free(&catalogue);
    RoomChoice choice;
    ck_assert(room_choice_from_plan(&choice, &plan, &(Error){0}));
    choice.seats = seats;
    return choice;
}

TestRoom *test_room_open(const char *game, const char *level, int seats, const char *code)
{
    TestRoom *company = allocate(1, sizeof *company);
    RoomChoice choice = choice_of(game, level, seats);
    Error error;
    company->now = ONE_SECOND;
    ck_assert_msg(room_open(&company->room, "den", code, &choice, 1, &error), "%s", error.text);
    room_choice_free(&choice);
    return company;
}

void test_room_close(TestRoom *company)
{
    for (Guest *guest = company->guests; guest < company->guests + company->count; guest++) {
        member_free(&guest->member);
        buffer_free(&guest->socket);
    }
    room_free(&company->room);
    free(company);
}

Hello hello_of(const char *name)
{
    Hello hello = {PROTOCOL_VERSION, .wants_seat = true};
    TEXT_SET(hello.name, "%s", name);
    return hello;
}

Guest *test_room_greet(TestRoom *company, unsigned uid, Hello hello)
{
    ck_assert_int_lt(company->count, GUEST_LIMIT);
    Guest *guest = &company->guests[company->count++];
    guest->index = room_next_index(&company->room);
    room_connect(&company->room, guest->index, uid, uid == KIOSK_UID, company->now);
    member_greet(&guest->member, &hello);
    do
        test_room_wait(company, 20);
    while (guest->index != NOBODY && company->room.connections[guest->index].place == NOBODY);
    test_room_wait(company, 8);
    return guest;
}

Guest *test_room_join(TestRoom *company, unsigned uid, const char *name)
{
    return test_room_greet(company, uid, hello_of(name));
}

void test_room_cut(TestRoom *company, Guest *guest)
{
    if (guest->index != NOBODY)
        room_disconnect(&company->room, guest->index, company->now);
    guest->index = NOBODY;
}

static Micros after_delay(TestRoom *company, const Guest *guest)
{
    return company->now + MILLISECONDS(random_below(&company->random, guest->longest_delay_ms + 1));
}

static void read_socket(Guest *guest)
{
    Member *member = &guest->member;
    buffer_add(&member->input, guest->socket.bytes, (size_t)guest->socket.size);
    guest->socket.size = 0;
    for (News news; (news = member_step(member, (FrameSource){0})) != NEWS_NONE;)
        if (news == NEWS_TICK && member->was_plan_played && member_has_seat(member))
            guest->plans_played++;
        else if (news == NEWS_ROLL_CALL && !guest->has_dead_link)
            member_answer_roll_call(member);
    if (guest->is_bot && member_has_seat(member)) {
        const Run *run = member->session->run;
        const Input input = run_bot(run, &(Seat){.index = member->round.own_seat});
        member_plan(member, input, run_is_between_levels(run) ? (Input){0} : input);
    }
}

/* Bytes are written in pieces of any size, as a stream may deliver them. */
static void let_guest_act(TestRoom *company, Guest *guest)
{
    Buffer *output = &guest->member.output;
    if (company->now >= guest->reads_at) {
        read_socket(guest);
        member_write_changes(&guest->member, company->now);
        guest->reads_at = after_delay(company, guest);
    }
    if (company->now < guest->writes_at)
        return;
    while (output->size > 0 && guest->index != NOBODY) {
        const int size = 1 + random_below(&company->random, output->size);
        room_receive(&company->room, guest->index, output->bytes, (size_t)size, company->now);
        buffer_remove_front(output, size);
    }
    guest->writes_at = after_delay(company, guest);
}

static void send_to_guest(TestRoom *company, Guest *guest)
{
    Connection *connection = &company->room.connections[guest->index];
    const int size = int_min(connection->output.size, SOCKET_SIZE - guest->socket.size);
    buffer_add(&guest->socket, connection->output.bytes, (size_t)size);
    connection_note_sent(connection, size, company->now);
    if (connection->is_closing)
        test_room_cut(company, guest);
}

void test_room_wait(TestRoom *company, int milliseconds)
{
    Guest *const end = company->guests + company->count;
    for (const Micros until = company->now + MILLISECONDS(milliseconds); company->now < until;) {
        company->now += STEP;
        for (Guest *guest = company->guests; guest < end; guest++)
            if (!guest->is_stopped)
                let_guest_act(company, guest);
        room_advance(&company->room, company->now);
        for (Guest *guest = company->guests; guest < end; guest++)
            if (guest->index != NOBODY)
                send_to_guest(company, guest);
    }
}

void test_room_start(TestRoom *company)
{
    const RoomState *state = &company->room.match.people.state;
    for (Guest *guest = company->guests; guest < company->guests + company->count; guest++)
        if (guest->index != NOBODY && guest->member.place == state->owner)
            member_order(&guest->member, (Order){.kind = ORDER_START});
    test_room_wait(company, 3500);
    ck_assert(state->is_playing && test_room_run(company)->ticks > 0);
}

void test_room_play_out(TestRoom *company)
{
    while (company->room.match.people.state.is_playing)
        test_room_wait(company, 100);
    test_room_wait(company, 1500);
}

Input test_room_last_input(const TestRoom *company, int seat)
{
    const Buffer *inputs = &company->room.match.round.inputs;
    return input_from_byte(inputs->bytes[inputs->size - run_seats(test_room_run(company)) + seat]);
}
