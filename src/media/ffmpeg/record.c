// Encodes a live show, into a file or for another program. If myxo dies, the file is still
// finished.
#include <stdio.h>

#include "media/ffmpeg/filters.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/output.h"
#include "media/ffmpeg/parcel.h"
#include "media/protocol.h"

// A camera's frames carry no tags, and programs take them for BT.601.
#define AS_CAMERA "scale=in_color_matrix=bt709:out_color_matrix=bt601,format=yuv420p"

enum { SOUND_BLOCK = 1024 };

static bool take_sound(Output *output, int64_t frames) {
    SoundFrame block[SOUND_BLOCK];
    for (size_t count = 0; frames > 0; frames -= (int64_t)count) {
        count = fread(block, sizeof *block, (size_t)FFMIN(frames, SOUND_BLOCK), stdin);
        if (count == 0) {
            return false;
        }
        output_sound(output, block[0], (int)count);
    }
    return true;
}

static void encode_show(const Job *job, DestinationUse use) {
    Reason reason;
    VideoPlan plan = {destination_find(use, job->path, &reason), (int)job->numbers[0],
                      (int)job->numbers[1], .rate = {RECORDED_FPS, 1},
                      .start = {job->numbers[2], job->numbers[3]}};
    if (!plan.destination) {
        job_fail("%s", reason.text);
    }
    Output output = output_open(job->path, plan, SOUNDTRACK_CHANNELS);
    AVFrame *picture = frame_create(AV_PIX_FMT_NV12, plan.width, plan.height);
    AVFrame *filtered = job_check_memory(av_frame_alloc());
    Filters filters = plan.destination->codec == VIDEO_RAW
                          ? filters_create(AS_CAMERA, picture, av_inv_q(plan.rate))
                          : (Filters){0};
    int64_t next_key = 0;
    for (Parcel parcel; fread(&parcel, sizeof parcel, 1, stdin) == 1;) {
        if (parcel.sound_frames > 0 ? !take_sound(&output, parcel.sound_frames)
                                    : !parcel_read_picture(picture)) {
            break;
        }
        if (parcel.sound_frames > 0) {
            continue;
        }
        if (filters.graph) {
            filters_put(&filters, picture);
            filters_take(&filters, filtered);
        }
        // Each second starts a piece of the file, however many of its frames were left out.
        bool is_key = parcel.picture >= next_key;
        next_key = is_key ? parcel.picture + RECORDED_FPS : next_key;
        output_picture(&output, filters.graph ? filtered : picture, parcel.picture, is_key);
    }
    output_finish(&output);
}

void job_record(const Job *job) {
    encode_show(job, DESTINATION_RECORDING);
}

void job_share(const Job *job) {
    encode_show(job, DESTINATION_SHARE);
}
