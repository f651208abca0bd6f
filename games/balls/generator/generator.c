/* The whole of a generated table. Par is a stroke for each ball, and the table is fit if the solver
 * makes par with strokes that survive a tap's error in aim. */
#include "generator.h"

#include "../shots/search.h"
#include "ideas.h"
#include "solver.h"

#include <ctype.h>

/* A stroke that takes the bot long to find would take a person longer. */
enum {
    STROKE_WORK_LIMIT = 32 * WORK_PER_TICK,
    LAYOUT_TRIES = 20,
    FAILURES_PER_BALL = 10,
    LAST_STEP_WITH_SPARE = 6
};

static const struct {
    int weights[GRADE_LIMIT];
    int most_balls; /* beyond which few drafts are fit */
    const char *titles[2], *news, *advice;
    Feat feat;
} ideas[IDEA_COUNT] = {
    [IDEA_CUTS] = {{35, 15, 8, 5, 10},
                   .most_balls = 6,
                   {"{Thin|Fine|Sharp|Odd|Tight|Easy} {Angles|Edges|Slices|Corners|Company}",
                    "{Geometry|Half Ball|Protractor|Running Order|Tidy Up|Clean Sweep|Loose Ends}"},
                   "{# balls, and nothing in the way but the angles|Each of # balls is set by a "
                   "hole|None of these # is quite straight}.",
                   "{Choose the order that leaves you on the next|Think one ball ahead|Where the "
                   "cue ball stops is half of it}."},
    [IDEA_WEIGHTS] = {{15, 14, 12, 12, 6},
                      .most_balls = 6,
                      {"{Lead|Iron|Stone|Brass} and {Cork|Down|Straw|Paper|Air}",
                       "{Ballast|The Scales|Makeweight|Heavy Going|Light Touch|Featherweight}"},
                      "{Of these #, the big ones are lead and the small ones cork|# balls, heavy "
                      "and light|One power will not do for all #}.",
                      "{Set the power afresh for each|What moves one will send the other over the "
                      "hole|A heavy ball throws you back}."},
    [IDEA_BUMPERS] =
        {{20, 14, 12, 12, 10},
         .most_balls = 5,
         {"{Live|Hot|Loose|Wild} {Wires|Springs|Cannons|Posts}",
          "{Slalom|Bollards|Minefield|Tilt|Do Not Touch|Dodgems|Kickback}"},
         "{Bumpers stand about the table|The posts kick|# balls have a way between the bumpers}.",
         "{A ball that touches one may end up anywhere|Thread them, with the cue ball too|A soft "
         "stroke keeps you clear of them}."},
    [IDEA_GATE] = {{20, 14, 12, 10, 16},
                   .most_balls = 5,
                   {"The {Wicket|Keyhole|Turnstile|Narrows|Letterbox|Postern|Sheepfold}",
                    "{Single File|Eye of a Needle|Toll Gate|After You|Way Out|Bottleneck}"},
                   "{All # go through the gate|The hole is in the next room|There is one "
                   "way through the wall}.",
                   "{Keep the cue ball on this side|Draw will stop you following it in|Take first "
                   "the ball that blocks the rest}."},
    [IDEA_BRICKS] =
        {{0, 8, 10, 12, 14},
         .most_balls = 4,
         {"The {Vault|Cellar|Safe|Crypt|Strongroom|Priest Hole}",
          "{Breakout|Wrecking Ball|Demolition|Knock Through|Bank Job|Loose Mortar}"},
         "{The hole is walled up|Somebody has bricked up the door|There is no way in, yet}.",
         "{Send the first ball through hard|Make one gap, and use it again|Bricks take the pace "
         "off a ball}."},
    [IDEA_SLOPE] = {{0, 12, 12, 14, 12},
                    .most_balls = 5,
                    {"{Side|Cross|Down|Long} {Hill|Wind|Draught|Fall}",
                     "{Drift|The Valley|Subsidence|Short Leg|Borrow|Warped|Off Level}"},
                    "{The cloth slopes before the holes|This table has a short leg|The last "
                    "stretch is not level}.",
                    "{A slow ball curls the most|Aim uphill of where you want it|Pace holds the "
                    "line, up to a point}."},
    [IDEA_PLANT] = {{0, 12, 14, 14, 5},
                    .most_balls = 4,
                    {"{Pass|Hand|Knock|Send} It {On|Along|Down|Home}",
                     "{Relay|Tandem|The Queue|Shunting|Middleman|Go-Between|Nose to Tail}"},
                    "{One ball hides another|Two in a lane, and only one to hit|The ball that you "
                    "want is out of reach}.",
                    "{Play the first into the second|Let its neighbour do the work|A small error "
                    "grows on the way}.",
                    FEAT_PLANT},
    [IDEA_BANK] = {{0, 0, 12, 14, 18},
                   .most_balls = 5,
                   {"{Back|Side|Secret} {Door|Street|Entrance|Stairs}",
                    "{Mirror Image|Ricochet|On the Rebound|Detour|Bank Holiday|Round the Back}"},
                   "{Two holes are behind the wall|No straight line gets to the far holes|A screen "
                   "hides two holes}.",
                   "{Go by way of a cushion|Aim at where the hole would be in a mirror|The cushion "
                   "takes a little pace}.",
                   FEAT_BANK},
    [IDEA_ISLAND] = {{10, 11, 8, 9, 9},
                     .most_balls = 6,
                     {"The {Pillar|Island|Monument|Rock|Roundabout|Keep}",
                      "{Blind Side|Ring Road|In the Way|Far Side|Eclipse|Hide and Seek}"},
                     "{A block stands in the middle|You cannot see every ball from one place|The "
                     "middle of this table is taken}.",
                     "{Work your way round it|Leave the cue ball where it can see the next|Follow "
                     "will carry you past the corner}."},
};

