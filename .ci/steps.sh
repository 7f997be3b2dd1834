# Runs the steps that .ci/run defines, after finding or installing all that they need.

# command_for NEED: other versions of clang's tools format and warn differently, so clang-format-14
# may go by the name clang-format only if that is version 14.
command_for() {
    command -v "$1" && return
    [[ $1 == *-14 ]] && "${1%-14}" --version 2>/dev/null | grep -q 'version 14\.' && command -v "${1%-14}"
}

is_present() {
    case $1 in
        deb:*) ! command -v dpkg || dpkg -s "${1#deb:}" ;;
        conda:*) [ -d "$conda/${1#conda:}" ] ;;
        *) command_for "$1" ;;
    esac >/dev/null 2>&1
}

# provide NEED...: installs what is missing if it can, and otherwise names all of it and fails.
provide() {
    local need debian=() folders=() advice=''
    for need in $(printf '%s\n' "$@" | sort -u); do
        is_present "$need" && continue
        case $need in
            conda:*) folders+=("${need#conda:}") ;;
            clang++) debian+=(clang) ;;
            *) debian+=("${need#deb:}") ;;
        esac
    done
    if ((${#debian[@]})) && ! { ((EUID == 0)) && command -v apt-get >/dev/null; }; then
        advice+=$'\n'"  ${debian[*]}, which are Debian's names"
        [[ ${debian[*]} != *-14* ]] || advice+=$'\n  (with no root: pipx install clang-format==14.0.6 clang-tidy==14.0.6)'
    fi
    if ((${#folders[@]})) && ! command -v micromamba >/dev/null; then
        advice+=$'\n'"  micromamba, to install ${folders[*]} from conda-forge"
    fi
    [ -z "$advice" ] || fail "these tools are missing:$advice"$'\n'"Install them, or name only the steps that you want."
    if ((${#debian[@]})); then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${debian[@]}" >/dev/null
    fi
    for need in "${folders[@]}"; do
        # shellcheck disable=SC2086 # it is a list of packages
        micromamba create -q -y -p "$conda/$need" -c conda-forge ${conda_packages[$need]}
    done
}

fail() { echo ".ci/run: $1" >&2; exit 2; }

is_defined() { declare -F "$1" >/dev/null; }

# timed FUNCTION: inside `if` or before `||`, bash would ignore its errors.
timed() {
    echo "== $1 starts at $SECONDS s"
    local TIMEFORMAT="== $1 took %0R s (processor: %0U s user, %0S s system)"
    time "$1"
}

# start FUNCTION NICENESS: begins it in the background, in a process group of its own.
declare -A started
start() {
    set -m
    (renice -n "$2" -p $BASHPID >/dev/null; timed "$1") </dev/null >"build/logs/$1" 2>&1 &
    set +m
    started[$1]=$!
}

# finish FUNCTION: waits for it, shows its output, and fails if it failed.
finish() {
    local status=0
    wait "${started[$1]}" || status=$?
    unset "started[$1]"
    cat "build/logs/$1"
    return $status
}

run_steps() {
    if [ "${1-}" = --list ]; then
        awk -F '|' '{ printf "%-14s %s\n", $1, $3 }' <<<"$table"
        return
    fi
    local step needs steps=() all_needs=git niceness=8
    for step; do
        cut -d '|' -f 1 <<<"$table" | grep -qxF -- "$step" || fail "no step is called $step; see .ci/run --list"
    done
    while IFS='|' read -r step needs _; do
        [[ $# == 0 || " $* " == *" $step "* ]] || continue
        steps+=("$step")
        all_needs+=" $needs"
    done <<<"$table"
    # shellcheck disable=SC2086 # it is a list of needs
    provide $all_needs

    mkdir -p build/logs
    trap 'for group in "${started[@]}"; do kill -- "-$group" 2>/dev/null || true; done' EXIT
    # Ninja starts sooner. A folder that is configured already keeps its own generator.
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
    if [[ $all_needs == *cmake* ]]; then configure_gcc; fi
    for step in "${steps[@]}"; do
        if is_defined "prepare_$step"; then start "prepare_$step" $((niceness += 2)); fi
    done
    for step in "${steps[@]}"; do
        if is_defined "prepare_$step"; then finish "prepare_$step"; fi
        if is_defined "check_$step"; then timed "check_$step"; fi
    done
    echo "== ${steps[*]}: all passed in $SECONDS s"
}
