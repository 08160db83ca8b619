#include "app/bench/run.h"

#include "app/bench/contestant.h"
#include "app/commands.h"
#include "app/setup.h"
#include "render/quality.h"
#include "show/cue.h"

bool bench_run_start(BenchRun *run, Registry *registry, const TextList *scenes, Size frame,
                     Problems *problems) {
    Show *show = run->engine.show = show_create(registry_specs(registry));
    run->output = scope_texture(&run->scope, GL_RGBA8, frame);
    bool ok = setup_show(show, scenes, &(Options){.command = COMMAND_BENCH}) == EXIT_OK;
    for (int i = 1; ok && i < scenes->count; i++) {
        ok = show_cue_entry(show, &show->decks[i], show->catalog.set[i], &(Reason){0});
    }
    Canvas canvas = quality_canvas(frame, quality_automatic(frame, gpu_is_software()));
    if (!ok || !engine_start(&run->engine, show, registry, canvas)) {
        problems_add(problems, (Position){.path = "bench"}, "the show cannot be played");
        return false;
    }
    return bench_check_scope(&run->scope, problems);
}

void bench_run_stop(BenchRun *run) {
    if (run->engine.show) {
        engine_stop(&run->engine);
        show_destroy(run->engine.show);
        scope_free(&run->scope);
    }
}
