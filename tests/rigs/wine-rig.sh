#!/bin/bash
# wine-rig.sh ZIP PROGRAMS COMMAND [ARG...]   run COMMAND with the Windows zip unpacked in a folder named
# "Zoë's gig", under a private Wine. It needs an X server, as from xvfb-rig.sh.
#
# $GIG is that folder, and $MYXO runs its myxo.exe. The test programs in the folder PROGRAMS are put
# beside that, so they use its libraries. Wine's drive Z: is this machine's root.
# Needs: wine wine64 unzip
set -euo pipefail
d=$(mktemp -d)
export WINEPREFIX=$d/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv=' LC_ALL=C.UTF-8
export GIG="$d/Zoë's gig" MYXO=$d/myxo
trap 'wineserver --kill; wineserver --wait; rm -rf "$d"' EXIT
unzip -q "$1" -d "$d/zip"
mv "$d"/zip/* "$GIG"
cp "$2"/*.{exe,dll} "$GIG/bin"
# shellcheck disable=SC2016 # it expands them when it runs
printf '#!/bin/sh\nexec wine "$GIG/bin/myxo.exe" "$@"\n' >"$MYXO"
chmod +x "$MYXO"
mkdir "$WINEPREFIX"
wineserver --persistent
wineboot --init >"$d/log" 2>&1 || { cat "$d/log" >&2; exit 125; }
"${@:3}"
