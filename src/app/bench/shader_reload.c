// What the render thread pays for a saved shader: taking in the new kit and drawing its first
// frame. The baseline compiles on the render thread too. Each save is new text, so no cache helps.
#include "app/bench/case.h"
#include "app/bench/run.h"
#include "base/clock.h"
#include "show/cue.h"

static const Size FRAME = {64, 36}; // small, so that drawing does not hide the reload
static const char SCENE[] = "layers: {a: {chain: {physarum: {count: 10000}, trails: }}}";

typedef struct {
    Registry *registry;
    Unseen run;
} Side;

typedef struct {
    Side threaded;
    Side plain;
    char *path;
    FileText text;
    double worst_ms;
} Contest;

static void play_frame(Side *side) {
    unseen_play(&side->run, 1);
}

static bool start_side(Side *side) {
    side->registry = registry_create();
    Show *show = show_create(registry_specs(side->registry));
    FileText scene = {(char *)SCENE, sizeof SCENE - 1};
    catalog_add_to_set(&show->catalog, catalog_store(&show->catalog, "bench.yaml", scene));
    show_cue_neighbour(show, &show->decks[0], 1);
    if (!unseen_start(&side->run, show, side->registry, FRAME, 1)) {
        return false;
    }
    for (int frame = 0; frame < 40; frame++) { // until the mould has used each of its programs
        play_frame(side);
    }
    return true;
}

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    char *path = path_shipped("shaders/effects/trails.fs");
    contest->path = path_canonical(path);
    free(path);
    contest->text = file_read(contest->path, problems);
    if (!contest->text.bytes || !start_side(&contest->plain) || !start_side(&contest->threaded)) {
        return false;
    }
    workshop_start_thread(contest->threaded.run.engine.renderer->workshop,
                          window_second_context(bench.window), 1);
    return true;
}

static void save(const Contest *contest, Side *side) {
    char *text = text_format("#undef main\n#define main edited\n%s\n#undef main\n"
                             "void isf_main() { edited(); gl_FragColor *= 1.0 + %.7f; }\n",
                             contest->text.bytes, fmod(clock_seconds(), 100) / 100);
    workshop_reload(side->run.engine.renderer->workshop, contest->path, text);
    free(text);
}

static void await_compiler(void *state) {
    Contest *contest = state;
    save(contest, &contest->threaded);
    while (engine_backlog(&contest->threaded.run.engine).shaders > 0) {
        clock_sleep(0.001);
    }
}

static void step(void *state) {
    Contest *contest = state;
    double start = clock_seconds();
    play_frame(&contest->threaded);
    glFinish();
    contest->worst_ms = fmax(contest->worst_ms, (clock_seconds() - start) * 1000);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    Contest *contest = state;
    save(contest, &contest->plain);
    play_frame(&contest->plain);
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    double start = clock_seconds();
    play_frame(&contest->threaded);
    glFinish();
    text_append(facts, "; the worst took %.1f ms, and a frame with no reload %.1f",
                contest->worst_ms, (clock_seconds() - start) * 1000);
}

static void stop_side(Side *side) {
    if (side->registry) {
        bench_run_stop(&side->run);
        registry_destroy(side->registry);
    }
}

static void stop(void *state) {
    Contest *contest = state;
    stop_side(&contest->threaded);
    stop_side(&contest->plain);
    free(contest->text.bytes);
    free(contest->path);
}

const BenchCase SHADER_RELOAD_CASE = {
    .name = "shader-reload",
    .summary = "the frame that takes in a saved effect, against compiling in it",
    .state_size = sizeof(Contest),
    .timed_steps = 20,
    .start = start,
    .before_step = await_compiler,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
