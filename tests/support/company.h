/* A room and its members without any I/O, on a clock of their own, joined by links that have seeded
 * delays. */
#ifndef TESTS_COMPANY_H
#define TESTS_COMPANY_H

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

typedef struct Company {
    Room room;
    Guest guests[GUEST_LIMIT];
    int count;
    Micros now;
    Random random;
} Company;

/* `level` is a built-in level's name, a level's text, or NULL for the tour. */
RoomChoice choice_of(const char *game, const char *level, int seats);

/* `code` is empty for an open room. */
Company *company_open(const char *game, const char *level, int seats, const char *code);
void company_close(Company *company);

/* A hello that wants a seat and has no code. */
Hello hello_of(const char *name);

/* Each connects a guest, and waits until its greeting has been answered. */
Guest *company_greet(Company *company, unsigned uid, Hello hello);
Guest *company_join(Company *company, unsigned uid, const char *name);

/* Disconnects a guest without a word, as a hangup does. */
void company_cut(Company *company, Guest *guest);

void company_wait(Company *company, int milliseconds);

/* The owner starts, and the countdown passes. */
void company_start(Company *company);

/* Waits until the room's round is over, and every guest has heard so. */
void company_play_out(Company *company);

static inline const Run *company_run(const Company *company)
{
    return company->room.match.round.run;
}

/* What the room stamped for a seat in the latest tick. */
Input company_last_input(const Company *company, int seat);

#endif
