/* A person who takes a small blob to and fro across a dish of one screen, between reds and away
 * from larger blobs. */
#include "person.h"

#include <math.h>
#include <stdlib.h>

/* Distances are in columns, and a row is two. */
#define OWN_SPEED 18.0
#define HUNTER_SPEED 10.0
#define ROOM_FROM_HUNTER 12.0
#define ROOM_FROM_RED 6.0
#define STEP_SECONDS 0.1
#define KEY_GAP 0.25

enum { EYE_WHITE = 0xffffff, REACTION_STEPS = 2, STEPS = 10, KEYS = 9, WIDTH = 80, HEIGHT = 24 };

typedef struct Spot {
    double x, y;
} Spot;

typedef struct Sight {
    Spot self, goal;
    Point course;
    Point hunters[SIGHTING_LIMIT];
    int hunter_count;
    double lack_of_room[HEIGHT][WIDTH]; /* by the reds */
} Sight;

/* Of a pair of eyes. */
static Spot spot_of(Point cell)
{
    return (Spot){cell.x + 1, 2 * cell.y + 1};
}

static double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

static Spot go(Spot from, double x, double y, double distance)
{
    const double length = fmax(length_of(x, y), 1);
    return (Spot){fmin(fmax(from.x + x / length * distance, 4.5), 75.5),
                  fmin(fmax(from.y + y / length * distance, 6.5), 41.5)};
}

static Point way_of_key(int key)
{
    return (Point){key % 3 - 1, 1 - key / 3};
}

static void see_red(Sight *sight, Point red)
{
    const int reach = (int)ROOM_FROM_RED;
    for (int y = int_max(0, red.y - reach / 2); y <= int_min(HEIGHT - 1, red.y + reach / 2); y++)
        for (int x = int_max(0, red.x - reach); x <= int_min(WIDTH - 1, red.x + reach); x++)
            sight->lack_of_room[y][x] = fmax(sight->lack_of_room[y][x],
                                             ROOM_FROM_RED - length_of(x - red.x, 2 * (y - red.y)));
}

/* What two courses in turn are worth, if the hunters make straight for the blob. A near miss counts
 * for more the sooner it is. */
static double worth_of_turns(const Sight *sight, Point first, Point second)
{
    Spot hunters[SIGHTING_LIMIT];
    Spot self = sight->self;
    double worth = 0;
    for (int i = 0; i < sight->hunter_count; i++)
        hunters[i] = spot_of(sight->hunters[i]);
    for (int step = 0; step < STEPS; step++) {
        const Point later = step < STEPS / 2 ? first : second;
        const Point course = step < REACTION_STEPS ? sight->course : later;
        self = go(self, course.x, course.y, OWN_SPEED * STEP_SECONDS);
        worth -= pow(2 * sight->lack_of_room[(int)self.y / 2][(int)self.x], 3) / (2 + step);
        for (Spot *hunter = hunters; hunter < hunters + sight->hunter_count; hunter++) {
            *hunter =
                go(*hunter, self.x - hunter->x, self.y - hunter->y, HUNTER_SPEED * STEP_SECONDS);
            worth -=
                pow(fmax(0, ROOM_FROM_HUNTER - length_of(self.x - hunter->x, self.y - hunter->y)),
                    3) /
                (2 + step);
        }
    }
    return worth - length_of(self.x - sight->goal.x, self.y - sight->goal.y);
}

static double worth_of_course(const Sight *sight, Point way)
{
    double most = -INFINITY;
    for (int key = 0; key < KEYS; key++)
        most = fmax(most, worth_of_turns(sight, way, way_of_key(key)));
    return most;
}

/* Returns a key of the keypad, counted from 0. */
static int choose_key(const Sight *sight)
{
    int best = 4 + sight->course.x - 3 * sight->course.y;
    double most = worth_of_course(sight, sight->course) + 1;
    for (int key = 0; key < KEYS; key++) {
        const double worth = worth_of_course(sight, way_of_key(key));
        best = worth > most ? key : best;
        most = fmax(most, worth);
    }
    return best;
}

void cross_dish(Person *person, double seconds)
{
    static const char *const keypad[KEYS] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    Spot goal = {66, 24};
    for (; person_now(person) < seconds; person_wait(person)) {
        Point found[SIGHTING_LIMIT];
        const KeyPress last = person->presses[0];
        const double at = person_now(person) + REACTION_SECONDS;
        if (person_try_again(person) || at < last.at + KEY_GAP ||
            person_find(person, "oo", EYE_WHITE, found) == 0)
            continue;
        goal.x = fabs(goal.x - found[0].x) < 6 ? WIDTH - goal.x : goal.x;
        Sight sight = {spot_of(found[0]), goal, .course = last.way};
        sight.hunter_count = person_find(person, "><", ANY_COLOUR, sight.hunters);
        for (int i = person_find(person, "X", ANY_COLOUR, found); i > 0; i--)
            see_red(&sight, found[i - 1]);
        const int key = choose_key(&sight);
        if (!point_equal(way_of_key(key), last.way) || at > last.at + 1)
            person_plan(person, at, keypad[key], way_of_key(key));
    }
}
