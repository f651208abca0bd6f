#include "runs.h"

#include "app/scene.h"
#include "test.h"

Run *try_text(const Game *game, const char *text, uint64_t seed, Error *error)
{
    const Plan plan = {game, {"test", text, {"test"}}, seed, .difficulty = DIFFICULTY_NORMAL};
    return run_start(&plan, error);
}

Run *run_of_text(const Game *game, const char *text, uint64_t seed)
{
    Error error;
    Run *run = try_text(game, text, seed, &error);
    EXPECT(run, "%s", error.text);
    return run;
}

void expect_refused(const Game *game, const char *text, Place place, const char *cause)
{
    Error error;
    char where[32];
    TEXT_SET(where, "test:%d:%d: ", place.line, place.column);
    ck_assert_msg(!try_text(game, text, 1, &error), "loaded: %.2000s", text);
    EXPECT_TEXT(error.text, where);
    EXPECT_TEXT(error.text, cause);
}

Run *run_of_level(const Game *game, const char *name, uint64_t seed)
{
    Catalogue catalogue = catalogue_load(game);
    const int index = catalogue_find(&catalogue, name);
    EXPECT(index >= 0, "no level %s", name);
    const char *text = catalogue.listings[index].source.text;
    catalogue_free(&catalogue);
    return run_of_text(game, text, seed);
}

void hold_input(Run *run, Input input, int ticks)
{
    for (int i = 0; i < ticks && !run_is_over(run); i++)
        run_tick(run, input);
}

void let_play(Run *run, PlayerKind kind, int ticks)
{
    Player player = player_new(kind, run->plan.seed, false);
    for (int i = 0; i < ticks && !run_is_over(run); i++)
        run_tick(run, player_input(&player, run));
}

Shot screen_of(const Run *run, View view)
{
    Scene scene = {.run = run, .view = view};
    Canvas canvas = {0};
    Shot shot = {""};
    scene_draw_plain(&scene, &canvas);
    char *next = shot.text;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        *next++ = (char)canvas.cells[i].glyph;
        if (i % SCREEN_WIDTH == SCREEN_WIDTH - 1)
            *next++ = '\n';
    }
    canvas_free(&canvas);
    return shot;
}

Newcomer newcomer_new(const Run *run, bool wheel)
{
    return (Newcomer){
        .hands = hands_new(run->plan.game->controls(&run->level, wheel), MODE_LATCH),
        .wheel = wheel,
    };
}

/* A finger needs 150 ms for the next press, unless it is the second arrow of a diagonal. */
static bool can_press(const Newcomer *newcomer, int count)
{
    const int now = newcomer->hands.now;
    const int *times = newcomer->press_times;
    const int presses = newcomer->presses;
    const bool rested = presses == 0 || now - times[(presses - 1) % PRESSES_PER_SECOND] >= 9;
    return rested && (presses + count <= PRESSES_PER_SECOND ||
                      now - times[(presses + count - 1) % PRESSES_PER_SECOND] >= TICKS_PER_SECOND);
}

static void press(Newcomer *newcomer, Action key)
{
    newcomer->press_times[newcomer->presses++ % PRESSES_PER_SECOND] = newcomer->hands.now;
    hands_press(&newcomer->hands, key);
}

static void press_for(Newcomer *newcomer, Input wanted)
{
    Hands untouched = newcomer->hands;
    const Input coming = hands_tick(&untouched);
    const Controls *controls = &untouched.controls;
    const bool differs =
        wanted.x != coming.x || wanted.y != coming.y || (coming.act && !wanted.act);
    const bool names_both = controls->across.meaning == PRESS_POINT && differs;
    const bool across = wanted.x != 0 && (wanted.x != coming.x || names_both);
    const bool upright = wanted.y != 0 && (wanted.y != coming.y || names_both);
    if (!can_press(newcomer, int_max(1, across + upright)))
        return;

    if (across)
        press(newcomer, wanted.x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    if (upright)
        press(newcomer, wanted.y < 0 ? ACTION_UP : ACTION_DOWN);
    if (across || upright)
        return;
    if (wanted.x != coming.x && controls->down.meaning == PRESS_STOP)
        press(newcomer, ACTION_DOWN);
    else if (wanted.act && !coming.act)
        press(newcomer, ACTION_ACT);
}

Input newcomer_input(Newcomer *newcomer, const Run *run)
{
    const Seat seat = {0, newcomer->wheel, newcomer->pending, REACTION_TICKS};
    press_for(newcomer, run->plan.game->bot(run->state, &seat));

    const Input arriving = newcomer->pending[0];
    memmove(newcomer->pending, newcomer->pending + 1, (REACTION_TICKS - 1) * sizeof(Input));
    newcomer->pending[REACTION_TICKS - 1] = hands_tick(&newcomer->hands);
    newcomer->pending[REACTION_TICKS - 1].wheel = newcomer->wheel;
    return arriving;
}
