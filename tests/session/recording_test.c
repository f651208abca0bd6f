/* Recording and verifying runs. */
#include "session/games.h"
#include "session/replay.h"
#include "session/rules.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/sessions.h"
#include "support/test.h"
#include "ui/recorded_picture.h"

#include <zlib.h>

static Error error;

static void play_picture(const Recording *recording, int seconds, Cell *cells)
{
    Buffer frames = {0};
    for (int i = 0; i < seconds; i++) {
        EXPECT(chunk_picture(&recording->chunks[i], &frames), "second %d", i);
        FrameDecoder decoder = frame_decoder_open(&frames);
        EXPECT(frame_decoder_play(&decoder, TICKS_PER_SECOND, cells), "second %d", i);
    }
    buffer_free(&frames);
}

TEST_EACH(verify_prints_what_sim_did_and_a_minute_is_under_200_kb, 4)
{
    static const char *const levels[] = {"invaders classic", "racer grand-prix", "balls sandbox",
                                         "blobs ocean"};
    const Path path = scratch_path("run");
    const Result played =
        arcade("sim %s --seed 9 --ticks 3600 --record %s", levels[each], path.text);
    const Result verified = arcade("verify %s", path.text);
    ck_assert_int_eq(verified.status, 0);
    ck_assert_str_eq(verified.out, played.out);
    Recording recording;
    ck_assert(recording_load(&recording, path.text, &error));
    ck_assert_int_le(recording.bytes.size, 200000 * recording.ticks / 3600);
    recording_free(&recording);
}

TEST(the_picture_is_what_the_game_drew)
{
    Recording recording;
    Cell cells[FRAME_CELLS] = {0};
    ck_assert(recording_load(&recording, record("blobs", "petri", 299, true, 0).text, &error));
    play_picture(&recording, recording.count, cells);
    Session *session = replay_whole(&recording, &error);
    const ScreenText shot = screen_of(session->run, (View){0});
    for (int i = 0; i < FRAME_CELLS; i++)
        EXPECT(cells[i].glyph == (uint32_t)shot.text[i + i / FRAME_WIDTH], "cell %d", i);
    session_free(session);

    recording.bytes.bytes[recording.chunks[3].results.next - recording.bytes.bytes]++;
    ck_assert_ptr_null(replay_whole(&recording, &error));
    EXPECT_TEXT(error.text, "tick 240");
    recording.chunks[2].hash++;
    ck_assert_ptr_null(replay_whole(&recording, &error));
    EXPECT_TEXT(error.text, "tick 180");
    recording_free(&recording);
}

TEST(the_sample_recording_opens_whole_and_no_damage_to_it_goes_unseen)
{
    Recording whole;
    Cell cells[FRAME_CELLS] = {0};
    ck_assert(recording_load(&whole, "tests/samples/recording-1.arcade", &error) && whole.ended);
    ck_assert(whole.ticks == 150 && chunk_result(&whole.chunks[2], 0).score == 60);
    play_picture(&whole, whole.count, cells);
    ck_assert(cells[1].glyph == 'I' && cells[1].ink == YELLOW);

    int longest = 0;
    for (int i = 0; i < 2 * whole.bytes.size; i++) {
        Buffer bytes = {0};
        Recording recording;
        buffer_add(&bytes, whole.bytes.bytes, (size_t)(i % 2 ? whole.bytes.size : i / 2));
        if (i % 2)
            bytes.bytes[i / 2] ^= 1 << i / 2 % 8;
        if (recording_parse(&recording, bytes, &error)) {
            EXPECT(!recording.ended, "damage at byte %d went unseen", i / 2);
            play_picture(&recording, recording.count, cells);
            EXPECT(recording.ticks + recording_ticks_after_fault(&recording) <= 150, "byte %d",
                   i / 2);
            longest = int_max(longest, recording.ticks);
        }
        recording_free(&recording);
    }
    ck_assert_int_eq(longest, 150);
    recording_free(&whole);
}

TEST(verify_names_what_is_wrong)
{
    EXPECT_TEXT(arcade("verify %s", record("invaders", "scouts", 100, false, 0).text).errors,
                "the end is missing");
    EXPECT_TEXT(arcade("verify %s", record("invaders", "scouts", 100, true, 1).text).errors,
                "other rules");
    EXPECT_TEXT(arcade("verify %s", scratch_write_text("new", "arcade-recording 3\n").text).errors,
                "newer");
    ck_assert_int_eq(arcade("verify /dev/zero").status, 1);
}

/* The run is honest, but of an easier level than the one that it names. */
TEST(a_level_under_anothers_fingerprint_is_refused)
{
    Run *scouts = run_of_level(game_named("invaders"), "scouts", 1);
    Session *session = session_of(run_of_text(scouts->plan.game, "waves: 1\n[map]\nS", 1));
    session->header.key = run_table_key(scouts);
    session_open(session);
    play_session(session, 100);
    EXPECT_TEXT(arcade("verify %s", finish_session(session, true).text).errors, "fingerprint");
    run_free(scouts);
}

