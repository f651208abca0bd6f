#include "secret.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Everywhere else getentropy is in <unistd.h>, and OpenBSD has no such header. */
#ifdef __APPLE__
#include <sys/random.h>
#endif

bool secret_number(uint64_t *number, Error *error)
{
    return getentropy(number, sizeof *number) == 0 ||
           fail(error, "the system gives no random numbers: %s", strerror(errno));
}

bool secret_code(char *code, int length, Error *error)
{
    static const char letters[] = "abcdefghjkmnpqrstuvwxyz23456789";
    uint64_t secret = 0;
    if (!secret_number(&secret, error))
        return false;
    for (int i = 0; i < length; i++, secret /= sizeof letters - 1)
        code[i] = letters[secret % (sizeof letters - 1)];
    code[length] = '\0';
    return true;
}
