/* Failures that no file or limit can bring about. Linux can make a system call fail for the rest of
 * a process's life, and each test has a process of its own. */
#include "store/runs.h"
#include "store/settings_file.h"
#include "support/scratch.h"
#include "support/test.h"

#ifdef __linux__
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static void make_system_call_fail(unsigned call, unsigned cause)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | cause),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {LENGTH(steps), steps};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
}

TEST(settings_that_do_not_reach_the_disk_replace_nothing)
{
    const Settings settings = settings_defaults();
    const Path path = scratch_write_text(".config/arcade/settings.txt", "bell: on\n");
    Error error;
    make_system_call_fail(SYS_fsync, EIO);
    ck_assert(!settings_save(&settings, &settings, &error));
    EXPECT_TEXT(error.text, strerror(EIO));

    Buffer text;
    ck_assert(file_read(path.text, 1000, &text, &error));
    ck_assert_str_eq((char *)text.bytes, "bell: on\n");
    buffer_free(&text);
}

static const struct {
    unsigned cause;
    const char *message;
} refusals[] = {
    {EACCES, "another arcade holds this run"},
    {EAGAIN, "another arcade holds this run"},
    {ENOLCK, "cannot be locked"},
};

TEST_EACH(only_a_lock_that_is_taken_is_blamed_on_another_arcade, LENGTH(refusals))
{
    const Path path = scratch_write_text("run", "");
    LockedRun locked;
    Error error;
    make_system_call_fail(SYS_fcntl, refusals[each].cause);
    ck_assert(!runs_lock(&locked, &path, false, &error));
    EXPECT_TEXT(error.text, refusals[each].message);
}
#endif
