/* Runs the benchmark that is named, or all of them. */
#include "bench.h"

long process_figure(int pid, const char *label)
{
    char line[256];
    long figure = 0;
    TEXT_SET(line, "/proc/%d/status", pid);
    FILE *file = fopen(line, "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtol(line + strlen(label), NULL, 10);
    if (file)
        fclose(file);
    return figure;
}

int main(int argc, char **argv)
{
    static void (*const benchmarks[])(void) = {bench_crowds, bench_masks,  bench_link,
                                               bench_play,   bench_scores, bench_curve,
                                               bench_large,  bench_rooms,  bench_board};
    setvbuf(stdout, NULL, _IOLBF, 0);
    scratch_open(argv[0]);
    scratch_new_home();
    for (int i = 0; i < LENGTH(benchmarks); i++)
        if (argc < 2 ||
            choice_find("crowds|masks|link|play|scores|curve|large|rooms|board", argv[1]) == i)
            benchmarks[i]();
    scratch_close();
    return 0;
}
