/* A room and its members without any I/O, on a clock of their own, joined by links that have seeded
 * delays. */
#ifndef TESTS_TEST_ROOM_H
#define TESTS_TEST_ROOM_H

#include "room/member.h"
#include "room/room.h"

enum { GUEST_LIMIT = 64, KIOSK_UID = 900 };

typedef struct Guest {
    Member member;
    int index;          /* of its connection; NOBODY without one */
    bool is_stopped;    /* it neither reads nor speaks */
    bool has_dead_link; /* its terminal does not answer, which it has yet to notice */
    bool is_bot;        /* it plans what the bot would */
    int longest_delay_ms;
    Micros reads_at, writes_at;
    Buffer socket; /* what the room has sent, and it has not read */
    int plans_played;
} Guest;

typedef struct TestRoom {
    Room room;
    Guest guests[GUEST_LIMIT];
    int count;
    Micros now;
    Random random;
} TestRoom;

/* `level` is a built-in level's name, a level's text, or NULL for the tour. */
RoomChoice choice_of(const char *game, const char *level, int seats);

/* `code` is empty for an open room. */
TestRoom *test_room_open(const char *game, const char *level, int seats, const char *code);
void test_room_close(TestRoom *company);

/* A hello that wants a seat and has no code. */
Hello hello_of(const char *name);

/* Each connects a guest, and waits until its greeting has been answered. */
Guest *test_room_greet(TestRoom *company, unsigned uid, Hello hello);
Guest *test_room_join(TestRoom *company, unsigned uid, const char *name);

/* Disconnects a guest without a word, as a hangup does. */
void test_room_cut(TestRoom *company, Guest *guest);

void test_room_wait(TestRoom *company, int milliseconds);

/* The owner starts, and the countdown passes. */
void test_room_start(TestRoom *company);

/* Waits until the room's round is over, and every guest has heard so. */
void test_room_play_out(TestRoom *company);

static inline const Run *test_room_run(const TestRoom *company)
{
    return company->room.match.round.run;
}

/* What the room stamped for a seat in the latest tick. */
Input test_room_last_input(const TestRoom *company, int seat);

#endif
