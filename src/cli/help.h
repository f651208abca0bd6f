/* What --help prints. completion.bash reads the commands and options from it. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

void help_print(void);

#endif
