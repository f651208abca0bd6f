/* How each player stands, in numbers and in words. */
#include "state.h"

#include <arcade/lesson.h>
#include <arcade/names.h>

enum { USUAL_GOLD_PER_BALL = 300, SILVER_PERCENT = 70 };

static int points_for(const Chase *game, Medal medal)
{
    const int64_t gold = game->table.keys[KEY_GOLD] > 0
                             ? game->table.keys[KEY_GOLD]
                             : (int64_t)game->quota * USUAL_GOLD_PER_BALL;
    const int64_t points = medal == MEDAL_GOLD ? gold : gold * SILVER_PERCENT / 10000 * 100;
    return points > INT32_MAX ? INT32_MAX : (int)points;
}

static int misses_allowed(const Chase *game, Medal medal)
{
    const int *keys = game->table.keys;
    const int for_gold = keys[KEY_GOLD_MISSES] > 0 ? keys[KEY_GOLD_MISSES] : keys[KEY_RACKS];
    return medal == MEDAL_GOLD ? for_gold : for_gold + keys[KEY_RACKS];
}

static Medal medal_of(const Chase *game)
{
    if (game->outcome != OUTCOME_WON || game->player_count > 1)
        return MEDAL_NONE;
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_BRONZE; medal--)
        if (game->players[0].score >= points_for(game, medal) &&
            game->players[0].misses <= misses_allowed(game, medal))
            return medal;
    return MEDAL_BRONZE;
}

/* In company the highest score wins, whether the table was cleared or not. */
Status chase_status(const void *state, int seat)
{
    const Chase *game = state;
    const Point size = game->arena.size;
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->players[i].score;
    Status status = {
        .outcome = game->outcome,
        .score = scores[seat],
        .medal = medal_of(game),
        .alarms = game->players[seat].mishaps,
        .world = size,
        .focus =
            game->toy ? (Point){size.x / 2, size.y - 1} : cell_of(game->bodies[seat].circle.at),
        .place = seat_place_by(scores, game->player_count, seat),
        .things = game->count - game->player_count,
    };
    if (!game->toy)
        status.name_spot = circle_above(game->bodies[seat].circle);
    if (game->player_count > 1 && game->outcome != OUTCOME_PLAYING)
        status.outcome = status.place == 1 && status.score > 0 ? OUTCOME_WON : OUTCOME_LOST;
    return status;
}

static void report_toy(const Chase *game, Report *report)
{
    TEXT_SET(report->goal, "A toy: there is nothing to win.");
    TEXT_SET(report->status, "%d balls", game->left);
    TEXT_SET(report->common_status, "%s", report->status);
    TEXT_SET(report->gauge, "gravity %s", game->arena.gravity.y != 0 ? "on" : "off");
}

static const char *advice_for(const Chase *game, const Player *player)
{
    if (player->mishaps > 2)
        return game->table.keys[KEY_HOT] > 0
                   ? "Brake after a strike, and keep clear of holes and hot balls."
                   : "Brake after a strike, or you follow the pack into the hole.";
    if (player->misses > misses_allowed(game, MEDAL_GOLD))
        return "Go wide round the pack until its arrows point into a ring, and only then drive at "
               "it.";
    if (game->outcome == OUTCOME_LOST)
        return "Only sunk balls add time. Strike as soon as the arrows point into a ring.";
    return "Let the pack gather, and hit its middle: a chain of eight pays 3600, and two of four "
           "2000.";
}

static void report_next_medal(const Chase *game, Medal next, Report *report)
{
    const int points = points_for(game, next) - game->players[0].score;
    const int misses = game->players[0].misses - misses_allowed(game, next);
    TEXT_SET(report->outlook, "For %s:", medal_names[next]);
    if (points > 0)
        TEXT_APPEND(report->outlook, " %d more points%s", points, misses > 0 ? ", and" : "");
    if (misses > 0)
        TEXT_APPEND(report->outlook, " %d miss%s fewer", misses, misses > 1 ? "es" : "");
}

