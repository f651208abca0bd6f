#include <arcade/fixed.h>

int64_t square_root(int64_t value)
{
    if (value <= 0)
        return 0;

    /* Newton's method, from a power of two at or above the root, falls to the root's floor. */
    const int bits = 64 - __builtin_clzll((uint64_t)value);
    int64_t root = (int64_t)1 << ((bits + 1) / 2);
    for (;;) {
        const int64_t better = (root + value / root) / 2;
        if (better >= root)
            break;
        root = better;
    }

    /* The nearer whole number is the next one if the value is past (root + 1/2) squared. */
    return value - root * root > root ? root + 1 : root;
}
