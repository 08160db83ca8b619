#include "media/destination.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "os/system.h"
#include "os/terminal.h"

// A recording is written in pieces that stand alone, so a crash costs only the last.
#define FRAGMENTS "movflags=frag_keyframe+delay_moov+default_base_moof"

static const char STANDARD_OUTPUT[] = "-", PIPEWIRE[] = "pipewire";

static const Destination DESTINATIONS[] = {
    {DESTINATION_RECORDING, ".mkv", "matroska", VIDEO_H264, .options = "cluster_time_limit=500"},
    {DESTINATION_RECORDING, ".mp4", "mp4", VIDEO_H264, .options = FRAGMENTS},
    {DESTINATION_RECORDING, ".mov", "mov", VIDEO_H264, .options = FRAGMENTS},
    {DESTINATION_RECORDING, ".ts", "mpegts", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "/dev/", "v4l2", .codec = VIDEO_RAW},
    {DESTINATION_SHARE, PIPEWIRE, NULL, .codec = VIDEO_RAW},
    {DESTINATION_SHARE, "rtmp://", "flv", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "rtmps://", "flv", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "rtsp://", "rtsp", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "srt://", "mpegts", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "tcp://", "mpegts", .codec = VIDEO_H264},
    {DESTINATION_SHARE, "udp://", "mpegts", VIDEO_H264, .options = "pkt_size=1316"},
    {DESTINATION_SHARE, STANDARD_OUTPUT, "mpegts", .codec = VIDEO_H264},
    // A render takes the first that can hold what it asks for.
    {DESTINATION_RENDER, ".mp4", "mp4", .codec = VIDEO_H264},
    {DESTINATION_RENDER, ".mov", "mov", .codec = VIDEO_H264},
    {DESTINATION_RENDER, ".mov", "mov", VIDEO_PRORES, .holds_alpha = true},
    {DESTINATION_RENDER, ".mov", "mov", VIDEO_HAP, .holds_alpha = true},
    {DESTINATION_RENDER, ".webm", "webm", VIDEO_VP9, .holds_alpha = true},
    {DESTINATION_RENDER, ".mkv", "matroska", .codec = VIDEO_H264},
    {DESTINATION_RENDER, ".mkv", "matroska", VIDEO_VP9, .holds_alpha = true},
    {DESTINATION_RENDER, ".mkv", "matroska", VIDEO_PRORES, .holds_alpha = true},
    {DESTINATION_RENDER, ".mp4", "mp4", .codec = VIDEO_VP9},
    {DESTINATION_RENDER, ".gif", "gif", .codec = VIDEO_GIF},
};

static const struct {
    const char *title;
    const char *name; // NULL if it cannot be asked for
} CODECS[] = {
    [VIDEO_H264] = {"H.264", "h264"}, [VIDEO_PRORES] = {"ProRes", "prores"},
    [VIDEO_HAP] = {"HAP", "hap"},     [VIDEO_VP9] = {"VP9", "vp9"},
    [VIDEO_GIF] = {"GIF", NULL},      [VIDEO_RAW] = {"raw video", NULL},
};

bool video_codec_find(const char *name, VideoCodec *codec, Reason *reason) {
    for (int i = 0; i < ARRAY_LENGTH(CODECS); i++) {
        if (CODECS[i].name && text_same(CODECS[i].name, name)) {
            *codec = (VideoCodec)i;
            return true;
        }
    }
    return refuse(reason, "--codec needs h264, prores, hap or vp9, not '%s'", name);
}

const char *video_codec_title(VideoCodec codec) {
    return CODECS[codec].title;
}

const char *destination_pipewire_name(const char *to) {
    const char *name = text_same(to, PIPEWIRE) ? "" : path_pipewire_name(to);
    return name && !name[0] ? "myxo" : name;
}

