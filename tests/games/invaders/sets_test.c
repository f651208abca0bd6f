/* Sets, weapons, the stragglers and the bonus stage. */
#include "support.h"

#define OPEN_GROUND "shields: 0\nsaucer: no\ndive-every: 60\n[map]\n"

static const Alien *alien_at(int column, int row)
{
    const Alien *alien = game->fleet.aliens;
    while (alien->column != column || alien->row != row)
        alien++;
    return alien;
}

static void shoot_column(int column)
{
    shoot_at(alien_at(column, 0)->home.x + 1);
}

TEST_EACH(four_of_a_colour_give_its_weapon_and_raise_the_multiplier, WEAPON_NONE)
{
    Phrase level;
    const char kind = "SCOAD"[each];
    TEXT_SET(level.text, OPEN_GROUND "%c%c%c%c.OOOOO", kind, kind, kind, kind);
    begin(level.text);
    for (int column = 0; column < SET_SIZE; column++) {
        ck_assert(player->multiplier == 1 && weapon_of(&player->cannon) == WEAPON_NONE);
        while (alien_at(column, 0)->alive)
            shoot_column(column);
    }
    ck_assert(player->multiplier == 2 && weapon_of(&player->cannon) == (Weapon)each);
    EXPECT_TEXT(screen_of(run, (View){0}).text, weapon_names[each]);
}

TEST(another_colour_ends_a_set_and_a_miss_does_not)
{
    begin(OPEN_GROUND "OOOCOOOOSSSS");
    for (int column = 0; column < 7; column++)
        shoot_column(column);
    ck_assert(player->set_count == 3 && player->sets == 0 && player->score == 80);
    shoot_at(2);
    shoot_column(7);
    ck_assert_int_eq(player->sets, 1);
    shoot_column(8);
    ck_assert_int_eq(player->score, 90 + 2 * 30);
}

TEST(a_classic_level_has_no_sets)
{
    begin("classic: yes\n" OPEN_GROUND "OOOOOOOO");
    for (int column = 0; column < 6; column++)
        shoot_column(column);
    ck_assert(player->score == 60 && player->charge == 0 && player->cannon.weapon_ticks == 0);
}

TEST(the_multiplier_falls_a_step_at_a_time_without_hits_and_two_with_a_cannon)
{
    begin(OPEN_GROUND "OOOOOO");
    player->multiplier = 5;
    wait_unbombed(COOLING_TICKS - 1);
    ck_assert_int_eq(player->multiplier, 5);
    wait_unbombed(1);
    ck_assert_int_eq(player->multiplier, 4);
    cannon_wreck(game, player, (Point){0, 0}, HARM_BOMB);
    ck_assert_int_eq(player->multiplier, 2);
}

/* The shot goes up the middle of a block of three by two. Only the alien that it meets first may
 * end a set. */
TEST_EACH(each_weapon_takes_its_own_share_of_a_block, WEAPON_NONE + 1)
{
    static const int kills[] = {[WEAPON_PIERCE] = 2, [WEAPON_WIDE] = 3,  [WEAPON_RAPID] = 1,
                                [WEAPON_BLAST] = 6,  [WEAPON_GUARD] = 1, [WEAPON_NONE] = 1};
    begin(OPEN_GROUND "CCC..OOOOO\nCOC");
    cannon_arm(&player->cannon, (Weapon)each, WEAPON_TICKS);
    shoot_at(alien_at(1, 0)->home.x + 2);
    wait_unbombed(5);
    ck_assert_int_eq(player->kills, kills[each]);
    ck_assert(player->set_colour == WEAPON_RAPID && player->set_count == 1);
}

TEST(rapid_fire_is_nearly_twice_as_quick_and_a_guard_stops_a_bomb)
{
    begin(OPEN_GROUND "OOOOOO");
    player->cannon.x = FIXED(3);
    hold_input(run, (Input){.act = true}, SECONDS(1));
    ck_assert_int_eq(player->shots_fired, 3);
    cannon_arm(&player->cannon, WEAPON_RAPID, WEAPON_TICKS);
    hold_input(run, (Input){.act = true}, SECONDS(1));
    ck_assert_int_eq(player->shots_fired, 3 + 6);

    cannon_arm(&player->cannon, WEAPON_GUARD, WEAPON_TICKS);
    drop_bomb_at((Point){3, CANNON_ROW - 2});
    hold_input(run, (Input){0}, SECONDS(1));
    ck_assert_int_eq(player->deaths, 0);
}

TEST(a_gift_falls_and_gives_its_weapon)
{
    begin("drop-every: 1\n" OPEN_GROUND "OOOOOO");
    shoot_column(0);
    ck_assert(game->gift.flying);
    game->gift_kind = GIFT_PIERCE;
    wait_unbombed(SECONDS(3));
    ck_assert(weapon_of(&player->cannon) == WEAPON_PIERCE);
}

TEST_EACH(the_last_aliens_come_to_a_cannon_that_stands_anywhere, 8)
{
    begin("lives: 6\n" OPEN_GROUND "OCSOCSOCSO");
    for (int i = 0; i < 7; i++)
        alien_kill(game, player, &game->fleet.aliens[i + 2], false);
    player->cannon.x = FIXED(4 + 10 * each);
    while (game->fleet.alive > 0 && run->ticks < SECONDS(15)) {
        hold_input(run, (Input){.act = true}, 1);
        memset(game->bombs, 0, sizeof game->bombs);
    }
    ck_assert_int_eq(game->fleet.alive, 0);
}

TEST_EACH(the_bonus_stage_cannot_harm_and_pays_most_for_every_alien, 2)
{
    begin("waves: 2\n[map]\nO");
    while (!game->is_bonus_stage)
        let_play(run, PLAYER_BOT, 1);
    const int score = player->score;
    const int began = run->ticks;
    while (game->interlude_ticks == 0)
        let_play(run, each ? PLAYER_BOT : PLAYER_IDLE, 1);
    ck_assert(player->deaths == 0 && run->ticks - began < SECONDS(11));
    ck_assert_int_eq(game->bonus_kills, each ? FLIGHTS * SET_SIZE : 0);
    ck_assert(each ? game->wave_bonus > 0 : player->score == score);
    hold_input(run, (Input){0}, SECONDS(1));
    ck_assert(game->wave == 2 && mask_count(game->shields) > 0);
}
