/* The hash of everything that decides how a game of shots goes on, or what it is worth. */
#include "state.h"

static void hash_roll_ball(Hash *hash, const RollBall *ball)
{
    HASH_INTS(hash, ball->piece, (int)ball->kind, ball->number, ball->banks, ball->started_by,
              ball->has_bounced, ball->is_jumping);
}

static void hash_roll(Hash *hash, const Roll *roll)
{
    const Stroke *stroke = &roll->stroke;
    hash_mask(hash, roll->tiles.breakable);
    HASH_INTS(hash, roll->count, stroke->ticks, stroke->tick_left, stroke->first_met,
              stroke->cue_banks, stroke->contacts, stroke->bricks, stroke->drop_count,
              (int)stroke->spin, stroke->has_met_cushion, stroke->jumps, stroke->rescues,
              stroke->bends, stroke->has_potted, stroke->has_echo_struck, roll->echoes);
    hash_vec(hash, stroke->jumped_hole);
    for (int i = 0; i < roll->count; i++) {
        hash_body(hash, &roll->bodies[i]);
        hash_roll_ball(hash, &roll->balls[i]);
    }
    for (int i = 0; i < stroke->drop_count; i++)
        hash_roll_ball(hash, &stroke->drops[i].ball);
}

void shots_hash(const void *state, Hash *hash)
{
    const Shots *game = state;
    const Aim *aim = &game->aim;
    hash_ints(hash, game->table.keys, KEY_COUNT);
    hash_word(hash, game->seed);
    hash_roll(hash, &game->roll);
    HASH_INTS(hash, aim->stop, aim->power, (int)aim->spin, aim->across.direction, aim->across.ticks,
              aim->across.idle_ticks, aim->upright.direction, aim->upright.ticks,
              aim->upright.idle_ticks, aim->idle_ticks, aim->was_acting, aim->was_jumping);
    HASH_INTS(hash, (int)game->difficulty, (int)game->phase, game->ticks, game->phase_ticks,
              game->absent_ticks, game->act_wait_ticks, game->turn, game->player_count,
              game->shooter_count, game->shooter, game->opener, game->frame, game->frames,
              game->frame_strokes, game->par, game->stroke_limit, game->drops_scored,
              (int)game->even_group, game->winning_side, (int)game->result, (int)game->outcome,
              game->hand.x, game->hand.y, game->hand_home.x, game->hand_home.y, game->hand_jumps,
              game->is_hurried, game->owed, game->is_team, game->drawn_holes);
    for (int i = 0; i < ROLL_BODY_LIMIT; i++)
        hash_body(hash, &game->bodies_before[i]);
    for (int i = game->drawn_holes; i < game->table.hole_count; i++)
        hash_vec(hash, game->table.hole_centres[i]);
    for (const Shooter *shooter = game->shooters; shooter < game->shooters + PLAYER_LIMIT;
         shooter++)
        HASH_INTS(hash, shooter->score, shooter->strokes, shooter->potted, shooter->fouls,
                  shooter->jumps, (int)shooter->picks, shooter->streak, shooter->mulligans,
                  shooter->lost_gambles, shooter->has_hindsight);
}
