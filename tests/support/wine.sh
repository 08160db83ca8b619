# shellcheck shell=bash
# For tests under tests/rigs/wine-rig.sh, after shell.sh. They work in the zip's folder, and myxo
# keeps its files where Windows has them.

unset XDG_CONFIG_HOME XDG_STATE_HOME XDG_CACHE_HOME
app_data=$WINEPREFIX/drive_c/users/$(id -un)/AppData
rm -rf "$app_data"/{Roaming,Local}/myxo
export checkout=$PWD
cd "$GIG" || exit

# As Notepad saves: with a byte order mark, and a carriage return in each line.
save_as_on_windows() {
    { printf '\xef\xbb\xbf' && sed 's/$/\r/'; } >"$1"
}

# windows_path FILE
windows_path() {
    local path
    path=$(realpath --canonicalize-missing "$1")
    echo "Z:${path//\//\\}"
}

# Wine's processes are no children of their Windows parents, so it is found by its Wine and its flag.
show_process() {
    local each
    for each in $(pgrep --full -- 'myxo\.exe.*--internal-show'); do
        ! grep -qzxF "WINEPREFIX=$WINEPREFIX" "/proc/$each/environ" || echo "$each"
    done
}

# By the keyboard, as Wine has no gentle signal.
quit_window() {
    xdotool search --onlyvisible --name '^myxo$' windowfocus --sync key ctrl+q
    await_clean_exit
}
