/* When a bot bites, and when one that stands in for a player holds back. */
#include "forecast.h"

#define BITING_GAP FIXED(6)

static bool is_ready_to_bite(const BlobForecast *forecast)
{
    const SeatState *own = &forecast->game->seat_states[forecast->seat];
    if (forecast->seat < forecast->game->player_count)
        return own->rest_ticks == 0;
    return tempers[temper_of(forecast->game, forecast->seat)].stalks_leader &&
           own->lunge_wait == 0 && forecast->game->keys[KEY_LUNGE_EVERY] > 0;
}

void stalk_leader(BlobForecast *forecast)
{
    const Blobs *game = forecast->game;
    const int leader = ranking_leader(game);
    if (forecast->seat < game->player_count || leader < 0 || !is_ready_to_bite(forecast) ||
        !bite_is_possible(game, forecast->seat, &game->blobs[leader]))
        return;
    const Vec way = vec_subtract(game->blobs[leader].circle.at, forecast->self.circle.at);
    if (!is_in_sight(way))
        return;
    forecast->wish = way;
    forecast->quarry = &game->blobs[leader];
}

/* Rivals bite only the leader. A slow hand has no time to turn first, so it bites only what is
 * ahead. */
Input find_bite(const BlobForecast *forecast, const Seat *seat)
{
    const Blobs *game = forecast->game;
    for (int i = 0; i < forecast->threat_count && is_ready_to_bite(forecast); i++) {
        const Blob *victim = forecast->threats[i];
        const Vec then = vec_add(victim->circle.at, vec_times(victim->velocity, forecast->lag));
        const Vec way = vec_subtract(then, forecast->self.circle.at);
        Input input = seat_input_toward(seat, vec_angle(way));
        const Input last = forecast->lag > 0 ? seat->pending[forecast->lag - 1] : input;
        input.act =
            bite_is_possible(game, seat->index, victim) && last.x == input.x && last.y == input.y &&
            vec_within(way, victim->circle.radius + forecast->self.circle.radius + BITING_GAP) &&
            (seat->index < game->player_count || seat_of(game, victim) == ranking_leader(game));
        if (input.act)
            return input;
    }
    return (Input){0};
}

/* A seat that nobody has played yet is the bot's own. */
int find_appetite(const Blobs *game, const Seat *seat)
{
    if (!seat->is_absent || game->players[seat->index].own_play.ticks == 0)
        return INT32_MAX;
    const Player *player = &game->players[seat->index];
    const int64_t left =
        (int64_t)player->own_play.eaten * player->stand_in.ticks / player->own_play.ticks -
        player->stand_in.eaten;
    return left > INT32_MAX ? INT32_MAX : (int)left;
}
