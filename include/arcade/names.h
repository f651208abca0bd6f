/* Lists of words. Each is an array that ends with NULL, often indexed by the enum that it spells.
 */
#ifndef ARCADE_NAMES_H
#define ARCADE_NAMES_H

#include <arcade/fixed.h>
#include <arcade/text.h>

typedef const char *const *NameList;

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_OR_YES NAMES("no", "yes")

int names_count(NameList names);

/* The index of a word in any letter case, or -1. */
int names_find(NameList names, const char *word);

/* "easy, normal or hard" */
Phrase names_sentence(NameList names);

/* Makes a list of a text such as "map|shields". The caller frees it. */
const char **names_split(const char *text);

/* By Difficulty, Outcome, Medal and LevelKind. Files and output use these words. */
extern const char *const difficulty_names[], *const outcome_names[], *const medal_names[],
                                                                         *const level_kind_names[];

#endif
