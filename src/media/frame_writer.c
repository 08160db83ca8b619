#include "media/frame_writer.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "media/media_process.h"
#include "media/picture_file.h"
#include "media/recording_mark.h"
#include "os/error.h"
#include "os/program.h"

static const double POLL_SECONDS = 0.01;
enum { HAP_BLOCK = 4 };

// Where the frame's number goes in a sequence's path.
typedef struct {
    int start;
    int end; // 0 if there is no such place
    int digits;
} NumberSlot;

struct FrameWriter {
    FrameWriterPlan plan;
    NumberSlot slot;
    Process *encoder;  // NULL for pictures
    bool is_new_video; // and so written under its own name
    int frames_written;
    TextList drafts; // each is to replace the target at its index
    TextList targets;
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
    if (file_is_recording(path, NULL)) {
        return refuse(reason,
                      "%s is a recording of a show; choose another name, or delete it first", path);
    }
    char *folder = path_beside(path, ".");
    bool ok = folder_create_for(path, reason) &&
              (file_is_writable(file_exists(path) ? path : folder) ||
               refuse(reason, "cannot write %s: %s", path, error_text(errno)));
    free(folder);
    return ok;
}

static bool guard_allows(const FrameWriter *writer, const char *path, Reason *reason) {
    output_guard_add_output(writer->plan.guard, path, file_status(path));
    return output_guard_allows(writer->plan.guard, reason);
}

// Where to write for now: `path` itself, or a draft beside the file that is there. The caller frees
// it. NULL if it is refused.
static char *place_for(FrameWriter *writer, const char *path, Reason *reason) {
    if (!guard_allows(writer, path, reason)) {
        return NULL;
    }
    if (file_status(path).kind != FILE_KIND_PLAIN) {
        return text_copy(path);
    }
    if (!file_is_writable(path)) {
        refuse(reason, "cannot write %s: %s", path, error_text(errno));
        return NULL;
    }
    char *target = path_canonical(path); // a link stays a link
    char *name =
        text_format("unfinished-%d-%d%s", program_id(), writer->drafts.count, strrchr(path, '.'));
    char *wanted = path_beside(target, name);
    char *draft = file_claim(wanted, reason);
    if (draft) {
        text_list_add(&writer->drafts, text_copy(draft));
        text_list_add(&writer->targets, text_copy(target));
    }
    free(wanted);
    free(name);
    free(target);
    return draft;
}

static bool start_encoder(FrameWriter *writer, Reason *reason) {
    char *place = place_for(writer, writer->plan.path, reason);
    const FrameWriterPlan *plan = &writer->plan;
    writer->is_new_video = place && file_status(place).kind == FILE_KIND_MISSING;
    char numbers[128];
    text_put(numbers, sizeof numbers, "%d %d %.9g %.6f %.6f %d %d %d", plan->width, plan->height,
             plan->fps, plan->sound_from, plan->seconds, plan->format.codec, plan->format.has_alpha,
             plan->is_loop);
    writer->encoder =
        place ? media_start(PROCESS_STREAMED, "render", place, numbers, plan->sound, reason) : NULL;
    free(place);
    return writer->encoder != NULL;
}

static bool finish_encoder(FrameWriter *writer, Reason *reason) {
    Process *encoder = writer->encoder;
    writer->encoder = NULL;
    Reason cause;
    return media_finish(encoder, INFINITY, &cause) ||
           refuse(reason, "cannot make %s: %s", writer->plan.path, cause.text);
}

static bool is_picture(const char *path) {
    return text_ends_with(path, ".png");
}

bool frame_writer_can_make(FrameWriterPlan plan, Reason *reason) {
    if (is_picture(plan.path) && plan.format.codec == VIDEO_UNSAID) {
        return true;
    }
    // Padding would leave a line at the edge of the screen.
    if (plan.format.codec == VIDEO_HAP && (plan.width % HAP_BLOCK || plan.height % HAP_BLOCK)) {
        return refuse(reason, "HAP needs sides that are multiples of %d; give --size %dx%d",
                      HAP_BLOCK, divide_up(plan.width, HAP_BLOCK) * HAP_BLOCK,
                      divide_up(plan.height, HAP_BLOCK) * HAP_BLOCK);
    }
    return destination_of_render(plan.path, plan.format, reason) != NULL;
}

FrameWriter *frame_writer_open(FrameWriterPlan plan, Reason *reason) {
    FrameWriter *writer = memory_zeroed(1, sizeof *writer);
    writer->plan = plan;
    bool is_video = !is_picture(plan.path);
    writer->slot = is_video ? (NumberSlot){0} : find_number_slot(plan.path);
    output_guard_add_input(plan.guard, plan.sound);
    bool ok = frame_writer_can_make(plan, reason) && check_writable(plan.path, reason) &&
              (is_video ? start_encoder(writer, reason) : guard_allows(writer, plan.path, reason));
    if (!ok) {
        frame_writer_close(writer, false, reason);
        return NULL;
    }
    return writer;
}

bool frame_writer_takes_all(const char *path) {
    return !is_picture(path) || find_number_slot(path).end > 0;
}

bool frame_writer_add(FrameWriter *writer, uint8_t *pixels, Reason *reason) {
    const FrameWriterPlan *plan = &writer->plan;
    if (!output_guard_allows(plan->guard, reason)) {
        return false;
    }
    int channels = plan->format.has_alpha ? 4 : 3;
    if (writer->encoder) {
        size_t size = (size_t)plan->width * (size_t)plan->height * (size_t)channels;
        int count = 0;
        writer->frames_written++;
        for (size_t sent = 0; sent < size && count >= 0; sent += (size_t)count) {
            count = process_offer(writer->encoder, pixels + sent, size - sent, POLL_SECONDS);
        }
        return count >= 0 || (finish_encoder(writer, reason) &&
                              refuse(reason, "the encoder of %s has ended", plan->path));
    }
    NumberSlot slot = writer->slot;
    char *path = slot.end ? text_format("%.*s%0*d%s", slot.start, plan->path, slot.digits,
                                        writer->frames_written++, plan->path + slot.end)
                          : text_copy(plan->path);
    char *place = place_for(writer, path, reason);
    bool ok = place && png_save(place, plan->width, plan->height, channels, pixels, reason);
    free(place);
    free(path);
    return ok;
}

static bool move_into_place(const char *draft, const char *target, Reason *reason) {
    file_copy_permissions(draft, target); // some disks have none
    return file_move(draft, target) ||
           refuse(reason, "cannot write %s: %s", target, error_text(errno));
}

bool frame_writer_close(FrameWriter *writer, bool is_complete, Reason *reason) {
    bool had_encoder = writer->encoder != NULL;
    bool ok = !had_encoder || finish_encoder(writer, reason);
    const char *path = writer->plan.path;
    if (!is_complete && writer->is_new_video && writer->frames_written == 0) {
        file_delete(path);
    } else if (!is_complete && writer->is_new_video && had_encoder && ok) {
        log_line("%s is unfinished, with only its first %d frames", path, writer->frames_written);
    }
    ok = ok && is_complete && output_guard_allows(writer->plan.guard, reason);
    for (int i = 0; i < writer->drafts.count; i++) {
        ok = ok && move_into_place(writer->drafts.items[i], writer->targets.items[i], reason);
        if (!ok) {
            file_delete(writer->drafts.items[i]);
        }
    }
    text_list_free(&writer->drafts);
    text_list_free(&writer->targets);
    free(writer);
    return ok;
}
