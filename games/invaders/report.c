/* How each player stands, in numbers and in words. */
#include "invaders.h"

#include <arcade/lesson.h>
#include <arcade/names.h>

/* A medal takes a win, with so many points and at most so many cannons lost. */
static int points_for(const Invaders *game, Medal medal)
{
    return medal == MEDAL_GOLD ? game->keys[KEY_GOLD] : game->keys[KEY_GOLD] * 6 / 1000 * 100;
}

static int deaths_allowed(Medal medal)
{
    return medal == MEDAL_GOLD ? 0 : 1;
}

static Medal medal_of(const Invaders *game, const Player *player)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_BRONZE; medal--)
        if (player->deaths <= deaths_allowed(medal) && player->score >= points_for(game, medal))
            return medal;
    return MEDAL_BRONZE;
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
        .focus = {cannon_column(player), CANNON_ROW},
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
    else if (game->level->document.drawings[SECTION_SHIP].height > 0)
        TEXT_SET(report->goal, "Shoot through the hull and destroy the core.");
    else
        TEXT_SET(report->goal, "Clear %d wave%s before they land.", waves, waves > 1 ? "s" : "");
}

static void report_medals(const Invaders *game, Report *report)
{
    for (Medal medal = MEDAL_SILVER; medal <= MEDAL_GOLD; medal++) {
        if (points_for(game, medal) > 0)
            TEXT_SET(report->medals[medal], "%d points, and ", points_for(game, medal));
        TEXT_APPEND(report->medals[medal],
                    medal == MEDAL_GOLD ? "no cannon lost" : "one cannon lost at most");
    }
    TEXT_SET(report->medals[MEDAL_BRONZE], "any win");
}

static const struct {
    const char *cause, *advice;
} harms[] = {
    [HARM_BOMB] = {"A stray bomb took your last cannon.",
                   "Look up before you cross: a glide can run into a bomb."},
    [HARM_AIMED_BOMB] = {"An aimed bomb, !, took your last cannon.",
                         "The ! bomb falls where you stand. One tap aside clears it."},
    [HARM_DIVER] = {"A diver rammed your last cannon.",
                    "Get under a diver while it is high, or step away once it is low."},
    [HARM_RAY] = {"A ray took your last cannon.",
                  "Leave the ::: of a ray as soon as they show. No shield stops one."},
    [HARM_LANDING] = {"The fleet reached the ground.",
                      "Shoot its outer columns first, and it turns and drops less often."},
};

static const char *advice_on_points(const Player *player)
{
    if (player->sets * SET_SIZE * 2 < player->kills)
        return "Most of your kills made no set. Finish one colour before you start on the next.";
    if (player->charge >= BEAM_CHARGE)
        return "You had a beam to spare. On a column of one colour it makes a set at once.";
    return "Keep hitting, or the multiplier falls. A quick wave and a full bonus stage pay too.";
}

static void report_loss(const Invaders *game, const Player *player, Report *report)
{
    const Harm harm = game->landed ? HARM_LANDING : player->last_harm;
    TEXT_SET(report->outlook, "%s", harms[harm].cause);
    TEXT_SET(report->advice, "%s", harms[harm].advice);
}

static void report_next_medal(const Invaders *game, const Player *player, Report *report)
{
    const Medal next = medal_of(game, player) + 1;
    if (next > MEDAL_GOLD)
        return;
    const int points = points_for(game, next) - player->score;
    const int cannons = player->deaths - deaths_allowed(next);
    TEXT_SET(report->outlook, "For %s:", medal_names[next]);
    if (points > 0)
        TEXT_APPEND(report->outlook, " %d more points%s", points, cannons > 0 ? ", and" : "");
    if (cannons > 0)
        TEXT_APPEND(report->outlook, " lose %d cannon%s fewer", cannons, cannons > 1 ? "s" : "");
    if (points <= 0)
        TEXT_SET(report->advice, "%s", harms[player->last_harm].advice);
    else if (!is_classic(game))
        TEXT_SET(report->advice, "%s", advice_on_points(player));
}

static void report_lesson(const Invaders *game, const Player *player, Report *report)
{
    const bool may_teach_beam =
        game->ticks > (game->keys[KEY_COACH] ? SECONDS(8) : UNCOACHED_TICKS);
    const Lesson lessons[] = {
        {player->set_count >= 2 && player->sets == 0,
         "Shoot four of one colour in a row, for a weapon and more points."},
        {may_teach_beam && player->charge >= BEAM_CHARGE && player->beams_fired == 0 &&
             game->interlude_ticks == 0 && !game->is_bonus_stage,
         "Press {e} for a beam that burns all above you."},
        {shields_block(game, player, cannon_column(player)) && game->ticks > SECONDS(1),
         "A shield stops bombs, and your shots too. Step out to fire."},
    };
    if (!is_classic(game))
        report_lessons(report, game->ticks, lessons, LENGTH(lessons));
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
    if (game->player_count == 1 && !game->is_in_tour && player->deaths == 0 &&
        game->keys[KEY_GOLD] > 0)
        TEXT_APPEND(report->status, "   gold at %d", game->keys[KEY_GOLD]);
    TEXT_SET(report->own_status, "%05d  lives %d", player->earlier_score + player->score,
             player->lives);
    TEXT_SET(report->gauge, "lives %d", player->lives);
    report_lesson(game, player, report);
    if (game->level->kind == LEVEL_GOAL)
        report_medals(game, report);
    if (game->outcome == OUTCOME_WON)
        report_next_medal(game, player, report);
    else
        report_loss(game, player, report);

    const char *loss = game->landed ? "THEY HAVE LANDED" : "GAME OVER";
    const int accuracy = accuracy_of(player);
    TEXT_SET(report->verdict, "%s", game->outcome == OUTCOME_WON ? "THE SKY IS CLEAR" : loss);
    TEXT_SET(report->result[0], "score     %6d", player->score);
    TEXT_SET(report->result[1], "wave      %6d", game->wave);
    TEXT_SET(report->result[2], "aliens    %6d", player->kills);
    if (is_classic(game))
        TEXT_SET(report->result[3], "accuracy  %5d%%", accuracy);
    else
        TEXT_SET(report->result[3], "sets      %6d", player->sets);
    TEXT_SET(report->result[4], "cannons lost%4d", player->deaths);
    TEXT_SET(report->details,
             "wave=%d deaths=%d kills=%d accuracy=%d sets=%d multiplier=%d beams=%d", game->wave,
             player->deaths, player->kills, accuracy, player->sets, player->best_multiplier,
             player->beams_fired);
    TEXT_APPEND(report->details, " longest-wave=%d", game->longest_wave_ticks / TICKS_PER_SECOND);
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
        sidebar_add(sidebar, "Sets", SILVER, false, "%d", player->sets);
    sidebar_add(sidebar, "Lives lost", SILVER, false, "%d", player->deaths);
}
