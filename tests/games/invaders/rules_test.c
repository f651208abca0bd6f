/* Each rule of Invaders as a scenario. */
#include "support.h"

#include "support/hashed.h"

TEST(the_fleet_is_five_by_eleven_and_steps_one_alien_at_a_time)
{
    begin(NULL);
    ck_assert_int_eq(game->fleet.alive, 55);
    for (int stepped = 0, tick = 0; tick < 80; tick++) {
        const Fleet before = game->fleet;
        wait_unbombed(1);
        for (int i = 0; i < 55; i++)
            if (!point_equal(before.aliens[i].at, game->fleet.aliens[i].at)) {
                ck_assert_int_eq(i, stepped++);
                ck_assert_int_ne(before.aliens[i].frame, game->fleet.aliens[i].frame);
            }
        ck_assert_int_eq(stepped, (tick + 1) * 36 / 60);
    }
}

static int columns_marched(const char *text)
{
    begin(text);
    const int before = game->fleet.aliens[0].at.x;
    wait_unbombed(50);
    return game->fleet.aliens[0].at.x - before;
}

TEST(a_thinner_fleet_is_faster)
{
    ck_assert_int_eq(columns_marched("SSSSS\nSSSSS"), 3);
    ck_assert_int_eq(columns_marched("S"), 30);
}

TEST(the_fleet_reverses_and_drops_at_the_edge_and_landing_ends_the_game)
{
    begin("OO");
    const Alien *alien = &game->fleet.aliens[1];
    while (alien->at.y == 1)
        wait_unbombed(1);
    ck_assert_int_eq(game->fleet.direction, -1);
    ck_assert_int_eq(alien->at.y, 2);
    ck_assert_int_eq(alien->at.x + ALIEN_WIDTH, FIELD_WIDTH - 2);
    player->lives = 99;
    wait_unbombed(SECONDS(120));
    ck_assert(game->landed);
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
    ck_assert_int_lt(mask_count(game->shields), mask_count(game->whole_shields) / 4);
}

TEST(a_shot_through_the_blank_part_of_an_alien_misses)
{
    begin("classic: yes\nshields: 0\n[map]\nS");
    Alien *squid = &game->fleet.aliens[0];
    squid->frame = 1;
    shoot_at(squid->at.x);
    ck_assert(squid->alive);
    squid->frame = 0;
    shoot_at(squid->at.x);
    ck_assert(!squid->alive);
}

TEST(shots_pass_through_the_blank_parts_of_aliens_in_real_play)
{
    begin(NULL);
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 1, false);
    int near_misses = 0;
    while (run->ticks < SECONDS(120)) {
        run_tick(run, auto_player_inputs(&bot, run));
        for (int i = 0; i < game->fleet.count && player->shots[0].flying; i++) {
            const Alien *alien = &game->fleet.aliens[i];
            if (alien->alive && rect_contains((Rect){alien->at.x, alien->at.y, ALIEN_WIDTH, 1},
                                              player->shots[0].at))
                near_misses++;
        }
    }
    ck_assert_int_gt(near_misses, 0);
}

TEST(a_hit_kills_one_alien_and_the_last_kill_starts_a_lower_wave)
{
    static const int scores[] = {10, 30, 60};
    begin("shields: 0\nclassic: yes\n[map]\nS\nC\nO");
    for (int i = 0; i < 3; i++) {
        shoot_at(game->fleet.aliens[0].at.x + 1);
        ck_assert_int_eq(game->fleet.alive, 2 - i);
        ck_assert_int_eq(player->score, scores[i]);
    }
    while (game->wave == 1)
        wait_unbombed(1);
    ck_assert_int_eq(game->fleet.aliens[2].at.y, 2);
}

TEST(no_wave_starts_too_low_to_dodge)
{
    begin(NULL);
    for (int wave = 0; wave < 30; wave++) {
        wave_begin(game);
        const int feet = game->fleet.aliens[0].at.y + ALIEN_HEIGHT;
        ck_assert_int_le(feet, SHIELD_ROW - 2);

        /* A quarter of a second to see the bomb, and then three columns to clear it. */
        Cannon cannon = {.x = FIXED(40)};
        for (int tick = 15; tick < (CANNON_ROW - feet) * TICKS_PER_SECOND / bomb_speed(game);
             tick++)
            cannon_steer(&cannon, 1);
        ck_assert_int_ge(fixed_floor(cannon.x), 43);
    }
}

TEST(shields_are_eroded_from_both_sides_until_a_shot_gets_through)
{
    begin(NULL);
    const int whole = mask_count(game->shields);
    const int column = mask_bounds(game->shields).x + 1;
    shoot_at(column);
    ck_assert_int_eq(mask_count(game->shields), whole - 1);
    ck_assert(!mask_get(game->shields, column, 2));
    drop_bomb_at((Point){column, SHIELD_ROW - 1});
    hold_input(run, (Input){0}, 8);
    ck_assert(!mask_get(game->shields, column, 0) && !game->bombs[BOMB_PLUNGER].flying);
    shoot_at(column);
    shoot_at(column);
    ck_assert_int_gt(player->score, 0);
}

