#include "play_cards.h"

#include "app_keys.h"
#include "store/bindings.h"
#include "ui/result_card.h"

/* While it is one player's turn, the other's keys are left out. */
static void make_hints_for_two(const Play *play, Hints *hints, HintDetail detail)
{
    const RunKeys keys = play_keys(play);
    hints->count = 0;
    for (int player = 0; player < LOCAL_PLAYER_LIMIT; player++) {
        if (play->session->run->statuses[1 - player].turn != 0)
            continue;
        hints_add_seat(hints, &play->session->run->plan.roster.seats[player], false);
        run_keys_hint(&keys, hints, player, detail);
    }
}

static void make_tour_hints(const Play *play, Hints *hints)
{
    const Tour *tour = play->session->run->tour;
    const RunKeys keys = play_keys(play);
    hints->count = 0;
    for (int player = 0; player < play_player_count(play) && tour->phase == TOUR_CHOOSING;
         player++) {
        if (play_player_count(play) > 1)
            hints_add_seat(hints, &play->session->run->plan.roster.seats[player], false);
        run_keys_hint_tour(&keys, hints, player);
    }
    const bool can_skip =
        tour->table.levels_done == tour->table.level_count && tour->phase != TOUR_OVER;
    app_hint(play->screen.app, hints, ACTION_QUIT, can_skip ? "skip" : "quit");
}

void play_make_hints(const Play *play, Hints *hints, int columns)
{
    const int free_columns = columns - text_width("   p pause  ? help");
    if (play->stage == STAGE_RESULT) {
        hints->count = 0;
        app_hint(play->screen.app, hints, ACTION_HELP, "help");
        return;
    }
    if (run_is_between_levels(play->session->run)) {
        make_tour_hints(play, hints);
        return;
    }
    if (play_player_count(play) == 1) {
        const RunKeys keys = play_keys(play);
        hints->count = 0;
        run_keys_hint(&keys, hints, 0, HINTS_IN_FULL);
        run_keys_hint_auto_fire(&keys, hints);
    } else {
        make_hints_for_two(play, hints, HINTS_IN_FULL);
        if (hints_width(hints) > free_columns)
            make_hints_for_two(play, hints, HINTS_FIRST_WORD);
        if (hints_width(hints) > free_columns)
            make_hints_for_two(play, hints, HINTS_KEYS_ONLY);
    }
    app_hint(play->screen.app, hints, ACTION_PAUSE, "pause");
    app_hint(play->screen.app, hints, ACTION_HELP, "help");
}

static void make_start_card(const Play *play, Card *card)
{
    const App *app = play->screen.app;
    const RunKeys keys = play_keys(play);
    const SteeringSetup setup = play_steering(play);
    run_keys_begin_start_card(&keys, 0, card);
    if (setup.keymap.is_shared && steering_mode(&setup) == MODE_PRESS &&
        setup.controls.usual.across.meaning == PRESS_NUDGE) {
        card_add(card, LINE_CENTRED, ICE, "Taps are surest. If the other player presses a key");
        card_add(card, LINE_CENTRED, ICE, "while you hold one, yours goes on until your next.");
    }
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_ACT, "start");
    app_hint(app, hints, ACTION_HELP, "help");
    app_hint(app, hints, ACTION_QUIT, "back");
}

static void make_pause_card(const Play *play, Card *card)
{
    static const char *const modes[] = {[MODE_HOLD] = "hold",
                                        [MODE_PRESS] = "no key-up",
                                        [MODE_LATCH] = "latch",
                                        [MODE_TAP] = "tap"};
    const App *app = play->screen.app;
    const SteeringSetup setup = play_steering(play);
    card_begin(card, "Paused", YELLOW, 48);
    card->has_heading = true;
    const RunKeys keys = play_keys(play);
    run_keys_add_contest(&keys, card);
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_PAUSE, "go on");
    if (play_can_restart(play))
        app_hint(app, hints, ACTION_RESTART, play_is_past_daily(play) ? "today's" : "restart");
    app_hint_style_key(app, play_keymap(play), hints);
    app_hint(app, hints, ACTION_HELP, "help");
    app_hint(app, hints, ACTION_QUIT, "quit");
    if (app->options.visit)
        watchers_hint_key(app, play_keymap(play), card_add_hints(card));
    card_add_gap(card);
    card_add(card, LINE_CENTRED, GREY, "keys: %s", modes[steering_mode(&setup)]);
    card_add_link(card, terminal_link(app->terminal), play->scene.view.lean);
}

