/* How long generated levels take to make, and which of them cost a link the most. */
#include "support/words.h"
#include "bench.h"
#include "session/auto_player.h"
#include "session/games.h"
#include "session/generate.h"
#include "ui/scene.h"

enum { WATCHED_TICKS = SECONDS(25), TICKS_PER_FRAME = 4 };

static int compare_times(const void *a, const void *b)
{
    return int_sign(*(const Micros *)a - *(const Micros *)b);
}

static void measure_words(const Game *game)
{
    Micros times[WORD_COUNT];
    int failures = 0;
    int most_failures = 0;
    int unfit = 0;
    for (int i = 0; i < WORD_COUNT; i++) {
        const LevelWord word = word_at(i);
        Buffer text = {0};
        const Micros start = clock_now();
        const int failed = generate_level(game, &word, &text);
        times[i] = clock_now() - start;
        failures += failed;
        most_failures = int_max(most_failures, failed);
        unfit += word_find_fault(game, (const char *)text.bytes).text[0] ? 1 : 0;
        buffer_free(&text);
    }
    qsort(times, WORD_COUNT, sizeof *times, compare_times);
    const Micros median = times[WORD_COUNT / 2];
    printf("  %-9s %3.0f ms at the median, %3.0f at worst; %.1f drafts dropped, at most %d of %d; "
           "%d unfit\n",
           game->name, (double)median / 1000, (double)times[WORD_COUNT - 1] / 1000,
           (double)failures / WORD_COUNT, most_failures, DRAFT_LIMIT, unfit);
}

void bench_words(void)
{
    printf("Making and proving the levels of %d words:\n", WORD_COUNT);
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->generator)
            measure_words(game_at(i));
}

int bench_count_changes(Run *run, int ticks)
{
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 1, false);
    Scene scene = {.run = run};
    Canvas frames[2] = {0};
    int changes = 0;
    for (int frame = 0;
         run->level_ticks < ticks && !run_is_over(run) && !run_is_between_levels(run); frame++) {
        for (int i = 0; i < TICKS_PER_FRAME && !run_is_over(run); i++)
            run_tick(run, auto_player_inputs(&bot, run));
        scene_draw_plain(&scene, &frames[frame % 2]);
        for (int i = 0; frame > 0 && i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
            changes += frames[0].cells[i].glyph != frames[1].cells[i].glyph ? 1 : 0;
    }
    scene_show(&scene, NULL);
    canvas_free(&frames[0]);
    canvas_free(&frames[1]);
    return changes;
}

Catalogue bench_levels(const Game *game)
{
    Catalogue catalogue = catalogue_load(game);
    int changes[WORD_COUNT] = {0};
    for (int i = 0; i < WORD_COUNT && game->generator; i++) {
        Run *run = run_start(
            &(RunPlan){game, source_from_word(word_at(i)), 1, .difficulty = DIFFICULTY_NORMAL},
            &(Error){0});
        changes[i] = bench_count_changes(run, WATCHED_TICKS);
        run_free(run);
    }
    for (int added = 0; added < BUSIEST_WORDS && game->generator; added++) {
        int busiest = 0;
        for (int i = 0; i < WORD_COUNT; i++)
            busiest = changes[i] > changes[busiest] ? i : busiest;
        changes[busiest] = -1;
        catalogue.listings = reserve(catalogue.listings, &catalogue.capacity, catalogue.count + 1,
                                     sizeof(LevelListing));
        catalogue.listings[catalogue.count++] =
            (LevelListing){.source = source_from_word(word_at(busiest))};
    }
    return catalogue;
}
