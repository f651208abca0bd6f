/* What a process does first after fork(). */
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

/* Drops the parent's signal handlers, and all its descriptors but these two. Otherwise the child
 * would keep the parent's locks, and sshd would wait for it to give up the terminal. */
void child_leave_parent(int kept, int also_kept);

#endif
