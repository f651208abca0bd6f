#include "news.h"

#include <time.h>

#define WORK_PER_TICK MILLISECONDS(10)
#define GUEST_LIST_INTERVAL (2 * ONE_SECOND)

void hall_news_follow(HallNews *news, const char *name, Difficulty difficulty, const Visit *visit)
{
    if (visit && clock_now() >= news->guests_listed_at + GUEST_LIST_INTERVAL) {
        news->guest_count = visit_list_others(visit, news->guests, LISTED_GUEST_LIMIT);
        news->guests_listed_at = clock_now();
    }
    if (hall_news_is_complete(news))
        return;
    const int rankings_before = news->board.rankings_made;
    const Micros deadline = clock_now() + WORK_PER_TICK;
    while (!hall_news_is_complete(news) && clock_now() < deadline)
        board_step(&news->board);
    if (news->board.rankings_made != rankings_before)
        news->standing_count = standings_by_medals(&news->board, difficulty, name, news->standings);
    if (hall_news_is_complete(news) && news->board.ranked_count > 0)
        news->loss_count = standings_add_losses(&news->board, name, news->losses, news->loss_count);
}

Micros hall_news_next_multiple(int seconds)
{
    return clock_now() + (seconds - time(NULL) % seconds) * ONE_SECOND;
}

/* A level's name is its title in lower case, with dashes for spaces. */
Phrase hall_news_table_title(const TableKey *key)
{
    const PlayKind kind = play_kind_of(key);
    Phrase title;
    TEXT_SET(title.text, kind == PLAY_DAILY ? "the challenge of %.40s" : "%.40s", table_name(key));
    if (kind == PLAY_DAILY)
        return title;
    text_clean(title.text);
    for (char *letter = title.text; *letter && *letter != '@'; letter++)
        if (*letter == '-')
            *letter = ' ';
        else if (letter == title.text || letter[-1] == ' ')
            *letter = phrase_capitals(letter).text[0];
    if (kind == PLAY_TIME_TRIAL)
        TEXT_APPEND(title.text, ", time trial");
    else if (key->difficulty != DIFFICULTY_NORMAL)
        TEXT_APPEND(title.text, " on %s", difficulty_names[key->difficulty]);
    return title;
}

Phrase hall_news_describe_loss(const Loss *loss)
{
    const int gap = loss->own.time - loss->record.time;
    Phrase line;
    TEXT_SET(line.text, "%.20s took %.36s (%.8s) from you by ", loss->record.name,
             hall_news_table_title(&loss->own.key).text, loss->own.key.game);
    if (gap > 0)
        TEXT_APPEND(line.text, "%d.%02d s", gap / 100, gap % 100);
    else
        TEXT_APPEND(line.text, "%d points", loss->record.points - loss->own.points);
    return line;
}
