/* The editor, on the real screen. */
#include "guests.h"
#include "session/games.h"
#include "store/files.h"
#include "support/command.h"

#include <signal.h>

#define CTRL_S "\023"
#define FLEET "; mine\r\nwaves: 1\r\nshields: 0\r\nmarch: 1\r\ncalm: 60\r\n[map]\r\n"
#define TO_PASTE(text) "\033[200~" text "\033[201~"

static void expect_file(const char *name, const char *expected)
{
    Buffer text = {0};
    EXPECT(file_read(scratch_path(name).text, 1 << 20, &text, &(Error){0}), "no %s", name);
    EXPECT_TEXT((const char *)text.bytes, expected);
    buffer_free(&text);
}

static Pty *edit_fleet(const char *map)
{
    Phrase text;
    TEXT_SET(text.text, FLEET "%s", map);
    scratch_write_text("mine.txt", text.text);
    Pty *pty = pty_start((Rig){0}, "arcade edit invaders $HOME/mine.txt");
    SEE(pty, "EDIT mine.txt");
    return pty;
}

static void repeat(Pty *pty, const char *key, int count)
{
    for (int i = 0; i < count; i++)
        pty_type(pty, key);
}

TEST(a_track_is_drawn_from_nothing_by_keyboard_and_joins_the_menu)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, RIGHT "m", "begin with \"My Track\"");
    ASK(pty, "\r", "EDIT My Track");
    ASK(pty, "x", "All cleared");
    repeat(pty, "\033[H", 4);
    pty_type(pty, "\033[5~" UP UP UP "b");
    repeat(pty, "\033[F", 8);
    repeat(pty, "\033[6~", 3);
    ASK(pty, " ", "It has no start yet: press 3");
    ASK(pty, "\033[H\033[H\033[H3 ", "It has no finish yet: press 4");
    ASK(pty, "\033[F4 ", "It plays.");
    SEE(pty, "grade ");
    ASK(pty, "oThe Box" DOWN DOWN DOWN "200\r", "from 1 to 99");
    ASK(pty, "\177\177\r\r", "EDIT The Box *");
    ASK(pty, CTRL_S, "Saved as the-box.txt");
    ASK(pty, "q", "Your own levels");
    ck_assert(!pty_reports_mouse(pty));
    pty_type(pty, "qq");
    expect_clean_exit(pty, 0);
    const Result result = arcade("check $HOME/.local/share/arcade/levels/racer/the-box.txt");
    EXPECT_TEXT(result.out, "2 laps");
    ck_assert_str_eq(result.errors, "");
}

/* Under tmux and screen the reports may come in the old form, whose bytes look like keys. */
TEST_EACH(the_mouse_paints_and_a_drag_is_joined_up_and_undone_as_one, 2)
{
    Pty *pty = edit_fleet("S......\r\n");
    SEE(pty, "[S]");
    ck_assert(pty_reports_mouse(pty));
    const int row = (int)(strstr(pty_text(pty), "[S]") - pty->text);
    int y = 1;
    for (int i = 0; i < row; i++)
        y += pty->text[i] == '\n';
    const int x = pty_column_of(pty, "[S]") + 2;
    Phrase drag;
    if (each)
        TEXT_SET(drag.text, "\033[M %c%c\033[M@%c%c\033[M#%c%c", 32 + x + 6, 32 + y, 32 + x + 18,
                 32 + y, 32 + x + 18, 32 + y);
    else
        TEXT_SET(drag.text, "\033[<0;%d;%dM\033[<32;%d;%dM\033[<0;%d;%dm", x + 6, y, x + 18, y,
                 x + 18, y);
    pty_type(pty, "3");
    pty_type(pty, drag.text);
    ASK(pty, CTRL_S, "Saved");
    expect_file("mine.txt", FLEET "S.CCCCC\r\n");
    ASK(pty, "u", "mine.txt *");
    ASK(pty, "q", "Save it first?");
    pty_type(pty, "y");
    expect_clean_exit(pty, 0);
    expect_file("mine.txt", FLEET "S......\r\n");
}

TEST_EACH(unsaved_work_outlives_a_dropped_connection_or_a_signal, 2)
{
    Pty *pty = edit_fleet("S..\r\n");
    ASK(pty, RIGHT "3 ", "[C]");
    if (each) {
        kill(pty->pid, SIGTERM);
        expect_clean_exit(pty, -SIGTERM);
    } else {
        pty_hang_up(pty);
        ck_assert(pty_exits(pty));
        pty_end(pty);
    }
    expect_file("mine.txt", "S..");
    pty = pty_start((Rig){0}, "arcade");
    ASK(pty, "m", "Not saved yet");
    ASK(pty, "\r", "Your unsaved work is back");
    ASK(pty, CTRL_S, "Saved as mine.txt");
    expect_file("mine.txt", FLEET "SC.\r\n");
    pty_end(pty);
}

