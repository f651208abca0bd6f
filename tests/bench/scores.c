/* What a long history of scores costs. */
#include "bench.h"
#include "figures.h"
#include "session/archive.h"
#include "store/scores_file.h"

enum { LINES = 100000, TABLES = 120, ROUNDS = 5 };

static void write_history(void)
{
    Buffer text = {0};
    Random random = {1};
    buffer_add_text(&text, "arcade-scores 1\n");
    for (int i = 0; i < LINES; i++)
        buffer_format(&text,
                      "invaders\tclassic\t%08x\tnormal\t%d\t0\tlost\tnone\t2026-01-01\tplayer\t"
                      "20260101-120000-%06d-12345\t.\n",
                      random_below(&random, TABLES), random_below(&random, 10000), i);
    scratch_write(".local/state/arcade/scores.txt", text.bytes, (size_t)text.size);
    buffer_free(&text);
}

void bench_scores(void)
{
    scratch_new_home();
    write_history();
    Micros start = NEVER;
    long kib = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Micros began = clock_now();
        Pty *pty = pty_start((Rig){0}, "arcade");
        while (!strstr(pty_text(pty), "settings") && clock_now() < began + ONE_SECOND)
            pty_wait(pty, 1);
        start = earlier(start, clock_now() - began);
        kib = process_figure(pty->pid, "VmHWM:");
        pty_end(pty);
    }

    Scores scores = {0};
    Error error;
    int place = 0;
    const RunHeader header = {{.game = "invaders", "classic"}, .name = "player", "2026-01-01", "1"};
    scores_read(&scores, &error);
    const Micros began = clock_now();
    archive_enter_score(&scores, &header, (SeatResult){.score = 5}, &place, &error);
    archive_prune(&scores);
    printf("Scores, %d lines: the menu in %.0f ms and %.1f MiB; a run entered in %.1f ms\n", LINES,
           (double)start / 1000, (double)kib / 1024, (double)(clock_now() - began) / 1000);
    scores_free(&scores);
    scratch_new_home();
}
