#!/bin/bash
# ffmpeg-rig.sh COMMAND [ARG...]   run COMMAND with a $MYXO whose myxo-media is built against the newest
# FFmpeg in conda-forge. The ffmpeg program on the PATH stays the system's; $MEDIA_FFMPEG is the new one.
#
# Run it in the project's root, with $MYXO set to a build's program. The first run installs FFmpeg into
# ${XDG_CACHE_HOME:-~/.cache}/myxo-rigs/ffmpeg; delete that folder to get a newer one.
# The exit status is COMMAND's (125: rig failure).
# Needs: micromamba (first run only), gcc pkg-config
set -euo pipefail
die() { echo "ffmpeg-rig: $*" >&2; exit 125; }
[ $# -gt 0 ] || die "usage: ffmpeg-rig.sh COMMAND [ARG...]"
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/myxo-rigs/ffmpeg

if [ ! -e "$prefix/is-complete" ]; then
    command -v micromamba >/dev/null || die "install micromamba, which fetches FFmpeg from conda-forge"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        'ffmpeg=*=gpl*' glib >&2 || die "cannot fetch FFmpeg from conda-forge"
    touch "$prefix/is-complete"
fi

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$MYXO" "$folder/myxo"
read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs \
    lib{avcodec,avformat,avfilter,avdevice,avutil,swscale,swresample,rsvg-2.0} sdl2 libpipewire-0.3 assimp)
# The old kind of search path also holds for the system's assimp, which must take conda's newer libstdc++.
gcc -std=c11 -D_GNU_SOURCE -O1 -Wall -Wextra -Werror -Isrc src/media/ffmpeg/{,model/,linux/pipewire/}*.c "${MYXO%/*}/libmyxo_core.a" \
    "${flags[@]}" -lm -Wl,--disable-new-dtags,-rpath,"$prefix/lib" -o "$folder/myxo-media" || die "myxo-media does not build"
"$prefix/bin/ffmpeg" -version | sed -n 1p
MYXO=$folder/myxo MEDIA_FFMPEG=$prefix/bin/ffmpeg "$@"
