/* A level's text under edit: what a change leaves alone, undoing, saving and drafts. */
#include "edit/inspection.h"
#include "edit/work.h"
#include "games/subjects.h"
#include "session/games.h"
#include "support/runs.h"
#include "support/test.h"

static Work open_file(const char *game, const char *name)
{
    const LevelSource source = source_from_path(scratch_path(name).text);
    Work work;
    Error error;
    EXPECT(work_open(&work, game_named(game), &source, "owl", &error), "%s", error.text);
    return work;
}

static const char *text_of(const Work *work)
{
    return (const char *)work->text.bytes.bytes;
}

static void expect_file(const char *name, const char *expected)
{
    Buffer text = {0};
    ck_assert(file_read(scratch_path(name).text, 1 << 20, &text, &(Error){0}));
    ck_assert_str_eq((const char *)text.bytes, expected);
    buffer_free(&text);
}

static void put(LevelText *text, Point cell, char glyph)
{
    Sheet sheet = sheet_copy(&text->sheet);
    sheet_paint(&sheet, &(Paint){text->game->editing->legend, glyph, {1, 1}}, cell);
    level_text_set_sheet(text, &sheet);
    sheet_free(&sheet);
}

static void save(Work *work, bool expects_copy)
{
    bool is_copy = false;
    Error error;
    EXPECT(work_save(work, &is_copy, &error), "%s", error.text);
    ck_assert_int_eq(is_copy, expects_copy);
}

static const struct {
    const char *before, *after;
} edits[] = {
    {"\xef\xbb\xbf; mine\r\nLaps = 2  ; two\r\n\r\n[MAP]\r\n#####  \r\n#s.f#\r\n#####",
     "\xef\xbb\xbf; mine\r\nLaps = 5  ; two\r\n\r\n[MAP]\r\n#####  \r\n#sof#\r\n#####"},
    {"marks: W=# _=. @=S ,=none\n[map]\nW,W,W,W,W\nW,@,_,F,W\n",
     "marks: W=# _=. @=S ,=none\nlaps: 5\n[map]\nW,W,W,W,W\nW,@,o,F,W\n"},
    {"laps: 1\r[map]\r\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\r\xe2\x94\x82S.F\r",
     "laps: 5\r[map]\r\xe2\x96\x88\xe2\x96\x88\xe2\x96\x88\r\xe2\x94\x82SoF\r"},
    {"#####\r\n#S.F#\r\n#####\r\n", "laps: 5\r\n[map]\r\n#####\r\n#SoF#\r\n#####\r\n"},
};

TEST_EACH(saving_changes_only_what_was_edited, LENGTH(edits))
{
    scratch_write_text("mine.txt", edits[each].before);
    Work work = open_file("racer", "mine.txt");
    save(&work, false);
    expect_file("mine.txt", edits[each].before);
    put(&work.text, (Point){2, 1}, 'o');
    level_text_set_key(&work.text, "laps", "5");
    save(&work, false);
    expect_file("mine.txt", edits[each].after);
    work_free(&work);
}

static bool have_same_meaning(const Sheet *a, const Sheet *b, Legend legend)
{
    for (Point cell = {0, 0}; cell.y < int_max(a->height, b->height); cell.y++)
        for (cell.x = 0; cell.x < int_max(a->width, b->width); cell.x++)
            if ((sheet_at(a, cell) ? legend_find(legend, sheet_at(a, cell)) : 0) !=
                (sheet_at(b, cell) ? legend_find(legend, sheet_at(b, cell)) : 0))
                return false;
    return true;
}

