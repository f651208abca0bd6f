#include "app.h"

#include "hall/guest_disk.h"
#include "hall/posting.h"
#include "session/roster.h"
#include "store/own_levels.h"
#include "store/scores_file.h"
#include "store/settings_file.h"

#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

int app_setting(const App *app, Setting setting)
{
    const int given = app->options.settings[setting];
    return given == NOT_GIVEN ? app->settings.values[setting] : given;
}

void app_ring(const App *app)
{
    if (app_setting(app, SETTING_BELL))
        terminal_ring(app->terminal);
}

void app_explain_ascii(App *app)
{
    const char *trouble = terminal_block_trouble(app->terminal);
    const bool is_refused = trouble && app_setting(app, SETTING_GLYPHS) == GLYPHS_BLOCKS;
    if (is_refused && !app->has_explained_ascii)
        app_notify(app, "No blocks: %s.", trouble);
    app->has_explained_ascii = is_refused;
}

View app_view(const App *app)
{
    return (View){.blocks = !terminal_block_trouble(app->terminal) &&
                            app_setting(app, SETTING_GLYPHS) == GLYPHS_BLOCKS,
                  .calm = app_setting(app, SETTING_FLASHES) == FLASHES_OFF,
                  .mono = !terminal_has_colour(app->terminal)};
}

void app_fit_scene(const App *app, Scene *scene, Point window)
{
    const View view = app_view(app);
    scene->view.blocks = view.blocks;
    scene->view.calm = view.calm;
    scene->view.mono = view.mono;
    scene->limits.chosen_scale = app_setting(app, SETTING_SCALE);
    scene_fit_link(scene, terminal_link(app->terminal), window);
}

Canvas app_draw_scene(const App *app, Scene *scene, Canvas *canvas)
{
    const TableKey key = run_table_key(scene->run);
    scene->scores = scores_table(&app->bests.scores, &key);
    app_fit_scene(app, scene, (Point){canvas->width, canvas->height});
    const Canvas content = scene_draw(scene, canvas);
    terminal_note_scrolls(app->terminal, scene->scrolls);
    return content;
}

static TerminalOptions terminal_options(const App *app)
{
    static const int colours[] = {
        [COLOR_AUTO] = -1, [COLOR_256] = 256, [COLOR_16] = 16, [COLOR_8] = 8, [COLOR_NEVER] = 0};
    return (TerminalOptions){
        .colours = colours[app_setting(app, SETTING_COLOR)],
        .unicode = app->options.unicode,
        .blocks = app_setting(app, SETTING_GLYPHS) == GLYPHS_BLOCKS,
        .frames_per_second = app_setting(app, SETTING_FPS),
        .bytes_per_second = app->options.bandwidth,
        .never_suspends = !app_rights(app).has_shell,
    };
}

App app_new(const AppOptions *options)
{
    App app = {
        .options = *options,
        .settings = settings_defaults(),
        .seeds = {clock_seed()},
        .repeat_timing = repeat_usual_timing(),
    };
    Error error;
    if (!settings_load(&app.settings, &error))
        app_notify(&app, "%s", error.text);
    app_enforce_guest_naming(&app);
    return app;
}

void app_enforce_guest_naming(App *app)
{
    char *name = app->settings.names[0];
    if (!app_rights(app).chooses_name)
        text_format(name, PLAYER_NAME_SIZE, "%s", app->options.visit->name);
    else if (name[0] == GUEST_MARK)
        name[0] = '-';
}

void app_trim_guest_disk(App *app)
{
    const Visit *visit = app->options.visit;
    if (!app_rights(app).has_quota)
        return;
    guest_disk_trim_own(visit, GUEST_DISK_LIMIT);
    if (guest_disk_take_notice(visit))
        app_notify(app, "To make room, the oldest recordings of your best runs are gone. Their "
                        "scores stay, and so does the board.");
}

void app_post(App *app)
{
    const char *name = app->settings.names[0];
    const bool is_off = app_setting(app, SETTING_POST) == POST_OFF;
    const bool had_trouble = app->posting_trouble.text[0];
    const bool is_done = is_off
                             ? posting_withdraw(name, &app->posting_trouble)
                             : !app_rights(app).keeps_files ||
                                   posting_update(&app->bests.scores, name, &app->posting_trouble);
    if (is_done)
        app->posting_trouble.text[0] = '\0';
    else if (!had_trouble)
        app_notify(app, is_off ? "Cannot take your runs down: %s" : "Cannot post: %s",
                   app->posting_trouble.text);
    app_trim_guest_disk(app);
    app->has_posted = true;
    board_free(&app->hall.board);
}

Phrase app_describe_posting(const App *app, const Score *best)
{
    Phrase words = {""};
    Error obstacle;
    if (app_setting(app, SETTING_POST) == POST_OFF)
        return words;
    if (!app_rights(app).keeps_files)
        return (Phrase){"not posted, as you came without an SSH key"};
    if (posting_has_run(best, app->settings.names[0], &obstacle))
        return (Phrase){"posted on this host's board"};
    if (obstacle.text[0])
        TEXT_SET(words.text, "not posted, as %.70s", obstacle.text);
    else if (app->posting_trouble.text[0])
        TEXT_SET(words.text, "not posted yet; it will be tried again");
    return words;
}

