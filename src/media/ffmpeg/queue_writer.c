#include "media/ffmpeg/queue_writer.h"

#include <errno.h>

#include "media/ffmpeg/job.h"
#include "media/ffmpeg/layout.h"
#include "os/error.h"

enum { QUEUE_BYTES = 128 << 20 };

void queue_writer_open(QueueWriter *writer) {
    if (writer->queue) {
        shared_memory_close(writer->queue);
    }
    ClipAnswer *facts = &writer->facts;
    facts->slot_count =
        av_clip((int)(QUEUE_BYTES / frame_bytes(&facts->layout)), FEWEST_SLOTS, MOST_FRAME_SLOTS);
    writer->frames_given = 0;
    writer->queue = shared_memory_create(frame_queue_bytes(facts), &facts->queue);
    if (!writer->queue) {
        job_fail("there is no memory for its frames: %s", error_text(errno));
    }
    job_answer(facts, sizeof *facts);
}

bool queue_writer_offer(QueueWriter *writer, const TimedFrame *frame, double length, bool is_only) {
    for (int i = 0; i < writer->facts.slot_count; i++) {
        FrameSlot *slot = &writer->queue->slots[i];
        if (slot->number == 0) {
            const FrameLayout *layout = &writer->facts.layout;
            layout_fill(layout, converter_convert(&writer->converter, frame->picture),
                        writer->queue->pixels + (size_t)i * frame_bytes(layout));
            slot->seek = writer->seek;
            slot->start = frame->start;
            slot->end = frame->end;
            slot->length = length;
            slot->is_only = is_only;
            slot->number = ++writer->frames_given;
            return true;
        }
    }
    return false;
}
