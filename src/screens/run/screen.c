#include "screen.h"

#include "ahead.h"

/* Keys other than the restart key are ignored for this long after a run ends, as they were meant
 * for the game. */
#define KEYS_IGNORED_AFTER_RUN MILLISECONDS(700)

/* After that the action key counts only once it has been still for this long, so that one which is
 * held or hammered does not skip the result. */
#define ACTION_KEY_REST MILLISECONDS(400)

/* For the first seconds it must be still for twice as long, as the player may be tapping it. */
#define SETTLING_TIME (3 * ONE_SECOND)

static int count_alarms(const RunScreen *self, const Run *run)
{
    int alarms = 0;
    for (int player = 0; player < self->players; player++)
        alarms += run->statuses[self->first_seat + player].alarms;
    return alarms;
}

void run_screen_show(RunScreen *self, const Run *run, int first_seat, int players)
{
    run_screen_set_steering(self, false);
    recorded_picture_free(&self->recorded);
    ahead_free(&self->ahead);
    scene_show(&self->scene, run);
    self->steering = (Steering){0};
    self->first_seat = first_seat;
    self->players = players;
    self->alarms = run ? count_alarms(self, run) : 0;
    self->ended_at = 0;
    self->teacher = (Teacher){.was_shrunk = self->teacher.was_shrunk};
    self->result_ticks = 0;
}

/* Where a card stops the world, the way back from the help or the question leads to the pause. */
void run_screen_open_card(RunScreen *self, RunCard card)
{
    if (card == CARD_HELP || card == CARD_LEAVE)
        self->card_behind = !self->source->stops_for_cards ? CARD_NONE
                            : self->is_steering            ? CARD_PAUSE
                                                           : self->card;
    self->card = card;
    if (self->source->follow_card)
        self->source->follow_card(self);
    terminal_redraw(self->screen.app->terminal);
}

/* The players keep their courses only if the world waits for them. */
void run_screen_set_steering(RunScreen *self, bool is_steering)
{
    if (is_steering && !self->is_steering) {
        const SteeringSetup setup = run_keys_steering(self);
        steering_begin(&self->steering, &setup);
        run_ahead_begin(self);
    } else if (!is_steering && self->is_steering) {
        steering_end(&self->steering);
        if (!self->source->stops_for_cards)
            self->steering = (Steering){0};
    }
    self->is_steering = is_steering;
}

bool run_screen_confirms_leaving(const RunScreen *self, Key key)
{
    const Keymap keymap = run_screen_keymap(self);
    return keymap_action(keymap, key) == ACTION_QUIT || key.code == CODE_ENTER ||
           keymap_is_spare(keymap, key, run_keys_of_cards(self).yes);
}

static void take_common_key(RunScreen *self, Key key, Action action)
{
    if (self->card == CARD_LEAVE && run_screen_confirms_leaving(self, key))
        self->screen.is_done = true;
    else if (self->card == CARD_LEAVE)
        run_screen_open_card(self, self->card_behind);
    else if (action == ACTION_AUTO_FIRE)
        self->auto_fire_is_switched = !self->auto_fire_is_switched;
    else if (action == ACTION_COLLISIONS)
        self->scene.view.collisions = !self->scene.view.collisions;
    else if (action == ACTION_HELP || action == ACTION_QUIT)
        run_screen_open_card(self, action == ACTION_HELP ? CARD_HELP : CARD_LEAVE);
    else if (self->card == CARD_NONE && action == ACTION_PAUSE)
        run_screen_open_card(self, CARD_PAUSE);
    else if (self->card == CARD_PAUSE && run_screen_ends_pause(key, action))
        run_screen_open_card(self, CARD_NONE);
    else if (self->card == CARD_PAUSE)
        app_take_style_key(self->screen.app, run_screen_keymap(self), key);
}

void run_screen_take_key(RunScreen *self, Key key)
{
    if (self->is_steering)
        steering_take_key(&self->steering, key);
    const Action action = keymap_action(run_screen_keymap(self), key);
    const Micros now = clock_now();
    const bool acts = action == ACTION_ACT || action == ACTION_ACT_2;
    const Micros rest =
        now < self->ended_at + SETTLING_TIME ? 2 * ACTION_KEY_REST : ACTION_KEY_REST;
    const bool is_too_soon =
        self->ended_at != 0 &&
        (now < self->ended_at + KEYS_IGNORED_AFTER_RUN || (acts && now < self->acted_at + rest));
    if (acts && key.motion != MOTION_RELEASE)
        self->acted_at = now;
    if (key.motion != MOTION_PRESS || (is_too_soon && action != ACTION_RESTART))
        return;
    if (self->card == CARD_HELP)
        run_screen_open_card(self, self->card_behind);
    else if (!self->source->take_key(self, key, action))
        take_common_key(self, key, action);
}

void run_screen_follow_alarms(RunScreen *self, bool may_ring)
{
    const int alarms = count_alarms(self, run_screen_run(self));
    if (alarms > self->alarms && may_ring)
        app_ring(self->screen.app);
    self->alarms = alarms;
}

void run_screen_draw_card(const RunScreen *self, bool is_over_field, Canvas *canvas)
{
    Card card;
    if (!self->source->make_card(self, &card))
        return;
    Canvas area = is_over_field ? scene_beside_sidebar(&self->scene, canvas) : *canvas;
    const View view = app_view(self->screen.app);
    card.piece_count = is_over_field ? scene_find_pieces(&self->scene, card.pieces) : 0;
    card_draw(&card, &view, &area);
}
