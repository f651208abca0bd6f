/* The real binary at 80x24 on a local pty: how soon it answers, and what it costs the machine. */
#include "app/games.h"
#include "bench.h"
#include "figures.h"

enum { KEY_PRESSES = 100 };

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

void bench_play(void)
{
    puts("Play:");
    for (int i = 0; i < game_count; i++)
        measure_play(game_at(i)->name);
    measure_menu();
}
