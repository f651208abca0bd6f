/* What running ahead costs the host and the link, on the costliest level of each game. */
#include "bench.h"
#include "figures.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEEDS = 3, MEASURED_MS = 20000 };

static const char *const levels[] = {"invaders armada --set lives=6", "racer grand-prix",
                                     "balls the-drain --set clock=90", "blobs ocean --set lives=9"};

static const struct {
    const char *name;
    Rig rig;
} links[] = {{"250 ms, 200x50", {{200, 50}, .delay_ms = 125}},
             {"7,000 B/s, 200 ms, 80x24", {.rate = 7000, .delay_ms = 100}}};

/* Four times a second a key changes the guess. Both sides of a comparison get the same keys. */
static Figures play(const char *level, Rig rig, int seed, bool is_ahead)
{
    char command[200];
    scratch_new_home();
    TEXT_SET(command, "arcade %s --seed %d --run-ahead %s", level, seed, is_ahead ? "auto" : "off");
    Pty *pty = pty_start(rig, command);
    pty_sees(pty, "space start");
    pty_wait(pty, 1500);
    pty_type(pty, " ");
    pty_wait(pty, 2000);
    const Figures figures = measure(pty, MEASURED_MS, true);
    pty_end(pty);
    return figures;
}

static void print_side(const char *name, const Figures *figures)
{
    Figures mean = {0};
    for (const Figures *one = figures; one < figures + SEEDS; one++)
        mean = (Figures){mean.bytes + one->bytes / SEEDS, mean.frames + one->frames / SEEDS,
                         .age = mean.age + one->age / SEEDS, mean.cpu + one->cpu / SEEDS};
    printf("      %-9s %4.1f%% of a core, %6.0f B/s, %4.1f frames/s, p95 age %.2f s\n", name,
           mean.cpu, mean.bytes, mean.frames, mean.age);
}

void bench_ahead_cost(void)
{
    Figures(*figures)[LENGTH(levels)][2][SEEDS] =
        mmap(NULL, sizeof *figures, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    puts("The cost of running ahead, with four keys a second:");
    for (int link = 0; link < LENGTH(links); link++) {
        for (int i = 0; i < LENGTH(levels) * 2 * SEEDS; i++) {
            const int level = i / (2 * SEEDS);
            if (fork() == 0) {
                (*figures)[level][i % 2][i / 2 % SEEDS] =
                    play(levels[level], links[link].rig, 1 + i / 2 % SEEDS, i % 2);
                exit(EXIT_SUCCESS);
            }
            usleep(50000);
        }
        while (wait(NULL) > 0)
            continue;
        printf("  %s\n", links[link].name);
        for (int level = 0; level < LENGTH(levels); level++) {
            printf("    %s\n", levels[level]);
            print_side("not ahead", (*figures)[level][0]);
            print_side("ahead", (*figures)[level][1]);
        }
    }
    munmap(figures, sizeof *figures);
}
