/* Many balls, against Chipmunk; many blobs; and a vast track. */
#include "bench.h"
#include "figures.h"
#include "session/games.h"
#include "session/run.h"

#include <arcade/bounce.h>
#include <dlfcn.h>
#include <math.h>
#include <unistd.h>

enum { RADIUS = 2, ROUNDS = 12 };

typedef struct Box {
    Arena arena;
    Body *bodies;
    int count;
} Box;

/* Equal elastic balls on 30% of the floor, in no order, at a fifth of a radius a step. */
static Box fill_box(int count)
{
    const int side = (int)ceil(sqrt(count));
    const int width = (int)sqrt(count * M_PI * RADIUS * RADIUS / 0.3) / 2 * 2;
    Box box = {{.size = {width, width / 2}, .restitution = FIXED_ONE},
               allocate(count, sizeof(Body)),
               count};
    Random random = {1};
    for (int i = 0; i < count; i++) {
        const Vec at = {FIXED_RATIO((2 * (i % side) + 1) * width, 2 * side),
                        FIXED_RATIO((2 * (i / side) + 1) * width, 2 * side)};
        const int other = random_below(&random, i + 1);
        box.bodies[i] = box.bodies[other];
        box.bodies[other] =
            (Body){{at, FIXED(RADIUS)}, random_direction(&random, FIXED(RADIUS) / 5), 1};
    }
    return box;
}

static void step_box(void *subject)
{
    Box *box = subject;
    arena_step(&box->arena, box->bodies, box->count);
}

/* Chipmunk is loaded by name, so that the benchmark builds without it. */
typedef struct PeerVec {
    double x, y;
} PeerVec;

static void *chipmunk;
static void (*space_step)(void *, double);

#define CALL(result, name, types) ((result(*) types)dlsym(chipmunk, name))

static void add_shape(void *space, void *shape)
{
    CALL(void, "cpShapeSetElasticity", (void *, double))(shape, 1);
    CALL(void *, "cpSpaceAddShape", (void *, void *))(space, shape);
}

static void *copy_to_chipmunk(const Box *box)
{
    void *space = CALL(void *, "cpSpaceNew", (void))();
    void *ground = CALL(void *, "cpSpaceGetStaticBody", (void *))(space);
    const double far = box->arena.size.x + 10;
    const PeerVec corners[] = {{-10, -10}, {far, -10}, {far, far}, {-10, far}};
    for (int i = 0; i < 4; i++)
        add_shape(space, CALL(void *, "cpSegmentShapeNew", (void *, PeerVec, PeerVec, double))(
                             ground, corners[i], corners[(i + 1) % 4], 10));
    for (const Body *ours = box->bodies; ours < box->bodies + box->count; ours++) {
        void *body = CALL(void *, "cpBodyNew", (double, double))(1, INFINITY);
        CALL(void *, "cpSpaceAddBody", (void *, void *))(space, body);
        CALL(void, "cpBodySetPosition", (void *, PeerVec))
        (body, (PeerVec){ours->circle.at.x / 65536.0, ours->circle.at.y / 65536.0});
        CALL(void, "cpBodySetVelocity", (void *, PeerVec))
        (body, (PeerVec){ours->velocity.x * 60 / 65536.0, ours->velocity.y * 60 / 65536.0});
        add_shape(space, CALL(void *, "cpCircleShapeNew",
                              (void *, double, PeerVec))(body, RADIUS, (PeerVec){0, 0}));
    }
    space_step = CALL(void, "cpSpaceStep", (void *, double));
    return space;
}

static void step_chipmunk(void *space)
{
    space_step(space, 1.0 / 60);
}

typedef struct Timing {
    void (*step)(void *);
    void *subject;
    double milliseconds; /* a step */
} Timing;

/* After a warm-up the subjects take turns, so that a busy machine slows them alike, and each is
 * given its best round. */
