#include "child.h"

#include <signal.h>
#include <unistd.h>

enum { DESCRIPTOR_LIMIT = 1024, SIGNAL_NUMBER_LIMIT = 65 };

void child_leave_parent(int kept, int also_kept)
{
    for (int number = 1; number < SIGNAL_NUMBER_LIMIT; number++)
        signal(number, SIG_DFL);
    for (int descriptor = 0; descriptor < DESCRIPTOR_LIMIT; descriptor++)
        if (descriptor != kept && descriptor != also_kept)
            close(descriptor);
}
