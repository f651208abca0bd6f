/* The rules of the picks of Invaders. */
#include "support.h"

static void begin_with(const char *map, PickSet picks)
{
    char text[200];
    TEXT_SET(text, "shields: 0\ncalm: 60\nmarch: 1\n[map]\n%s\n", map);
    begin(text);
    player->picks = picks;
}

static void fire_once_at(int column)
{
    player->cannon.x = cell_centre((Point){column, 0}).x;
    hold_input(run, (Input){.act = true}, 1);
    wait_unbombed(50);
}

#define WITH(pick) ((PickSet)1 << PICK_##pick)

static const struct {
    PickSet picks;
    int columns_off, kills;
} volleys[] = {{0, 0, 1},
               {0, 32, 0},
               {WITH(TWIN_GUNS), 0, 2},
               {WITH(DRILL), 0, 3},
               {WITH(SHRAPNEL), 0, 3},
               {WITH(WINGMAN), 6, 2},
               {WITH(SEEKERS), 30, 1},
               {WITH(RICOCHET), 28, 1}};

TEST_EACH(one_volley_kills_as_many_as_its_picks_say, LENGTH(volleys))
{
    begin_with("OOOOOOOOO\nOOOOOOOOO\nOOOOOOOOO", volleys[each].picks);
    fire_once_at(game->fleet.aliens[4].at.x + 2 + volleys[each].columns_off);
    ck_assert_int_eq(player->kills, volleys[each].kills);
}

TEST(a_bubble_stops_one_hit_and_not_the_next)
{
    begin_with("OOOOOOOOO", WITH(BUBBLE));
    for (int hits = 1; hits <= 2; hits++) {
        drop_bomb_at((Point){cannon_column(player), CANNON_ROW - 1});
        hold_input(run, (Input){0}, 60);
        ck_assert_int_eq(player->deaths, hits - 1);
    }
}

TEST_EACH(a_mirror_turns_a_bomb_into_a_shot_and_is_not_worn, 2)
{
    begin("calm: 60\nmarch: 1\n[map]\nOOOOOOOOO\n");
    player->picks = each ? WITH(MIRRORS) : 0;
    int column = 20;
    while (!shields_cover(game, column))
        column++;
    drop_bomb_at((Point){column + 2, SHIELD_ROW - 2});
    while (game->bombs[BOMB_PLUNGER].flying)
        hold_input(run, (Input){0}, 1);
    ck_assert(player->shots[0].flying == each);
    ck_assert((mask_count(game->shields) == mask_count(game->whole_shields)) == each);
}