TEST(the_shapes_of_the_sprites_are_part_of_the_rules_and_their_colours_are_not)
{
    const Game *game = game_named("invaders");
    const uint32_t usual = rules_sprite_fingerprint(game, sprites_of(game));
    char *sprites = duplicate(sprites_of(game), strlen(sprites_of(game)));
    static const char other_colour[] = {'c', 'y', 'a', 'n'};
    memcpy(strstr(sprites, "pink"), other_colour, sizeof other_colour);
    *strstr(sprites, "{oo}") = '(';
    ck_assert_uint_eq(rules_sprite_fingerprint(game, sprites), usual);
    *strstr(sprites, "(oo}") = ' ';
    ck_assert_uint_ne(rules_sprite_fingerprint(game, sprites), usual);

    Session *session = session_of(run_of_level(game, "scouts", 1));
    session->header.sprites = rules_sprite_fingerprint(game, sprites);
    session_open(session);
    EXPECT_TEXT(arcade("verify %s", finish_session(session, true).text).errors, "other shapes");
    free(sprites);
}

/* Puts a chunk of three bytes in at a place in a recording. */
static Path write_with_chunk(const Recording *recording, int place, unsigned kind)
{
    Buffer bytes = {0};
    buffer_add(&bytes, recording->bytes.bytes, (size_t)place);
    buffer_add_byte(&bytes, kind);
    put_number(&bytes, 3, 4);
    buffer_add_text(&bytes, "new");
    put_number(&bytes, crc32(0, bytes.bytes + place, 8), 4);
    buffer_add(&bytes, recording->bytes.bytes + place, (size_t)(recording->bytes.size - place));
    const Path path = scratch_write("later", bytes.bytes, (size_t)bytes.size);
    buffer_free(&bytes);
    return path;
}

TEST(an_unknown_chunk_is_skipped_only_if_its_kind_allows_it)
{
    Recording whole;
    ck_assert(recording_load(&whole, record("invaders", "scouts", 150, true, 0).text, &error));
    const int places[] = {(int)strlen(RECORDING_LABEL "2\n"),
                          (int)(whole.chunks[1].inputs.next - whole.bytes.bytes) - 6,
                          whole.intact_size};
    for (int i = 0; i < LENGTH(places); i++) {
        EXPECT_TEXT(arcade("verify %s", write_with_chunk(&whole, places[i], 'q').text).out,
                    "ticks=150");
        EXPECT_TEXT(arcade("verify %s", write_with_chunk(&whole, places[i], 'Q').text).errors,
                    "damaged");
    }
    recording_free(&whole);
}

TEST_EACH(a_run_with_company_is_recorded_and_verified_and_enters_no_table, 4)
{
    static const char *const levels[] = {"scouts", "wildwood", "pockets", "ocean"};
    const Game *game = game_at(each);
    for (int seats = 2; seats <= game_most_seats(game); seats += game_most_seats(game) - 2) {
        const char *level = levels[each];
        Session *session = session_of(run_with_seats(game, level, seats, 1));
        session_open(session);
        play_session(session, SECONDS(40));
        const Path path = finish_session(session, true);
        const Result played = arcade("sim %s %s --seats %d --ticks 2400", game->name, level, seats);
        ck_assert_int_eq(count_lines(played.out), seats + 1);
        ck_assert_str_eq(arcade("verify %s", path.text).out, played.out);
    }
    ck_assert_str_eq(arcade("scores").out, "No scores yet.\n");
    ck_assert(!file_exists(scratch_path(".local/state/arcade/ghosts").text));
}

TEST(every_field_of_every_seats_input_is_read_back)
{
    enum { SEATS = 3, TICKS = 50 };
    Session *session = session_of(run_with_seats(game_named("invaders"), "scouts", SEATS, 1));
    RecordedPicture picture = {0};
    Input given[TICKS][SEATS];
    Random random = {1};
    session_open(session);
    for (int tick = 0; tick < TICKS; tick++) {
        for (int seat = 0; seat < SEATS; seat++) {
            const int bits = random_below(&random, 16 * 9);
            given[tick][seat] = (Input){bits / 16 % 3 - 1,
                                        bits / 48 - 1,
                                        bits & 1,
                                        bits & 2,
                                        bits & 4,
                                        bits & 8,
                                        bits / 16 % 3 == 1 && tick % 2};
        }
        session_tick(session, given[tick], recorded_picture_source(&picture));
    }
    Recording recording;
    ck_assert(recording_load(&recording, finish_session(session, true).text, &error));
    for (int tick = 0; tick < TICKS; tick++) {
        Input read[SEATS];
        chunk_inputs(&recording.chunks[0], tick, read);
        for (int seat = 0; seat < SEATS; seat++)
            ck_assert_mem_eq(&read[seat], &given[tick][seat],
                             offsetof(Input, third) + sizeof(bool));
    }
    recording_free(&recording);
    recorded_picture_free(&picture);
}

TEST(the_sample_of_version_2_opens_whole)
{
    Recording whole;
    Cell cells[FRAME_CELLS] = {0};
    ck_assert(recording_load(&whole, "tests/samples/recording-2.arcade", &error) && whole.ended);
    const Roster *roster = &whole.header.roster;
    ck_assert(whole.ticks == 150 && roster->count == 2 && whole.header.sprites != 0);
    ck_assert(roster->seats[1].mark == '2' && roster->seats[1].colour == CYAN);
    ck_assert_str_eq(roster->seats[1].name, "seat-2");
    ck_assert_int_gt(chunk_result(&whole.chunks[2], 1).score, 0);
    play_picture(&whole, whole.count, cells);
    ck_assert(cells[1].glyph == '1' && cells[1].paper == YELLOW);
    recording_free(&whole);
}
