#include "live/player.h"

#include "base/exit_status.h"
#include "base/log.h"
#include "engine/setup.h"

static void keep_now(void *checkpoints) {
    checkpoint_writer_keep_now(checkpoints);
}

// Ports that were chosen freely stay the same through a restart.
static void start_inputs(FrameLoop *loop, InputsPlan plan, SoundFile *file, Registry *registry) {
    SharedState *shared = loop->shared;
    plan.osc_port = shared->osc_port ? shared->osc_port : plan.osc_port;
    plan.panel_port = shared->panel_port ? shared->panel_port : plan.panel_port;
    plan.waiting_saves = &shared->waiting_saves;
    loop->inputs = inputs_start(&plan, file, &loop->engine, registry);
    shared->osc_port = inputs_osc_port(loop->inputs);
    shared->panel_port = inputs_panel_port(loop->inputs);
}

static void start_outputs(FrameLoop *loop, const PlayerPlan *plan) {
    loop->capture = output_capture_create(
        plan->capture, &loop->engine, inputs_soundtrack(loop->inputs), inputs_events(loop->inputs));
    if (loop->journal) {
        JournalEntry entry = {ENTRY_OPENING, .opening = plan->opening};
        entry.opening.compiles_ahead = loop->engine.compiles_ahead;
        journal_writer_add(loop->journal, &entry);
        journal_writer_start(loop->journal, plan->journal, &loop->shared->journal);
    }
}

static int play(FrameLoop *loop, const PlayerPlan *plan, Instrument *instrument,
                Registry *registry) {
    SoundFile *file = NULL;
    Reason reason;
    if (!inputs_prepare(plan->inputs.audio, plan->inputs.audio_channels, &file, &reason)) {
        if (!loop->shared->has_begun) {
            return failure(&reason);
        }
        log_line("%s", reason.text);
    }
    bool started = frame_loop_open(loop, instrument, registry);
    if (started) {
        loop->engine.on_new_nodes = keep_now; // so that a scene that crashes at once is known
        loop->engine.context = loop->checkpoints;
        engine_compile_ahead(&loop->engine, window_second_context(loop->window));
        start_inputs(loop, plan->inputs, file, registry);
        start_outputs(loop, plan);
        frame_loop_run(loop);
        output_capture_destroy(loop->capture);
        inputs_stop(loop->inputs);
    } else {
        sound_file_close(file);
    }
    return started ? EXIT_OK : EXIT_FAILED;
}

int player_play(const PlayerPlan *plan, SharedState *shared) {
    FrameLoop loop = {&plan->loop, .shared = shared};
    RecordedReads *reads = plan->journal ? recorded_reads_create() : NULL;
    loop.journal = reads ? journal_writer_create(reads) : NULL; // before anything is read
    // Never freed, as a worker that would not stop may still use it. Static, so that it is no leak.
    static Registry *volatile registry;
    registry = registry_create(reads);
    Instrument *instrument = instrument_create(registry_specs(registry));
    int status = setup_opening(instrument, &plan->opening, plan->has_own_input);
    if (status == EXIT_OK) {
        loop.checkpoints =
            checkpoint_writer_start(&instrument->show, &plan->opening, plan->checkpoint, shared);
        status = play(&loop, plan, instrument, registry);
        checkpoint_writer_stop(loop.checkpoints);
        shared->phase = status == EXIT_OK ? PHASE_CLOSING : shared->phase;
        frame_loop_close(&loop);
    }
    instrument_destroy(instrument);
    journal_writer_destroy(loop.journal);
    return status;
}