bool app_may_keep_more(const App *app)
{
    return !app_rights(app).has_quota ||
           guest_disk_kept(app->options.visit) <= GUEST_DISK_LIMIT / 2;
}

BoardNeed app_need(const App *app, BoardScope scope)
{
    const AuthorId own = author_id(geteuid(), app->settings.names[0]);
    return (BoardNeed){.authors = {own},
                       scope == SCOPE_NO_MORE ? 0 : 1,
                       scope,
                       own,
                       1U << app_setting(app, SETTING_DIFFICULTY)};
}

bool app_awaits_hall(const App *app, const BoardNeed *need)
{
    return !board_has_met(&app->hall.board, need);
}

void app_follow_hall(App *app, const BoardNeed *need)
{
    if (!app->has_posted)
        app_post(app);
    hall_news_follow(&app->hall, need, app->settings.names[0],
                     (Difficulty)app_setting(app, SETTING_DIFFICULTY), app->options.visit);
}

bool app_open(App *app, Error *error)
{
    const TerminalOptions chosen = terminal_options(app);
    app->terminal = terminal_open(&chosen, error);
    if (app->options.visit && app->options.visit->rules.message[0])
        app_notify(app, "%s", app->options.visit->rules.message);
    if (app->terminal)
        app_load_scores(app);
    return app->terminal != NULL;
}

void app_apply_settings(App *app)
{
    const TerminalOptions chosen = terminal_options(app);
    terminal_configure(app->terminal, &chosen);
}

void app_load_scores(App *app)
{
    Error error;
    if (!scores_read(&app->bests.scores, &error))
        app_notify_unsaved(app, &error);
}

void app_notify_unsaved(App *app, const Error *error)
{
    if (!app->has_notified_unsaved)
        app_notify(app, "Cannot save: %s", error->text);
    app->has_notified_unsaved = true;
}

/* A guest who is being put out gives up their place first, as the terminal may be slow to answer.
 */
void app_close(App *app)
{
    scores_save_unsaved(&app->bests.scores, &(Error){0});
    personal_bests_free(&app->bests);
    hall_news_free(&app->hall);
    bulletins_free(&app->bulletins);
    const Rights rights = app_rights(app);
    if (!rights.keeps_files)
        visit_end(app->options.visit);

    const SlotContent slot =
        app->options.visit ? slot_read_own(&app->options.visit->slot) : (SlotContent){0};
    if (slot.farewell[0])
        slot_give_up(&app->options.visit->slot);
    const int ending_signal = terminal_close(app->terminal);

    /* Writing to a link that takes nothing would block for ever. */
    const bool can_speak = poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) > 0;
    if (can_speak && slot.farewell[0])
        fprintf(stderr, "%s\n", slot.farewell);
    else if (can_speak && app->notice.shown_until == NEVER)
        fprintf(stderr, "arcade: %s\n", app->notice.text);
    const bool was_idle = !rights.may_idle && ending_signal == SIGALRM;
    if (can_speak && was_idle)
        fputs("No key was pressed for a while, so your place has been freed. Come again!\n",
              stderr);
    if (can_speak && app->left_a_run && rights.keeps_files && !slot.farewell[0])
        fputs(rights.has_shell
                  ? "The run is saved. 'arcade resume' goes on with it, in any terminal.\n"
                  : "Your run is saved. The menu offers it when you come back.\n",
              stderr);
    if (ending_signal && !was_idle) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
}

void app_prepare(App *app, RunPlan *plan)
{
    const bool is_fixed = play_is_fixed(plan->kind);
    if (!is_fixed) {
        plan->difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
        plan->seed = app->options.has_seed ? app->options.seed : random_next(&app->seeds);
    }
    const LevelSource *source = &plan->source;
    const bool is_file = !source->text && source->word.grade == 0;
    if (app_rights(app).has_quota && plan->kind != PLAY_TOUR && (is_file || source->is_unvouched))
        plan->is_from_another = true;
    plan->roster = roster_new(is_fixed ? 1 : app->options.players);
    for (int seat = 0; seat < plan->roster.count; seat++)
        roster_set_name(&plan->roster, seat, app->settings.names[seat]);
}

Session *app_new_session(App *app, Run *run)
{
    Session *session = session_new(run, &app->bests, app->settings.names[0]);
    session->header.is_seed_chosen = app->options.has_seed && !play_is_fixed(run->plan.kind);
    return session;
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice.text, sizeof app->notice.text, format, arguments);
    va_end(arguments);
    app->notice.shown_until = NEVER;
    app->notice.is_quiet = false;
}

void app_keep_level(App *app, const Game *game, const char *wanted, const Buffer *text)
{
    Phrase name;
    Error error;
    if (!app_may_keep_more(app))
        app_notify(app, "Not saved: you have no room left.");
    else if (own_levels_keep(game, wanted, text, &name, &error))
        app_notify(app, "Saved among your levels, as %s.", name.text);
    else
        app_notify(app, "Not saved: %s", error.text);
}
