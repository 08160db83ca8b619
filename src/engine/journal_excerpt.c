#include "engine/journal_excerpt.h"

#include "base/log.h"

typedef struct {
    double start;
    Size size;
    double seconds;
    long frames;
    long frames_within;
    bool is_of_one_quality; // the one that was asked for
} Survey;

static Survey survey(JournalReader *reader, const ExcerptPlan *plan, double to) {
    Survey found = {.is_of_one_quality = true};
    for (const JournalEntry *entry = NULL; (entry = journal_reader_next(reader));) {
        const JournalFrame *frame = &entry->frame;
        if (entry->kind != ENTRY_FRAME) {
            continue;
        }
        if (found.frames++ == 0) {
            found.start = frame->input.time;
        }
        if (found.seconds < 1) { // a window manager takes a moment to settle it
            found.size = (Size){frame->width, frame->height};
        }
        found.seconds = fmax(frame->input.time - found.start, found.seconds);
        found.frames_within += found.seconds >= plan->from && found.seconds <= to;
        found.is_of_one_quality &=
            frame->quality == (float)plan->quality && frame->input.quality_steps == 0;
    }
    return found;
}

bool excerpt_plan(Excerpt *excerpt, JournalReader *reader, const ExcerptPlan *plan,
                  Reason *reason) {
    const char *path = plan->journal;
    double to = plan->to > 0 ? plan->to : INFINITY;
    Survey found = survey(reader, plan, to);
    if (found.frames == 0) {
        return refuse(reason, "%s holds no whole frame", path);
    }
    if (reader->was_cut) {
        log_line("%s is cut off or damaged after %.1f s; playing it up to there", path,
                 found.seconds);
    }
    journal_reader_rewind(reader);
    Size size = plan->size.width ? plan->size : found.size;
    bool has_quality = plan->quality >= 0;
    bool is_remade = !size_equal(size, found.size) || (has_quality && !found.is_of_one_quality);
    bool is_frame_for_frame = text_ends_with(plan->output, ".png") && plan->fps == 0 && !is_remade;
    if (plan->from > found.seconds || (is_frame_for_frame && found.frames_within == 0)) {
        return refuse(reason, "%s has no frame in that time; it is %.1f s long", path,
                      found.seconds);
    }
    *excerpt = (Excerpt){
        .start = found.start,
        .from = plan->from,
        .to = fmin(to, found.seconds),
        .size = size,
        .fps = is_frame_for_frame ? 0
               : plan->fps > 0    ? plan->fps
                                  : DEFAULT_FPS,
        .is_remade = is_remade,
        .quality = has_quality ? (float)plan->quality : 1,
    };
    double length = (excerpt->to - excerpt->from) * excerpt->fps;
    long whole =
        is_frame_for_frame ? found.frames_within : lround(fmax(length + (to > found.seconds), 1));
    excerpt->frames = plan->frames > 0 && (long)plan->frames < whole ? (long)plan->frames : whole;
    return true;
}
