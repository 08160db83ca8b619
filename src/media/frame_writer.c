#include "media/frame_writer.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "media/destination.h"
#include "media/encoder.h"
#include "media/picture_file.h"

// Where the frame's number goes in a sequence's path.
typedef struct {
    int start;
    int end; // 0 if there is no such place
    int digits;
} NumberSlot;

struct FrameWriter {
    FrameWriterPlan plan;
    NumberSlot slot;
    Process *encoder; // NULL for pictures
    int frames_written;
};

// The path is never used as a format, so any other % in it is just a character.
static NumberSlot find_number_slot(const char *path) {
    for (const char *percent = strchr(path, '%'); percent; percent = strchr(percent + 1, '%')) {
        size_t width = strspn(percent + 1, "0123456789");
        if (width <= 2 && percent[1 + width] == 'd') {
            int start = (int)(percent - path);
            return (NumberSlot){start, start + 2 + (int)width, (int)strtol(percent + 1, NULL, 10)};
        }
    }
    return (NumberSlot){0};
}

// Before the render, not after it.
static bool check_writable(const char *path, Reason *reason) {
    if (folder_exists(path)) {
        return refuse(reason, "%s is a folder; name a file, such as %s/%%05d.png", path, path);
    }
    if (destination_is_recording(path)) {
        return refuse(reason,
                      "%s is a recording of a show; choose another name, or delete it first", path);
    }
    char *folder = path_beside(path, ".");
    bool ok = folder_create_for(path, reason) &&
              (file_is_writable(file_exists(path) ? path : folder) ||
               refuse(reason, "cannot write %s: %s", path, strerror(errno)));
    free(folder);
    return ok;
}

FrameWriter *frame_writer_open(FrameWriterPlan plan, Reason *reason) {
    FrameWriter *writer = memory_zeroed(1, sizeof *writer);
    writer->plan = plan;
    bool is_video = !text_ends_with(plan.path, ".png");
    writer->slot = is_video ? (NumberSlot){0} : find_number_slot(plan.path);
    bool ok = (!is_video || encoder_takes(plan.path, reason)) && check_writable(plan.path, reason);
    writer->encoder = ok && is_video ? encoder_start(&plan, reason) : NULL;
    if (!ok || (is_video && !writer->encoder)) {
        free(writer);
        return NULL;
    }
    return writer;
}

bool frame_writer_takes_all(const FrameWriter *writer) {
    return writer->encoder || writer->slot.end > 0;
}

bool frame_writer_add(FrameWriter *writer, uint8_t *pixels, Reason *reason) {
    const FrameWriterPlan *plan = &writer->plan;
    if (writer->encoder) {
        size_t row_bytes = (size_t)plan->width * 3;
        bool ok = true;
        for (size_t row = (size_t)plan->height; ok && row > 0; row--) {
            ok = fwrite(pixels + (row - 1) * row_bytes, row_bytes, 1,
                        process_input(writer->encoder)) == 1;
        }
        return ok || refuse(reason, "ffmpeg stopped before %s was complete", plan->path);
    }
    NumberSlot slot = writer->slot;
    char *path = slot.end ? text_format("%.*s%0*d%s", slot.start, plan->path, slot.digits,
                                        writer->frames_written++, plan->path + slot.end)
                          : text_copy(plan->path);
    bool ok = png_save(path, plan->width, plan->height, pixels, reason);
    free(path);
    return ok;
}

bool frame_writer_close(FrameWriter *writer, Reason *reason) {
    bool ok = !writer->encoder || process_finish(writer->encoder).status == 0 ||
              refuse(reason, "ffmpeg could not finish %s", writer->plan.path);
    free(writer);
    return ok;
}
