/* One tick of a toy: bare physics, and keys that poke it. */
#include "changes.h"

#define SHAKE PER_SECOND(30)
#define TOY_TOP_SPEED PER_SECOND(60)
#define TOY_GRAVITY FIXED_RATIO(8, 1000)
#define FALLING_RESTITUTION FIXED_RATIO(85, 100)

enum { REPEAT_TICKS = 8 };

/* Adds or removes one ball, or a fiftieth of them where there are many. */
static void change_count(Chase *game, int direction)
{
    const int step = 1 + game->left / 50;
    if (direction > 0 && !rack_add_balls(game, KIND_PLAIN, step))
        effects_label(&game->effects, rect_middle(mask_extent(game->table.map.tiles.walls)), RED,
                      "NO ROOM");
    if (direction < 0)
        for (int i = 0; i < step && game->left > 1; i++)
            rack_remove_body(game, game->count - 1);
}

static void shake(Chase *game)
{
    for (Body *body = game->bodies; body < game->bodies + game->count; body++) {
        if (body->mass == 0)
            continue;
        body->velocity = vec_add(body->velocity, random_direction(&game->random, SHAKE));
        body->velocity = vec_subtract(body->velocity, vec_times(game->arena.gravity, 60));
    }
}

void toy_tick(Chase *game, Input input)
{
    const Input last = game->players[0].last_input;
    game->players[0].last_input = input;
    game->held_ticks = input.y == last.y ? game->held_ticks + 1 : 0;
    if (input.y != 0 && game->held_ticks % REPEAT_TICKS == 0)
        change_count(game, -input.y);
    if (input.x != 0 && last.x == 0)
        game->arena.gravity.y = game->arena.gravity.y == 0 ? TOY_GRAVITY : 0;
    if (input.act && !last.act)
        shake(game);

    /* Shaking, or falling through an edge that wraps, would otherwise add speed without end. */
    for (Body *body = game->bodies; body < game->bodies + game->count; body++)
        if (!vec_within(body->velocity, TOY_TOP_SPEED))
            body->velocity = vec_resize(body->velocity, TOY_TOP_SPEED);

    game->arena.restitution = game->arena.gravity.y == 0 ? FIXED_ONE : FALLING_RESTITUTION;
    arena_step(&game->arena, game->bodies, game->count);
    for (int i = 0; i < int_min(game->arena.hit_count, CONTACTS_REMEMBERED); i++)
        effects_contact(&game->effects, game->arena.hits[i].cell);
}
