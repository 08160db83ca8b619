// Both sides turn the same 128^3 field, a gyroid within a ball, into triangles with normals.
#include "app/bench/case.h"
#include "app/bench/contestant.h"
#include "nodes/parts/isosurface.h"

static const Extent FIELD = {128, 128, 128};

static const ProgramSpec GYROID = {.compute = "bench/gyroid.comp"};
static const ProgramSpec PLAIN_CUBES = {.compute = "bench/plain_cubes.comp"};

static void init_surface(Node *node) {
    isosurface_init(node->state, node, FIELD, isosurface_ample_vertices(FIELD));
}

static void fill_field(Node *node, const void *earlier) {
    (void)earlier;
    const Isosurface *surface = node->state;
    Pass pass = node_pass(node, &GYROID);
    bind_volume_image(0, &surface->field, GL_WRITE_ONLY);
    pass_dispatch_volume(pass, FIELD);
}

static void extract(Node *node) {
    isosurface_extract(node->state, node);
}

static const Param ROWS[] = {{"period", PARAM_FLOAT, "40", 4, 128, .help = "In voxels"}};

static const NodeClass GYROID_NODE = {
    .spec = {"gyroid", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(GYROID), ISOSURFACE_PROGRAMS, ONE(PREFIX_SUM_PROGRAM)),
    .state_size = sizeof(Isosurface),
    .init = init_surface,
    .start = fill_field,
    .step = extract,
};

enum { PLAIN_MOST_VERTICES = (16 << 20) / sizeof(SurfaceVertex) };

typedef struct {
    Contestant gyroid;
    Scope scope;
    const Program *plain;
    GLuint vertex_count;
    GLuint vertices;
} Contest;

static const Isosurface *surface_of(const Contest *contest) {
    return contest->gyroid.instance->node.state;
}

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    Programs *programs = bench.programs;
    contestant_init(&contest->gyroid, &GYROID_NODE, programs, problems);
    contest->plain = programs_add(programs, &PLAIN_CUBES, "", problems);
    contest->vertex_count = scope_buffer(&contest->scope, sizeof(GLuint), NULL);
    contest->vertices =
        scope_buffer(&contest->scope, PLAIN_MOST_VERTICES * sizeof(SurfaceVertex), NULL);
    return bench_check_scope(&contest->scope, problems) &&
           contestant_enter(&contest->gyroid, (Size){16, 16}, problems);
}

static void step(void *state) {
    contestant_step(&((Contest *)state)->gyroid);
}

static void baseline_step(void *state, int slices) {
    (void)slices;
    Contest *contest = state;
    buffer_clear(contest->vertex_count);
    Pass pass = pass_begin(contest->plain);
    bind_volume_image(0, &surface_of(contest)->field, GL_READ_ONLY);
    bind_storage(0, contest->vertex_count);
    bind_storage(1, surface_of(contest)->cases);
    bind_storage(2, contest->vertices);
    pass_dispatch_volume(pass, FIELD);
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    SurfacePlan plan;
    GLuint plain_vertices = 0;
    buffer_read(surface_of(contest)->plan, sizeof plan, &plan);
    buffer_read(contest->vertex_count, sizeof plain_vertices, &plain_vertices);
    text_append(facts, ", %u triangles (the baseline %u)", plan.index_count / 3,
                plain_vertices / 3);
}

static void stop(void *state) {
    Contest *contest = state;
    contestant_free(&contest->gyroid);
    scope_free(&contest->scope);
}

const BenchCase ISOSURFACE_128_CASE = {
    .name = "isosurface-128",
    .summary = "a 128^3 field meshed, against one pass over every cell",
    .state_size = sizeof(Contest),
    .warming_steps = 2,
    .timed_steps = 20,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