TEST(work_that_is_thrown_away_leaves_no_draft_and_a_paste_paints_nothing)
{
    Pty *pty = edit_fleet("S..\r\n");
    ASK(pty, TO_PASTE("x f q"), "A paste paints nothing");
    ASK(pty, "u", "nothing to undo");
    ASK(pty, RIGHT " q", "Save it first?");
    pty_type(pty, "n");
    expect_clean_exit(pty, 0);
    pty = pty_start((Rig){0}, "arcade");
    ASK(pty, "m", "Draw a new level");
    ck_assert_ptr_null(strstr(pty_text(pty), "Not saved yet"));
    pty_end(pty);
}

TEST(a_mistake_is_pointed_at_and_n_goes_there)
{
    Pty *pty = edit_fleet("S....\r\n...?.\r\n");
    SEE(pty, "does not play yet");
    SEE(pty, ">!<");
    ASK(pty, "n", "4,2 unknown");
    ASK(pty, " ", "It plays.");
    pty_end(pty);
}

/* The one alien stands right over the cannon. */
static void win_trial(Pty *pty)
{
    ASK(pty, "\r", "INVADERS");
    ck_assert(!pty_reports_mouse(pty));
    SEE(pty, "back to the editor");
    pty_wait(pty, 900);
    ASK(pty, "\r", "You have won it");
}

TEST(a_trial_enters_no_table_and_its_win_sets_gold_and_opens_the_hall)
{
    Pty *pty = edit_fleet("S\r\n");
    ASK(pty, "h", "Win it first");
    win_trial(pty);
    ASK(pty, "m", "just gold: gold ");
    ASK(pty, "oOne Shot\r\rh", "as one-shot@");
    ASK(pty, "h", "Replace it?");
    ASK(pty, "y", "as one-shot@");
    ASK(pty, "3 h", "Win it first");
    pty_end(pty);
    expect_file("invaders-one-shot.txt", "gold: ");
    EXPECT_TEXT(arcade("list invaders").out, "One Shot");
    ck_assert_ptr_null(strstr(arcade("scores").out, "invaders"));
    const Result runs = arcade("runs");
    ck_assert_str_eq(runs.out, "");
}

TEST_EACH(a_code_is_pasted_into_make_in_parts_and_played_or_kept, 2)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    Buffer code = {0};
    ck_assert(file_read("tests/samples/code-1.txt", 1 << 20, &code, &(Error){0}));
    char part[400];
    ASK(pty, "m", "Paste a code");
    if (each)
        ASK(pty, UP "\r", "Paste it now");
    TEXT_SET(part, each ? "> %.40s\r" : TO_PASTE("> %.40s\r"), code.bytes);
    ASK(pty, part, "cut short");
    TEXT_SET(part, each ? "> %s\r" : TO_PASTE("> %s\r"), code.bytes + 40);
    ASK(pty, part, "Invaders: Wedge, by owl");
    ASK(pty, "s", "as wedge");
    ASK(pty, "\r", "By owl");
    buffer_free(&code);
    pty_end(pty);
}

TEST_EACH(a_code_is_pasted_into_the_menu_with_a_name_before_each_line, 3)
{
    const char *head = NAMES("[20:45] <sam> ", "20:45\tsam\t", "sam: ")[each];
    const char *between = NAMES("\r", "\r\n", "\033[201~\033[200~")[each];
    Buffer code = {0};
    ck_assert(file_read("tests/samples/code-1.txt", 1 << 20, &code, &(Error){0}));
    char chat[400];
    TEXT_SET(chat, TO_PASTE("%s%.40s%s%s%s"), head, code.bytes, between, head, code.bytes + 40);
    Pty *pty = pty_start((Rig){0}, "arcade");
    SEE(pty, "Make");
    ASK(pty, chat, "Invaders: Wedge, by owl");
    buffer_free(&code);
    pty_end(pty);
}

TEST(a_fleet_is_mirrored_from_side_to_side_only)
{
    Pty *pty = edit_fleet("SC...\r\n");
    ASK(pty, "_", "cannot be mirrored");
    ASK(pty, "|", "now mirrors");
    ASK(pty, CTRL_S, "Saved");
    expect_file("mine.txt", FLEET "SC.CS\r\n");
    pty_end(pty);
}

TEST(make_names_each_style_of_a_game)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, "m", "Balls: The chase");
    SEE(pty, "Balls: Shots");
    pty_end(pty);
}

TEST(a_table_keeps_its_picture_while_two_balls_overlap)
{
    Pty *pty = pty_start((Rig){0}, "arcade edit balls");
    SEE(pty, "( 1 )");
    ASK(pty, "6 " RIGHT " ", "does not play yet");
    SEE(pty, "( 1 )");
    pty_end(pty);
}

