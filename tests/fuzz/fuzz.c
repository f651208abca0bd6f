/* libFuzzer's way into each parser. ARCADE_FUZZ names the one to try. */
#include "fuzz.h"
#include "hall/entry.h"
#include "session/auto_player.h"
#include "session/games.h"
#include "session/replay.h"
#include "session/roster.h"
#include "store/bindings.h"
#include "store/ghosts.h"
#include "store/scores_file.h"
#include "store/settings_file.h"
#include "term/keyboard.h"
#include "ui/scene.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_PLAYED = 300, CROWD_KEPT_TO = 300 };

/* Plain, then in the collision view, and then large in blocks. */
static void draw_run(const Run *run, Canvas *canvas)
{
    Scene scene = {.run = run,
                   .view = {.collisions = run->ticks == 200, .blocks = run->ticks > 200}};
    const int scale = run->ticks > 200 ? 2 : 1;
    canvas_reset(canvas, SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    scene_draw(&scene, canvas);
    scene_show(&scene, NULL);
}

/* The first byte chooses the game and the number of seats. A crowd is valid, but would leave no
 * time for anything else. */
static void fuzz_level(char *text, size_t size)
{
    if (size == 0)
        return;
    const int choice = (unsigned char)text[0];
    RunPlan plan = {
        game_at(choice % game_count), {"fuzz", text + 1, .path = {"fuzz"}}, .seed = size};
    plan.roster = roster_new(1 + choice / game_count % game_most_seats(plan.game));
    Level level;
    Error error;
    if (!level_parse(&level, &plan.game->format, plan.game->redraw, text + 1, size - 1, &error)) {
        expect_clean(error.text);
        return;
    }
    bool crowded = false;
    for (int i = 0; i < plan.game->format.key_count; i++)
        crowded |= plan.game->format.keys[i].most == 100000 && level.places[i].line > 0 &&
                   level.values[i] > CROWD_KEPT_TO;
    level_free(&level);

    Run *run = crowded ? NULL : run_start(&plan, &error);
    AutoPlayer player = auto_player_new(size % 2 ? PLAYER_BOT : PLAYER_RANDOM, size, size / 2 % 2);
    Canvas canvas = {0};
    while (run && run->ticks < TICKS_PLAYED && !run_is_over(run)) {
        run_tick(run, auto_player_inputs(&player, run));
        if (run->ticks % 100 == 0)
            draw_run(run, &canvas);
    }
    canvas_free(&canvas);
    run_free(run);
}

static void fuzz_settings(char *text, size_t size)
{
    Settings settings = settings_defaults();
    Error error;
    if (!settings_parse(&settings, text, size, &error))
        expect_clean(error.text);
    for (int player = 0; player < LOCAL_PLAYER_LIMIT; player++)
        expect_clean(settings.names[player]);
    for (int action = 0; action < ACTION_COUNT; action++)
        if (settings_action(&settings, settings.keys[action][0]) != (Action)action ||
            settings.keys[action][0] == 0)
            abort();
}

static void fuzz_scores(char *text, size_t size)
{
    Scores scores = {0};
    Lap lap = {0};
    Error error;
    char *copy = duplicate(text, size);
    scores_parse(&scores, text, size);
    ScoreTable *tables = scores_list(&scores);
    for (int i = 0; i < scores.table_count; i++) {
        expect_clean(tables[i].top->name);
        expect_clean(score_result(scores_table(&scores, &tables[i].top->key).top).text);
    }
    free(tables);
    scores_free(&scores);
    ghost_parse(&lap, copy, size, &error);
    lap_free(&lap);
    free(copy);
}

static void play_frames(const Buffer *frames)
{
    static Cell cells[FRAME_CELLS];
    FrameDecoder decoder = frame_decoder_open(frames);
    frame_decoder_play(&decoder, TICKS_PER_SECOND, cells);
    for (int i = 0; i < FRAME_CELLS; i++)
        if ((cells[i].glyph != GLYPH_CONTINUED && cells[i].glyph < ' ') ||
            cells[i].ink >= COLOUR_COUNT)
            abort();
}

/* Stands in for zlib's, so that a changed chunk gets past its checksum. */
unsigned long crc32(unsigned long crc, const unsigned char *bytes, unsigned size)
{
    Cursor stored = {bytes + size, 4, false};
    return crc + take_number(&stored, 4);
}

/* The bytes are also tried as frames, which deflating would otherwise shield. */
static void fuzz_recording(char *text, size_t size)
{
    Buffer bytes = {0};
    Buffer frames = {0};
    Recording recording;
    Error error;
    buffer_add(&bytes, text, size);
    play_frames(&bytes);
    if (recording_parse(&recording, bytes, &error)) {
        expect_clean(recording.header.name);
        for (int seat = 0; seat < recording.header.roster.count; seat++)
            expect_clean(recording.header.roster.seats[seat].name);
        for (int i = 0; i < recording.count; i++)
            if (chunk_picture(&recording.chunks[i], &frames))
                play_frames(&frames);
        recording_ticks_after_fault(&recording);
        session_free(replay_whole(&recording, &error));
    }
    buffer_free(&frames);
    recording_free(&recording);
}

/* The bytes are tried as an entry of the board, and as what is remembered of one. */
static void fuzz_entry(char *text, size_t size)
{
    static EntryChecker checker;
    Buffer bytes = {0};
    EntryChecks checks = {0};
    EntryCheck check = {0};
    buffer_add(&bytes, text, size);
    RunHeader header;
    const Cursor ends = {(unsigned char *)text, (int)size, false};
    if (recording_parse_ends(ends, ends, &header, &(SeatResult){0}))
        expect_clean(header.key.level);
    entry_check_begin(&checker, bytes, 0, &checks, &check);
    while (check.verdict == VERDICT_UNKNOWN)
        entry_check_step(&checker, &checks, &check);
    expect_clean(check.guest);
    entry_checks_parse(&checks, text, size, 0xab);
    for (int i = 0; i < checks.key_count; i++)
        expect_clean(checks.keys[i].level);
    for (int i = 0; i < checks.count; i++)
        expect_clean(checks.items[i].guest);
    entry_checks_free(&checks);
}

static void fuzz_keys(char *text, size_t size)
{
    Decoder decoder = {0};
    Keyboard keyboard = {0};
    Micros now = 0;
    for (size_t i = 0; i < size; i++) {
        const Token token = decoder_feed(&decoder, (unsigned char)text[i], now);
        const int code =
            token.kind == TOKEN_KEY ? keyboard_follow(&keyboard, token.key, true, now).code : 0;
        if (code < 0 || code > CODE_MOUSE)
            abort();
        now += (i + size) % 7 == 0 ? ONE_SECOND : 0;
        decoder_expire(&decoder, now);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static void (*const targets[])(char *, size_t) = {
        fuzz_level, fuzz_settings, fuzz_scores, fuzz_recording, fuzz_keys,
        fuzz_room,  fuzz_entry,    fuzz_hall,   fuzz_code,      fuzz_edit};
    static const char *const names[] = {"level", "settings", "scores", "recording", "keys", "room",
                                        "entry", "hall",     "code",   "edit",      NULL};
    static int target = -1;
    if (target < 0) {
        const char *name = getenv("ARCADE_FUZZ");
        target = int_max(0, names_find(names, name ? name : ""));
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    char *text = duplicate(bytes, size);
    targets[target](text, size);
    free(text);
    return 0;
}
