// Both sides turn the same 128^3 field, a gyroid within a ball, into triangles with normals.
#include "bench/case.h"
#include "bench/subject.h"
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
    BenchSubject gyroid;
    const Program *plain;
    GLuint vertex_count;
    GLuint vertices;
} Comparison;

static const Isosurface *surface_of(const Comparison *comparison) {
    return comparison->gyroid.instance->node.state;
}

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    Programs *programs = bench.programs;
    subject_init(&comparison->gyroid, &GYROID_NODE, programs, problems);
    comparison->plain = programs_add(programs, &PLAIN_CUBES, "", problems);
    comparison->vertex_count = scope_buffer(bench.scope, sizeof(GLuint), NULL);
    comparison->vertices =
        scope_buffer(bench.scope, PLAIN_MOST_VERTICES * sizeof(SurfaceVertex), NULL);
    return bench_check_scope(bench.scope, problems) &&
           subject_start(&comparison->gyroid, (Size){16, 16}, problems);
}

static void step(void *state) {
    subject_step(&((Comparison *)state)->gyroid);
}

static void baseline_step(void *state) {
    Comparison *comparison = state;
    buffer_clear(comparison->vertex_count);
    Pass pass = pass_begin(comparison->plain);
    bind_volume_image(0, &surface_of(comparison)->field, GL_READ_ONLY);
    bind_storage(0, comparison->vertex_count);
    bind_storage(1, surface_of(comparison)->cases);
    bind_storage(2, comparison->vertices);
    pass_dispatch_volume(pass, FIELD);
}

static void describe(void *state, TextBuilder *facts) {
    Comparison *comparison = state;
    SurfacePlan plan;
    GLuint plain_vertices = 0;
    buffer_read(surface_of(comparison)->plan, sizeof plan, &plan);
    buffer_read(comparison->vertex_count, sizeof plain_vertices, &plain_vertices);
    text_append(facts, ", %u triangles (the baseline %u)", plan.index_count / 3,
                plain_vertices / 3);
}

static void stop(void *state) {
    Comparison *comparison = state;
    subject_free(&comparison->gyroid);
}

const BenchCase ISOSURFACE_128_CASE = {
    .name = "isosurface-128",
    .summary = "a 128^3 field meshed, against one pass over every cell",
    .state_size = sizeof(Comparison),
    .warming_steps = 2,
    .timed_steps = 20,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
