#include "figures.h"

#include "bench.h"

static int compare_times(const void *a, const void *b)
{
    return int_sign(*(const Micros *)a - *(const Micros *)b);
}

double p95(Micros *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    const int index = count * 95 / 100;
    return count > 0 ? (double)times[index] / ONE_SECOND : 0;
}

long process_figure(int pid, const char *label)
{
    char line[256];
    long figure = 0;
    TEXT_SET(line, "/proc/%d/status", pid);
    FILE *file = fopen(line, "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtol(line + strlen(label), NULL, 10);
    if (file)
        fclose(file);
    return figure;
}

double cpu_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

int count_frames(const Pty *pty, int first_packet)
{
    const Packet *packets = pty->down.packets;
    int frames = 0;
    for (int i = first_packet; i < pty->down.count; i++)
        if (i == 0 || packets[i].sent_at - packets[i - 1].sent_at > 4000)
            frames++;
    return frames;
}

Figures measure(Pty *pty, int milliseconds, bool playing)
{
    static const char *const keys[] = {"\033OC", " ", "\033OA", "\033OD", " ", "\033OB"};
    const Lane *down = &pty->down;
    const int first = down->count;
    const int bytes = down->bytes.size;
    const double cpu = cpu_seconds(pty->pid);
    const long wake_ups = process_figure(pty->pid, "voluntary_ctxt_switches:");
    for (int i = 0; i < milliseconds / 250; i++) {
        if (playing)
            pty_type(pty, keys[i % LENGTH(keys)]);
        pty_wait(pty, 250);
    }

    const double seconds = milliseconds / 1000.0;
    Figures figures = {.bytes = (down->bytes.size - bytes) / seconds,
                       .cpu = 100 * (cpu_seconds(pty->pid) - cpu) / seconds};
    figures.wake_ups =
        (double)(process_figure(pty->pid, "voluntary_ctxt_switches:") - wake_ups) / seconds;
    Micros *ages = allocate(down->count, sizeof *ages);
    for (int i = first; i < down->count; i++)
        ages[i - first] = down->packets[i].due - down->packets[i].sent_at;
    figures.frames = count_frames(pty, first) / seconds;
    figures.age = p95(ages, down->count - first);
    free(ages);
    return figures;
}
