#include "winners.h"

#include "labelled_file.h"

#include <stdlib.h>
#include <string.h>

#define WINNERS_FILE "winners.txt"
#define WINNERS_LABEL "arcade-winners "

enum { WINNERS_VERSION = 1 };

void winners_add(Winners *winners, const Winner *winner)
{
    if (winners->count == WINNER_LIMIT)
        return;
    winners->items =
        reserve(winners->items, &winners->capacity, winners->count + 1, sizeof *winner);
    winners->items[winners->count++] = *winner;
}

static void take_field(char *field, size_t size, const char **rest)
{
    const size_t length = strcspn(*rest, "\t");
    text_format(field, size, "%.*s", (int)length, *rest);
    text_clean(field);
    *rest += length + ((*rest)[length] ? 1 : 0);
}

void winners_parse(Winners *winners, LineReader lines)
{
    for (Line line; lines_next(&lines, &line);) {
        Winner winner = {0};
        const char *rest = line.text;
        take_field(winner.period, sizeof winner.period, &rest);
        take_field(winner.name.text, sizeof winner.name.text, &rest);
        take_field(winner.result, sizeof winner.result, &rest);
        if (winner.result[0])
            winners_add(winners, &winner);
    }
}

Winners winners_load(void)
{
    Winners winners = {0};
    LabelledFile file;
    if (!labelled_file_read(&file, HOME_ACCOUNT, WINNERS_FILE, WINNERS_LABEL, WINNERS_VERSION))
        return winners;
    winners_parse(&winners, file.lines);
    labelled_file_free(&file);
    return winners;
}

static Buffer write_text(const Winners *winners)
{
    Buffer text = {0};
    buffer_format(&text, WINNERS_LABEL "%d\n", WINNERS_VERSION);
    for (int i = 0; i < winners->count; i++)
        buffer_format(&text, "%s\t%s\t%s\n", winners->items[i].period, winners->items[i].name.text,
                      winners->items[i].result);
    return text;
}

/* A failure is not reported, as the next reading tries again. */
void winners_save(const Winners *winners)
{
    LabelledFile file;
    if (!labelled_file_read(&file, HOME_ACCOUNT, WINNERS_FILE, WINNERS_LABEL, WINNERS_VERSION))
        return;
    Winners stored = {0};
    winners_parse(&stored, file.lines);
    Buffer before = write_text(&stored);
    Buffer after = write_text(winners);
    if (!buffers_are_equal(&before, &after))
        file_replace(file.path.text, &after, FLUSH_LATER, &(Error){0});
    buffer_free(&before);
    buffer_free(&after);
    winners_free(&stored);
    labelled_file_free(&file);
}

void winners_free(Winners *winners)
{
    free(winners->items);
    *winners = (Winners){0};
}
