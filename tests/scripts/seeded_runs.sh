#!/bin/sh
# Prints what seeds give, which must be the same bytes with every compiler, library and system.
# Usage: seeded_runs.sh [EMULATOR] BARQUITOS
set -eu

# A hint, and then a move, at every cell of 10 x 10.
every_cell() {
    for row in 4 9 1 7 2 10 5 8 3 6; do
        for column in 4 9 1 7 2 10 5 8 3 6; do printf 'hint\n%s%s %s\n' "$1" $row $column; done
    done
}

for seed in 1 2 3 18446744073709551615; do
    "$@" generate --seed $seed --shots 150 --min-distance 5
    for level in easy normal hard; do
        { echo auto; every_cell ''; } | "$@" battleship --seed $seed --level $level --lang ca
    done
    { echo 4 4; every_cell 'hint '; } | "$@" mines --seed $seed --level expert --lang es
    for mines in 20 30 40; do every_cell '' | "$@" mines --seed $seed --lang en 10 10 $mines; done
    every_cell '' | "$@" mines --seed $seed --no-guess --lang en 16 30 170
done
