#include "support/test_node.h"
#include "support/test_show.h"

#include "param/value_text.h"
#include "render/program_cache.h"
#include "scene/scene_file.h"
#include "support/barrier_audit.h"
#include "support/test_graphics.h"

static Graphics *graphics;
static ProgramCache *cache;
static int errors_seen;

int open_gl(void **state) {
    (void)state;
    Reason reason;
    Problems problems = {0};
    graphics = test_graphics_open(&reason);
    if (!graphics) {
        fail_msg("%s", reason.text);
    }
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    barrier_audit_start();
    cache = program_cache_create(test_registry(), &problems);
    return problems_report(&problems);
}

int close_gl(void **state) {
    (void)state;
    program_cache_destroy(cache);
    graphics_close(graphics);
    return 0;
}

Graphics *test_graphics(void) {
    return graphics;
}

const CompiledClass *test_compiled(const NodeClass *class) {
    const CompiledClass *compiled = program_cache_get(cache, class);
    assert_non_null(compiled);
    return compiled;
}

int expect_no_gl_errors(void **state) {
    (void)state;
    int errors = gpu_error_count() - errors_seen;
    errors_seen += errors;
    return errors;
}

void test_node_set(TestNode *tested, const char *settings) {
    char *copy = text_copy(settings);
    char *rest = NULL;
    for (char *name = strtok_r(copy, "=; ", &rest); name; name = strtok_r(NULL, "=; ", &rest)) {
        int index = param_find(tested->knobs.table, name);
        assert_true(index >= 0);
        ParamValue value;
        Reason reason;
        assert_true(param_parse(&tested->knobs.table.rows[index], strtok_r(NULL, ";", &rest),
                                &value, &reason));
        knobs_set(&tested->knobs, index, &value);
    }
    free(copy);
}

static Instance *build(TestNode *tested, const NodeSpec *spec, uint32_t seed) {
    const CompiledClass *compiled = test_compiled(registry_class(spec));
    knobs_tick(&tested->knobs, true);
    Reason reason;
    Instance *instance = instance_create((InstancePlan){compiled,
                                                        tested->knobs.effective,
                                                        {tested->output.size, 1},
                                                        seed,
                                                        tested->instance,
                                                        &tested->signals},
                                         &reason);
    assert_non_null(instance);
    instance->node.image = tested->image.revision > 0 ? &tested->image : NULL;
    return instance;
}

static TestNode *create(const NodeSpec *spec, const Knobs *saved, Size size, uint32_t seed,
                        const char *settings) {
    TestNode *tested = memory_zeroed(1, sizeof *tested);
    tested->signals.brand = (NodeBrand){"", "", .palette = {.text = ""}};
    knobs_init(&tested->knobs, spec->params);
    for (int i = 0; saved && i < spec->params.count; i++) {
        knobs_load(&tested->knobs, i, &saved->knob[i].base);
    }
    test_node_set(tested, settings);
    tested->input = scope_texture(&tested->scope, GL_RGBA16F, size);
    tested->second = scope_texture(&tested->scope, GL_RGBA16F, size);
    tested->output = scope_texture(&tested->scope, GL_RGBA16F, size);
    tested->pixel_count = size.width * size.height;
    tested->pixels = memory_zeroed((size_t)tested->pixel_count, sizeof(float[4]));
    tested->instance = build(tested, spec, seed);
    return tested;
}

TestNode *test_node_create(const char *node, Size size, uint32_t seed, const char *settings) {
    return create(node_spec_find(test_nodes(), node), NULL, size, seed, settings);
}

TestNode *test_node_of(const NodeSpec *spec, Size size, const char *settings) {
    return create(spec, NULL, size, 1, settings);
}

TestNode *test_node_from_scene(FileText text, Size size, uint32_t seed, const char *settings) {
    Problems problems = {0};
    Scene *scene = scene_parse("scene", text, test_nodes(), &problems);
    assert_false(problems_report(&problems));
    const SceneNode *node = &scene->layers[0].chain.nodes[0];
    TestNode *tested = create(node->spec, &node->knobs, size, seed, settings);
    scene_destroy(scene);
    return tested;
}

void test_node_rebuild(TestNode *tested) {
    Instance *fresh = build(tested, &tested->instance->node.class->spec, 99);
    instance_destroy(tested->instance);
    tested->instance = fresh;
}

static void free_mesh(SourceImage *image) {
    mesh_free(&image->mesh);
    if (image->prepared) {
        image->free_prepared(image->prepared);
    }
}

void test_node_give_mesh(TestNode *tested, Mesh mesh) {
    Node *node = &tested->instance->node;
    free_mesh(&tested->image);
    tested->image = (SourceImage){.mesh = mesh, .revision = tested->image.revision + 1};
    node->class->prepare(&tested->image);
    node->image = &tested->image;
}

void test_node_destroy(TestNode *tested) {
    free_mesh(&tested->image);
    instance_destroy(tested->instance);
    knobs_free(&tested->knobs);
    scope_free(&tested->scope);
    free(tested->pixels);
    free(tested);
}

float test_node_knob(const TestNode *tested, const char *name, int part) {
    return tested->knobs.knob[param_find(tested->knobs.table, name)].base.part[part];
}

static NodeInput *new_input(TestNode *tested, const char *name, Size size, const float *pixels) {
    NodeInput *input = &tested->instance->node.inputs[param_find(tested->knobs.table, name)];
    *input = (NodeInput){.texture = scope_texture(&tested->scope, GL_RGBA16F, size)};
    texture_write(&input->texture, GL_FLOAT, pixels);
    return input;
}

void test_node_wire(TestNode *tested, const char *name, bool (*is_lit)(double x, double y)) {
    Size size = tested->output.size;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            float light = is_lit((x + 0.5) / size.width, (y + 0.5) / size.height);
            memcpy(tested->pixels[y * size.width + x], (float[]){light, light, light, light},
                   sizeof(float[4]));
        }
    }
    new_input(tested, name, size, tested->pixels[0]);
}

void test_node_wire_flow(TestNode *tested, const char *name, float right, float up) {
    new_input(tested, name, (Size){1, 1}, (float[]){right, up, 0, 0})->is_flow = true;
}

void test_node_step(TestNode *tested, int ticks) {
    for (int i = 0; i < ticks; i++) {
        knobs_tick(&tested->knobs, true);
        tested->signals.tick++;
        instance_tick(tested->instance, tested->knobs.effective, 1);
    }
}

void test_node_draw(TestNode *tested) {
    knobs_tick(&tested->knobs, true);
    instance_draw(
        tested->instance, tested->knobs.effective,
        &(NodeFrame){&tested->input, &tested->output, 0, &tested->second, tested->progress});
    texture_read(&tested->output, GL_RGBA, GL_FLOAT, tested->pixels);
}
