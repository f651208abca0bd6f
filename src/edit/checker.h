/* Checks a level in a process of its own, so that no key waits for it. Its findings come in stages,
 * the quickest first. */
#ifndef EDIT_CHECKER_H
#define EDIT_CHECKER_H

#include "attempt.h"
#include "grade.h"

#include <arcade/inspection.h>

typedef enum CheckStage {
    CHECK_BEGUN,
    CHECK_FAILED,  /* the level does not start */
    CHECK_STARTED, /* there is a picture */
    CHECK_TRIED,   /* there are the doubts, and the bot's attempt */
    CHECK_GRADED,
} CheckStage;

typedef struct Findings {
    CheckStage stage;
    Doubts doubts; /* or the one reason why it does not start */
    Grade grade;
    SeatResult bot;
    Point size; /* of the picture or the line that came with this stage */
} Findings;

typedef struct CheckOrder {
    RunPlan plan;
    const char *pictured; /* the text of a level to show in its place, or NULL */
    View view;
} CheckOrder;

/* Starts zeroed. */
typedef struct Checker {
    pid_t child; /* 0 unless one is at work */
    int pipe;
    Buffer received;

    Findings findings;
    Canvas picture; /* of the whole world as it starts. It stays until a later check replaces it */
    Attempt bot;
} Checker;

/* Ends any check that is under way. */
void checker_start(Checker *checker, const CheckOrder *order);

/* Takes what has come through the pipe, without waiting. Returns whether there are new findings. */
bool checker_follow(Checker *checker);
void checker_stop(Checker *checker);
void checker_free(Checker *checker);

#endif
