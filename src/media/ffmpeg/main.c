// myxo-media, the only program of ours that uses FFmpeg's libraries, assimp or PipeWire. myxo
// starts it for each job.
#include <libavdevice/avdevice.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "media/ffmpeg/job.h"
#include "media/protocol.h"
#include "os/program.h"

static const size_t MOST_DECODING_BYTES = (size_t)4 << 30;

static const struct {
    const char *name;
    void (*run)(const Job *job);
    bool decodes; // an encoder outlives myxo, to finish its file
} JOBS[] = {
    {"still", job_still, true},
    {"model", job_model, true},
    {"sound", job_sound, true},
    {"clip", job_clip, true},
    {"record", job_record, false},
    {"share", job_share, false},
    {"render", job_render, false},
    {"codecs", job_codecs, false},
    {"pipewire-in", job_pipewire_in, true},
    {"pipewire-out", job_pipewire_out, false},
    {"pipewire-list", job_pipewire_list, true},
};

static Job job_from(int count, char **arguments) {
    Job job = {count > 2 ? arguments[2] : "", .other_path = count > 4 ? arguments[4] : NULL};
    char *numbers = count > 3 ? arguments[3] : "";
    for (int i = 0; i < ARRAY_LENGTH(job.numbers); i++) {
        job.numbers[i] = strtod(numbers, &numbers);
    }
    return job;
}

int main(int count, char **arguments) {
    for (int i = 0; count > 1 && i < ARRAY_LENGTH(JOBS); i++) {
        if (strcmp(arguments[1], JOBS[i].name) != 0) {
            continue;
        }
        if (JOBS[i].decodes) {
            program_attach_to_parent(MEDIA_PROGRAM);
            program_limit_memory(MOST_DECODING_BYTES);
        }
        program_survive_failed_writes();
        job_begin();
        avdevice_register_all();
        Job job = job_from(count, arguments);
        JOBS[i].run(&job);
        _Exit(EXIT_SUCCESS);
    }
    job_fail(MEDIA_PROGRAM " is a part of myxo, and is not run by hand");
}
