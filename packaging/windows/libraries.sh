#!/usr/bin/env bash
# libraries.sh FOLDER [SOURCE_PACKAGE...]   Builds myxo's libraries for Windows, from Debian's source packages.
# They are installed in FOLDER/prefix. One that is there already is built again only if its recipe has changed.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cache=$(cd "$1" && pwd)
prefix=$cache/prefix
host=x86_64-w64-mingw32
export MYXO_WINDOWS_LIBRARIES=$prefix PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
# shellcheck source=packaging/windows/recipes.sh
source "$here/recipes.sh"

with_cmake() {
    cmake -S "${source_folder:-.}" -B out -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=ON "$@"
    cmake --build out --parallel "$(nproc)" --target install
}

with_meson() {
    meson setup out --cross-file "$here/toolchain.meson" --prefix "$prefix" --libdir lib --buildtype plain \
        --optimization 2 --wrap-mode nodownload --auto-features disabled -Db_ndebug=true \
        -D{c,cpp}_args="-I$prefix/include" -D{c,cpp}_link_args="-L$prefix/lib" "$@"
    meson install -C out
}

with_configure() {
    ./configure --prefix="$prefix" "$@"
    make --jobs "$(nproc)"
    make install
}

# An apt with lists of its own, so that the system's sources stay as they are.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# From the mirrors that this machine uses.
list_sources() {
    local label mirror suite
    mkdir -p "$cache/apt/lists/partial"
    for suite in $(printf '%s\n' "${LIBRARIES[@]#*/}" | sort -u); do
        [[ $suite == *-security ]] && label=Debian-Security || label=Debian
        # shellcheck disable=SC2016 # apt fills it in
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: $label" | sed -n 1p)
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
            "${mirror:?apt knows no $label archive; run apt-get update} $suite main"
    done >"$cache/apt/sources.list"
    own_apt update
}

# build_library SOURCE_PACKAGE/SUITE
build_library() {
    local name=${1%/*} work=$cache/work/${1%/*}
    rm -rf "$work"
    mkdir -p "$work" "$prefix"/{bin,include,lib/pkgconfig,licences}
    cd "$work"
    own_apt source --download-only --only-source "$1"
    dpkg-source --no-check --extract ./*.dsc source
    cd source
    ("build_${name//[.-]/_}")
    cp debian/copyright "$prefix/licences/$name.txt"
    echo "$name $(dpkg-parsechangelog --show-field Version)" >"$prefix/licences/$name.version"
    rm -rf "$work"
}

mkdir -p "$cache"/{built,logs}
has_lists=false
for library in "${LIBRARIES[@]}"; do
    name=${library%/*}
    recipe=$library$(declare -f "build_${name//[.-]/_}")
    [ $# = 1 ] || [[ " ${*:2} " == *" $name "* ]] || continue
    [ -e "$cache/built/$name" ] && [ "$(<"$cache/built/$name")" = "$recipe" ] && continue
    $has_lists || list_sources
    has_lists=true
    echo "building $name for Windows" >&2
    # In the background, as a command whose status is tested would run without `set -e`.
    build_library "$library" >"$cache/logs/$name.log" 2>&1 &
    wait $! || { tail -n 30 "$cache/logs/$name.log" >&2 && exit 1; }
    echo "$recipe" >"$cache/built/$name"
done
