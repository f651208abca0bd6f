/* How each player stands, in numbers and in words. */
#include "invaders.h"

Status invaders_status(const void *state, int seat)
{
    static const Medal by_deaths[] = {MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE};
    const Invaders *game = state;
    const Player *player = &game->players[seat];
    const bool has_medal = game->outcome == OUTCOME_WON && game->player_count == 1;
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->players[i].score;
    return (Status){
        .outcome = game->outcome,
        .score = player->score,
        .medal = has_medal ? by_deaths[int_min(player->deaths, 2)] : MEDAL_NONE,
        .alarms = player->deaths,
        .world = {FIELD_WIDTH, FIELD_HEIGHT},
        .focus = {cannon_column(player), FIELD_HEIGHT / 2},
        .place = seat_place_by(scores, game->player_count, seat),
    };
}

static void report_goal(const Invaders *game, Report *report)
{
    const int waves = game->keys[KEY_WAVES];
    if (game->level->kind != LEVEL_GOAL)
        TEXT_SET(report->goal, "Hold out for as long as you can.");
    else if (game->ship.hull)
        TEXT_SET(report->goal, "Shoot through the hull and destroy the core.");
    else
        TEXT_SET(report->goal, "Clear %d wave%s before they land.", waves, waves > 1 ? "s" : "");
}

void invaders_report(const void *state, int seat, Report *report)
{
    const Invaders *game = state;
    const Player *player = &game->players[seat];
    report_goal(game, report);
    TEXT_SET(report->common_status, game->level->kind == LEVEL_GOAL ? "wave %d/%d" : "wave %d",
             game->wave, game->keys[KEY_WAVES]);
    TEXT_SET(report->status, "%s   score %05d", report->common_status, player->score);
    TEXT_SET(report->own_status, "%05d  lives %d", player->score, player->lives);
    for (int i = 0; i < player->lives; i++)
        TEXT_APPEND(report->gauge, " [A]");

    const char *loss = game->landed ? "THEY HAVE LANDED" : "GAME OVER";
    const int accuracy = player->shots_landed * 100 / int_max(1, player->shots_fired);
    TEXT_SET(report->verdict, "%s", game->outcome == OUTCOME_WON ? "THE SKY IS CLEAR" : loss);
    TEXT_SET(report->result[0], "score     %6d", player->score);
    TEXT_SET(report->result[1], "wave      %6d", game->wave);
    TEXT_SET(report->result[2], "aliens    %6d", player->kills);
    TEXT_SET(report->result[3], "accuracy  %5d%%", accuracy);
    TEXT_SET(report->summary, "%6d  %3d aliens  %3d%% hits", player->score, player->kills,
             accuracy);
}
