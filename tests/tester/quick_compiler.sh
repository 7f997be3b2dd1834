#!/usr/bin/env bash
# Usage: quick_compiler.sh HEADERS PROGRAMS COMPILER ARGUMENT...
#
# The tests compile hundreds of students' programs, and this saves the work that would be repeated.
# The #include lines that start a source are precompiled into the folder HEADERS, the fourth time
# that they come with the same flags; a rarer one would not repay it. What is built is kept in the
# folder PROGRAMS, and is used again if the same files come with the same arguments.
headers=$1 programs=$2 compiler=$3
shift 3
flags=() arguments=() inputs=() includes='' source='' output='' previous=''
for word; do
    case $word in
        */libcxx_checks.h) # it must come before any other header
            includes+=$(<"$word")$'\n'
            word=/dev/null ;;
        */solution.cc | */counting.cc) source=${word%/*}/solution.cc ;;
        -[DUO]* | -std* | -fsanitize* | -*trivial-auto* | -g1 | -fno-inline | -fno-unroll-loops) flags+=("$word") ;;
    esac
    if [ "$previous" = -o ]; then output=$word; elif [ -f "$word" ]; then inputs+=("$word"); fi
    arguments+=("$word")
    previous=$word
done
[[ $output && " $* " != *' -E '* ]] || exec "$compiler" "$@"

compile() {
    [[ $source ]] && while IFS= read -r line && [[ $line =~ ^'#include <'[a-z]+'>'$ ]]; do
        includes+=$line$'\n'
    done <"$source"
    [[ $includes == *'<iostream>'* ]] || exec "$compiler" "$@"
    key=$({ ls -lL "$(command -v "$compiler")"; echo "${flags[*]} $includes"; } | cksum)
    header=$headers/${key// /-}.h
    mkdir -p "$headers"
    (set -o noclobber; printf %s "$includes" >"$header") 2>/dev/null
    printf . >>"$header.uses"
    if [[ ! -f $header.gch && $(<"$header.uses") == ....* ]]; then
        "$compiler" "${flags[@]}" -w -c -x c++-header "$header" -o "$header.$$" && mv "$header.$$" "$header.gch"
    fi
    [ -f "$header.gch" ] || exec "$compiler" "$@"
    exec "$compiler" -include "$header" "${arguments[@]}"
}

# Each test has another temporary folder, so its name is left out. A build that warns is not kept.
command="$compiler $*"
kept=$programs/$(cat "${inputs[@]}" ${source:+"$source"} - <<<"${command//"${output%/*}"/}" | cksum | tr ' ' -)
[ ! -f "$kept" ] || exec cp "$kept" "$output"
messages=$(compile "$@" 2>&1)
status=$?
if [[ $status == 0 && -z $messages ]]; then cp "$output" "$kept.$$" && mv "$kept.$$" "$kept"; fi
[ -z "$messages" ] || printf '%s\n' "$messages" >&2
exit $status
