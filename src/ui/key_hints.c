#include "key_hints.h"

#include "store/bindings.h"

#include <string.h>

/* Arrows are named as for one player, and any other keys by what they type. */
static Phrase name_directions(Keymap keymap, int player, HintKeys keys)
{
    static const struct {
        const char *as_arrows, *separator;
        Action actions[4];
        int count;
    } groups[] = {
        [HINT_ARROWS] = {"arrows", "", {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT}, 4},
        [HINT_ACROSS] = {"<- ->", " ", {ACTION_LEFT, ACTION_RIGHT}, 2},
        [HINT_UP] = {"up", "", {ACTION_UP}, 1},
        [HINT_DOWN] = {"down", "", {ACTION_DOWN}, 1},
        [HINT_UP_AND_DOWN] = {"up down", " ", {ACTION_UP, ACTION_DOWN}, 2},
    };
    static const int arrows[] = {[ACTION_LEFT] = BOUND_LEFT_ARROW,
                                 [ACTION_RIGHT] = BOUND_RIGHT_ARROW,
                                 [ACTION_UP] = BOUND_UP_ARROW,
                                 [ACTION_DOWN] = BOUND_DOWN_ARROW};
    Phrase name = {""};
    bool are_arrows = true;
    for (int i = 0; i < groups[keys].count && keymap.is_shared; i++) {
        const Action action = groups[keys].actions[i];
        const int key = keymap_first_key(keymap, player, action);
        are_arrows = are_arrows && key == arrows[action];
        TEXT_APPEND(name.text, "%s%s", i > 0 ? groups[keys].separator : "", key_name(key).text);
    }
    if (are_arrows)
        TEXT_SET(name.text, "%s", groups[keys].as_arrows);
    return name;
}

/* Empty if the player has no such key. */
static Phrase name_keys(Keymap keymap, int player, HintKeys keys)
{
    if (keys == HINT_ACT || keys == HINT_SECOND)
        return key_name(
            keymap_first_key(keymap, player, keys == HINT_ACT ? ACTION_ACT : ACTION_SECOND));
    if (keys != HINT_STOP)
        return name_directions(keymap, player, keys);
    const PlayKey five = keymap_play_key(keymap, (Key){.code = '5'});
    return five.player == player && five.keys == KEY_SET_STOP ? (Phrase){"5"} : (Phrase){""};
}

static void add_list(Hints *hints, const KeyHint *list, const KeyHintSource *source, int player,
                     HintDetail detail)
{

    for (const KeyHint *hint = list; hint->meaning; hint++) {
        const Phrase keys = name_keys(source->keymap, player, hint->keys);
        Phrase meaning;
        TEXT_SET(meaning.text, "%s", detail == HINTS_KEYS_ONLY ? "" : hint->meaning);
        if (detail == HINTS_FIRST_WORD)
            meaning.text[strcspn(meaning.text, " ,")] = '\0';
        if (keys.text[0] && (hint->keys != HINT_STOP || detail == HINTS_IN_FULL))
            hints_add(hints, keys.text, meaning.text);
    }
}

/* A game for one may give pairs of words, in which "space" stands for the act key. */
static void add_pairs(Hints *hints, const char *pairs, Keymap keymap)
{
    for (int i = 0; pairs && i + 1 < choice_count(pairs); i += 2) {
        Phrase key = choice_name(pairs, i);
        if (strcmp(key.text, "space") == 0)
            key = name_keys(keymap, 0, HINT_ACT);
        hints_add(hints, key.text, choice_name(pairs, i + 1).text);
    }
}

void key_hints_add(Hints *hints, const KeyHintSource *source, int player, HintDetail detail)
{
    const Controls *controls = source->controls;
    const bool is_latch = source->mode == MODE_LATCH;
    const KeyHint *list = is_latch ? controls->press_hint_list : controls->hold_hint_list;
    if (source->mode == MODE_PRESS && controls->usual.hints)
        list = controls->usual.hints;
    if (list)
        add_list(hints, list, source, player, detail);
    else
        add_pairs(hints, is_latch ? controls->press_hints : controls->hold_hints, source->keymap);
}

void key_hints_add_action(Hints *hints, const Settings *settings, Action action,
                          const char *meaning)
{
    hints_add(hints, key_name(settings->keys[action][0]).text, meaning);
}
