#include "level_word.h"

#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool level_word_parse(LevelWord *word, const char *name, Error *error)
{
    const char *text = name + 1;
    const size_t length = strspn(text, SMALL_LETTERS CAPITALS "0123456789-");
    const char *rest = text + length;
    if (rest[0] && rest[0] != '.')
        return fail(
            error,
            "a word after + may have only the letters a to z, digits and dashes, as in +otter");
    if (length > LEVEL_WORD_LIMIT)
        return fail(error, "a word after + may have at most %d characters", LEVEL_WORD_LIMIT);
    if (rest[0] && (rest[1] < '1' || rest[1] > '0' + GRADE_LIMIT || rest[2]))
        return fail(error, "after the dot comes a grade from 1 to %d, as in +otter.3", GRADE_LIMIT);

    /* Not by tolower, which follows the locale. */
    *word = (LevelWord){.grade = rest[0] ? rest[1] - '0' : USUAL_GRADE};
    for (size_t i = 0; i < length; i++)
        word->text[i] = (char)(strchr(CAPITALS, text[i]) ? text[i] - 'A' + 'a' : text[i]);
    return true;
}

LevelWord level_word_of(const char *name)
{
    LevelWord word = {0};
    const bool is_word = name[0] == LEVEL_WORD_MARK && level_word_parse(&word, name, &(Error){0});
    return is_word && word.text[0] ? word : (LevelWord){0};
}

LevelWord level_word_random(Random *random, int grade)
{
    static const char *const kinds[] = {
        "amber", "bold",  "brave", "brisk", "calm",  "cosy",  "crisp", "dizzy", "dusty",
        "eager", "fair",  "fancy", "fuzzy", "glad",  "grand", "happy", "hasty", "icy",
        "jolly", "keen",  "lazy",  "lucky", "merry", "misty", "neat",  "noble", "odd",
        "plum",  "proud", "quick", "quiet", "rosy",  "rusty", "shy",   "sly",   "snowy",
        "sunny", "tidy",  "wild",  "wise",  NULL};
    static const char *const animals[] = {
        "bat",   "bear",  "bee",   "bison", "crab", "crane", "crow",  "deer",  "dove",
        "duck",  "eel",   "elk",   "finch", "fox",  "frog",  "gecko", "goat",  "hare",
        "hawk",  "heron", "koala", "lark",  "lion", "llama", "lynx",  "mole",  "moth",
        "newt",  "otter", "owl",   "panda", "pike", "robin", "seal",  "stoat", "swan",
        "tiger", "toad",  "wolf",  "yak",   NULL};
    LevelWord word = {.grade = grade};
    TEXT_SET(word.text, "%s", random_name(random, kinds));
    TEXT_APPEND(word.text, "-%s", random_name(random, animals));
    TEXT_APPEND(word.text, "-%d", random_between(random, 1, 99));
    return word;
}

JourneyWord journey_word_of(LevelWord word)
{
    JourneyWord journey;
    TEXT_SET(journey.text, "%s", word.text);
    return journey;
}

Phrase level_word_name(const LevelWord *word)
{
    Phrase name;
    TEXT_SET(name.text, word->grade == USUAL_GRADE ? "%c%s" : "%c%s.%d", LEVEL_WORD_MARK,
             word->text, word->grade);
    return name;
}
