#include "careless.h"

#include "balls/chase/state.h"

Input rammer_mind(const void *state, const Seat *seat)
{
    const Chase *game = state;
    const Body *cue = &game->bodies[0];
    const Vec soon = vec_add(cue->circle.at, vec_times(cue->velocity, seat->pending_count));
    Vec nearest = {0, 0};
    int64_t least = INT64_MAX;
    for (int i = 1; i < game->count; i++) {
        const Vec way = wrapped_offset(soon, game->bodies[i].circle.at, arena_wrap(&game->arena));
        if (is_dark_target(&game->balls[i]) && vec_dot(way, way) < least) {
            least = vec_dot(way, way);
            nearest = way;
        }
    }
    return least == INT64_MAX ? (Input){0}
                              : seat_input_toward(seat, vec_angle(nearest) + seat->handicap.misaim);
}
