/* A game of shots as the host sees it: its keys, its start and its end. */
#include "style.h"
#include "../table/picture.h"
#include "changes.h"
#include "search.h"

#include <arcade/memory.h>
#include <stdlib.h>

/* With fewer balls than this the first to play has too much of the game, so each player opens a
 * frame. */
enum { BALLS_FOR_ONE_FRAME = 7, BUMPER_LIMIT = ROLL_BODY_LIMIT - DRAWN_BALL_LIMIT - 1 };

static Controls shots_controls(const Level *level, bool wheel)
{
    (void)level;
    (void)wheel;
    const Press step = {PRESS_STEP, 1};
    const char *const advice = "Tap to aim finely, and hold to swing round.";
    return (Controls){step,
                      step,
                      step,
                      step,
                      .has_third = true,
                      .hold_hints = "<- ->|aim|up down|power|f|spin|e|next ball|space|shoot",
                      .press_advice = advice,
                      .usual = {step, step, step, step, .advice = advice}};
}

const char *shots_help(const Level *level)
{
    if (style_of(level) == STYLE_DUEL)
        return "Aim the white ball, set the power and shoot. The first colour\n"
               "that you pot is yours, and you go on for as long as you pot it.\n"
               "When your colour is gone, pot the black to win.\n"
               "\n"
               "  ( @ ) cue ball   ( R ) red   (=G=) green   (#8#) black\n"
               "\n"
               "It is a foul to sink the cue ball, not to hit your own colour\n"
               "first, or to send no ball to a cushion or a hole. The other side\n"
               "may then put the cue ball anywhere. Potting the black too soon, or\n"
               "with a foul, loses. Three or four play odd seats against even.";
    return "Aim the white ball, set the power and shoot. White dots show its\n"
           "path, and coloured ones that of the ball which it will hit. Where\n"
           "they end in ? the rest is up to your eye. A ball that is too fast\n"
           "jumps the hole. With spin the white follows (f) or draws back (d).\n"
           "\n"
           " ( @ ) cue ball  (=H=) heavy  (L) light  (#8#) black: it goes last\n"
           " <-=*=-> bumper  ==|= bricks: hit them hard  > > > downhill\n"
           "\n"
           "Sinking the cue ball costs a stroke, and you put it back anywhere.\n"
           "Banks, plants (one ball potted by another) and several balls in\n"
           "one shot multiply the score. In company a pot keeps the table.";
}

static int par_of(const Table *table)
{
    return table->keys[KEY_PAR] > 0 ? table->keys[KEY_PAR] : table->drawn_balls;
}

static bool check_duel(const Table *table, Error *error)
{
    const Place place = table->level->places[KEY_STYLE];
    int counts[GROUP_GREENS + 1] = {0};
    for (const Piece *piece = table->pieces; piece < table->pieces + table->piece_count; piece++) {
        if (piece->kind == KIND_HEAVY || piece->kind == KIND_LIGHT)
            return fail_at(error, place, "a duel has only numbered balls; take out the H and L");
        if (is_target(piece->kind))
            counts[ball_group(&(RollBall){.kind = piece->kind, .number = piece->number})]++;
    }
    if (table->level->kind == LEVEL_ENDLESS)
        return fail_at(error, place, "a duel has a winner, so it cannot be endless");
    return (counts[GROUP_OPEN] == 1 && counts[GROUP_REDS] > 0 &&
            counts[GROUP_REDS] == counts[GROUP_GREENS]) ||
           fail_at(error, place,
                   "a duel needs one 8, and as many balls above it as below; draw a T and give "
                   "'balls: 15'");
}

