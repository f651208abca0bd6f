/* Points for the balls that drop, and the words that call a stroke out. */
#include "changes.h"

enum {
    POINTS_PER_POT = 100,
    BANKS_COUNTED = 2,
    NOTICE_TICKS = SECONDS(3),
    SCORE_LIMIT = 1000000000
};

const SeatIdentity *shooter_identity(const Shots *game, int shooter)
{
    static const SeatIdentity bot = {"the bot", SILVER, 'B'};
    return shooter < game->player_count ? &game->roster->seats[shooter] : &bot;
}

static bool is_planted(const RollBall *ball)
{
    return ball->started_by >= 0;
}

/* The second ball of a stroke counts twice, and so on. Each bank or plant adds as much again. */
static void score_pot(Shots *game, const Drop *drop, int nth)
{
    const Stroke *stroke = &game->roll.stroke;
    const int banks = int_min(drop->ball.banks + stroke->cue_banks, BANKS_COUNTED);
    const int feats = banks + (is_planted(&drop->ball) ? 1 : 0);
    const int points = POINTS_PER_POT * (drop->ball.kind == KIND_HEAVY ? 2 : 1) * nth * (1 + feats);
    Shooter *shooter = &game->shooters[game->shooter];
    shooter->score = int_min(shooter->score + points, SCORE_LIMIT);
    shooter->potted++;

    Phrase call = {""};
    if (is_planted(&drop->ball))
        TEXT_APPEND(call.text, "PLANT ");
    if (banks > 0)
        TEXT_APPEND(call.text, banks > 1 ? "TWO BANKS " : "BANK ");
    effects_label(&game->effects, cell_of(drop->hole), YELLOW, " %s%d ", call.text, points);
}

void score_drops(Shots *game)
{
    const Stroke *stroke = &game->roll.stroke;
    for (; game->drops_scored < stroke->drop_count; game->drops_scored++) {
        const Drop *drop = &stroke->drops[game->drops_scored];
        Roll so_far = game->roll;
        so_far.stroke.drop_count = game->drops_scored;
        const int before = rule_on(game, &so_far).potted;
        so_far.stroke.drop_count++;
        const bool counts = rule_on(game, &so_far).potted > before;
        effects_burst(&game->effects, drop->hole, 10, counts ? YELLOW : RED);
        if (counts)
            score_pot(game, drop, before + 1);
    }
}

static const char *describe_fault(const Shots *game, Ruling ruling)
{
    if (ruling.is_early_black && is_break(game))
        return "The black went down on the break: it comes back";
    if (ruling.is_early_black)
        return is_duel(game) ? "The black went down too soon"
                             : "Too soon for the black: it comes back";
    if (ruling.is_scratch)
        return "The cue ball went down";
    if (!ruling.is_foul)
        return NULL;
    if (!misses_own(game, &game->roll.stroke))
        return "Foul: no ball met a cushion";
    return game->roll.stroke.first_met == NO_BALL ? "Foul: no ball was hit"
                                                  : "Foul: the wrong ball was hit first";
}

/* Why the ball that was aimed at did not drop. */
static const char *describe_miss(const Shots *game)
{
    const Roll *roll = &game->roll;
    const Stop *stop = &game->stops.items[game->aim.stop];
    const int body =
        roll->stroke.first_met == NO_BALL ? NO_BALL : roll_find(roll, roll->stroke.first_met);
    if (roll->stroke.jumps > 0)
        return "Too fast: it jumped the hole";
    if (body == NO_BALL || stop->body == NO_BALL)
        return "";
    for (int i = 0; i < game->table.hole_count && !roll->balls[body].has_bounced; i++) {
        const Vec to_hole = wrapped_offset(roll->bodies[body].circle.at,
                                           game->table.hole_centres[i], table_wrap(&game->table));
        if (circle_distance_to_meet(to_hole, stop->departure, HOLE_RADIUS) != NEVER_MEETS)
            return "On line, but short: it needed more power";
    }
    return "Wide: it was not on line for a hole";
}

void announce_stroke(Shots *game, Ruling ruling)
{
    static const char *const counts[] = {
        [0] = "", [1] = "", [2] = "TWO IN ONE!", [3] = "THREE IN ONE!", [4] = "FOUR IN ONE!"};
    const char *fault = describe_fault(game, ruling);
    if (fault)
        TEXT_SET(game->notice, "%s%s", fault, is_puzzle(game) ? ", for a stroke" : "");
    else if (game->roll.stroke.drop_count == 0 && game->roll.stroke.bricks == 0 && is_puzzle(game))
        TEXT_SET(game->notice, "%s", describe_miss(game));
    else if (ruling.potted < LENGTH(counts))
        TEXT_SET(game->notice, "%s", counts[ruling.potted]);
    else
        TEXT_SET(game->notice, "%d IN ONE!", ruling.potted);
    game->notice_until = game->ticks + NOTICE_TICKS;
}
