/* The folder of a kiosk. */
#include "store/guest_disk.h"
#include "support/sessions.h"
#include "support/test.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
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
        "mail-owl", "MAIL-OWL",    "rnail-owl",   "ma1l0wl", "maii-ovvl", "root",
        "r00t",     "you",         "r-nail-owl",  "../x",    "a",         "9lives",
        "a b",      "\xc3\xa9lan", "muchtoolong", "~x",      " "};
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
        close(visit.slot_descriptor);
        arrive("other");
    }
    ck_assert(!file_exists(visit_home(&visit).text));
}

TEST_EACH(the_oldest_finished_recordings_make_room_and_no_others, 2)
{
    Visit visit = arrive("one");
    ck_assert(visit_take_name(&visit, "yak", &error));
    visit_set_xdg_folders(&visit);
    const Path open = record("invaders", "scouts", 600, false, 0);
    const Path kept = scratch_write_text("kiosk/guests/yak/arcade/runs/mine.arcade", "kept");
    const Path old = record("invaders", "scouts", 1200, true, 0);
    poll(NULL, 0, 12);
    const Path latest = record("invaders", "scouts", 100, true, 0);
    bool (*const trim)(const Visit *, int64_t) =
        each == 0 ? guest_disk_trim_own : guest_disk_trim_all;
    ck_assert(trim(&visit, GUEST_DISK_LIMIT) && file_exists(old.text));
    struct stat status;
    ck_assert_int_eq(stat(open.text, &status), 0);
    ck_assert(trim(&visit, 2 * status.st_size) && !file_exists(old.text) &&
              file_exists(latest.text));
    ck_assert(!trim(&visit, 100) && file_exists(open.text) && file_exists(kept.text));
    ck_assert_int_lt(guest_disk_kept(&visit), 1000);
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
    ck_assert_int_eq(pread(visit.slot_descriptor, shown, sizeof shown, 0), sizeof shown);
    ck_assert_str_eq(shown, "");
}
