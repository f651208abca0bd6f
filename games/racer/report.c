/* How each player stands, in numbers and in words. */
#include "racer.h"

#include <arcade/lesson.h>
#include <stdlib.h>

enum { LOOK_AHEAD_TICKS = 14 }; /* the camera follows where the car is about to be */

enum { STILL_STALL_TICKS = 27 }; /* at the end of a stall, when the picture no longer shakes */

/* A lone player's outcome waits for the end of the run. */
static Outcome outcome_of(const Racer *game, const Car *car)
{
    if (!game->is_over && (game->player_count == 1 || car->finished_at == 0))
        return OUTCOME_PLAYING;
    return car->finished_at > 0 && car->place == 1 ? OUTCOME_WON : OUTCOME_LOST;
}

#define NAME_HEIGHT FIXED(3)

Status racer_status(const void *state, int seat)
{
    static const int points[CAR_LIMIT] = {1000, 600, 300, 100, 50, 25};
    const Racer *game = state;
    const Car *car = &game->cars[seat];
    const Vec focus = vec_add(car->at, vec_times(car->velocity, LOOK_AHEAD_TICKS));
    return (Status){
        .outcome = outcome_of(game, car),
        .medal = medal_of(game, car),
        .place = car->place,
        .score = 100 * car->laps_done + (car->finished_at > 0 ? points[car->place - 1] : 0),
        .alarms = car->wall_hits,
        .world = {game->track.terrain.width, game->track.terrain.height},
        .focus = cell_of(focus),
        .exact_focus = focus,
        .shake_ticks = int_max(0, car->stalled_ticks - STILL_STALL_TICKS),

        .name_spot = car->finished_at > 0 ? (Vec){0, 0} : (Vec){car->at.x, car->at.y - NAME_HEIGHT},
    };
}

RaceStatus racer_race_status(const void *state, int seat)
{
    const Racer *game = state;
    const Car *car = &game->cars[seat];
    RaceStatus status = {
        .time = hundredths_of(car->finished_at),
        .laps_done = car->laps_done,
        .lap_ticks = car->finished_at > 0 ? 0 : int_max(0, game->ticks - car->lap_began),
        .splits = car->splits,
        .pose = {car->at, car->heading},
        .laps = game->endless ? 0 : game->laps,
    };
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        status.medal_times[medal] = medal_time(game, medal);
    return status;
}

static Phrase time_or_dashes(int ticks)
{
    return ticks > 0 ? phrase_time(hundredths_of(ticks)) : (Phrase){"-:--.--"};
}

static void report_result_alone(const Racer *game, Report *report)
{
    const int place = game->cars[0].place;
    if (game->cars[0].finished_at == 0)
        TEXT_SET(report->verdict, "DID NOT FINISH");
    else if (game->car_count == 1)
        TEXT_SET(report->verdict, "FINISHED");
    else
        TEXT_SET(report->verdict, place == 1 ? "YOU WIN" : "%s PLACE", phrase_ordinal(place).text);

    TEXT_SET(report->result[0], "%-11s %8s  %8s", "", "time", "best lap");
    for (int seat = 0; seat < game->car_count; seat++) {
        const Car *car = &game->cars[seat];
        TEXT_SET(report->result[car->place], "%c %s %-5s %8s  %8s", seat == 0 ? '>' : ' ',
                 phrase_ordinal(car->place).text, driver_of(game, seat)->name,
                 time_or_dashes(car->finished_at).text, time_or_dashes(car->best_lap).text);
    }
    TEXT_SET(report->result[RESULT_LINE_LIMIT - 1], "kicks: %d, nitros: %d, walls: %d",
             game->cars[0].kicks, game->cars[0].nitros_fired, game->cars[0].wall_hits);
}

/* The host names the winner if that is a player. */
static void report_result_in_company(const Racer *game, const Car *car, Report *report)
{
    for (int i = game->player_count; i < game->car_count; i++)
        if (game->cars[i].place == 1)
            TEXT_SET(report->verdict, "%s, a bot, WINS", driver_of(game, i)->name);
    TEXT_SET(report->summary, "%8s", time_or_dashes(car->finished_at).text);
    if (game->track.is_circuit)
        TEXT_APPEND(report->summary, "  best lap %s", time_or_dashes(car->best_lap).text);
}

static void report_goal(const Racer *game, Report *report)
{
    Phrase distance = {"the sprint"};
    if (game->track.is_circuit)
        TEXT_SET(distance.text, "%d lap%s", game->laps, game->laps > 1 ? "s" : "");
    if (game->endless) {
        TEXT_SET(report->goal, "Drive for as long as you like.");
        return;
    }
    TEXT_SET(report->goal, game->car_count > 1 ? "Come first in %s." : "Finish %s.", distance.text);
    medals_report(game, report);
}

/* A running clock shows tenths: hundredths would cost bytes in every frame. */
static Phrase phrase_running_clock(int ticks)
{
    const int time = hundredths_of(int_max(0, ticks));
    Phrase clock = phrase_clock(time / 100);
    TEXT_APPEND(clock.text, ".%d", time / 10 % 10);
    return clock;
}

/* The gap to the car in front, or for the leader to the one behind. */
static Phrase phrase_gap(const Racer *game, const Car *car)
{
    const int place = car->place;
    Phrase phrase = {""};
    for (int i = 0; i < game->car_count && game->ticks > 0 && car->finished_at == 0; i++) {
        const Car *other = &game->cars[i];
        if (other->place != (place == 1 ? 2 : place - 1) || other->finished_at > 0)
            continue;
        const int tenths = int_min(999, abs(race_gap(game, car, other)) * 10 / TICKS_PER_SECOND);
        TEXT_SET(phrase.text, "  %d.%d s %s", tenths / 10, tenths % 10,
                 place == 1 ? "ahead" : "behind");
    }
    return phrase;
}

