#include "media/encoder.h"

#include "base/memory.h"

// Even sizes for the codec, and the colour matrix that players assume for HD.
#define VIDEO_OPTIONS                                                                              \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "               \
    "-colorspace bt709 -color_primaries bt709 "

static const char H264[] = VIDEO_OPTIONS "-c:v libx264 -crf 18 -c:a aac -b:a 256k";
static const char VP9[] = VIDEO_OPTIONS "-crf 24 -b:v 0";
// Browsers play a GIF of over 50 frames a second slowly.
static const char GIF[] =
    "-vf fps=min(source_fps\\,50),split[a][b];[a]palettegen[p];[b][p]paletteuse";

static const struct Kind {
    const char *ending;
    const char *options;
    bool has_sound;
} KINDS[] = {
    {".mp4", H264, true}, {".mov", H264, true}, {".mkv", H264, true},
    {".webm", VP9, true}, {".gif", GIF, false},
};

static const struct Kind *kind_of(const char *path) {
    for (int i = 0; i < ARRAY_LENGTH(KINDS); i++) {
        if (text_ends_with(path, KINDS[i].ending)) {
            return &KINDS[i];
        }
    }
    return NULL;
}

bool encoder_takes(const char *path, Reason *reason) {
    return kind_of(path) ||
           refuse(reason, "cannot make %s; end the name in .png, .mp4, .mov, .mkv, .webm or .gif",
                  path);
}

Process *encoder_start(const FrameWriterPlan *plan, Reason *reason) {
    const struct Kind *kind = kind_of(plan->path);
    TextList command = {0};
    ffmpeg_add_words(&command, "ffmpeg -loglevel error -y -f rawvideo -pixel_format rgb24");
    ffmpeg_add_words(&command, "-video_size %dx%d -framerate %.9g -i pipe:0", plan->width,
                     plan->height, plan->fps);
    // With "file:", a name that has a colon or a leading dash is still only a name.
    if (plan->sound && kind->has_sound) {
        ffmpeg_add_words(&command, "-ss %.6f -t %.6f -i", plan->sound_from, plan->seconds);
        text_list_add(&command, text_format("file:%s", plan->sound));
        ffmpeg_add_words(&command, "-map 0:v -map 1:a:0");
    }
    ffmpeg_add_words(&command, "%s", kind->options);
    text_list_add(&command, text_format("file:%s", plan->path));
    return ffmpeg_start(PROCESS_FED, &command, "install it for video, or render PNG files", reason);
}
