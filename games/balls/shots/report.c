/* How each player of a game of shots stands, in numbers and in words. */
#include "state.h"

#include <arcade/names.h>

static int silver_strokes(const Shots *game)
{
    return int_min(game->par + 1 + game->par / 4, game->stroke_limit);
}

static Medal medal_by_strokes(const Shots *game)
{
    const int strokes = game->shooters[0].strokes;
    if (game->outcome != OUTCOME_WON || game->player_count > 1)
        return MEDAL_NONE;
    if (strokes <= game->par)
        return MEDAL_GOLD;
    return strokes <= silver_strokes(game) ? MEDAL_SILVER : MEDAL_BRONZE;
}

/* The camera follows the cue ball, or the hole that it went down. */
static Point find_focus(const Shots *game)
{
    const Stroke *stroke = &game->roll.stroke;
    const int cue = roll_find(&game->roll, CUE_BALL);
    if (cue != NO_BALL)
        return cell_of(game->roll.bodies[cue].circle.at);
    if (game->phase == PHASE_HAND)
        return game->hand;
    for (int i = 0; i < stroke->drop_count; i++)
        if (stroke->drops[i].ball.kind == KIND_CUE)
            return cell_of(stroke->drops[i].hole);
    return game->hand;
}

/* Placing the cue ball is a turn of its own. */
static int turn_number(const Shots *game, int seat)
{
    if (seat != game->shooter || (game->phase != PHASE_AIM && game->phase != PHASE_HAND))
        return 0;
    return 2 * game->turn + (game->phase == PHASE_HAND ? 1 : 0);
}

/* In company the winning side of a duel comes first, and otherwise the highest score. */
Status shots_status(const void *state, int seat)
{
    const Shots *game = state;
    const bool goes_by_side = is_duel(game) && game->outcome != OUTCOME_PLAYING;
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->shooters[i].score;
    Status status = {
        .outcome = game->outcome,
        .score = scores[seat],
        .medal = medal_by_strokes(game),
        .alarms = game->shooters[seat].fouls,
        .world = game->table.map.size,
        .focus = find_focus(game),
        .place = seat_place_by(scores, game->player_count, seat),
        .turn = turn_number(game, seat),
    };
    if (goes_by_side)
        status.place = seat % 2 == game->winning_side ? 1 : 2;
    if (game->player_count > 1 && game->outcome != OUTCOME_PLAYING && !game->is_team)
        status.outcome = status.place == 1 && status.score > 0 ? OUTCOME_WON : OUTCOME_LOST;
    return status;
}

static const char *verdict_alone(const Shots *game)
{
    const int strokes = game->shooters[0].strokes;
    if (is_duel(game))
        return game->outcome == OUTCOME_WON ? "YOU WIN" : "THE BOT WINS";
    if (game->outcome != OUTCOME_WON)
        return "OUT OF STROKES";
    if (strokes == 1)
        return "HOLE IN ONE";
    if (strokes > game->par)
        return "TABLE CLEARED";
    return strokes < game->par ? "UNDER PAR" : "ON PAR";
}

static void report_medals(const Shots *game, Report *report)
{
    TEXT_SET(report->medals[MEDAL_GOLD], "%d stroke%s", game->par, game->par == 1 ? "" : "s");
    if (game->stroke_limit > game->par)
        TEXT_SET(report->medals[MEDAL_SILVER], "%d strokes", silver_strokes(game));
    if (game->stroke_limit > silver_strokes(game))
        TEXT_SET(report->medals[MEDAL_BRONZE], "any win");
}

static const char *advice_on_shots(const Shots *game)
{
    const Shooter *shooter = &game->shooters[0];
    const int idle_strokes = shooter->strokes - shooter->potted - shooter->fouls - shooter->jumps;
    if (shooter->fouls > 0 && 2 * shooter->fouls >= int_max(shooter->jumps, idle_strokes))
        return "Fouls cost you most. Watch the cue ball's own line: spin or less power keeps it "
               "safe.";
    if (shooter->jumps > 0 && shooter->jumps >= idle_strokes)
        return "A ball jumped a hole. Hit it more softly.";
    if (idle_strokes > shooter->potted && shooter->potted == 0 &&
        mask_count(game->table.map.tiles.breakable) > 0)
        return "Open the wall first: a ball at full power breaks the most bricks.";
    if (idle_strokes > shooter->potted && game->table.drawn_balls == 1)
        return "Turn the aim until the ball's own dotted line ends in a hole, and only then shoot.";
    if (idle_strokes > shooter->potted)
        return "Most strokes missed. Choose a ball that is near a hole, and roll it in gently.";
    return game->par < game->table.drawn_balls && !is_duel(game)
               ? "Par needs two balls in one stroke. Look for where the cue ball goes on to."
               : "Plan one ball ahead: spin and power leave the cue ball behind the next.";
}

static const char *cause_of_lost_duel(const Shots *game)
{
    if (game->shooter != 0)
        return "The bot cleared its colour and potted the black.";
    if (game->shooters[0].strokes >= game->stroke_limit)
        return "You ran out of strokes.";
    return game->owed > 0 ? "You potted the black too soon." : "You potted the black with a foul.";
}

static void report_outlook(const Shots *game, Report *report)
{
    const Medal next = medal_by_strokes(game) + 1;
    const int left = count_targets(&game->roll);
    const int over =
        game->shooters[0].strokes - (next == MEDAL_GOLD ? game->par : silver_strokes(game));
    if (next > MEDAL_GOLD)
        return;
    if (game->outcome == OUTCOME_WON)
        TEXT_SET(report->outlook, "For %s: %d stroke%s fewer", medal_names[next], over,
                 over == 1 ? "" : "s");
    else if (is_duel(game))
        TEXT_SET(report->outlook, "%s", cause_of_lost_duel(game));
    else if (left == 0)
        TEXT_SET(report->outlook, "The last foul took you over the limit.");
    else
        TEXT_SET(report->outlook, "The strokes ran out with %d ball%s left.", left,
                 left == 1 ? "" : "s");
    TEXT_SET(report->advice, "%s", advice_on_shots(game));
}

