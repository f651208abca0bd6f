/* Finding rooms by their files, and the process that serves one. */
#include "room/client.h"
#include "room/sockets.h"
#include "room/survey.h"
#include "support/test.h"
#include "support/test_room.h"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OTHER_UID = 64001 };

static Error error;

static void hear(RoomClient *client)
{
    for (int i = 0; i < 1000 && !member_is_admitted(&client->member); i++) {
        client_send(client);
        if (client_step(client, (FrameSource){0}) == NEWS_NONE)
            poll(NULL, 0, 10);
    }
}

static void host(RoomClient *client, const char *name)
{
    RoomAddress address = {0};
    TEXT_SET(address.name, "%s", name);
    RoomChoice choice = choice_of("racer", "harbour", 3);
    ck_assert_msg(client_host(client, &address, false, &choice, "owl", &error), "%s", error.text);
    room_choice_free(&choice);
    hear(client);
    ck_assert(member_is_owner(&client->member));
}

static void expect_no_files(void)
{
    Folder names = {0};
    for (int i = 0; i < 1000 && (i == 0 || names.count > 0); i++) {
        folder_free(&names);
        poll(NULL, 0, 10);
        names = folder_list(scratch_path("").text);
    }
    ck_assert_int_eq(names.count, 0);
}

TEST(a_room_is_listed_keeps_its_name_and_leaves_no_file)
{
    RoomClient client;
    RoomFile file;
    RoomSurvey survey = {0};
    host(&client, "den");
    for (int i = 0; i < 20 && survey.count == 0; i++)
        room_survey_make(&survey);
    ck_assert(survey.count == 1 && survey.rooms[0].summary.players == 1 &&
              survey.rooms[0].summary.seats == 3);
    ck_assert_int_eq(socket_listen(&file, "den", &error), -1);
    EXPECT_TEXT(error.text, "is taken");
    room_survey_free(&survey);
    member_order(&client.member, (Order){.kind = ORDER_LEAVE});
    client_free(&client);
    expect_no_files();
}

TEST(a_room_that_has_the_name_of_an_earlier_one_but_another_owner_is_not_gone_back_to)
{
    RoomClient client;
    RoomClient back;
    host(&client, "den");
    RoomSeat seat = {"den", .uid = geteuid()};
    ck_assert(client_can_reach(&seat));
    seat.uid++;
    ck_assert(!client_can_reach(&seat) && !client_resume(&back, &seat, "owl", &error));
    EXPECT_TEXT(error.text, "now another user's");
    member_order(&client.member, (Order){.kind = ORDER_LEAVE});
    client_free(&client);
    expect_no_files();
}

TEST(a_dead_rooms_socket_is_cleared_and_one_that_does_not_answer_is_left_out)
{
    RoomFile dead;
    RoomFile mute;
    RoomSurvey survey = {0};
    close(socket_listen(&dead, "dead", &error));
    const int listener = socket_listen(&mute, "mute", &error);
    ck_assert(file_exists(dead.path.text));
    room_survey_make(&survey);
    ck_assert(survey.count == 0 && !file_exists(dead.path.text) && file_exists(mute.path.text));
    close(listener);
    ck_assert_int_ge(socket_listen(&mute, "mute", &error), 0);
    room_survey_free(&survey);
}

TEST(a_link_or_a_plain_file_is_no_room_and_is_left_alone)
{
    RoomFile file;
    ck_assert_int_ge(socket_listen(&file, "real", &error), 0);
    ck_assert_int_eq(symlink(file.path.text, scratch_path("room-link").text), 0);
    const Path plain = scratch_write_text("room-plain", "mine");
    ck_assert(socket_connect(&file, "link", &error) < 0 &&
              socket_connect(&file, "plain", &error) < 0);
    ck_assert(socket_listen(&file, "plain", &error) < 0 && file_exists(plain.text));
}

TEST(a_hall_that_anybody_could_empty_is_refused_and_without_one_rooms_go_in_tmp)
{
    RoomFile file;
    ck_assert_int_eq(chmod(scratch_path("").text, 0777), 0);
    ck_assert(!room_file_find(&file, "den", &error));
    EXPECT_TEXT(error.text, "1777");
    ck_assert_int_eq(chmod(scratch_path("").text, 01777), 0);
    ck_assert(room_file_find(&file, "den", &error));
    setenv("ARCADE_HALL", scratch_path("none").text, 1);
    ck_assert(room_file_find(&file, "den", &error));
    ck_assert_str_eq(file.path.text, "/tmp/arcade-room-den");
}

/* Only root can be two users. Anybody else checks the one uid that there is. */
TEST(each_end_knows_the_other_by_the_uid_that_the_kernel_gives)
{
    const unsigned uid = geteuid() == 0 ? OTHER_UID : geteuid();
    Path above = scratch_path("..");
    ck_assert(chmod(above.text, 0711) == 0 && chmod(scratch_path("").text, 01777) == 0);
    RoomClient client;
    umask(077);
    host(&client, "den");
    const pid_t child = fork();
    if (child == 0) {
        RoomClient other;
        if (setuid(uid) != 0 || !client_join(&other, &client.address, "root", true, &error))
            _exit(1);
        hear(&other);
        const Person *people = other.member.state.people;
        member_order(&other.member, (Order){.kind = ORDER_LEAVE});
        client_send(&other);
        _exit(people[1].uid == uid && people[0].uid == other.room_uid ? 0 : 2);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ck_assert_int_eq(status, 0);

    RoomFile file;
    if (geteuid() == 0) {
        ck_assert_int_eq(chown(scratch_path("room-den").text, OTHER_UID, 0), 0);
        ck_assert_int_eq(socket_connect(&file, "den", &error), -1);
        EXPECT_TEXT(error.text, "not run by the user who owns its file");
    }
    member_order(&client.member, (Order){.kind = ORDER_LEAVE});
    client_free(&client);
    expect_no_files();
}
