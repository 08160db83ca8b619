#include "media/sound_file.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

enum { BLOCK_FRAMES = 1024 };

struct SoundFile {
    SNDFILE *sound;
    SF_INFO info;
    bool loops;
    Analyzer *analyzer;
    SoundTap tap;
    int64_t frames_played;
    float block[BLOCK_FRAMES * MOST_CHANNELS];
};

SoundFile *sound_file_open(const char *path, ChannelMask channels, bool loops, Reason *reason) {
    SoundFile *file = memory_zeroed(1, sizeof *file);
    file->loops = loops;
    Reason cause;
    if (!file_exists(path)) {
        refuse(&cause, "there is no such file");
    } else if (!(file->sound = sf_open(path, SFM_READ, &file->info))) {
        refuse(&cause, "%s Use WAV, AIFF, FLAC, Ogg or MP3", sf_strerror(NULL));
    } else if (file->info.frames <= 0) {
        refuse(&cause, "it holds no sound");
    } else if (file->info.frames == SF_COUNT_MAX) {
        refuse(&cause, "its length is unknown, so it is probably cut off");
    } else {
        file->analyzer = analyzer_create(sound_file_format(file), channels, &cause);
    }
    if (!file->analyzer) {
        refuse(reason, "cannot play %s: %s", path, cause.text);
        sound_file_close(file);
        return NULL;
    }
    return file;
}

void sound_file_close(SoundFile *file) {
    if (!file) {
        return;
    }
    if (file->sound) {
        sf_close(file->sound);
    }
    analyzer_destroy(file->analyzer);
    free(file);
}

AudioFormat sound_file_format(const SoundFile *file) {
    return (AudioFormat){file->info.samplerate, file->info.channels};
}

double sound_file_seconds(const SoundFile *file) {
    return (double)file->info.frames / file->info.samplerate;
}

void sound_file_set_tap(SoundFile *file, SoundTap tap) {
    file->tap = tap;
}

// Gives at least one frame.
static int read_block(SoundFile *file, int wanted) {
    sf_count_t frames = sf_readf_float(file->sound, file->block, wanted);
    if (frames == 0 && file->loops && sf_seek(file->sound, 0, SEEK_SET) == 0) {
        frames = sf_readf_float(file->sound, file->block, wanted);
    }
    if (frames > 0) {
        return (int)frames;
    }
    memset(file->block, 0, (size_t)wanted * (size_t)file->info.channels * sizeof(float));
    return wanted;
}

AudioFeatures sound_file_play_to(SoundFile *file, double seconds, AnalysisSettings settings) {
    int64_t end = (int64_t)ceil(seconds * file->info.samplerate - 1e-6);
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
