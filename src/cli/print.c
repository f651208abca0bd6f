#include "print.h"

#include "ui/scene.h"

#include <inttypes.h>
#include <stdio.h>
#include <wchar.h>

void print_error(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "arcade: %s\n", error->text);
}

static void print_cell(Cell cell)
{
    if (cell.glyph != GLYPH_CONTINUED)
        printf("%lc", (wint_t)cell.glyph);
    for (int i = 0; i < ACCENT_LIMIT && cell.accents[i]; i++)
        printf("%lc", (wint_t)cell.accents[i]);
}

void print_canvas(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, y});
        int length = canvas->width;
        while (length > 0 && row[length - 1].glyph == ' ')
            length--;
        for (int x = 0; x < length; x++)
            print_cell(row[x]);
        putchar('\n');
    }
}

void print_screen(const Run *run)
{
    Canvas canvas = {0};
    Scene scene = {.run = run};
    scene_draw_plain(&scene, &canvas);
    scene_show(&scene, NULL);
    print_canvas(&canvas);
    canvas_free(&canvas);
}

/* The picks are all that the first seat took, in order, in small letters and with dashes. */
static void print_tour(const Tour *tour)
{
    if (tour->table.is_journey)
        printf(" word=%s", tour->journey.word.text);
    printf(" stages=%d picks=", tour->table.levels_done);
    for (int i = 0; i < STAGE_LIMIT && tour->taken[i]; i++) {
        if (i > 0)
            putchar(',');
        for (const char *letter = tour->taken[i]->name; *letter; letter++)
            putchar(*letter == ' ' ? '-' : *letter | ('a' - 'A'));
    }
}

void print_summary(const Run *run, bool with_details)
{
    for (int seat = 0; seat < run_seats(run) && run_seats(run) > 1; seat++) {
        const Status *status = &run->statuses[seat];
        printf("seat=%d place=%d outcome=%s score=%d\n", seat + 1, status->place,
               outcome_names[status->outcome], status->score);
    }
    if (with_details) {
        const Report report = run_report(run, 0);
        printf("medal=%s%s%s", medal_names[run->statuses[0].medal], report.details[0] ? " " : "",
               report.details);
        if (run->tour)
            print_tour(run->tour);
        putchar('\n');
    }
    printf("game=%s level=%s seed=%" PRIu64 " ticks=%d outcome=%s score=%d hash=%016" PRIx64 "\n",
           run->plan.game->name, run->plan.source.name, run->plan.seed, run->ticks,
           outcome_names[run->statuses[0].outcome], run->statuses[0].score, run_hash(run));
}
