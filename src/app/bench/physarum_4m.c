// Both sides run Jones's plain rule on 4M agents at 1920x1080, and colour a frame after each step.
#include "app/bench/case.h"
#include "app/bench/contestant.h"
#include "base/maths.h"
#include "nodes/physarum/physarum.h"

static const Size GRID = {1920, 1080};
enum { AGENTS = 4000000, BASELINE_AGENT_BYTES = 16 };

// Jones's values, in cells and degrees.
static const float SENSOR_DISTANCE = 9, SENSOR_ANGLE = 22.5f, TURN_ANGLE = 45, STEP_SIZE = 1;
static const float KEEP = 0.9f;

static const ProgramSpec PLAIN_SEED = {.compute = "bench/plain_move.comp", .defines = {"SEED"}};
static const ProgramSpec PLAIN_MOVE = {.compute = "bench/plain_move.comp"};
static const ProgramSpec PLAIN_BLUR = {.compute = "bench/plain_blur.comp"};
static const ProgramSpec PLAIN_PAINT = {.fragment = "bench/plain_paint.frag"};

typedef struct {
    Scope scope;
    Texture picture;

    Contestant mould;
    Contestant small_mould; // a tenth of the agents, on the same grid

    const Program *move;
    const Program *blur;
    const Program *paint;
    GLuint agents;
    Texture trails[2];
    unsigned steps;
} Contest;

static void set_jones_rule(Contestant *mould) {
    float percent_a_cell = 100.0f / (float)GRID.height;
    contestant_set(mould, "count", AGENTS);
    contestant_set(mould, "sensor_distance", SENSOR_DISTANCE * percent_a_cell);
    contestant_set(mould, "sensor_angle", SENSOR_ANGLE);
    contestant_set(mould, "turn_angle", TURN_ANGLE);
    contestant_set(mould, "step_size", STEP_SIZE * percent_a_cell);
    contestant_set(mould, "sensor_distance_dense", 1);
    contestant_set(mould, "sensor_angle_dense", 1);
    contestant_set(mould, "turn_angle_dense", 1);
    contestant_set(mould, "step_size_dense", 1);
    contestant_set(mould, "decay", -logf(KEEP) * TICKS_PER_SECOND);
    contestant_set(mould, "step_spread", 0);
    contestant_set(mould, "respawn", 0);
}

static void run_plain_agents(Contest *contest, const Program *program) {
    Pass pass = pass_begin(program);
    pass_uint(pass, "seed", ++contest->steps);
    pass_floats(pass, "rule",
                (float[]){SENSOR_DISTANCE, radians(SENSOR_ANGLE), radians(TURN_ANGLE), STEP_SIZE},
                4);
    bind_storage(0, contest->agents);
    bind_image(0, &contest->trails[0], GL_READ_WRITE);
    pass_dispatch(pass, (Size){AGENTS, 1});
}

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    Programs *programs = bench.programs;
    contestant_init(&contest->mould, &PHYSARUM_NODE, programs, problems);
    set_jones_rule(&contest->mould);
    contestant_init(&contest->small_mould, &PHYSARUM_NODE, programs, problems);
    set_jones_rule(&contest->small_mould);
    contestant_set(&contest->small_mould, "count", AGENTS / 10.0f);
    const Program *seed = programs_add(programs, &PLAIN_SEED, "", problems);
    contest->move = programs_add(programs, &PLAIN_MOVE, "", problems);
    contest->blur = programs_add(programs, &PLAIN_BLUR, "", problems);
    contest->paint = programs_add(programs, &PLAIN_PAINT, "", problems);

    Scope *scope = &contest->scope;
    contest->picture = scope_texture(scope, GL_RGBA16F, GRID);
    contest->agents = scope_buffer(scope, (size_t)AGENTS * BASELINE_AGENT_BYTES, NULL);
    contest->trails[0] = scope_texture(scope, GL_R32UI, GRID);
    contest->trails[1] = scope_texture(scope, GL_R32UI, GRID);
    if (!bench_check_scope(scope, problems) || !contestant_enter(&contest->mould, GRID, problems) ||
        !contestant_enter(&contest->small_mould, GRID, problems)) {
        return false;
    }
    run_plain_agents(contest, seed);
    return true;
}

static void play(Contest *contest, Contestant *mould) {
    contestant_step(mould);
    contestant_draw(mould, &(NodeFrame){.output = &contest->picture});
}

static void step(void *state) {
    play(state, &((Contest *)state)->mould);
}

static void tenth_step(void *state) {
    play(state, &((Contest *)state)->small_mould);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    Contest *contest = state;
    run_plain_agents(contest, contest->move);

    Pass blur = pass_begin(contest->blur);
    pass_float(blur, "keep", KEEP);
    bind_image(0, &contest->trails[0], GL_READ_ONLY);
    bind_image(1, &contest->trails[1], GL_WRITE_ONLY);
    pass_dispatch(blur, GRID);
    textures_swap(contest->trails);

    pass_begin(contest->paint);
    bind_sampler(0, &contest->trails[0]);
    cover(&contest->picture);
}

static void stop(void *state) {
    Contest *contest = state;
    contestant_free(&contest->mould);
    contestant_free(&contest->small_mould);
    scope_free(&contest->scope);
}

const BenchCase PHYSARUM_4M_CASE = {
    .name = "physarum-4m",
    .summary = "4M agents at 1920x1080, stepped and coloured",
    .state_size = sizeof(Contest),
    .warming_steps = 96, // the network has formed by then
    .timed_steps = 64,   // whole rounds of sorting
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .tenth_step = tenth_step,
    .stop = stop,
};
