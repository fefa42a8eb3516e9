# shellcheck shell=sh
# The set-up that play, test, bundle and .ci/run share. They set $root to the checkout, then source this file.
# It prints only to stderr, so that stdout is the program's alone.

venv="${root:?}/.venv"
python="$venv/bin/python"

# What the wheels leave to the system: for any window, then for sound, X11 and Wayland.
qt_libraries="libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0
    libpulse0
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libsm6
    libwayland-client0 libwayland-cursor0 libwayland-egl1"

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Those of the Debian packages named that are neither installed nor provided by one that is, each after a space.
missing() {
    # shellcheck disable=SC2016
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | awk -F '[ ,]+' -v wanted="$*" '
        $1 == "installed" { for (i = 2; i <= NF; i++) here[$i] = 1 }
        END { n = split(wanted, names, " "); for (i = 1; i <= n; i++) if (!here[names[i]]) printf " %s", names[i] }'
}

agrees_to_sudo() {
    printf 'Install them now, with sudo? [y/N] ' >&2
    read -r reply || say ""
    case $reply in [yY]*) ;; *) return 1 ;; esac
}

# Without the packages it carries on, since the commands that open no window may still work.
apt_install() {
    [ -n "$1" ] || return 0
    say "These system packages are needed:$1"
    install="apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends$1"
    if [ "$(id -u)" = 0 ]; then
        sh -c "$install" </dev/null >&2 && return
    elif has sudo && agrees_to_sudo; then
        sudo sh -c "$install" >&2 && return
    fi
    say "They were not installed. To install them, run as root: apt-get update && apt-get install$1"
}

make_venv() {
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        fail "OSRad Desktop needs Python 3.11 or newer, as python3."
    python3 -c 'import ensurepip' 2>/dev/null ||
        fail "OSRad Desktop needs Python's venv module. On Debian or Ubuntu it is the package python3-venv."
    python3 -m venv --clear "$venv" >&2
}

is_installed() { [ -x "$python" ] && [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; }

# Locks descriptor 9 until it is closed, which even a killed install does. With -n it does not wait. macOS has no flock.
lock() {
    if has flock; then
        flock "$@" 9
    else
        python3 -c 'import fcntl, sys; fcntl.flock(9, fcntl.LOCK_EX | fcntl.LOCK_NB * ("-n" in sys.argv))' "$@"
    fi 2>/dev/null
}

# On a disk that has no locks it carries on.
wait_for_other_installs() {
    exec 9<"$root/packaging/setup.sh"
    lock -n && return
    say "Waiting for any other install into $venv to finish."
    lock || true
}

# set_up EXTRA [PACKAGE...]: the game, an extra of pyproject.toml (or ""), and more Debian packages.
set_up() {
    extra=$1
    shift
    # shellcheck disable=SC2086
    set -- $qt_libraries "$@"
    stamp="$venv/installed${extra:+-$extra}"
    wanted="$root $(cat "$root/pyproject.toml")"
    is_installed || wait_for_other_installs
    ready=false
    is_installed && ready=true

    if has apt-get && has dpkg-query; then
        $ready || python3 -c 'import ensurepip' 2>/dev/null || set -- "$@" python3-venv
        # A service that apt starts must not inherit the lock.
        apt_install "$(missing "$@")" 9<&-
    elif ! $ready && [ "$(uname)" != Darwin ]; then
        say "Most desktops have what is needed. If the window does not open, install your system's equivalents of"
        say "these Debian packages: $*"
    fi
    $ready || install_game
    exec 9<&-
}

install_game() {
    [ -x "$python" ] || make_venv
    say "Installing into $venv. The first time, this downloads Qt and can take a few minutes."
    # An environment that uv made has no pip.
    "$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip >&2
    # Tools are compiled whole, but a player is spared the bytecode of what the game never imports.
    [ -n "$extra" ] && bytecode=--compile || bytecode=--no-compile
    "$python" -m pip install --quiet --disable-pip-version-check "$bytecode" \
        --editable "$root${extra:+[$extra]}" </dev/null >&2 ||
        fail "The Python packages could not be installed. Run this again once the error above is put right."
    "$python" -m compileall -q "$root/osrad_desktop" >&2
    # Without Qt's system libraries this fails, and the game itself will say why.
    [ -n "$extra" ] || "$python" -E "$root/packaging/compile_used.py" 2>/dev/null || true
    printf '%s\n' "$wanted" | tee "$venv/installed" >"$stamp"
}
