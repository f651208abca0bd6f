/* What picks do between strokes: strokes given back or taken, a miss undone, a hole dug. None of
 * these counts in a duel. */
#include "changes.h"
#include "space.h"

#include <string.h>

#define MOLE_DISTANCE FIXED(9)

static void call_out(Shots *game, const char *text)
{
    TEXT_SET(game->notice, "%s", text);
}

/* No table is cleared in fewer strokes than one. */
static void add_strokes(Shots *game, int strokes)
{
    Shooter *shooter = &game->shooters[game->shooter];
    strokes = int_max(strokes, int_max(1 - shooter->strokes, 1 - game->frame_strokes));
    shooter->strokes += strokes;
    game->frame_strokes += strokes;
}

void favours_note_table(Shots *game)
{
    memcpy(game->bodies_before, game->roll.bodies, sizeof game->bodies_before);
}

/* Nothing has dropped, so each ball still has its index. */
static void take_stroke_back(Shots *game)
{
    memcpy(game->roll.bodies, game->bodies_before, sizeof game->bodies_before);
    game->shooters[game->shooter].mulligans++;
    game->shooters[game->shooter].strokes--;
    game->frame_strokes--;
    call_out(game, "MULLIGAN: that stroke is taken back");
}

static void dig_hole(Shots *game)
{
    const Roll *roll = &game->roll;
    const int body =
        roll->stroke.first_met == NO_BALL ? NO_BALL : roll_find(roll, roll->stroke.first_met);
    if (body == NO_BALL ||
        game->table.hole_count == int_min(HOLE_LIMIT, game->drawn_holes + MOLE_HOLE_LIMIT))
        return;
    const Vec ball = roll->bodies[body].circle.at;
    const Angle onward = vec_angle(vec_subtract(ball, roll_cue_position(roll)));
    for (int i = 0; i < 7; i++) {
        const Angle angle = onward + DEGREES(20) * ((i + 1) / 2) * (i % 2 ? 1 : -1);
        const Vec at =
            cell_centre(cell_of(vec_add(ball, vec_scale(vec_from_angle(angle), MOLE_DISTANCE))));
        if (!space_is_free(roll, at))
            continue;
        game->table.hole_centres[game->table.hole_count++] = at;
        effects_burst(&game->effects, at, 12, TAN);
        call_out(game, "The mole has dug a hole");
        return;
    }
}

static Favour follow_miss(Shots *game, Shooter *shooter)
{
    const PickSet picks = game->roll.picks;
    const bool is_clean = game->roll.stroke.drop_count == 0;
    shooter->streak = 0;
    shooter->has_hindsight = has_pick(picks, PICK_HINDSIGHT);
    if (is_clean && has_pick(picks, PICK_MULLIGAN) &&
        shooter->mulligans < (has_pick(picks, PICK_GAMBLER) ? 2 : 1)) {
        take_stroke_back(game);
        return FAVOUR_ANOTHER_GO;
    }
    if (shooter->has_hindsight)
        call_out(game, "HINDSIGHT: turn the line until a hole says POT");
    if (has_pick(picks, PICK_GAMBLER) && game->roll.stroke.bricks == 0 &&
        shooter->lost_gambles++ == 0) {
        add_strokes(game, 1);
        call_out(game, "GAMBLER: the first miss counts as two strokes");
    }
    if (is_clean && has_pick(picks, PICK_MOLE))
        dig_hole(game);
    return has_pick(picks, PICK_CADDIE) ? FAVOUR_BALL_IN_HAND : FAVOUR_NONE;
}

static bool has_trick_pot(const Stroke *stroke)
{
    for (const Drop *drop = stroke->drops; drop < stroke->drops + stroke->drop_count; drop++)
        if (is_target(drop->ball.kind) &&
            (drop->ball.banks + stroke->cue_banks > 0 || drop->ball.started_by >= 0))
            return true;
    return false;
}

static Favour follow_pot(Shots *game, Shooter *shooter)
{
    const PickSet picks = game->roll.picks;
    const bool is_streak = has_pick(picks, PICK_HOT_STREAK) && ++shooter->streak % 2 == 0;
    shooter->has_hindsight = false;
    if (has_pick(picks, PICK_BANKER) && has_trick_pot(&game->roll.stroke)) {
        add_strokes(game, has_pick(picks, PICK_REBOUND) ? -2 : -1);
        call_out(game, "The banker pays: no stroke for that");
    }
    if (is_streak) {
        add_strokes(game, -1);
        call_out(game, "HOT STREAK: a stroke back");
    }
    return is_streak && has_pick(picks, PICK_CADDIE) ? FAVOUR_BALL_IN_HAND : FAVOUR_NONE;
}

Favour favours_follow_stroke(Shots *game, Ruling ruling)
{
    Shooter *shooter = &game->shooters[game->shooter];
    if (is_duel(game))
        return FAVOUR_NONE;
    return ruling.potted > 0 ? follow_pot(game, shooter) : follow_miss(game, shooter);
}
