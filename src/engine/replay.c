#include "engine/replay.h"

#include <SDL_events.h>
#include <SDL_quit.h>

#include "base/log.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "engine/engine.h"
#include "engine/excerpt.h"
#include "engine/offline_output.h"
#include "engine/opening.h"
#include "live/window.h"
#include "os/folder.h"
#include "render/quality.h"

// What the flash limiter must have seen before the first frame that is kept.
static const double LEAD_IN_SECONDS = 2;

typedef struct {
    JournalReader reader;
    RecordedReads *reads;
    Excerpt excerpt;
    OfflineOutput out;
    long printed;
    bool has_picture;
    bool has_failed;
    Reason reason;

    // Of the present life of the show.
    Registry *registry;
    Show *show;
    Engine engine;
    bool compiled_ahead;
} Replay;

static void end_life(Replay *replay) {
    if (replay->show) {
        engine_stop(&replay->engine);
        show_destroy(replay->show);
        registry_destroy(replay->registry);
    }
    replay->engine = (Engine){0};
    replay->show = NULL;
}

static void begin_life(Replay *replay, const Opening *opening) {
    end_life(replay);
    if (!folder_enter(opening->folder)) {
        log_limited("the show's folder, %s, is gone; its pictures and clips may be missing",
                    opening->folder);
    }
    replay->registry = registry_create(replay->reads);
    replay->show = show_create(registry_specs(replay->registry));
    replay->compiled_ahead = opening->compiles_ahead;
    opening_set_up(opening, NULL, replay->show);
}

static void print(Replay *replay, long due) {
    long copies = (due < replay->excerpt.frames ? due : replay->excerpt.frames) - replay->printed;
    if (copies > 0 && !replay->has_failed) {
        replay->printed += copies;
        bool takes_all = frame_writer_takes_all(replay->out.writer);
        copies = takes_all ? copies : replay->printed == replay->excerpt.frames;
        replay->has_failed = !offline_output_write(&replay->out, copies, &replay->reason);
    }
}

// Each picture stays up until the next, as it did on the wall.
static void draw(void *context) {
    Replay *replay = context;
    const Excerpt *excerpt = &replay->excerpt;
    Engine *engine = &replay->engine;
    double seconds = engine->time - excerpt->start;
    if (excerpt->fps > 0 && replay->has_picture) {
        print(replay, lround(fmax(seconds - excerpt->from, 0) * excerpt->fps));
    }
    double first_kept = frame_writer_takes_all(replay->out.writer)
                            ? excerpt->from
                            : excerpt->from + (double)excerpt->frames / fmax(excerpt->fps, 1);
    if (!excerpt->is_remade || seconds > first_kept - LEAD_IN_SECONDS ||
        renderer_remembers_frames(engine->renderer)) {
        engine_draw_both(engine, (Outputs){.clean = &replay->out.output});
        replay->has_picture = true;
    } else {
        renderer_draw_feeds(engine->renderer, engine->show, engine->ticks_behind);
    }
    glFinish(); // keeps the progress true
    if (excerpt->fps == 0 && seconds >= excerpt->from) {
        print(replay, replay->printed + 1);
    }
}

static bool start_engine(Replay *replay, Canvas canvas) {
    Engine *engine = &replay->engine;
    if (!engine_start(engine, replay->show, replay->registry, canvas)) {
        return refuse(&replay->reason, "the journal cannot be played");
    }
    engine_follow_journal(engine, replay->compiled_ahead);
    engine->context = replay;
    engine->between_ticks = replay->excerpt.is_remade ? draw : NULL; // smooths a slow night
    return true;
}

static bool play_frame(Replay *replay, const JournalFrame *frame) {
    const Excerpt *excerpt = &replay->excerpt;
    Engine *engine = &replay->engine;
    FrameInput input = frame->input;
    Canvas canvas = excerpt->is_remade
                        ? quality_canvas(excerpt->size, excerpt->quality)
                        : quality_canvas((Size){frame->width, frame->height}, frame->quality);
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
    if (excerpt->is_remade && renderer_node_failures(engine->renderer) > 0) {
        return refuse(&replay->reason, "stopped, as a layer would be missing");
    }
    return !replay->has_failed && (!SDL_QuitRequested() || refuse(&replay->reason, "interrupted"));
}

static bool play_entries(Replay *replay) {
    const Excerpt *excerpt = &replay->excerpt;
    Progress progress = progress_start("replaying second", lround(ceil(excerpt->to)));
    const JournalEntry *entry = NULL;
    bool ok = true;
    while (ok && replay->printed < excerpt->frames &&
           (entry = journal_reader_next(&replay->reader))) {
        if (entry->kind == ENTRY_NOTE) {
            recorded_reads_pin(replay->reads, &entry->note);
        } else if (entry->kind == ENTRY_OPENING) {
            begin_life(replay, &entry->opening);
        } else {
            ok = replay->show ? play_frame(replay, &entry->frame)
                              : refuse(&replay->reason, "the journal has no opening");
            progress_show(&progress, lround(fmax(entry->frame.input.time - excerpt->start, 1)));
        }
    }
    progress_end(&progress);
    if (ok) {
        print(replay, excerpt->frames);
    }
    end_life(replay);
    return ok && !replay->has_failed;
}

// The paths are made absolute, as the replay moves to the show's folder.
static bool replay_on_gpu(Replay *replay, const Options *options) {
    const Excerpt *excerpt = &replay->excerpt;
    bool has_sound = options->audio && !text_same(options->audio, "none");
    if (has_sound && !file_exists(options->audio)) {
        return refuse(&replay->reason, "cannot play %s: there is no such file", options->audio);
    }
    char *output = path_absolute(options->output);
    char *sound = has_sound ? path_absolute(options->audio) : NULL;
    FrameWriterPlan plan = {output,
                            excerpt->size.width,
                            excerpt->size.height,
                            excerpt->fps,
                            (double)excerpt->frames / fmax(excerpt->fps, 1),
                            sound,
                            excerpt->from - options->audio_at};
    bool ok = offline_output_open(&replay->out, plan, &replay->reason) && play_entries(replay);
    ok = offline_output_close(&replay->out, ok, &replay->reason);
    free(output);
    free(sound);
    return ok;
}

int replay_journal(const Options *options) {
    if (options->assignments.count > 0 || options->seed > 0) {
        return wrong_call("a journal has its own values and seed; leave out --set and --seed");
    }
    if (options->to > 0 && (options->seconds > 0 || options->to <= options->from)) {
        return wrong_call("--to must come after --from, and in place of --seconds");
    }
    if (options->audio_at > options->from) {
        return wrong_call(
            "the sound would begin after the video; give a --from no earlier than --audio-at");
    }
    Replay replay = {.reads = recorded_reads_create()};
    bool ok = journal_reader_open(&replay.reader, options->operands.items[0], &replay.reason) &&
              excerpt_plan(&replay.excerpt, &replay.reader, options, &replay.reason);
    Window *window = ok ? window_open((WindowPlan){.mode = WINDOW_HIDDEN}, &replay.reason) : NULL;
    ok = window && replay_on_gpu(&replay, options);
    window_close(window);
    journal_reader_close(&replay.reader);
    recorded_reads_destroy(replay.reads);
    return ok ? EXIT_OK : failure(&replay.reason);
}
