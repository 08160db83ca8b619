#include "support/specimen.h"
#include "support/stage.h"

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

void specimen_set(Specimen *specimen, const char *settings) {
    char *copy = text_copy(settings);
    char *rest = NULL;
    for (char *name = strtok_r(copy, "=; ", &rest); name; name = strtok_r(NULL, "=; ", &rest)) {
        int index = param_find(specimen->knobs.table, name);
        assert_true(index >= 0);
        ParamValue value;
        Reason reason;
        assert_true(param_parse(&specimen->knobs.table.rows[index], strtok_r(NULL, ";", &rest),
                                &value, &reason));
        knobs_set(&specimen->knobs, index, &value);
    }
    free(copy);
}

static Instance *build(Specimen *specimen, const NodeSpec *spec, uint32_t seed) {
    const CompiledClass *compiled = test_compiled(registry_class(spec));
    knobs_tick(&specimen->knobs, true);
    Reason reason;
    Instance *instance = instance_create((InstancePlan){compiled,
                                                        specimen->knobs.effective,
                                                        {specimen->output.size, 1},
                                                        seed,
                                                        specimen->instance,
                                                        &specimen->signals},
                                         &reason);
    assert_non_null(instance);
    instance->node.image = specimen->image.revision > 0 ? &specimen->image : NULL;
    return instance;
}

static Specimen *create(const NodeSpec *spec, const Knobs *saved, Size size, uint32_t seed,
                        const char *settings) {
    Specimen *specimen = memory_zeroed(1, sizeof *specimen);
    specimen->signals.brand = (NodeBrand){"", "", .palette = {.text = ""}};
    knobs_init(&specimen->knobs, spec->params);
    for (int i = 0; saved && i < spec->params.count; i++) {
        knobs_load(&specimen->knobs, i, &saved->knob[i].base);
    }
    specimen_set(specimen, settings);
    specimen->input = scope_texture(&specimen->scope, GL_RGBA16F, size);
    specimen->second = scope_texture(&specimen->scope, GL_RGBA16F, size);
    specimen->output = scope_texture(&specimen->scope, GL_RGBA16F, size);
    specimen->pixel_count = size.width * size.height;
    specimen->pixels = memory_zeroed((size_t)specimen->pixel_count, sizeof(float[4]));
    specimen->instance = build(specimen, spec, seed);
    return specimen;
}

Specimen *specimen_create(const char *node, Size size, uint32_t seed, const char *settings) {
    return create(node_spec_find(test_nodes(), node), NULL, size, seed, settings);
}

Specimen *specimen_of(const NodeSpec *spec, Size size, const char *settings) {
    return create(spec, NULL, size, 1, settings);
}

Specimen *specimen_from_scene(FileText text, Size size, uint32_t seed, const char *settings) {
    Problems problems = {0};
    Scene *scene = scene_parse("scene", text, test_nodes(), &problems);
    assert_false(problems_report(&problems));
    const SceneNode *node = &scene->layers[0].chain.nodes[0];
    Specimen *specimen = create(node->spec, &node->knobs, size, seed, settings);
    scene_destroy(scene);
    return specimen;
}

void specimen_rebuild(Specimen *specimen) {
    Instance *fresh = build(specimen, &specimen->instance->node.class->spec, 99);
    instance_destroy(specimen->instance);
    specimen->instance = fresh;
}

static void free_mesh(SourceImage *image) {
    mesh_free(&image->mesh);
    if (image->prepared) {
        image->free_prepared(image->prepared);
    }
}

void specimen_give_mesh(Specimen *specimen, Mesh mesh) {
    Node *node = &specimen->instance->node;
    free_mesh(&specimen->image);
    specimen->image = (SourceImage){.mesh = mesh, .revision = specimen->image.revision + 1};
    node->class->prepare(&specimen->image);
    node->image = &specimen->image;
}

void specimen_destroy(Specimen *specimen) {
    free_mesh(&specimen->image);
    instance_destroy(specimen->instance);
    knobs_free(&specimen->knobs);
    scope_free(&specimen->scope);
    free(specimen->pixels);
    free(specimen);
}

float specimen_knob(const Specimen *specimen, const char *name, int part) {
    return specimen->knobs.knob[param_find(specimen->knobs.table, name)].base.part[part];
}

static NodeInput *new_input(Specimen *specimen, const char *name, Size size, const float *pixels) {
    NodeInput *input = &specimen->instance->node.inputs[param_find(specimen->knobs.table, name)];
    *input = (NodeInput){.texture = scope_texture(&specimen->scope, GL_RGBA16F, size)};
    texture_write(&input->texture, GL_FLOAT, pixels);
    return input;
}

void specimen_wire(Specimen *specimen, const char *name, bool (*is_lit)(double x, double y)) {
    Size size = specimen->output.size;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            float light = is_lit((x + 0.5) / size.width, (y + 0.5) / size.height);
            memcpy(specimen->pixels[y * size.width + x], (float[]){light, light, light, light},
                   sizeof(float[4]));
        }
    }
    new_input(specimen, name, size, specimen->pixels[0]);
}

void specimen_wire_flow(Specimen *specimen, const char *name, float right, float up) {
    new_input(specimen, name, (Size){1, 1}, (float[]){right, up, 0, 0})->is_flow = true;
}

void specimen_step(Specimen *specimen, int ticks) {
    for (int i = 0; i < ticks; i++) {
        knobs_tick(&specimen->knobs, true);
        specimen->signals.tick++;
        instance_tick(specimen->instance, specimen->knobs.effective, 1);
    }
}

void specimen_draw(Specimen *specimen) {
    knobs_tick(&specimen->knobs, true);
    instance_draw(specimen->instance, specimen->knobs.effective,
                  &(NodeFrame){&specimen->input, &specimen->output, 0, &specimen->second,
                               specimen->progress});
    texture_read(&specimen->output, GL_RGBA, GL_FLOAT, specimen->pixels);
}
