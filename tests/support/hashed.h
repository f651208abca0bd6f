/* Checks that a game's hash covers its state, so that a field added to the one and forgotten in the
 * other fails a test. */
#ifndef TESTS_HASHED_H
#define TESTS_HASHED_H

#include "session/run.h"

/* Changes the first byte of each four from `start` up to `end` in turn, and fails the test unless
 * the run's hash changes too. Pointers, padding and what is only looked at must lie outside. */
void expect_hashed(const Run *run, void *start, const void *end);

#define EXPECT_HASHED(run, field) expect_hashed(run, &(field), (char *)&(field) + sizeof(field))

#endif
