/* Plays through a real OpenSSH server and cuts the connection. The server listens on loopback only,
 * with throw-away keys and a configuration of its own. */
#include "guests.h"
#include "rooms.h"
#include "session/games.h"
#include "store/accounts.h"
#include "support/command.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(bind(descriptor, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(descriptor, (struct sockaddr *)&address, &size), 0);
    close(descriptor);
    return ntohs(address.sin_port);
}

static void make_key(const char *name)
{
    char command[200];
    TEXT_SET(command, "ssh-keygen -q -t ed25519 -N '' -f $HOME/%s", name);
    expect_clean_exit(pty_start((Rig){0}, command), 0);
}

/* It runs on a pty of its own, so it is hung up however the test ends. SIGHUP would only restart
 * it, which is why a shell stands between and passes on SIGTERM instead. */
static Pty *start_server(int port, const char *more)
{
    const char *home = getenv("HOME");
    char text[4096];
    make_key("host");
    make_key("user");
    TEXT_SET(text,
             "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/user.pub\n"
             "PidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
             "KbdInteractiveAuthentication no\nDisableForwarding yes\nPermitUserRC no\n%s",
             port, home, home, more);
    scratch_write_text("sshd_config", text);
    Pty *server = pty_start(
        (Rig){0},
        "sh -c 'trap \"kill \\$!\" HUP; /usr/sbin/sshd -D -e -f $HOME/sshd_config & wait'");
    SEE(server, "Server listening on 127.0.0.1");
    return server;
}

/* All logins are of one account, and each name has its own home under the test's. */
static Pty *log_in(int port, const char *name, const char *words)
{
    char command[4096];
    TEXT_SET(command,
             "ssh -t -F none -p %d -i $HOME/user -o IdentitiesOnly=yes -o IdentityAgent=none "
             "-o BatchMode=yes -o LogLevel=error -o StrictHostKeyChecking=no "
             "-o UserKnownHostsFile=$HOME/known_hosts 127.0.0.1 "
             "\"echo \\$\\$ >$HOME/pid; exec env -i ARCADE_HALL=$HOME HOME=$HOME/%s USER=%s "
             "TERM=$TERM %s %s\"",
             port, name, name, arcade_binary(), words);
    return pty_start((Rig){.delay_ms = 50, .has_company = true}, command);
}

static pid_t remote_pid(void)
{
    Buffer text = {0};
    Error error;
    ck_assert(file_read(scratch_path("pid").text, 100, &text, &error));
    const pid_t pid = (pid_t)strtol((char *)text.bytes, NULL, 10);
    buffer_free(&text);
    return pid;
}

/* An orphan that nobody has collected yet has ended too, and has no executable any more. */
static bool is_running(pid_t pid)
{
    Path path;
    TEXT_SET(path.text, "/proc/%d/exe", pid);
    return file_exists(path.text);
}

TEST(a_game_is_played_over_ssh_and_the_connection_cut)
{
    const int port = free_port();
    Pty *server = start_server(port, "");
    Pty *client = log_in(port, "owl", "invaders scouts --set shields=0");
    SEE(client, "space start");
    ASK(client, " ", "auto-fire is on");
    LOSE(client, "score 00000");
    ASK(client, "xp", "round trip 1");
    pty_type(client, "p");
    LOSE(client, "Paused");

    const pid_t pid = remote_pid();
    ck_assert(is_running(pid));
    pty_end(client);
    for (int i = 0; i < 500 && is_running(pid); i++)
        pty_wait(server, 10);
    ck_assert(!is_running(pid));

    client = log_in(port, "owl", "");
    SEE(client, "Invaders");
    pty_type(client, "q");
    expect_clean_exit(client, 0);

    kill(server->pid, SIGHUP);
    ck_assert(pty_exits(server));
    pty_end(server);
}

