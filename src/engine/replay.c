#include "engine/replay.h"

#include <SDL_events.h>
#include <SDL_quit.h>

#include "base/log.h"
#include "base/maths.h"
#include "base/progress.h"
#include "engine/engine.h"
#include "engine/journal_excerpt.h"
#include "engine/offline_output.h"
#include "engine/setup.h"
#include "os/folder.h"
#include "render/quality.h"

// Until the lead-in everything runs, so that cues, clips and shaders keep time, but this small.
enum { HURRIED_SIDE = 36 };

typedef struct {
    JournalReader reader;
    RecordedReads *reads;
    OutputGuard *guard;
    const ExcerptPlan *plan;
    Excerpt excerpt;
    OfflineOutput out;
    long frames_done;
    bool has_picture;
    bool is_limited; // that picture
    bool has_failed;
    Reason reason;

    // Of the present run of the show.
    Registry *registry;
    Instrument *instrument;
    Engine engine;
    bool compiled_ahead;
} Replay;

static void end_run(Replay *replay) {
    if (replay->instrument) {
        engine_stop(&replay->engine);
        instrument_destroy(replay->instrument);
        registry_destroy(replay->registry);
    }
    replay->engine = (Engine){0};
    replay->instrument = NULL;
}

static void begin_run(Replay *replay, const Opening *opening) {
    end_run(replay);
    if (!folder_enter(opening->folder)) {
        log_limited("the show's folder, %s, is gone; its pictures and clips may be missing",
                    opening->folder);
    }
    replay->registry = registry_create(replay->reads);
    replay->instrument = instrument_create(registry_specs(replay->registry));
    replay->compiled_ahead = opening->compiles_ahead;
    setup_opening(replay->instrument, opening, false);
    for (int i = 0; i < DECK_COUNT; i++) {
        replay->instrument->show.mixer.decks[i].history.ends_at_cue = replay->reader.format == 1;
    }
    replay->instrument->show.autopilot.counts_only_bars = replay->reader.format < 3;
}

static void write_up_to(Replay *replay, long due) {
    long copies =
        (due < replay->excerpt.frames ? due : replay->excerpt.frames) - replay->frames_done;
    if (copies > 0 && !replay->has_failed) {
        replay->frames_done += copies;
        bool takes_all = frame_writer_takes_all(replay->plan->output);
        copies = takes_all ? copies : replay->frames_done == replay->excerpt.frames;
        replay->has_failed =
            !offline_output_write(&replay->out, copies, replay->is_limited, &replay->reason);
    }
}

// Each picture stays up until the next, as it did on the wall.
static void draw(void *context) {
    Replay *replay = context;
    const Excerpt *excerpt = &replay->excerpt;
    Engine *engine = &replay->engine;
    double seconds = engine->time - excerpt->start;
    if (excerpt->fps > 0 && replay->has_picture) {
        write_up_to(replay, lround(fmax(seconds - excerpt->from, 0) * excerpt->fps));
    }
    double first_kept = frame_writer_takes_all(replay->plan->output)
                            ? excerpt->from
                            : excerpt->from + (double)excerpt->frames / fmax(excerpt->fps, 1);
    if (!excerpt->is_remade || seconds > first_kept - FLASH_LEAD_IN_SECONDS ||
        renderer_status(engine->renderer).nodes.remembers_frames) {
        Targets targets = {.clean = &replay->out.output,
                           .has_coverage = replay->plan->format.has_alpha};
        if (replay->plan->is_unlimited) {
            knobs_set_number(&replay->instrument->show.mixer.master, MASTER_FLASH_LIMIT, 0);
        }
        engine_draw_all(engine, &targets);
        replay->is_limited = renderer_has_limited(engine->renderer, &targets);
        replay->has_picture = true;
    } else {
        renderer_draw_feeds(engine->renderer, engine->show, engine->ticks_behind);
    }
    glFinish(); // keeps the progress true
    if (excerpt->fps == 0 && seconds >= excerpt->from) {
        write_up_to(replay, replay->frames_done + 1);
    }
}

static bool start_engine(Replay *replay, Canvas canvas) {
    Engine *engine = &replay->engine;
    if (!engine_start(engine, replay->instrument, replay->registry, canvas)) {
        return refuse(&replay->reason, "the journal cannot be played");
    }
    engine_follow_journal(engine, replay->compiled_ahead);
    engine->context = replay;
    engine->between_ticks = replay->excerpt.is_remade ? draw : NULL; // smooths a slow night
    return true;
}

static Canvas canvas_for(const Excerpt *excerpt, const JournalFrame *frame) {
    Size size = excerpt->size;
    if (frame->input.time - excerpt->start < excerpt->lead_in_from) {
        int shrink = divide_up(smaller(size.width, size.height), HURRIED_SIDE);
        return quality_canvas((Size){divide_up(size.width, shrink), divide_up(size.height, shrink)},
                              0);
    }
    return excerpt->is_remade ? quality_canvas(size, excerpt->quality)
                              : quality_canvas((Size){frame->width, frame->height}, frame->quality);
}

