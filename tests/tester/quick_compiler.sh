#!/usr/bin/env bash
# Usage: quick_compiler.sh CACHE COMPILER ARGUMENT...
#
# The tests compile hundreds of students' programs, and reading the same headers would take most of
# that time. So the #include lines that start a source are precompiled into the folder CACHE, the
# second time that they come with the same flags.
cache=$1 compiler=$2
shift 2
flags=() arguments=() includes='' source=''
for word; do
    case $word in
        */libcxx_checks.h) # it must come before any other header
            includes+=$(<"$word")$'\n'
            word=/dev/null ;;
        */solution.cc | */counting.cc) source=${word%/*}/solution.cc ;;
        -[DUO]* | -std* | -fsanitize* | -*trivial-auto* | -g1 | -fno-inline | -fno-unroll-loops) flags+=("$word") ;;
    esac
    arguments+=("$word")
done
[[ $source && " $* " != *' -E '* ]] || exec "$compiler" "$@"
while IFS= read -r line && [[ $line =~ ^'#include <'[a-z]+'>'$ ]]; do includes+=$line$'\n'; done <"$source"
[[ $includes == *'<iostream>'* ]] || exec "$compiler" "$@"

key=$({ ls -lL "$(command -v "$compiler")"; echo "${flags[*]} $includes"; } | cksum)
header=$cache/${key// /-}.h
if [ ! -f "$header" ]; then
    mkdir -p "$cache"
    (set -o noclobber; printf %s "$includes" >"$header") 2>/dev/null
elif [ ! -f "$header.gch" ]; then
    "$compiler" "${flags[@]}" -w -c -x c++-header "$header" -o "$header.$$" && mv "$header.$$" "$header.gch"
fi
[ -f "$header.gch" ] || exec "$compiler" "$@"
exec "$compiler" -include "$header" "${arguments[@]}"
