/* Runs the benchmark that is named, or all of them. */
#include "bench.h"

static const struct {
    const char *name;
    void (*run)(void);
} benchmarks[] = {
    {"crowds", bench_crowds},
    {"masks", bench_masks},
    {"link", bench_link},
    {"play", bench_play},
    {"scores", bench_scores},
    {"curve", bench_curve},
    {"large", bench_large},
    {"rooms", bench_rooms},
    {"board", bench_board},
    {"words", bench_words},
    {"journeys", bench_journeys},
    {"ahead", bench_ahead},
    {"ahead-cost", bench_ahead_cost},
};

int main(int argc, char **argv)
{
    if (argc == 4 && strcmp(argv[1], "show-picks") == 0)
        return bench_show_picks(argv[2], argv[3]);
    setvbuf(stdout, NULL, _IOLBF, 0);
    scratch_open(argv[0]);
    scratch_new_home();
    int count = 0;
    for (int i = 0; i < LENGTH(benchmarks); i++)
        if (argc < 2 || strcmp(argv[1], benchmarks[i].name) == 0) {
            benchmarks[i].run();
            count++;
        }
    scratch_close();
    if (count > 0)
        return EXIT_SUCCESS;
    fprintf(stderr, "There is no benchmark '%s'. Choose from:", argv[1]);
    for (int i = 0; i < LENGTH(benchmarks); i++)
        fprintf(stderr, " %s", benchmarks[i].name);
    fputc('\n', stderr);
    return EXIT_FAILURE;
}
