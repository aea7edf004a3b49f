# shellcheck shell=bash
# The set-up that the scripts share: installing what is missing, and building. It reports on
# stderr, so that a program's own output stays apart.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
build=$root/build

say() { printf 'graft: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

# Prints the packages that the given lists name, one a line.
packages_in() { sed 's/#.*//' "$@" | xargs --no-run-if-empty -n 1 | sort -u; }

# Installs those of the given Debian packages that are not installed yet.
install_packages() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    {
        "${as_root[@]}" apt-get update -qq || true # One broken source need not hold up the rest.
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}"
    } >&2 || die "could not install them. As root, run: apt-get install ${missing[*]}"
}

# need COMMAND:PACKAGE...: makes sure of each command, by installing its Debian package if need be.
need() {
    local pair commands=() packages=()
    for pair; do
        command -v "${pair%:*}" >/dev/null || commands+=("${pair%:*}") packages+=("${pair#*:}")
    done
    ((${#commands[@]})) || return 0
    command -v apt-get >/dev/null || die "install these with your package manager: ${commands[*]}"
    install_packages "${packages[@]}"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# Brings build/ up to date.
build_graft() {
    need clang:clang cmake:cmake ninja:ninja-build
    if [[ ! -f $build/build.ninja && ! -f $build/Makefile ]]; then
        say "building in $build"
        CC=${GRAFT_CLANG:-clang} quietly cmake -S "$root" -B "$build" -G Ninja
    fi
    quietly cmake --build "$build" --parallel "$(nproc)"
}
