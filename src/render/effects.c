#include <arcade/effects.h>

#include <arcade/shape.h>
#include <arcade/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_TICKS = 60, LABEL_TICKS_PER_ROW = 25, PARTICLE_TICKS_PER_STEP = 4 };
enum { DARK_PAPER_LIMIT = 60 }; /* in brightness: a label needs no paper of its own below it */
enum { FLASH_TICKS = 6, EXPLOSION_TICKS_PER_STAGE = 4, RAYS = 8 };
enum { SAME_EVENT_TICKS = 3, REPLAYED_TICK_LIMIT = 60 };

#define SAME_EVENT_REACH FIXED(4)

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

void effects_explode(Effects *effects, Vec at, Fixed radius, Colour colour)
{
    effects->explosions[effects->explosions_made] =
        (Explosion){at, radius, effects->now, .life = 8 + 2 * fixed_floor(radius), colour};
    effects->explosions_made = (effects->explosions_made + 1) % EXPLOSION_LIMIT;
}

void effects_label(Effects *effects, Point at, Colour colour, const char *format, ...)
{
    /* An older label that would overlap the new one is removed. */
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
    /* The count stays at or above the size of a full ring, which is how one is known. */
    if (effects->contacts_made == 2 * CONTACTS_REMEMBERED)
        effects->contacts_made = CONTACTS_REMEMBERED;
    effects->contacts[effects->contacts_made++ % CONTACTS_REMEMBERED] = at;
}

/* A correction may move an effect a little, and it is then still the one that was seen. */
static bool is_same_event(int born, Vec at, int other_born, Vec other_at)
{
    return abs(born - other_born) <= SAME_EVENT_TICKS &&
           vec_within(vec_subtract(at, other_at), SAME_EVENT_REACH);
}

static int delay_of_explosion(const Explosion *explosion, int now, const Effects *seen)
{
    for (const Explosion *old = seen->explosions; old < seen->explosions + EXPLOSION_LIMIT; old++)
        if (old->life > 0 && is_same_event(explosion->born, explosion->at, old->born, old->at))
            return int_min(old->born + old->late, now) - explosion->born;
    return explosion->born <= seen->now ? now - explosion->born : 0;
}

static int delay_of_spark(const Particle *spark, int now, const Effects *seen)
{
    for (const Particle *old = seen->particles; old < seen->particles + PARTICLE_LIMIT; old++)
        if (old->life > 0 && !old->on_ground &&
            is_same_event(spark->born, spark->at, old->born, old->at))
            return int_min(old->born + old->late, now) - spark->born;
    return spark->born <= seen->now ? now - spark->born : 0;
}

void effects_replay_unseen(Effects *effects, const Effects *seen)
{
    const int now = effects->now;
    for (Explosion *one = effects->explosions; one < effects->explosions + EXPLOSION_LIMIT; one++)
        if (now - one->born < REPLAYED_TICK_LIMIT)
            one->late = delay_of_explosion(one, now, seen);
    for (Particle *one = effects->particles; one < effects->particles + PARTICLE_LIMIT; one++)
        if (one->life > 0 && !one->on_ground && now - one->born < REPLAYED_TICK_LIMIT)
            one->late = delay_of_spark(one, now, seen);
}

/* A particle's place follows from its age, so none has to be moved. Grey dust would be too bold as
 * a block. */
static void draw_particle(const Particle *particle, int age, const View *view, Canvas *canvas)
{
    const Vec at = view_enlarge(view, vec_add(particle->at, vec_times(particle->velocity, age)));
    const char glyph = particle->glyphs[age * (int)strlen(particle->glyphs) / particle->life];
    const Colour colour = view->blocks && particle->colour == GREY ? SLATE : particle->colour;
    shape_dot(canvas, view, at, glyph, colour);
}

static void draw_particles(const Effects *effects, const View *view, Canvas *canvas, bool on_ground)
{
    /* Without colour, a block on the ground would look like a thing. */
    if (view->lean || view->collisions || (on_ground && view->blocks && view->mono))
        return;
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *particle = &effects->particles[i];
        const int age = effects->now - particle->born - particle->late;
        const int age_shown = int_max(0, age - effects->now % PARTICLE_TICKS_PER_STEP);
        if (age < particle->life && particle->on_ground == on_ground)
            draw_particle(particle, age_shown, view, canvas);
    }
}

/* A star with four points. */
static Paint paint_flash(const void *context, Vec at)
{
    const Explosion *explosion = context;
    const Fixed near = int_min(abs(at.x), abs(at.y));
    const Fixed far = int_max(abs(at.x), abs(at.y));
    if (far + near * 3 / 2 > explosion->radius)
        return (Paint){0};
    const Colour colour =
        far + near < explosion->radius / 2 ? WHITE : colour_light(explosion->colour);
    return (Paint){colour, '#', ink(colour), '*'};
}

static void draw_explosion(const Explosion *explosion, int age, const View *view, Canvas *canvas)
{
    const Vec middle = cell_centre(view_cell(view, explosion->at));
    if (age < FLASH_TICKS && !view->calm && !view->lean) {
        shape_draw(canvas, view, (Shape){paint_flash, explosion}, middle, explosion->radius);
        return;
    }
    const int staged =
        age - age % (view->lean ? 2 * EXPLOSION_TICKS_PER_STAGE : EXPLOSION_TICKS_PER_STAGE);
    const Fixed reach = explosion->radius * view_scale(view);
    const Fixed outer = reach / 2 + reach / 2 / explosion->life * staged;
    const Fixed inner = reach / explosion->life * staged;
    for (int ray = 0; ray < RAYS; ray++) {
        const Vec way = vec_from_angle(DEGREES(360) * ray / RAYS);
        const char glyph = "-\\|/"[ray % 4];
        for (Fixed along = outer; along > inner; along -= view->blocks ? FIXED_ONE : FIXED(2))
            shape_dot(canvas, view, vec_add(middle, vec_scale(way, along)), glyph,
                      explosion->colour);
    }
}

static void draw_label(const Label *label, int now, const View *view, Canvas *canvas)
{
    const Rect seen = canvas->visible;
    const Point from = view_cell(view, cell_centre(label->at));
    if (now >= label->until || !rect_contains(rect_grow(seen, (Point){2, 2}), from))
        return;
    const int width = text_width(label->text);
    const int risen = (LABEL_TICKS - (label->until - now)) * view_scale(view) / LABEL_TICKS_PER_ROW;
    const Point at = {int_clamp(from.x - width / 2, seen.x, seen.x + seen.w - width),
                      int_max(seen.y, from.y - risen)};
    const Cell *under = canvas_cell(canvas, at);
    const bool is_on_dark = under && colour_brightness(under->paper) < DARK_PAPER_LIMIT;
    canvas_text(canvas, at, (Style){label->colour, is_on_dark ? (Colour)under->paper : BLACK},
                label->text);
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
    for (int i = 0; i < EXPLOSION_LIMIT; i++) {
        const Explosion *explosion = &effects->explosions[i];
        const int age = effects->now - explosion->born - explosion->late;
        if (age < explosion->life)
            draw_explosion(explosion, age, view, canvas);
    }
    for (int i = 0; i < LABEL_LIMIT; i++)
        draw_label(&effects->labels[i], effects->now, view, canvas);
}
