#include <arcade/names.h>

#include <arcade/game.h>
#include <strings.h>

const char *const difficulty_names[] = {
    [DIFFICULTY_EASY] = "easy", [DIFFICULTY_NORMAL] = "normal", [DIFFICULTY_HARD] = "hard"};
const char *const outcome_names[] = {
    [OUTCOME_PLAYING] = "playing", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
const char *const medal_names[] = {[MEDAL_NONE] = "none",
                                   [MEDAL_BRONZE] = "bronze",
                                   [MEDAL_SILVER] = "silver",
                                   [MEDAL_GOLD] = "gold"};
const char *const level_kind_names[] = {
    [LEVEL_GOAL] = "goal", [LEVEL_ENDLESS] = "endless", [LEVEL_TOY] = "toy"};

int names_find(NameList names, const char *word)
{
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(names.items[i], word) == 0)
            return i;
    return -1;
}

Phrase names_sentence(NameList names)
{
    Phrase sentence = {""};
    for (int i = 0; i < names.count; i++) {
        if (i > 0)
            TEXT_APPEND(sentence.text, "%s", i == names.count - 1 ? " or " : ", ");
        TEXT_APPEND(sentence.text, "%s", names.items[i]);
    }
    return sentence;
}
