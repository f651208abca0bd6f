/* Which pieces a roll has on the table, and copying it. */
#include "roll.h"

static void add_rolling_body(Roll *roll, int index, Piece piece)
{
    static const int masses[] = {
        [KIND_CUE] = PLAIN_MASS, [KIND_PLAIN] = PLAIN_MASS, [KIND_HEAVY] = 14, [KIND_LIGHT] = 2};
    roll->bodies[roll->count] = (Body){piece.circle, .mass = masses[piece.kind]};
    roll->balls[roll->count++] = (RollBall){index, piece.kind, piece.number, .started_by = NO_BALL};
}

void roll_set_up(Roll *roll, const Table *table)
{
    *roll = (Roll){table, table_arena(table), .tiles = table->map.tiles};
    roll->arena.restitution = FIXED_ONE;
    roll_put_back(roll, CUE_BALL, table->start.at);
    for (int i = 0; i < table->piece_count; i++)
        add_rolling_body(roll, i, table->pieces[i]);
}

void roll_copy(Roll *copy, const Roll *roll)
{
    *copy = *roll;
    copy->owns_tiles = false;
    copy->arena.hits = NULL;
    copy->arena.hit_count = copy->arena.hit_capacity = 0;
}

void roll_free(Roll *roll)
{
    arena_free(&roll->arena);
    if (roll->owns_tiles)
        tiles_free(&roll->tiles);
}

int roll_find(const Roll *roll, int piece)
{
    for (int i = 0; i < roll->count; i++)
        if (roll->balls[i].piece == piece)
            return i;
    return NO_BALL;
}

Vec roll_cue_position(const Roll *roll)
{
    return roll->bodies[roll_find(roll, CUE_BALL)].circle.at;
}

void roll_remove(Roll *roll, int body)
{
    roll->count--;
    roll->bodies[body] = roll->bodies[roll->count];
    roll->balls[body] = roll->balls[roll->count];
}

void roll_put_back(Roll *roll, int piece, Vec at)
{
    Piece placed = piece <= CUE_BALL ? (Piece){KIND_CUE, .circle = roll->table->start}
                                     : roll->table->pieces[piece];
    placed.circle.at = at;
    add_rolling_body(roll, piece, placed);
}
