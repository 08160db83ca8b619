// Both sides run Jones's plain rule on 4M agents at 1920x1080, and colour a frame after each step.
#include "base/maths.h"
#include "bench/case.h"
#include "bench/subject.h"
#include "nodes/physarum/state.h"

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
    Texture picture;

    BenchSubject mould;
    BenchSubject small_mould; // a tenth of the agents, on the same grid

    const Program *move;
    const Program *blur;
    const Program *paint;
    GLuint agents;
    Texture trails[2];
    unsigned steps;
} Comparison;

static void set_jones_rule(BenchSubject *mould) {
    float percent_a_cell = 100.0f / (float)GRID.height;
    subject_set(mould, "count", AGENTS);
    subject_set(mould, "sensor_distance", SENSOR_DISTANCE * percent_a_cell);
    subject_set(mould, "sensor_angle", SENSOR_ANGLE);
    subject_set(mould, "turn_angle", TURN_ANGLE);
    subject_set(mould, "step_size", STEP_SIZE * percent_a_cell);
    subject_set(mould, "sensor_distance_dense", 1);
    subject_set(mould, "sensor_angle_dense", 1);
    subject_set(mould, "turn_angle_dense", 1);
    subject_set(mould, "step_size_dense", 1);
    subject_set(mould, "decay", -logf(KEEP) * TICKS_PER_SECOND);
    subject_set(mould, "step_spread", 0);
    subject_set(mould, "respawn", 0);
}

static void run_plain_agents(Comparison *comparison, const Program *program) {
    Pass pass = pass_begin(program);
    pass_uint(pass, "seed", ++comparison->steps);
    pass_floats(pass, "rule",
                (float[]){SENSOR_DISTANCE, radians(SENSOR_ANGLE), radians(TURN_ANGLE), STEP_SIZE},
                4);
    bind_storage(0, comparison->agents);
    bind_image(0, &comparison->trails[0], GL_READ_WRITE);
    pass_dispatch(pass, (Size){AGENTS, 1});
}

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    Programs *programs = bench.programs;
    subject_init(&comparison->mould, &PHYSARUM_NODE, programs, problems);
    set_jones_rule(&comparison->mould);
    subject_init(&comparison->small_mould, &PHYSARUM_NODE, programs, problems);
    set_jones_rule(&comparison->small_mould);
    subject_set(&comparison->small_mould, "count", AGENTS / 10.0f);
    const Program *seed = programs_add(programs, &PLAIN_SEED, "", problems);
    comparison->move = programs_add(programs, &PLAIN_MOVE, "", problems);
    comparison->blur = programs_add(programs, &PLAIN_BLUR, "", problems);
    comparison->paint = programs_add(programs, &PLAIN_PAINT, "", problems);

    Scope *scope = bench.scope;
    comparison->picture = scope_texture(scope, GL_RGBA16F, GRID);
    comparison->agents = scope_buffer(scope, (size_t)AGENTS * BASELINE_AGENT_BYTES, NULL);
    comparison->trails[0] = scope_texture(scope, GL_R32UI, GRID);
    comparison->trails[1] = scope_texture(scope, GL_R32UI, GRID);
    if (!bench_check_scope(scope, problems) || !subject_start(&comparison->mould, GRID, problems) ||
        !subject_start(&comparison->small_mould, GRID, problems)) {
        return false;
    }
    run_plain_agents(comparison, seed);
    return true;
}

static void play(Comparison *comparison, BenchSubject *mould) {
    subject_step(mould);
    subject_draw(mould, &(NodeFrame){.output = &comparison->picture});
}

static void step(void *state) {
    play(state, &((Comparison *)state)->mould);
}

static void tenth_step(void *state) {
    play(state, &((Comparison *)state)->small_mould);
}

static void baseline_step(void *state) {
    Comparison *comparison = state;
    run_plain_agents(comparison, comparison->move);

    Pass blur = pass_begin(comparison->blur);
    pass_float(blur, "keep", KEEP);
    bind_image(0, &comparison->trails[0], GL_READ_ONLY);
    bind_image(1, &comparison->trails[1], GL_WRITE_ONLY);
    pass_dispatch(blur, GRID);
    textures_swap(comparison->trails);

    pass_begin(comparison->paint);
    bind_sampler(0, &comparison->trails[0]);
    cover(&comparison->picture);
}

static void stop(void *state) {
    Comparison *comparison = state;
    subject_free(&comparison->mould);
    subject_free(&comparison->small_mould);
}

const BenchCase PHYSARUM_4M_CASE = {
    .name = "physarum-4m",
    .summary = "4M agents at 1920x1080, stepped and coloured",
    .state_size = sizeof(Comparison),
    .warming_steps = 96, // the network has formed by then
    .timed_steps = 64,   // whole rounds of sorting
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .tenth_step = tenth_step,
    .stop = stop,
};
