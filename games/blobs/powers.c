/* The picks that act by themselves in each tick of Blobs, and those that answer an attack. */
#include "changes.h"

#define MAGNET_REACH FIXED(9)
#define MAGNET_SPEED PER_SECOND(16)
#define INK_REACH FIXED(14)

enum {
    MAGNET_TICKS = 6,
    LEECH_MASS = MASS(4) / TICKS_PER_SECOND,
    BRAMBLE_MASS = MASS(3) / TICKS_PER_SECOND,
    SOWING_TICKS = 48,
    SEED_MASS = MASS(3),
    SEED_TICKS = SECONDS(2), /* until it can be eaten */
    SEED_LIMIT = 30,         /* beyond the level's greens */
    DAZE_TICKS = 100,
    INK_BLOTS = 24,
    SHELL_SAFE_TICKS = SECONDS(3),
    SHELL_REGROWTH_TICKS = SECONDS(15)
};

static void gain(Blobs *game, int seat, int mass)
{
    mass_set(game, &game->blobs[seat], game->blobs[seat].mass + mass);
    game->seat_states[seat].eaten += mass;
}

static void attract(Blobs *game, int seat)
{
    const Circle self = game->blobs[seat].circle;
    for (Blob *food = game->blobs + first_loose(game); food < game->blobs + game->count; food++) {
        const Vec way = vec_subtract(self.at, food->circle.at);
        if (food->hue == HUE_GREEN && food->safe_ticks == 0 &&
            vec_within(way, self.radius + MAGNET_REACH))
            food->velocity = vec_resize(way, MAGNET_SPEED);
    }
}

static void leech(Blobs *game, int seat)
{
    const int rate = LEECH_MASS * (seat_has(game, seat, PICK_BIG_MOUTH) ? 2 : 1);
    for (int other = 0; other < game->seats; other++)
        if (leech_reaches(game, seat, other)) {
            mass_forfeit(game, &game->blobs[other], rate);
            gain(game, seat, rate);
        }
}

static void sow(Blobs *game, int seat)
{
    const Blob self = game->blobs[seat];
    if (game->counts[HUE_GREEN] >= game->keys[KEY_GREEN] + SEED_LIMIT ||
        vec_within(self.velocity, PER_SECOND(4)))
        return;
    Blob *seed = life_add_blob(game, HUE_GREEN,
                               SEED_MASS + (seat_has(game, seat, PICK_MAGNET) ? MASS(1) : 0),
                               self.circle.at);
    seed->safe_ticks = SEED_TICKS;
}

void powers_tick(Blobs *game)
{
    for (int seat = 0; seat < game->player_count; seat++) {
        Player *player = &game->players[seat];
        if (has_pair(player->picks, PICK_SHELL, PICK_QUILLS))
            count_down(&player->shell_wait);
        if (game->blobs[seat].mass == 0)
            continue;
        if (has_pick(player->picks, PICK_MAGNET) && game->ticks % MAGNET_TICKS == 0)
            attract(game, seat);
        if (has_pick(player->picks, PICK_SOWER) && game->ticks % SOWING_TICKS == 0)
            sow(game, seat);
        if (has_pick(player->picks, PICK_BRAMBLE) && thorns_shelter(game, &game->blobs[seat]))
            gain(game, seat, BRAMBLE_MASS);
        if (has_pick(player->picks, PICK_NIMBLE) && game->ticks % 8 == 0)
            effects_mark(&game->effects, game->blobs[seat].circle.at, "===--", 32, MINT);
        leech(game, seat);
    }
}

void powers_squirt_ink(Blobs *game, int seat, int times)
{
    const Circle self = game->blobs[seat].circle;
    if (!seat_has(game, seat, PICK_INK))
        return;
    for (int i = 0; i < INK_BLOTS; i++)
        effects_mark(&game->effects,
                     vec_add(self.at, vec_times(vec_from_angle(DEGREES(137) * i), 2 + i / 3)),
                     "%%%:.", DAZE_TICKS, VIOLET);
    for (int other = game->player_count; other < game->seats; other++)
        if (circles_touch((Circle){self.at, self.radius + INK_REACH}, game->blobs[other].circle))
            game->seat_states[other].dazed_ticks = times * DAZE_TICKS;
}

void powers_prick(Blobs *game, const Blob *victim, const Blob *attacker)
{
    if (seat_has(game, seat_of(game, victim), PICK_QUILLS))
        game->seat_states[seat_of(game, attacker)].is_pricked = true;
}

bool powers_use_shell(Blobs *game, Blob *prey)
{
    const int seat = seat_of(game, prey);
    if (!has_shell(game, seat))
        return false;
    game->players[seat].shell_wait = SHELL_REGROWTH_TICKS;
    game->blobs[seat].safe_ticks = prey->safe_ticks = SHELL_SAFE_TICKS;
    effects_explode(&game->effects, prey->circle.at, prey->circle.radius + FIXED(3), SAND);
    effects_label(&game->effects, cell_of(prey->circle.at), SAND, "PTUI");
    return true;
}
