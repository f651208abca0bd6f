/* The names of generated levels: +WORD and +WORD.GRADE. */
#ifndef STORE_LEVEL_WORD_H
#define STORE_LEVEL_WORD_H

#include <arcade/generator.h>

enum { LEVEL_WORD_LIMIT = 32, USUAL_GRADE = 2, STAGE_LIMIT = 99 };

#define LEVEL_WORD_MARK '+'

/* All that a generated level is made from. */
typedef struct LevelWord {
    char text[LEVEL_WORD_LIMIT + 1]; /* in small letters */
    int grade;                       /* 0 where there is no word */
    int twist;
    Stage stage;
} LevelWord;

/* All that a journey is made from. It is empty where there is none. */
typedef struct JourneyWord {
    char text[LEVEL_WORD_LIMIT + 1];
} JourneyWord;

/* Reads a name that begins with the mark. The text is empty if the name gives none. */
bool level_word_parse(LevelWord *word, const char *name, Error *error);

/* The word that a level of this name was made from; without a grade if there is none. */
LevelWord level_word_of(const char *name);

/* A word that is easy to say and to type, such as "amber-otter-42". */
LevelWord level_word_random(Random *random, int grade);

/* Of the same letters as a level's word. */
JourneyWord journey_word_of(LevelWord word);

/* The shortest name that gives the word. */
Phrase level_word_name(const LevelWord *word);

#endif
