/* What a player of shots is told while it is their turn. */
#include "space.h"
#include "state.h"

#include <arcade/lesson.h>

static const char *advise_on_aim(const Shots *game)
{
    Guide guide;
    shots_trace_guide(game, &guide);
    if (guide.approach.drops || guide.rebound.drops)
        return "The white ball would drop too: change the aim, the power or the spin";
    if (guide.departure.drops)
        return "It will drop. Press {space} to shoot!";
    if (guide.departure.jumps)
        return "That is too fast, and would jump the hole: press {down} for less power";
    if (game->stops.items[game->aim.stop].body == NO_BALL)
        return "Turn the dotted line to the ball, or press {e} to jump to it";
    if (guide.struck == NO_BALL)
        return "The line falls short of the ball: press {up} for more power";
    return "Tap {<- ->} until the ball's own line meets the hole; {up} adds power";
}

void shots_coach(const Shots *game, int seat, Report *report)
{
    const int strokes = game->shooters[seat].strokes;
    const Lesson lessons[] = {
        {strokes == 0 && is_puzzle(game), game->table.level->about},
        {true, "Press {e} to jump the aim from ball to ball."},
        {strokes > 0, "Press {f} for spin: follow runs on after the ball, and draw comes back."},
    };
    const bool has_moved_since_notice =
        game->phase == PHASE_HAND && game->aim.idle_ticks < game->phase_ticks;
    if (game->shooter != seat || (game->ticks < game->notice_until && !has_moved_since_notice))
        return;
    if (game->phase == PHASE_HAND)
        TEXT_SET(report->prompt, "%s",
                 space_is_free(&game->roll, cell_centre(game->hand))
                     ? "Ball in hand: move it, or press {e} for a good place; {space} puts it down"
                     : "Ball in hand: there is no room for it here");
    else if (game->phase == PHASE_AIM && game->table.keys[KEY_COACH])
        TEXT_SET(report->prompt, "%s", advise_on_aim(game));
    else if (game->phase == PHASE_AIM)
        report_lessons(report, game->ticks, lessons, LENGTH(lessons));
}
