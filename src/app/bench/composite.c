// Both sides take four decks' pictures through bloom and the master to an 8-bit frame. The baseline
// has the same shaders, but gives each deck a pass of its own, and the glow another.
#include "app/bench/case.h"
#include "app/bench/contestant.h"
#include "base/maths.h"
#include "nodes/registry.h"
#include "render/master.h"

extern const NodeClass BLOOM_NODE;

static const Size FRAME = {1920, 1080};
static const ProgramSpec DECK = {.fragment = "bench/deck.frag"};
enum { OWN, BASELINE };

typedef struct {
    Registry *registry;
    Show *show; // for the decks' and the master's defaults
    NodeKit compositor_kit;
    NodeKit master_kit;
    Compositor compositor;
    Contestant bloom;
    Scope scope;
    Texture decks[DECK_COUNT];
    Master masters[2];
    Texture outputs[2];
} Contest;

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    contest->registry = registry_create();
    contest->show = show_create(registry_specs(contest->registry));
    contest->compositor_kit = node_kit_build(&COMPOSITOR_SHADERS, bench.programs, problems);
    contest->master_kit = node_kit_build(&MASTER_SHADERS, bench.programs, problems);
    const Program *deck = programs_add(bench.programs, &DECK, "", problems);
    contestant_init(&contest->bloom, &BLOOM_NODE, bench.programs, problems);

    Scope *scope = &contest->scope;
    compositor_init(&contest->compositor, contest->compositor_kit.programs);
    scope->failed = !compositor_resize(&contest->compositor, FRAME, &scope->reason);
    for (int side = OWN; side <= BASELINE; side++) {
        contest->outputs[side] = scope_texture(scope, GL_RGBA8, FRAME);
        if (!master_init(&contest->masters[side], contest->master_kit.programs)) {
            return bench_check_scope(&contest->masters[side].scope, problems);
        }
    }
    for (int i = 0; i < DECK_COUNT; i++) {
        contest->decks[i] = scope_texture(scope, GL_RGBA16F, FRAME);
    }
    if (!bench_check_scope(scope, problems) ||
        !contestant_enter(&contest->bloom, FRAME, problems)) {
        return false;
    }
    for (int i = 0; i < DECK_COUNT; i++) {
        pass_float(pass_begin(deck), "deck", (float)i);
        cover(&contest->decks[i]);
    }
    return true;
}

static void composite(Contest *contest, int side) {
    Compositor *compositor = &contest->compositor;
    Stack stack = {0};
    for (int i = 0; i < DECK_COUNT; i++) {
        int mode = (int)knobs_value(&contest->show->decks[i].knobs, DECK_BLEND);
        compositor_lay(compositor, &stack, &contest->decks[i], mode, i == 0 ? 1 : 0.7f);
        if (side == BASELINE) {
            compositor_flatten(compositor, &stack);
        }
    }
    Shot shot = {.brightness = 1};
    NodeFrame frame = {compositor_flatten(compositor, &stack),
                       .glow = side == OWN ? &shot.glow : NULL};
    frame.output = compositor_borrow(compositor);
    contestant_draw(&contest->bloom, &frame);
    shot.picture = side == OWN ? frame.input : frame.output;
    master_present(&contest->masters[side], contest->show, shot, TICK_SECONDS,
                   (Outputs){.wall = &contest->outputs[side]});
    compositor_return(compositor, frame.input);
    compositor_return(compositor, frame.output);
}

static void step(void *state) {
    composite(state, OWN);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    composite(state, BASELINE);
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    Mismatch mismatch = bench_compare(&contest->outputs[OWN], &contest->outputs[BASELINE], 0);
    text_append(facts, "; the pictures differ by at most %.0f of 255", 255 * mismatch.largest);
}

static void stop(void *state) {
    Contest *contest = state;
    master_free(&contest->masters[OWN]);
    master_free(&contest->masters[BASELINE]);
    scope_free(&contest->scope);
    contestant_free(&contest->bloom);
    compositor_free(&contest->compositor);
    node_kit_free(&contest->master_kit);
    node_kit_free(&contest->compositor_kit);
    show_destroy(contest->show);
    registry_destroy(contest->registry);
}

const BenchCase COMPOSITE_CASE = {
    .name = "composite",
    .summary = "four decks, bloom and the master at 1920x1080, against a pass for each step",
    .state_size = sizeof(Contest),
    .warming_steps = 3,
    .timed_steps = 30,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
