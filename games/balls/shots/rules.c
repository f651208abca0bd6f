/* One tick of a game of shots: whose turn it is, and how it goes from phase to phase. */
#include "changes.h"
#include "space.h"

enum {
    HURRIED_TICKS = 5,   /* of rolling, in each tick of the game */
    ACT_WAIT_TICKS = 20, /* so that a late press, meant to start or to hurry, does not shoot */
    REST_TICKS = 75,
    POINTS_PER_FOUL = 100,
    POINTS_PER_STROKE_LEFT = 500,
    POINTS_PER_DUEL = 2000,
};

static void enter_phase(Shots *game, Phase phase)
{
    game->phase = phase;
    game->phase_ticks = game->absent_ticks = 0;
    game->act_wait_ticks = ACT_WAIT_TICKS;
    if (phase != PHASE_AIM && phase != PHASE_HAND)
        return;
    game->roll.picks = game->shooters[game->shooter].picks;
    game->owed = count_own_balls(game, game->shooter);
    game->wanted = find_wanted(game);
    if (phase == PHASE_AIM) {
        game->turn++;
        game->aim.spin = SPIN_NONE;
        stops_lay(&game->stops, &game->roll, game->wanted);

        /* A learner has to find the ball, starting from up and to the right. */
        game->aim.stop =
            game->table.keys[KEY_COACH] ? game->stops.count * 5 / 6 : game->stops.nearest;
    }
}

/* The seed moves the cue ball up or down the table, so that no two duels break alike. */
static void shift_cue_ball(Shots *game)
{
    const Vec shift = {0, random_between(&(Random){~game->seed}, -FIXED(6), FIXED(6))};
    roll_remove(&game->roll, roll_find(&game->roll, CUE_BALL));
    roll_put_back(&game->roll, CUE_BALL,
                  space_find_near(&game->roll, vec_add(game->table.start.at, shift)));
}

void begin_frame(Shots *game)
{
    roll_free(&game->roll);
    game->table.hole_count = game->drawn_holes;
    roll_set_up(&game->roll, &game->table);
    if (is_duel(game))
        shift_cue_ball(game);
    game->shooter = (game->opener + game->frame++) % game->shooter_count;
    game->frame_strokes = 0;
    enter_phase(game, PHASE_AIM);
}

/* The cue ball is lifted off the table, if it is still on it. Where there is no room to choose
 * from, it is simply put back. */
static void give_ball_in_hand(Shots *game)
{
    const int cue = roll_find(&game->roll, CUE_BALL);
    const Vec wanted = cue == NO_BALL ? game->table.start.at : game->roll.bodies[cue].circle.at;
    if (cue != NO_BALL)
        roll_remove(&game->roll, cue);
    const Vec spot = space_find_near(&game->roll, cell_centre(cell_of(wanted)));
    if (space_is_free(&game->roll, spot)) {
        game->hand = game->hand_home = cell_of(spot);
        game->hand_jumps = 0;
        enter_phase(game, PHASE_HAND);
    } else {
        roll_put_back(&game->roll, CUE_BALL, wanted);
        enter_phase(game, PHASE_AIM);
    }
}

static void put_blacks_back(Shots *game)
{
    const Stroke *stroke = &game->roll.stroke;
    for (const Drop *drop = stroke->drops; drop < stroke->drops + stroke->drop_count; drop++)
        if (is_black(&drop->ball))
            roll_put_back(
                &game->roll, drop->ball.piece,
                space_find_near(&game->roll, game->table.pieces[drop->ball.piece].circle.at));
}

static void add_stroke(Shots *game)
{
    game->shooters[game->shooter].strokes++;
    game->frame_strokes++;
}

/* Alone a fault costs a stroke, and in company points. */
static void charge_fault(Shots *game)
{
    Shooter *shooter = &game->shooters[game->shooter];
    shooter->fouls++;
    if (is_puzzle(game))
        add_stroke(game);
    else if (!is_duel(game))
        shooter->score = int_max(0, shooter->score - POINTS_PER_FOUL);
}

