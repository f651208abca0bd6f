/* What the large picture costs: the real binary at 200x50 on a local pty, in both styles. */
#include "bench.h"
#include "figures.h"
#include "session/games.h"
#include "session/run.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* The emulated terminals need far more of the machine than the games do. */
enum { AT_ONCE = 6, WARM_UP_MS = 5000 };

typedef struct Cost {
    char level[LEVEL_NAME_SIZE];
    bool scrolls;
    double bytes, cpu, mebibytes;
} Cost;

static void measure_level(const Game *game, const char *style, Cost *cost)
{
    char command[300];
    TEXT_SET(command, "env LC_ALL=C.UTF-8 arcade %s %s --demo --seed 1 --glyphs %s", game->name,
             cost->level, style);
    Pty *pty = pty_start((Rig){.size = {200, 50}}, command);
    measure(pty, WARM_UP_MS, false);
    const Figures early = measure(pty, WINDOW_MS, false);
    const Figures late = measure(pty, WINDOW_MS, false);
    cost->bytes = early.bytes > late.bytes ? early.bytes : late.bytes;
    cost->cpu = early.cpu > late.cpu ? early.cpu : late.cpu;
    cost->mebibytes = (double)process_figure(pty->pid, "VmHWM:") / 1024;
    pty_end(pty);
}

static void print_worst(const Game *game, const char *style, const Cost *costs, int count,
                        bool scrolls)
{
    Cost worst = {.scrolls = scrolls};
    for (const Cost *cost = costs; cost < costs + count; cost++) {
        if (cost->scrolls != scrolls)
            continue;
        if (cost->bytes > worst.bytes) {
            worst.bytes = cost->bytes;
            TEXT_SET(worst.level, "%s", cost->level);
        }
        worst.cpu = cost->cpu > worst.cpu ? cost->cpu : worst.cpu;
        worst.mebibytes = cost->mebibytes > worst.mebibytes ? cost->mebibytes : worst.mebibytes;
    }
    if (worst.level[0])
        printf("  %-9s %-10s %-6s %6.0f B/s (%s), %.1f%% of a core, %.1f MiB\n", game->name,
               scrolls ? "scrolling" : "one screen", style, worst.bytes, worst.level, worst.cpu,
               worst.mebibytes);
}

static bool world_scrolls(const Game *game, const LevelSource *source)
{
    Run *run = run_start(&(RunPlan){game, *source, .seed = 1}, &(Error){0});
    const bool scrolls = run && run->statuses[0].world.x > FIELD_WIDTH;
    run_free(run);
    return scrolls;
}

static void measure_game(const Game *game, Catalogue catalogue, const char *style)
{
    const size_t size = (size_t)catalogue.count * sizeof(Cost);
    Cost *costs = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int count = 0;
    for (const LevelListing *listing = catalogue.listings;
         listing < catalogue.listings + catalogue.count; listing++) {
        if (listing->kind == LEVEL_TOY)
            continue;
        Cost *cost = &costs[count];
        TEXT_SET(cost->level, "%s", listing->source.name);
        cost->scrolls = world_scrolls(game, &listing->source);
        if (count++ >= AT_ONCE)
            wait(NULL);
        if (fork() == 0) {
            measure_level(game, style, cost);
            exit(EXIT_SUCCESS);
        }
    }
    while (wait(NULL) > 0)
        continue;
    const int drawn = count - (game->generator ? BUSIEST_WORDS : 0);
    for (int scrolls = 0; scrolls < 2; scrolls++) {
        print_worst(game, style, costs, drawn, scrolls);
        print_worst(game, style, costs + drawn, count - drawn, scrolls);
    }
    munmap(costs, size);
}

void bench_large(void)
{
    puts("The large picture, at the worst of every level but the toys:");
    for (int i = 0; i < game_count; i++) {
        Catalogue levels = bench_levels(game_at(i));
        measure_game(game_at(i), levels, "ascii");
        measure_game(game_at(i), levels, "blocks");
        catalogue_free(&levels);
    }
}
