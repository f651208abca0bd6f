/* What every screen needs: the terminal, the settings in force, and the player's bests. */
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "bulletins.h"
#include "hall/news.h"
#include "hall/rights.h"
#include "input/steering.h"
#include "session/session.h"
#include "store/lessons.h"
#include "ui/notice.h"
#include "ui/scene.h"

#include <arcade/random.h>

enum { NOT_GIVEN = -1 };

/* What the command line says about playing at a terminal. */
typedef struct AppOptions {
    int settings[SETTING_COUNT]; /* over the saved ones; or NOT_GIVEN */
    int bandwidth;
    int players;        /* at this keyboard */
    bool is_time_trial; /* where the game is a race */
    bool has_seed;
    uint64_t seed;
    bool unicode; /* the player's locale is UTF-8 */

    const char *program; /* as it was called */

    const Visit *visit; /* for the hall's functions; NULL unless the player is a kiosk's guest */
    int idle_seconds;   /* after which a guest who presses no key is put out */
} AppOptions;

typedef struct App {
    Terminal *terminal;
    struct Screen *top_screen; /* see loop.h */
    AppOptions options;
    Settings settings;
    PersonalBests bests;
    HallNews hall;
    bool has_posted;
    Error posting_trouble; /* of the latest posting; without text if there was none */
    Random seeds;
    RepeatTiming repeat_timing; /* of the keyboard, as learnt so far */
    Notice notice;
    Bulletins bulletins;
    Lessons lessons;
    bool wants_menu; /* the player has asked for it from a screen that may not be above it */
    bool races_medal_ghost;
    bool left_a_run;           /* that can be resumed */
    bool has_explained_ascii;  /* the player has been told why there are no blocks */
    bool has_notified_unsaved; /* the player has been told that something cannot be saved */
} App;

static inline Rights app_rights(const App *app)
{
    return rights_of(app->options.visit);
}

App app_new(const AppOptions *options);

/* Takes over the terminal. */
bool app_open(App *app, Error *error);

/* Gives the terminal back. If a signal asked the program to end, this ends it by that signal. */
void app_close(App *app);

/* Passes changed settings on to the terminal. */
void app_apply_settings(App *app);

/* Reads the scores again, as a run may have changed them. */
void app_load_scores(App *app);

/* Brings the player's entries in the hall up to date, and has the board read again. */
void app_post(App *app);

/* Whether the player's best run is on the board, or why not. It is empty if that
 * was not to be expected. */
Phrase app_describe_posting(const App *app, const Score *best);

/* A guest may fill half of their share with what they keep by name. */
bool app_may_keep_more(const App *app);

/* Saves a level among the player's own, and tells them. */
void app_keep_level(App *app, const Game *game, const char *wanted, const Buffer *text);

/* Keeps a guest within their share of the disk, and tells them if that has cost a best run. */
void app_trim_guest_disk(App *app);

/* A need for the player, to which a screen adds what it shows first. */
BoardNeed app_need(const App *app, BoardScope scope);

/* For the ticks of a screen that shows something of the hall, which it wants while it awaits that.
 */
void app_follow_hall(App *app, const BoardNeed *need);
bool app_awaits_hall(const App *app, const BoardNeed *need);

/* Gives a guest the name of the visit, and takes the guests' mark off anybody else's name. */
void app_enforce_guest_naming(App *app);

/* Says what could not be saved, the first time only. */
void app_notify_unsaved(App *app, const Error *error);
__attribute__((format(printf, 2, 3))) void app_notify(App *app, const char *format, ...);

/* Rings the bell, if the player wants one. */
void app_ring(const App *app);

int app_setting(const App *app, Setting setting);

/* Tells a player who wants blocks why there are none, once that is known. */
void app_explain_ascii(App *app);

/* A view in the player's style, for what is drawn over or beside a game. */
View app_view(const App *app);

/* Gives a scene the player's style and scale, and fits it to the link and a window. */
void app_fit_scene(const App *app, Scene *scene, Point window);

/* Fits a scene and draws it on the whole of the terminal's canvas, with its level's top scores.
 * Returns what scene_draw does. */
Canvas app_draw_scene(const App *app, Scene *scene, Canvas *canvas);

/* Gives a plan the difficulty in force, a seat for each player, and a fresh seed unless one was
 * asked for. The daily challenge and a contest keep their own, and have one seat. A guest's own
 * level is held to the limits of another user's. */
void app_prepare(App *app, RunPlan *plan);

/* Takes the run over, as one that counts towards the player's bests. */
Session *app_new_session(App *app, Run *run);

#endif
