/* Running the real binary without a terminal. */
#ifndef TESTS_COMMAND_H
#define TESTS_COMMAND_H

typedef struct Result {
    int status;
    char out[16384], errors[4096];
} Result;

/* Runs the arcade with these arguments, which a shell splits and expands. */
__attribute__((format(printf, 1, 2))) Result arcade(const char *format, ...);

int count_lines(const char *text);

#endif
