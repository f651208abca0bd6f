/* How each player stands, in numbers and in words. */
#include "standing.h"

#include <arcade/lesson.h>

#define LESSON_REACH FIXED(22) /* within which another blob is in sight */

static int score_of(const Blobs *game, int seat)
{
    return game->seat_states[seat].eaten / MASS(1) + game->players[seat].bonus;
}

static int whole_mass(const Blobs *game, int seat)
{
    return game->toy ? 0 : seat_mass(game, seat) / MASS(1);
}

/* Without a goal, players go by score. With one, the winner comes first, the living by mass, and
 * the dead by how lately they died. */
static int place_of(const Blobs *game, int seat)
{
    int merits[PLAYER_LIMIT];
    for (int i = 0; i < game->player_count; i++)
        if (game->level->kind != LEVEL_GOAL)
            merits[i] = score_of(game, i);
        else if (game->players[i].has_won)
            merits[i] = INT32_MAX;
        else
            merits[i] = seat_mass(game, i) - game->seat_states[i].dead_ticks;
    return seat_place_by(merits, game->player_count, seat);
}

/* A player of a company may be out while the others play on. */
static Outcome outcome_of(const Blobs *game, const Player *player)
{
    if (game->is_over)
        return player->has_won ? OUTCOME_WON : OUTCOME_LOST;
    return game->player_count > 1 && player->lives == 0 ? OUTCOME_LOST : OUTCOME_PLAYING;
}

static int gold_ticks(const Blobs *game)
{
    return game->keys[KEY_GOLD] > 0 ? SECONDS(game->keys[KEY_GOLD]) : game->full_clock / 3;
}

static Medal medal_of(const Blobs *game, const Player *player)
{
    static const Medal by_feats[] = {MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD};
    int feats = 0;
    if (player->deaths == 0)
        feats++;
    if (game->full_clock - game->clock <= gold_ticks(game))
        feats++;
    return game->is_over && player->has_won && game->player_count == 1 ? by_feats[feats]
                                                                       : MEDAL_NONE;
}

Status blobs_status(const void *state, int seat)
{
    const Blobs *game = state;
    const Player *player = &game->players[seat];
    const Point size = game->world.map.size;
    return (Status){
        .outcome = outcome_of(game, player),
        .score = score_of(game, seat),
        .medal = medal_of(game, player),
        .alarms = player->deaths,
        .world = size,
        .focus = game->toy ? (Point){size.x / 2, size.y / 2} : cell_of(game->blobs[seat].circle.at),
        .place = place_of(game, seat),
        .exact_focus = game->toy ? (Vec){0, 0} : game->blobs[seat].circle.at,
        .name_spot =
            whole_mass(game, seat) > 0 ? circle_above(game->blobs[seat].circle) : (Vec){0, 0},
        .things = int_max(game->count, game->keys[KEY_GREEN] + game->keys[KEY_RED]),
    };
}

static void report_goal(const Blobs *game, int seat, Report *report)
{
    const int target = game->keys[KEY_TARGET];
    const bool is_alone = game->player_count == 1;
    TEXT_SET(report->status, "mass %d", whole_mass(game, seat));
    TEXT_SET(report->own_status, "mass %d of %d", whole_mass(game, seat), target);
    if (has_goal(game, GOAL_MASS)) {
        TEXT_SET(report->goal,
                 is_alone ? "Eat green, keep off red, and grow to %d."
                          : "Eat green and each other. The first to %d wins.",
                 target);
        TEXT_APPEND(report->status, " of %d", target);
    } else if (has_goal(game, GOAL_EXIT)) {
        TEXT_SET(report->goal,
                 is_alone ? "Get to the exit with a mass of %d."
                          : "Be the first at the exit with a mass of %d.",
                 target);
        TEXT_APPEND(report->status, has_target_mass(game, seat) ? ": to the exit!" : " of %d",
                    target);
    } else if (has_goal(game, GOAL_LAST)) {
        TEXT_SET(report->goal, "Outgrow your rivals, and swallow every one.");
        TEXT_SET(report->own_status, "%s  lives %d", report->status, game->players[seat].lives);
        TEXT_APPEND(report->status, "  %d to go", ranking_others_left(game, seat));
    } else {
        TEXT_SET(report->goal, "Eat all that you can, for as long as you can.");
        TEXT_SET(report->own_status, "score %d", score_of(game, seat));
        TEXT_APPEND(report->status, "  score %d", score_of(game, seat));
    }
}