/* Each game's first level, from its start card to a recording that verifies. */
TEST_EACH(every_game_is_played_over_ssh, game_count)
{
    const int port = free_port();
    Pty *server = start_server(port, "");
    Pty *client = log_in(port, "owl", game_at(each)->name);
    SEE(client, "space start");
    pty_type(client, " ");
    LOSE(client, "space start");
    for (int i = 0; i < 6; i++) {
        pty_type(client, i % 2 == 0 ? LEFT : UP);
        pty_wait(client, 300);
    }
    ASK(client, "q", "Abandon");
    pty_type(client, "y");
    expect_clean_exit(client, 0);
    EXPECT_TEXT(arcade("verify $HOME/owl/.local/state/arcade/runs/*").out, game_at(each)->name);
    kill(server->pid, SIGHUP);
    ck_assert(pty_exits(server));
    pty_end(server);
}

TEST(two_race_in_a_room_over_ssh_and_the_one_who_is_cut_off_comes_back)
{
    const int port = free_port();
    Pty *server = start_server(port, "");
    Pty *owl = log_in(port, "owl", "host racer sunday-park --set laps=2 --room den");
    SEE(owl, "arcade join den");
    Pty *yak = log_in(port, "yak", "join den");
    SEE(owl, "2 here");
    ASK(owl, " ", "Starting in");
    SEE(yak, "0:00.");
    LOSE(yak, "Starting in");
    pty_type(yak, "p");

    pty_end(owl);
    SEE(yak, "bot:owl");
    owl = log_in(port, "owl", "join den");
    SEE(owl, "[owl]");
    LOSE(yak, "bot:owl");
    pty_type(owl, "p");
    for (int i = 0; i < 6 && !pty_sees(owl, "Tally after round 1"); i++)
        continue;
    SEE(yak, "Tally after round 1");
    const Result result = arcade("verify $HOME/owl/.local/state/arcade/runs/*");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out, arcade("verify $HOME/yak/.local/state/arcade/runs/*").out);

    pty_wait(owl, 1000);
    pty_type(owl, "q");
    pty_type(yak, "q");
    expect_clean_exit(owl, 0);
    expect_clean_exit(yak, 0);
    ck_assert_int_eq(room_process("den"), 0);
    kill(server->pid, SIGHUP);
    ck_assert(pty_exits(server));
    pty_end(server);
}

static void replace(char *text, size_t size, const char *old, const char *new)
{
    char *at = strstr(text, old);
    EXPECT(at, "the manual's block has no '%s'", old);
    char *rest = duplicate(at + strlen(old), strlen(at + strlen(old)));
    text_format(at, size - (size_t)(at - text), "%s%s", new, rest);
    free(rest);
}

/* The block of arcade-hall(7), for the account that runs the tests and with the test's own paths.
 */
static Pty *start_kiosk_server(int port)
{
    Buffer page = {0};
    char block[3000];
    const Phrase account = account_name(geteuid());
    Phrase match;
    ck_assert(file_read("man/arcade-hall.7", 1 << 20, &page, &(Error){0}));
    const char *start = strstr((const char *)page.bytes, "Match User play");
    TEXT_SET(block, "Subsystem sftp internal-sftp\nAllowUsers %s\n%.*s\nSetEnv ARCADE_HALL=%s\n",
             account.text, (int)(strstr(start, "\n.Ed") - start), start, scratch_path("").text);
    buffer_free(&page);
    TEXT_SET(match.text, "Match User %s", account.text);
    replace(block, sizeof block, "Match User play", match.text);
    Path kiosk;
    TEXT_SET(kiosk.text, "%s kiosk %s", arcade_binary(), scratch_path("kiosk").text);
    replace(block, sizeof block, "/usr/local/bin/arcade-kiosk", kiosk.text);
    if (geteuid() != 0)
        replace(block, sizeof block, "nobody", account.text);
    return start_server(port, block);
}

