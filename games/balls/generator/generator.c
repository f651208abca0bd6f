/* The whole of a generated table. Par is a stroke for each ball, and the table is fit if the solver
 * makes par with strokes that survive a tap's error in aim. */
#include "generator.h"

#include "../shots/search.h"
#include "ideas.h"
#include "solver.h"

#include <ctype.h>

/* A stroke that takes the bot long to find would take a person longer. */
enum { STROKE_WORK_LIMIT = 40 * WORK_PER_TICK, LAYOUT_TRIES = 20, FAILURES_PER_BALL = 20 };

static const struct {
    int weights[GRADE_LIMIT];
    NameList names;
    const char *line;
    Feat feat;
} ideas[IDEA_COUNT] = {
    [IDEA_CUTS] = {{40, 20, 10, 5, 5},
                   NAMES("Angles", "Cuts", "Corners", "Geometry"),
                   "Each ball has its hole. Choose the order that leaves you on the next."},
    [IDEA_WEIGHTS] =
        {{15, 15, 12, 10, 10},
         NAMES("Ballast", "Scales", "Feathers", "Anvils"),
         "A heavy ball needs power, and a light one will jump the hole if it gets any."},
    [IDEA_BUMPERS] = {{20, 15, 15, 15, 15},
                      NAMES("Pinball", "Kickers", "Bollards", "Slalom"),
                      "Thread the bumpers. A ball that touches one may end up anywhere."},
    [IDEA_GATE] = {{25, 15, 12, 10, 10},
                   NAMES("Gate", "Wicket", "Keyhole", "Doorway"),
                   "Every ball goes through the gate. Keep the cue ball on this side of it."},
    [IDEA_BRICKS] = {{0, 10, 12, 15, 15},
                     NAMES("Vault", "Breakout", "Brickwork", "Cellar"),
                     "The hole is walled up. Send the first ball through hard, and use the gap."},
    [IDEA_SLOPE] = {{0, 10, 12, 15, 15},
                    NAMES("Hillside", "Drift", "Valley", "Tilt"),
                    "The cloth slopes before the holes, and a slow ball curls the most."},
    [IDEA_PLANT] = {{0, 15, 15, 15, 15},
                    NAMES("Relay", "Tandem", "Queue", "Shunt"),
                    "One ball hides another. Hit the first into the second, and that one drops.",
                    FEAT_PLANT},
    [IDEA_BANK] = {{0, 0, 12, 15, 15},
                   NAMES("Mirror", "Ricochet", "Rebound", "Detour"),
                   "The holes are behind the wall. Go round it by way of a cushion.",
                   FEAT_BANK},
};

static Idea choose_idea(Draft *draft)
{
    int weights[IDEA_COUNT];
    for (int i = 0; i < IDEA_COUNT; i++)
        weights[i] =
            i == IDEA_WEIGHTS && draft->twist != NO_TWIST ? 0 : ideas[i].weights[draft->grade - 1];
    return (Idea)random_weighted(&draft->ideas, weights, IDEA_COUNT);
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
    const int balls = BY_GRADE(draft, 3, 3, 4, 4, 5) + (draft->twist == TWIST_EXTRA_BALL ? 1 : 0);
    Bench bench = {0};
    bool is_laid = false;
    for (int i = 0; i < LAYOUT_TRIES && !is_laid; i++) {
        plot_free(&bench.plot);
        bench = (Bench){&draft->random,
                        .balls_wanted = int_max(2, balls - draft->failures / FAILURES_PER_BALL),
                        .reach = BY_GRADE(draft, 19, 23, 26, 28, 29)};
        is_laid = idea_lay_out(&bench, idea);
    }
    draw_pieces(&bench, draft->twist);
    draft_flip(draft, &bench.plot);
    draft_add_drawing(draft, "map", &bench.plot);
    draft_entitle(draft,
                  NAMES("Hustler's", "Velvet", "Sunday", "Crooked", "Ivory", "Midnight", "Widow's",
                        "Chalk", "Lucky", "Quiet", "Baron's", "Brass", "Parlour", "Tricky",
                        "Marble", "Sailor's"),
                  ideas[idea].names);
    TEXT_SET(draft->about, "%s", ideas[idea].line);
    draft->note = (int)ideas[idea].feat;
    draft->keys[KEY_PAR] = bench.balls;
    draft->keys[KEY_STROKES] =
        bench.balls + (draft->twist == TWIST_TIGHT ? 1 : BY_GRADE(draft, 5, 4, 4, 3, 1));
    draft->keys[KEY_STYLE] = STYLE_SHOTS;
    draft->keys[KEY_FELT] = random_between(&draft->ideas, FELT_GREEN, FELT_VIOLET);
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

bool balls_watch_draft(const void *state, Draft *draft)
{
    const Shots *game = state;
    if (game->ticks == 1)
        return is_fair_test(game, draft);
    return game->search->work < STROKE_WORK_LIMIT;
}
