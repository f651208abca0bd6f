/* Sparks, marks and floating words. A game keeps one Effects in its state, adds to it as things
 * happen, and leaves it out of its hash: effects have random numbers of their own and never touch
 * the rules. */
#ifndef ARCADE_EFFECTS_H
#define ARCADE_EFFECTS_H

#include <arcade/random.h>
#include <arcade/view.h>

enum { PARTICLE_LIMIT = 256, LABEL_LIMIT = 8, EXPLOSION_LIMIT = 8, CONTACTS_REMEMBERED = 12 };

typedef struct Particle {
    Vec at, velocity;
    int born, life;     /* in ticks */
    const char *glyphs; /* a string literal, shown one after another over its life */
    Colour colour;
    bool on_ground;

    int late; /* the ticks by which it is shown late; see effects_replay_unseen */
} Particle;

typedef struct Explosion {
    Vec at;
    Fixed radius;
    int born, life;
    Colour colour;
    int late;
} Explosion;

typedef struct Label {
    Point at;
    int until;
    char text[24];
    Colour colour;
} Label;

/* Starts zeroed. Each list is a ring in which the newest replaces the oldest. */
typedef struct Effects {
    int now;
    Random random;
    Particle particles[PARTICLE_LIMIT];
    Label labels[LABEL_LIMIT];
    Point contacts[CONTACTS_REMEMBERED];
    int particles_made, labels_made, contacts_made;
    Explosion explosions[EXPLOSION_LIMIT];
    int explosions_made;
} Effects;

void effects_tick(Effects *effects);

/* Sparks that fly out from a place. */
void effects_burst(Effects *effects, Vec at, int count, Colour colour);

/* A mark left on the ground, such as dust or a wake. */
void effects_mark(Effects *effects, Vec at, const char *glyphs, int life, Colour colour);

/* A flash, and a ring that grows to this radius. Unlike sparks it shows on a tight link too. */
void effects_explode(Effects *effects, Vec at, Fixed radius, Colour colour);

/* Words that float up from a place for a second. */
__attribute__((format(printf, 4, 5))) void effects_label(Effects *effects, Point at, Colour colour,
                                                         const char *format, ...);

/* Notes where two things met, for the collision view. */
void effects_contact(Effects *effects, Point at);

/* For the host, when a wrong guess is put right. Sparks and explosions that the picture should have
 * shown already, and that are not among those `seen`, are shown from their start. */
void effects_replay_unseen(Effects *effects, const Effects *seen);

/* Draw the first before the things that move, and the second after them. */
void effects_draw_ground(const Effects *effects, const View *view, Canvas *canvas);
void effects_draw_air(const Effects *effects, const View *view, Canvas *canvas);

#endif