/* Each settle function applies a ruling, and says whether the frame is over. */
static bool settle_duel(Shots *game, Ruling ruling)
{
    const int side = game->shooter % 2;
    if (game->even_group == GROUP_OPEN && ruling.first_group != GROUP_OPEN && !ruling.is_foul &&
        !is_break(game))
        game->even_group =
            (ruling.first_group == GROUP_REDS) == (side == 0) ? GROUP_REDS : GROUP_GREENS;
    const int side_strokes = game->shooters[side].strokes + game->shooters[side + 2].strokes;
    if (!ruling.clears && (!ruling.is_early_black || is_break(game)) &&
        side_strokes < game->stroke_limit)
        return false;
    game->winning_side = ruling.clears && !ruling.is_foul ? side : 1 - side;
    for (int shooter = game->winning_side; shooter < game->shooter_count; shooter += 2)
        game->shooters[shooter].score += POINTS_PER_DUEL;
    game->result = game->winning_side == 0 ? OUTCOME_WON : OUTCOME_LOST;
    return true;
}

static bool settle_puzzle(Shots *game, Ruling ruling)
{
    Shooter *shooter = &game->shooters[0];
    const int left = game->stroke_limit - shooter->strokes;
    if (ruling.clears && game->table.level->kind == LEVEL_ENDLESS) {
        game->stroke_limit += game->par;
        if (left + game->par <= 0)
            game->result = OUTCOME_LOST;
    } else if (ruling.clears && left >= 0) {
        shooter->score += left * POINTS_PER_STROKE_LEFT;
        game->result = OUTCOME_WON;
    } else if (left <= 0) {
        game->result = OUTCOME_LOST;
    }
    return ruling.clears || game->result != OUTCOME_PLAYING;
}

static bool settle_company(Shots *game, Ruling ruling)
{
    const bool is_over =
        ruling.clears || game->frame_strokes >= game->stroke_limit + game->shooter_count;
    if (is_over && game->frame >= game->frames)
        game->result = OUTCOME_WON;
    return is_over;
}

static bool settle_team(Shots *game, Ruling ruling)
{
    if (ruling.clears || game->frame_strokes >= game->stroke_limit)
        game->result = ruling.clears ? OUTCOME_WON : OUTCOME_LOST;
    return game->result != OUTCOME_PLAYING;
}

static bool settle(Shots *game, Ruling ruling)
{
    if (is_duel(game))
        return settle_duel(game, ruling);
    if (game->is_team)
        return settle_team(game, ruling);
    return is_puzzle(game) ? settle_puzzle(game, ruling) : settle_company(game, ruling);
}

static void end_stroke(Shots *game)
{
    const Ruling ruling = rule_on(game, &game->roll);
    const bool is_fault = ruling.is_foul || (ruling.is_early_black && !is_break(game));
    announce_stroke(game, ruling);
    if (ruling.potted == 0 && game->roll.stroke.jumps > 0)
        game->shooters[game->shooter].jumps++;
    if (is_fault)
        charge_fault(game);
    const Favour favour = favours_follow_stroke(game, ruling);
    if (settle(game, ruling)) {
        enter_phase(game, PHASE_REST);
        return;
    }
    if (ruling.is_early_black)
        put_blacks_back(game);
    if (((ruling.potted == 0 || is_fault) && favour != FAVOUR_ANOTHER_GO) || game->is_team)
        game->shooter = (game->shooter + 1) % game->shooter_count;
    if (ruling.is_foul || favour == FAVOUR_BALL_IN_HAND)
        give_ball_in_hand(game);
    else
        enter_phase(game, PHASE_AIM);
}

static void show_hits(Shots *game, int bricks_before)
{
    const Roll *roll = &game->roll;
    for (int i = 0; i < roll->arena.hit_count; i++) {
        const Hit *hit = &roll->arena.hits[i];
        effects_contact(&game->effects, hit->cell);
        if (hit->b == HIT_WALL && roll->stroke.bricks > bricks_before)
            effects_burst(&game->effects, cell_centre(hit->cell), 6, ORANGE);
        else if (hit->b != HIT_WALL && roll->balls[hit->b].kind == KIND_BUMPER)
            game->flashes_until[roll->balls[hit->b].piece] = game->ticks + KICK_FLASH_TICKS;
    }
}

