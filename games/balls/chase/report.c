/* How each player stands, in numbers and in words. */
#include "state.h"

enum { GOLD_MULTIPLIER = 4 };

static int gold_misses(const Chase *game)
{
    return game->table.keys[KEY_GOLD_MISSES] > 0 ? game->table.keys[KEY_GOLD_MISSES] : game->rack;
}

static Medal medal_of(const Chase *game)
{
    static const Medal by_feats[] = {MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD};
    const Player *player = &game->players[0];
    int feats = 0;
    if (game->clock * 100 / game->full_clock >= 50)
        feats++;
    if (charges_misses(game) ? player->misses <= gold_misses(game)
                             : player->multipliers >= GOLD_MULTIPLIER * player->sunk)
        feats++;
    return game->outcome == OUTCOME_WON && game->player_count == 1 ? by_feats[feats] : MEDAL_NONE;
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

static void report_result_alone(const Chase *game, Report *report)
{
    const Player *player = &game->players[0];
    const int tenths = player->multipliers * 10 / int_max(1, player->sunk);
    TEXT_SET(report->verdict, game->outcome == OUTCOME_WON ? "TABLE CLEARED" : "OUT OF TIME");
    TEXT_SET(report->result[0], "score       %6d", player->score);
    TEXT_SET(report->result[1], "balls sunk  %6d", player->sunk);
    TEXT_SET(report->result[2], "average     %3d.%dx", tenths / 10, tenths % 10);
    TEXT_SET(report->result[3], "time left   %6s",
             phrase_clock(int_max(0, game->clock) / TICKS_PER_SECOND).text);
    if (charges_misses(game)) {
        TEXT_SET(report->result[4], "misses      %6d", player->misses);
        TEXT_SET(report->result[5], "gold: half the time left, %d miss%s at most",
                 gold_misses(game), gold_misses(game) == 1 ? "" : "es");
    } else {
        TEXT_SET(report->result[4], "gold: half the time left, and %dx on average",
                 GOLD_MULTIPLIER);
    }
}

void chase_report(const void *state, int seat, Report *report)
{
    const Chase *game = state;
    const Player *player = &game->players[seat];
    if (game->toy) {
        report_toy(game, report);
        return;
    }
    TEXT_SET(report->status, game->table.level->kind == LEVEL_GOAL ? "rack %d/%d" : "rack %d",
             game->rack, game->table.keys[KEY_RACKS]);
    TEXT_SET(
        report->common_status, "%s  %s", report->status,
        phrase_clock((int_max(0, game->clock) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text);
    TEXT_APPEND(report->status, "  %d left  score %d", game->left, player->score);
    TEXT_SET(report->own_status, "score %d", player->score);
    TEXT_SET(report->gauge, "%s", phrase_time_left(game->clock, game->full_clock).text);
    TEXT_SET(report->summary, "%7d  %3d sunk", player->score, player->sunk);
    TEXT_SET(report->details, "rack=%d sunk=%d misses=%d seconds-left=%d", game->rack, player->sunk,
             player->misses, int_max(0, game->clock) / TICKS_PER_SECOND);
    TEXT_SET(report->goal, game->player_count == 1
                               ? "Hit a ball to light it. Only a lit ball drops."
                               : "Hit a ball to light it as yours. The best score wins.");
    if (game->player_count == 1 && charges_misses(game))
        TEXT_SET(report->goal, "Hit each ball toward a ring. A miss costs %d seconds.",
                 game->table.keys[KEY_MISS]);
    if (game->player_count == 1)
        report_result_alone(game, report);
}

void chase_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Chase *game = state;
    const Player *player = &game->players[seat];
    TEXT_SET(sidebar->heading, "On the table");
    if (!game->toy)
        for (int i = 0; i < game->player_count; i++)
            sidebar_add(sidebar, game->player_count > 1 ? game->roster->seats[i].name : "Score",
                        game->roster->seats[i].colour, game->player_count == 1, "%d",
                        game->players[i].score);
    sidebar_add(sidebar, "Balls left", SILVER, false, "%d", game->left);
    if (game->player_count > 1 || game->toy)
        return;
    sidebar_add(sidebar, "Sunk", SILVER, false, "%d", player->sunk);
    if (charges_misses(game))
        sidebar_add(sidebar, "Misses", SILVER, false, "%d", player->misses);
    if (game->table.level->kind != LEVEL_GOAL)
        return;
    if (charges_misses(game))
        TEXT_SET(sidebar->medals[MEDAL_GOLD], "half the time left, and %d miss%s at most",
                 gold_misses(game), gold_misses(game) == 1 ? "" : "es");
    else
        TEXT_SET(sidebar->medals[MEDAL_GOLD], "half the time left, and %dx on average",
                 GOLD_MULTIPLIER);
    TEXT_SET(sidebar->medals[MEDAL_SILVER], "one of the two");
    TEXT_SET(sidebar->medals[MEDAL_BRONZE], "any win");
}
