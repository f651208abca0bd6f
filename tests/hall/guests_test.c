/* The folder of a kiosk. */
#include "hall/guest_disk.h"
#include "hall/guest_names.h"
#include "support/command.h"
#include "support/entries.h"
#include "support/sessions.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static Error error;

/* `key` is NULL for none. */
static Visit arrive(const char *key)
{
    Visit visit;
    Phrase line;
    TEXT_SET(line.text, key ? "publickey ssh-ed25519 %s\n" : "keyboard-interactive/pam\n", key);
    setenv("SSH_USER_AUTH", scratch_write_text("auth", line.text).text, 1);
    ck_assert_msg(visit_begin(&visit, scratch_path("kiosk").text, 5, &error), "%s", error.text);
    return visit;
}

TEST(the_sample_guest_is_known_by_the_whole_key_alone)
{
    Buffer text = {0};
    ck_assert(file_read("tests/samples/guest-1.txt", 1 << 20, &text, &error));
    scratch_write("kiosk/guests/owl/guest.txt", text.bytes, (size_t)text.size);
    buffer_free(&text);
    ck_assert_str_eq(arrive("AAAAC3NzaC1lZDI1NTE5AAAAIsample").name, "~owl");
    ck_assert_str_eq(arrive("AAAAC3NzaC1lZDI1NTE5AAAAIsampl").name, "");
    ck_assert_str_eq(arrive(NULL).name, "");
}

TEST(nobody_can_take_a_name_that_is_like_a_guests_or_is_an_accounts_or_a_path)
{
    static const char *const refused[] = {
        "mail-owl", "MAIL-OWL",    "rnail-owl",           "ma1l0wl", "maii-ovvl", "root",
        "r00t",     "you",         "r-nail-owl",          "../x",    "a",         "9lives",
        "a b",      "\xc3\xa9lan", "muchmuchmuchtoolong", "~x",      " "};
    Visit first = arrive("one");
    ck_assert(visit_take_name(&first, " Mail-Owl ", &error));
    Visit second = arrive("two");
    for (int i = 0; i < LENGTH(refused); i++)
        EXPECT(!visit_take_name(&second, refused[i], &error), "'%s' was taken", refused[i]);
    ck_assert(visit_take_name(&second, "yak", &error));
    ck_assert_str_eq(arrive("one").name, "~mail-owl");
}

TEST_EACH(a_guest_without_a_key_leaves_nothing_even_if_killed, 2)
{
    Visit visit = arrive(NULL);
    ck_assert(visit_take_name(&visit, "yak", &error));
    visit_set_xdg_folders(&visit);
    const Path run = record("invaders", "scouts", 100, true, 0);
    EXPECT_TEXT(run.text, "/kiosk/guests/yak/");
    if (each == 0) {
        visit_end(&visit);
    } else {
        slot_give_up(&visit.slot);
        arrive("other");
    }
    ck_assert(!file_exists(visit_home(&visit).text));
}

static int64_t size_of(const Path *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path->text, &status), 0);
    return status.st_size;
}

TEST_EACH(the_oldest_finished_recordings_make_room_and_bests_go_last_and_are_missed_aloud, 2)
{
    Visit visit = arrive("one");
    ck_assert(visit_take_name(&visit, "yak", &error));
    visit_set_xdg_folders(&visit);
    const Path open = record("invaders", "scouts", 600, false, 0);
    const Path kept = scratch_write_text("kiosk/guests/yak/arcade/runs/mine.arcade", "kept");
    const Path best = record("invaders", "scouts", 1200, true, 0);
    const Path old = record("invaders", "scouts", 600, true, 0);
    poll(NULL, 0, 12);
    const Path latest = record("invaders", "scouts", 100, true, 0);
    bool (*const trim)(const Visit *, int64_t) =
        each == 0 ? guest_disk_trim_own : guest_disk_trim_all;
    ck_assert(trim(&visit, GUEST_DISK_LIMIT) && file_exists(old.text));
    const int64_t needed = size_of(&open) + size_of(&best) + 1000;
    ck_assert(trim(&visit, needed + size_of(&latest)) && !file_exists(old.text) &&
              file_exists(latest.text));
    ck_assert(trim(&visit, needed) && file_exists(best.text) && !guest_disk_take_notice(&visit));
    ck_assert(!trim(&visit, 100) && !file_exists(best.text) && file_exists(open.text) &&
              file_exists(kept.text));
    ck_assert(guest_disk_take_notice(&visit) && !guest_disk_take_notice(&visit));
    ck_assert_int_lt(guest_disk_kept(&visit), 1000);
}

