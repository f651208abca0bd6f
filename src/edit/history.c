#include "history.h"

#include <arcade/geometry.h>
#include <stdlib.h>
#include <string.h>

static int size_of(const Change *change)
{
    return change->removed.size + change->inserted.size + (int)sizeof *change;
}

static void forget(History *history, int index)
{
    Change *change = &history->changes[index];
    history->size -= size_of(change);
    buffer_free(&change->removed);
    buffer_free(&change->inserted);
    memmove(change, change + 1, (size_t)(--history->count - index) * sizeof *change);
}

bool history_note(History *history, const Buffer *before, const Buffer *after)
{
    const int common = int_min(before->size, after->size);
    int front = 0;
    int back = 0;
    while (front < common && before->bytes[front] == after->bytes[front])
        front++;
    while (front + back < common &&
           before->bytes[before->size - 1 - back] == after->bytes[after->size - 1 - back])
        back++;
    if (front == before->size && front == after->size)
        return false;
    Change change = {.offset = front};
    buffer_add(&change.removed, before->bytes + front, (size_t)(before->size - front - back));
    buffer_add(&change.inserted, after->bytes + front, (size_t)(after->size - front - back));
    while (history->count > history->done)
        forget(history, history->count - 1);
    while (history->count > 0 && history->size + size_of(&change) > HISTORY_SIZE_LIMIT)
        forget(history, 0);
    history->changes =
        reserve(history->changes, &history->capacity, history->count + 1, sizeof change);
    history->changes[history->count++] = change;
    history->done = history->count;
    history->size += size_of(&change);
    return true;
}

bool history_step(History *history, Buffer *text, int step)
{
    if (history->done + step < 0 || history->done + step > history->count)
        return false;
    const Change *change = &history->changes[step < 0 ? history->done - 1 : history->done];
    const Buffer *out = step < 0 ? &change->inserted : &change->removed;
    const Buffer *in = step < 0 ? &change->removed : &change->inserted;
    Buffer changed = {0};
    buffer_add(&changed, text->bytes, (size_t)change->offset);
    buffer_add(&changed, in->bytes, (size_t)in->size);
    buffer_add(&changed, text->bytes + change->offset + out->size,
               (size_t)(text->size - change->offset - out->size));
    buffer_free(text);
    *text = changed;
    history->done += step;
    return true;
}

void history_free(History *history)
{
    while (history->count > 0)
        forget(history, history->count - 1);
    free(history->changes);
    *history = (History){0};
}
