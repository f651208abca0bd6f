/* Runs the registered tests whose file or name holds the argument, or all but those of
 * tests/balance. Each of several workers takes the next test when it is free. */
#include "test.h"

#include <arcade/geometry.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TEST_LIMIT = 1000, JOB_LIMIT = 10000, TIMEOUT_SECONDS = 300 };

/* The tests in tests/pty mostly wait, so more of them run at once than there are cores. */
enum { PTY_WORKERS = 8, CORE_LIMIT = 16 };

static struct {
    const TTest *test;
    int (*count)(void);
} tests[TEST_LIMIT];
static int test_count;

typedef struct Job {
    const TTest *test;
    int each;
    bool has_passed;
} Job;

/* In memory that the workers share. */
typedef struct Queue {
    Job jobs[JOB_LIMIT];
    int count;
    atomic_int next;
} Queue;

void test_register(const TTest *test, int (*count)(void))
{
    if (test_count == TEST_LIMIT) {
        fputs("There are too many tests; raise TEST_LIMIT in " __FILE__ ".\n", stderr);
        exit(EXIT_FAILURE);
    }
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

static bool needs_pty(const TTest *test)
{
    return strstr(test->file, "/pty/");
}

/* The tests in tests/balance play every level many times, and take minutes. */
static bool is_wanted(const TTest *test, const char *filter)
{
    if (strstr(test->file, "/balance/"))
        return *filter && strstr(strstr(test->file, "balance/"), filter);
    return strstr(test->name, filter) || strstr(test->file, filter);
}

static Queue *queue_new(const char *filter, bool for_pty)
{
    Queue *queue =
        mmap(NULL, sizeof *queue, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (queue == MAP_FAILED)
        abort();
    for (int i = 0; i < test_count; i++) {
        const TTest *test = tests[i].test;
        const int count =
            is_wanted(test, filter) && needs_pty(test) == for_pty ? tests[i].count() : 0;
        if (queue->count + count > JOB_LIMIT)
            abort();
        for (int each = 0; each < count; each++)
            queue->jobs[queue->count++] = (Job){test, each, false};
    }
    return queue;
}

static void print_failed(const Job *job, const char *file, int line)
{
    const bool is_red = isatty(STDOUT_FILENO) && !getenv("NO_COLOR");
    printf("%s %s[%d] at %s:%d\n", is_red ? "\033[1;31mFAILED\033[m" : "FAILED", job->test->name,
           job->each, file, line);
}

static void run_job(Job *job)
{
    Suite *suite = suite_create("arcade");
    TCase *one = tcase_create("tests");
    tcase_add_checked_fixture(one, scratch_new_home, NULL);
    tcase_set_timeout(one, TIMEOUT_SECONDS);
    tcase_add_loop_test(one, job->test, job->each, job->each + 1);
    suite_add_tcase(suite, one);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    job->has_passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    if (srunner_ntests_failed(runner) > 0) {
        TestResult **failures = srunner_failures(runner);
        putchar('\n');
        print_failed(job, tr_lfile(failures[0]), tr_lno(failures[0]));
        printf("%s\n", tr_msg(failures[0]));
        fflush(stdout);
        free(failures);
    }
    srunner_free(runner);
}

static void start_workers(Queue *queue, int count)
{
    for (int worker = 0; worker < count; worker++)
        if (fork() == 0) {
            for (int taken; (taken = atomic_fetch_add(&queue->next, 1)) < queue->count;)
                run_job(&queue->jobs[taken]);
            exit(EXIT_SUCCESS);
        }
}

/* The failures are named again at the end, where they are seen. Returns how many there were. */
static int list_failures(const Queue *queue)
{
    int count = 0;
    for (const Job *job = queue->jobs; job < queue->jobs + queue->count; job++)
        if (!job->has_passed) {
            print_failed(job, job->test->file, job->test->line);
            count++;
        }
    return count;
}

static bool has_pty_tests(void)
{
    for (int i = 0; i < test_count; i++)
        if (needs_pty(tests[i].test))
            return true;
    return false;
}

int main(int argc, char **argv)
{
    const char *filter = argc > 1 ? argv[1] : "";
    scratch_open(argv[0]);
    scratch_new_home();
    Queue *plain = queue_new(filter, false);
    Queue *on_pty = queue_new(filter, true);
    start_workers(plain, int_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, CORE_LIMIT));
    start_workers(on_pty, PTY_WORKERS);
    while (wait(NULL) > 0)
        continue;
    scratch_close();

    putchar('\n');
    const int total = plain->count + on_pty->count;
    const int failed = list_failures(plain) + list_failures(on_pty);
    if (total == 0)
        printf("No test has '%s' in its name or in its file's.\n", filter);
    if (!*filter)
        puts("Not run: tests/balance, which is slow ('make test ONLY=balance' runs it).");
    if (!has_pty_tests())
        puts("Skipped: tests/pty, which needs libvterm ('make deps' installs it).");
    printf("%d passed, %d failed\n", total - failed, failed);
    const bool complete = total > 0 && (has_pty_tests() || !getenv("CI"));
    return failed == 0 && complete ? EXIT_SUCCESS : EXIT_FAILURE;
}
