#include "hashed.h"

#include "test.h"

/* A byte is lowered where it can be, so that a count stays within its array and a bool stays a
 * bool. */
void expect_hashed(const Run *run, void *start, const void *end)
{
    const uint64_t hash = run_hash(run);
    ck_assert(start < end);
    for (unsigned char *byte = start; byte < (const unsigned char *)end; byte += 4) {
        const unsigned char before = *byte;
        *byte = before > 0 ? before - 1 : 1;
        const bool has_changed = run_hash(run) != hash;
        *byte = before;
        EXPECT(has_changed, "byte %td of %td is not hashed", byte - (unsigned char *)start,
               (const char *)end - (char *)start);
    }
}
