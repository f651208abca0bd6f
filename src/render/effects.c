#include <arcade/effects.h>

#include <arcade/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LABEL_TICKS = 60, LABEL_TICKS_PER_ROW = 25 };

void effects_tick(Effects *effects)
{
    effects->now++;
}

static void add_particle(Effects *effects, Particle particle)
{
    particle.born = effects->now;
    effects->particles[effects->particles_made] = particle;
    effects->particles_made = (effects->particles_made + 1) % PARTICLE_LIMIT;
}

void effects_burst(Effects *effects, Vec at, int count, Colour colour)
{
    for (int i = 0; i < count; i++) {
        const Fixed speed = random_between(&effects->random, FIXED_ONE / 8, FIXED_ONE / 3);
        const Vec velocity = random_direction(&effects->random, speed);
        const int life = random_between(&effects->random, 12, 24);
        add_particle(effects, (Particle){at, velocity, .life = life, "*+..", colour});
    }
}

void effects_mark(Effects *effects, Vec at, const char *glyphs, int life, Colour colour)
{
    add_particle(effects, (Particle){at, .life = life, glyphs, colour, .on_ground = true});
}

void effects_label(Effects *effects, Point at, Colour colour, const char *format, ...)
{
    /* Words that would run into the new ones make way. */
    for (Label *old = effects->labels; old < effects->labels + LABEL_LIMIT; old++)
        if (rect_contains(rect_grow((Rect){at.x, at.y, 1, 1}, (Point){12, 2}), old->at))
            old->until = 0;
    Label *label = &effects->labels[effects->labels_made];
    effects->labels_made = (effects->labels_made + 1) % LABEL_LIMIT;
    *label = (Label){.at = at, .until = effects->now + LABEL_TICKS, .colour = colour};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label->text, sizeof label->text, format, arguments);
    va_end(arguments);
}

void effects_contact(Effects *effects, Point at)
{
    /* Two turns of the ring tell one that is full from one that is filling. */
    if (effects->contacts_made == 2 * CONTACTS_REMEMBERED)
        effects->contacts_made = CONTACTS_REMEMBERED;
    effects->contacts[effects->contacts_made++ % CONTACTS_REMEMBERED] = at;
}

/* A particle's place follows from its age, so none has to be moved. */
static void draw_particles(const Effects *effects, const View *view, Canvas *canvas, bool on_ground)
{
    if (view->lean || view->collisions)
        return;
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *particle = &effects->particles[i];
        const int age = effects->now - particle->born;
        if (age >= particle->life || particle->on_ground != on_ground)
            continue;
        const Vec at = vec_add(particle->at, vec_times(particle->velocity, age));
        const int stage = age * (int)strlen(particle->glyphs) / particle->life;
        canvas_put(canvas, cell_of(at), particle->glyphs[stage], ink(particle->colour));
    }
}

static void draw_label(const Label *label, int now, Canvas *canvas)
{
    const Rect seen = canvas->visible;
    if (now >= label->until || !rect_contains(rect_grow(seen, (Point){2, 2}), label->at))
        return;
    const int width = text_width(label->text);
    const int risen = (LABEL_TICKS - (label->until - now)) / LABEL_TICKS_PER_ROW;
    const Point at = {int_clamp(label->at.x - width / 2, seen.x, seen.x + seen.w - width),
                      int_max(seen.y, label->at.y - risen)};
    canvas_text(canvas, at, (Style){label->colour, BLACK}, label->text);
}

static void draw_contacts(const Effects *effects, Canvas *canvas)
{
    const int count = int_min(effects->contacts_made, CONTACTS_REMEMBERED);
    for (int age = count - 1; age >= 0; age--) {
        const Point at =
            effects->contacts[(effects->contacts_made - 1 - age) % CONTACTS_REMEMBERED];
        canvas_put(canvas, at, age == 0 ? 'X' : 'x',
                   age == 0 ? (Style){BLACK, YELLOW} : (Style){YELLOW, MAROON});
    }
}

void effects_draw_ground(const Effects *effects, const View *view, Canvas *canvas)
{
    draw_particles(effects, view, canvas, true);
}

void effects_draw_air(const Effects *effects, const View *view, Canvas *canvas)
{
    draw_particles(effects, view, canvas, false);
    if (view->collisions) {
        draw_contacts(effects, canvas);
        return;
    }
    for (int i = 0; i < LABEL_LIMIT; i++)
        draw_label(&effects->labels[i], effects->now, canvas);
}
