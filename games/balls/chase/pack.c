/* The pack. Dark balls gather round a place that drifts about the table, so that one strike from
 * the right side can send them all to a hole. */
#include "changes.h"

#define PACK_CLEARANCE FIXED(10) /* from a wall or a bumper, so that the cue ball can get round */
#define GATHERING_SPEED PER_SECOND(18)

enum { PLACING_TRIES = 200, GATHERING_TICKS = 24, CLOSING_TICKS = 70 };

/* The pack keeps out of the holes' rings, or any touch would sink it. */
static bool suits_pack(const Chase *game, Vec at)
{
    const Table *table = &game->table;
    const Rect cells = cells_around(at, table->keys[KEY_WRAP] ? 0 : PACK_CLEARANCE);
    const Rect inside = rect_intersect(cells, mask_extent(table->barred));
    for (int i = 0; i < table->piece_count - table->drawn_balls; i++)
        if (vec_within(vec_subtract(table->pieces[i].circle.at, at),
                       BUMPER_RADIUS + PACK_CLEARANCE))
            return false;
    return inside.w == cells.w && inside.h == cells.h &&
           !mask_get(table->barred, cell_of(at).x, cell_of(at).y) &&
           !circle_touches_mask((Circle){at, PACK_CLEARANCE}, table->rails, NULL) &&
           !vec_within(table_toward_hole(table, at), FIXED(table->keys[KEY_PULL]) + PACK_CLEARANCE);
}

static bool is_near_cue(const Chase *game, Vec at)
{
    for (int seat = 0; seat < game->player_count; seat++)
        if (vec_within(vec_subtract(game->bodies[seat].circle.at, at), 2 * PACK_CLEARANCE))
            return true;
    return false;
}

/* On a table too small to suit it, the pack stays where it is, which at first is the start. */
void pack_place(Chase *game)
{
    game->pack.velocity = random_direction(&game->random, PER_SECOND(game->table.keys[KEY_SPEED]));
    for (int i = 0; i < PLACING_TRIES; i++) {
        const Vec at = random_position(&game->random, mask_extent(game->table.barred));
        if (suits_pack(game, at) && (!is_near_cue(game, at) || i > PLACING_TRIES / 2)) {
            game->pack.circle.at = at;
            return;
        }
    }
}

void pack_drift(Chase *game)
{
    Body *pack = &game->pack;
    const Vec next = table_fold(&game->table, vec_add(pack->circle.at, pack->velocity));
    if (suits_pack(game, next))
        pack->circle.at = next;
    else
        pack->velocity = random_direction(&game->random, PER_SECOND(game->table.keys[KEY_SPEED]));
    pack->circle.radius =
        FIXED_RATIO(game->table.keys[KEY_RADIUS], 100) * (Fixed)square_root(game->left);
}

void pack_gather(const Chase *game, Body *body)
{
    const Vec way = wrapped_offset(body->circle.at, game->pack.circle.at, table_wrap(&game->table));
    const Vec wanted = vec_resize(way, int_min(GATHERING_SPEED, vec_length(way) / CLOSING_TICKS));
    body->velocity = vec_blend(body->velocity, wanted, GATHERING_TICKS);
}