TEST(the_code_on_the_screen_is_the_level_and_the_mouse_can_select_it)
{
    Pty *pty = edit_fleet("S.C\r\n");
    ASK(pty, "c", "arcade1-");
    SEE(pty, "q back");
    ck_assert(!pty_reports_mouse(pty));
    scratch_write_text("screen", pty_text(pty));
    EXPECT_TEXT(arcade("show \"$(cat $HOME/screen)\"").out, "[map]\nS.C\n");
    pty_end(pty);
}

TEST_EACH(a_guest_saves_in_their_own_folder_and_publishes_only_if_the_host_allows, 2)
{
    scratch_write_text("kiosk/kiosk.txt", each ? "guest-levels: yes\n" : "");
    const Result code =
        arcade("share invaders %s", scratch_write_text("a.txt", "title: Dot\n" FLEET "S").text);
    char words[400];
    TEXT_SET(words, "edit %.*s", (int)strcspn(code.out, "\n"), code.out);
    Pty *pty = new_guest("yak", true, words, "");
    SEE(pty, "EDIT Dot");
    ASK(pty, CTRL_S, "Saved as dot.txt");
    if (each)
        win_trial(pty);
    ASK(pty, "h", each ? "as dot@~yak@" : "do not go in this hall");
    pty_end(pty);
    ck_assert_int_eq(strstr(arcade("list invaders").out, "Dot") != NULL, each);
    pty = guest("yak", "invaders dot", "");
    SEE(pty, "space start");
    pty_end(pty);
}

TEST(a_guest_without_a_key_is_told_how_to_take_a_level_away_and_none_can_name_a_file)
{
    Pty *pty = new_guest("elk", false, "edit racer", "");
    SEE(pty, "EDIT My Track");
    ASK(pty, " " CTRL_S, "Press c for its code");
    pty_end(pty);
    scratch_write_text("secret", "game: invaders\n[map]\nS");
    for (int i = 0; i < 2; i++) {
        pty = guest("", i ? "share invaders secret" : "share secret", "");
        SEE(pty, i ? "has no level 'secret'" : "unknown game");
        pty_end(pty);
    }
}

TEST(a_copy_of_a_built_in_level_is_edited_from_its_page_and_is_then_listed_there)
{
    Pty *pty = pty_start((Rig){0}, "arcade");
    ASK(pty, TO_THE_LEVELS, "e edit");
    ASK(pty, "e", "EDIT Scouts");
    ASK(pty, "oRemix" CTRL_S, "Saved as remix.txt");
    ASK(pty, "q", "e edit");
    SEE(pty, "Remix");
    pty_end(pty);
}

TEST_EACH(every_game_with_a_legend_is_edited_and_tried, game_count)
{
    const Game *game = game_at(each);
    Phrase command;
    TEXT_SET(command.text, "arcade edit %s", game->name);
    Pty *pty = pty_start((Rig){0}, command.text);
    SEE(pty, game->editing ? "EDIT" : "has no map to draw on");
    if (game->editing) {
        ASK(pty, "z" RIGHT "\r", "It plays.");
        pty_type(pty, "\r");
        LOSE(pty, "EDIT");
        ASK(pty, "q", "EDIT");
        ASK(pty, CTRL_S, "Saved as ");
        ASK(pty, "u", ".txt *");
    }
    pty_end(pty);
}

TEST(a_ball_is_moved_by_a_drag_or_by_g_and_a_dragged_box_begins_at_the_press)
{
    Pty *pty = pty_start((Rig){0}, "arcade edit balls $HOME/mine.txt");
    SEE(pty, "EDIT");
    pty_type(pty, "\033[<0;59;8M\033[<32;70;9M\033[<0;70;9m"
                  "g" LEFT LEFT " ");
    ASK(pty, "2b\033[<0;10;5M\033[<32;13;7M\033[<0;13;7m" CTRL_S, "Saved");
    const Result shown = arcade("show balls $HOME/mine.txt");
    const char(*rows)[81] = (const void *)(strstr(shown.out, "[map]\n") + strlen("[map]\n"));
    ck_assert(rows[6][58] == ' ' && rows[7][67] == '1' && rows[7][69] == ' ');
    for (int y = 3; y <= 5; y++)
        ck_assert_mem_eq(&rows[y][8], y == 4 ? " ## ## " : " ##### ", 7);
    pty_end(pty);
}

TEST(a_level_that_a_room_plays_can_be_kept)
{
    Pty *pty = pty_start((Rig){0}, "arcade host $(cat tests/samples/code-1.txt)");
    SEE(pty, "o keep");
    ASK(pty, "o", "as wedge");
    pty_end(pty);
    expect_file(".local/share/arcade/levels/invaders/wedge.txt", "author: owl\n");
}