TEST(three_kinds_of_bomb_fall_and_one_is_aimed)
{
    begin(NULL);
    int dropped[BOMB_KINDS] = {0};
    for (int tick = 0; tick < 600; tick++) {
        hold_input(run, (Input){0}, 1);
        for (int kind = 0; kind < BOMB_KINDS; kind++)
            if (game->bombs[kind].flying)
                dropped[kind]++;
        const Missile *aimed = &game->bombs[BOMB_ROLLING];
        EXPECT(!aimed->flying || abs(aimed->at.x - 40) <= 4, "aimed at %d", aimed->at.x);
        if (tick % 4 == 0)
            memset(game->bombs, 0, sizeof game->bombs);
    }
    ck_assert(dropped[0] > 0 && dropped[1] > 0 && dropped[2] > 0);
}

static int bombs_dropped(int score)
{
    begin("shields: 0\nextra-life: 0\n[map]\nOOOOOOOOOOO");
    player->plain_score = score;
    player->cannon.x = FIXED(2);
    int count = 0;
    for (int tick = 0; tick < SECONDS(30); tick++) {
        game->fleet.frozen_ticks = 2;
        hold_input(run, (Input){0}, 1);
        for (int kind = 0; kind < BOMB_KINDS; kind++)
            if (game->bombs[kind].flying && game->bombs[kind].age == 1)
                count++;
    }
    return count;
}

TEST(bombs_come_faster_with_the_score)
{
    ck_assert_int_lt(bombs_dropped(0), bombs_dropped(300));
    ck_assert_int_lt(bombs_dropped(300), bombs_dropped(3100));
}

TEST_EACH(a_shot_always_meets_a_bomb_in_its_column, 14)
{
    begin("shields: 0\n[map]\nO");
    drop_bomb_at((Point){40, 4 + each % 2});
    game->bombs[BOMB_PLUNGER].credit = each / 2 * 9;
    hold_input(run, (Input){.act = true}, 1);
    while (player->shots[0].flying)
        hold_input(run, (Input){0}, 1);
    ck_assert_int_gt(player->shots[0].at.y, 5);
}

TEST(the_saucer_pays_300_for_the_23rd_shot)
{
    begin("shields: 0\nstart-row: 2\n[map]\nOOOOOOOO");
    wait_unbombed(SAUCER_WAIT_TICKS - 1);
    ck_assert(!game->saucer.flying);
    wait_unbombed(60);
    ck_assert(game->saucer.flying && game->saucer.direction == -1);
    player->shots_fired = 23;
    player->shots[0] =
        (Missile){.flying = true, .at = {saucer_column(&game->saucer) + 2, 1}, .way = {0, -1}};
    wait_unbombed(3);
    ck_assert_int_eq(player->score, 300);
    EXPECT_TEXT(screen_of(run, (View){0}).text + 81, "300");
}

TEST(three_lives_and_one_extra)
{
    begin(NULL);
    player->plain_score = 1500;
    wait_unbombed(5);
    for (int lives = 4; lives > 0; lives--) {
        ck_assert_int_eq(player->lives, lives);
        ck_assert(!run_is_over(run));
        player->plain_score += 1500;
        drop_bomb_at((Point){40, CANNON_ROW});
        wait_unbombed(100);
    }
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_LOST);
}

TEST(the_cannon_answers_at_once_and_a_tap_and_stop_goes_less_than_an_alien)
{
    begin(NULL);
    hold_input(run, (Input){.x = 1, .act = true}, 1);
    ck_assert(fixed_floor(player->cannon.x) == 41 && player->shots[0].flying);
    hold_input(run, (Input){.x = 1, .act = true}, 11);
    ck_assert_int_lt(fixed_floor(player->cannon.x), 40 + ALIEN_WIDTH);
    ck_assert_int_eq(player->shots_fired, 1);
}

TEST(armour_takes_two_hits)
{
    begin("shields: 0\n[map]\nA");
    shoot_at(game->fleet.aliens[0].at.x + 1);
    ck_assert_int_eq(game->fleet.alive, 1);
    shoot_at(game->fleet.aliens[0].at.x + 1);
    ck_assert_int_eq(game->fleet.alive, 0);
}

TEST(a_diver_rams_a_cannon_that_stands_still)
{
    begin("dive-every: 1\nmarch: 5\n[map]\nD");
    wait_unbombed(SECONDS(4));
    ck_assert_int_eq(player->deaths, 1);
}

