#include "media/decoder.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "media/picture_file.h"
#include "os/clock.h"
#include "os/file.h"

static const double POLL_SECONDS = 0.05, PATIENCE_SECONDS = 10, MOST_FPS = 240;
static const char ADVICE[] = "install ffmpeg for video";

bool video_is_camera(const char *path) {
    FileKind kind = file_status(path).kind;
    return kind == FILE_KIND_MISSING ? text_starts_with(path, "/dev/")
                                     : kind == FILE_KIND_DEVICE || kind == FILE_KIND_PIPE;
}

// ffprobe gives "30000/1001" or "12.5", in quotes; 0 if there is neither.
static double number_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    char *end = NULL;
    double number = text ? strtod(text, &end) : 0;
    number /= end && *end == '/' ? strtod(end + 1, NULL) : 1;
    return isfinite(number) && number > 0 ? number : 0;
}

// Counting reads the whole file.
static json_t *ask_ffprobe(const char *path, bool counts, Reason *reason) {
    TextList command = {0};
    ffmpeg_add_words(&command,
                     "ffprobe -loglevel error -select_streams V:0 -of json -show_entries "
                     "stream=codec_name,avg_frame_rate,r_frame_rate,duration,nb_read_packets:"
                     "stream_tags=alpha_mode %s",
                     counts ? "-count_packets" : "");
    text_list_add(&command, text_format("file:%s", path));
    Process *process = ffmpeg_start(PROCESS_READ, &command, ADVICE, reason);
    if (!process) {
        return NULL;
    }
    char text[4096];
    size_t size = 0;
    for (int count = 0;
         (count = process_read(process, text + size, sizeof text - size, PATIENCE_SECONDS)) > 0;) {
        size += (size_t)count;
    }
    ffmpeg_stop(process, reason);
    return json_loadb(text, size, 0, NULL);
}

static const json_t *stream_in(const json_t *answer) {
    return json_array_get(json_object_get(answer, "streams"), 0);
}

// ffmpeg's own VP8 and VP9 decoders drop the transparency.
static const char *codec_for(const json_t *stream) {
    const char *codec = json_string_value(json_object_get(stream, "codec_name"));
    const json_t *tags = json_object_get(stream, "tags");
    bool has_alpha = number_at(tags, "alpha_mode") + number_at(tags, "ALPHA_MODE") > 0;
    return !codec || !has_alpha      ? NULL
           : text_same(codec, "vp9") ? "libvpx-vp9"
           : text_same(codec, "vp8") ? "libvpx"
                                     : NULL;
}

bool decoder_probe(const char *path, ClipFacts *facts, Reason *reason) {
    if (!file_exists(path)) {
        return refuse(reason, "there is no such file");
    }
    json_t *answer = ask_ffprobe(path, false, reason);
    const json_t *stream = stream_in(answer);
    double fps = number_at(stream, "avg_frame_rate");
    fps = fmin(fps > 0 ? fps : number_at(stream, "r_frame_rate"), MOST_FPS);
    double length = round(number_at(stream, "duration") * fps);
    if (fps > 0 && length == 0) { // Matroska knows at best the length of its longest track
        json_t *counted = ask_ffprobe(path, true, reason);
        length = number_at(stream_in(counted), "nb_read_packets");
        json_decref(counted);
    }
    *facts = (ClipFacts){fps, (int)fmin(fmax(length, 1), 1e9), codec_for(stream)};
    json_decref(answer);
    if (fps == 0 && !reason->text[0]) {
        refuse(reason, "it holds no moving picture");
    }
    return fps > 0;
}

// As PAM, in which each picture says its own size.
Process *decoder_start(const char *path, int longest, ClipFacts facts, int first, Reason *reason) {
    FileKind kind = file_status(path).kind;
    if (kind == FILE_KIND_MISSING) {
        refuse(reason, "it is not there");
        return NULL;
    }
    bool is_device = kind == FILE_KIND_DEVICE;
    char rate[64] = "";
    TextList command = {0};
    ffmpeg_add_words(&command, "ffmpeg -nostdin -loglevel error");
    if (facts.fps > 0) {
        text_put(rate, sizeof rate, "fps=%.12g,", facts.fps);
        // Not every clip can seek, even to 0.
        ffmpeg_add_words(&command, "%s %.6f", first > 0 ? "-ss" : "-itsoffset", first / facts.fps);
    } else {
        ffmpeg_add_words(&command, is_device ? "-f v4l2" : "-probesize 32");
    }
    if (facts.codec) {
        ffmpeg_add_words(&command, "-c:v %s -i", facts.codec);
    } else {
        ffmpeg_add_words(&command, "-threads 0 -i");
    }
    text_list_add(&command, text_format("%s%s", is_device ? "" : "file:", path));
    ffmpeg_add_words(&command,
                     "-map 0:V:0 -vf %sscale=iw*sar:ih,scale='min(%d,iw)':'min(%d,ih)':"
                     "force_original_aspect_ratio=decrease,vflip -vsync passthrough -pix_fmt rgba "
                     "-c:v pam -threads 1 -f image2pipe -flush_packets 1 pipe:1",
                     rate, longest, longest);
    return ffmpeg_start(PROCESS_READ, &command, ADVICE, reason);
}

typedef struct {
    const Process *process;
    bool (*goes_on)(void *context);
    void *context;
} Stream;

static bool read_fully(Stream stream, void *bytes, size_t size) {
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (size > 0) {
        int count = process_read(stream.process, bytes, size, POLL_SECONDS);
        if (count < 0 || (count == 0 && clock_seconds() > deadline) ||
            !stream.goes_on(stream.context)) {
            return false;
        }
        bytes = (char *)bytes + count;
        size -= (size_t)count;
    }
    return true;
}

static int side_in(const char *header, const char *name) {
    const char *line = strstr(header, name);
    long side = line ? strtol(line + strlen(name), NULL, 10) : 0;
    return side > 0 && side <= MOST_PICTURE_SIDE ? (int)side : 0;
}

bool decoder_read(const Process *process, Bitmap *bitmap, bool (*goes_on)(void *context),
                  void *context) {
    Stream stream = {process, goes_on, context};
    char header[256] = {0};
    for (size_t size = 0; !text_ends_with(header, "ENDHDR\n"); size++) {
        if (size == sizeof header - 1 || !read_fully(stream, header + size, 1)) {
            return false;
        }
    }
    int width = side_in(header, "WIDTH");
    int height = side_in(header, "HEIGHT");
    size_t count = (size_t)width * (size_t)height;
    if (!bitmap->pixels || width != bitmap->width || height != bitmap->height) {
        free(bitmap->pixels);
        bitmap->pixels = memory_zeroed(count, sizeof *bitmap->pixels);
        bitmap->width = width;
        bitmap->height = height;
    }
    if (count == 0 || !read_fully(stream, bitmap->pixels, count * sizeof *bitmap->pixels)) {
        return false;
    }
    bitmap_premultiply(bitmap);
    return true;
}
