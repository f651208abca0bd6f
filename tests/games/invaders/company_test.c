/* The rules that Invaders has for company. */
#include "invaders/changes.h"
#include "invaders/invaders.h"
#include "support/runs.h"
#include "support/test.h"

extern const Game invaders_game;

static Run *run;
static Invaders *game;

static void begin(const char *level, int seats, uint64_t seed)
{
    run_free(run);
    run = run_with_seats(&invaders_game, level, seats, seed);
    game = run->state;
}

static void bomb(int seat)
{
    game->bombs[BOMB_PLUNGER] =
        (Missile){.flying = true, .at = {cannon_column(&game->players[seat]), CANNON_ROW}};
    hold_input(run, (Input){0}, 1);
}

TEST(one_death_does_not_freeze_the_others_and_the_next_cannon_is_safe_for_a_moment)
{
    begin("shields: 0\nreload: 1000\n[map]\nOOOO", 2, 1);
    const int column = cannon_column(&game->players[0]);
    const Point alien = game->fleet.aliens[0].at;
    bomb(1);
    hold_input(run, (Input){.x = -1, .act = true}, 30);
    ck_assert(game->players[0].lives == 3 && game->players[1].lives == 2);
    ck_assert_int_lt(cannon_column(&game->players[0]), column - 5);
    ck_assert(game->players[0].shots[0].flying && game->fleet.aliens[0].at.x > alien.x);
    hold_input(run, (Input){0}, 60);
    ck_assert(is_in_action(&game->players[1]));
    bomb(1);
    ck_assert_int_eq(game->players[1].lives, 2);
    hold_input(run, (Input){0}, 80);
    bomb(1);
    ck_assert_int_eq(game->players[1].lives, 1);
}

TEST(a_kill_scores_for_whoever_fired)
{
    begin("shields: 0\nmarch: 1\n[map]\nC\nC", 3, 1);
    game->players[2].cannon.x = FIXED(game->fleet.aliens[0].at.x + 2);
    run_tick(run, (Input[]){{.act = true}, {0}, {.act = true}});
    hold_input(run, (Input){0}, 40);
    ck_assert(run->statuses[0].score == 0 && run->statuses[1].score == 0);
    ck_assert(run->statuses[2].score == 20 && run->statuses[2].place == 1);
    ck_assert(run->statuses[0].place == 2 && run->statuses[1].place == 2);
}

TEST(a_player_who_is_out_returns_with_the_next_wave_and_the_run_is_lost_with_the_last)
{
    begin("lives: 1\nbonus: no\nshields: 0\nreload: 1000\n[map]\nO", 2, 1);
    bomb(1);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(!run_is_over(run) && !is_in_action(&game->players[1]));
    alien_kill(game, &game->players[0], &game->fleet.aliens[0], true);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(game->wave == 2 && game->players[1].lives == 1 && game->players[0].lives == 1);
    bomb(0);
    bomb(1);
    hold_input(run, (Input){0}, SECONDS(2));
    ck_assert(run_is_over(run) && !run_has_winner(run));
}

TEST(every_cannon_is_aimed_at_in_its_turn)
{
    begin("classic", 3, 1);
    bool is_aimed_at[PLAYER_LIMIT] = {false};
    while (run->ticks < SECONDS(15)) {
        game->fleet.frozen_ticks = 2;
        hold_input(run, (Input){0}, 1);
        for (int seat = 0; seat < PLAYER_LIMIT && game->bombs[BOMB_ROLLING].flying; seat++)
            if (abs(game->bombs[BOMB_ROLLING].at.x - cannon_column(&game->players[seat])) <= 4)
                is_aimed_at[seat] = true;
        memset(game->bombs, 0, sizeof game->bombs);
    }
    ck_assert(is_aimed_at[0] && is_aimed_at[1] && is_aimed_at[2]);
    const ScreenText shot = screen_of(run, (View){0});
    ck_assert(strstr(shot.text, "[=1=]") && strstr(shot.text, "[=2=]") &&
              strstr(shot.text, "[=3=]"));
}
