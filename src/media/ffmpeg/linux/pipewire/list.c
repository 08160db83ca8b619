#include "media/ffmpeg/job.h"
#include "media/ffmpeg/linux/pipewire/connection.h"
#include "media/protocol.h"

static void answer(void *context, VideoSource source) {
    (void)context;
    SourceAnswer found = {0};
    text_put(found.name, sizeof found.name, "%s", source.name);
    job_answer(&found, sizeof found);
}

void job_pipewire_list(const Job *job) {
    (void)job;
    static Connection connection;
    connection_open(&connection);
    connection_each_source(&connection, answer, NULL);
}
