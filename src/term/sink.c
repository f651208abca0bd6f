#include "sink.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Sink {
    FILE *stream;
    int read_end;
    pthread_t thread;
    pthread_mutex_t lock; /* over reading the pipe, and `collected` */
    Buffer collected;
};

/* Empties the pipe. False once its other end is closed. */
static bool collect(Sink *sink)
{
    char bytes[4096];
    ssize_t count = 0;
    while ((count = read(sink->read_end, bytes, sizeof bytes)) > 0)
        buffer_add(&sink->collected, bytes, (size_t)count);
    return count < 0;
}

static void *keep_empty(void *argument)
{
    Sink *sink = argument;
    for (bool is_open = true; is_open;) {
        poll(&(struct pollfd){sink->read_end, POLLIN, 0}, 1, -1);
        pthread_mutex_lock(&sink->lock);
        is_open = collect(sink);
        pthread_mutex_unlock(&sink->lock);
    }
    return NULL;
}

/* The thread takes no signals: they must interrupt whatever the main one is waiting for. */
static int start_thread(Sink *sink)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int trouble = pthread_create(&sink->thread, NULL, keep_empty, sink);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return trouble;
}

Sink *sink_open(Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        error_set(error, (Place){0, 0}, "cannot open a pipe: %s", strerror(errno));
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    Sink *sink = allocate(1, sizeof *sink);
    *sink = (Sink){
        .stream = fdopen(ends[1], "w"), .read_end = ends[0], .lock = PTHREAD_MUTEX_INITIALIZER};
    const int trouble = start_thread(sink);
    if (trouble == 0)
        return sink;
    error_set(error, (Place){0, 0}, "cannot start a thread: %s", strerror(trouble));
    fclose(sink->stream);
    close(sink->read_end);
    free(sink);
    return NULL;
}

void sink_close(Sink *sink)
{
    fclose(sink->stream);
    pthread_join(sink->thread, NULL);
    close(sink->read_end);
    buffer_free(&sink->collected);
    free(sink);
}

FILE *sink_stream(const Sink *sink)
{
    return sink->stream;
}

void sink_take(Sink *sink, Buffer *text)
{
    text->size = 0;
    buffer_add_text(text, "");
    pthread_mutex_lock(&sink->lock);
    collect(sink);
    for (int done = 0; done < sink->collected.size; done++) {
        const char *piece = (const char *)sink->collected.bytes + done;
        buffer_add_text(text, piece);
        done += (int)strlen(piece);
    }
    sink->collected.size = 0;
    pthread_mutex_unlock(&sink->lock);
}
