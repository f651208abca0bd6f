/* How dangerous a place is to a bot. */
#include "forecast.h"

/* Where a threat will be; or if it is showing a lunge, the nearest point of that lunge's way. */
static Vec nearest_reach_of(const BlobForecast *forecast, const Blob *threat, Vec at, int ticks)
{
    const Blobs *game = forecast->game;
    const int seat = seat_of(game, threat);
    const Vec then = vec_add(threat->circle.at, vec_times(threat->velocity, forecast->lag + ticks));
    if (seat < 0 || game->seat_states[seat].warning_ticks == 0)
        return then;
    const Vec way = input_direction(game->seat_states[seat].lunge);
    const Fixed along =
        int_clamp(vec_along(vec_subtract(at, then), way), 0, split_reach(game, seat));
    return vec_add(then, vec_scale(way, along));
}

/* The danger of a place, which rises steeply as the gap to a threat closes. */
int danger_at(const BlobForecast *forecast, Vec at, int ticks)
{
    int danger = 0;
    for (int i = 0; i < forecast->threat_count; i++) {
        const Blob *threat = forecast->threats[i];
        if (threat == forecast->quarry)
            continue;
        const Vec then = nearest_reach_of(forecast, threat, at, ticks);
        const int gap = (vec_length(vec_subtract(then, at)) - forecast->self.circle.radius -
                         threat->circle.radius) /
                        (FIXED_ONE / 4);
        const int alarm = threat->hue == HUE_RED ? 14 : 44; /* quarters of a unit */
        const int closer = int_max(0, alarm - gap);
        danger += FEAR * 8 * closer * closer / (alarm * alarm);
    }
    return danger * tempers[temper_of(forecast->game, forecast->seat)].fear / 100;
}

/* A fierce rival on a chase does not look out for thorns, so it can be led onto one. */
int thorn_danger_at(const BlobForecast *forecast, Vec at)
{
    const World *world = &forecast->game->world;
    const bool ignores_thorns =
        forecast->prey && temper_of(forecast->game, forecast->seat) == TEMPER_FIERCE;
    if (!forecast->fears_thorns || ignores_thorns)
        return 0;
    int danger = 0;
    for (int i = 0; i < world->thorn_count; i++) {
        const Vec offset = vec_subtract(world->thorns[i], at);
        const Fixed wanted = forecast->self.circle.radius + THORN_RADIUS + FIXED(2);
        if (vec_within(offset, wanted))
            danger += FEAR * ((wanted - vec_length(offset)) / (FIXED_ONE / 4)) / 4;
    }
    return danger;
}

bool is_being_swallowed(const BlobForecast *forecast)
{
    /* A rival has to decide early, as it must show a warning before it dashes. */
    const Fixed margin = forecast->seat < forecast->game->player_count ? FIXED(1) : FIXED(7);
    const Circle wary = {forecast->self.circle.at, forecast->self.circle.radius + margin};
    for (int i = 0; i < forecast->threat_count; i++)
        if (forecast->threats[i]->hue == HUE_BLUE &&
            forecast->threats[i]->mass > forecast->self.mass &&
            circles_touch(wary, forecast->threats[i]->circle))
            return true;
    return false;
}