static bool play_frame(Replay *replay, const JournalFrame *frame) {
    const Excerpt *excerpt = &replay->excerpt;
    Engine *engine = &replay->engine;
    FrameInput input = frame->input;
    Canvas canvas = canvas_for(excerpt, frame);
    input.quality_steps = excerpt->is_remade ? 0 : input.quality_steps;
    if (!engine->renderer && !start_engine(replay, canvas)) {
        return false;
    }
    engine->wanted = canvas;
    renderer_replay_previews(engine->renderer, (unsigned)frame->peeked_decks);
    engine_advance(engine, &input);
    draw(replay);
    if (gpu_status() != GPU_WORKS) {
        return refuse(&replay->reason, "stopped, as the GPU was reset");
    }
    if (excerpt->is_remade && renderer_status(engine->renderer).nodes.failures > 0) {
        return refuse(&replay->reason, "stopped, as a layer would be missing");
    }
    return !replay->has_failed;
}

static void note_saved_files(Replay *replay, const FrameInput *input) {
    for (int i = 0; i < input->event_count; i++) {
        if (input->events[i].kind == EVENT_FILE) {
            output_guard_add_input(replay->guard, input->events[i].file.path);
        }
    }
}

// Takes in all that comes before it. NULL at the end.
static const JournalFrame *next_frame(Replay *replay) {
    for (const JournalEntry *entry = NULL; (entry = journal_reader_next(&replay->reader));) {
        if (entry->kind == ENTRY_NOTE) {
            recorded_reads_pin(replay->reads, &entry->note);
        } else if (entry->kind == ENTRY_OPENING) {
            begin_run(replay, &entry->opening);
        } else {
            note_saved_files(replay, &entry->frame.input);
            return &entry->frame;
        }
    }
    return NULL;
}

static bool may_go_on(Replay *replay) {
    return output_guard_allows(replay->guard, &replay->reason) &&
           (!SDL_QuitRequested() || refuse(&replay->reason, "interrupted"));
}

// Without the GPU, only so that the guard hears of what the night played outside the excerpt.
static bool skim_frame(Replay *replay, const FrameInput *input) {
    for (int i = 0; i < input->event_count; i++) {
        const Event *event = &input->events[i];
        if (event->kind == EVENT_FILE && event->file.role == FILE_SHADER) {
            Problems ignored = {0};
            format_destroy(format_load_saved(replay->reads, event->file.path,
                                             event->file.text.bytes, &ignored));
            problems_free(&ignored);
        }
    }
    instrument_begin_frame(replay->instrument, input);
    for (int tick = 1; tick <= input->ticks; tick++) {
        show_tick(&replay->instrument->show, engine_tick_time(input, tick), &input->audio, 0);
    }
    return may_go_on(replay);
}

static bool skim_rest(Replay *replay) {
    bool ok = true;
    for (const JournalFrame *frame = NULL; ok && (frame = next_frame(replay));) {
        ok = skim_frame(replay, &frame->input);
    }
    return ok;
}

static bool play_entries(Replay *replay) {
    const Excerpt *excerpt = &replay->excerpt;
    Progress progress = progress_start("replaying second", lround(ceil(excerpt->to)));
    const JournalFrame *frame = NULL;
    bool ok = true;
    while (ok && replay->frames_done < excerpt->frames && (frame = next_frame(replay))) {
        double seconds = frame->input.time - excerpt->start;
        ok = !replay->instrument ? refuse(&replay->reason, "the journal has no opening")
             : seconds < excerpt->needed_from ? skim_frame(replay, &frame->input)
                                              : play_frame(replay, frame) && may_go_on(replay);
        // The time that is left is judged by the slow part alone.
        if (seconds < fmax(excerpt->needed_from, excerpt->lead_in_from)) {
            progress_discount(&progress, lround(seconds));
        }
        progress_show(&progress, lround(fmax(seconds, 1)));
    }
    progress_end(&progress);
    if (ok) {
        write_up_to(replay, excerpt->frames);
    }
    ok = ok && !replay->has_failed &&
         (!output_guard_has_outputs(replay->guard) || skim_rest(replay));
    end_run(replay);
    return ok;
}

// The paths are made absolute, as the replay moves to the show's folder.
static bool replay_into(Replay *replay) {
    const char *sound_path = replay->plan->sound;
    const Excerpt *excerpt = &replay->excerpt;
    if (sound_path && !file_exists(sound_path)) {
        return refuse(&replay->reason, "cannot play %s: there is no such file", sound_path);
    }
    char *output = path_absolute(replay->plan->output);
    char *sound = sound_path ? path_absolute(sound_path) : NULL;
    FrameWriterPlan plan = {output,
                            excerpt->size.width,
                            excerpt->size.height,
                            excerpt->fps,
                            (double)excerpt->frames / fmax(excerpt->fps, 1),
                            sound,
                            excerpt->from - excerpt->sound_at,
                            replay->guard,
                            .format = replay->plan->format};
    bool ok = offline_output_open(&replay->out, plan, &replay->reason) && play_entries(replay);
    ok = offline_output_close(&replay->out, ok, &replay->reason);
    free(output);
    free(sound);
    return ok;
}

bool replay_journal(const ExcerptPlan *plan, OutputGuard *guard, Reason *reason) {
    Replay replay = {.reads = recorded_reads_create(), .guard = guard, .plan = plan};
    recorded_reads_set_guard(replay.reads, guard);
    output_guard_add_input(guard, plan->journal);
    bool ok = journal_reader_open(&replay.reader, plan->journal, &replay.reason) &&
              excerpt_plan(&replay.excerpt, &replay.reader, plan, &replay.reason) &&
              replay_into(&replay);
    journal_reader_close(&replay.reader);
    recorded_reads_destroy(replay.reads);
    *reason = replay.reason;
    return ok;
}