/* The reference is the sheet itself, and a copy of the text after each step. */
TEST_EACH(any_strokes_on_any_level_read_back_as_painted_and_can_be_undone_and_redone,
          subject_count())
{
    enum { STEPS = 12 };
    const Subject subject = subject_at(each);
    if (!subject.game->editing)
        return;
    const Legend legend = subject.game->editing->legend;
    Random random = {(uint64_t)each};
    Work work;
    Buffer texts[STEPS + 1];
    int count = 0;
    ck_assert(work_open(&work, subject.game, &subject.source, "", &(Error){0}));
    ck_assert_str_eq(text_of(&work), subject.source.text);
    texts[0] = buffer_copy(&work.text.bytes);
    for (int i = 0; i < STEPS && work.text.sheet.height > 0; i++) {
        Sheet sheet = sheet_copy(&work.text.sheet);
        const LegendEntry *entry = &legend.entries[random_below(&random, legend.count)];
        const int x = random_below(&random, sheet.width);
        const Point at = {x, random_below(&random, sheet.height)};
        if (i % 4 == 3)
            (i % 8 == 3 ? sheet_stretch_across : sheet_stretch_down)(&sheet, legend,
                                                                     i % 8 == 3 ? at.x : at.y, 1);
        else
            sheet_paint(&sheet, &(Paint){legend, entry->glyphs[0], entry->brush}, at);
        level_text_set_sheet(&work.text, &sheet);
        EXPECT(have_same_meaning(&sheet, &work.text.sheet, legend), "step %d:\n%.3000s", i,
               text_of(&work));
        sheet_free(&sheet);
        work_settle(&work);
        if (!buffers_are_equal(&texts[count], &work.text.bytes))
            texts[++count] = buffer_copy(&work.text.bytes);
    }
    for (int i = count - 1; i >= 0; i--)
        ck_assert(work_step(&work, -1) && buffers_are_equal(&texts[i], &work.text.bytes));
    ck_assert(!work_step(&work, -1) && !work_is_unsaved(&work));
    for (int i = 1; i <= count; i++)
        ck_assert(work_step(&work, 1) && buffers_are_equal(&texts[i], &work.text.bytes));
    ck_assert(!work_step(&work, 1));
    for (int i = 0; i <= count; i++)
        buffer_free(&texts[i]);
    work_free(&work);
}

TEST_EACH(every_starter_is_won_by_the_bot_without_a_doubt_and_every_note_is_on_a_key, game_count)
{
    const Game *game = game_at(each);
    for (int i = 0; game->editing && i < work_count_starters(game); i++) {
        Work work;
        Doubts doubts = {0};
        work_open_starter(&work, game, i, "owl");
        Run *run = run_of_text(game, text_of(&work), 1);
        ck_assert_str_eq(run->level.author, "owl");
        inspection_find_doubts(run, NEVER, &doubts, NULL);
        EXPECT(doubts.count == 0, "%s", doubts.items[0].text);
        run_free(run);
        work_free(&work);
    }
    const char **keys = level_list_keys(&game->format);
    for (const KeyNote *note = game->editing ? game->editing->notes : NULL; note && note->name;
         note++)
        EXPECT(names_find(keys, note->name) >= 0, "%s", note->name);
    free(keys);
}

/* Returns the medal of the bot's run, after which `text` has the medals that it would set. */
static Medal play_and_set_medals(LevelText *text)
{
    Run *run = run_of_text(text->game, (const char *)text->bytes.bytes, 1);
    Buffer lines = {0};
    Entry entry;
    let_play(run, PLAYER_BOT, SECONDS(600));
    ck_assert_int_eq(run->statuses[0].outcome, OUTCOME_WON);
    text->game->editing->set_medals(run->state, &run->level, &lines);
    LineReader reader = lines_begin((char *)lines.bytes, (size_t)lines.size);
    for (Line line; lines_next(&reader, &line) && entry_parse(&line, &entry);)
        level_text_set_key(text, entry.key, entry.value);
    const Medal medal = run->statuses[0].medal;
    buffer_free(&lines);
    run_free(run);
    return medal;
}

TEST_EACH(the_run_that_sets_the_medals_earns_gold_by_them, 5)
{
    static const struct {
        const char *game;
        int starter;
        const char *key, *out_of_reach;
    } cases[] = {{"invaders", 0, "gold", "99999"},
                 {"racer", 0, "gold", "1"},
                 {"balls", 0, "par", "1"},
                 {"balls", 1, "gold", "99999"},
                 {"blobs", 0, "gold", "1"}};
    Work work;
    work_open_starter(&work, game_named(cases[each].game), cases[each].starter, "");
    level_text_set_key(&work.text, cases[each].key, cases[each].out_of_reach);
    ck_assert_int_lt(play_and_set_medals(&work.text), MEDAL_GOLD);
    ck_assert_int_eq(play_and_set_medals(&work.text), MEDAL_GOLD);
    work_free(&work);
}

