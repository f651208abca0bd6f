/* Tests register themselves, so a new file under tests/ needs no list edited:
 *
 *     TEST(a_shot_kills_one_alien) { ck_assert(...); }
 *     TEST_EACH(levels_load, level_count()) { ... uses `each`, from 0 up ... }
 *
 * Each runs in its own process with its own HOME, from the top of the source tree. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include "scratch.h"

#include <arcade/random.h>
#include <arcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* libcheck has an old macro of the same name as one in <arcade/error.h>. */
#pragma push_macro("fail")
#undef fail
#include <check.h>
#pragma pop_macro("fail")

void test_register(const TTest *test, int (*count)(void));

#define TEST_EACH(name, count)                                       \
    static void name(int each);                                      \
    static int name##_count(void)                                    \
    {                                                                \
        return count;                                                \
    }                                                                \
    __attribute__((constructor)) static void name##_register(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, name##_count);                          \
    }                                                                \
    static void name(int each __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* As ck_assert_msg, without the write to a file that libcheck makes for every assertion that
 * holds. For loops. */
#define EXPECT(condition, ...)         \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)

#define EXPECT_TEXT(text, part) \
    ck_assert_msg(strstr((text), (part)), "no '%s' in: %.3000s", (part), (text))

#endif
