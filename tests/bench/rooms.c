/* Rooms, with real processes: how soon a key is answered, what one member can do to the others, how
 * long joining takes, and what many rooms cost the machine. */
#include "pty/rooms.h"
#include "bench.h"
#include "figures.h"
#include "room/round.h"

#include <math.h>
#include <signal.h>

enum { TAPS = 100, ROOM_COUNT = 10, ROOM_SEATS = 10 };

#define RANGE "march: 1\nshields: 0\nbomb-speed: 2\nlives: 6\nwaves: 9\n[map]\nS..........."

static void close_room(const char *name, Pty **ptys, int count)
{
    const pid_t room = room_process(name);
    if (room > 0)
        kill(room, SIGTERM);
    for (int i = 0; i < count; i++)
        pty_end(ptys[i]);
}

/* From each tap to the first frame in which the cannon has moved. */
static double time_taps(Pty *pty, const char *cannon)
{
    Micros waits[TAPS];
    for (int i = 0; i < TAPS; i++) {
        pty_wait(pty, 300 + i * 7 % 34);
        const int column = pty_column_of(pty, cannon);
        const Micros pressed = clock_now();
        pty_type(pty, i % 2 ? "\033[D" : "\033[C");
        while (pty_column_of(pty, cannon) == column && clock_now() < pressed + ONE_SECOND)
            pty_wait(pty, 0);
        waits[i] = clock_now() - pressed;
    }
    return 1000 * p95(waits, TAPS);
}

static void measure_keys(void)
{
    char words[300];
    scratch_new_home();
    const Path level = scratch_write_text("range.txt", RANGE);
    TEXT_SET(words, "invaders %s --local 2", level.text);
    Pty *pty = room_person((Rig){0}, "owl", words);
    pty_sees(pty, "space start");
    pty_type(pty, " f");
    const double alone = time_taps(pty, "[=2=]");
    pty_end(pty);

    TEXT_SET(words, "host invaders %s --room den", level.text);
    Pty *ptys[2];
    ptys[0] = room_person((Rig){0}, "owl", words);
    pty_sees(ptys[0], "arcade join");
    ptys[1] = room_person((Rig){0}, "yak", "join den");
    pty_sees(ptys[0], "2 here");
    pty_type(ptys[0], " ");
    pty_wait(ptys[0], 1000);
    pty_type(ptys[0], "f");
    pty_type(ptys[1], "f");
    pty_wait(ptys[0], 3000);
    printf("  a tap to the cannon moving, p95: %.1f ms without a room, %.1f ms in one\n", alone,
           time_taps(ptys[1], "[=2=]"));
    close_room("den", ptys, LENGTH(ptys));
}

static double frames_beside(Rig third, bool stops)
{
    scratch_new_home();
    Pty *ptys[3];
    ptys[0] =
        room_person((Rig){0}, "owl", "host racer harbour --seats 3 --seed 1 --demo --room den");
    pty_sees(ptys[0], "arcade join");
    ptys[1] = room_person((Rig){0}, "yak", "join den --demo");
    ptys[2] = room_person(third, "elk", "join den --demo");
    pty_wait(ptys[0], 8000);
    if (stops)
        kill(ptys[2]->pid, SIGSTOP);
    const double frames = measure(ptys[0], 2 * WINDOW_MS, false).frames;
    close_room("den", ptys, LENGTH(ptys));
    return frames;
}

/* Rounds bound the age of a world, so the oldest is one that is about to end. */
static void measure_joining(void)
{
    scratch_new_home();
    Pty *ptys[2];
    ptys[0] = room_person((Rig){0}, "owl", "host blobs ocean --room den");
    pty_sees(ptys[0], "arcade join");
    pty_type(ptys[0], " ");
    pty_wait(ptys[0], 1000 * (DROP_IN_ROUND_TICKS / TICKS_PER_SECOND - 2));
    const Micros began = clock_now();
    ptys[1] = room_person((Rig){0}, "yak", "join den");
    pty_sees(ptys[1], " left");
    printf("  joining Ocean with 12 seats, 5 s before its round ends: %.2f s\n",
           (double)(clock_now() - began) / ONE_SECOND);
    close_room("den", ptys, LENGTH(ptys));
}

