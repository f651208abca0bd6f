/* The part of a game that makes a level from a word. The game draws a draft, and the host has the
 * bot play it and asks for another until one is fit. The result is ordinary level text.
 *
 * A word must give the same text everywhere, so draw one random number a statement (random.h). A
 * change to what any word gives, as by a change to the bot, is a change of the game's rules. */
#ifndef ARCADE_GENERATOR_H
#define ARCADE_GENERATOR_H

#include <arcade/game.h>
#include <arcade/plot.h>
#include <arcade/random.h>

enum { GRADE_LIMIT = 5, NO_TWIST = 0 };

/* Of a journey, and otherwise all zero. A stage should take 30 to 60 s. */
typedef struct Stage {
    int number;
    int step; /* how hard it is to be: its number, or more on a hard road */
    bool is_event;
    int turn; /* goes up by one with each stage, from a number that depends on the word */
} Stage;

typedef struct Draft {
    int grade; /* from 1 */
    int twist; /* of the daily challenge, from 1; see daily.h */
    Stage stage;

    /* The first is the same for every draft of a word, so that an idea which often fails is not
     * crowded out by the others. */
    Random ideas, random;
    int failures; /* of the drafts before this one */
    int plays;    /* that the bot has had of this one */

    char title[64], about[200];
    int *keys; /* the header, in the order of the game's keys; each starts at its default */
    Buffer drawings;
    int note; /* for the generator's own use */
} Draft;

typedef enum Judgement { JUDGED_UNFIT, JUDGED_RETUNED, JUDGED_FIT } Judgement;

struct Generator {
    bool (*draw)(Draft *draft); /* false if the draft has come to nothing */

    /* Optional: sees the bot's play after each tick, and returns false to drop the draft. */
    bool (*watch)(const void *state, Draft *draft);

    /* Optional: sees the bot's win, and sets the medals by it. If it changes a key that bears on
     * play, it says JUDGED_RETUNED, and the bot plays again. */
    Judgement (*judge)(const void *state, Draft *draft);

    /* Optional: makes a stage harder by its step, and without end, to match the picks that a player
     * has by then. It changes only keys, which are then brought into their ranges. It comes after
     * the proof, so the bot may not win it. */
    void (*harden)(Draft *draft);
};

/* One of five values, by grade: BY_GRADE(draft, 21, 23, 25, 26, 28). */
#define BY_GRADE(draft, ...) ((const int[GRADE_LIMIT]){__VA_ARGS__})[(draft)->grade - 1]

/* An index by its weight, drawn from `ideas`. Three stages of a journey in a row get three
 * different ones, where the weights allow. */
int draft_choose_idea(Draft *draft, const int *weights, int count);

/* These take a pattern, in which one of the choices between each pair of braces is taken by chance:
 * "{Red|Old} {Gate|Door}". Braces do not nest. The first sets the title, and the second adds a
 * sentence to the line about the level, if the menu has room for it. */
void draft_entitle(Draft *draft, const char *pattern);
void draft_say(Draft *draft, const char *pattern);

/* As draft_say, where # stands for a count in words, and $ for the s of a plural: "# bend$." */
void draft_say_count(Draft *draft, const char *pattern, int count);

/* Begins a section, such as "map". */
void draft_begin_drawing(Draft *draft, const char *section);

/* Adds a plot as a section, and frees it. */
void draft_add_drawing(Draft *draft, const char *section, Plot *plot);

/* Flips a plot across, down, both or neither. */
void draft_flip(Draft *draft, Plot *plot);

#endif
