/* The whole of a generated world: its land, its goal, and who lives there. */
#include "generator.h"

#include "../blobs.h"
#include "../theme.h"
#include "land.h"

enum {
    CELLS_PER_GREEN = 64,
    START_ROOM = 9,
    THORN_ROOM = 13,
    SHOAL_RADIUS = 11,
    GOLD_PERCENT = 110,
    LEAST_SECONDS = 28,
    MOST_SECONDS = 85
};

static const struct {
    int themes[2];
    NameList names, lines;
} lands[] = {
    [LAND_CAVES] = {{THEME_ABYSS, THEME_RUINS},
                    NAMES("Grotto", "Warren", "Hollows", "Caverns", "Deeps"),
                    NAMES("The tunnels run in a ring, so nothing need corner you.",
                          "While you are small, the narrow cracks are yours alone.")},
    [LAND_GARDEN] = {{THEME_GARDEN, THEME_GARDEN},
                     NAMES("Garden", "Parterre", "Orchard", "Arbour", "Allotments"),
                     NAMES("Keep to the gaps until you are heavy, and then go through the hedges.",
                           "A hedge hides you only from those too light to break it.")},
    [LAND_ISLANDS] = {{THEME_REEF, THEME_TIDE},
                      NAMES("Isles", "Skerries", "Atoll", "Straits", "Keys"),
                      NAMES("Keep an island between you and whatever is larger.",
                            "A channel cuts the big island, too narrow for a hunter.")},
    [LAND_WATER] = {{THEME_POND, THEME_OCEAN},
                    NAMES("Lagoon", "Mere", "Shallows", "Bay", "Sound"),
                    NAMES("Open water, with only the thorns to hide in.",
                          "There is no cover here, so watch the edges of the screen.")},
};

static bool put_mark(Draft *draft, Plot *plot, Rect cells, int room, char mark)
{
    const Vec at = land_find_room(plot, &draft->random, cells, room, " +");
    if (at.x != 0)
        plot_put(plot, cell_of(at), mark);
    return at.x != 0;
}

/* The player starts on the left, the giant in the middle or beyond, and an exit is on the right. */
static bool put_marks(Draft *draft, Plot *plot, Land land)
{
    const Point size = plot->size;
    if (!put_mark(draft, plot, (Rect){0, 0, size.x / 5, size.y}, START_ROOM, 'S') ||
        (draft->keys[KEY_GIANT] > 0 &&
         !put_mark(draft, plot, (Rect){size.x / 2, 0, size.x / 4, size.y}, START_ROOM - 1, 'G')))
        return false;
    if (draft->keys[KEY_GOAL] == GOAL_EXIT) {
        const Point exit = cell_of(land_find_room(plot, &draft->random,
                                                  (Rect){size.x * 5 / 6, 0, size.x / 6, size.y},
                                                  START_ROOM + 1, " +"));
        if (exit.x == 0)
            return false;
        plot_fill(plot, (Rect){exit.x - 3, exit.y - 1, 6, 3}, 'E');
    }
    const int thorns = land == LAND_WATER ? 4 : 2;
    for (int i = 0; i < thorns; i++)
        put_mark(draft, plot, (Rect){size.x * i / thorns, 0, size.x / thorns, size.y}, THORN_ROOM,
                 '*');
    return true;
}

/* Food then grows in these alone. */
static void add_shoals(Draft *draft, Plot *plot)
{
    for (int i = 0; i < 4; i++) {
        const Rect quarter = {plot->size.x / 2 * (i % 2), plot->size.y / 2 * (i / 2),
                              plot->size.x / 2, plot->size.y / 2};
        const Vec at = land_find_room(plot, &draft->random, quarter, SHOAL_RADIUS + 3, " ");
        if (at.x != 0)
            plot_dab(plot, (Brush){FIXED(SHOAL_RADIUS), '+', " "}, at);
    }
}

