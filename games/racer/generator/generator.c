/* The whole of a generated track: its kind, its setting and its keys. The bot first drives two laps
 * beside one rival. That gives the number of laps and the rivals' pace, and the full race gives
 * gold. */
#include "generator.h"

#include "../racer.h"
#include "roadworks.h"

enum {
    PLAN_TRIES = 40,
    SCENERY_ROOM = 5,
    TRIAL_LAPS = 2,
    TRIAL_PACE = 65,
    RACE_TICKS = SECONDS(33),
    STAGE_TICKS = SECONDS(28),
    DUEL_STEPS = 2,
    SPRINT_GOLD_CUT = 10, /* in percent, as a sprint is too short to lose much time on */

    LEAST_LAP_STEPS = 78
};

typedef enum OtherWay { OTHER_WAY_NONE, OTHER_WAY_GATE, OTHER_WAY_ROUGH, OTHER_WAY_FORK } OtherWay;

/* In the order of LOOKS. */
static const struct {
    const char *scenery; /* each glyph as often as it should come */
    int cells_apiece, lakes;
    bool is_icy;
} settings[] = {
    {"T", 90, 1, false},     {"HH*", 200, 4, false},   {"T**", 70, 0, false},
    {"HH*", 170, 0, false},  {"HTT", 200, 0, false},   {"TT*", 80, 0, true},
    {"HHHT", 130, 0, false}, {"TTTTT*", 45, 1, false}, {"T***", 60, 0, true},
    {"TTTH", 110, 1, false},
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
                          "#") &&
            plot_is_clear(&works->plot, at, FIXED(SCENERY_ROOM), "# ~:%"))
            plot_put(&works->plot, cell_of(at), glyph);
    }
}

/* With picks a sprint is over too soon, so the later stages of a journey have none. */
static CourseKind choose_kind(Draft *draft)
{
    if (draft->twist == TWIST_SPRINT || draft->twist == TWIST_EIGHT)
        return draft->twist == TWIST_SPRINT ? COURSE_SPRINT : COURSE_EIGHT;
    return (CourseKind)RANDOM_WEIGHTED(
        &draft->ideas, BY_GRADE(draft, 50, 30, 25, 20, 20), 35,
        draft->stage.number > 0 && draft->grade > 2 ? 0 : BY_GRADE(draft, 0, 12, 15, 20, 20),
        BY_GRADE(draft, 0, 10, 12, 15, 15));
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
                                   : (OtherWay)RANDOM_WEIGHTED(&draft->ideas, 20, 30, 25, 25);
    Course course;
    for (int tries = 0; !course_plan(&course, kind, draft) || course.steps < LEAST_LAP_STEPS;
         tries++)
        if (tries == PLAN_TRIES)
            return false;
    Roadworks works = {.course = &course, draft};
    road_lay(&works);
    if (other_way == OTHER_WAY_GATE || other_way == OTHER_WAY_ROUGH)
        road_add_short_cut(&works, other_way == OTHER_WAY_GATE);
    if (other_way != OTHER_WAY_NONE &&
        works.counts[FEATURE_GATE] + works.counts[FEATURE_SHORT_CUT] == 0)
        road_add_fork(&works);
    hazards_add(&works, settings[look].is_icy && draft->grade > 2);
    draft_flip(draft, &works.plot);
    add_scenery(&works, look);
    wording_describe(&works, look);
    set_track_keys(draft, kind, look);
    draft_add_drawing(draft, "map", &works.plot);
    return true;
}

void racer_harden_draft(Draft *draft)
{
    const int steps = draft->stage.step - 1 + (draft->stage.is_event ? DUEL_STEPS : 0);
    draft->keys[KEY_PACE] = draft->keys[KEY_PACE] * (94 + 7 * steps + steps * steps / 5) / 100;
    draft->keys[KEY_LAPS] += draft->keys[KEY_LAPS] * int_min(steps, 16) / 24;
    if (draft->stage.is_event) {
        draft->about[0] = '\0';
        draft_say(draft, "{Comet has asked for you alone|The others have stood down, and it is you "
                         "against Comet|One rival, and no excuses}. {Comet crawls round "
                         "bends|Comet saves nitro for the last lap|Pass Comet in the bends}.");
    }
}

Judgement racer_judge_draft(const void *state, Draft *draft)
{
    const Racer *game = state;
    const Car *bot = &game->cars[0];
    int *keys = draft->keys;
    if (draft->plays > 0) {
        const int percent = BY_GRADE(draft, 134, 132, 126, 126, 126) -
                            (game->track.is_circuit ? 0 : SPRINT_GOLD_CUT);
        keys[KEY_GOLD] =
            100 * (int)divide_rounded(hundredths_of(bot->finished_at) * percent / 100, 100);
        return JUDGED_FIT;
    }
    const int rival_ticks = bot->finished_at * BY_GRADE(draft, 218, 203, 193, 183, 168) / 100;
    keys[KEY_PACE] = int_clamp(TRIAL_PACE * game->cars[1].finished_at / rival_ticks, 30, 100);
    keys[KEY_RIVALS] = draft->stage.is_event ? 1 : RIVAL_LIMIT;
    if (game->track.is_circuit)
        keys[KEY_LAPS] = int_clamp(
            (int)divide_rounded(draft->stage.number > 0 ? STAGE_TICKS : RACE_TICKS, bot->best_lap),
            2, 6);
    return JUDGED_RETUNED;
}
