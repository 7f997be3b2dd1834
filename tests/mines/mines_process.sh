#!/bin/sh
# What only a real process shows about saving: a full disk, links and permissions.
# Usage: mines_process.sh BARQUITOS SAVED_GAME
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
barquitos=$1
save() { printf '4 2\nsave %s\n4 3\n' "$1" | "$barquitos" mines --lang en --load game; }
cp "$2" game
chmod 600 game

# With no room for a single byte, the old file stays whole and no other is left.
(ulimit -f 0; save game) | tr '\n' ' ' | grep -q 'Not saved.*You opened 4 3'
cmp game "$2"
[ "$(ls -A)" = game ]

chmod 400 game
save game | grep -q read-only
chmod 600 game

ln -s nowhere broken
save broken | grep -q 'is not a saved game'

ln -s loop loop
save loop | grep -q 'is not a saved game'

# A loop stands in for a folder that cannot be entered, since root can enter any other.
save loop/game | grep -q 'cannot write loop/game: its links go round'

ln -s game link
save link | grep -q Saved
[ -L link ]
grep -q '^\*o' game
ls -l game | grep -q '^-rw-------'
