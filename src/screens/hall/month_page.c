#include "month_page.h"

#include "list_page.h"

static void add_winners(ListPage *page, bool of_months)
{
    const Winners *winners = &page->screen.app->hall.winners;
    bool is_first = true;
    for (int i = 0; i < winners->count; i++) {
        const Winner *winner = &winners->items[i];
        if (winner_is_of_month(winner) != of_months)
            continue;
        if (is_first)
            list_page_add_heading(page,
                                  of_months ? "Winners of past months" : "Winners of past days");
        is_first = false;
        list_page_add(page, of_months ? SAND : SILVER, "%-10s  %10s  %s", winner->period,
                      winner->result, winner->name.text);
    }
}

static void make_lines(ListPage *page)
{
    Tally tally = tally_of_month(&page->screen.app->hall.board, page->day);
    list_page_add_heading(page, daily_month_name(page->day).text);
    list_page_add(page, GREY, "The first ten of each day take from 25 points down to 2.");
    list_page_add_tally(page, &tally, tally.count);
    tally_free(&tally);
    add_winners(page, true);
    add_winners(page, false);
}

void month_page_open(App *app)
{
    ListPage *page = list_page_open(app, sizeof *page, "DAILY CHALLENGE", make_lines);
    page->need.kind = PLAY_DAILY;
}