/* A column a second is called 10 km/h. The figure moves in steps, as each change costs bytes. */
static int speed_to_show(const Car *car)
{
    enum { STEP = 20 };
    return fixed_floor(vec_length(car->velocity) * TICKS_PER_SECOND * 10 / STEP + FIXED_ONE / 2) *
           STEP;
}

static void report_details(const Racer *game, const Car *car, Report *report)
{
    int first = INT32_MAX;
    int last = 0;
    int blunders = 0;
    for (const Car *rival = game->cars + game->player_count; rival < game->cars + game->car_count;
         rival++) {
        first = int_min(first, rival->finished_at);
        last = int_max(last, rival->finished_at);
        blunders += rival->blunders;
    }
    TEXT_SET(report->details,
             "place=%d time=%d best-lap=%d wall-hits=%d crashes=%d nitros=%d kicks=%d", car->place,
             hundredths_of(car->finished_at), hundredths_of(car->best_lap), car->wall_hits,
             car->crashes, car->nitros_fired, car->kicks);
    TEXT_APPEND(report->details, " first-rival=%d last-rival=%d rival-mistakes=%d",
                hundredths_of(int_min(first, last)), hundredths_of(last), blunders);
}

static void report_lesson(const Racer *game, const Car *car, Report *report)
{
    const bool may_teach_nitro =
        game->ticks > (game->keys[KEY_COACH] ? SECONDS(5) : UNCOACHED_TICKS);
    const Lesson lessons[] = {
        {may_teach_nitro && car->nitro >= NITRO_SHOT && car->nitros_fired == 0,
         "Press {e} on a straight for nitro."},
        {car->wall_hits >= 3 && car->kicks == 0 && game->ticks - car->last_wall_hit < SECONDS(1),
         "Tap the brake before a bend, to turn tighter and get a kick out of it."},
        {car->kicks == 1 && car->kick_ticks > 0,
         "A clean bend gives a kick, and two kicks earn a nitro."},
    };
    report_lessons(report, game->ticks, lessons, LENGTH(lessons));
}

void racer_report(const void *state, int seat, Report *report)
{
    const Racer *game = state;
    const Car *car = &game->cars[seat];
    const bool has_finished = car->finished_at > 0;
    report_goal(game, report);
    if (game->track.is_circuit)
        TEXT_SET(report->own_status, game->endless ? "lap %d  " : "lap %d/%d  ",
                 has_finished ? car->laps_done : car->laps_done + 1, game->laps);
    if (game->car_count > 1)
        TEXT_APPEND(report->own_status, "%s  ", phrase_ordinal(car->place).text);
    TEXT_SET(report->common_status, "%s", phrase_running_clock(game->ticks).text);
    TEXT_SET(report->status, "%s%s", report->own_status,
             phrase_running_clock(has_finished ? car->finished_at : game->ticks).text);
    TEXT_APPEND(report->status, "%s", phrase_gap(game, car).text);
    if (car->best_lap > 0 && game->track.is_circuit && game->car_count == 1)
        TEXT_APPEND(report->status, "  best %s", time_or_dashes(car->best_lap).text);
    TEXT_APPEND(report->own_status, "N%d", car->nitro / NITRO_SHOT);
    TEXT_SET(report->gauge, "%3d km/h  nitro %d", speed_to_show(car), car->nitro / NITRO_SHOT);
    report_lesson(game, car, report);
    report_details(game, car, report);
    if (game->player_count > 1)
        report_result_in_company(game, car, report);
    else if (game->is_over)
        report_result_alone(game, report);
}

/* The leader's row has its lap, and each other the gap to the leader, up to the next half second.
 */
static void add_standing(const Racer *game, int index, int seat, Sidebar *sidebar)
{
    const Car *car = &game->cars[index];
    const int place = car->place;
    const bool is_named_player = game->player_count > 1 && index < game->player_count;
    Phrase label;
    TEXT_SET(label.text, "%d %s", place,
             is_named_player ? game->roster->seats[index].name : driver_of(game, index)->name);
    Phrase value = {""};
    if (car->finished_at > 0 && car->finished_at <= game->ticks)
        value = time_or_dashes(car->finished_at);
    else if (place == 1 && game->track.is_circuit)
        TEXT_SET(value.text, "lap %d", car->laps_done + 1);
    for (const Car *leader = game->cars; leader < game->cars + game->car_count && !value.text[0];
         leader++)
        if (leader != car && leader->place == 1 && leader->finished_at == 0 && game->ticks > 0) {
            const int halves =
                int_clamp(race_gap(game, car, leader) * 2 / TICKS_PER_SECOND + 1, 1, 199);
            TEXT_SET(value.text, "+%d.%d", halves / 2, halves % 2 * 5);
        }
    sidebar_add(sidebar, label.text, car_colour(game, index),
                index == seat && game->player_count == 1, "%s", value.text);
}

void racer_sidebar(const void *state, int seat, Sidebar *sidebar)
{
    const Racer *game = state;
    TEXT_SET(sidebar->heading, "Standings");
    for (int place = 1; place <= game->car_count; place++)
        for (int i = 0; i < game->car_count; i++)
            if (game->cars[i].place == place)
                add_standing(game, i, seat, sidebar);
    if (game->track.is_circuit && game->player_count == 1)
        sidebar_add(sidebar, "Best lap", GREY, false, "%s",
                    time_or_dashes(game->cars[seat].best_lap).text);
}