/* Names what has happened to the balls since the roll was as `before`. */
static void show_events(Shots *game, const Stroke *before, int echoes_before)
{
    const Roll *roll = &game->roll;
    const Stroke *stroke = &roll->stroke;
    const Point middle = rect_middle(mask_extent(game->table.rails));
    if (stroke->jumps > before->jumps)
        effects_label(&game->effects, cell_of(stroke->jumped_hole), ORANGE, " TOO FAST ");
    if (stroke->bends > before->bends)
        effects_label(&game->effects, roll->arena.hits[0].cell, PINK, " REBOUND ");
    if (stroke->rescues > 0 && before->rescues == 0)
        effects_label(&game->effects, cell_of(roll_cue_position(roll)), ORANGE, " SAVED ");
    if (roll->echoes > echoes_before)
        effects_label(&game->effects, cell_of(roll->bodies[roll->count - 1].circle.at), LILAC,
                      " ECHO ");
    if (stroke->has_potted && !before->has_potted && has_pick(roll->picks, PICK_QUAKE) &&
        count_targets(roll) > 0)
        effects_label(&game->effects, middle, RED, " ~~ QUAKE ~~ ");
}

/* Returns false once every ball is still. */
static bool roll_a_tick(Shots *game)
{
    bool is_moving = true;
    do {
        const Stroke before = game->roll.stroke;
        const int echoes_before = game->roll.echoes;
        is_moving = roll_on(&game->roll);
        show_events(game, &before, echoes_before);
        show_hits(game, before.bricks);
        score_drops(game);
    } while (is_moving && game->roll.stroke.tick_left > 0);
    return is_moving;
}

static void tick_rolling(Shots *game, bool hurries)
{
    if (hurries)
        game->is_hurried = true;
    for (int i = 0; i < (game->is_hurried ? HURRIED_TICKS : 1); i++)
        if (!roll_a_tick(game)) {
            end_stroke(game);
            return;
        }
}

static void shoot(Shots *game)
{
    favours_note_table(game);
    roll_strike(&game->roll, aim_shot(&game->aim, &game->stops));
    add_stroke(game);
    game->drops_scored = 0;
    game->is_hurried = false;
    game->notice_until = 0;
    enter_phase(game, PHASE_ROLL);
}

static void run_phase(Shots *game, AimKeys keys)
{
    const bool acts = keys.acts && game->act_wait_ticks == 0;
    if (game->phase == PHASE_AIM) {
        aim_move(&game->aim, &game->stops, keys);
        if (acts)
            shoot(game);
    } else if (game->phase == PHASE_HAND) {
        hand_move(game, keys);
        if (acts && space_is_free(&game->roll, cell_centre(game->hand))) {
            roll_put_back(&game->roll, CUE_BALL, cell_centre(game->hand));
            enter_phase(game, PHASE_AIM);
        }
    } else if (game->phase == PHASE_ROLL) {
        tick_rolling(game, keys.acts || keys.jumps);
    } else if (game->phase_ticks >= REST_TICKS && game->result == OUTCOME_PLAYING) {
        begin_frame(game);
    } else if (game->phase_ticks >= REST_TICKS) {
        game->outcome = game->result;
    }
}

/* Only the shooter's keys aim, but while the balls roll anybody may hurry them. */
static Input choose_input(const Shots *game, const Input *inputs)
{
    if (game->phase == PHASE_ROLL)
        return seat_inputs_merged(inputs, game->player_count);
    if (game->shooter < game->player_count)
        return inputs[game->shooter];
    return shots_bot(game, &(Seat){.index = game->shooter});
}

void shots_tick(void *state, const Input *inputs)
{
    Shots *game = state;
    const Input input = choose_input(game, inputs);
    game->ticks++;
    game->phase_ticks++;
    game->absent_ticks = input.absent ? game->absent_ticks + 1 : 0;
    count_down(&game->act_wait_ticks);
    effects_tick(&game->effects);
    run_phase(game, aim_read(&game->aim, input));
}