/* In a journey, the tables that ask for a feat are kept for the events. */
static Idea choose_idea(Draft *draft)
{
    int weights[IDEA_COUNT];
    for (int i = 0; i < IDEA_COUNT; i++)
        weights[i] =
            i == IDEA_WEIGHTS && draft->twist != NO_TWIST ? 0 : ideas[i].weights[draft->grade - 1];
    for (int i = 0; i < IDEA_COUNT && draft->stage.number > 0; i++)
        if (ideas[i].feat != FEAT_NONE || draft->stage.is_event)
            weights[i] = ideas[i].feat != FEAT_NONE && draft->stage.is_event ? 1 : 0;
    return (Idea)draft_choose_idea(draft, weights, IDEA_COUNT);
}

static void draw_pieces(Bench *bench, int twist)
{
    for (const BenchPiece *piece = bench->pieces; piece < bench->pieces + bench->count; piece++) {
        char glyph = piece->glyph;
        if (twist == TWIST_HEAVY && isdigit((unsigned char)glyph))
            glyph = 'H';
        if (twist == TWIST_BLACK && glyph == '1')
            glyph = '0' + BLACK_NUMBER;
        plot_put(&bench->plot, cell_of(piece->at), glyph);
    }
}

bool balls_draw_draft(Draft *draft)
{
    const Idea idea = choose_idea(draft);
    const int balls = int_min(draft->stage.number > 0 ? BY_GRADE(draft, 4, 4, 5, 5, 6)
                                                      : BY_GRADE(draft, 3, 3, 4, 4, 6),
                              ideas[idea].most_balls) +
                      (draft->twist == TWIST_EXTRA_BALL ? 1 : 0);
    Bench bench = {0};
    bool is_laid = false;
    for (int i = 0; i < LAYOUT_TRIES && !is_laid; i++) {
        plot_free(&bench.plot);
        bench = (Bench){&draft->random,
                        .balls_wanted = int_max(2, balls - draft->failures / FAILURES_PER_BALL),
                        .reach = BY_GRADE(draft, 19, 23, 26, 30, 40)};
        is_laid = idea_lay_out(&bench, idea);
    }
    draw_pieces(&bench, draft->twist);
    draft_flip(draft, &bench.plot);
    draft_add_drawing(draft, "map", &bench.plot);
    draft_entitle(draft, ideas[idea].titles[random_chance(&draft->random, 55)]);
    draft_say_count(draft, ideas[idea].news, bench.balls);
    draft_say(draft, ideas[idea].advice);
    draft->note = (int)ideas[idea].feat;
    draft->keys[KEY_PAR] = bench.balls;
    draft->keys[KEY_STROKES] =
        bench.balls + (draft->twist == TWIST_TIGHT ? 1 : BY_GRADE(draft, 6, 4, 4, 2, 1));
    draft->keys[KEY_STYLE] = STYLE_SHOTS;
    draft->keys[KEY_FELT] =
        random_between(&draft->ideas, FELT_GREEN, idea == IDEA_BRICKS ? FELT_BLUE : FELT_VIOLET);
    draft->keys[KEY_GUIDE] = idea == IDEA_BANK || idea == IDEA_SLOPE ? 2 : 1;
    if (draft->twist == TWIST_LONG_GUIDE)
        draft->keys[KEY_GUIDE] = 4;
    return is_laid;
}

/* From grade 3, par must also be out of reach of a player who never changes the power. */
static bool is_fair_test(const Shots *game, const Draft *draft)
{
    const Feat feat = (Feat)draft->note;
    return solver_clears(&game->roll, (Demands){feat, .sides = draft->grade == 1 ? 2 : 1}) &&
           (draft->grade < 3 || !solver_clears(&game->roll, (Demands){.only_power = USUAL_POWER}));
}

/* In the end there are fewer strokes than balls, and only picks can clear the table. */
void balls_harden_draft(Draft *draft)
{
    int *keys = draft->keys;
    const int step = draft->stage.step;
    const int spare =
        step <= LAST_STEP_WITH_SPARE ? int_max(1, 6 - step) : (LAST_STEP_WITH_SPARE + 1 - step) / 4;
    keys[KEY_STROKES] = int_max(1, keys[KEY_PAR] + spare);
    if (keys[KEY_STROKES] >= keys[KEY_PAR])
        return;
    draft->about[0] = '\0';
    draft_say_count(draft,
                    "There are # balls, and fewer strokes. Pot two at once, or win strokes back "
                    "with your picks.",
                    keys[KEY_PAR]);
    keys[KEY_PAR] = keys[KEY_STROKES];
}

bool balls_watch_draft(const void *state, Draft *draft)
{
    const Shots *game = state;
    if (game->ticks == 1)
        return is_fair_test(game, draft);
    return game->search->work < STROKE_WORK_LIMIT;
}
