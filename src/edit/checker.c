#include "checker.h"

#include "base/child.h"
#include "inspection.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

/* The bot sets out only once the author has paused. */
#define PAUSE_BEFORE_TRYING MILLISECONDS(250)

enum { CHILD_SECONDS_LIMIT = 60, CHILD_NICENESS = 10, READ_SIZE = 64 << 10 };

/* In the pipe, so many bytes of cells follow each of these: the picture's, or those of the bot's
 * line. */
typedef struct Parcel {
    Findings findings;
    size_t size;
} Parcel;

static void write_all(int pipe, const void *bytes, size_t size)
{
    for (const char *next = bytes; size > 0;) {
        const ssize_t count = write(pipe, next, size);
        if (count < 0)
            _exit(EXIT_FAILURE);
        next += count;
        size -= (size_t)count;
    }
}

static void send_findings(int pipe, const Findings *findings, const void *cells, size_t size)
{
    const Parcel parcel = {*findings, size};
    write_all(pipe, &parcel, sizeof parcel);
    write_all(pipe, cells, size);
}

static void send_picture(int pipe, const Run *run, const CheckOrder *order, Findings *findings)
{
    RunPlan plan = order->plan;
    plan.source.text = order->pictured;
    Run *other = order->pictured ? run_start(&plan, &(Error){0}) : NULL;
    const Run *shown = other ? other : run;
    Canvas canvas = {0};
    View view = order->view;
    findings->stage = CHECK_STARTED;
    findings->size = shown->statuses[0].world;
    canvas_reset(&canvas, findings->size.x, findings->size.y);
    view.sight = canvas.visible;
    if (shown->art.draw_backdrop)
        shown->art.draw_backdrop(shown->state, &view, &canvas);
    shown->game->draw(shown->state, &view, &canvas);
    send_findings(pipe, findings, canvas.cells,
                  (size_t)canvas.width * (size_t)canvas.height * sizeof(Cell));
    canvas_free(&canvas);
    run_free(other);
}

static void send_trial(int pipe, const Run *run, Findings *findings)
{
    Attempt bot = {0};
    inspection_find_doubts(run, clock_now() + INSPECTION_TIME, &findings->doubts, &bot);
    findings->stage = CHECK_TRIED;
    findings->bot = bot.result;
    findings->size = (Point){bot.line.width, bot.line.height};
    send_findings(pipe, findings, bot.line.cells, (size_t)bot.line.width * (size_t)bot.line.height);
    attempt_free(&bot);
}

static _Noreturn void check(int pipe, const CheckOrder *order)
{
    child_leave_parent(pipe, -1);
    alarm(CHILD_SECONDS_LIMIT);
    Findings findings = {.stage = CHECK_FAILED};
    Run *run = run_start(&order->plan, &findings.doubts.items[0]);
    if (!run) {
        findings.doubts.count = 1;
        send_findings(pipe, &findings, NULL, 0);
        _exit(EXIT_SUCCESS);
    }
    send_picture(pipe, run, order, &findings);
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_BEFORE_TRYING * 1000}, NULL);
    setpriority(PRIO_PROCESS, 0, CHILD_NICENESS);
    send_trial(pipe, run, &findings);
    findings.stage = CHECK_GRADED;
    findings.grade = grade_level(run, clock_now() + INSPECTION_TIME);
    send_findings(pipe, &findings, NULL, 0);
    _exit(EXIT_SUCCESS);
}

static void give_up(Checker *checker, const char *reason)
{
    checker->findings = (Findings){.stage = CHECK_FAILED};
    DOUBT(&checker->findings.doubts, ((Place){0, 0}), "it could not be checked: %s", reason);
}

void checker_start(Checker *checker, const CheckOrder *order)
{
    checker_stop(checker);
    checker->findings = (Findings){.stage = CHECK_BEGUN};
    int ends[2];
    if (pipe(ends) != 0) {
        give_up(checker, strerror(errno));
        return;
    }
    const pid_t child = fork();
    if (child == 0)
        check(ends[1], order);
    if (child < 0) {
        give_up(checker, strerror(errno));
        close(ends[0]);
    } else {
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        checker->child = child;
        checker->pipe = ends[0];
    }
    close(ends[1]);
}

static bool take_parcel(Checker *checker)
{
    Buffer *received = &checker->received;
    Parcel parcel;
    if ((size_t)received->size < sizeof parcel)
        return false;
    memcpy(&parcel, received->bytes, sizeof parcel);
    if ((size_t)received->size < sizeof parcel + parcel.size)
        return false;
    const Point size = parcel.findings.size;
    const unsigned char *cells = received->bytes + sizeof parcel;
    checker->findings = parcel.findings;
    if (parcel.findings.stage == CHECK_STARTED) {
        canvas_reset(&checker->picture, size.x, size.y);
        memcpy(checker->picture.cells, cells, parcel.size);
    } else if (parcel.findings.stage == CHECK_TRIED) {
        attempt_free(&checker->bot);
        checker->bot = (Attempt){sheet_new(size.x, size.y), parcel.findings.bot};
        memcpy(checker->bot.line.cells, cells, parcel.size);
    }
    buffer_remove_front(received, (int)(sizeof parcel + parcel.size));
    return true;
}

bool checker_follow(Checker *checker)
{
    if (checker->child == 0)
        return false;
    char bytes[READ_SIZE];
    const ssize_t count = read(checker->pipe, bytes, sizeof bytes);
    if (count > 0)
        buffer_add(&checker->received, bytes, (size_t)count);
    bool has_news = count == 0;
    while (take_parcel(checker))
        has_news = true;
    if (count == 0 && checker->findings.stage == CHECK_BEGUN)
        give_up(checker, "it takes too long to start");
    if (count == 0)
        checker_stop(checker);
    return has_news;
}

void checker_stop(Checker *checker)
{
    if (checker->child == 0)
        return;
    kill(checker->child, SIGKILL);
    while (waitpid(checker->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(checker->pipe);
    checker->child = 0;
    buffer_free(&checker->received);
}

void checker_free(Checker *checker)
{
    checker_stop(checker);
    canvas_free(&checker->picture);
    attempt_free(&checker->bot);
}
