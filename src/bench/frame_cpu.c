// The render thread's own work on a frame of four decks with 200 routes, while a knob is turned.
// The calls that set the GPU working are dropped; those that set state still reach the driver.
// There is no plainer way to do this, so the baseline is a smaller show: the first deck as shipped.
#include "base/maths.h"
#include "bench/case.h"
#include "bench/dry_gl.h"
#include "bench/run.h"
#include "control/feedback.h"
#include "live/checkpoint_writer.h"
#include "scene/scene_addresses.h"

static const Size FRAME = {160, 90};
enum { ROUTES = 200 };

typedef struct {
    OffscreenShow run;
    SharedState *shared;
    CheckpointWriter *checkpoints;
} Side;

typedef struct {
    Side full;
    Side small;
    int routes;
} Comparison;

// A scene's own routes again and again, until it has its share.
static void multiply_routes(Scene *scene, int count) {
    for (int original = 0; scene->route_count < count; original++) {
        Route copy = scene->routes[original];
        text_put(copy.name, sizeof copy.name, "copy_%d", original);
        knobs_init(&copy.knobs, ROUTE_PARAMS);
        for (int row = 0; row < ROUTE_PARAMS.count; row++) {
            knobs_load(&copy.knobs, row, &scene->routes[original].knobs.knob[row].base);
        }
        knobs_load(&copy.knobs, ROUTE_AMOUNT, &(ParamValue){.part = {0.01f}});
        int at = scene->route_count;
        ARRAY_APPEND(scene->routes, scene->route_count);
        scene->routes[at] = copy;
    }
    // The routes have moved in memory, and some are the targets of others.
    for (Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        char to[PARAM_TEXT_SIZE];
        text_put(to, sizeof to, "%s", route->knobs.knob[ROUTE_TO].base.text);
        route_connect(scene, route, ROUTE_TO, to, &(Reason){0});
    }
}

static bool start_side(Registry *registry, Side *side, int decks, Problems *problems) {
    TextList scenes = {(char *[]){"undertow", "spores", "mitosis", "baitball"}, decks};
    if (!bench_run_start(&side->run, registry, &scenes, FRAME, problems)) {
        return false;
    }
    side->shared =
        memory_zeroed(1, sizeof(SharedState)); // its show has not begun, so no file is written
    side->checkpoints = checkpoint_writer_start(side->run.engine.show, &(Opening){.checkpoint = ""},
                                                (CheckpointPlan){.path = ""}, side->shared);
    return true;
}

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    if (!start_side(bench.registry, &comparison->full, DECK_COUNT, problems)) {
        return false;
    }
    for (int i = 0; i < DECK_COUNT; i++) {
        Scene *scene = deck_newest(&comparison->full.run.engine.show->mixer.decks[i]);
        int share = (ROUTES - comparison->routes) / (DECK_COUNT - i);
        multiply_routes(scene, scene->route_count > 0 ? share : 0);
        comparison->routes += scene->route_count;
    }
    return start_side(bench.registry, &comparison->small, 1, problems);
}

static void play_frame(Side *side) {
    Engine *engine = &side->run.engine;
    double time = (double)engine->show->frames / TICKS_PER_SECOND;
    float wave = (float)fraction(time);
    Event turn = {EVENT_MESSAGE, time, .message = {"/deck/1/macro/1", {wave}, .number_count = 1}};
    FrameInput input = {time, 1, .events = &turn, .event_count = 1};
    for (int i = 0; i < FEATURE_COUNT; i++) {
        input.audio.value[i] = 1 - wave;
    }
    dry_gl_toggle();
    engine_advance(engine, &input);
    checkpoint_writer_follow(side->checkpoints, time);
    feedback_send(&engine->instrument->feedback, time);
    engine_draw(engine, &side->run.output);
    dry_gl_toggle();
}

static void step(void *state) {
    play_frame(&((Comparison *)state)->full);
}

static void baseline_step(void *state) {
    play_frame(&((Comparison *)state)->small);
}

static void describe(void *state, TextBuilder *facts) {
    text_append(facts, "; %d routes", ((Comparison *)state)->routes);
}

static void stop_side(Side *side) {
    if (side->checkpoints) {
        checkpoint_writer_stop(side->checkpoints);
        free(side->shared);
    }
    bench_run_stop(&side->run);
}

static void stop(void *state) {
    Comparison *comparison = state;
    stop_side(&comparison->full);
    stop_side(&comparison->small);
}

const BenchCase FRAME_CPU_CASE = {
    .name = "frame-cpu",
    .summary =
        "the CPU's part of a frame of four decks, against that of one, so the ratio is no speed-up",
    .state_size = sizeof(Comparison),
    .warming_steps = 120,
    .timed_steps = 1200,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
