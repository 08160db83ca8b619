#include "engine/journal_excerpt.h"

#include "base/log.h"
#include "media/recording_mark.h"

typedef struct {
    double start;
    Size size;
    double seconds;
    long frames;
    long frames_within;
    bool is_of_one_quality; // the one that was asked for
    double last_restart;    // before the excerpt
    bool has_take;          // at the time of day that the take says
} Survey;

static bool is_start_of(TakeStart take, double seconds, const FrameInput *input) {
    return fabs(seconds - take.journal_seconds) < 1 && fabs(input->date[3] - take.day_seconds) < 1;
}

static Survey survey(JournalReader *reader, const ExcerptPlan *plan, double to, TakeStart take) {
    Survey found = {.is_of_one_quality = true};
    bool is_new_run = false;
    for (const JournalEntry *entry = NULL; (entry = journal_reader_next(reader));) {
        const JournalFrame *frame = &entry->frame;
        is_new_run |= entry->kind == ENTRY_OPENING;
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
        if (is_new_run && found.seconds <= plan->from) {
            found.last_restart = found.seconds;
        }
        is_new_run = false;
        found.has_take |= is_start_of(take, found.seconds, &frame->input);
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
    TakeStart take = {-1, 0};
    bool is_take = plan->sound && plan->sound_at < 0 && file_is_recording(plan->sound, &take) &&
                   take.journal_seconds >= 0;
    Survey found = survey(reader, plan, to, take);
    if (found.frames == 0) {
        return refuse(reason, "%s holds no whole frame", path);
    }
    if (is_take && !found.has_take) {
        return refuse(reason,
                      "%s was recorded beside another journal than %s; 'myxo check' tells when "
                      "each begins. To use it all the same, "
                      "give --audio-at",
                      plan->sound, path);
    }
    if (is_take) {
        take_start_report(plan->sound, take);
    }
    if (reader->was_cut) {
        log_line("%s is cut off or damaged after %.1f s; playing it up to there", path,
                 found.seconds);
    }
    journal_reader_rewind(reader);
    Size size = plan->size.width ? plan->size : found.size;
    bool has_quality = plan->quality >= 0;
    bool hurries = plan->lead_in > 0 && plan->from - plan->lead_in > found.last_restart;
    bool is_remade =
        hurries || !size_equal(size, found.size) || (has_quality && !found.is_of_one_quality);
    bool is_frame_for_frame = text_ends_with(plan->output, ".png") && plan->fps == 0 && !is_remade;
    if (plan->from > found.seconds || (is_frame_for_frame && found.frames_within == 0)) {
        return refuse(reason, "%s has no frame in that time; it is %.1f s long", path,
                      found.seconds);
    }
    *excerpt = (Excerpt){
        .start = found.start,
        .from = plan->from,
        .to = fmin(to, found.seconds),
        .needed_from = found.last_restart,
        .lead_in_from = hurries ? plan->from - plan->lead_in : 0,
        .sound_at = is_take ? take.journal_seconds : fmax(plan->sound_at, 0),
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
