#!/bin/sh
# Prints C source for the table in terminfo.h, from the entries on the machine that builds.
set -eu

echo '#include "static/terminfo.h"'
echo 'const BuiltInTerminfo terminfo_entries[] = {'
for name in xterm-256color xterm screen screen-256color tmux tmux-256color linux vt100 dumb; do
    # Without a UTF-8 locale ncurses would use `rep`, which many terminals that claim it lack.
    source=$(infocmp -1 -q "$name")
    entry=$(printf '%s\n' "$source" | grep -v '^[[:space:]]*rep=' | tic -I -0 -q -Q2 -)
    echo "{\"$name\", \"$entry\"},"
done
echo '{0}};'