static void report_medals(const Blobs *game, Report *report)
{
    const Phrase time = phrase_clock(gold_ticks(game) / TICKS_PER_SECOND);
    TEXT_SET(report->medals[MEDAL_GOLD], "a win within %s, with no life lost", time.text);
    TEXT_SET(report->medals[MEDAL_SILVER], "within %s, or with no life lost", time.text);
    TEXT_SET(report->medals[MEDAL_BRONZE], "any win");
}

static Phrase advice_for(const Blobs *game, const Player *player)
{
    const int serious = player->peak_mass / 4;
    const bool was_eaten = player->deaths > 0 && game->harmed_by[0] != HARMED_BY_RED;
    Phrase advice = {
        "Rivals are worth more than green. Split to pounce on one that half of you can swallow."};
    if (was_eaten && player->bites == 0)
        TEXT_SET(advice.text,
                 "When a large blob is on you, dash into it: you bite a piece off, and fly clear.");
    else if (was_eaten && game->world.thorn_count > 0)
        TEXT_SET(advice.text,
                 "While you are small, feed near a thorn: nothing can swallow you inside one.");
    else if (was_eaten)
        TEXT_SET(
            advice.text,
            "After a bite, steer away at once. The same blob cannot be bitten for two seconds.");
    else if (has_goal(game, GOAL_EXIT) && has_target_mass(game, 0))
        TEXT_SET(advice.text,
                 "Eat your way toward the exit, and make for it once you are heavy enough.");
    else if (player->lost_to_red > int_max(serious, player->lost_to_bites))
        TEXT_SET(advice.text,
                 "Reds took %d from you. They turn toward the crown, so give them more room once "
                 "you lead.",
                 player->lost_to_red / MASS(1));
    else if (player->lost_to_bites > serious)
        TEXT_SET(advice.text,
                 "Bites took %d from you. Step aside when a small rival shows its >>>.",
                 player->lost_to_bites / MASS(1));
    else if (player->bursts > 0)
        TEXT_SET(advice.text, "You burst on a thorn. Give them room once you are large.");
    return advice;
}

static void report_next_medal(const Blobs *game, const Player *player, Report *report)
{
    const int late = game->full_clock - game->clock - gold_ticks(game);
    const int seconds = (late + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (late > 0 && player->deaths > 0)
        TEXT_SET(report->outlook, "For silver: %d s quicker, or lose no life", seconds);
    else if (late > 0)
        TEXT_SET(report->outlook, "For gold: %d s quicker", seconds);
    else
        TEXT_SET(report->outlook, "For gold: lose no life");
}

static void report_outlook(const Blobs *game, Report *report)
{
    const Player *player = &game->players[0];
    TEXT_SET(report->advice, "%s", advice_for(game, player).text);
    if (player->has_won)
        report_next_medal(game, player, report);
    else if (player->lives == 0 && game->harmed_by[0] == HARMED_BY_RED)
        TEXT_SET(report->outlook, "A red took your last life.");
    else if (player->lives == 0)
        TEXT_SET(report->outlook, "%s swallowed your last life.",
                 ranking_name(game, game->harmed_by[0]));
    else if (has_goal(game, GOAL_LAST))
        TEXT_SET(report->outlook, "The clock ran out with %d still to swallow.",
                 ranking_others_left(game, 0));
    else if (has_target_mass(game, 0))
        TEXT_SET(report->outlook, "The clock ran out on your way to the exit.");
    else
        TEXT_SET(report->outlook, "The clock ran out at a mass of %d, of %d.", whole_mass(game, 0),
                 game->keys[KEY_TARGET]);
}

static void report_result_alone(const Blobs *game, Report *report)
{
    const Player *player = &game->players[0];
    const char *loss = player->lives == 0 ? "NOTHING LEFT" : "OUT OF TIME";
    TEXT_SET(report->verdict, "%s", player->has_won ? "TOP OF THE FOOD CHAIN" : loss);
    TEXT_SET(report->result[0], "score       %6d", score_of(game, 0));
    TEXT_SET(report->result[1], "heaviest    %6d", player->peak_mass / MASS(1));
    TEXT_SET(report->result[2], "times eaten %6d", player->deaths);
    TEXT_SET(report->result[3], "time        %6s",
             phrase_clock((game->ticks - game->ending_ticks) / TICKS_PER_SECOND).text);
    if (game->level->kind == LEVEL_GOAL)
        report_medals(game, report);
    if (game->is_over && medal_of(game, player) != MEDAL_GOLD)
        report_outlook(game, report);
}

static bool has_winner(const Blobs *game)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (game->players[seat].has_won)
            return true;
    return false;
}

