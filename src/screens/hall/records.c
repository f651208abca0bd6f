#include "records.h"

#include "board_page.h"
#include "contest_page.h"
#include "entries.h"
#include "hall/board_ranking.h"
#include "hall/guest_names.h"
#include "list_page.h"
#include "month_page.h"
#include "recordings.h"
#include "screens/run/watch.h"
#include "session/games.h"
#include "ui/level_record.h"

enum { DAILY_ROWS = 3, MONTH_ROWS = 3, MEDAL_ROWS = 5 };

typedef struct RecordsPage {
    ListPage page;
    GameRecord own; /* over all the games */
    Daily today;
    Phrase invitation;
} RecordsPage;

static void open_daily_board(ListPage *page, int index)
{
    (void)index;
    board_page_open(page->screen.app, ((RecordsPage *)page)->today.key, "Today");
}

static void add_daily_board(RecordsPage *self)
{
    ListPage *page = &self->page;
    const App *app = page->screen.app;
    const Board *board = &app->hall.board;
    const BoardTable table = board_table(board, &self->today.key);
    for (int i = 0; i < table.count; i++) {
        const Score score = board_score(board, table.entries[i]);
        const AuthorId author = board_author_id(table.entries[i]);
        Phrase start;
        TEXT_SET(start.text, "%2d  %8s  ", i + 1, score_result(&score).text);
        if (i < DAILY_ROWS || author == page->need.own)
            list_page_add_author(page, start.text, author, score.name)->enter =
                (PageCommand){"see the board", open_daily_board};
    }
    const ScoreTable own = scores_table(&app->bests.scores, &self->today.key);
    if (table.count == 0 && own.count > 0)
        list_page_add(page, YELLOW, "Your best today is %s.", score_result(own.top).text);
    else if (table.count == 0)
        list_page_add(page, GREY, "Nobody has a result yet.");
}

static void add_daily(RecordsPage *self)
{
    ListPage *page = &self->page;
    const int streak = daily_streak(&page->screen.app->bests.scores, page->day);
    Phrase heading;
    TEXT_SET(heading.text, "Today's challenge, for another %s", daily_time_left().text);
    list_page_add_heading(page, heading.text);
    list_page_add(page, ICE, "%s. %s", self->today.title, daily_summary(page->day).text);
    add_daily_board(self);
    if (streak > 0)
        list_page_add(page, GREEN, "Your streak: %d day%s in a row.", streak,
                      streak == 1 ? "" : "s");
    else
        list_page_add(page, GREY, "Play it to the end, won or lost, to begin a streak.");
}

static void open_month(ListPage *page, int index)
{
    (void)index;
    month_page_open(page->screen.app);
}

static void add_month(ListPage *page)
{
    const HallNews *news = &page->screen.app->hall;
    Tally tally = tally_of_month(&news->board, page->day);
    if (tally.count > 0 || news->winners.count > 0) {
        Phrase heading;
        TEXT_SET(heading.text, "The challenges of %s", daily_month_name(page->day).text);
        list_page_add_heading(page, heading.text);
        list_page_add_tally(page, &tally, MONTH_ROWS);
        list_page_add(page, WHITE, "The whole month, and past winners")->enter =
            (PageCommand){"list them", open_month};
    }
    tally_free(&tally);
}

static void follow_headline(ListPage *page, int index)
{
    headline_follow(page->screen.app, &page->screen.app->hall.headlines[index]);
}

static void add_headlines(ListPage *page)
{
    const HallNews *news = &page->screen.app->hall;
    if (news->headline_count > 0)
        list_page_add_heading(page, "Since you were here");
    for (int i = 0; i < news->headline_count; i++) {
        PageLine *line = list_page_add(page, ORANGE, "%s", news->headlines[i].text);
        line->enter = (PageCommand){headline_verb(&news->headlines[i]), follow_headline};
        line->index = i;
    }
}

static void open_contest(ListPage *page, int index)
{
    App *app = page->screen.app;
    contest_page_open(app, &app->hall.board.checker.contests.items[index]);
}

static void add_contests(ListPage *page)
{
    const Board *board = &page->screen.app->hall.board;
    const Contests *contests = &board->checker.contests;
    if (contests->count > 0)
        list_page_add_heading(page, "Contests");
    for (int i = 0; i < contests->count; i++) {
        PageLine *line = list_page_add(page, WHITE, "%s, %s", contests->items[i].title,
                                       contest_describe_time(&contests->items[i]).text);
        line->enter = (PageCommand){"open", open_contest};
        line->index = i;
    }
}

static void watch_guest(ListPage *page, int index)
{
    watch_screen_open_live(page->screen.app, &page->screen.app->hall.guests[index]);
}

