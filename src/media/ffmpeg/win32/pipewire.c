// Windows has no PipeWire.
#include "media/ffmpeg/job.h"
#include "os/system.h"

void job_pipewire_in(const Job *job) {
    (void)job;
    job_fail(LINUX_VIDEO_ONLY);
}

void job_pipewire_out(const Job *job) {
    job_pipewire_in(job);
}

void job_pipewire_list(const Job *job) {
    job_pipewire_in(job);
}