static void report_lesson(const Blobs *game, int seat, Report *report)
{
    const Player *player = &game->players[seat];
    const Blob *own = &game->blobs[seat];
    bool has_threat = false;
    bool has_prey = false;
    for (const Blob *other = game->blobs; other < game->blobs + game->seats; other++) {
        if (other == own || other->mass == 0 || own->mass == 0 ||
            !vec_within(vec_subtract(other->circle.at, own->circle.at), LESSON_REACH))
            continue;
        has_threat = has_threat || can_swallow(other, own);
        has_prey = has_prey || can_swallow(own, other);
    }
    const Lesson lessons[] = {
        {has_threat, "Violet can swallow you. Keep away, or dash into it with {space} to bite it."},
        {has_prey, "You can swallow a yellow blob."},
        {has_prey && player->splits == 0 && own->mass >= MASS(40) &&
             (game->keys[KEY_COACH] || game->ticks > UNCOACHED_TICKS),
         "Press {e} to throw half of you at small prey."},
        {ranking_leader(game) == seat, "You wear the crown: reds now hunt you."},
    };
    report_lessons(report, game->ticks, lessons, LENGTH(lessons));
}

void blobs_report(const void *state, int seat, Report *report)
{
    const Blobs *game = state;
    const Player *player = &game->players[seat];
    if (game->toy) {
        TEXT_SET(report->goal, "A toy: there is nothing to win.");
        TEXT_SET(report->status, "blue %d  red %d  green %d", game->counts[HUE_BLUE],
                 game->counts[HUE_RED], game->counts[HUE_GREEN]);
        return;
    }
    report_goal(game, seat, report);
    if (has_life_limit(game))
        TEXT_APPEND(report->status, "  lives %d", player->lives);
    if (game->seats > 1 && !has_goal(game, GOAL_LAST))
        TEXT_APPEND(report->status, "  %s of %d", phrase_ordinal(ranking_place(game, seat)).text,
                    game->seats);
    if (game->level->kind == LEVEL_GOAL)
        TEXT_SET(report->gauge, "%s", phrase_time_left(game->clock, game->full_clock).text);
    TEXT_SET(report->common_status, "%s", report->gauge);
    TEXT_SET(report->summary, "mass %4d  ate %5d  died %d", whole_mass(game, seat),
             game->seat_states[seat].eaten / MASS(1), player->deaths);
    TEXT_SET(report->details, "mass=%d heaviest=%d deaths=%d splits=%d bursts=%d first-threat=%d",
             whole_mass(game, seat), player->peak_mass / MASS(1), player->deaths, player->splits,
             player->bursts, player->threatened_at > 0 ? hundredths_of(player->threatened_at) : -1);
    TEXT_APPEND(report->details, " bites=%d lost-to-red=%d lost-to-bites=%d", player->bites,
                player->lost_to_red / MASS(1), player->lost_to_bites / MASS(1));
    report_lesson(game, seat, report);
    if (game->player_count == 1)
        report_result_alone(game, report);
    else if (!has_winner(game))
        TEXT_SET(report->verdict, "NOTHING LEFT");
    else if (game->clock == 0)
        TEXT_SET(report->verdict, "TIME UP: HEAVIEST PLAYER WINS");
}

void blobs_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Blobs *game = state;
    const View view = {.seat = seat};
    TEXT_SET(sidebar->heading, "By mass");
    if (game->toy)
        return;
    for (int rank = 1; rank <= game->seats; rank++)
        for (int i = 0; i < game->seats; i++) {
            if (game->blobs[i].mass == 0 || ranking_place(game, i) != rank)
                continue;
            Phrase label;
            TEXT_SET(label.text, "%d %s", rank, ranking_name(game, i));
            sidebar_add(sidebar, label.text, blob_look(game, &view, &game->blobs[i]).ink,
                        i == seat && game->player_count == 1, "%d", whole_mass(game, i));
        }
}
