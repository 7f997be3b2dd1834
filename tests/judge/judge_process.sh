#!/bin/sh
# What only a real process shows: pipes that stay open, full disks and endless input.
# Usage: judge_process.sh BARQUITOS SAMPLES
set -eu
barquitos=$1
sample=$2/first
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS MESSAGE COMMAND...
expect() {
    status=0 wanted=$1 message=$2
    shift 2
    "$@" 2>"$scratch/error" || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -e "$message" "$scratch/error"; then
        echo "$*: expected status $wanted and '$message', found $status and:" >&2
        cat "$scratch/error" >&2
        exit 1
    fi
}

expect 2 'cannot read .*: Is a directory' "$barquitos" "$scratch"
expect 1 '/dev/zero:1: .* a token of over 64 characters' "$barquitos" /dev/zero
if [ -w /dev/full ]; then
    expect 2 'cannot write <stdout>: No space left' "$barquitos" "$sample.inp" >/dev/full
    status=0
    "$barquitos" /dev/null 2>/dev/full || status=$?
    [ "$status" = 1 ] # with standard error full too, the status still tells
fi

# The input stays open until every answer has been read back: a judge that holds any back hangs.
mkfifo "$scratch/in" "$scratch/out"
"$barquitos" <"$scratch/in" >"$scratch/out" &
exec 3>"$scratch/in" 4<"$scratch/out"
cat "$sample.inp" >&3
head -n "$(wc -l <"$sample.cor")" <&4 | cmp - "$sample.cor"
exec 3>&-
wait $!
