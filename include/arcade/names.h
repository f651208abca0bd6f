/* Lists of words, each an array indexed by the enum that it spells. */
#ifndef ARCADE_NAMES_H
#define ARCADE_NAMES_H

#include <arcade/fixed.h>
#include <arcade/text.h>

typedef struct NameList {
    const char *const *items;
    int count;
} NameList;

/* Of an array. The first is for an initialiser, and the second for an expression. */
#define NAME_LIST_OF(array)    \
    {                          \
        (array), LENGTH(array) \
    }
#define NAME_LIST(array) ((NameList)NAME_LIST_OF(array))

/* The index of a word in any letter case, or -1. */
int names_find(NameList names, const char *word);

/* "easy, normal or hard" */
Phrase names_sentence(NameList names);

/* By Difficulty, Outcome, Medal and LevelKind. Files and output use these words. */
extern const char *const difficulty_names[3];
extern const char *const outcome_names[3];
extern const char *const medal_names[4];
extern const char *const level_kind_names[3];

#endif