static bool check_shots(const Table *table, Error *error)
{
    const Drawing *drawing = &table->level->document.drawings[0];
    if (table->drawn_balls == 0)
        return fail_at(
            error, drawing_place(drawing, (Point){0, 0}),
            "there is no ball to pot; add a ball, which is a digit, or a triangle, which is a T");
    if (table->keys[KEY_STROKES] > 0 && table->keys[KEY_STROKES] < par_of(table))
        return fail_at(error, table->level->places[KEY_STROKES],
                       "strokes cannot be fewer than par, which is %d", par_of(table));
    if (table->piece_count - table->drawn_balls > BUMPER_LIMIT)
        return fail_at(error,
                       drawing_place(drawing, cell_of(table->pieces[BUMPER_LIMIT].circle.at)),
                       "more than the limit of %d bumpers", BUMPER_LIMIT);
    for (int i = 0; i < table->piece_count; i++)
        if (table->pieces[i].kind == KIND_BUMPER &&
            circles_touch(table->pieces[i].circle, table->start))
            return fail_at(error, drawing_place(drawing, cell_of(table->start.at)),
                           "the cue ball overlaps a bumper");
    return table->style != STYLE_DUEL || check_duel(table, error);
}

static void stop_shots(void *state)
{
    Shots *game = state;
    roll_free(&game->roll);
    table_free(&game->table);
    search_free(game->search);
    free(game->stops.items);
    free(game);
}

/* The seed chooses who opens in company, where a duel is broken from, and when the bot slips. */
static void seat_shooters(Shots *game, const Setup *setup)
{
    game->is_in_tour = setup->tour && !setup->tour->is_journey;
    game->roster = setup_roster(setup);
    game->player_count = game->roster->count;
    game->shooter_count = game->player_count + (is_duel(game) ? game->player_count % 2 : 0);
    game->seed = is_puzzle(game) ? 0 : setup->seed;
    game->opener = random_below(&(Random){game->seed}, game->player_count);
    game->frames = game->table.drawn_balls < BALLS_FOR_ONE_FRAME ? game->player_count : 1;
    game->is_team = setup_is_journey(setup) && game->player_count > 1;
    for (int seat = 0; seat < game->player_count; seat++)
        game->shooters[seat].picks = setup_picks(setup, seat);
}

static void *start_shots(const Setup *setup, Error *error)
{
    Shots *game = allocate(1, sizeof *game);
    if (!table_lay(&game->table, setup->level, error) || !check_shots(&game->table, error)) {
        stop_shots(game);
        return NULL;
    }
    const int *keys = game->table.keys;
    game->search = search_new(&game->table);
    game->difficulty = setup->difficulty;
    game->drawn_holes = game->table.hole_count;
    game->par = par_of(&game->table);
    game->stroke_limit = keys[KEY_STROKES] > 0 ? keys[KEY_STROKES] : 2 * game->par + 2;
    if (setup->difficulty == DIFFICULTY_EASY)
        game->stroke_limit += (game->stroke_limit + 1) / 2;
    game->aim.power = USUAL_POWER;
    seat_shooters(game, setup);
    begin_frame(game);
    return game;
}

const Game *shots_style(void)
{
    static const Art art = {.draws_large = true,
                            table_draw_backdrop,
                            shots_draw_hud,
                            shots_sidebar,
                            shots_draw_underlay,
                            table_draw_poster};
    static const Company company = {.seat_status = shots_status, shots_report};
    static const Game style = {.controls = shots_controls,
                               .start = start_shots,
                               .stop = stop_shots,
                               .tick = shots_tick,
                               .draw = shots_draw,
                               .hash = shots_hash,
                               .bot = shots_bot,
                               .art = &art,
                               .company = &company};
    return &style;
}

Vec shots_cue_ball_at(const void *state)
{
    const Roll *roll = &((const Shots *)state)->roll;
    const int index = roll_find(roll, CUE_BALL);
    return index >= 0 ? roll->bodies[index].circle.at : (Vec){0, 0};
}

void shots_set_medals(const void *state, Buffer *assignments)
{
    const Shots *game = state;
    const int strokes = game->shooters[0].strokes;
    buffer_format(assignments, "par=%d\n", strokes);
    if (game->table.keys[KEY_STROKES] > 0 && game->table.keys[KEY_STROKES] < strokes + 2)
        buffer_format(assignments, "strokes=%d\n", strokes + 2);
}
