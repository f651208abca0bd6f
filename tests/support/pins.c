#include "pins.h"

#include "session/auto_player.h"
#include "session/generate.h"
#include "session/roster.h"
#include "session/rules.h"

#include <arcade/daily.h>
#include <inttypes.h>

Path pins_path(const Game *game)
{
    Path path;
    TEXT_SET(path.text, "tests/pins/%s-%d.%d.txt", game->name, game->rules_version,
             game->hash_version);
    return path;
}

static void add_hash(Buffer *lines, RunPlan plan, int seats, AutoPlayerKind kind, int ticks)
{
    Error error;
    plan.seed = 1;
    plan.difficulty = DIFFICULTY_NORMAL;
    plan.roster = roster_new(seats);
    Run *run = run_start(&plan, &error);
    if (!run) {
        buffer_format(lines, " %s", error.text);
        return;
    }
    AutoPlayer player = auto_player_new(kind, plan.seed, false);
    while (run->ticks < ticks && !run_is_over(run))
        run_tick(run, auto_player_inputs(&player, run));
    buffer_format(lines, " %016" PRIx64, run_hash(run));
    run_free(run);
}

/* The text of a few words' levels at each grade, and of one with each twist. */
static void add_words(const Game *game, Buffer *lines)
{
    static const char *const words[] = {"otter", "x", "2027"};
    const int twists = game->daily ? names_count(game->daily->twists) : 0;
    for (int i = 0; i < LENGTH(words) * GRADE_LIMIT + twists; i++) {
        LevelWord word = {.grade = 1 + i % GRADE_LIMIT,
                          .twist = int_max(NO_TWIST, i + 1 - LENGTH(words) * GRADE_LIMIT)};
        Buffer text = {0};
        Hash hash = {0};
        TEXT_SET(word.text, "%s", words[i / GRADE_LIMIT % LENGTH(words)]);
        generate_level(game, &word, &text);
        hash_text(&hash, (const char *)text.bytes);
        buffer_format(lines, "%s twist %d %016" PRIx64 "\n", level_word_name(&word).text,
                      word.twist, hash.value);
        buffer_free(&text);
    }
}

void pins_describe(const Game *game, Buffer *lines)
{
    buffer_format(lines, "sprites %08" PRIx32 "\n",
                  rules_sprite_fingerprint(game, sprites_of(game)));
    Catalogue catalogue = catalogue_of_built_in(game);
    for (int i = 0; i < catalogue.count; i++) {
        buffer_add_text(lines, catalogue.listings[i].source.name);
        for (int way = 0; way < 4; way++) {
            const int seats = way < 2 ? 1 : game_most_seats(game);
            add_hash(lines, (RunPlan){game, .source = catalogue.listings[i].source}, seats,
                     way % 2 ? PLAYER_RANDOM : PLAYER_BOT, SECONDS(seats == 1 ? 40 : 20));
        }
        buffer_add_text(lines, "\n");
    }
    catalogue_free(&catalogue);
    buffer_add_text(lines, "tour");
    add_hash(lines, (RunPlan){game, .kind = PLAY_TOUR}, 1, PLAYER_BOT, SECONDS(150));
    buffer_add_text(lines, "\n");
    if (!game->generator)
        return;
    buffer_add_text(lines, "journey");
    add_hash(lines, (RunPlan){game, .kind = PLAY_TOUR, .journey = {"otter"}}, 1, PLAYER_BOT,
             SECONDS(150));
    buffer_add_text(lines, "\n");
    add_words(game, lines);
}
