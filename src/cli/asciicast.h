/* A recording's picture as asciicast v2, the format that asciinema plays. */
#ifndef CLI_ASCIICAST_H
#define CLI_ASCIICAST_H

#include "store/recording.h"

void asciicast_print(const Recording *recording);

#endif
