#include "media/sound_file.h"

#include <math.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "media/media_process.h"

enum { BLOCK_FRAMES = 1024 };

struct SoundFile {
    char *path;
    Process *decoder; // NULL once it has failed
    SoundAnswer facts;
    bool loops;
    Analyzer *analyzer;
    SoundTap tap;
    int64_t frames_played;
    float block[BLOCK_FRAMES * MOST_CHANNELS];
};

static bool receive(SoundFile *file, void *bytes, size_t size, Reason *reason) {
    if (media_receive(file->decoder, bytes, size, NULL)) {
        return true;
    }
    refuse(reason, "it ends too soon");
    media_stop(file->decoder, reason);
    file->decoder = NULL;
    return false;
}

static bool start_decoder(SoundFile *file, Reason *reason) {
    if (media_file_is_there(file->path, reason)) {
        file->decoder =
            media_start(PROCESS_READ, "sound", file->path, file->loops ? "1" : "0", NULL, reason);
    }
    while (file->decoder && !file->facts.is_final) {
        receive(file, &file->facts, sizeof file->facts, reason);
    }
    return file->decoder != NULL;
}

SoundFile *sound_file_open(const char *path, ChannelMask channels, bool loops, Reason *reason) {
    SoundFile *file = memory_zeroed(1, sizeof *file);
    file->path = text_copy(path);
    file->loops = loops;
    Reason cause;
    if (start_decoder(file, &cause)) {
        file->analyzer = analyzer_create(sound_file_format(file), channels, &cause);
    }
    if (!file->analyzer) {
        refuse(reason, "cannot play %s: %s", path, cause.text);
        sound_file_close(file);
        return NULL;
    }
    if (file->facts.is_cut_off) {
        log_line("%s is cut off; what there is of it plays", path);
    }
    return file;
}

void sound_file_close(SoundFile *file) {
    if (!file) {
        return;
    }
    if (file->decoder) {
        media_stop(file->decoder, &(Reason){0});
    }
    analyzer_destroy(file->analyzer);
    free(file->path);
    free(file);
}

AudioFormat sound_file_format(const SoundFile *file) {
    return file->facts.format;
}

double sound_file_seconds(const SoundFile *file) {
    return (double)file->facts.frames / file->facts.format.sample_rate;
}

void sound_file_set_tap(SoundFile *file, SoundTap tap) {
    file->tap = tap;
}

bool sound_file_has_failed(const SoundFile *file) {
    return !file->decoder;
}

// Gives at least one frame.
static int read_block(SoundFile *file, int wanted) {
    int64_t left = file->loops ? wanted : file->facts.frames - file->frames_played;
    int frames = left > 0 && left < wanted ? (int)left : wanted;
    size_t size = (size_t)frames * (size_t)file->facts.format.channels * sizeof(float);
    Reason reason;
    if (left > 0 && file->decoder && !receive(file, file->block, size, &reason)) {
        log_line("cannot play %s any further: %s", file->path, reason.text);
    }
    if (left <= 0 || !file->decoder) {
        memset(file->block, 0, size);
    }
    return frames;
}

AudioFeatures sound_file_play_to(SoundFile *file, double seconds, AnalysisSettings settings) {
    int64_t end = (int64_t)ceil(seconds * file->facts.format.sample_rate - 1e-6);
    while (file->frames_played < end) {
        int frames = read_block(file, (int)fmin((double)(end - file->frames_played), BLOCK_FRAMES));
        analyzer_feed(file->analyzer, file->block, frames, settings);
        if (file->tap.hear) {
            file->tap.hear(file->tap.context, file->block, frames);
        }
        file->frames_played += frames;
    }
    return analyzer_take(file->analyzer);
}
