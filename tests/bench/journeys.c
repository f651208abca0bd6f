/* What journeys cost: the time to resume a long one, and the bytes of the busiest pairs of picks.
 */
#include "support/journeys.h"
#include "bench.h"
#include "cli/options.h"
#include "figures.h"
#include "screens/loop.h"
#include "screens/run/demo.h"
#include "session/auto_player.h"
#include "session/games.h"
#include "session/resume.h"
#include "ui/recorded_picture.h"

#include <locale.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STAGE = 11, BUSIEST_PAIRS = 3, WARM_UP_MS = 4000, LONG_TICKS = SECONDS(20 * 60) };

static RunPlan plan_of(const Game *game, int word)
{
    return (RunPlan){game, .seed = 1, DIFFICULTY_NORMAL, .kind = PLAY_TOUR,
                     .journey = journey_word_at(word)};
}

static void measure_resuming(const Game *game)
{
    const RunPlan plan = plan_of(game, 0);
    PersonalBests bests = {0};
    RecordedPicture picture = {0};
    AutoPlayer bot = auto_player_new(PLAYER_BOT, 1, false);
    Session *session = session_new(run_start(&plan, &(Error){0}), &bests, "bot");
    const Run *run = session->run;
    session_open(session);
    while (run->ticks < LONG_TICKS && !run_is_over(run))
        session_tick(session, auto_player_inputs(&bot, run), recorded_picture_source(&picture));
    const Path path = session->recorder.path;
    session_close(session, false);

    Resumption resumption;
    const Micros start = clock_now();
    bool is_sound = resume_begin(&resumption, &path, &bests, &(Error){0});
    while (is_sound && !resume_is_caught_up(&resumption))
        is_sound = resume_step(&resumption, &(Error){0});
    printf("  %-9s %d stages in %s: %.2f s%s\n", game->name, run->tour->table.levels_done,
           phrase_clock(run->ticks / TICKS_PER_SECOND).text,
           (double)(clock_now() - start) / (double)ONE_SECOND, is_sound ? "" : ", and it failed");
    if (is_sound)
        resume_give_up(&resumption);
    session_free(session);
    recorded_picture_free(&picture);
    personal_bests_free(&bests);
}

int bench_show_picks(const char *game, const char *picks)
{
    Options options;
    Error error;
    setlocale(LC_CTYPE, "C.UTF-8");
    options_parse(&options, 2, (char *[]){(char[]){"arcade"}, (char[]){"--demo"}, NULL}, &error);
    App app = app_new(&options.app);
    Run *run =
        journey_start_at(plan_of(game_named(game), 0), STAGE, (PickSet)strtoul(picks, NULL, 10));
    if (!app_open(&app, &error))
        return EXIT_FAILURE;
    demo_screen_open(&app, run, false);
    loop_run(&app);
    app_close(&app);
    return EXIT_SUCCESS;
}

static void measure_hand(const Game *game, PickSet hand)
{
    static const Rig rigs[] = {{.rate = 0}, {.rate = 7000, .delay_ms = 100}, {.size = {200, 50}}};
    const Picks *picks = tour_rules(game)->picks;
    const char *binary = arcade_binary();
    char command[sizeof(Path) + 100];
    Figures figures[LENGTH(rigs)];
    TEXT_SET(command, "'%.*stests/measure' show-picks %s %u", (int)(path_name(binary) - binary),
             binary, game->name, hand);
    for (int i = 0; i < LENGTH(rigs); i++) {
        Pty *pty = pty_start(rigs[i], command);
        measure(pty, WARM_UP_MS, false);
        figures[i] = measure(pty, WINDOW_MS, false);
        pty_end(pty);
    }
    Phrase names = {""};
    for (int pick = 0; pick < picks->count; pick++)
        if (has_pick(hand, pick))
            TEXT_APPEND(names.text, "%s%s", names.text[0] ? ", " : "", picks->items[pick].name);
    printf("  %-9s %5.0f B/s; on 7,000 B/s %4.1f frames/s, %.2f s old; at 200x50 %5.0f B/s: %s\n",
           game->name, figures[0].bytes, figures[1].frames, figures[1].age, figures[2].bytes,
           hand ? names.text : "no picks");
}

/* The pairs whose pictures change the most, all their picks together, and none. */
static void measure_pairs(const Game *game)
{
    const int count = tour_rules(game)->picks->count;
    int changes[PICK_LIMIT * PICK_LIMIT] = {0};
    Run *run = journey_start_at(plan_of(game, 0), STAGE, 0);
    for (int i = 0; i < count * count; i++)
        if (i / count < i % count) {
            journey_replay_stage(run, pick_set_of(i / count) | pick_set_of(i % count), 1);
            changes[i] = bench_count_changes(run, SECONDS(14));
        }
    run_free(run);
    PickSet hands[BUSIEST_PAIRS + 2] = {0};
    for (int found = 0; found < BUSIEST_PAIRS; found++) {
        int busiest = 0;
        for (int i = 0; i < count * count; i++)
            busiest = changes[i] > changes[busiest] ? i : busiest;
        changes[busiest] = 0;
        hands[found] = pick_set_of(busiest / count) | pick_set_of(busiest % count);
        hands[BUSIEST_PAIRS] |= hands[found];
    }
    for (int i = 0; i < LENGTH(hands); i++)
        if (fork() == 0) {
            measure_hand(game, hands[i]);
            exit(EXIT_SUCCESS);
        }
    while (wait(NULL) > 0)
        continue;
}

void bench_journeys(void)
{
    puts("Resuming the bot's journey, of up to 20 minutes:");
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->generator)
            measure_resuming(game_at(i));
    printf("The bot on stage %d, at 80x24 unless it says otherwise:\n", STAGE);
    for (int i = 0; i < game_count; i++)
        if (game_at(i)->generator && tour_rules(game_at(i))->picks)
            measure_pairs(game_at(i));
}