TEST(a_file_that_changed_meanwhile_is_left_alone_and_the_work_saved_beside_it)
{
    scratch_write_text("mine.txt", "[map]\nSSS\n");
    scratch_write_text("mine-2.txt", "another");
    Work work = open_file("invaders", "mine.txt");
    put(&work.text, (Point){1, 0}, 'C');
    scratch_write_text("mine.txt", "[map]\nOOO\n");
    save(&work, true);
    save(&work, false);
    expect_file("mine.txt", "[map]\nOOO\n");
    expect_file("mine-2.txt", "another");
    expect_file("mine-3.txt", "[map]\nSCS\n");
    work_free(&work);
}

static int count_drafts(void)
{
    Folder files = drafts_list();
    const int count = files.count;
    folder_free(&files);
    return count;
}

TEST_EACH(a_draft_comes_back_and_still_knows_whether_its_file_has_changed, 2)
{
    scratch_write_text("mine.txt", "[map]\nSSS\n");
    Work work = open_file("invaders", "mine.txt");
    put(&work.text, (Point){1, 0}, 'C');
    work_settle(&work);
    ck_assert(work_keep_draft(&work, &(Error){0}));
    work_free(&work);
    if (each)
        scratch_write_text("mine.txt", "[map]\nOOO\n");
    work = open_file("invaders", "mine.txt");
    ck_assert(work.was_restored && count_drafts() == 1);
    ck_assert_str_eq(text_of(&work), "[map]\nSCS\n");
    save(&work, each);
    expect_file("mine.txt", each ? "[map]\nOOO\n" : "[map]\nSCS\n");
    ck_assert_int_eq(count_drafts(), 0);
    work_free(&work);
}

TEST(a_draft_of_version_1_opens)
{
    Buffer sample = {0};
    Work work;
    ck_assert(file_read("tests/samples/draft-1.txt", 1 << 20, &sample, &(Error){0}));
    scratch_write(".local/state/arcade/drafts/old.txt", sample.bytes, (size_t)sample.size);
    ck_assert(work_open_draft(&work, "old.txt", &(Error){0}));
    ck_assert_str_eq(text_of(&work), "title: Wedge\n[map]\nS.S\n.C.\n");
    save(&work, false);
    expect_file(".local/share/arcade/levels/invaders/wedge.txt", text_of(&work));
    buffer_free(&sample);
    work_free(&work);
}

TEST(a_copy_of_a_built_in_level_takes_no_name_that_is_in_use)
{
    const Game *game = game_named("racer");
    Catalogue catalogue = catalogue_load(game);
    Work work;
    ck_assert(work_open(&work, game,
                        &catalogue.listings[catalogue_find(&catalogue, "harbour")].source, "",
                        &(Error){0}));
    level_text_set_key(&work.text, "title", "Harbour");
    save(&work, false);
    ck_assert_str_eq(path_name(work.path.text), "harbour-2.txt");
    catalogue_free(&catalogue);
    work_free(&work);
}

TEST(a_place_in_a_message_is_found_on_the_map_past_marks_that_fill_no_cell)
{
    scratch_write_text("mine.txt", "marks: ,=none\n[map]\n\n#,#,#,#\n#,S,?,F\n");
    Work work = open_file("racer", "mine.txt");
    Error error;
    Point cell;
    ck_assert_ptr_null(
        run_start(&(RunPlan){work.text.game, .source.text = text_of(&work)}, &error));
    ck_assert(level_text_find_cell(&work.text, error.place, &cell) &&
              point_equal(cell, (Point){2, 1}));
    ck_assert(!level_text_find_cell(&work.text, (Place){1, 1}, &cell));
    work_free(&work);
}
