# shellcheck shell=bash
# Shared by the scripts beside it: installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    echo "${0##*/}: $*" >&2
}

# packages_for GROUP...
packages_for() {
    awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/packages"
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages GROUP...   Adds what is missing, and never removes anything.
install_packages() {
    local package wanted missing=()
    mapfile -t wanted < <(packages_for "$@")
    if ! command -v apt-get >/dev/null; then
        say "this is not Debian or Ubuntu; if the build fails, install your system's versions of:"
        say "${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing ${missing[*]}"
    as_root apt-get -qq update >&2 || say "some package lists could not be refreshed; trying anyway"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq --yes --no-remove \
        --no-install-recommends install "${missing[@]}" >&2 || {
        say "could not install them; as root, run: apt-get install ${missing[*]}"
        exit 1
    }
}

# build FOLDER [CMAKE_OPTION...]   Shows the build's output only if it fails.
build() {
    local folder=$root/$1
    mkdir -p "$folder"
    [ -e "$folder/myxo" ] || say "building in $1/"
    { cmake -S "$root" -B "$folder" "${@:2}" && cmake --build "$folder" --parallel "$(nproc)"; } \
        >"$folder/build.log" 2>&1 || {
        cat "$folder/build.log" >&2
        exit 1
    }
}
