/* The one idea that a generated table is built round. */
#ifndef BALLS_IDEAS_H
#define BALLS_IDEAS_H

#include "bench.h"

typedef enum Idea {
    IDEA_CUTS,
    IDEA_WEIGHTS,
    IDEA_BUMPERS,
    IDEA_GATE,
    IDEA_BRICKS,
    IDEA_SLOPE,
    IDEA_PLANT,
    IDEA_BANK,
    IDEA_ISLAND,
    IDEA_COUNT
} Idea;

/* Draws the rails, and puts the holes, the cue ball and the balls. False if they do not fit. */
ARCADE_PRIVATE bool idea_lay_out(Bench *bench, Idea idea);

#endif
