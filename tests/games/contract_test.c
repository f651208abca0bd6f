/* What every game must do, checked on every registered game and built-in level. */
#include "session/games.h"
#include "support/newcomer.h"
#include "support/runs.h"
#include "support/test.h"
#include "ui/scene.h"

#include <inttypes.h>

enum { LONGEST_TICKS = SECONDS(300), SHORTEST_TICKS = SECONDS(20) };

typedef struct Subject {
    const Game *game;
    LevelSource source;
    LevelKind kind;
    bool first_goal;
} Subject;

/* The example of games/README.md, renamed by the Makefile so that it may also be added for real. */
extern const Game example_game;
extern const char example_level[];

/* Counts the levels, and describes one of them. */
static int find_level(int index, Subject *subject)
{
    int count = 0;
    for (int i = 0; i < game_count; i++) {
        Catalogue catalogue = catalogue_load(game_at(i));
        int goals = 0;
        for (int level = 0; level < catalogue.count; level++) {
            const LevelListing *listing = &catalogue.listings[level];
            goals += listing->kind == LEVEL_GOAL;
            if (count++ == index)
                *subject = (Subject){game_at(i), listing->source, listing->kind,
                                     goals == 1 && listing->kind == LEVEL_GOAL};
        }
        catalogue_free(&catalogue);
    }
    if (count == index)
        *subject = (Subject){&example_game, {"dusk", example_level, {""}}, LEVEL_GOAL, true};
    return count + 1;
}

static int level_count(void)
{
    return find_level(-1, &(Subject){0});
}

static Subject level_at(int index)
{
    Subject subject = {0};
    find_level(index, &subject);
    EXPECT(subject.game, "no level %d", index);
    return subject;
}

static Run *start(const Subject *subject, uint64_t seed)
{
    return run_of_text(subject->game, subject->source.text, seed);
}

static void draw_somewhere(const Run *run, Random *random)
{
    const int width = random_between(random, 1, 220);
    const int height = random_between(random, 1, 70);
    Scene scene = {.run = run};
    scene.view.lean = random_below(random, 2);
    scene.view.collisions = random_below(random, 2);
    Canvas canvas = {0};
    canvas_reset(&canvas, width, height);
    scene_draw(&scene, &canvas);
    scene_draw_field(&scene, &canvas, canvas.visible);
    for (int i = 0; i < width * height; i++) {
        const Cell cell = canvas.cells[i];
        EXPECT(cell.glyph >= ' ' && cell.glyph <= '~' && cell.ink != CLEAR &&
                   cell.ink < COLOUR_COUNT && cell.paper != CLEAR && cell.paper < COLOUR_COUNT &&
                   cell.coverage <= COVERAGE_FULL,
               "bad cell with glyph %u", cell.glyph);
    }
    canvas_free(&canvas);
}

/* One of two runs is drawn, at any size, and asked for its bot's advice and its report. */
TEST_EACH(random_input_gives_the_same_run_watched_or_not, level_count())
{
    const Subject subject = level_at(each);
    Run *watched = start(&subject, 5);
    Run *unwatched = start(&subject, 5);
    AutoPlayer player = auto_player_new(PLAYER_RANDOM, 5, each % 2);
    Random random = {(uint64_t)each};
    while (watched->ticks < SECONDS(20) && !run_is_over(watched)) {
        const Input input = auto_player_input(&player, watched);
        run_tick(watched, input);
        run_tick(unwatched, input);
        if (watched->ticks % 20 != 0)
            continue;
        draw_somewhere(watched, &random);
        subject.game->bot(watched->state, &(Seat){0});
        EXPECT(run_hash(watched) == run_hash(unwatched), "%s, tick %d", subject.source.name,
               watched->ticks);
    }
    ck_assert_int_gt(watched->ticks, SECONDS(2));
    run_free(watched);
    run_free(unwatched);
}

static int wins(const Subject *subject, AutoPlayerKind kind, int runs)
{
    int count = 0;
    for (int seed = 1; seed <= runs; seed++) {
        Run *run = start(subject, (uint64_t)seed);
        let_play(run, kind, LONGEST_TICKS);
        const bool won = run->status.outcome == OUTCOME_WON;
        EXPECT(!won || run->ticks >= SHORTEST_TICKS, "%s is won in %d ticks", subject->source.name,
               run->ticks);
        count += won;
        run_free(run);
    }
    return count;
}