TEST(the_kiosk_removes_only_what_it_can_tell_that_it_made)
{
    Visit passing = arrive(NULL);
    ck_assert(visit_take_name(&passing, "yak", &error));
    visit_set_xdg_folders(&passing);
    const Path run = record("invaders", "scouts", 100, true, 0);
    const Path others[] = {
        scratch_write_text("kiosk/guests/yak/arcade/runs/notes.txt", "mine"),
        scratch_write_text("kiosk/guests/wedding/photo.jpg", "JFIF"),
        scratch_write_text("kiosk/guests/owl/guest.txt.bak", "arcade-guest 1\n"),
        scratch_write_text("kiosk/guests/owl/arcade/scores.txt", "arcade-scores 2\n"),
    };
    visit_end(&passing);
    slot_give_up(&passing.slot);
    Visit next = arrive("two");
    ck_assert(!guest_disk_trim_all(&next, -1) && !file_exists(run.text));
    for (int i = 0; i < LENGTH(others); i++)
        EXPECT(file_exists(others[i].text), "%s is gone", others[i].text);
    ck_assert(!visit_take_name(&next, "owl", &error));
    EXPECT_TEXT(error.text, "guests/owl/guest.txt is missing");
}

TEST(the_sample_of_a_visit_is_known_as_one)
{
    Buffer text = {0};
    ck_assert(file_read("tests/samples/visit-1.txt", 1 << 20, &text, &error));
    const Path marker = scratch_write("kiosk/guests/yak/visit.txt", text.bytes, (size_t)text.size);
    buffer_free(&text);
    arrive("one");
    ck_assert(!file_exists(marker.text));
}

TEST_EACH(a_guest_file_that_cannot_be_used_is_left_and_its_owner_is_told_why, 3)
{
    static const char *const texts[] = {"", "arcade-guest 3\n",
                                        "arcade-guest 3\nname: owl\nkey: ssh-ed25519 one\n"};
    Visit visit = arrive("one");
    const Path path = scratch_write_text("kiosk/guests/owl/guest.txt", texts[each]);
    ck_assert(!visit_take_name(&visit, each == 2 ? "other" : "owl", &error));
    EXPECT_TEXT(error.text, each == 0 ? "guest.txt is empty" : "guest.txt is from a newer arcade");
    ck_assert_int_eq(size_of(&path), strlen(texts[each]));
}

TEST(a_guest_file_that_was_saved_by_another_editor_is_read)
{
    scratch_write_text(
        "kiosk/guests/owl/guest.txt",
        "\xef\xbb\xbf\r\nArcade-Guest 1\r\n\r\nName = Owl \r\nKey: ssh-ed25519 one\r\n");
    ck_assert_str_eq(arrive("one").name, "~owl");
}

TEST(a_name_that_has_entries_on_the_board_is_not_given_to_another)
{
    scratch_write_text("board-test/~owl.racer.harbour.arcade", "");
    Visit visit = arrive("one");
    ck_assert(!visit_take_name(&visit, "owl", &error) && visit_take_name(&visit, "owlet", &error));
}

TEST(a_name_that_cannot_be_saved_is_not_shown_to_the_other_guests)
{
    const Visit visit = arrive("one");
    if (fork() == 0) {
        Visit on_full_disk = visit;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){GUEST_NAME_SIZE, GUEST_NAME_SIZE});
        _exit(visit_take_name(&on_full_disk, "yak", &error) ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    wait(&status);
    ck_assert_int_eq(status, 0);
    char shown[GUEST_NAME_SIZE];
    ck_assert_int_eq(pread(visit.slot.descriptor, shown, sizeof shown, 0), sizeof shown);
    ck_assert_str_eq(shown, "");
}

static bool is_let_in(const char *key)
{
    Visit visit;
    Phrase line;
    TEXT_SET(line.text, "publickey ssh-ed25519 %s\n", key);
    setenv("SSH_USER_AUTH", scratch_write_text("auth", key[0] ? line.text : "").text, 1);
    return visit_begin(&visit, scratch_path("kiosk").text, 5, &error);
}

TEST(the_samples_of_a_guest_with_two_keys_the_rules_and_the_bans_open_whole)
{
    place_sample("guest-2.txt", "kiosk/guests/owl/guest.txt");
    place_sample("kiosk-1.txt", "kiosk/kiosk.txt");
    place_sample("banned-keys-1.txt", "kiosk/banned-keys.txt");
    const Visit visit = arrive("AAAAC3NzaC1lZDI1NTE5AAAAIsecond");
    ck_assert(strcmp(visit.name, "~owl") == 0 &&
              strcmp(visit.rules.message, "Cake at four.") == 0 &&
              strcmp(visit.rules.address, "-p 2222 play@example.org") == 0);
    ck_assert(!is_let_in("AAAAC3NzaC1lZDI1NTE5AAAAIsample"));
    Visit next = arrive("two");
    ck_assert(!visit_take_name(&next, "the-B0SS", &error) &&
              !visit_take_name(&next, "st-aff", &error));
    EXPECT_TEXT(error.text, "does not allow");
    ck_assert(visit_take_name(&next, "bosun", &error));
}

