/* What a slow link costs a player who reads the screen, with running ahead and without. */
#include "bench.h"
#include "figures.h"
#include "person.h"

#include <math.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PLAYERS_LIMIT = 8, PLAY_SECONDS = 240 };

static const struct {
    const char *name;
    Rig rig;
} links[] = {{"local", {.delay_ms = 0}},
             {"150 ms", {.delay_ms = 75}},
             {"100 to 200 ms", {.delay_ms = 50, .jitter_ms = 50}},
             {"250 ms", {.delay_ms = 125}}};

/* Each link but the first is tried with running ahead, and then without. */
enum { CASES = 2 * LENGTH(links) - 1 };

static const char straight[] = "title: Straight\nrivals: 0\n[map]\n"
                               "################################################\n"
                               "#                                          F   #\n"
                               "#                                          F   #\n"
                               "#     S                                    F   #\n"
                               "#                                          F   #\n"
                               "#                                          F   #\n"
                               "################################################\n";

/* The bell rings at each death. */
static double deaths_a_minute(const Person *person)
{
    const Buffer *output = &person->pty->down.bytes;
    int deaths = 0;
    for (int i = 0; i < output->size; i++)
        deaths += output->bytes[i] == '\a';
    return 60.0 * deaths / PLAY_SECONDS;
}

static double play_invaders(Person *person)
{
    dodge_bombs(person, PLAY_SECONDS);
    return deaths_a_minute(person);
}

static double play_blobs(Person *person)
{
    cross_dish(person, PLAY_SECONDS);
    return deaths_a_minute(person);
}

typedef struct Trial {
    const char *name, *arguments;
    double (*play)(Person *person);
    int players;
} Trial;

static const Trial trials[] = {
    {"Right at 0:02.0 on a straight, seconds", "racer ~/straight.txt", drive_straight, 4},
    {"Six laps of Sunday Park, seconds", "racer sunday-park --time-trial", drive_sunday_park, 6},
    {"Invaders, deaths a minute",
     "invaders no-cover --set start-row=5 --set march=1 --set bomb-speed=15 --set reload=10 --set "
     "lives=6",
     play_invaders, PLAYERS_LIMIT},
    {"Blobs, deaths a minute",
     "blobs petri --set green=0 --set red=5 --set red-mass=36 --set giant=0 --set rivals=2 --set "
     "rival-mass=40 --set pace=60 --set lives=9",
     play_blobs, PLAYERS_LIMIT},
};

typedef struct Result {
    double figure, cpu, bytes;
} Result;

static Result play(const Trial *trial, int which, int player)
{
    char command[400];
    scratch_new_home();
    scratch_write_text(".config/arcade/settings.txt", "bell: on\nauto-fire: off\n");
    scratch_write_text("straight.txt", straight);
    TEXT_SET(command, "arcade %s --run-ahead %s", trial->arguments,
             which > 0 && which % 2 == 0 ? "off" : "auto");
    Pty *pty = pty_start(links[(which + 1) / 2].rig, command);
    pty_sees(pty, "space start");
    pty_wait(pty, 1500);
    pty_type(pty, " ");
    pty_loses(pty, "space start");
    Person person = {pty, {(uint64_t)player}, .began = clock_now()};
    const double figure = trial->play(&person);
    const Result result = {figure, 100 * cpu_seconds(pty->pid) / person_now(&person),
                           pty->down.bytes.size / person_now(&person)};
    pty_end(pty);
    return result;
}

static void print_case(int which, const Result *results, int count)
{
    Result mean = {0};
    double variance = 0;
    for (const Result *one = results; one < results + count; one++)
        mean = (Result){mean.figure + one->figure / count, mean.cpu + one->cpu / count,
                        mean.bytes + one->bytes / count};
    for (const Result *one = results; one < results + count; one++)
        variance += pow(one->figure - mean.figure, 2) / (count - 1);
    printf("    %-14s %-9s %6.2f +- %.2f   %4.1f%% of a core, %5.0f B/s\n",
           links[(which + 1) / 2].name,
           which == 0  ? ""
           : which % 2 ? "ahead"
                       : "not ahead",
           mean.figure, sqrt(variance / count), mean.cpu, mean.bytes);
}

/* All the cases are played side by side, so that each has the same share of the machine. */
static void run_trial(const Trial *trial, Result (*results)[PLAYERS_LIMIT])
{
    for (int player = 0; player < trial->players; player++)
        for (int which = 0; which < CASES; which++) {
            if (fork() == 0) {
                results[which][player] = play(trial, which, player);
                exit(EXIT_SUCCESS);
            }
            usleep(50000);
        }
    while (wait(NULL) > 0)
        continue;
    printf("  %s\n", trial->name);
    for (int which = 0; which < CASES; which++)
        print_case(which, results[which], trial->players);
}

void bench_ahead(void)
{
    const size_t size = CASES * PLAYERS_LIMIT * sizeof(Result);
    void *results = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    puts("Running ahead: the mean of several players, and its standard error:");
    for (int i = 0; i < LENGTH(trials); i++)
        run_trial(&trials[i], results);
    munmap(results, size);
}