TEST(the_hull_goes_cell_by_cell_to_the_core)
{
    begin("classic: yes\nwaves: 1\nshields: 0\nship-speed: 0\ncore-hits: 2\n[ship]\n#@#\n###\n###");
    for (int shot = 1; shot <= 2; shot++) {
        shoot_at(game->ship.at.x + 1);
        ck_assert_int_eq(mask_count(game->ship.hull), 9 - shot);
        ck_assert_int_eq(game->ship.hits_left, 2);
    }
    shoot_at(game->ship.at.x + 1);
    shoot_at(game->ship.at.x + 1);
    wait_unbombed(SECONDS(2));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    ck_assert_int_eq(run->statuses[0].medal, MEDAL_GOLD);
}

TEST(an_invaders_level_that_cannot_be_won_is_refused)
{
    expect_refused(&invaders_game, "waves: 1\n[ship]\n###", (Place){2, 1}, "core");
    expect_refused(&invaders_game, "waves: 1\n[map]\n...", (Place){3, 1}, "no alien");
    expect_refused(&invaders_game, "waves: 1", (Place){1, 1}, "nothing to shoot");
}

static bool is_fire_held(const Run *played)
{
    return played->game->controls(&played->level, false).holds_fire(played->state, 0);
}

TEST(auto_fire_spares_the_shield_that_the_cannon_is_under)
{
    begin(NULL);
    ck_assert(!is_fire_held(run));
    player->cannon.x = FIXED(mask_bounds(game->shields).x + 4);
    ck_assert(is_fire_held(run));
}

TEST(the_invaders_hash_covers_its_state)
{
    run = run_with_seats(&invaders_game, "[map]\nSD\n[ship]\n#@V", PLAYER_LIMIT, 1);
    game = run->state;
    EXPECT_HASHED(run, game->difficulty);
    expect_hashed(run, &game->random, game->fleet.aliens + game->fleet.count);
    expect_hashed(run, &game->fleet.count, &game->fleet.dive_wait + 1);
    expect_hashed(run, &game->ship.at, game->players + PLAYER_LIMIT);
    EXPECT_HASHED(run, game->fleet.has_dropped);
    EXPECT_HASHED(run, game->players[2].shots[0].has_hit);
    expect_hashed(run, run->level.values, run->level.values + KEY_THEME);
}

TEST(the_beam_burns_a_column_and_its_bombs_spares_the_shields_and_is_spent)
{
    begin("[map]\nA.A\nO.O\nO.O\n[shields]\n################################################");
    const int shields = mask_count(game->shields);
    for (int column = 0; column < 2; column++) {
        player->cannon.x = FIXED(game->fleet.aliens[column].at.x + 2);
        game->fleet.frozen_ticks = 1000;
        drop_bomb_at((Point){cannon_column(player), 10});
        hold_input(run, (Input){.second = true}, 1);
        ck_assert(game->fleet.alive == 3 && game->bombs[BOMB_PLUNGER].flying == (column == 1));
        wait_unbombed(SECONDS(1));
    }
    ck_assert_int_eq(mask_count(game->shields), shields);
}

TEST_EACH(a_hurt_mothership_warns_for_over_a_second_and_then_fires_its_rays, 2)
{
    begin("shields: 0\nship-speed: 0\ncore-hits: 3\n[ship]\n##@##");
    wait_unbombed(SECONDS(20));
    ck_assert(game->ship.warning_ticks == 0 && player->deaths == 0);
    for (int hit = 0; hit <= each; hit++)
        shoot_at(game->ship.at.x + 2);
    int columns[RAY_LIMIT];
    while (game->ship.warning_ticks == 0 || game->ship.phase <= each) {
        player->cannon.x = FIXED(4);
        wait_unbombed(1);
    }
    const int count = ship_find_rays(&game->ship, columns);
    ck_assert_int_eq(count, each ? RAY_LIMIT : 1);
    player->cannon.x = FIXED(columns[count - 1]);
    wait_unbombed(90);
    EXPECT_TEXT(screen_of(run, (View){0}).text, "STAND CLEAR");
    ck_assert_int_eq(player->deaths, 0);
    wait_unbombed(15);
    ck_assert_int_eq(player->deaths, 1);
}

TEST(a_diver_that_rams_the_cannon_bursts_there_and_pays_double)
{
    begin("shields: 0\ndive-every: 1\n[map]\nDO");
    while (player->deaths == 0)
        wait_unbombed(1);
    ck_assert_int_eq(player->score, 80);
    ck_assert_int_ge(cell_of(game->effects.explosions[0].at).y, CANNON_ROW - ALIEN_HEIGHT);
}

TEST(scouts_begins_with_some_safe_seconds)
{
    run = run_of_level(&invaders_game, "scouts", 1);
    game = run->state;
    while (!game->bombs[0].flying && !game->bombs[1].flying && !game->bombs[2].flying)
        hold_input(run, (Input){0}, 1);
    ck_assert(run->ticks > SECONDS(6) && run->ticks < SECONDS(7));
}
