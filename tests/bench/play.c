/* The real binary at 80x24 on a local pty: how soon it answers, and what it costs the machine. */
#include "bench.h"
#include "figures.h"
#include "session/games.h"
#include "session/run.h"

enum { KEY_PRESSES = 100 };

/* The key is that of the collision view, which takes the ground away and is a large frame. */
static double measure_keys(Pty *pty)
{
    Micros waits[KEY_PRESSES];
    for (int i = 0; i < KEY_PRESSES; i++) {
        pty_wait(pty, 90 + i * 7 % 34);
        const Micros pressed = clock_now();
        pty_type(pty, "x");
        while ((strstr(pty_text(pty), "\"\"\"\"") == NULL) == (i % 2 == 1) &&
               clock_now() < pressed + ONE_SECOND)
            pty_wait(pty, 0);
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
    Pty *pty = pty_start((Rig){0}, command);
    while (!strstr(pty_text(pty), "space start") && clock_now() < began + ONE_SECOND)
        pty_wait(pty, 1);
    const double start_ms = (double)(clock_now() - began) / 1000;
    pty_type(pty, " ");
    if (game_named(game) == game_at(0))
        printf("  key to the frame that answers it: p95 %.1f ms\n", 1000 * measure_keys(pty));
    pty_type(pty, "pr");
    const Figures play = measure(pty, WINDOW_MS, true);
    pty_type(pty, "p");
    pty_wait(pty, 500);
    const Figures paused = measure(pty, 2000, false);
    printf("  %-10s first screen %.0f ms; in play %.0f B/s, %.2f%% of a core, %.1f MiB; paused "
           "%.0f B/s, %.0f wake-ups/s\n",
           game, start_ms, play.bytes, play.cpu, (double)process_figure(pty->pid, "VmHWM:") / 1024,
           paused.bytes, paused.wake_ups);
    pty_end(pty);
}

static void measure_menu(void)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    pty_wait(pty, 60000);
    const Figures idle = measure(pty, 2000, false);
    printf("  menu after a minute: %.0f B/s, %.0f wake-ups/s\n", idle.bytes, idle.wake_ups);
    pty_end(pty);
}

/* Each level is played three times, and its least time is taken, to leave out the machine's own
 * delays. */
static void measure_ticks(const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    Micros worst = 0;
    for (int level = 0; level < catalogue.count; level++) {
        Micros least = NEVER;
        for (int round = 0; round < 3; round++) {
            Run *run = run_start(&(RunPlan){game, catalogue.listings[level].source, 1,
                                            .difficulty = DIFFICULTY_NORMAL},
                                 &(Error){0});
            Micros longest = 0;
            while (!run_is_over(run) && run->ticks < SECONDS(60)) {
                const Micros began = clock_now();
                run_tick(run, &(Input){.absent = true});
                longest = later(longest, clock_now() - began);
            }
            least = earlier(least, longest);
            run_free(run);
        }
        worst = later(worst, least);
    }
    printf("  %-10s longest tick with the bot, on any level: %.1f ms\n", game->name,
           (double)worst / 1000);
    catalogue_free(&catalogue);
}

void bench_play(void)
{
    puts("Play:");
    for (int i = 0; i < game_count; i++)
        measure_play(game_at(i)->name);
    for (int i = 0; i < game_count; i++)
        measure_ticks(game_at(i));
    measure_menu();
}
