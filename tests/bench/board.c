/* What a large board costs its reader. It needs root, to make files of many users. */
#include "bench.h"
#include "figures.h"
#include "hall/board_ranking.h"
#include "hall/news.h"
#include "session/auto_player.h"
#include "session/games.h"

#include <poll.h>
#include <unistd.h>

enum {
    USERS = 200,
    ENTRIES_PER_USER = 50,
    FIRST_UID = 70000,
    KEY_PRESSES = 60,
    FORGED_COPIES = 20,
    FORGER_SEEDS = 8
};

static TableKey keys[ENTRIES_PER_USER];

static const Canvas *no_picture(void *context, const Session *session)
{
    (void)context;
    (void)session;
    return NULL;
}

/* The bot's run, to its end or for as long as the board allows, as a longer one is refused
 * unplayed. It lacks the picture, which the check does not read. `false_points` are added to its
 * last result, so it stops short of a whole second, when that would already be written. Returns its
 * ticks. */
static int record_run(const RunPlan *plan, int false_points, Buffer *bytes)
{
    Session *session = session_new(run_start(plan, &(Error){0}), NULL, "bot");
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 0, false);
    session_open_file(session, scratch_path("run").text);
    while (!run_is_over(session->run) && session->run->ticks < ENTRY_TICK_LIMIT - 1)
        session_tick(session, auto_player_inputs(&bot, session->run),
                     (FrameSource){no_picture, NULL});
    session->run->statuses[0].score += false_points;
    session_close(session, true);
    const int ticks = session->run->ticks;
    session_free(session);
    file_read(scratch_path("run").text, ENTRY_SIZE_LIMIT, bytes, &(Error){0});
    return ticks;
}

static void record_runs(Buffer runs[ENTRIES_PER_USER])
{
    int count = 0;
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_of_built_in(game_at(i));
        for (int level = 0; level < catalogue.count && count < ENTRIES_PER_USER; level++) {
            if (catalogue.listings[level].kind != LEVEL_GOAL)
                continue;
            const RunPlan plan = {game_at(i), catalogue.listings[level].source, 1,
                                  .difficulty = DIFFICULTY_NORMAL};
            Run *run = run_start(&plan, &(Error){0});
            keys[count] = run_table_key(run);
            run_free(run);
            record_run(&plan, 0, &runs[count++]);
        }
        catalogue_free(&catalogue);
    }
}

static void post_for(int user, const Buffer runs[ENTRIES_PER_USER])
{
    Path name;
    for (int i = 0; i < ENTRIES_PER_USER; i++) {
        TEXT_SET(name.text, "board-%d/%s%d.arcade", user, entry_file_stem(&keys[i]).text, i);
        if (chown(scratch_write(name.text, runs[i].bytes, (size_t)runs[i].size).text,
                  FIRST_UID + user, 0) != 0)
            perror("chown");
    }
    TEXT_SET(name.text, "board-%d", user);
    if (chown(scratch_path(name.text).text, FIRST_UID + user, 0) != 0)
        perror("chown");
}

static double seconds_to_read(Board *board)
{
    const Micros began = clock_now();
    while (board->phase != BOARD_COMPLETE)
        board_step(board);
    return (double)(clock_now() - began) / ONE_SECOND;
}

static double seconds_until(Pty *pty, const char *text, Micros began)
{
    while (!strstr(pty_text(pty), text) && clock_now() < began + 10 * ONE_SECOND)
        pty_wait(pty, 1);
    return (double)(clock_now() - began) / ONE_SECOND;
}

static void measure_checking(void)
{
    const Micros began = clock_now();
    Pty *pty = pty_start((Rig){0}, "arcade");
    const double first = seconds_until(pty, "settings", began);
    Micros waits[KEY_PRESSES];
    for (int i = 0; i < KEY_PRESSES; i++) {
        pty_wait(pty, 150 + i * 7 % 34);
        const Micros pressed = clock_now();
        pty_type(pty, i % 2 ? "\033[D" : "\033[C");
        waits[i] = (Micros)(ONE_SECOND *
                            seconds_until(pty, i % 2 ? "> Play Scouts" : "> Play Sunday", pressed));
    }
    const double usual = p95(waits, KEY_PRESSES);
    printf("    unchecked: first screen %.0f ms; a key answered in %.0f ms at p95, and %.0f at "
           "worst\n",
           1000 * first, 1000 * usual, (double)waits[KEY_PRESSES - 1] / 1000);
    pty_end(pty);
}