static void report_result_alone(const Chase *game, Report *report)
{
    const Player *player = &game->players[0];
    const Medal next = medal_of(game) + 1;
    TEXT_SET(report->verdict, game->outcome == OUTCOME_WON ? "TABLE CLEARED" : "OUT OF TIME");
    TEXT_SET(report->result[0], "score         %6d", player->score);
    TEXT_SET(report->result[1], "balls sunk    %6d", player->sunk);
    TEXT_SET(report->result[2], "misses        %6d", player->misses);
    TEXT_SET(report->result[3], "longest chain %6d", player->longest_chain);
    if (next <= MEDAL_GOLD)
        TEXT_SET(report->advice, "%s", advice_for(game, player));
    if (game->table.level->kind != LEVEL_GOAL) {
        TEXT_SET(report->outlook, "The clock ran out.");
        return;
    }
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++)
        TEXT_SET(report->medals[medal], "%d points, and at most %d miss%s", points_for(game, medal),
                 misses_allowed(game, medal), misses_allowed(game, medal) == 1 ? "" : "es");
    TEXT_SET(report->medals[MEDAL_BRONZE], "any win");
    if (game->outcome != OUTCOME_WON)
        TEXT_SET(report->outlook, "The clock ran out with %d to sink.", game->quota - game->sunk);
    else if (next <= MEDAL_GOLD)
        report_next_medal(game, next, report);
}

static void report_lesson(const Chase *game, const Player *player, Report *report)
{
    const Lesson lessons[] = {
        {player->strikes == 0 && game->ticks > SECONDS(1),
         "Ram the pack toward a hole. It goes the way that you were going."},
        {player->misses > 0, "A hole takes only lit balls, inside its dotted ring."},
        {player->mishaps > 0, "Press {space} to brake, and keep out of the holes."},
    };
    report_lessons(report, game->ticks, lessons, LENGTH(lessons));
}

void chase_report(const void *state, int seat, Report *report)
{
    const Chase *game = state;
    const Player *player = &game->players[seat];
    if (game->toy) {
        report_toy(game, report);
        return;
    }
    TEXT_SET(report->status, game->table.level->kind == LEVEL_GOAL ? "sunk %d/%d" : "sunk %d",
             game->sunk, game->quota);
    TEXT_SET(
        report->common_status, "%s  %s", report->status,
        phrase_clock((int_max(0, game->clock) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text);
    TEXT_APPEND(report->status, "  misses %d", player->misses);
    if (game->table.level->kind == LEVEL_GOAL && player->misses <= misses_allowed(game, MEDAL_GOLD))
        TEXT_APPEND(report->status, "/%d", misses_allowed(game, MEDAL_GOLD));
    TEXT_APPEND(report->status, "  score %d", player->score);
    TEXT_SET(report->own_status, "score %d", player->score);
    report_lesson(game, player, report);
    TEXT_SET(report->gauge, "%s", phrase_time_left(game->clock, game->full_clock).text);
    TEXT_SET(report->summary, "%7d  %3d sunk", player->score, player->sunk);
    TEXT_SET(report->details,
             "sunk=%d strikes=%d misses=%d longest-chain=%d mishaps=%d seconds-left=%d",
             player->sunk, player->strikes, player->misses, player->longest_chain, player->mishaps,
             game->clock / TICKS_PER_SECOND);
    if (game->player_count > 1)
        TEXT_SET(report->goal, "Drive the pack into a ring. The best score wins.");
    else if (game->table.level->kind == LEVEL_GOAL)
        TEXT_SET(report->goal, "Sink %d balls. Each one adds time.", game->quota);
    else
        TEXT_SET(report->goal, "Sink all that you can. Each ball adds time.");
    if (game->player_count == 1)
        report_result_alone(game, report);
}

void chase_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Chase *game = state;
    const Player *player = &game->players[seat];
    TEXT_SET(sidebar->heading, "The chase");
    if (!game->toy)
        for (int i = 0; i < game->player_count; i++)
            sidebar_add(sidebar, game->player_count > 1 ? game->roster->seats[i].name : "Score",
                        game->roster->seats[i].colour, game->player_count == 1, "%d",
                        game->players[i].score);
    sidebar_add(sidebar, "On the table", SILVER, false, "%d", game->left);
    if (game->player_count > 1 || game->toy)
        return;
    sidebar_add(sidebar, "Sunk", SILVER, false, "%d", player->sunk);
    sidebar_add(sidebar, "Longest chain", SILVER, false, "%d", player->longest_chain);
}