static bool matches(const Destination *destination, const char *to) {
    return destination->use != DESTINATION_SHARE  ? text_ends_with(to, destination->mark)
           : destination->mark == STANDARD_OUTPUT ? text_same(to, STANDARD_OUTPUT)
           : destination->mark == PIPEWIRE        ? destination_pipewire_name(to) != NULL
                                                  : text_starts_with(to, destination->mark);
}

const Destination *destination_find(DestinationUse use, const char *to, Reason *reason) {
    if (use == DESTINATION_SHARE && text_same(to, STANDARD_OUTPUT) && stream_is_terminal(stdout)) {
        refuse(reason, "standard output is a terminal; pipe it into a program");
        return NULL;
    }
    for (int i = 0; i < ARRAY_LENGTH(DESTINATIONS); i++) {
        if (DESTINATIONS[i].use == use && matches(&DESTINATIONS[i], to)) {
            bool is_here = DESTINATIONS[i].codec != VIDEO_RAW || SYSTEM.has_linux_video ||
                           refuse(reason, "cannot share to %s: " LINUX_VIDEO_ONLY, to);
            return is_here ? &DESTINATIONS[i] : NULL;
        }
    }
    char name[256];
    destination_describe(to, name, sizeof name);
    if (use == DESTINATION_RECORDING) {
        refuse(reason, "cannot record to %s; end the name in .mkv, .mp4, .mov or .ts", to);
    } else if (use == DESTINATION_RENDER) {
        refuse(reason, "cannot make %s; end the name in .png, .mp4, .mov, .mkv, .webm or .gif", to);
    } else {
        refuse(
            reason,
            "cannot share to %s; give pipewire, /dev/videoN, an rtmp, rtmps, rtsp, srt, tcp or udp "
            "address, or -",
            name);
    }
    return NULL;
}

static bool holds(const Destination *destination, RenderFormat format) {
    return destination->use == DESTINATION_RENDER &&
           (format.codec == VIDEO_UNSAID || format.codec == destination->codec) &&
           (!format.has_alpha || destination->holds_alpha);
}

const Destination *destination_of_render(const char *path, RenderFormat format, Reason *reason) {
    char endings[64] = "";
    for (int i = 0; i < ARRAY_LENGTH(DESTINATIONS); i++) {
        const Destination *destination = &DESTINATIONS[i];
        if (holds(destination, format) && matches(destination, path)) {
            return destination;
        }
        size_t used = strlen(endings);
        if (holds(destination, format) && !strstr(endings, destination->mark)) {
            text_put(endings + used, sizeof endings - used, "%s%s", used ? " or " : "",
                     destination->mark);
        }
    }
    const Destination *usual = destination_find(DESTINATION_RENDER, path, reason);
    if (!endings[0]) {
        refuse(reason, "%s has no alpha; choose --codec prores, hap or vp9",
               video_codec_title(format.codec));
    } else if (format.codec != VIDEO_UNSAID) {
        refuse(reason, "%s cannot hold %s%s; end the name in %s", path,
               video_codec_title(format.codec), format.has_alpha ? " with alpha" : "", endings);
    } else if (usual) {
        refuse(reason, "%s would be %s, which has no alpha; end the name in .png or %s", path,
               video_codec_title(usual->codec), endings);
    }
    return NULL;
}

FileStatus destination_share_status(const char *to) {
    return text_same(to, STANDARD_OUTPUT) ? file_status_of_stream(stdout) : file_status(to);
}

void destination_describe(const char *to, char *text, size_t size) {
    const char *scheme_end = strstr(to, "://");
    if (!scheme_end) {
        text_put(text, size, "%s", text_same(to, STANDARD_OUTPUT) ? "standard output" : to);
        return;
    }
    const char *host = scheme_end + strlen("://");
    const char *end = host + strcspn(host, "/?");
    for (const char *at = host; at < end; at++) {
        host = *at == '@' ? at + 1 : host;
    }
    text_put(text, size, "%.*s://%.*s", (int)(scheme_end - to), to, (int)(end - host), host);
}