static void make_countdown_card(const Play *play, Card *card)
{
    card_begin(card, "Get ready", YELLOW, 24);
    card->shift = scene_card_shift(&play->scene);
    card_add(card, LINE_CENTRED, WHITE, "Going on in %d",
             1 + (play->countdown_ticks - 1) * 3 / play->countdown_length);
    if (play->stage == STAGE_STALL)
        card_add(card, LINE_CENTRED, SILVER, "The link stalled.");
    else if (play_player_count(play) == 1)
        card_add(card, LINE_CENTRED, SILVER, "or as soon as you steer");
}

static void make_abandon_card(const Play *play, Card *card)
{
    const PlayCardKeys keys = play_card_keys(play);
    const App *app = play->screen.app;
    if (!play_can_leave_for_later(play)) {
        card_begin(card, "Abandon this run?", ORANGE, 30);
        app_hint_leaving(app, card_add_hints(card), keys.yes, keys.no, "yes, quit");
        return;
    }
    card_begin(card, "Leave the tour?", ORANGE, 44);
    card_add(card, LINE_CENTRED, SILVER, "The menu will offer to resume it.");
    app_hint_leaving(app, card_add_hints(card), keys.yes, keys.no, "yes, leave");
    hints_add(card_add_hints(card), "backspace", "end it for good");
}

static Phrase name_with_enter(int key, bool has_enter)
{
    Phrase name;
    TEXT_SET(name.text, "%s%s", has_enter ? "enter/" : "", key_name(key).text);
    return name;
}

static void make_result_card(const Play *play, Card *card)
{
    const PlayCardKeys keys = play_card_keys(play);
    result_card_begin(card, play->session, play->result_ticks);
    result_card_add_game_summary(card, &play->game_summary);
    if (play->posting.text[0])
        card_add(card, LINE_CENTRED, SILVER, "%s", play->posting.text);
    Hints *hints = card_add_hints(card);
    const App *app = play->screen.app;
    const bool enter_goes_on = play->next.name[0] && run_has_winner(play->session->run);
    hints_add(hints, name_with_enter(app->settings.keys[ACTION_RESTART][0], !enter_goes_on).text,
              play_is_past_daily(play) ? "today's challenge" : "again");
    if (play->next.name[0])
        hints_add(hints, name_with_enter(keys.next, enter_goes_on).text, "next level");
    hints_add(hints, key_name(keys.menu).text, "menu");
    if (!play->screen.below)
        app_hint(app, hints, ACTION_QUIT, "quit");
    if (!play_has_recording(play))
        return;
    hints = card_add_hints(card);
    hints_add(hints, key_name(keys.watch).text, "watch the run");
    hints_add(hints, key_name(keys.keep).text, "keep it");
}

static void make_help_card(const Play *play, Card *card)
{
    const App *app = play->screen.app;
    card_begin_help(card, play->session->run->plan.game, &play->session->run->level);
    card_add_gap(card);
    const RunKeys keys = play_keys(play);
    run_keys_add_to_card(&keys, card);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(app, hints, ACTION_PAUSE, "pause");
    app_hint(app, hints, ACTION_COLLISIONS, "collision view");
    app_hint(app, hints, ACTION_QUIT, "quit");
    hints_add(hints, "ctrl-l", "repaint");
}

static void make_trouble_card(const Play *play, Card *card)
{
    card_begin(card, "This level cannot be played", RED, 70);
    card_add(card, LINE_CENTRED, WHITE, "%s", play->trouble.text);
    card_add_gap(card);
    Hints *hints = card_add_hints(card);
    app_hint(play->screen.app, hints, ACTION_RESTART, "try again");
    app_hint(play->screen.app, hints, ACTION_QUIT, "back");
}

void play_make_card(const Play *play, Card *card)
{
    static void (*const makers[STAGE_COUNT])(const Play *, Card *) = {
        [STAGE_START] = make_start_card,     [STAGE_COUNTDOWN] = make_countdown_card,
        [STAGE_STALL] = make_countdown_card, [STAGE_PAUSE] = make_pause_card,
        [STAGE_ABANDON] = make_abandon_card, [STAGE_RESULT] = make_result_card,
        [STAGE_HELP] = make_help_card,       [STAGE_TROUBLE] = make_trouble_card,
    };
    makers[play->stage](play, card);
}
