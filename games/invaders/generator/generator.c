/* The whole of a generated level: who attacks, in how many waves and how hard. */
#include "generator.h"

#include "../invaders.h"
#include "formation.h"
#include "structures.h"

enum { GOLD_PERCENT = 72, GOLD_STEP = 500, ESCORT_ROWS = 2 };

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
    const char *titles[2], *news, *advice;
} attacks[] = {
    [ATTACK_PLAIN] =
        {0,
         0,
         {"{Dawn|Night|Border|Lunar|Silent|Outer} {Patrol|Raid|Picket|Watch|Parade}",
          "{First Contact|Close Order|Roll Call|Rank and File|Vanguard|Skirmish|Drill}"},
         "{A raiding party, in close order|No tricks, only numbers|They have come to test the "
         "guns|Plain ranks, and plenty of them}.",
         "{Finish one colour before the next|Trim the sides, and they drop less often|Each set "
         "multiplies the one after|Pick your weapon by its colour}."},
    [ATTACK_CARGO] = {10,
                      0,
                      {"{Ore|Fuel|Mail|Salt|Orion|Vega} {Convoy|Run|Train|Caravan|Freight}",
                       "{Windfall|Loose Cargo|Payday|Plunder|Spoils|Full Holds|Quartermaster}"},
                      "{Their holds are full|A supply run, lightly guarded|They are carrying more "
                      "than they can hold|This lot drop things}.",
                      "{Catch what falls, if you can get under it|A gift is worth a step, but not "
                      "a cannon|Look up before you run for a gift}."},
    [ATTACK_ARMOUR] = {40,
                       0,
                       {"{Iron|Cobalt|Steel|Granite|Brass|Lead} {Phalanx|Legion|Guard|Fist|Rain}",
                        "{Hard Cases|Tin Hats|Anvil|Heavy Metal|Thick Skins|Tortoise|Plate Mail}"},
                       "{The white ones take two hits|Heavy plate, and slow to fall|They have "
                       "brought armour|Some of these only crack at first}.",
                       "{A set of them gives BLAST|Begin on them while they are high|Do not leave "
                       "them for last|Crack four, and BLAST does the rest}."},
    [ATTACK_DIVERS] = {0,
                       35,
                       {"{Green|Night|Sky|Storm|Polar|Wild} {Talons|Hornets|Kestrels|Hawks|Wasps}",
                        "{Nosedive|Heads Up|Birds of Prey|Free Fall|Squall|Stoop|Plummet}"},
                       "{Divers leave the ranks|The green ones will not stay put|Some of these "
                       "come down to meet you|Watch for the ones that peel off}.",
                       "{Meet them while they are high|No shield stops one|Four of them give you "
                       "GUARD|Shoot them where they sit, if you can}."},
    [ATTACK_MIXED] = {20,
                      22,
                      {"{Crimson|Winter|Midnight|Last|Long|Grand} {Siege|Storm|Assault|Push|Host}",
                       "{Onslaught|All Arms|High Tide|No Quarter|Zero Hour|Deluge|Last Ditch}"},
                      "{Armour holds you up while divers come round it|Everything that they "
                      "have|Plate in the ranks, and divers among them}.",
                      "{Choose which goes first|Keep a beam for the last wave|The second wave is "
                      "your rest|Divers first, as a rule}."},
    [ATTACK_SHIP] =
        {15,
         15,
         {"The {Duchess|Behemoth|Matriarch|Widow|Regent|Eclipse|Warlord|Hive|Empress}",
          "{Dreadnought|Flagship|Citadel|Carrier|Colossus|Juggernaut|Big Sister|Black Star}"},
         "{She has come in person|Something large is behind the escort|Only the core matters|A "
         "capital ship, and her guard}.",
         "{Dig one hole, and keep to it|Leave the ::: as soon as they show|Sets from the escort "
         "multiply each hit|Her guns can be shot off}."},
};

static Attack choose_attack(Draft *draft)
{
    if (draft->twist == TWIST_MOTHERSHIP || draft->stage.is_event)
        return ATTACK_SHIP;
    const int weights[] = {[ATTACK_PLAIN] = BY_GRADE(draft, 40, 15, 5, 0, 0),
                           [ATTACK_CARGO] = BY_GRADE(draft, 35, 20, 10, 5, 0),
                           [ATTACK_ARMOUR] = BY_GRADE(draft, 15, 25, 20, 20, 15),
                           [ATTACK_DIVERS] = BY_GRADE(draft, 10, 25, 25, 20, 20),
                           [ATTACK_MIXED] = BY_GRADE(draft, 0, 0, 15, 25, 35),
                           [ATTACK_SHIP] =
                               draft->stage.number > 0 ? 0 : BY_GRADE(draft, 0, 15, 25, 30, 30)};
    return (Attack)draft_choose_idea(draft, weights, LENGTH(weights));
}

