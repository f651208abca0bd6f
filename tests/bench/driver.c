/* A person who has learnt where to turn on Sunday Park. */
#include "person.h"

#include <math.h>
#include <string.h>

enum { PLACES_REMEMBERED = 3, LONGEST_RACE_SECONDS = 100 };

/* The car goes one way until its middle is at the mark, which is a column or a row. */
static const struct {
    Point way;
    int mark;
    const char *turn;
} sides[] = {{{1, 0}, 65, " \033[A"},
             {{0, -1}, 7, " \033[D"},
             {{-1, 0}, 13, " \033[B"},
             {{0, 1}, 16, " \033[C"}};

/* The latest cells of a side in which the car was seen, and when it came into each. */
typedef struct Track {
    int places[PLACES_REMEMBERED];
    double times[PLACES_REMEMBERED];
    int count;
} Track;

static void note_place(Track *track, int place, double now)
{
    if (track->count > 0 && place <= track->places[0])
        return;
    memmove(track->places + 1, track->places, (PLACES_REMEMBERED - 1) * sizeof(int));
    memmove(track->times + 1, track->times, (PLACES_REMEMBERED - 1) * sizeof(double));
    track->places[0] = place;
    track->times[0] = now;
    track->count++;
}

static double time_at(const Track *track, int mark)
{
    const int last = PLACES_REMEMBERED - 1;
    if (track->count < PLACES_REMEMBERED)
        return track->count > 0 && track->places[0] >= mark ? 0 : INFINITY;
    return track->times[0] + (mark - track->places[0]) * (track->times[0] - track->times[last]) /
                                 (track->places[0] - track->places[last]);
}

double drive_sunday_park(Person *person)
{
    Track track = {0};
    person_plan(person, person_now(person) + 0.4, "\033[C", (Point){0, 0});
    for (int side = 0;
         !strstr(person->pty->text, " again") && person_now(person) < LONGEST_RACE_SECONDS;
         person_wait(person)) {
        Point cars[SIGHTING_LIMIT];
        const Point way = sides[side].way;
        const double now = person_now(person);
        if (now < person->presses[0].at || person_find(person, "@", ANY_COLOUR, cars) == 0)
            continue;
        note_place(&track, cars[0].x * way.x + cars[0].y * way.y, now);
        const double due = time_at(&track, sides[side].mark * (way.x + way.y));
        if (due > now + 1.5 * REACTION_SECONDS)
            continue;
        person_plan(person, fmax(due, now + REACTION_SECONDS), sides[side].turn, way);
        side = (side + 1) % LENGTH(sides);
        track.count = 0;
    }
    return person_read_race_time(person);
}

double drive_straight(Person *person)
{
    while (!strstr(pty_text(person->pty), "0:02.") && person_now(person) < LONGEST_RACE_SECONDS)
        pty_wait(person->pty, 1);
    pty_type(person->pty, "\033[C");
    return person_read_race_time(person);
}
