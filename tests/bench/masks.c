/* Masks against pygame's own C, loaded from Debian's python3-pygame. */
#include "bench.h"

#include <arcade/mask.h>
#include <dlfcn.h>
#include <glob.h>
#include <math.h>

enum { OFFSETS = 1024, ROUNDS = 40 };
enum { ANY, POINT, AREA, QUESTIONS };
enum { SCENE_SPRITE, SCENE_TRACK, SCENE_RINGS, SCENE_SPARSE };

static const struct {
    const char *name;
    Point sizes[2];
} scenes[] = {
    [SCENE_SPRITE] = {"sprite and shot", {{11, 8}, {1, 4}}},
    [SCENE_TRACK] = {"track and car", {{400, 200}, {6, 4}}},
    [SCENE_RINGS] = {"ring on ring", {{64, 64}, {64, 64}}},
    [SCENE_SPARSE] = {"sparse 512x512", {{512, 512}, {512, 512}}},
};

typedef struct PeerMask {
    int width, height;
    unsigned long words[];
} PeerMask;

static struct {
    PeerMask *(*create)(int, int);
    int (*any)(const PeerMask *, const PeerMask *, int, int);
    int (*point)(const PeerMask *, const PeerMask *, int, int, int *, int *);
    int (*area)(const PeerMask *, const PeerMask *, int, int);
} pygame;

static void *open_matching(const char *pattern)
{
    glob_t found;
    void *library = glob(pattern, 0, NULL, &found) == 0
                        ? dlopen(found.gl_pathv[0], RTLD_LAZY | RTLD_GLOBAL)
                        : NULL;
    globfree(&found);
    return library;
}

static bool load_pygame(void)
{
    void *module = open_matching("/usr/lib/*/libpython3.*.so.1.0")
                       ? open_matching("/usr/lib/python3/dist-packages/pygame/mask.*.so")
                       : NULL;
    if (!module)
        return false;
    pygame.create = dlsym(module, "bitmask_create");
    pygame.any = dlsym(module, "bitmask_overlap");
    pygame.point = dlsym(module, "bitmask_overlap_pos");
    pygame.area = dlsym(module, "bitmask_overlap_area");
    return pygame.create && pygame.any && pygame.point && pygame.area;
}

static bool in_ring(int x, int y, Point size, double inner, double outer)
{
    const double distance = hypot((x + 0.5) * 2 / size.x - 1, (y + 0.5) * 2 / size.y - 1);
    return distance >= inner && distance <= outer;
}

/* In the sparse scene one mask has the even columns and the other the odd ones, so they never
 * overlap. */
static bool is_set(int scene, int which, int x, int y, Point size)
{
    if (scene == SCENE_SPRITE)
        return which == 1 || random_for_cell((Point){x, y}, 10) < 6;
    if (scene == SCENE_TRACK)
        return which == 1 || in_ring(x, y, size, 0.97, 1) || in_ring(x, y, size, 0.6, 0.63);
    if (scene == SCENE_RINGS)
        return in_ring(x, y, size, 0.8, 1);
    return x % 2 == which && random_for_cell((Point){x, y}, 50) == 0;
}

typedef struct MaskCase {
    Mask *ours[2];
    PeerMask *theirs[2];
    Point offsets[OFFSETS];
    int count;
} MaskCase;

static void build_scene(MaskCase *scene, int index)
{
    const Point *sizes = scenes[index].sizes;
    const bool is_sparse = index == SCENE_SPARSE;
    for (int which = 0; which < 2; which++) {
        const Point size = sizes[which];
        scene->ours[which] = mask_new(size.x, size.y);
        scene->theirs[which] = pygame.create(size.x, size.y);
        for (int y = 0; y < size.y; y++)
            for (int x = 0; x < size.x; x++) {
                if (!is_set(index, which, x, y, size))
                    continue;
                mask_set(scene->ours[which], x, y, true);
                scene->theirs[which]->words[x / 64 * size.y + y] |= 1UL << x % 64;
            }
    }
    Random random = {1};
    scene->count = is_sparse ? 32 : OFFSETS;
    for (int i = 0; i < scene->count; i++) {
        const Point reach = is_sparse ? (Point){32, 32} : sizes[1];
        const Point end = is_sparse ? reach : sizes[0];
        scene->offsets[i].x = random_between(&random, 1 - reach.x, end.x - 1) * (is_sparse ? 2 : 1);
        scene->offsets[i].y = random_between(&random, 1 - reach.y, end.y - 1);
    }
}

static long ask_ours(const MaskCase *scene, int question)
{
    long sum = 0;
    Point first;
    for (const Point *at = scene->offsets; at < scene->offsets + scene->count; at++)
        sum += question == AREA ? mask_overlap_area(scene->ours[0], scene->ours[1], *at)
                                : mask_overlap(scene->ours[0], scene->ours[1], *at,
                                               question == POINT ? &first : NULL);
    return sum;
}

static long ask_theirs(const MaskCase *scene, int question)
{
    long sum = 0;
    Point first;
    for (const Point *at = scene->offsets; at < scene->offsets + scene->count; at++)
        if (question == POINT)
            sum +=
                pygame.point(scene->theirs[0], scene->theirs[1], at->x, at->y, &first.x, &first.y);
        else
            sum += (question == ANY ? pygame.any : pygame.area)(scene->theirs[0], scene->theirs[1],
                                                                at->x, at->y);
    return sum;
}

/* Our masks and pygame's take turns, and each is given its best round. */
static double speed_ratio(const MaskCase *scene, int question)
{
    enum { REPEATS = 30 };
    Micros best[2] = {NEVER, NEVER};
    long sums[2] = {0, 0};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        const Micros began = clock_now();
        for (int i = 0; i < REPEATS; i++)
            sums[round % 2] += (round % 2 ? ask_theirs : ask_ours)(scene, question);
        best[round % 2] = earlier(best[round % 2], clock_now() - began);
    }
    const double ratio = (double)best[1] / (double)best[0];
    printf("  %7.1f ns %5.2fx%s", 1000.0 * (double)best[0] / REPEATS / scene->count, ratio,
           sums[0] == sums[1] ? "" : " DISAGREE");
    return ratio;
}

void bench_masks(void)
{
    if (!load_pygame()) {
        puts("Masks: skipped, as python3-pygame and its libpython are not installed.");
        return;
    }
    puts("Masks: our time and speed against pygame, for any, point and area");
    double logs = 0;
    for (int i = 0; i < LENGTH(scenes); i++) {
        MaskCase scene;
        build_scene(&scene, i);
        printf("  %-16s", scenes[i].name);
        for (int question = 0; question < QUESTIONS; question++)
            logs += log(speed_ratio(&scene, question));
        putchar('\n');
        for (int which = 0; which < 2; which++)
            mask_free(scene.ours[which]);
    }
    printf("  geometric mean %.2fx\n", exp(logs / (LENGTH(scenes) * QUESTIONS)));
}
