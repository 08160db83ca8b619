// Every shipped program stays within the least that OpenGL 4.3 promises; llvmpipe offers far more.
#include "render/renderer.h"
#include "support/test_node.h"
#include "support/test_show.h"

typedef struct {
    int storage_blocks;
    int images;
    int samplers;
    int uniform_components;
} Needs;

static GLint property(GLuint program, GLenum interface, int index, GLenum which) {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, (GLuint)index, 1, &which, 1, NULL, &value);
    return value;
}

static GLint count_of(GLuint program, GLenum interface) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    return count;
}

static void add_uniform(Needs *needs, GLuint program, int index) {
    GLint type = property(program, GL_UNIFORM, index, GL_TYPE);
    GLint length = property(program, GL_UNIFORM, index, GL_ARRAY_SIZE);
    GLint unit = 0;
    if (type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY) {
        glGetUniformiv(program, property(program, GL_UNIFORM, index, GL_LOCATION), &unit);
        assert_in_range(unit + length, 1, 8);
        needs->images += length;
    } else if (type == GL_SAMPLER_2D || type == GL_SAMPLER_3D || type == GL_SAMPLER_BUFFER ||
               type == GL_UNSIGNED_INT_SAMPLER_2D) {
        needs->samplers += length;
    } else { // a driver may give even one float a whole vector
        needs->uniform_components += length * (type == GL_FLOAT_MAT4 ? 16 : 4);
    }
}

static Needs needs_of(GLuint program, GLenum referenced_by) {
    Needs needs = {0};
    for (int i = 0; i < count_of(program, GL_SHADER_STORAGE_BLOCK); i++) {
        assert_in_range(property(program, GL_SHADER_STORAGE_BLOCK, i, GL_BUFFER_BINDING), 0, 7);
        needs.storage_blocks += property(program, GL_SHADER_STORAGE_BLOCK, i, referenced_by);
    }
    for (int i = 0; i < count_of(program, GL_UNIFORM); i++) {
        if (property(program, GL_UNIFORM, i, GL_BLOCK_INDEX) < 0 &&
            property(program, GL_UNIFORM, i, referenced_by)) {
            add_uniform(&needs, program, i);
        }
    }
    return needs;
}

static Needs most;

static void check_program(const Program *program) {
    bool is_compute = program->spec->compute != NULL;
    Needs last = needs_of(program->id, is_compute ? GL_REFERENCED_BY_COMPUTE_SHADER
                                                  : GL_REFERENCED_BY_FRAGMENT_SHADER);
    Needs vertex = needs_of(program->id, GL_REFERENCED_BY_VERTEX_SHADER);
    const GLint *group = program->group_size;
    if (last.storage_blocks + last.images + !is_compute > 8 || last.samplers > 16 ||
        last.uniform_components > (is_compute ? 512 : 1024) || vertex.uniform_components > 1024 ||
        vertex.storage_blocks + vertex.images > 0 || group[0] * group[1] * group[2] > 1024 ||
        group[2] > 64) {
        fail_msg("%s needs more", is_compute ? program->spec->compute : program->spec->fragment);
    }
    most.images = last.images > most.images ? last.images : most.images;
}

static void check_class(const NodeClass *class) {
    const CompiledClass *compiled = test_compiled(class);
    for (int i = 0; node_class_program(class, i); i++) {
        check_program(compiled->programs[i]);
    }
}

TEST(no_program_needs_more_than_any_driver_must_give) {
    for (const NodeClass *const *class = RENDERER_SHADERS; *class; class ++) {
        check_class(*class);
    }
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(test_nodes(), i)); i++) {
        check_class(registry_class(spec));
    }
    assert_int_equal(most.images, 8); // the mould's ground, so the counting works
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(no_program_needs_more_than_any_driver_must_give),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
