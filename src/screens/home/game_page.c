/* One game's page of the menu: its journey, its tour, a new level and its levels. */
#include "menu_state.h"

#include "scores.h"
#include "screens/editor/editor.h"
#include "screens/room/directory.h"
#include "screens/run/local.h"

static LevelSource chosen_source(const Menu *menu)
{
    return menu->panel.row == MENU_ROW_NEW ? source_from_word(menu->panel.word)
                                           : menu->catalogue.listings[menu->panel.level].source;
}

/* A new word, if the cursor is on the journey. */
static JourneyWord chosen_journey(const Menu *menu)
{
    if (menu->panel.row != MENU_ROW_JOURNEY)
        return (JourneyWord){""};
    return journey_word_of(level_word_random(&menu->screen.app->seeds, USUAL_GRADE));
}

static Run *start_chosen(Menu *menu, PlayKind kind)
{
    RunPlan plan = {.game = chosen_game(menu), .source = chosen_source(menu), .kind = kind};
    if (kind == PLAY_TOUR)
        plan.journey = chosen_journey(menu);
    app_prepare(menu->screen.app, &plan);
    return run_start(&plan, &menu->trouble);
}

void game_page_find_kept_tours(Menu *menu)
{
    MenuTour *const tours[] = {&menu->panel.journey, &menu->panel.tour};
    for (int i = 0; i < LENGTH(tours); i++)
        tours[i]->kept = resume_find_tour(
            menu->panel.scores, (KeptTour){tours[i]->key, .players = menu->panel.players});
}

void game_page_choose_level(Menu *menu, int level)
{
    menu->panel.level = int_wrap(level, menu->catalogue.count);
    preview_free(&menu->preview);
    demo_adopt(&menu->demo, start_chosen(menu, menu_panel_play_kind(&menu->panel)));
}

void game_page_choose_new_level(Menu *menu, int grade)
{
    menu->panel.row = MENU_ROW_NEW;
    menu->panel.word =
        level_word_random(&menu->screen.app->seeds, int_clamp(grade, 1, GRADE_LIMIT));
    game_page_choose_level(menu, menu->panel.level);
}

void game_page_choose_game(Menu *menu, int game)
{
    MenuPanel *panel = &menu->panel;
    panel->game = int_wrap(game, game_count);
    const Cabinet *cabinet = &menu->cabinets[panel->game];
    catalogue_free(&menu->catalogue);
    menu->catalogue = catalogue_load(cabinet->game);
    panel->journey.key =
        table_key_for(PLAY_TOUR, cabinet->game, JOURNEY_NAME, 0, panel->difficulty);
    panel->tour.key = table_key_for(PLAY_TOUR, cabinet->game, tour_rules(cabinet->game)->name,
                                    tour_fingerprint(cabinet->game), panel->difficulty);
    game_page_find_kept_tours(menu);
    panel->row = cabinet->next.name[0] ? MENU_ROW_LEVEL : MENU_ROW_JOURNEY;
    game_page_choose_level(menu, int_max(0, catalogue_find(&menu->catalogue, cabinet->next.name)));
}

void game_page_move_cursor(Menu *menu, int step)
{
    MenuPanel *panel = &menu->panel;
    if (panel->row == MENU_ROW_LEVEL && panel->level + step >= 0 &&
        panel->level + step < menu->catalogue.count) {
        game_page_choose_level(menu, panel->level + step);
        return;
    }
    const bool leaves_new_level = panel->row == MENU_ROW_NEW;
    do
        panel->row = (MenuRow)int_wrap((int)panel->row + step, MENU_ROW_LEVEL + 1);
    while (!menu_panel_has_row(panel, panel->row));
    if (panel->row == MENU_ROW_LEVEL)
        game_page_choose_level(menu, step > 0 ? 0 : -1);
    else if (panel->row == MENU_ROW_NEW)
        game_page_choose_new_level(menu, panel->word.grade);
    else if (leaves_new_level)
        game_page_choose_level(menu, panel->level);
}

void game_page_play(Menu *menu)
{
    App *app = menu->screen.app;
    const MenuTour *tour = menu_panel_tour(&menu->panel);
    if (menu->panel.row == MENU_ROW_TIME_TRIAL) {
        menu->panel.is_time_trial = app->options.is_time_trial = !app->options.is_time_trial;
        game_page_choose_level(menu, menu->panel.level);
    } else if (tour && tour->kept.is_found) {
        menu->is_resuming = true;
        resume_screen_open(app, &tour->kept, &menu->resume_failure);
    } else {
        Run *run = start_chosen(menu, tour ? PLAY_TOUR : menu_panel_play_kind(&menu->panel));
        if (run)
            local_run_open(app, app_new_session(app, run));
        else if (menu->is_at_front)
            app_notify(app, "%s", menu->trouble.text);
    }
}

void game_page_edit(Menu *menu)
{
    const LevelSource source = chosen_source(menu);
    if (menu->panel.row == MENU_ROW_LEVEL || menu->panel.row == MENU_ROW_NEW)
        editor_open_level(menu->screen.app, chosen_game(menu), &source);
    else
        app_notify(menu->screen.app, "Choose a level to edit.");
}

void game_page_open_scores(Menu *menu)
{
    const MenuPanel *panel = &menu->panel;
    char title[LEVEL_TITLE_SIZE];
    TEXT_SET(title, "%s%s", menu->catalogue.listings[panel->level].title,
             menu_panel_play_kind(panel) == PLAY_TIME_TRIAL ? ", time trial" : "");
    if (panel->row == MENU_ROW_NEW && menu->demo.run)
        scores_screen_open(menu->screen.app, run_table_key(menu->demo.run),
                           run_title(menu->demo.run), &menu->demo.run->plan);
    else if (menu_panel_tour(panel))
        scores_screen_open(menu->screen.app, menu_panel_tour(panel)->key,
                           panel->row == MENU_ROW_JOURNEY ? "Journey" : "Tour", NULL);
    else
        scores_screen_open(menu->screen.app, menu_panel_table_key(panel, panel->level), title,
                           menu->demo.run ? &menu->demo.run->plan : NULL);
}

/* From the front, a room opens on a level that suits company. */
void game_page_open_rooms(Menu *menu)
{
    RunPlan plan = {chosen_game(menu), .source = chosen_source(menu)};
    const int usual = catalogue_find(&menu->catalogue, game_room_level(plan.game));
    if (menu->is_at_front || menu->panel.row == MENU_ROW_TIME_TRIAL) {
        plan.source = menu->catalogue.listings[int_max(0, usual)].source;
    } else if (menu_panel_tour(&menu->panel)) {
        plan.kind = PLAY_TOUR;
        plan.journey = chosen_journey(menu);
    }
    room_survey_free(&menu->survey);
    room_directory_open(menu->screen.app, &plan, false, false);
}
