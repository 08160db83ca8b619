#include "live/player.h"

#include "base/exit_status.h"
#include "base/log.h"
#include "engine/setup.h"
#include "media/destination.h"
#include "os/program.h"

static void keep_now(void *checkpoints) {
    checkpoint_writer_keep_now(checkpoints);
}

// Ports that were chosen freely stay the same through a restart.
static void start_inputs(FrameLoop *loop, InputsPlan plan, SoundFile *file, Registry *registry) {
    SharedState *shared = loop->shared;
    plan.osc_port = shared->osc_port ? shared->osc_port : plan.osc_port;
    plan.panel_port = shared->panel_port ? shared->panel_port : plan.panel_port;
    plan.opens_panel &= !shared->has_begun;
    plan.waiting_saves = &shared->waiting_saves;
    plan.lit = &shared->lit;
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
        engine_compile_ahead(&loop->engine, graphics_second_context(loop->graphics));
        start_inputs(loop, plan->inputs, file, registry);
        start_outputs(loop, plan);
        recorded_reads_spare_this_thread(registry_specs(registry).reads);
        program_stay_awake();
        frame_loop_run(loop);
        output_capture_destroy(loop->capture);
        inputs_stop(loop->inputs);
    } else {
        sound_file_close(file);
    }
    return started ? EXIT_OK : EXIT_FAILED;
}

// Recordings and journals take a free name, so only a share can land on an input.
static int check_share(OutputGuard *guard, const PlayerPlan *plan, const Settings *settings) {
    const char *to = plan->capture.share ? plan->capture.share : settings->share;
    char name[256];
    destination_describe(to, name, sizeof name);
    output_guard_add_input(guard, plan->inputs.audio);
    output_guard_add_output(guard, name, destination_share_status(to));
    Reason reason;
    return output_guard_allows(guard, &reason) ? EXIT_OK : failure(&reason);
}

// The assignment for --from is held back, so that its failure is not laid on a --set.
static int open_show(Instrument *instrument, const PlayerPlan *plan) {
    Opening opening = plan->opening;
    opening.assignments.count -= plan->has_from;
    int status = setup_opening(instrument, &opening, plan->has_own_input);
    if (status != EXIT_OK || !plan->has_from || opening.restoring.is_restart) {
        return status;
    }
    TextList from = {opening.assignments.items + opening.assignments.count, 1};
    return sequencer_file(&instrument->show.sequencer)->is_there
               ? setup_apply_assignments(instrument, &from)
               : wrong_call("--from: the set has no timeline");
}

int player_play(const PlayerPlan *plan, SharedState *shared) {
    FrameLoop loop = {&plan->loop, .shared = shared};
    RecordedReads *reads = recorded_reads_create();
    OutputGuard *guard = output_guard_create();
    recorded_reads_set_guard(reads, guard);
    recorded_reads_remember(reads);
    loop.journal = plan->journal ? journal_writer_create(reads) : NULL; // before anything is read
    // Never freed, as a worker that would not stop may still use it. Static, so that it is no leak.
    static Registry *volatile registry;
    registry = registry_create(reads);
    Instrument *instrument = instrument_create(registry_specs(registry));
    int status = open_show(instrument, plan);
    if (status == EXIT_OK && !shared->has_begun) {
        status = check_share(guard, plan, &instrument->show.settings);
    }
    recorded_reads_set_guard(reads, NULL); // it asks the disk, which a frame may not
    output_guard_destroy(guard);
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
