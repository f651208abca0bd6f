/* Scripts that play the real binary from its screen alone. Like a person, each presses a key a
 * fifth of a second after deciding on it, give or take, and allows for that by looking so far
 * ahead. None knows of the link. */
#ifndef TESTS_PERSON_H
#define TESTS_PERSON_H

#include "pty/pty.h"

#include <arcade/random.h>

#define REACTION_SECONDS 0.2

enum { PRESSES_REMEMBERED = 8 };

typedef struct KeyPress {
    double at; /* as it was meant */
    Micros due;
    const char *bytes;
    Point way;
} KeyPress;

typedef struct Person {
    Pty *pty;
    Random random;
    Micros began;
    KeyPress presses[PRESSES_REMEMBERED]; /* the latest first */
} Person;

/* In seconds. */
double person_now(const Person *person);

/* Decides on a key, for a time after any other. `way` is what the person expects of it. */
void person_plan(Person *person, double at, const char *bytes, Point way);

/* Waits for the next frame, and meanwhile presses what is due. */
void person_wait(Person *person);

/* Where a text stands in the field with this ink or paper, as 0xRRGGBB or else ANY_COLOUR. Returns
 * how many places there are. */
enum { ANY_COLOUR = -1, SIGHTING_LIMIT = 160 };
int person_find(const Person *person, const char *text, int colour, Point *places);

/* Waits for the result card, and returns the time of the race in seconds. */
double person_read_race_time(Person *person);

/* Starts another run if this one has ended, and says whether it did. */
bool person_try_again(Person *person);

/* These return the time of the race. The first presses Right when the clock shows 0:02.0. */
double drive_straight(Person *person);
double drive_sunday_park(Person *person);

/* These play until so many seconds have passed. */
void dodge_bombs(Person *person, double seconds);
void cross_dish(Person *person, double seconds);

#endif
