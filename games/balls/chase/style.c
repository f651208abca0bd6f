/* The chase and the toys as the host sees them: their keys, start and end. */
#include "style.h"
#include "../table/picture.h"
#include "changes.h"

#include <arcade/copying.h>
#include <arcade/memory.h>
#include <stdlib.h>

#define GAME_RESTITUTION FIXED_RATIO(9, 10)

enum { CUE_MASS = 8, PUSH_TAP_TICKS = 16 };

static Controls chase_controls(const Level *level, bool wheel)
{
    (void)wheel;
    const bool toy = level->kind == LEVEL_TOY;
    const Press pulse = {PRESS_PULSE, toy ? 1 : THRUST_TICKS};

    const Press push = {PRESS_NUDGE, PUSH_TAP_TICKS};
    const Scheme usual = {.across = push,
                          .up = push,
                          .down = push,
                          .act = push,
                          .advice = "A tap is one push. A hold pushes until you let go."};
    return (Controls){
        .across = pulse,
        .up = pulse,
        .down = pulse,
        .act = pulse,
        .hold_hints =
            toy ? "up|add|down|remove|<- ->|gravity|space|shake" : "arrows|push|space|brake",
        .press_advice = toy ? "Or only watch." : "Each tap is one push. Tap again to go faster.",
        .usual = toy ? (Scheme){.advice = NULL} : usual,
    };
}

const char *chase_help(const Level *level)
{
    if (level->kind == LEVEL_TOY)
        return "A toy: balls that bounce, and nothing to win. Add more, take some\n"
               "away, switch gravity on and off, or give them a shake.";
    return "You are the ball with the @. Get behind the pack, and drive into\n"
           "it along its arrows. The balls light up and go the way that you\n"
           "were going, and a hole draws in lit ones inside its dotted ring.\n"
           "\n"
           " (*2*) lit for 2 s  (=H=) heavy: double  (L) light  ==|= brick\n"
           " (XXX) hot: stuns you, as a hole does   <-=*=-> bumper: relights\n"
           "\n"
           "The balls of one strike are a chain: the first pays 100, the next\n"
           "200, and so on, and each adds time. A strike that sinks nothing is\n"
           "a miss. A cushion puts a light out, and dark balls gather again.\n"
           "In company a ball scores for whoever lit it.";
}

static Copy copy_chase(const void *state)
{
    Chase *game = duplicate(state, sizeof *game);
    const Arena *arena = &game->arena;
    Tiles *tiles = &game->table.map.tiles;
    *tiles = tiles_copy(tiles);
    game->arena = (Arena){arena->size, arena->wraps, .walls = arena->walls ? tiles->walls : NULL,
                          arena->gravity, arena->restitution};
    game->bodies = duplicate(game->bodies, (size_t)game->count * sizeof(Body));
    game->balls = duplicate(game->balls, (size_t)game->count * sizeof(Ball));
    game->body_capacity = game->ball_capacity = game->count;
    return (Copy){.state = game, &game->effects};
}

static void free_chase_copy(void *state)
{
    Chase *game = state;
    tiles_free(&game->table.map.tiles);
    arena_free(&game->arena);
    free(game->bodies);
    free(game->balls);
    free(game);
}

static void stop_chase(void *state)
{
    Chase *game = state;
    table_free(&game->table);
    arena_free(&game->arena);
    free(game->bodies);
    free(game->balls);
    free(game);
}

static bool set_up(Chase *game, const Level *level, Error *error)
{
    const Place top = drawing_place(&level->document.drawings[0], (Point){0, 0});
    const Table *table = &game->table;
    if (!table_lay(&game->table, level, error))
        return false;
    if (!game->toy)
        for (int seat = 0; seat < game->player_count; seat++)
            rack_add_body(game, (Body){.circle.radius = CHASE_CUE_RADIUS, .mass = CUE_MASS},
                          KIND_CUE);
    for (int i = 0; i < table->piece_count - table->drawn_balls; i++)
        rack_add_body(game, (Body){.circle = table->pieces[i].circle}, KIND_BUMPER);
    rack_add_drawn(game);
    if (!game->toy && !rack_place_cues(game))
        return fail_at(error, top, "there is no room for %d cue balls; clear the floor round the S",
                       game->player_count);
    game->arena = table_arena(table);
    game->arena.restitution = GAME_RESTITUTION;
    game->arena.gravity.y = game->toy ? gravity_of(game) : 0;

    const Place place = level->places[KEY_BALLS];
    game->pack.circle.at = table->start.at;
    game->quota = table->keys[KEY_RACKS] *
                  (table->drawn_balls > 0 ? table->drawn_balls : table->keys[KEY_BALLS]);
    if (rack_add_balls(game, KIND_HOT, game->toy ? 0 : table->keys[KEY_HOT]) && rack_up(game))
        return true;
    return fail_at(
        error, place.line > 0 ? place : top,
        "there is room for only %d of the %d balls; draw a larger arena or ask for fewer",
        game->left, table->keys[KEY_BALLS]);
}

static void *start_chase(const Setup *setup, Error *error)
{
    Chase *game = allocate(1, sizeof *game);
    game->toy = setup->level->kind == LEVEL_TOY;
    game->random = (Random){setup->seed};
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
    game->full_clock = SECONDS(setup->level->values[KEY_CLOCK]) *
                       by_difficulty(setup->difficulty, 150, 100, 75) / 100;
    game->clock = game->full_clock;
    if (set_up(game, setup->level, error))
        return game;
    stop_chase(game);
    return NULL;
}

static void tick_chase(void *state, const Input *inputs)
{
    Chase *game = state;
    game->ticks++;
    effects_tick(&game->effects);
    if (game->toy)
        toy_tick(game, seat_inputs_merged(inputs, game->player_count));
    else
        chase_rules_tick(game, inputs);
}

const Game *chase_style(void)
{
    static const Art art = {.draws_large = true,
                            table_draw_backdrop,
                            chase_draw_hud,
                            chase_sidebar,
                            chase_draw_underlay,
                            table_draw_poster};
    static const Company company = {.seat_status = chase_status, chase_report};
    static const Copying copying = {copy_chase, free_chase_copy};
    static const Game style = {.controls = chase_controls,
                               .start = start_chase,
                               .stop = stop_chase,
                               .tick = tick_chase,
                               .draw = chase_draw,
                               .hash = chase_hash,
                               .bot = chase_bot,
                               .art = &art,
                               .company = &company,
                               .copying = &copying};
    return &style;
}

Vec chase_cue_ball_at(const void *state)
{
    return ((const Chase *)state)->bodies[0].circle.at;
}

void chase_set_medals(const void *state, Buffer *assignments)
{
    const Status status = chase_style()->company->seat_status(state, 0);
    buffer_format(assignments, "gold=%d\ngold-misses=%d\n", status.score,
                  int_max(1, ((const Chase *)state)->players[0].misses));
}
