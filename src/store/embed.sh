#!/bin/sh
# Prints C source for the table in assets.h, holding the files given as arguments.
set -eu

echo '#include "store/assets.h"'
count=0
for file; do
    echo "static const unsigned char text$count[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    count=$((count + 1))
done

echo 'const Asset assets[] = {'
count=0
for file; do
    folder=${file%/*}
    echo "{\"${folder##*/}\", \"${file##*/}\", (const char *)text$count},"
    count=$((count + 1))
done
echo '{0}};'
