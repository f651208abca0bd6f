/* The whole of a generated level: who attacks, in how many waves and how hard. */
#include "generator.h"

#include "../invaders.h"
#include "formation.h"
#include "structures.h"

enum { GOLD_PERCENT = 72, ESCORT_ROWS = 2 };

typedef enum Attack {
    ATTACK_PLAIN,
    ATTACK_CARGO,
    ATTACK_ARMOUR,
    ATTACK_DIVERS,
    ATTACK_MIXED,
    ATTACK_SHIP
} Attack;

static const struct {
    int armour_percent, diver_percent;
    NameList names, lines;
} attacks[] = {
    [ATTACK_PLAIN] =
        {0, 0, NAMES("Patrol", "Vanguard", "Parade", "Column", "Picket"),
         NAMES("They come in fours of a colour. Finish one before you start on the next.",
               "A raiding party in close order. Trim its sides, and it drops less often.",
               "No tricks, only numbers. Each set that you make multiplies the next.")},
    [ATTACK_CARGO] =
        {10, 0, NAMES("Convoy", "Freight", "Caravan", "Cargo"),
         NAMES("Their holds are full. Catch what falls, if you can get under it in time.",
               "A supply run, lightly guarded. A gift is worth a step, but not a cannon.")},
    [ATTACK_ARMOUR] =
        {40, 0, NAMES("Phalanx", "Bulwark", "Anvil", "Legion", "Rampart"),
         NAMES("Their armour takes two hits. A set of it gives BLAST, to open up the rest.",
               "Heavy plate, and slow to fall. Begin on it early, before it is low.")},
    [ATTACK_DIVERS] = {0, 35, NAMES("Talons", "Hornets", "Kestrels", "Squall", "Harriers"),
                       NAMES(
                           "Divers leave the ranks and come through your shields. Meet them high.",
                           "Shoot the divers where they sit, and their set gives you GUARD.")},
    [ATTACK_MIXED] =
        {20, 22, NAMES("Onslaught", "Host", "Siege", "Storm", "Invasion"),
         NAMES("Armour holds you up while the divers come round it. Choose which goes first.",
               "Everything that they have, wave upon wave. Keep the beam for the last.")},
    [ATTACK_SHIP] = {15, 15, NAMES("Dreadnought", "Flagship", "Citadel", "Carrier", "Colossus"),
                     NAMES(
                         "Dig one hole to her core, and keep to it. Leave the ::: when they show.",
                         "Her escort makes sets, and sets multiply each hit on her core.")},
};

static Attack choose_attack(Draft *draft)
{
    if (draft->twist == TWIST_MOTHERSHIP)
        return ATTACK_SHIP;
    return (Attack)RANDOM_WEIGHTED(
        &draft->ideas, BY_GRADE(draft, 40, 15, 5, 0, 0), BY_GRADE(draft, 35, 20, 10, 5, 0),
        BY_GRADE(draft, 15, 25, 20, 20, 15), BY_GRADE(draft, 10, 25, 25, 20, 20),
        BY_GRADE(draft, 0, 0, 15, 25, 35), BY_GRADE(draft, 0, 15, 25, 30, 30));
}

/* Of three waves the second is light: a pause for breath before the heaviest. */
static void add_waves(Draft *draft, Attack attack)
{
    static const int percents[][3] = {{90, 110}, {100, 65, 120}};
    const bool is_escort = attack == ATTACK_SHIP;
    const int waves = is_escort || draft->grade == 1 ? 2 : 3;
    const int budget =
        is_escort ? BY_GRADE(draft, 14, 14, 16, 18, 20) : BY_GRADE(draft, 28, 32, 36, 40, 46);
    draft->keys[KEY_WAVES] = is_escort && draft->grade <= 2 ? 1 : waves;
    draft_begin_drawing(draft, "map");
    for (int wave = 0; wave < draft->keys[KEY_WAVES]; wave++) {
        const int rows = is_escort
                             ? ESCORT_ROWS
                             : random_between(&draft->random, 4, BY_GRADE(draft, 4, 5, 5, 5, 5));
        Plot plot =
            formation_draw(&draft->random, (WaveOrder){budget * percents[waves - 2][wave] / 100,
                                                       rows, attacks[attack].armour_percent,
                                                       attacks[attack].diver_percent});
        if (wave > 0)
            buffer_add_byte(&draft->drawings, '\n');
        plot_write(&plot, &draft->drawings);
        plot_free(&plot);
    }
}

static void set_attack_keys(Draft *draft, Attack attack)
{
    int *keys = draft->keys;
    const bool has_ship = attack == ATTACK_SHIP;
    keys[KEY_MARCH] =
        has_ship ? BY_GRADE(draft, 5, 6, 7, 9, 12) : BY_GRADE(draft, 20, 23, 26, 29, 35);
    keys[KEY_BOMB_SPEED] =
        BY_GRADE(draft, 6, 7, 7, 8, 9) + (draft->twist == TWIST_FAST_BOMBS ? 3 : 0);
    keys[KEY_RELOAD] =
        has_ship ? BY_GRADE(draft, 230, 190, 200, 170, 110) : BY_GRADE(draft, 110, 110, 85, 75, 55);
    keys[KEY_CALM] = BY_GRADE(draft, 500, 400, 250, 250, 250);
    keys[KEY_DIVE_EVERY] = BY_GRADE(draft, 7, 5, 4, 4, 3);
    keys[KEY_DROP_EVERY] = attack == ATTACK_CARGO || has_ship ? 10 : 20;
    keys[KEY_EXTRA_LIFE] = draft->twist == TWIST_ONE_LIFE ? 0 : 800;
    if (draft->twist == TWIST_ONE_LIFE)
        keys[KEY_LIVES] = 1;
    if (draft->twist == TWIST_GIFTS)
        keys[KEY_DROP_EVERY] = 4;
    if (has_ship) {
        keys[KEY_SAUCER] = false;
        keys[KEY_CORE_HITS] = 9;
    }
}

bool invaders_draw_draft(Draft *draft)
{
    const Attack attack = choose_attack(draft);
    const bool is_open_ground = draft->twist == TWIST_NO_SHIELDS ||
                                random_chance(&draft->ideas, BY_GRADE(draft, 0, 0, 8, 15, 25));
    draft_entitle(draft,
                  NAMES("Crimson", "Dawn", "Midnight", "Cobalt", "Silent", "Lunar", "Winter",
                        "Orion", "Vega", "Outer", "Hollow", "Rogue", "Copper", "Polar", "Sirius",
                        "Twilight"),
                  attacks[attack].names);
    TEXT_SET(draft->about, "%s%s", random_name(&draft->random, attacks[attack].lines),
             is_open_ground ? " You have no cover." : "");
    set_attack_keys(draft, attack);
    if (attack == ATTACK_SHIP) {
        Plot ship = structures_draw_ship(&draft->random);
        draft_add_drawing(draft, "ship", &ship);
    }
    add_waves(draft, attack);
    if (is_open_ground) {
        draft->keys[KEY_SHIELDS] = 0;
    } else {
        Plot shields =
            structures_draw_shields(&draft->random, random_between(&draft->random, 20, 34));
        draft_add_drawing(draft, "shields", &shields);
    }
    return true;
}

Judgement invaders_judge_draft(const void *state, Draft *draft)
{
    const Player *bot = &((const Invaders *)state)->players[0];
    draft->keys[KEY_GOLD] = bot->score * GOLD_PERCENT / 100 / 100 * 100;
    return bot->deaths == 0 ? JUDGED_FIT : JUDGED_UNFIT;
}
