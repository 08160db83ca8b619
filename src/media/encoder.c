#include "media/encoder.h"

#include "base/memory.h"

// Even sizes for the codec, and the colour matrix that players assume for HD.
#define VIDEO_FILTER "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"
#define VIDEO_OPTIONS "-vf", VIDEO_FILTER, "-colorspace", "bt709", "-color_primaries", "bt709"

static const char *const H264[] = {VIDEO_OPTIONS, "-c:v", "libx264", "-crf", "18",
                                   "-c:a",        "aac",  "-b:a",    "256k", NULL};
static const char *const VP9[] = {VIDEO_OPTIONS, "-crf", "24", "-b:v", "0", NULL};
// Browsers play a GIF of over 50 frames a second slowly.
static const char *const GIF[] = {
    "-vf", "fps=min(source_fps\\,50),split[a][b];[a]palettegen[p];[b][p]paletteuse", NULL};

static const struct Kind {
    const char *ending;
    const char *const *options;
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

static void add_all(TextList *arguments, const char *const *words) {
    for (; *words; words++) {
        text_list_add(arguments, text_copy(*words));
    }
}

static void add_option(TextList *arguments, const char *name, char *value) {
    text_list_add(arguments, text_copy(name));
    text_list_add(arguments, value);
}

Process *encoder_start(const FrameWriterPlan *plan, Reason *reason) {
    const struct Kind *kind = kind_of(plan->path);
    TextList arguments = {0};
    add_all(&arguments, (const char *[]){"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo",
                                         "-pixel_format", "rgb24", NULL});
    add_option(&arguments, "-video_size", text_format("%dx%d", plan->width, plan->height));
    add_option(&arguments, "-framerate", text_format("%.9g", plan->fps));
    add_option(&arguments, "-i", text_copy("pipe:0"));
    // With "file:", a name that has a colon or a leading dash is still only a name.
    if (plan->sound && kind->has_sound) {
        add_option(&arguments, "-ss", text_format("%.6f", plan->sound_from));
        add_option(&arguments, "-t", text_format("%.6f", plan->seconds));
        add_option(&arguments, "-i", text_format("file:%s", plan->sound));
        add_all(&arguments, (const char *[]){"-map", "0:v", "-map", "1:a:0", NULL});
    }
    add_all(&arguments, kind->options);
    text_list_add(&arguments, text_format("file:%s", plan->path));
    text_list_add(&arguments, NULL);

    Process *process = ffmpeg_start(PROCESS_FED, (const char *const *)arguments.items,
                                    "install it for video, or render PNG files", reason);
    text_list_free(&arguments);
    return process;
}
