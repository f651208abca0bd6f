/* The real binary at 80x24 in 256 colours, on a pty behind a simulated link. */
#include "app/games.h"
#include "bench.h"
#include "pty/session.h"

#include <sys/wait.h>
#include <unistd.h>

enum { WARM_UP_MS = 5000, WINDOW_MS = 10000, KEY_PRESSES = 40 };

typedef struct Figures {
    double bytes, frames, wake_ups; /* a second */
    double age, cpu;                /* p95 in seconds; percent */
} Figures;

static int compare_times(const void *a, const void *b)
{
    return int_sign(*(const Micros *)a - *(const Micros *)b);
}

static double p95(Micros *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const int index = count * 95 / 100;
    return count > 0 ? (double)times[index] / ONE_SECOND : 0;
}

static double cpu_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* A frame is a burst of output. With `playing`, a hand presses four keys a second. */
static Figures measure(Session *session, int milliseconds, bool playing)
{
    static const char *const keys[] = {"\033OC", " ", "\033OA", "\033OD", " ", "\033OB"};
    const Lane *down = &session->down;
    const int first = down->count;
    const int bytes = down->bytes.size;
    const double cpu = cpu_seconds(session->pid);
    const long wake_ups = process_figure(session->pid, "voluntary_ctxt_switches:");
    for (int i = 0; i < milliseconds / 250; i++) {
        if (playing)
            session_type(session, keys[i % LENGTH(keys)]);
        session_wait(session, 250);
    }

    const double seconds = milliseconds / 1000.0;
    Figures figures = {.bytes = (down->bytes.size - bytes) / seconds,
                       .cpu = 100 * (cpu_seconds(session->pid) - cpu) / seconds};
    figures.wake_ups =
        (double)(process_figure(session->pid, "voluntary_ctxt_switches:") - wake_ups) / seconds;
    Micros *ages = allocate(down->count, sizeof *ages);
    for (int i = first; i < down->count; i++) {
        ages[i - first] = down->packets[i].due - down->packets[i].sent_at;
        figures.frames +=
            (i == 0 || down->packets[i].sent_at - down->packets[i - 1].sent_at > 4000) / seconds;
    }
    figures.age = p95(ages, down->count - first);
    free(ages);
    return figures;
}

/* Ours are played by the bot, and the peer by the hand. */
static void measure_link(const char *game, Rig rig)
{
    char command[80];
    const bool peer = !game_named(game);
    TEXT_SET(command, peer ? "%s" : "arcade %s --demo --seed 1", game);
    Session *session = session_start(rig, command);
    measure(session, rig.rate == 1000 ? 2 * WARM_UP_MS : WARM_UP_MS,
            peer); /* the first screen takes longer */
    const Figures early = measure(session, WINDOW_MS, peer);
    const Figures late = measure(session, WINDOW_MS, peer);
    printf("  %-10s %7d B/s %3d ms: %6.0f B/s %5.1f frames/s, p95 age %.2f s then %.2f s\n", game,
           rig.rate, rig.delay_ms, (early.bytes + late.bytes) / 2, (early.frames + late.frames) / 2,
           early.age, late.age);
    session_end(session);
}

/* The key is that of the collision view, which takes the ground away and is a large frame. */
static double measure_keys(Session *session)
{
    Micros waits[KEY_PRESSES];
    for (int i = 0; i < KEY_PRESSES; i++) {
        session_wait(session, 90 + i * 7 % 34);
        const Micros pressed = clock_now();
        session_type(session, "x");
        while ((strstr(session_text(session), "\"\"\"\"") == NULL) == (i % 2 == 1) &&
               clock_now() < pressed + ONE_SECOND)
            session_wait(session, 0);
        waits[i] = clock_now() - pressed;
    }
    return p95(waits, KEY_PRESSES);
}

static void measure_play(const char *game)
{
    char command[80];
    scratch_new_home();
    TEXT_SET(command, "arcade %s --seed 1", game);
    const Micros began = clock_now();
    Session *session = session_start((Rig){0}, command);
    while (!strstr(session_text(session), "space start") && clock_now() < began + ONE_SECOND)
        session_wait(session, 1);
    const double start_ms = (double)(clock_now() - began) / 1000;
    session_type(session, " ");
    if (game_named(game) == game_at(0))
        printf("  key to the frame that answers it: p95 %.1f ms\n", 1000 * measure_keys(session));
    session_type(session, "pr");
    const Figures play = measure(session, WINDOW_MS, true);
    session_type(session, "p");
    session_wait(session, 500);
    const Figures paused = measure(session, 2000, false);
    printf("  %-10s first screen %.0f ms; in play %.0f B/s, %.2f%% of a core, %.1f MiB; paused "
           "%.0f B/s, %.0f wake-ups/s\n",
           game, start_ms, play.bytes, play.cpu,
           (double)process_figure(session->pid, "VmHWM:") / 1024, paused.bytes, paused.wake_ups);
    session_end(session);
}

static void measure_menu(void)
{
    Session *session = session_start((Rig){0}, "arcade");
    session_wait(session, 60000);
    const Figures idle = measure(session, 2000, false);
    printf("  menu after a minute: %.0f B/s, %.0f wake-ups/s\n", idle.bytes, idle.wake_ups);
    session_end(session);
}

/* The links are measured side by side, as they mostly wait. The timings are taken alone. */
void bench_link(void)
{
    static const Rig rigs[] = {{.rate = 0},
                               {.rate = 1000000, .delay_ms = 100},
                               {.rate = 7000, .delay_ms = 100},
                               {.rate = 1000, .delay_ms = 100}};
    const bool has_peer = file_exists("/usr/games/ninvaders");
    puts(has_peer ? "Link (rate 0 is local):"
                  : "Link (rate 0 is local); ninvaders is skipped, as it is not installed:");
    if (fork() == 0) {
        measure_menu();
        exit(EXIT_SUCCESS);
    }
    for (int rig = 0; rig < LENGTH(rigs); rig += 2) {
        for (int i = 0; i < 2 * (game_count + has_peer); i++)
            if (fork() == 0) {
                measure_link(i / 2 < game_count ? game_at(i / 2)->name : "ninvaders",
                             rigs[rig + i % 2]);
                exit(EXIT_SUCCESS);
            }
        for (int i = 0; i < 2 * (game_count + has_peer); i++)
            wait(NULL);
    }
    wait(NULL);
    for (int i = 0; i < game_count; i++)
        measure_play(game_at(i)->name);
}
