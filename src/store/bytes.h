/* Numbers as bytes, lowest first whatever the machine. */
#ifndef STORE_BYTES_H
#define STORE_BYTES_H

#include <arcade/memory.h>
#include <stdbool.h>
#include <stdint.h>

static inline void put_number(Buffer *buffer, uint64_t number, int size)
{
    for (int i = 0; i < size; i++)
        buffer_add_byte(buffer, (unsigned)(number >> 8 * i & 0xff));
}

/* Reading past the end gives zeros and is remembered, so one check after several reads will do. */
typedef struct Cursor {
    const unsigned char *next;
    int left;
    bool overrun;
} Cursor;

static inline Cursor take_bytes(Cursor *cursor, uint64_t count)
{
    if (count > (uint64_t)cursor->left)
        cursor->overrun = true;
    const Cursor taken = {cursor->next, cursor->overrun ? 0 : (int)count, cursor->overrun};
    if (taken.left > 0)
        cursor->next += taken.left;
    cursor->left -= taken.left;
    return taken;
}

static inline uint64_t take_number(Cursor *cursor, int size)
{
    const Cursor bytes = take_bytes(cursor, (uint64_t)size);
    uint64_t number = 0;
    for (int i = 0; i < bytes.left; i++)
        number |= (uint64_t)bytes.next[i] << 8 * i;
    return number;
}

#endif
