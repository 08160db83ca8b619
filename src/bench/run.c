#include "bench/run.h"

#include "base/exit_status.h"
#include "engine/setup.h"
#include "render/quality.h"
#include "show/cue.h"

bool bench_run_start(OffscreenShow *run, Registry *registry, const TextList *scenes, Size frame,
                     Problems *problems) {
    Instrument *instrument = run->engine.instrument = instrument_create(registry_specs(registry));
    Show *show = &instrument->show;
    bool ok = setup_show(instrument, &(ShowPlan){.operands = *scenes}) == EXIT_OK;
    for (int i = 1; ok && i < scenes->count; i++) {
        ok = cue_entry(&show->mixer.decks[i], show->catalog.set[i], &(Reason){0});
    }
    if (!ok || !offscreen_show_start(run, instrument, registry, frame,
                                     quality_automatic(frame, gpu_is_software()))) {
        problems_add(problems, (Position){.path = "bench"}, "the show cannot be played");
        return false;
    }
    return true;
}

void bench_run_stop(OffscreenShow *run) {
    if (run->engine.instrument) {
        offscreen_show_stop(run);
        instrument_destroy(run->engine.instrument);
    }
}
