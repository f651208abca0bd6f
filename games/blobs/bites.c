/* The small blob's weapon. A dash into a blob that it could not swallow tears a piece off, and
 * throws it clear. */
#include "changes.h"

enum { BITE_PERCENT = 15, BITER_SAFE_TICKS = 80, BITTEN_TICKS = SECONDS(2) };

bool bite_is_possible(const Blobs *game, int seat, const Blob *victim)
{
    const int other = seat_of(game, victim);
    return other >= 0 && other != seat && !can_swallow(&game->blobs[seat], victim) &&
           victim->safe_ticks == 0 && game->seat_states[other].bitten_ticks == 0;
}

/* Without fangs, no bite is larger than the biter. */
bool bite_try(Blobs *game, Blob *blob, Blob *victim)
{
    const int seat = seat_of(game, blob);
    const int other = seat_of(game, victim);
    SeatState *biter = &game->seat_states[seat];
    const Vec inward = vec_subtract(victim->circle.at, blob->circle.at);
    if (blob != &game->blobs[seat] || biter->dash_ticks == 0 ||
        vec_dot(biter->facing, inward) <= 0 || !bite_is_possible(game, seat, victim))
        return false;

    const bool has_fangs = seat_has(game, seat, PICK_FANGS);
    const int piece =
        int_clamp(victim->mass - LEAST_MASS, 0,
                  int_min(blob->mass, victim->mass / 100 * BITE_PERCENT) * (has_fangs ? 2 : 1));
    powers_prick(game, victim, blob);
    if (has_fangs)
        powers_squirt_ink(game, seat, 2);
    mass_forfeit(game, victim, piece);
    mass_set(game, blob, blob->mass + piece);
    biter->eaten += piece;
    biter->last_meal = game->ticks;
    biter->facing = vec_times(vec_resize(inward, FIXED_ONE), -1);
    biter->dash_ticks = biter->recoil_ticks = DASH_TICKS;
    blob->velocity = (Vec){0, 0};
    blob->safe_ticks = BITER_SAFE_TICKS;
    game->seat_states[other].bitten_ticks = BITTEN_TICKS;
    if (seat < game->player_count)
        game->players[seat].bites++;
    if (other < game->player_count)
        game->players[other].lost_to_bites += piece;
    effects_burst(&game->effects, blob->circle.at, 10, WHITE);
    effects_label(&game->effects, cell_of(blob->circle.at),
                  other < game->player_count ? ORANGE : YELLOW, "BITE %d", piece / MASS(1));
    return true;
}
