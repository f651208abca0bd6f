/* The accounts, read from /etc/passwd alone. These take the place of the C library's functions,
 * which in glibc load the host's own modules, and those may not suit the glibc that is linked in.
 */
#include <pwd.h>
#include <stdio.h>
#include <string.h>

static FILE *listing;

void endpwent(void)
{
    if (listing)
        fclose(listing);
    listing = NULL;
}

void setpwent(void)
{
    endpwent();
}

struct passwd *getpwent(void)
{
    if (!listing)
        listing = fopen("/etc/passwd", "re");
    return listing ? fgetpwent(listing) : NULL;
}

struct passwd *getpwuid(uid_t uid)
{
    setpwent();
    struct passwd *entry = getpwent();
    while (entry && entry->pw_uid != uid)
        entry = getpwent();
    endpwent();
    return entry;
}

struct passwd *getpwnam(const char *name)
{
    setpwent();
    struct passwd *entry = getpwent();
    while (entry && strcmp(entry->pw_name, name) != 0)
        entry = getpwent();
    endpwent();
    return entry;
}
