#include "bench/run.h"

#include "cli/commands.h"
#include "engine/setup.h"
#include "render/quality.h"
#include "show/cue.h"

bool bench_run_start(OffscreenShow *run, Registry *registry, const TextList *scenes, Size frame,
                     Problems *problems) {
    Show *show = run->engine.show = show_create(registry_specs(registry));
    bool ok = setup_show(show, scenes, &(Options){.command = COMMAND_BENCH}) == EXIT_OK;
    for (int i = 1; ok && i < scenes->count; i++) {
        ok = show_cue_entry(show, &show->decks[i], show->catalog.set[i], &(Reason){0});
    }
    if (!ok || !offscreen_show_start(run, show, registry, frame,
                                     quality_automatic(frame, gpu_is_software()))) {
        problems_add(problems, (Position){.path = "bench"}, "the show cannot be played");
        return false;
    }
    return true;
}

void bench_run_stop(OffscreenShow *run) {
    if (run->engine.show) {
        offscreen_show_stop(run);
        show_destroy(run->engine.show);
    }
}
