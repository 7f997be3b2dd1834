#!/bin/sh
# What only real processes show about `barquitos test`: where it looks for a program, how often it
# runs a slow one, and that it leaves nothing behind. Usage: test_process.sh BARQUITOS
set -eu
export LC_ALL=C
barquitos=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

# The current folder comes before PATH, and an argument reaches no shell.
program cat "[ \"\$1\" = '\$HOME; *' ] && exec '$barquitos'"
"$barquitos" test --cases 3 cat -- '$HOME; *' | grep -q '^AC '

# Too slow only with several shots: two runs find that, three more may cut the input down, and one
# more tells the search for a mistake to give it no shots.
program slow "cat >input; [ \$(wc -l <input) -lt 13 ] || { echo >>runs; sleep 60; }; exec '$barquitos' input"
"$barquitos" test --time-limit 0.5 slow | grep -q '^TLE '
[ "$(wc -l <runs)" -le 6 ]

# A first run that crashes in silence does not make an English solution Spanish.
program english "cat >input; grep -q '^j10$' input && kill -s SEGV \$\$; exec '$barquitos' --lang en input"
"$barquitos" test english | grep -q '^EE '

"$barquitos" test --cases 2 "$barquitos" <&- | grep -q '^AC '

program raises 'echo NameError >&2; exit 1'
"$barquitos" test raises | grep -q NameError
"$barquitos" test --save ./raises sh -- raises 2>&1 | grep -q 'would overwrite'
chmod -x raises
"$barquitos" test raises 2>&1 | grep -q interpreter

program two_faults "cat >input; grep -q '^j10$' input && kill -s SEGV \$\$"
"$barquitos" test two_faults | grep -q '^EE ' # cutting the input down keeps the verdict

# The solution's child holds the fifo open, so reading it ends only when that child is gone.
mkfifo held
program forks 'exec 3>held; sleep 600 & echo started >&3; wait'
for signal in INT TERM HUP; do
    # A shell's background job ignores Ctrl-C, so it is the watcher that goes to the background.
    { exec 4<held; read -r _ <&4; kill -s "$signal" "$(cat pid)"; cat <&4; } &
    status=0
    sh -c 'echo $$ >pid; exec "$0" test --time-limit 20 forks' "$barquitos" >/dev/null || status=$?
    wait $!
    [ "$status" -gt 128 ]
done

program leaves "exec 3>held; sleep 600 & exec '$barquitos'"
cat held &
"$barquitos" test --cases 1 leaves | grep -q '^AC '
wait $!

# A pipe and standard output take the failing input as they are.
mkfifo saved
cat saved >copy &
"$barquitos" test --save saved true >/dev/null || [ $? = 1 ]
wait $!
"$barquitos" validate copy >/dev/null
[ -p saved ]
"$barquitos" test --save /dev/stdout true >report || [ $? = 1 ]
[ "$(grep -c '^[a-j][0-9]* [2-5] [hv]$' report)" = 20 ]
grep -q '^WA ' report

# An interrupted build leaves no temporary folder.
mkdir temporary
: >empty.cc
program compiler 'echo >compiling; sleep 600'
TMPDIR=temporary CXX=./compiler "$barquitos" test empty.cc &
until [ -f compiling ]; do sleep 0.05; done
[ -n "$(ls temporary)" ]
kill $!
if wait $! 2>/dev/null; then exit 1; fi
[ -z "$(ls temporary)" ]

# A reader that has gone ends a class's test as SIGTERM does: with no program or folder left.
# a.py waits for the endless loop of b.py, which starts only if there is a second core.
mkdir class
echo "import os, time
for _ in range(100): os.path.exists('$scratch/looping') or time.sleep(0.05)" >class/a.py
echo "import os
print(os.getpid(), file=open('$scratch/looping', 'w'), flush=True)
while True: pass" >class/b.py
TMPDIR=temporary "$barquitos" test --cases 1 --time-limit 20 class | true
if [ -s looping ] && kill "$(cat looping)" 2>/dev/null; then exit 1; fi
[ -z "$(ls temporary)" ]

# A sanitizer cannot reserve its addresses under this limit, and nor can the sanitized barquitos.
if (ulimit -v 100000 && "$barquitos" --version) >/dev/null 2>&1; then
    "$barquitos" generate --seed 1 --shots 1000000 >large.inp
    "$barquitos" large.inp >large.cor
    (ulimit -v 130000 && "$barquitos" check large.inp large.cor large.cor) | grep -q '^AC '
    (ulimit -v 40000 && "$barquitos" check large.inp large.cor) 2>&1 | grep -q 'ran out of memory'
    rm large.*
fi