static void forget_checks(void)
{
    file_remove(scratch_path(".cache/arcade/findings.txt").text);
}

/* As the screen reads it: for a part of each tick. */
static double seconds_to_top_ten(const TableKey *key)
{
    HallNews news = {0};
    const BoardNeed need = {*key, TABLE_SIZE, .scope = SCOPE_SUMMARY};
    const Micros began = clock_now();
    for (Micros tick = began; board_table(&news.board, key).count < TABLE_SIZE;
         tick += ONE_SECOND / TICKS_PER_SECOND) {
        poll(NULL, 0, poll_timeout(tick));
        hall_news_follow(&news, &need, "", DIFFICULTY_NORMAL, NULL);
    }
    const double seconds = (double)(clock_now() - began) / ONE_SECOND;
    hall_news_free(&news);
    forget_checks();
    return seconds;
}

static void measure_top_tens(void)
{
    int slowest = 0;
    int quick = 0;
    double times[ENTRIES_PER_USER];
    for (int i = 0; i < ENTRIES_PER_USER; i++) {
        times[i] = seconds_to_top_ten(&keys[i]);
        slowest = times[i] > times[slowest] ? i : slowest;
        quick += times[i] <= 0.5;
    }
    printf("    a top ten, cold: %d of %d within half a second; the slowest is %s %s, in %.2f s\n",
           quick, ENTRIES_PER_USER, keys[slowest].game, keys[slowest].level, times[slowest]);
    Board board = {0};
    board_set_need(&board, &(BoardNeed){.scope = SCOPE_SUMMARY});
    printf("    all that the menu shows, cold: %.1f s of work\n", seconds_to_read(&board));
    board_free(&board);
}

static void measure_cached(void)
{
    const Micros began = clock_now();
    Pty *pty = pty_start((Rig){0}, "arcade");
    const double first = seconds_until(pty, "settings", began);
    const double complete = seconds_until(pty, "Most medals", began);
    printf("    cached: first screen %.0f ms; complete in %.2f s; %.1f MiB\n", 1000 * first,
           complete, (double)process_figure(pty->pid, "VmHWM:") / 1024);
    pty_end(pty);
}

/* Ocean costs the most to play again. The run is the bot's longest on a few seeds. */
static void measure_forger(void)
{
    const Game *game = game_named("blobs");
    Catalogue catalogue = catalogue_of_built_in(game);
    RunPlan plan = {game, catalogue.listings[catalogue_find(&catalogue, "ocean")].source,
                    .difficulty = DIFFICULTY_NORMAL};
    Buffer run = {0};
    int longest = 0;
    for (plan.seed = 1; plan.seed <= FORGER_SEEDS; plan.seed++) {
        Buffer each = {0};
        const int ticks = record_run(&plan, 1, &each);
        buffer_free(ticks > longest ? &run : &each);
        run = ticks > longest ? each : run;
        longest = int_max(longest, ticks);
    }
    for (int i = 0; i < BOARD_FOLDERS_PER_USER * FORGED_COPIES; i++) {
        Phrase name;
        TEXT_SET(name.text, "board-%d/%d", i / FORGED_COPIES, i);
        scratch_write(name.text, run.bytes, (size_t)run.size);
    }
    Board board = {0};
    const double seconds = seconds_to_read(&board);
    printf("  A forger's runs of %d minutes cost a reading %.1f s; %d of %d have a place\n",
           longest / SECONDS(60), seconds, board.ranked_count, board.count);
    board_free(&board);
    buffer_free(&run);
    catalogue_free(&catalogue);
    scratch_new_home();
}

void bench_board(void)
{
    if (geteuid() != 0) {
        puts("The board is measured only as root.");
        return;
    }
    Buffer runs[ENTRIES_PER_USER] = {0};
    scratch_new_home();
    record_runs(runs);
    post_for(0, runs);
    Board board = {0};
    const double seconds = seconds_to_read(&board);
    printf("The board: an entry is checked in %.1f ms; %d of %d have a place\n",
           1000 * seconds / ENTRIES_PER_USER, board.ranked_count, board.count);

    board_free(&board);
    for (int user = 1; user < USERS; user++)
        post_for(user, runs);
    printf("  %d users and %d entries\n", USERS, USERS * ENTRIES_PER_USER);
    forget_checks();
    measure_checking();
    forget_checks();
    measure_top_tens();
    measure_cached();
    for (int i = 0; i < ENTRIES_PER_USER; i++)
        buffer_free(&runs[i]);
    scratch_new_home();
    measure_forger();
}
