/* Allocation. Every size in the program is under a stated limit, so running out of memory is not
 * an error that callers handle: it ends the program, with the terminal put back. */
#ifndef ARCADE_MEMORY_H
#define ARCADE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* `count` zeroed elements, to be released with free(). */
void *allocate(int count, size_t size);

/* Makes room for `count` elements in an array that has room for `*capacity`. */
void *reserve(void *array, int *capacity, int count, size_t size);

/* `size` bytes and a NUL after them. */
void *duplicate(const void *bytes, size_t size);

/* Bytes that grow at the end. Starts zeroed. */
typedef struct Buffer {
    unsigned char *bytes;
    int size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_byte(Buffer *buffer, unsigned byte);
void buffer_add_text(Buffer *buffer, const char *text);
__attribute__((format(printf, 2, 3))) void buffer_format(Buffer *buffer, const char *format, ...);
Buffer buffer_copy(const Buffer *buffer);
bool buffers_are_equal(const Buffer *one, const Buffer *other);
void buffer_remove_front(Buffer *buffer, int count);
void buffer_free(Buffer *buffer);

#endif