static void measure_idling(void)
{
    scratch_new_home();
    Pty *owl = room_person((Rig){0}, "owl", "host racer --room den");
    pty_sees(owl, "arcade join");
    const pid_t room = room_process("den");
    pty_wait(owl, 2000);
    const long before = process_figure(room, "voluntary_ctxt_switches:");
    const Figures member = measure(owl, WINDOW_MS, false);
    printf("  an idle waiting room, in 10 s: the room wakes %ld times, and its member %.0f\n",
           process_figure(room, "voluntary_ctxt_switches:") - before, 10 * member.wake_ups);
    close_room("den", &owl, 1);
}

static void open_full_room(int number, Pty **ptys)
{
    char name[16];
    char words[100];
    for (int seat = 0; seat < ROOM_SEATS; seat++) {
        TEXT_SET(name, "p%d-%d", number, seat);
        if (seat == 0)
            TEXT_SET(words, "host blobs ocean --seats %d --demo --room r%d", ROOM_SEATS, number);
        else
            TEXT_SET(words, "join r%d --demo", number);
        ptys[seat] = room_person((Rig){0}, name, words);
        if (seat == 0)
            pty_sees(ptys[0], "arcade join");
    }
}

static void measure_crowd(void)
{
    Pty *ptys[ROOM_COUNT * ROOM_SEATS];
    Phrase names[ROOM_COUNT];
    pid_t rooms[ROOM_COUNT];
    double cpu[ROOM_COUNT];
    int first_packets[LENGTH(ptys)];
    scratch_new_home();
    for (int i = 0; i < ROOM_COUNT; i++)
        open_full_room(i, ptys + i * ROOM_SEATS);
    pty_wait(ptys[0], 15000);
    for (int i = 0; i < ROOM_COUNT; i++) {
        TEXT_SET(names[i].text, "r%d", i);
        rooms[i] = room_process(names[i].text);
        cpu[i] = cpu_seconds(rooms[i]);
    }
    for (int i = 0; i < LENGTH(ptys); i++)
        first_packets[i] = ptys[i]->down.count;
    const Figures first = measure(ptys[0], 2 * WINDOW_MS, false);
    const double seconds = 2 * WINDOW_MS / 1000.0;
    int fewest = INT32_MAX;
    for (int i = 0; i < LENGTH(ptys); i++)
        fewest = int_min(fewest, count_frames(ptys[i], first_packets[i]));
    double most_cpu = 0;
    double most_memory = 0;
    for (int i = 0; i < ROOM_COUNT; i++) {
        most_cpu = fmax(most_cpu, 100 * (cpu_seconds(rooms[i]) - cpu[i]) / seconds);
        most_memory = fmax(most_memory, (double)process_figure(rooms[i], "VmHWM:"));
    }
    printf(
        "  %d bots in %d rooms: at least %.1f frames/s each; a player %.1f%% of a core; a room at "
        "most %.2f%% and %.1f MiB\n",
        LENGTH(ptys), ROOM_COUNT, fewest / seconds, first.cpu, most_cpu, most_memory / 1024);
    for (int i = 0; i < ROOM_COUNT; i++)
        close_room(names[i].text, ptys + i * ROOM_SEATS, ROOM_SEATS);
}

void bench_rooms(void)
{
    puts("Rooms:");
    measure_crowd();
    measure_keys();
    printf("  frames/s with two others: %.1f", frames_beside((Rig){0}, false));
    printf("; with one of them stopped %.1f", frames_beside((Rig){0}, true));
    printf(", or on 1,000 B/s %.1f\n", frames_beside((Rig){.rate = 1000, .delay_ms = 100}, false));
    measure_idling();
    measure_joining();
}
