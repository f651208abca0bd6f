/* Runs the registered tests whose file or name holds the argument, or all of them. The pty tests
 * mostly wait, so the work is dealt out to more processes than there are cores. */
#include "test.h"

#include <sys/wait.h>
#include <unistd.h>

enum { TEST_LIMIT = 1000, WORKERS = 6, TIMEOUT_SECONDS = 300 };

typedef struct Tally {
    int run, failed;
} Tally;

static struct {
    const TTest *test;
    int (*count)(void);
} tests[TEST_LIMIT];
static int test_count;

void test_register(const TTest *test, int (*count)(void))
{
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

static Tally run_share(int worker, const char *filter)
{
    Suite *suite = suite_create("arcade");
    TCase *share = tcase_create("tests");
    tcase_add_checked_fixture(share, scratch_new_home, NULL);
    tcase_set_timeout(share, TIMEOUT_SECONDS);
    suite_add_tcase(suite, share);
    for (int i = 0, dealt = 0; i < test_count; i++) {
        const TTest *test = tests[i].test;
        const int count =
            strstr(test->name, filter) || strstr(test->file, filter) ? tests[i].count() : 0;
        for (int each = 0; each < count; each++)
            if (dealt++ % WORKERS == worker)
                tcase_add_loop_test(share, test, each, each + 1);
    }

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    const Tally tally = {srunner_ntests_run(runner), srunner_ntests_failed(runner)};
    if (tally.failed > 0)
        srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    return tally;
}

static bool has_pty_tests(void)
{
    for (int i = 0; i < test_count; i++)
        if (strstr(tests[i].test->file, "/pty/"))
            return true;
    return false;
}

int main(int argc, char **argv)
{
    int tallies[2];
    if (pipe(tallies) != 0)
        return EXIT_FAILURE;
    scratch_open(argv[0]);
    scratch_new_home();
    for (int worker = 0; worker < WORKERS; worker++)
        if (fork() == 0) {
            const Tally tally = run_share(worker, argc > 1 ? argv[1] : "");
            exit(write(tallies[1], &tally, sizeof tally) == sizeof tally ? EXIT_SUCCESS
                                                                         : EXIT_FAILURE);
        }

    Tally total = {0, 0};
    for (int status = 0; wait(&status) > 0;) {
        Tally tally = {1, 1};
        if (status == 0 && read(tallies[0], &tally, sizeof tally) != sizeof tally)
            tally = (Tally){1, 1};
        total = (Tally){total.run + tally.run, total.failed + tally.failed};
    }
    scratch_close();

    if (!has_pty_tests())
        puts("Skipped: tests/pty, which needs libvterm ('make deps' installs it).");
    printf("%d passed, %d failed\n", total.run - total.failed, total.failed);
    const bool complete = total.run > 0 && (has_pty_tests() || !getenv("CI"));
    return total.failed == 0 && complete ? EXIT_SUCCESS : EXIT_FAILURE;
}
