/* What a pty costs over a stretch of time. */
#ifndef TESTS_FIGURES_H
#define TESTS_FIGURES_H

#include "pty/pty.h"

enum { WINDOW_MS = 10000 };

typedef struct Figures {
    double bytes, frames, wake_ups; /* a second */
    double age, cpu;                /* p95 in seconds; percent */
} Figures;

/* A frame is a burst of output. With `playing`, four keys a second are pressed. */
Figures measure(Pty *pty, int milliseconds, bool playing);

int count_frames(const Pty *pty, int first_packet);
double cpu_seconds(pid_t pid);

/* A figure from /proc/PID/status, such as "VmHWM:". */
long process_figure(int pid, const char *label);

/* The 95th percentile in seconds. It leaves the times sorted. */
double p95(Micros *times, int count);

#endif
