/* The whole of a generated track: its kind, its setting and its keys. The bot first drives two laps
 * beside one rival. That gives the number of laps and the rivals' pace, and the full race gives
 * gold. */
#include "generator.h"

#include "../racer.h"
#include "roadworks.h"

enum {
    PLAN_TRIES = 40,
    TRIAL_LAPS = 2,
    TRIAL_PACE = 65,
    RACE_TICKS = SECONDS(33),
    GOLD_PERCENT = 136
};

typedef enum OtherWay { OTHER_WAY_NONE, OTHER_WAY_GATE, OTHER_WAY_ROUGH, OTHER_WAY_FORK } OtherWay;

/* In the order of LOOKS. */
static const struct {
    NameList names;
    const char *scenery; /* each glyph as often as it should come */
    int cells_apiece, lakes;
    bool is_icy;
} settings[] = {
    {NAMES("Linden", "Maypole", "Bandstand", "Heron", "Orchard", "Daisy"), "T", 110, 1, false},
    {NAMES("Anchor", "Gull", "Ferry", "Capstan", "Lighthouse", "Herring"), "H", 130, 4, false},
    {NAMES("Mirage", "Scorpion", "Saltpan", "Mesa", "Sirocco", "Cactus"), "T**", 110, 0, false},
    {NAMES("Foundry", "Boiler", "Gasworks", "Piston", "Slagheap", "Rivet"), "H", 80, 0, false},
    {NAMES("Neon", "Jubilee", "Floodlight", "Victory", "Thunder", "Derby"), "H", 90, 0, false},
    {NAMES("Polar", "Icicle", "Walrus", "Aurora", "Tundra", "Sleet"), "TT*", 90, 0, true},
    {NAMES("Market", "Tramway", "Midnight", "Cathedral", "Uptown", "Station"), "H", 60, 0, false},
    {NAMES("Badger", "Bracken", "Timber", "Foxglove", "Owl", "Mossy"), "TTTTT*", 45, 1, false},
    {NAMES("Eagle", "Granite", "Ibex", "Summit", "Scree", "Echo"), "T***", 60, 0, true},
    {NAMES("Royal", "Silver", "Phoenix", "Champion", "Meteor", "Laurel"), "TTH", 90, 1, false},
};

static const char *const feature_lines[FEATURE_COUNT] = {
    [FEATURE_CROSSING] = "Go straight over the crossing, and look both ways.",
    [FEATURE_GATE] = "A gate cuts a bend off, for as long as it is open.",
    [FEATURE_SHORT_CUT] = "There is a short cut, and it is rough all the way.",
    [FEATURE_FORK] = "The road forks: short and rough, or long with a pad.",
    [FEATURE_ICE] = "Where a bend is iced, point the nose early.",
    [FEATURE_PAD] = "Take a pad, and you must brake for the bend after it.",
    [FEATURE_OIL] = "Oil lies on the inside line.",
    [FEATURE_ROUGH] = "Cut a bend too fine, and the rough ground has you.",
    [FEATURE_CHICANE] = "Two arrows at once take the chicane.",
    [FEATURE_HAIRPIN] = "Tap the brake into a hairpin, and it kicks you out.",
    [FEATURE_SWEEPER] = "Save your nitro for the longest straight.",
};

static Vec random_place(Roadworks *works)
{
    return cell_centre(cell_of(random_position(&works->draft->random, plot_extent(&works->plot))));
}

/* A lake is the largest pool that fits at some of a few places, drawn out along the verge. */
static void add_lake(Roadworks *works)
{
    for (int radius = 9; radius >= 3; radius--)
        for (int i = 0; i < 30; i++) {
            Vec at = random_place(works);
            if (!plot_is_clear(&works->plot, at, FIXED(radius + 3), "#"))
                continue;
            for (int step = 0;
                 step < radius && plot_is_clear(&works->plot, at, FIXED(radius + 2), "#~");
                 step++, at.x += FIXED(2))
                plot_dab(&works->plot, (Brush){FIXED(radius) + FIXED_ONE / 2, '~', NULL}, at);
            return;
        }
}

static void add_scenery(Roadworks *works, int look)
{
    const char *glyphs = settings[look].scenery;
    const int cells = works->plot.size.x * works->plot.size.y;
    for (int i = 0; i < settings[look].lakes * (cells > FIELD_WIDTH * FIELD_HEIGHT ? 2 : 1); i++)
        add_lake(works);
    for (int i = 0; i < 2 * cells / settings[look].cells_apiece; i++) {
        const Vec at = random_place(works);
        const char glyph = glyphs[random_below(&works->draft->random, text_width(glyphs))];
        if (plot_is_clear(&works->plot, vec_subtract(at, vec_of_units(0, 1)), FIXED_RATIO(7, 2),
                          "#"))
            plot_put(&works->plot, cell_of(at), glyph);
    }
}

