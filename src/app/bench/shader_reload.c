// What the render thread pays for a saved shader: taking in the new kit and drawing its first
// frame. The baseline compiles on the render thread too. Each save is new text, so no cache helps.
#include "app/bench/case.h"
#include "app/bench/contestant.h"
#include "app/engine.h"
#include "base/clock.h"
#include "show/cue.h"

static const Size FRAME = {64, 36}; // small, so that drawing does not hide the reload
static const char SCENE[] = "layers: {a: {chain: {physarum: {count: 10000}, trails: }}}";

typedef struct {
    Registry *registry;
    Engine engine;
    Texture output;
    double time;
} Side;

typedef struct {
    Scope scope;
    Side threaded;
    Side plain;
    char *path;
    FileText text;
    double worst_ms;
} Contest;

static void play_frame(Side *side) {
    side->time += 1 / 60.0;
    engine_advance(&side->engine, &(Record){.time = side->time, .ticks = 1});
    engine_draw(&side->engine, &side->output);
}

static bool start_side(Contest *contest, Side *side) {
    side->registry = registry_create();
    Show *show = show_create(registry_specs(side->registry));
    FileText scene = {(char *)SCENE, sizeof SCENE - 1};
    catalog_add_to_set(&show->catalog, catalog_store(&show->catalog, "bench.yaml", scene));
    show_cue_neighbour(show, &show->decks[0], 1);
    side->output = scope_texture(&contest->scope, GL_RGBA8, FRAME);
    if (!engine_start(&side->engine, show, side->registry, (Canvas){FRAME, 1})) {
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
    if (!contest->text.bytes || !start_side(contest, &contest->plain) ||
        !start_side(contest, &contest->threaded)) {
        return false;
    }
    workshop_start_thread(contest->threaded.engine.renderer->workshop,
                          window_second_context(bench.window), 1);
    return bench_check_scope(&contest->scope, problems);
}

static void save(const Contest *contest, Side *side) {
    char *text = text_format("#undef main\n#define main edited\n%s\n#undef main\n"
                             "void isf_main() { edited(); gl_FragColor *= 1.0 + %.7f; }\n",
                             contest->text.bytes, fmod(clock_seconds(), 100) / 100);
    workshop_reload(side->engine.renderer->workshop, contest->path, text);
    free(text);
}

static void await_compiler(void *state) {
    Contest *contest = state;
    save(contest, &contest->threaded);
    while (engine_backlog(&contest->threaded.engine).shaders > 0) {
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
        engine_stop(&side->engine);
        show_destroy(side->engine.show);
        registry_destroy(side->registry);
    }
}

static void stop(void *state) {
    Contest *contest = state;
    stop_side(&contest->threaded);
    stop_side(&contest->plain);
    scope_free(&contest->scope);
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
