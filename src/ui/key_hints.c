#include "key_hints.h"

#include "store/bindings.h"

#include <stdlib.h>
#include <string.h>

/* How a game writes each group of keys, and their actions. */
typedef struct KeyGroup {
    const char *written, *separator;
    Action actions[4];
    int count;
} KeyGroup;

static const KeyGroup groups[] = {
    {"arrows", "", {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT}, 4},
    {"<- ->", " ", {ACTION_LEFT, ACTION_RIGHT}, 2},
    {"up down", " ", {ACTION_UP, ACTION_DOWN}, 2},
    {"up", "", {ACTION_UP}, 1},
    {"down", "", {ACTION_DOWN}, 1},
    {"space", "", {ACTION_ACT}, 1},
    {"e", "", {ACTION_SECOND}, 1},
    {"f", "", {ACTION_AUTO_FIRE}, 1},
};

/* Arrows keep the name that the game wrote, and any other keys are named by what they type. */
static Phrase name_group(Keymap keymap, int player, const KeyGroup *group)
{
    static const int arrows[] = {[ACTION_LEFT] = BOUND_LEFT_ARROW,
                                 [ACTION_RIGHT] = BOUND_RIGHT_ARROW,
                                 [ACTION_UP] = BOUND_UP_ARROW,
                                 [ACTION_DOWN] = BOUND_DOWN_ARROW};
    Phrase name = {""};
    bool are_arrows = true;
    for (int i = 0; i < group->count; i++) {
        const Action action = group->actions[i];
        const int key = keymap_first_key(keymap, action > ACTION_SECOND ? 0 : player, action);
        are_arrows =
            are_arrows && action <= ACTION_DOWN && (!keymap.is_shared || key == arrows[action]);
        TEXT_APPEND(name.text, "%s%s", i > 0 ? group->separator : "", key_name(key).text);
    }
    if (are_arrows)
        TEXT_SET(name.text, "%s", group->written);
    return name;
}

/* Empty for the 5 that stops, unless the player has it and there is room for it. */
static Phrase name_keys(Keymap keymap, int player, const char *written, HintDetail detail)
{
    for (int i = 0; i < LENGTH(groups); i++)
        if (strcmp(groups[i].written, written) == 0)
            return name_group(keymap, player, &groups[i]);
    const PlayKey five = keymap_play_key(keymap, (Key){.code = '5'});
    const bool offers_five =
        five.player == player && five.keys == KEY_SET_STOP && detail == HINTS_IN_FULL;
    Phrase name;
    TEXT_SET(name.text, "%s", offers_five || strcmp(written, "5") != 0 ? written : "");
    return name;
}

Phrase key_hints_name(Keymap keymap, int player, const char *written)
{
    return name_keys(keymap, player, written, HINTS_IN_FULL);
}

void key_hints_add(Hints *hints, const char *pairs, Keymap keymap, int player, HintDetail detail)
{
    const char **words = names_split(pairs ? pairs : "");
    for (int i = 0; words[i] && words[i + 1]; i += 2) {
        const Phrase keys = name_keys(keymap, player, words[i], detail);
        Phrase meaning;
        TEXT_SET(meaning.text, "%s", detail == HINTS_KEYS_ONLY ? "" : words[i + 1]);
        if (detail == HINTS_FIRST_WORD)
            meaning.text[strcspn(meaning.text, " ,")] = '\0';
        if (keys.text[0])
            hints_add(hints, keys.text, meaning.text);
    }
    free(words);
}

const char *key_hints_for_mode(const Controls *controls, KeyMode mode)
{
    if (mode == MODE_PRESS && controls->usual.hints)
        return controls->usual.hints;
    return mode == MODE_LATCH && controls->press_hints ? controls->press_hints
                                                       : controls->hold_hints;
}
