# shellcheck shell=bash
# Devices for the sound rigs. Each works under PulseAudio and PipeWire alike.

# hears_only FEATURE BAND OTHER...
hears_only() {
    await answers "/audio/$1" '> 0.7'
    await answers "/audio/$2" '> 0.7'
    for other in "${@:3}"; do
        await answers "/audio/$other" '< 0.1'
    done
    check answers "/audio/$1" '> 0.5'
}

declare -A modules

# has sinks|sources ID
has() {
    pactl list short "$1" | cut -f2 | grep -xF "$2" >/dev/null
}

# plug_output ID DESCRIPTION [CHANNEL_MAP]
plug_output() {
    local map=${3:-front-left,front-right} commas
    commas=${map//[^,]/}
    modules[$1]=$(pactl load-module module-null-sink sink_name="$1" norewinds=1 channels=$((${#commas} + 1)) \
        channel_map="$map" "sink_properties='device.description=\"$2\"'")
    await has sinks "$1"
}

# plug_input ID DESCRIPTION OUTPUT [CHANNEL_MAP]   It gives what is played on that output.
plug_input() {
    local map=${4:-front-left,front-right} commas
    commas=${map//[^,]/}
    modules[$1]=$(pactl load-module module-remap-source source_name="$1" master="$3.monitor" remix=no \
        channels=$((${#commas} + 1)) channel_map="$map" master_channel_map="$map" \
        "source_properties='device.description=\"$2\"'")
    await has sources "$1"
}

unplug() {
    pactl unload-module "${modules[$1]}"
}

# play_on OUTPUT FILE [PAPLAY_OPTION...]   It ends with the server, at the latest.
play_on() {
    paplay --latency-msec=100 --device="$1" "${@:3}" "$2" >/dev/null 2>&1 &
}

is_default() {
    [ "$(pactl "get-default-$1")" = "$2" ]
}

# make_default sink|source ID
make_default() {
    pactl "set-default-$1" "$2"
    await is_default "$1" "$2"
}

# move_myxo_to SOURCE   As a desktop's mixer does. pactl hangs up before PipeWire has acted, and a
# busy PipeWire then loses the move; pw-metadata asks for the same, and waits.
move_myxo_to() {
    local stream source
    stream=$(pactl --format=json list source-outputs 2>/dev/null |
        jq '.[] | select(.properties."application.name" == "myxo")')
    source=$(pactl list short sources | awk -v name="$1" '$2 == name { print $1 }')
    if [ -n "${PIPEWIRE_RUNTIME_DIR:-}" ]; then
        pw-metadata "$(jq -r '.properties."object.id"' <<<"$stream")" target.object "$source" Spa:Id >/dev/null
    else
        pactl move-source-output "$(jq .index <<<"$stream")" "$source"
    fi
}
