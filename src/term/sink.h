/* Where ncurses writes: a stream that takes any amount, and hands it back as bytes in memory.
 *
 * ncurses needs a real descriptor. A file would fail on a full disk, and a pipe alone would block
 * for good once a refresh outgrew it. So this is a pipe that a second thread keeps empty. */
#ifndef TERM_SINK_H
#define TERM_SINK_H

#include <arcade/error.h>
#include <arcade/memory.h>
#include <stdio.h>

typedef struct Sink Sink;

/* NULL if the system has no pipe or thread to give. */
Sink *sink_open(Error *error);
void sink_close(Sink *sink);

FILE *sink_stream(const Sink *sink);

/* Replaces `text` with all that was written since the last call, less any NUL bytes, which are
 * padding for terminals on a wire. */
void sink_take(Sink *sink, Buffer *text);

#endif