static void describe_track(const Roadworks *works, int look)
{
    Draft *draft = works->draft;
    draft_entitle(draft, settings[look].names,
                  works->course->kind == COURSE_SPRINT
                      ? NAMES("Dash", "Stage", "Trail", "Run", "Road")
                      : NAMES("Ring", "Loop", "Raceway", "Bends", "Circuit", "Speedway", "Mile",
                              "Trophy", "Cup"));
    if (works->course->kind == COURSE_SPRINT)
        TEXT_SET(draft->about, "No laps: read each bend off the map.");
    for (int feature = 0, said = draft->about[0] ? 1 : 0; feature < FEATURE_COUNT && said < 2;
         feature++)
        if (works->has[feature])
            TEXT_APPEND(draft->about, "%s%s", said++ > 0 ? " " : "", feature_lines[feature]);
}

static CourseKind choose_kind(Draft *draft)
{
    if (draft->twist == TWIST_SPRINT || draft->twist == TWIST_EIGHT)
        return draft->twist == TWIST_SPRINT ? COURSE_SPRINT : COURSE_EIGHT;
    return (CourseKind)RANDOM_WEIGHTED(&draft->ideas, BY_GRADE(draft, 80, 55, 45, 40, 35), 22,
                                       BY_GRADE(draft, 0, 12, 15, 20, 20),
                                       BY_GRADE(draft, 0, 8, 12, 15, 15));
}

static void set_track_keys(Draft *draft, CourseKind kind, int look)
{
    int *keys = draft->keys;
    keys[KEY_LOOK] = look;
    keys[KEY_POLE] = false;
    keys[KEY_TOP_SPEED] = BY_GRADE(draft, 21, 22, 24, 25, 26) +
                          (kind == COURSE_ONE_SCREEN ? 0 : 2) +
                          (draft->twist == TWIST_FLAT_OUT ? 4 : 0);
    if (draft->twist == TWIST_ICE || draft->twist == TWIST_SLICKS)
        keys[KEY_GRIP] = draft->twist == TWIST_ICE ? 8 : 30;
    if (kind != COURSE_SPRINT)
        keys[KEY_LAPS] = kind == COURSE_ONE_SCREEN ? TRIAL_LAPS : 1;
    keys[KEY_RIVALS] = 1;
    keys[KEY_PACE] = TRIAL_PACE;
}

bool racer_draw_draft(Draft *draft)
{
    const int look = random_below(&draft->ideas, LENGTH(settings));
    const CourseKind kind = choose_kind(draft);
    const OtherWay other_way = draft->grade == 1 || kind == COURSE_EIGHT
                                   ? OTHER_WAY_NONE
                                   : (OtherWay)RANDOM_WEIGHTED(&draft->ideas, 35, 20, 20, 25);
    Course course;
    for (int tries = 0; !course_plan(&course, kind, draft); tries++)
        if (tries == PLAN_TRIES)
            return false;
    Roadworks works = {.course = &course, draft};
    road_lay(&works);
    if (other_way == OTHER_WAY_GATE || other_way == OTHER_WAY_ROUGH)
        road_add_short_cut(&works, other_way == OTHER_WAY_GATE);
    if (other_way != OTHER_WAY_NONE && !works.has[FEATURE_GATE] && !works.has[FEATURE_SHORT_CUT])
        road_add_fork(&works);
    hazards_add(&works, settings[look].is_icy && draft->grade > 2);
    draft_flip(draft, &works.plot);
    add_scenery(&works, look);
    describe_track(&works, look);
    set_track_keys(draft, kind, look);
    draft_add_drawing(draft, "map", &works.plot);
    return true;
}

Judgement racer_judge_draft(const void *state, Draft *draft)
{
    const Racer *game = state;
    const Car *bot = &game->cars[0];
    int *keys = draft->keys;
    if (draft->plays > 0) {
        keys[KEY_GOLD] = (hundredths_of(bot->finished_at) * GOLD_PERCENT / 100 + 49) / 50 * 50;
        return JUDGED_FIT;
    }
    const int rival_ticks = bot->finished_at * BY_GRADE(draft, 218, 203, 193, 183, 168) / 100;
    keys[KEY_PACE] = int_clamp(TRIAL_PACE * game->cars[1].finished_at / rival_ticks, 30, 100);
    keys[KEY_RIVALS] = RIVAL_LIMIT;
    if (game->track.is_circuit)
        keys[KEY_LAPS] = int_clamp((int)divide_rounded(RACE_TICKS, bot->best_lap), 2, 8);
    return JUDGED_RETUNED;
}