TEST(only_listed_keys_come_in_and_a_list_that_cannot_be_read_lets_nobody)
{
    const Path list = scratch_write_text("kiosk/admitted-keys.txt",
                                         "\xef\xbb\xbfssh-ed25519\tone ann@desk\r\n\r\n# "
                                         "ssh-ed25519 two\r\nrestrict ssh-ed25519 three\r\n");
    ck_assert(is_let_in("one") && is_let_in("three") && !is_let_in("two") && !is_let_in("on") &&
              !is_let_in(""));
    file_remove(list.text);
    ck_assert(mkdir(list.text, 0700) == 0 && !is_let_in("one"));
    EXPECT_TEXT(arcade("guests $HOME/kiosk").errors, "admitted-keys.txt");
}

TEST(a_second_key_is_added_by_a_code_once_and_a_ban_is_on_both)
{
    Visit first = arrive("one");
    Phrase invitation;
    ck_assert(visit_take_name(&first, "owl", &error) &&
              guest_invite_key(first.folder.text, first.name, &invitation, &error));
    Visit second = arrive("two");
    ck_assert(!visit_take_name(&second, "owl:", &error) &&
              !visit_take_name(&second, "owl:abcdefghjk", &error) &&
              !visit_take_name(&second, "../x:y", &error));
    ck_assert(visit_take_name(&second, phrase_capitals(invitation.text).text, &error));
    Visit third = arrive("three");
    ck_assert(!visit_take_name(&third, invitation.text, &error));
    ck_assert(strcmp(arrive("one").name, "~owl") == 0 && strcmp(arrive("two").name, "~owl") == 0);

    slot_give_up(&first.slot); /* which is every lock of this process, so the ban ends no test */
    ck_assert_int_eq(arcade("guests $HOME/kiosk ban owl").status, 0);
    ck_assert(!is_let_in("one") && !is_let_in("two"));
    ck_assert_int_eq(arcade("guests $HOME/kiosk unban '~Owl'").status, 0);
    ck_assert(is_let_in("two"));
}

enum { NEVER_PLAYED, CAME_LATELY, HAS_FINISHED_A_RUN, HOLDER_COUNT };

TEST_EACH(a_name_is_given_again_only_if_its_key_never_finished_a_run_and_stays_away, HOLDER_COUNT)
{
    Visit first = arrive("one");
    ck_assert(visit_take_name(&first, "owl", &error));
    visit_set_xdg_folders(&first);
    if (each == HAS_FINISHED_A_RUN) {
        record("invaders", "scouts", SECONDS(300), true, 0);
        file_remove(scratch_path("kiosk/guests/owl/arcade/scores.txt").text);
    }
    const struct timespec then = {.tv_sec =
                                      time(NULL) - (time_t)(LAPSE_DAYS + 1) * SECONDS_PER_DAY};
    ck_assert_int_eq(utimensat(AT_FDCWD, scratch_path("kiosk/guests/owl/guest.txt").text,
                               (struct timespec[]){then, then}, 0),
                     0);
    if (each == CAME_LATELY)
        arrive("one");
    Visit second = arrive("two");
    ck_assert(visit_take_name(&second, "owl", &error) == (each == NEVER_PLAYED));
}

/* The kiosk's account has the hall to itself here. */
TEST(root_works_in_a_kiosk_as_its_account)
{
    const unsigned uid = geteuid() == 0 ? 64001 : geteuid();
    place_sample("guest-1.txt", "kiosk/guests/owl/guest.txt");
    Phrase command;
    TEXT_SET(command.text, "chmod 711 $HOME $HOME/.. && chown -R %u $HOME/kiosk", uid);
    ck_assert_int_eq(system(command.text), 0);
    ck_assert_int_eq(arcade("guests $HOME/kiosk ban owl").status, 0);
    ck_assert_int_eq(arcade("guests $HOME/kiosk rename owl barn-owl").status, 0);
    TEXT_SET(command.text,
             "[ -z \"$(find $HOME/kiosk ! -user %u)\" ] && [ -d $HOME/kiosk/guests/bamowl ]", uid);
    ck_assert_int_eq(system(command.text), 0);
}
