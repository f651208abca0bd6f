/* One tick of Blobs. */
#include "blobs.h"

enum {
    THINK_TICKS = 8, /* between a rival's decisions */
    BREATH_TICKS =
        96, /* of which a rival moves for `pace` percent, and then gets its breath back */
    DECAY_TICKS = 15,
    REVIVAL_TICKS = 90,
    RIVAL_REVIVAL_TICKS = SECONDS(4),
    ENDING_TICKS = 70,
    TOY_ROUND_TICKS = SECONDS(90),
    POINTS_PER_SECOND_LEFT = 5,
};

static void ask_rivals(Blobs *game)
{
    for (int seat = 1; seat < game->seats; seat++) {
        if ((game->ticks + seat) % THINK_TICKS != 0)
            continue;
        const bool rests =
            (game->ticks + seat * 37) % BREATH_TICKS * 100 >= game->pace * BREATH_TICKS;
        game->seat_states[seat].input =
            rests ? (Input){0} : blobs_bot(game, &(Seat){.index = seat});
    }
}

/* `decay` is in thousandths a second. Nobody decays below the mass that they started with. */
static void decay(Blobs *game)
{
    for (int seat = 0; seat < game->seats && game->ticks % DECAY_TICKS == 0; seat++) {
        Blob *blob = &game->blobs[seat];
        const SeatState *seat_state = &game->seat_states[seat];
        const int64_t usual =
            (int64_t)blob->mass * game->keys[KEY_DECAY] * DECAY_TICKS / SECONDS(1000);
        const int loss = (int)usual + int_max(0, blob->mass - seat_state->limit) / 4;
        if (blob->mass > 0)
            mass_set(game, blob,
                     int_max(blob->mass - loss, int_min(blob->mass, seat_state->start_mass)));
    }
}

static void revive_the_dead(Blobs *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        if (game->blobs[seat].mass > 0)
            continue;
        const int dead_ticks = ++game->seat_states[seat].dead_ticks;
        if (seat == PLAYER && dead_ticks == 1 && game->verdict == OUTCOME_PLAYING) {
            game->lives--;
            game->deaths++;
        }
        const bool returns = seat == PLAYER
                                 ? game->lives > 0 && dead_ticks >= REVIVAL_TICKS
                                 : !has_goal(game, GOAL_LAST) && dead_ticks >= RIVAL_REVIVAL_TICKS;
        if (returns)
            life_revive(game, seat);
    }
}

static bool goal_is_met(const Blobs *game)
{
    const Blob *player = &game->blobs[PLAYER];
    if (has_goal(game, GOAL_MASS))
        return has_target_mass(game, player);
    if (has_goal(game, GOAL_EXIT))
        return has_target_mass(game, player) &&
               circle_touches_mask(player->circle, game->world.exits, NULL);
    return has_goal(game, GOAL_LAST) && player->mass > 0 && ranking_rivals_alive(game) == 0;
}

static void judge(Blobs *game)
{
    game->peak_mass = int_max(game->peak_mass, game->blobs[PLAYER].mass);
    if (game->verdict != OUTCOME_PLAYING) {
        game->outcome = ++game->ending_ticks == ENDING_TICKS ? game->verdict : OUTCOME_PLAYING;
    } else if (goal_is_met(game)) {
        game->verdict = OUTCOME_WON;
        game->bonus = game->clock / TICKS_PER_SECOND * POINTS_PER_SECOND_LEFT;
        game->blobs[PLAYER].safe_ticks = ENDING_TICKS + 1;
        effects_burst(&game->effects, game->blobs[PLAYER].circle.at, 24, YELLOW);
    } else if (game->lives == 0 || (game->level->kind == LEVEL_GOAL && --game->clock == 0)) {
        game->verdict = OUTCOME_LOST;
    }
}

static void play_tick(Blobs *game, Input input)
{
    game->seat_states[PLAYER].input = input;
    ask_rivals(game);
    motion_tick(game);
    contacts_resolve(game);
    decay(game);
    life_regrow(game);
    revive_the_dead(game);
    judge(game);
}

/* It has played out when blue is gone, or has nothing left to meet, or cannot find it. */
static void toy_tick(Blobs *game, Input input)
{
    motion_tick(game);
    contacts_resolve(game);
    const int *counts = game->counts;
    game->ending_ticks += counts[HUE_BLUE] == 0 || counts[HUE_RED] + counts[HUE_GREEN] == 0;
    if (game->ending_ticks < 2 * ENDING_TICKS && game->ticks < TOY_ROUND_TICKS &&
        !(input.act && game->ticks > 20))
        return;
    Error crowded; /* a round with a few blobs less does no harm */
    life_populate(game, &crowded);
    game->ticks = game->ending_ticks = 0;
}

void blobs_tick(void *state, const Input *inputs)
{
    Blobs *game = state;
    game->ticks++;
    effects_tick(&game->effects);
    (game->toy ? toy_tick : play_tick)(game, inputs[0]);
}
