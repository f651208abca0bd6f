/* How each player stands, in numbers and in words. */
#include "invaders.h"

/* Gold also takes the level's score. */
static Medal medal_of(const Invaders *game, const Player *player)
{
    if (player->deaths == 0 && player->score >= game->keys[KEY_GOLD])
        return MEDAL_GOLD;
    return player->deaths <= 1 ? MEDAL_SILVER : MEDAL_BRONZE;
}

Status invaders_status(const void *state, int seat)
{
    const Invaders *game = state;
    const Player *player = &game->players[seat];
    const bool has_medal = game->outcome == OUTCOME_WON && game->player_count == 1;
    int scores[PLAYER_LIMIT];
    for (int i = 0; i < PLAYER_LIMIT; i++)
        scores[i] = game->players[i].score;
    return (Status){
        .outcome = game->outcome,
        .score = player->score,
        .medal = has_medal ? medal_of(game, player) : MEDAL_NONE,
        .alarms = player->deaths,
        .world = {FIELD_WIDTH, FIELD_HEIGHT},
        .focus = {cannon_column(player), FIELD_HEIGHT / 2},
        .place = seat_place_by(scores, game->player_count, seat),
        .shake_ticks = game->shake_ticks,
    };
}

static int accuracy_of(const Player *player)
{
    return player->shots_landed * 100 / int_max(1, player->shots_fired);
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
    TEXT_SET(report->status, "%s   score %05d", report->common_status,
             player->earlier_score + player->score);
    TEXT_SET(report->own_status, "%05d  lives %d", player->earlier_score + player->score,
             player->lives);
    for (int i = 0; i < player->lives; i++)
        TEXT_APPEND(report->gauge, " [A]");
    if (game->keys[KEY_COACH])
        TEXT_SET(report->lesson, "fires a beam that burns all above you. Hits earn more, and hits "
                                 "in a row multiply your score.");

    const char *loss = game->landed ? "THEY HAVE LANDED" : "GAME OVER";
    const int accuracy = accuracy_of(player);
    TEXT_SET(report->verdict, "%s", game->outcome == OUTCOME_WON ? "THE SKY IS CLEAR" : loss);
    TEXT_SET(report->result[0], "score     %6d", player->score);
    TEXT_SET(report->result[1], "wave      %6d", game->wave);
    TEXT_SET(report->result[2], "aliens    %6d", player->kills);
    TEXT_SET(report->result[3], "accuracy  %5d%%", accuracy);
    if (!is_classic(game))
        TEXT_SET(report->result[4], "best streak%5d", player->best_streak);
    if (game->keys[KEY_GOLD] > 0)
        TEXT_SET(report->result[5], "gold: %d with no life lost", game->keys[KEY_GOLD]);
    TEXT_SET(report->details, "wave=%d deaths=%d kills=%d accuracy=%d streak=%d beams=%d",
             game->wave, player->deaths, player->kills, accuracy, player->best_streak,
             player->beams_fired);
    TEXT_SET(report->summary, "%6d  %3d aliens  %3d%% hits", player->score, player->kills,
             accuracy);
}

void invaders_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Invaders *game = state;
    const Player *player = &game->players[seat];
    TEXT_SET(sidebar->heading, "Wave %d", game->wave);
    for (int i = 0; i < game->player_count; i++)
        sidebar_add(sidebar, game->player_count > 1 ? game->roster->seats[i].name : "Score",
                    game->roster->seats[i].colour, game->player_count == 1, "%d",
                    game->players[i].score);
    sidebar_add(sidebar, "Aliens left", SILVER, false, "%d", game->fleet.alive);
    if (game->player_count > 1)
        return;
    sidebar_add(sidebar, "Accuracy", SILVER, false, "%d%%", accuracy_of(player));
    if (!is_classic(game))
        sidebar_add(sidebar, "Best streak", SILVER, false, "%d", player->best_streak);
    sidebar_add(sidebar, "Lives lost", SILVER, false, "%d", player->deaths);
    if (game->level->kind != LEVEL_GOAL)
        return;
    TEXT_SET(sidebar->medals[MEDAL_GOLD], "no life lost");
    if (game->keys[KEY_GOLD] > 0)
        TEXT_APPEND(sidebar->medals[MEDAL_GOLD], ", and %d points", game->keys[KEY_GOLD]);
    TEXT_SET(sidebar->medals[MEDAL_SILVER], "at most one life lost");
    TEXT_SET(sidebar->medals[MEDAL_BRONZE], "any win");
}