/* Of three waves the second is light: a pause for breath before the heaviest. */
static void add_waves(Draft *draft, Attack attack)
{
    static const int percents[][3] = {{90, 110}, {100, 65, 120}};
    const bool is_escort = attack == ATTACK_SHIP;
    const int waves = is_escort || draft->grade == 1 ? 2 : 3;
    const int budget =
        is_escort ? BY_GRADE(draft, 14, 14, 16, 18, 20) : BY_GRADE(draft, 28, 32, 36, 40, 46);
    const int played = is_escort && draft->grade <= 2 ? 1 : waves;
    draft->keys[KEY_WAVES] = played;
    draft_begin_drawing(draft, "map");
    for (int wave = 0; wave < played; wave++) {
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
        has_ship ? BY_GRADE(draft, 5, 6, 7, 9, 12) : BY_GRADE(draft, 20, 23, 26, 30, 40);
    keys[KEY_BOMB_SPEED] =
        BY_GRADE(draft, 6, 7, 7, 8, 9) + (draft->twist == TWIST_FAST_BOMBS ? 3 : 0);
    keys[KEY_RELOAD] =
        has_ship ? BY_GRADE(draft, 230, 190, 200, 160, 90) : BY_GRADE(draft, 110, 110, 85, 72, 48);
    keys[KEY_CALM] = BY_GRADE(draft, 500, 400, 250, 250, 250);
    keys[KEY_DIVE_EVERY] = BY_GRADE(draft, 7, 5, 4, 4, 3);
    keys[KEY_DROP_EVERY] = attack == ATTACK_CARGO || has_ship ? 10 : 20;
    keys[KEY_EXTRA_LIFE] = draft->twist == TWIST_ONE_LIFE || draft->grade == GRADE_LIMIT ? 0 : 800;
    if (draft->twist == TWIST_ONE_LIFE)
        keys[KEY_LIVES] = 1;
    if (draft->stage.number > 0)
        keys[KEY_EXTRA_LIFE] = keys[KEY_BONUS] = 0;
    if (draft->twist == TWIST_GIFTS)
        keys[KEY_DROP_EVERY] = 4;
    if (has_ship) {
        keys[KEY_SAUCER] = false;
        keys[KEY_CORE_HITS] = 9;
        keys[KEY_SHIP_SPEED] = random_between(&draft->random, 3, 5);
    }
}

/* A stage always has shields, as some picks work through them. */
bool invaders_draw_draft(Draft *draft)
{
    const Attack attack = choose_attack(draft);
    const bool is_open_ground = draft->twist == TWIST_NO_SHIELDS ||
                                (draft->stage.number == 0 &&
                                 random_chance(&draft->ideas, BY_GRADE(draft, 0, 0, 8, 15, 25)));
    draft_entitle(draft, attacks[attack].titles[random_chance(&draft->random, 55)]);
    draft_say(draft, attacks[attack].news);
    draft_say(draft,
              is_open_ground
                  ? "{You have no cover|The shields are gone|It is open ground, so keep moving}."
                  : attacks[attack].advice);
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

/* The first stages are gentler than levels of their grade, as lives must last. Picks kill faster,
 * so later stages have more waves. */
void invaders_harden_draft(Draft *draft)
{
    int *keys = draft->keys;
    const int steps = draft->stage.step - 1;
    keys[KEY_MARCH] = keys[KEY_MARCH] * (85 + 3 * steps + steps * steps / 2) / 100;
    keys[KEY_RELOAD] = keys[KEY_RELOAD] * 100 / (50 + 6 * steps);
    keys[KEY_BOMB_SPEED] += steps / 3 + int_max(0, steps - 12) - 1;
    keys[KEY_CORE_HITS] += 2 * steps;
    if (!draft->stage.is_event)
        keys[KEY_WAVES] += int_min(steps / 4, 4);
}

Judgement invaders_judge_draft(const void *state, Draft *draft)
{
    const Player *bot = &((const Invaders *)state)->players[0];
    draft->keys[KEY_GOLD] =
        GOLD_STEP * (int)divide_rounded(bot->score * GOLD_PERCENT / 100, GOLD_STEP);
    return bot->deaths == 0 ? JUDGED_FIT : JUDGED_UNFIT;
}
