/* The real binary in 256 colours, with the bot playing, on a pty behind a simulated link. */
#include "bench.h"
#include "figures.h"
#include "session/games.h"
#include "session/run.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* The trials mostly wait, so many are measured side by side. */
enum { AT_ONCE = 20, TRIAL_LIMIT = 1000 };

#define UNDER_TMUX "env TERM=tmux-256color TMUX=/none SSH_CONNECTION=x "

static const struct {
    const char *name, *environment;
    Rig rig;
    int warm_up_ms;
    bool blocks;
} links[] = {
    {"local, 80x24", "", {.rate = 0}, 5000, false},
    {"1 MB/s, 80x24", "", {.rate = 1000000, .delay_ms = 100}, 5000, false},
    {"100 KB/s with jitter, 80x24",
     "",
     {.rate = 100000, .delay_ms = 40, .jitter_ms = 150},
     5000,
     false},
    {"7,000 B/s, 80x24", "", {.rate = 7000, .delay_ms = 100}, 5000, false},
    {"7,000 B/s, 200x50", "", {{200, 50}, .rate = 7000, .delay_ms = 100}, 5000, false},
    {"7,000 B/s, 200x50, blocks", "", {{200, 50}, .rate = 7000, .delay_ms = 100}, 5000, true},
    {"20,000 B/s, 200x50", "", {{200, 50}, .rate = 20000, .delay_ms = 100}, 5000, false},
    {"tmux's budget, 80x24", UNDER_TMUX, {.rate = 0}, 5000, false},
    {"tmux's budget, 200x50", UNDER_TMUX, {.size = {200, 50}}, 5000, false},
    {"1,000 B/s, 80x24, from the first byte", "", {.rate = 1000, .delay_ms = 100}, 0, false},
};

typedef struct Trial {
    char name[160], command[300];
    bool is_first, is_peer;
    bool takes_turns; /* its picture is mostly still, so its count of frames says nothing */
    Figures worst;    /* of two successive windows */
} Trial;

/* Ours are played by the bot, and the peer by scripted keys. */
static void run_trial(Trial *trial, int link)
{
    char command[400];
    TEXT_SET(command, "%s%s%s", links[link].environment, trial->command,
             links[link].blocks && !trial->is_peer ? " --glyphs blocks" : "");
    Pty *pty = pty_start(links[link].rig, command);
    if (links[link].warm_up_ms > 0)
        measure(pty, links[link].warm_up_ms, trial->is_peer);
    const Figures early = measure(pty, WINDOW_MS, trial->is_peer);
    const Figures late = measure(pty, WINDOW_MS, trial->is_peer);
    trial->worst = (Figures){.bytes = early.bytes > late.bytes ? early.bytes : late.bytes,
                             .frames = early.frames < late.frames ? early.frames : late.frames,
                             .age = early.age > late.age ? early.age : late.age};
    pty_end(pty);
}

static bool takes_turns(const Game *game, const LevelSource *source)
{
    Run *run = run_start(&(RunPlan){game, *source, .seed = 1}, &(Error){0});
    const bool is_stepped =
        run && run->game->controls(&run->level, false).act.meaning == PRESS_STEP;
    run_free(run);
    return is_stepped;
}

static int list_trials(Trial *trials)
{
    int count = 0;
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = bench_levels(game_at(i));
        bool has_first = false;
        for (int level = 0; level < catalogue.count; level++) {
            if (catalogue.listings[level].kind == LEVEL_TOY)
                continue;
            Trial *trial = &trials[count++];
            TEXT_SET(trial->name, "%s %s", game_at(i)->name, catalogue.listings[level].source.name);
            TEXT_SET(trial->command, "arcade %s --demo --seed 1", trial->name);
            trial->takes_turns = takes_turns(game_at(i), &catalogue.listings[level].source);
            trial->is_first = !trial->takes_turns && !has_first;
            has_first = has_first || trial->is_first;
        }
        catalogue_free(&catalogue);
    }
    if (file_exists("/usr/games/ninvaders"))
        trials[count++] = (Trial){"ninvaders", "ninvaders", .is_peer = true};
    return count;
}

static void print_trial(const char *label, const Trial *trial)
{
    printf("    %-14s %-22s %6.0f B/s %5.1f frames/s, p95 age %.2f s\n", label, trial->name,
           trial->worst.bytes, trial->worst.frames, trial->worst.age);
}

/* Of the drawn levels, or of those from words. */
static void print_worst(const Trial *trials, int count, bool of_words)
{
    const Trial *largest = &(Trial){0};
    const Trial *slowest = &(Trial){.worst.frames = TICKS_PER_SECOND};
    const Trial *oldest = largest;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (trial->is_peer || (strchr(trial->name, LEVEL_WORD_MARK) != NULL) != of_words)
            continue;
        if (trial->worst.bytes > largest->worst.bytes)
            largest = trial;
        if (!trial->takes_turns && trial->worst.frames < slowest->worst.frames)
            slowest = trial;
        if (trial->worst.age > oldest->worst.age)
            oldest = trial;
    }
    print_trial("most bytes", largest);
    print_trial("fewest frames", slowest);
    print_trial("oldest", oldest);
}

static void print_trials(const Trial *trials, int count)
{
    for (const Trial *trial = trials; trial < trials + count; trial++)
        if (trial->is_first || trial->is_peer)
            print_trial(trial->is_peer ? "peer" : "first level", trial);
    print_worst(trials, count, false);
    print_worst(trials, count, true);
}

void bench_link(void)
{
    Trial *trials = mmap(NULL, TRIAL_LIMIT * sizeof *trials, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const int count = list_trials(trials);
    puts("Link, on every level but the toys; ninvaders too, if it is installed:");
    for (int link = 0; link < LENGTH(links); link++) {
        for (int i = 0; i < count; i++) {
            if (i >= AT_ONCE)
                wait(NULL);
            if (fork() == 0) {
                run_trial(&trials[i], link);
                exit(EXIT_SUCCESS);
            }
            usleep(50000); /* so that they do not all start up at once */
        }
        while (wait(NULL) > 0)
            continue;
        printf("  %s\n", links[link].name);
        print_trials(trials, count);
    }
    munmap(trials, TRIAL_LIMIT * sizeof *trials);
}
