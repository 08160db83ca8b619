#include "media/destination.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "os/terminal.h"

#define MARK "myxo-live-recording"
#define INPUT "ffmpeg -loglevel error -xerror -y -probesize 32 -f matroska -i pipe:0 -vsync vfr "
// The frames themselves are tagged, or ffmpeg 7.1 would convert them from what it guesses they are.
#define H264                                                                                       \
    "-vf setparams=colorspace=bt709:color_primaries=bt709:range=tv -c:v libx264 -preset veryfast " \
    "-crf 20 -colorspace bt709 -color_primaries bt709 -color_range tv "                            \
    "-force_key_frames expr:if(isnan(prev_forced_t),1,gte(t,prev_forced_t+1)) -c:a aac -b:a 256k " \
    "-flush_packets 1 "
// A file is written in pieces of a second that stand alone, so a crash costs only the last.
#define FILE_OPTIONS                                                                               \
    INPUT H264 "-metadata comment=" MARK " -metadata service_name=" MARK " "                       \
               "-bf 0 -x264-params rc-lookahead=0:sync-lookahead=0 "
#define FRAGMENTS "-movflags frag_keyframe+delay_moov+default_base_moof "
#define STREAM_OPTIONS INPUT H264 "-tune zerolatency -maxrate 12M -bufsize 12M "

typedef struct {
    const char *mark; // how a file's name ends, or another destination starts
    const char *command;
} Kind;

static const Kind FILES[] = {
    {".mkv", FILE_OPTIONS "-cluster_time_limit 500 -f matroska"},
    {".mp4", FILE_OPTIONS FRAGMENTS "-f mp4"},
    {".mov", FILE_OPTIONS FRAGMENTS "-f mov"},
    {".ts", FILE_OPTIONS "-f mpegts"},
};

static const Kind SHARES[] = {
    {"/dev/",
     INPUT "-an -vf scale=in_color_matrix=bt709:out_color_matrix=bt601,format=yuv420p -f v4l2"},
    {"rtmp://", STREAM_OPTIONS "-f flv"},
    {"rtmps://", STREAM_OPTIONS "-f flv"},
    {"rtsp://", STREAM_OPTIONS "-f rtsp"},
    {"srt://", STREAM_OPTIONS "-f mpegts"},
    {"tcp://", STREAM_OPTIONS "-f mpegts"},
    {"udp://", STREAM_OPTIONS "-pkt_size 1316 -f mpegts"},
};

static const Kind STANDARD_OUTPUT = {"-", STREAM_OPTIONS "-f mpegts"};

static const Kind *kind_of(const char *to, bool is_file) {
    for (int i = 0; is_file && i < ARRAY_LENGTH(FILES); i++) {
        if (text_ends_with(to, FILES[i].mark)) {
            return &FILES[i];
        }
    }
    for (int i = 0; !is_file && i < ARRAY_LENGTH(SHARES); i++) {
        if (text_starts_with(to, SHARES[i].mark)) {
            return &SHARES[i];
        }
    }
    return !is_file && text_same(to, STANDARD_OUTPUT.mark) ? &STANDARD_OUTPUT : NULL;
}

bool destination_takes_file(const char *path, Reason *reason) {
    return kind_of(path, true) ||
           refuse(reason, "cannot record to %s; end the name in .mkv, .mp4, .mov or .ts", path);
}

bool destination_is_recording(const char *path) {
    char start[8192];
    FILE *file = kind_of(path, true) && file_exists(path) ? file_open(path, "rb") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) {
        fclose(file);
    }
    for (size_t at = 0; at + strlen(MARK) <= size; at++) {
        if (memcmp(start + at, MARK, strlen(MARK)) == 0) {
            return true;
        }
    }
    return false;
}

bool destination_takes_share(const char *to, Reason *reason) {
    char name[256];
    destination_describe(to, name, sizeof name);
    if (kind_of(to, false) == &STANDARD_OUTPUT && stream_is_terminal(stdout)) {
        return refuse(reason, "standard output is a terminal; pipe it into a program");
    }
    return kind_of(to, false) || refuse(reason,
                                        "cannot share to %s; give /dev/videoN, an rtmp, rtmps, "
                                        "rtsp, srt, tcp or udp address, or -",
                                        name);
}

FileStatus destination_share_status(const char *to) {
    return kind_of(to, false) == &STANDARD_OUTPUT ? file_status_of_stream(stdout) : file_status(to);
}

void destination_describe(const char *to, char *text, size_t size) {
    const char *scheme_end = strstr(to, "://");
    if (!scheme_end) {
        text_put(text, size, "%s", text_same(to, STANDARD_OUTPUT.mark) ? "standard output" : to);
        return;
    }
    const char *host = scheme_end + strlen("://");
    const char *end = host + strcspn(host, "/?");
    for (const char *at = host; at < end; at++) {
        host = *at == '@' ? at + 1 : host;
    }
    text_put(text, size, "%.*s://%.*s", (int)(scheme_end - to), to, (int)(end - host), host);
}

Process *destination_start(const char *to, bool is_file, Reason *reason) {
    const Kind *kind = kind_of(to, is_file);
    TextList command = {0};
    ffmpeg_add_words(&command, "%s", kind->command);
    // With "file:", a name that has a colon or a leading dash is still only a name.
    text_list_add(&command, kind == &STANDARD_OUTPUT
                                ? text_copy("pipe:1")
                                : text_format("%s%s", is_file ? "file:" : "", to));
    return ffmpeg_start(PROCESS_STREAMED, &command, "install it for video", reason);
}