static void add_guests(ListPage *page)
{
    const HallNews *news = &page->screen.app->hall;
    if (news->guest_count > 0)
        list_page_add_heading(page, "Guests who are here");
    for (int i = 0; i < news->guest_count; i++) {
        const PresentGuest *guest = &news->guests[i];
        PageLine *line = list_page_add(page, guest->is_playing ? WHITE : GREY, "%-*s",
                                       GUEST_NAME_SIZE, guest->name);
        if (guest->refuses_watchers)
            TEXT_APPEND(line->text, "would rather not be watched");
        if (guest->is_in_room && !guest->is_playing)
            TEXT_APPEND(line->text, "is playing in a room");
        if (!guest->is_playing)
            continue;
        TEXT_APPEND(line->text, "is playing %s, %s", guest->key.game,
                    headlines_table_title(&guest->key).text);
        line->enter = (PageCommand){"watch", watch_guest};
        line->index = i;
    }
}

static void add_leaders(ListPage *page)
{
    const HallNews *news = &page->screen.app->hall;
    const Board *board = &news->board;
    list_page_add_heading(page, "Most medals");
    for (int i = 0; i < news->leader_count; i++) {
        const Standing *each = &news->leaders[i];
        Phrase start;
        TEXT_SET(start.text, "%2d  %2d gold %2d silver %2d bronze  ", i + 1,
                 each->medals[MEDAL_GOLD], each->medals[MEDAL_SILVER], each->medals[MEDAL_BRONZE]);
        if (i < MEDAL_ROWS || each->id == page->need.own)
            list_page_add_author(page, start.text, each->id, each->name.text);
    }
    if (board->phase != BOARD_COMPLETE)
        return;
    int unchecked = 0;
    for (int i = 0; i < board->folder_count; i++)
        unchecked += board_count_unchecked(board, &board->folders[i]);
    if (board->trouble.text[0])
        list_page_add(page, ORANGE, "%s", board->trouble.text);
    else if (unchecked > 0)
        list_page_add(page, GREY, "%d entries are still unchecked, and not counted.", unchecked);
    else if (!board->hall.text[0])
        list_page_add(page, GREY,
                      "Scores are not shared on this machine. 'man arcade-hall' sets that up.");
    else if (news->leader_count == 0)
        list_page_add(page, GREY, "Nobody has one yet.");
}

static void open_recordings(ListPage *page, int index)
{
    (void)index;
    recordings_screen_open(page->screen.app);
}

static void invite_key(ListPage *page, int index)
{
    (void)index;
    App *app = page->screen.app;
    Phrase invitation;
    Error error;
    if (guest_invite_key(app->options.visit->folder.text, app->options.visit->name, &invitation,
                         &error))
        ((RecordsPage *)page)->invitation = invitation;
    else
        app_notify(app, "%s", error.text);
}

static void add_own(RecordsPage *self)
{
    ListPage *page = &self->page;
    const App *app = page->screen.app;
    const Rank rank = ranks_find(&app->hall.ranks, page->need.own);
    list_page_add_heading(page, "You");
    list_page_add(page, SILVER, "%d gold, %d silver and %d bronze, of %d levels",
                  self->own.medals[MEDAL_GOLD], self->own.medals[MEDAL_SILVER],
                  self->own.medals[MEDAL_BRONZE], self->own.levels);
    if (rank.points_of_next > 0 && rank.title[0])
        list_page_add(page, rank.colour,
                      "Your rank is %s. The next takes %d more points; a gold is 3.", rank.title,
                      rank.points_of_next - rank.points);
    else if (rank.title[0])
        list_page_add(page, rank.colour, "Your rank is %s, the highest.", rank.title);
    list_page_add(page, WHITE, "Your recordings")->enter =
        (PageCommand){"list them", open_recordings};
    if (app_rights(app).chooses_name || !app_rights(app).keeps_files)
        return;
    list_page_add(page, WHITE, "Add another SSH key to your name")->enter =
        (PageCommand){"get a code", invite_key};
    if (self->invitation.text[0]) {
        list_page_add(page, ICE,
                      "Within %d minutes, connect with that key, and give this as your name:",
                      INVITATION_MINUTES);
        list_page_add(page, YELLOW, "%s", self->invitation.text);
    }
}

static void make_lines(ListPage *page)
{
    RecordsPage *self = (RecordsPage *)page;
    if (self->today.day != page->day)
        self->today = daily_make(page->day);
    page->need.table = self->today.key;
    page->need.rows = INT32_MAX;
    add_own(self);
    add_headlines(page);
    add_contests(page);
    add_daily(self);
    add_month(page);
    add_guests(page);
    add_leaders(page);
}

void records_page_open(App *app)
{
    RecordsPage *self = list_page_open(app, sizeof *self, "RECORDS", make_lines);
    TEXT_SET(self->page.subtitle.text, "%s", app->settings.names[0]);
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_of_built_in(game_at(i));
        const GameRecord record =
            level_record_of_game(&app->bests.scores, game_at(i), &catalogue, PLAY_LEVEL,
                                 (Difficulty)app_setting(app, SETTING_DIFFICULTY), "");
        self->own.levels += record.levels;
        for (Medal medal = MEDAL_NONE; medal <= MEDAL_GOLD; medal++)
            self->own.medals[medal] += record.medals[medal];
        catalogue_free(&catalogue);
    }
}