static int newcomer_wins(const Subject *subject, int runs, int repeat_delay_ms)
{
    int count = 0;
    for (int seed = 1; seed <= runs; seed++) {
        Run *run = start(subject, (uint64_t)seed);
        Newcomer newcomer = newcomer_new(run, false, repeat_delay_ms);
        while (!run_is_over(run) && run->ticks < LONGEST_TICKS)
            run_tick(run, newcomer_input(&newcomer, run));
        count += run->status.outcome == OUTCOME_WON;
        run_free(run);
    }
    return count;
}

TEST_EACH(levels_are_fair, level_count())
{
    const Subject subject = level_at(each);
    const char *name = subject.source.name;
    if (subject.kind != LEVEL_GOAL) {
        Run *run = start(&subject, 1);
        let_play(run, PLAYER_BOT, SECONDS(60));
        ck_assert_msg(run->status.outcome != OUTCOME_WON, "%s has no goal, yet is won", name);
        ck_assert(subject.kind != LEVEL_TOY || !run_is_over(run));
        run_free(run);
        return;
    }
    const int bot = wins(&subject, PLAYER_BOT, 10);
    ck_assert_msg(bot >= 8, "the bot wins %s %d times in 10", name, bot);
    ck_assert_msg(wins(&subject, PLAYER_IDLE, 3) == 0, "an idle player wins %s", name);
    ck_assert_msg(wins(&subject, PLAYER_RANDOM, 20) <= 1, "a random player wins %s", name);
    static const int repeat_delays_ms[] = {250, 500, 660};
    for (int i = 0; i < LENGTH(repeat_delays_ms) && subject.first_goal; i++) {
        const int newcomer = newcomer_wins(&subject, 10, repeat_delays_ms[i]);
        ck_assert_msg(newcomer >= 8, "with a delay of %d ms a newcomer wins %s %d times in 10",
                      repeat_delays_ms[i], name, newcomer);
    }
}

TEST_EACH(words_fit_their_places, level_count())
{
    const Subject subject = level_at(each);
    Run *run = start(&subject, 1);
    Canvas nowhere = {0};
    ck_assert_int_le(canvas_paragraph(&nowhere, (Rect){0, 0, 31, 99}, ink(WHITE), run->level.about),
                     4);
    ck_assert_int_le(
        canvas_paragraph(&nowhere, (Rect){0, 0, 66, 99}, ink(WHITE), subject.game->help), 12);
    for (int wheel = 0; wheel < 2; wheel++) {
        const Controls controls = subject.game->controls(&run->level, wheel);
        const char *const pairs[] = {controls.press_hints, controls.hold_hints,
                                     controls.usual.hints};
        for (int i = 0; i < LENGTH(pairs) && pairs[i]; i++) {
            Hints hints = {0};
            hints_add_pairs(&hints, pairs[i], "space");
            ck_assert_int_le(hints_width(&hints), 60);
        }
    }
    ck_assert_str_ne(run_report(run).goal, "");
    EXPECT_TEXT(screen_of(run, (View){0}).text, run->level.title);
    run_free(run);
}

/* Each line is a level's name, and the hashes after the bot and a random player have had it. */
static void describe_rules(const Game *game, Buffer *lines)
{
    Catalogue catalogue = catalogue_load(game);
    for (int i = 0; i < catalogue.count; i++) {
        buffer_add_text(lines, catalogue.listings[i].source.name);
        for (int random = 0; random < 2; random++) {
            Run *run = run_of_text(game, catalogue.listings[i].source.text, 1);
            let_play(run, random ? PLAYER_RANDOM : PLAYER_BOT, SECONDS(40));
            buffer_format(lines, " %016" PRIx64, run_hash(run));
            run_free(run);
        }
        buffer_add_text(lines, "\n");
    }
    catalogue_free(&catalogue);
}

TEST_EACH(pinned_hashes_change_only_with_the_rules_version, game_count)
{
    const Game *game = game_at(each);
    Buffer actual = {0};
    Buffer pinned = {0};
    Path path;
    Error error;
    buffer_add_text(&actual, "");
    describe_rules(game, &actual);
    TEXT_SET(path.text, "tests/pins/%s-%d.txt", game->name, game->rules_version);

    /* Opened with "x", which never overwrites. */
    FILE *file = getenv("ARCADE_WRITE_PINS") ? fopen(path.text, "wx") : NULL;
    if (file) {
        fputs((char *)actual.bytes, file);
        fclose(file);
    }
    ck_assert_msg(file_read(path.text, 1 << 20, &pinned, &error), "%s; run 'make pins'",
                  error.text);
    ck_assert_msg(strcmp((char *)actual.bytes, (char *)pinned.bytes) == 0,
                  "%s plays differently from %s: raise its rules_version, then run 'make pins'",
                  game->name, path.text);
    buffer_free(&actual);
    buffer_free(&pinned);
}
