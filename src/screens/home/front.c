/* The front of the menu: what each game offers to play next, and what its rows lead to. */
#include "menu_state.h"

#include "screens/editor/make_page.h"
#include "screens/hall/contest_page.h"
#include "screens/hall/entries.h"
#include "screens/hall/records.h"
#include "screens/run/local.h"
#include "store/recent.h"

#include <string.h>

void front_stock_cabinet(Menu *menu, int game)
{
    Cabinet *cabinet = &menu->cabinets[game];
    MenuPanel panel = menu->panel;
    Catalogue catalogue = catalogue_of_built_in(game_at(game));
    panel.game = game;
    panel.catalogue = &catalogue;
    cabinet->game = game_at(game);
    cabinet->record = menu_panel_record(&panel);
    const bool is_all_won = cabinet->record.won == cabinet->record.levels;
    const LevelListing *next = &catalogue.listings[int_max(0, cabinet->record.next)];
    const bool offers_journey = is_all_won && cabinet->game->generator;
    cabinet->next = offers_journey ? (LevelSource){0} : next->source;
    TEXT_SET(cabinet->next_title, "%s", offers_journey ? "a journey" : next->title);
    if (!cabinet->demo.run || strcmp(cabinet->demo.run->plan.source.name, next->source.name) != 0)
        cabinet_start(cabinet,
                      &(RunPlan){cabinet->game, next->source,
                                 .seed = random_next(&menu->screen.app->seeds), DIFFICULTY_NORMAL});
    catalogue_free(&catalogue);
}

static bool is_news(FrontRow row)
{
    return row >= FRONT_NEWS && row <= FRONT_LAST_NEWS;
}

static bool has_other_row(const Menu *menu, FrontRow row)
{
    const App *app = menu->screen.app;
    if (row == FRONT_MESSAGE)
        return app->options.visit && app->options.visit->rules.message[0];
    if (row == FRONT_CONTEST)
        return app->hall.contest.round_count > 0;
    return row == FRONT_RESUME ? menu->interrupted.is_found : !is_news(row);
}

/* The news takes the rows that are left. All of it is on the page of records. */
bool front_has_row(const Menu *menu, FrontRow row)
{
    if (!is_news(row))
        return has_other_row(menu, row);
    int room = FRONT_ROW_LIMIT;
    for (FrontRow other = FRONT_MESSAGE; other < FRONT_ROW_COUNT; other++)
        room -= has_other_row(menu, other) ? 1 : 0;
    return (int)row - FRONT_NEWS < int_min(room, menu->screen.app->hall.headline_count);
}

int front_count_rows(const Menu *menu)
{
    int count = 0;
    for (FrontRow row = FRONT_MESSAGE; row < FRONT_ROW_COUNT; row++)
        count += front_has_row(menu, row) ? 1 : 0;
    return count;
}

void front_move_cursor(Menu *menu, int step)
{
    do
        menu->row = (FrontRow)int_wrap((int)menu->row + step, FRONT_ROW_COUNT);
    while (!front_has_row(menu, menu->row));
}

static void play_daily(Menu *menu)
{
    App *app = menu->screen.app;
    RunPlan plan = daily_plan(menu->day);
    app_prepare(app, &plan);
    Run *run = run_start(&plan, &(Error){0});
    if (run)
        local_run_open(app, app_new_session(app, run));
}

void front_open_row(Menu *menu, FrontRow row)
{
    App *app = menu->screen.app;
    switch (row) {
    case FRONT_PLAY:
        game_page_play(menu);
        break;
    case FRONT_MORE:
        menu->is_at_front = false;
        game_page_choose_level(menu, menu->panel.level);
        break;
    case FRONT_RESUME:
        menu->is_resuming = true;
        resume_screen_open(app, &menu->interrupted, &menu->resume_failure);
        break;
    case FRONT_TODAY:
        play_daily(menu);
        break;
    case FRONT_FRIENDS:
        game_page_open_rooms(menu);
        break;
    case FRONT_MESSAGE:
        app_notify(app, "%s", app->options.visit->rules.message);
        break;
    case FRONT_CONTEST:
        contest_page_open(app, &app->hall.contest);
        break;
    case FRONT_MAKE:
        make_page_open(app, chosen_game(menu));
        break;
    case FRONT_RECORDS:
        records_page_open(app);
        break;
    default:
        headline_follow(app, &app->hall.headlines[row - FRONT_NEWS]);
    }
}