static void set_world_keys(Draft *draft, Land land, int cells)
{
    int *keys = draft->keys;
    const bool is_last = keys[KEY_GOAL] == GOAL_LAST;
    keys[KEY_TARGET] = (land == LAND_WATER ? 240 : 180) + BY_GRADE(draft, 0, 10, 20, 30, 40) -
                       (keys[KEY_GOAL] == GOAL_EXIT ? 30 : 0);
    keys[KEY_CLOCK] = BY_GRADE(draft, 210, 210, 200, 170, 130);
    keys[KEY_RIVALS] = is_last ? BY_GRADE(draft, 2, 2, 3, 3, 4) : BY_GRADE(draft, 3, 4, 4, 5, 6);
    keys[KEY_RIVAL_MASS] =
        is_last ? BY_GRADE(draft, 25, 30, 35, 45, 55) : BY_GRADE(draft, 24, 28, 32, 36, 42);
    keys[KEY_RIVAL_LIMIT] = BY_GRADE(draft, 75, 85, 92, 100, 112);
    keys[KEY_PACE] = BY_GRADE(draft, 60, 70, 76, 82, 90);
    keys[KEY_GIANT] = draft->twist == TWIST_GIANT ? 170 : BY_GRADE(draft, 70, 80, 90, 100, 120);
    keys[KEY_GREEN] = cells / CELLS_PER_GREEN;
    keys[KEY_REGROW] = keys[KEY_GREEN] * BY_GRADE(draft, 52, 50, 48, 45, 43) / 100;
    keys[KEY_RED] = draft->twist == TWIST_REDS ? 10 : BY_GRADE(draft, 3, 3, 4, 4, 5);
    keys[KEY_RED_SPEED] = BY_GRADE(draft, 3, 3, 4, 4, 5);
    if (land == LAND_GARDEN)
        keys[KEY_HEDGE_MASS] = 60;
    if (draft->twist == TWIST_ONE_LIFE)
        keys[KEY_LIVES] = 1;
    if (draft->twist == TWIST_CROWD)
        keys[KEY_RIVALS] = 7;
    if (draft->twist == TWIST_WASTING)
        keys[KEY_DECAY] = 10;
}

static Goal choose_goal(Draft *draft, Land land)
{
    const int last = draft->twist == TWIST_CROWD ? 0 : BY_GRADE(draft, 0, 15, 25, 25, 25);
    return (Goal)RANDOM_WEIGHTED(&draft->ideas, 45, last, land == LAND_WATER ? 10 : 40);
}

bool blobs_draw_draft(Draft *draft)
{
    const Land land = (Land)random_below(&draft->ideas, LENGTH(lands));
    draft->keys[KEY_GOAL] = (int)choose_goal(draft, land);
    draft->keys[KEY_THEME] = lands[land].themes[random_below(&draft->ideas, 2)];
    const bool has_shoals =
        land == LAND_WATER && draft->grade > 1 && random_chance(&draft->ideas, 50);
    Plot plot = land_draw(&draft->random, land);
    set_world_keys(draft, land,
                   plot.size.x * plot.size.y * (land == LAND_CAVES || has_shoals ? 3 : 4) / 4);
    if (has_shoals)
        add_shoals(draft, &plot);
    const bool has_room = put_marks(draft, &plot, land);
    draft_flip(draft, &plot);
    draft_add_drawing(draft, "map", &plot);
    draft_entitle(draft,
                  NAMES("Hungry", "Murky", "Sunken", "Emerald", "Whispering", "Forgotten", "Amber",
                        "Glutton's", "Moonlit", "Tangled", "Widow's", "Drowsy", "Minnow", "Bramble",
                        "Gulper's", "Restless"),
                  lands[land].names);
    TEXT_SET(draft->about, "%s%s", random_name(&draft->random, lands[land].lines),
             has_shoals ? " Food grows in a few beds only." : "");
    return has_room;
}

static int seconds_played(const Blobs *game)
{
    return (game->full_clock - game->clock) / TICKS_PER_SECOND;
}

bool blobs_watch_draft(const void *state, Draft *draft)
{
    const Blobs *game = state;
    (void)draft;
    return game->players[0].deaths == 0 && seconds_played(game) <= MOST_SECONDS;
}

/* A win that came at once was luck, and would set a gold that only luck could take. */
Judgement blobs_judge_draft(const void *state, Draft *draft)
{
    const int seconds = seconds_played(state);
    draft->keys[KEY_GOLD] = seconds * GOLD_PERCENT / 100 + 1;
    return seconds >= LEAST_SECONDS ? JUDGED_FIT : JUDGED_UNFIT;
}
