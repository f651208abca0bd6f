#include <arcade/memory.h>

#include <assert.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *abort_if_null(void *memory)
{
    if (!memory) {
        fputs("arcade: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *allocate(int count, size_t size)
{
    assert(count >= 0);
    return abort_if_null(calloc(count > 0 ? (size_t)count : 1, size));
}

void *reserve(void *array, int *capacity, int count, size_t size)
{
    if (array && count <= *capacity)
        return array;
    assert(count >= 0 && count < INT_MAX / 2);
    *capacity = count + count / 2 + 8;
    return abort_if_null(realloc(array, (size_t)*capacity * size));
}

void *duplicate(const void *bytes, size_t size)
{
    char *copy = allocate(1, size + 1);
    if (size > 0)
        memcpy(copy, bytes, size);
    return copy;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    /* The bytes are always followed by a NUL, so that they can be read as a text. */
    buffer->bytes = reserve(buffer->bytes, &buffer->capacity, buffer->size + (int)size + 1, 1);
    if (size > 0)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += (int)size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add_byte(Buffer *buffer, unsigned byte)
{
    const unsigned char low = (unsigned char)byte;
    buffer_add(buffer, &low, 1);
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    buffer->bytes = reserve(buffer->bytes, &buffer->capacity, buffer->size + length + 1, 1);
    va_start(arguments, format);
    vsnprintf((char *)buffer->bytes + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += length;
}

void buffer_remove_front(Buffer *buffer, int count)
{
    if (count == 0)
        return;
    buffer->size -= count;
    memmove(buffer->bytes, buffer->bytes + count, (size_t)buffer->size);
    buffer->bytes[buffer->size] = '\0';
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

Buffer buffer_copy(const Buffer *buffer)
{
    Buffer copy = {0};
    buffer_add(&copy, buffer->size > 0 ? (const void *)buffer->bytes : "", (size_t)buffer->size);
    return copy;
}

bool buffers_are_equal(const Buffer *one, const Buffer *other)
{
    return one->size == other->size &&
           (one->size == 0 || memcmp(one->bytes, other->bytes, (size_t)one->size) == 0);
}
