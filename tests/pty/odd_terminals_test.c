/* The real binary on terminals that lack something, and with input that is not typing. */
#include "expect.h"

#include <sys/stat.h>

#define PASTE(text) "\033[200~" text "\033[201~"
#define HALF_BLOCK "\u2580"

static bool has_sent(const Pty *pty, const char *bytes)
{
    return memmem(pty->down.bytes.bytes, (size_t)pty->down.bytes.size, bytes, strlen(bytes));
}

TEST(a_paste_counts_only_in_a_text_field)
{
    Pty *pty = pty_start((Rig){0}, "env LANG=C.UTF-8 USER=x arcade");
    SEE(pty, "g  try block");
    ck_assert(has_sent(pty, "\033[?2004h"));
    ASK(pty, PASTE("git log --oneline\rq"), "this is no code");
    ASK(pty, "\033", "More to play");
    ASK(pty, "?", "Choose a game");
    ck_assert(!file_exists(scratch_path(".config/arcade/settings.txt").text));

    ASK(pty, "?o\r" PASTE("Ann\rQ"), "xAnnQ_");
    pty_type(pty, "\rqq");
    expect_clean_exit(pty, 0);
}

TEST(the_picture_is_cleared_where_there_is_no_alternate_screen)
{
    Pty *pty = begin_play((Rig){.has_one_screen = true}, "arcade invaders");
    pty_type(pty, "qy");
    ck_assert(pty_exits(pty));
    ck_assert_str_eq(pty_text(pty) + strspn(pty_text(pty), " \n"), "");
    pty_end(pty);
}

static const struct {
    const char *environment;
    bool has_wide_blocks;
    const char *cause; /* NULL if there are blocks */
} block_cases[] = {
    {"LANG=C.UTF-8", false, NULL},
    {"LANG=xx_XX.UTF-8", false, NULL},
    {"LANG=C LC_CTYPE=UTF-8", false, NULL},
    {"LANG=ja_JP.utf8", false, NULL},
    {"LANG=C", false, "UTF-8 locale"},
    {"LANG=C.UTF-8 TERM=linux", false, "Linux console"},
    {"LANG=C.UTF-8", true, "two cells wide"},
};

TEST_EACH(blocks_are_shown_where_they_work_and_otherwise_it_says_why, LENGTH(block_cases))
{
    Phrase command;
    TEXT_SET(command.text, "env %s arcade invaders --glyphs blocks", block_cases[each].environment);
    Pty *pty = pty_start((Rig){.has_wide_blocks = block_cases[each].has_wide_blocks}, command.text);
    if (block_cases[each].cause) {
        SEE(pty, block_cases[each].cause);
        ASK(pty, " p", "Paused");
        ck_assert(!strstr(pty_text(pty), HALF_BLOCK) && !strstr(pty_text(pty), "g blocks"));
    } else {
        SEE(pty, HALF_BLOCK);
        ASK(pty, " p", "g ASCII");
    }
    pty_end(pty);
}

TEST(an_east_asian_terminal_with_wide_blocks_is_not_offered_them)
{
    Pty *pty = begin_play((Rig){.has_wide_blocks = true}, "env LANG=zh_CN.UTF-8 arcade invaders");
    ASK(pty, "p", "Paused");
    ck_assert_ptr_null(strstr(pty_text(pty), "g blocks"));
    pty_end(pty);
}

static const char *const screens[] = {"TMUX=/none STY=1 TERM=screen", "TERM=screen.unknown-here",
                                      "STY=1 TERM=xterm-256color"};

/* screen erases with the terminal's own colour, so a black background must be written as blanks. */
TEST_EACH(screen_is_never_asked_to_erase_in_colour, LENGTH(screens))
{
    Phrase command;
    TEXT_SET(command.text, "env %s arcade --color 256", screens[each]);
    Pty *pty = pty_start((Rig){0}, command.text);
    SEE(pty, "q quit");
    ck_assert(!has_sent(pty, "\033[K") && !has_sent(pty, "0X"));
    pty_end(pty);
}

/* Counts the sequences that insert or delete characters or lines, or set margins for scrolling. */
static int count_scrolls(const Pty *pty)
{
    int count = 0;
    for (const char *text = (const char *)pty->down.bytes.bytes; (text = strstr(text, "\033["));) {
        const size_t digits = strspn(text + 2, "0123456789;");
        text += 2 + digits;
        if (*text && (strchr("@PLMST", *text) || (*text == 'r' && digits > 0)))
            count++;
    }
    return count;
}

TEST_EACH(tmux_is_sent_scrolls_only_for_a_pane_as_wide_as_its_window, 2)
{
    chmod(scratch_write_text("bin/tmux", each ? "#!/bin/sh\necho 1\n" : "#!/bin/sh\necho 0\n").text,
          0755);
    Pty *pty = pty_start((Rig){0}, "env PATH=$HOME/bin:$PATH TMUX=/none arcade blobs ocean --demo");
    SEE(pty, "the bot is playing");
    pty_wait(pty, 2500);
    ck_assert_int_eq(count_scrolls(pty) > 0, each);
    pty_end(pty);
}

TEST(a_key_never_sticks_where_text_keys_have_no_release)
{
    Pty *pty = begin_play((Rig){.key_up = true}, "arcade invaders scouts --set lives=6");
    pty_wait(pty, 300);
    for (const char *key = "ada"; *key; key++) {
        pty_type(pty, (char[]){*key, '\0'});
        pty_wait(pty, 1100);
    }
    ASK(pty, "xp", "keys: no key-up");
    pty_end(pty);
}