static Pty *visit(const char *client, int port, const char *key, const char *words)
{
    char command[1000];
    TEXT_SET(command,
             "%s -F none -o Port=%d -i $HOME/%s -o IdentitiesOnly=yes -o IdentityAgent=none -o "
             "BatchMode=yes "
             "-o LogLevel=error -o StrictHostKeyChecking=no -o "
             "UserKnownHostsFile=$HOME/known_hosts 127.0.0.1 %s",
             client, port, key, words);
    return pty_start((Rig){.has_company = true}, command);
}

static void expect_refusal(Pty *client, const char *text)
{
    SEE(client, text);
    ck_assert(pty_exits(client) && client->status != 0);
    pty_end(client);
}

TEST(the_manuals_block_makes_two_keys_two_guests_and_refuses_a_shell_sftp_and_a_path)
{
    static const char *const names[] = {"owl", "yak"};
    const int port = free_port();
    Pty *server = start_kiosk_server(port);
    for (int i = 0; i < LENGTH(names); i++) {
        make_key(names[i]);
        Pty *client = visit("ssh -t", port, names[i], "racer harbour");
        SEE(client, "yours for good");
        if (i > 0) {
            ASK(client, "0wl\r", "Use 2 to");
            ASK(client, "\177\177\177ow1\r", "is taken");
        }
        pty_type(client, "\177\177\177");
        pty_type(client, names[i]);
        ASK(client, "\r", "space start");
        pty_type(client, "q");
        expect_clean_exit(client, 0);
    }
    for (int i = 0; i < LENGTH(names); i++) {
        Pty *client = visit("ssh", port, names[i], "");
        Phrase name;
        TEXT_SET(name.text, "~%s", names[i]);
        SEE(client, "Records");
        ASK(client, "o", name.text);
        pty_end(client);
    }
    expect_refusal(visit("ssh -t", port, "owl", "sh"), "unknown game 'sh'");
    expect_refusal(visit("ssh -t", port, "owl", "racer /etc/passwd"), "only plain words");
    expect_refusal(visit("sftp", port, "owl", ""), "onnection closed");
    kill(server->pid, SIGHUP);
    ck_assert(pty_exits(server));
    pty_end(server);
}

TEST(the_host_sees_bans_and_closes_and_a_guest_plays_a_contest_through_sshd)
{
    const int port = free_port();
    Pty *server = start_kiosk_server(port);
    scratch_write_text("contest-cup.txt",
                       "title: Cup\nstart: 2020-01-01\nend: 2999-01-01\nlevel: invaders scouts\n");
    make_key("owl");
    make_key("yak");
    Pty *owl = visit("ssh -t", port, "owl", "");
    SEE(owl, "yours for good");
    ASK(owl, "owl\r", "z Contest");
    ASK(owl, "z", "not played");
    pty_type(owl, "\r");
    score_and_leave(owl);
    SEE(owl, "25 points");
    EXPECT_TEXT(arcade("guests $HOME/kiosk").out, "~owl\tkey\t127.0.0.1\t");
    ck_assert_int_eq(arcade("guests $HOME/kiosk ban owl").status, 0);
    SEE(owl, "The host has banned you");
    ck_assert(pty_exits(owl));
    pty_end(owl);
    expect_refusal(visit("ssh -t", port, "owl", ""), "banned your key");

    ck_assert_int_eq(system("cp $HOME/yak.pub $HOME/kiosk/admitted-keys.txt"), 0);
    Pty *yak = visit("ssh", port, "yak", "scores");
    SEE(yak, "contest Cup");
    pty_end(yak);
    expect_refusal(visit("ssh -t", port, "user", ""), "only the SSH keys");
    ck_assert_int_eq(arcade("guests $HOME/kiosk close").status, 0);
    expect_refusal(visit("ssh -t", port, "yak", ""), "closed just now");
    kill(server->pid, SIGHUP);
    ck_assert(pty_exits(server));
    pty_end(server);
}
