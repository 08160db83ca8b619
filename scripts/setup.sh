# shellcheck shell=bash
# Shared by the scripts beside it: installing packages, building, and something to listen to.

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
        --no-install-recommends -o Dpkg::Use-Pty=0 install "${missing[@]}" >&2 || {
        say "could not install them; as root, run: apt-get install ${missing[*]}"
        exit 1
    }
}

# For the panel's tests and linters. Debian's npm would clash with a Node.js from elsewhere.
install_node_packages() {
    command -v npm >/dev/null || install_packages node
    local folder=$root/tests/browser
    [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
        npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel=error >&2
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

# drum_loop FILE   Sixteen seconds at 120 BPM: a kick on each beat, a hat between, and a chord.
drum_loop() {
    local hat='0.1*(2*random(0)-1)*exp(-60*mod(t+0.25,0.5))'
    local chord='0.04*(sin(2*PI*440*t)+sin(2*PI*523*t)+sin(2*PI*659*t))'
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "aevalsrc='$(kick_every 0.5)+$hat+$chord':d=16:s=48000" "$1"
}

# plain_kick FILE   At 128 BPM, where a second can hold three kicks.
plain_kick() {
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "aevalsrc='$(kick_every 0.46875)':d=16:s=48000" "$1"
}

# club_track FILE   At 128 BPM: eight bars of groove, eight of breakdown, four of build and eight of drop.
club_track() {
    local beat=0.46875 noise='(2*random(0)-1)' rise='(t-30)/7.5'
    local chord='0.04*(sin(2*PI*440*t)+sin(2*PI*523*t)+sin(2*PI*659*t))'
    local offbeat="mod(t+$beat/2,$beat)"
    local drums
    drums="$(kick_every $beat)+0.1*$noise*exp(-60*$offbeat)"
    local bass="0.2*sin(2*PI*55*t)*min(40*$offbeat,1)*exp(-8*$offbeat)"
    local build="$noise*$rise*(0.08*$rise+0.25*exp(-30*mod(t,$beat/if(lt($rise,0.5),2,4))))"
    local crash="0.2*$noise*exp(-2*(t-37.5))"
    ffmpeg -nostdin -loglevel error -y -f lavfi -i "aevalsrc='$chord+
        if(lt(t,15),0.85*($drums+$bass),if(lt(t,30),0,if(lt(t,37.5),$build,$drums+$bass+$crash)))':d=52.5:s=24000" "$1"
}

# kick_every SECONDS   As an expression for ffmpeg.
kick_every() {
    echo "0.7*sin(330*mod(t,$1)-9*exp(-40*mod(t,$1)))*exp(-11*mod(t,$1))"
}