static void report_shots_alone(const Shots *game, Report *report)
{
    const Shooter *shooter = &game->shooters[0];
    TEXT_SET(report->verdict, "%s", verdict_alone(game));
    TEXT_SET(report->result[0], "strokes     %6d", shooter->strokes);
    TEXT_SET(report->result[1], "balls sunk  %6d", shooter->potted);
    TEXT_SET(report->result[2], "score       %6d", shooter->score);
    if (game->table.level->kind != LEVEL_GOAL)
        return;
    report_medals(game, report);
    report_outlook(game, report);
    if (game->is_in_tour && game->outcome == OUTCOME_LOST)
        TEXT_SET(report->result[3], "a lost table counts as %d strokes", par_tour_strokes(game, 0));
}

/* The stroke that is being played, or is about to be. */
static int stroke_number(const Shots *game, int seat)
{
    const bool is_next =
        game->shooter == seat && (game->phase == PHASE_AIM || game->phase == PHASE_HAND);
    return game->shooters[seat].strokes + (is_next ? 1 : 0);
}

static const char *winning_side_name(const Shots *game)
{
    if (game->winning_side == 0)
        return "SEATS 1 AND 3";
    return game->player_count == 4 ? "SEATS 2 AND 4" : "SEAT 2 AND THE BOT";
}

static void report_duel(const Shots *game, int seat, Report *report)
{
    static const char *const groups[] = {
        [GROUP_OPEN] = "open", [GROUP_REDS] = "reds", [GROUP_GREENS] = "greens"};
    const Group group = shooter_group(game, seat);
    TEXT_SET(report->goal, "Pot all of one colour, and then the black.");
    TEXT_SET(report->own_status, "%s", groups[group]);
    if (group != GROUP_OPEN)
        TEXT_APPEND(report->own_status, " %d", count_own_balls(game, seat));
    TEXT_SET(report->status, "stroke %d, par %d  %s", stroke_number(game, seat), game->par,
             report->own_status);
    if (group != GROUP_OPEN)
        TEXT_APPEND(report->status, " to %d", count_own_balls(game, seat + 1));
    if (game->player_count > 2 && game->outcome != OUTCOME_PLAYING)
        TEXT_SET(report->verdict, "%s WIN", winning_side_name(game));
}

void shots_report(const void *state, int seat, Report *report)
{
    const Shots *game = state;
    const Shooter *shooter = &game->shooters[seat];
    const int left = count_targets(&game->roll);
    static const char *const spins[SPIN_COUNT] = {"", "follow", "draw"};
    const Phrase power = phrase_gauge(game->aim.power, POWER_LEVELS, POWER_LEVELS);
    TEXT_SET(report->gauge, "%s  power %s", spins[game->aim.spin], power.text);
    TEXT_SET(report->common_status, "%s %s",
             game->aim.spin == SPIN_NONE ? "power" : spins[game->aim.spin], power.text);
    TEXT_SET(report->own_status, "score %d", shooter->score);
    TEXT_SET(report->summary, "%7d  %2d sunk in %2d", shooter->score, shooter->potted,
             shooter->strokes);
    TEXT_SET(report->details, "strokes=%d par=%d sunk=%d fouls=%d jumps=%d", shooter->strokes,
             game->par, shooter->potted, shooter->fouls, shooter->jumps);
    if (is_duel(game)) {
        report_duel(game, seat, report);
    } else if (is_puzzle(game)) {
        TEXT_SET(report->goal, "Pot %s. Par is %d, and the limit is %d.",
                 game->table.drawn_balls == 1 ? "the ball" : "every ball", game->par,
                 game->stroke_limit);
        TEXT_SET(report->status, "stroke %d of %d  par %d  %d to pot",
                 int_min(stroke_number(game, seat), game->stroke_limit), game->stroke_limit,
                 game->par, left);
    } else if (game->is_team) {
        TEXT_SET(report->goal, "Shoot in turn, and pot every ball in %d strokes between you.",
                 game->stroke_limit);
        TEXT_SET(report->own_status, "%d strokes left", game->stroke_limit - game->frame_strokes);
        TEXT_SET(report->status, "%s  %d to pot", report->own_status, left);
    } else {
        TEXT_SET(report->goal, "Take turns. A pot keeps the table. Best score wins.");
        TEXT_SET(report->status, "frame %d  %d to pot  score %d", game->frame, left,
                 shooter->score);
    }
    shots_coach(game, seat, report);
    if (game->player_count == 1)
        report_shots_alone(game, report);
}

void shots_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Shots *game = state;
    const Shooter *shooter = &game->shooters[seat];
    TEXT_SET(sidebar->heading, "On the table");
    for (int i = 0; i < game->player_count; i++)
        sidebar_add(sidebar, game->player_count > 1 ? game->roster->seats[i].name : "Score",
                    game->roster->seats[i].colour, i == game->shooter, "%d",
                    game->shooters[i].score);
    sidebar_add(sidebar, "Balls left", SILVER, false, "%d", count_targets(&game->roll));
    if (game->player_count > 1)
        return;
    sidebar_add(sidebar, "Strokes", SILVER, false, "%d", shooter->strokes);
    sidebar_add(sidebar, "Fouls", SILVER, false, "%d", shooter->fouls);
}