static void time_in_turns(Timing *timings, int count, int warm_up)
{
    enum { STEPS = 8 };
    for (int round = -warm_up / STEPS; round < ROUNDS; round++)
        for (Timing *timing = timings; timing < timings + count; timing++) {
            const Micros began = clock_now();
            for (int i = 0; i < STEPS; i++)
                timing->step(timing->subject);
            const double took = (double)(clock_now() - began) / 1000 / STEPS;
            timing->milliseconds = round <= 0 ? took : fmin(took, timing->milliseconds);
        }
}

static void bench_balls(void)
{
    Box boxes[] = {fill_box(10000), fill_box(100000)};
    Timing sizes[] = {{step_box, &boxes[0], 0}, {step_box, &boxes[1], 0}};
    time_in_turns(sizes, 2, 100);
    printf("Balls: 10,000 in %.3f ms a step; 100,000 in %.2f ms, %.1fx the time; peak %.1f MiB\n",
           sizes[0].milliseconds, sizes[1].milliseconds,
           sizes[1].milliseconds / sizes[0].milliseconds,
           (double)process_figure(getpid(), "VmHWM:") / 1024);

    chipmunk = dlopen("libchipmunk.so", RTLD_LAZY);
    if (chipmunk) {
        Timing peers[] = {sizes[0], {step_chipmunk, copy_to_chipmunk(&boxes[0]), 0}};
        time_in_turns(peers, 2, 40);
        printf("  Chipmunk: %.2f ms against our %.3f, %.1fx\n", peers[1].milliseconds,
               peers[0].milliseconds, peers[1].milliseconds / peers[0].milliseconds);
    } else {
        puts("  Chipmunk: skipped, as libchipmunk-dev is not installed.");
    }
    for (int i = 0; i < 2; i++) {
        arena_free(&boxes[i].arena);
        free(boxes[i].bodies);
    }
}

static Run *start(const char *game, const char *text)
{
    Error error;
    Run *run = run_start(
        &(RunPlan){game_named(game), {"bench", text, .path = {"bench"}}, .seed = 1}, &error);
    if (!run) {
        puts(error.text);
        exit(EXIT_FAILURE);
    }
    return run;
}

/* Blobs eat each other, so this is the first two seconds of each world. */
static void bench_blobs(void)
{
    Run *runs[] = {start("blobs", "kind: toy\nblue: 3334\nred: 3333\ngreen: 3333"),
                   start("blobs", "kind: toy\nblue: 33334\nred: 33333\ngreen: 33333")};
    double totals[2] = {0, 0};
    for (int tick = 0; tick < SECONDS(2); tick++)
        for (int i = 0; i < 2; i++) {
            const Micros began = clock_now();
            run_tick(runs[i], &(Input){0});
            totals[i] += (double)(clock_now() - began) / 1000 / SECONDS(2);
        }
    printf("Blobs: 10,000 in %.3f ms a tick; 100,000 in %.2f ms, %.1fx the time\n", totals[0],
           totals[1], totals[1] / totals[0]);
    run_free(runs[0]);
    run_free(runs[1]);
}

static char track_glyph(int x, int y)
{
    if (x == 1000)
        return '\n';
    if (y == 490 && x > 20 && x < 980)
        return '#';
    if (y > 490 && x == 500)
        return 'F';
    return y == 495 && x == 505 ? 'S' : '.';
}

/* A loop that is nearly all road, which is the most work. */
static void bench_track(void)
{
    Buffer text = {0};
    for (int y = 0; y < 500; y++)
        for (int x = 0; x <= 1000; x++)
            buffer_add_byte(&text, track_glyph(x, y));
    const Micros began = clock_now();
    Run *run = start("racer", (char *)text.bytes);
    printf("Track: 1000x500 loads in %.2f s\n", (double)(clock_now() - began) / ONE_SECOND);
    run_free(run);
    buffer_free(&text);
}

void bench_crowds(void)
{
    bench_balls();
    bench_blobs();
    bench_track();
}
