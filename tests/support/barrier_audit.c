#include "support/barrier_audit.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

enum { TEXTURE, BUFFER, PROGRAM, MOST_OBJECTS = 4096, MOST_TOUCHES = 64 };
enum { READ, WRITE };
static const GLbitfield SHADER_WRITES =
    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT;
static const GLbitfield SHADER_READS = GL_TEXTURE_FETCH_BARRIER_BIT | GL_UNIFORM_BARRIER_BIT |
                                       GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT |
                                       GL_ELEMENT_ARRAY_BARRIER_BIT;

typedef struct {
    int kind;
    GLuint name;
    GLbitfield bit; // that the specification gives to this way of reaching it
    int how;
} Touch;

typedef struct {
    int kind;
    GLuint name;
    // The bits that no barrier has had since it was last written by a shader, or read by one.
    GLbitfield before_any_use;
    GLbitfield before_a_store;
    // A bit for each of a program's storage blocks.
    unsigned looked_up;
    unsigned read_only;
} Object;

static _Thread_local bool is_audited;
static Object objects[MOST_OBJECTS];
static int object_count;
static Touch touches[MOST_TOUCHES];
static int touch_count;
static GLbitfield issued, ignored;

static GLuint state(GLenum which) {
    GLint value = 0;
    glGetIntegerv(which, &value);
    return (GLuint)value;
}

static GLuint state_at(GLenum which, int index) {
    GLint value = 0;
    glGetIntegeri_v(which, (GLuint)index, &value);
    return (GLuint)value;
}

// Not a table by name, as some drivers never use a name twice.
static Object *object_of(int kind, GLuint name) {
    for (Object *each = objects; each < objects + object_count; each++) {
        if (each->name == name && each->kind == kind) {
            return each;
        }
    }
    assert(object_count < MOST_OBJECTS);
    objects[object_count] = (Object){.kind = kind, .name = name};
    return &objects[object_count++];
}

static void touch(int kind, GLuint name, GLbitfield bit, int how) {
    assert(touch_count < MOST_TOUCHES);
    if (name) {
        touches[touch_count++] = (Touch){kind, name, bit, how};
    }
}

static bool is_store(const Touch *each) {
    return each->how == WRITE && (each->bit & SHADER_WRITES);
}

static void judge(const char *command) {
    for (const Touch *each = touches; each < touches + touch_count; each++) {
        const Object *object = object_of(each->kind, each->name);
        if (each->bit & (object->before_any_use | (is_store(each) ? object->before_a_store : 0))) {
            char text[128];
            text_put(text, sizeof text, "%s uses %s %u without the barrier 0x%x", command,
                     each->kind == TEXTURE ? "texture" : "buffer", each->name, each->bit);
            gpu_report_misuse(text);
        }
    }
    for (const Touch *each = touches; each < touches + touch_count; each++) {
        Object *object = object_of(each->kind, each->name);
        object->before_any_use |= is_store(each) ? GL_ALL_BARRIER_BITS : 0;
        object->before_a_store |= each->bit & (SHADER_READS | SHADER_WRITES) ? SHADER_WRITES : 0;
    }
    touch_count = 0;
}

static GLint property(GLuint program, GLenum interface, int index, GLenum which) {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, (GLuint)index, 1, &which, 1, NULL, &value);
    return value;
}

static int count_of(GLuint program, GLenum interface) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    return count;
}

// A block counts as active even in a program that never names it.
static GLuint buffer_of_block(GLuint program, GLenum interface, int index, GLenum bindings) {
    bool is_used = property(program, interface, index, GL_REFERENCED_BY_VERTEX_SHADER) ||
                   property(program, interface, index, GL_REFERENCED_BY_FRAGMENT_SHADER) ||
                   property(program, interface, index, GL_REFERENCED_BY_COMPUTE_SHADER);
    return is_used ? state_at(bindings, property(program, interface, index, GL_BUFFER_BINDING)) : 0;
}

static bool reads_only(GLuint program, int index) {
    char declaration[128] = "readonly buffer ";
    size_t start = strlen(declaration);
    glGetProgramResourceName(program, GL_SHADER_STORAGE_BLOCK, (GLuint)index,
                             (GLsizei)(sizeof declaration - start), NULL, declaration + start);
    GLuint shaders[2];
    GLsizei count = 0;
    glGetAttachedShaders(program, 2, &count, shaders);
    bool is_read_only = false;
    for (int i = 0; i < count; i++) {
        static char source[1 << 18];
        glGetShaderSource(shaders[i], sizeof source, NULL, source);
        is_read_only |= strstr(source, declaration) != NULL;
    }
    return is_read_only;
}

static bool may_write_block(GLuint program, int index) {
    Object *known = object_of(PROGRAM, program);
    if (!(known->looked_up >> index & 1)) {
        known->looked_up |= 1U << index;
        known->read_only |= (unsigned)reads_only(program, index) << index;
    }
    return !(known->read_only >> index & 1);
}

static void touch_sampler(GLint type, int unit) {
    GLenum binding =
        type == GL_SAMPLER_2D || type == GL_UNSIGNED_INT_SAMPLER_2D || type == GL_SAMPLER_2D_SHADOW
            ? GL_TEXTURE_BINDING_2D
        : type == GL_SAMPLER_3D || type == GL_UNSIGNED_INT_SAMPLER_3D ? GL_TEXTURE_BINDING_3D
                                                                      : GL_TEXTURE_BINDING_CUBE_MAP;
    GLuint active = state(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    if (type == GL_SAMPLER_BUFFER) {
        GLint buffer = 0;
        glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING,
                                 &buffer);
        touch(BUFFER, (GLuint)buffer, GL_TEXTURE_FETCH_BARRIER_BIT, READ);
    } else {
        touch(TEXTURE, state(binding), GL_TEXTURE_FETCH_BARRIER_BIT, READ);
    }
    glActiveTexture(active);
}

static void touch_uniform(GLuint program, int index) {
    GLint type = property(program, GL_UNIFORM, index, GL_TYPE);
    bool is_image = type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
    bool is_sampler = (type >= GL_SAMPLER_1D && type <= GL_SAMPLER_2D_RECT_SHADOW) ||
                      type == GL_SAMPLER_BUFFER ||
                      (type >= GL_INT_SAMPLER_1D && type <= GL_UNSIGNED_INT_SAMPLER_BUFFER);
    int length = is_image || is_sampler ? property(program, GL_UNIFORM, index, GL_ARRAY_SIZE) : 0;
    for (int i = 0; i < length; i++) {
        GLint unit = 0;
        glGetUniformiv(program, property(program, GL_UNIFORM, index, GL_LOCATION) + i, &unit);
        if (is_sampler) {
            touch_sampler(type, unit);
        } else {
            touch(TEXTURE, state_at(GL_IMAGE_BINDING_NAME, unit),
                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                  state_at(GL_IMAGE_BINDING_ACCESS, unit) != GL_READ_ONLY);
        }
    }
}

static void touch_program(void) {
    GLuint program = state(GL_CURRENT_PROGRAM);
    for (int i = count_of(program, GL_UNIFORM); i-- > 0;) {
        touch_uniform(program, i);
    }
    for (int i = count_of(program, GL_UNIFORM_BLOCK); i-- > 0;) {
        touch(BUFFER, buffer_of_block(program, GL_UNIFORM_BLOCK, i, GL_UNIFORM_BUFFER_BINDING),
              GL_UNIFORM_BARRIER_BIT, READ);
    }
    for (int i = count_of(program, GL_SHADER_STORAGE_BLOCK); i-- > 0;) {
        touch(
            BUFFER,
            buffer_of_block(program, GL_SHADER_STORAGE_BLOCK, i, GL_SHADER_STORAGE_BUFFER_BINDING),
            GL_SHADER_STORAGE_BARRIER_BIT, may_write_block(program, i));
    }
}

static void touch_framebuffer(GLenum target, int how) {
    GLuint bound = state(target == GL_READ_FRAMEBUFFER ? GL_READ_FRAMEBUFFER_BINDING
                                                       : GL_DRAW_FRAMEBUFFER_BINDING);
    for (GLenum at = GL_COLOR_ATTACHMENT0; bound && at <= GL_COLOR_ATTACHMENT1; at++) {
        GLint type = 0;
        GLint name = 0;
        glGetFramebufferAttachmentParameteriv(target, at, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                              &type);
        if (type == GL_TEXTURE) {
            glGetFramebufferAttachmentParameteriv(target, at, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                                  &name);
            touch(TEXTURE, (GLuint)name, GL_FRAMEBUFFER_BARRIER_BIT, how);
        }
    }
}

static void touch_draw(bool is_indexed, bool is_indirect) {
    touch_program();
    touch_framebuffer(GL_DRAW_FRAMEBUFFER, WRITE);
    for (GLuint i = 0; i < 16; i++) {
        GLint is_enabled = 0;
        GLint binding = 0;
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED, &is_enabled);
        glGetVertexAttribiv(i, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &binding);
        touch(BUFFER, is_enabled ? (GLuint)binding : 0, GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT, READ);
    }
    touch(BUFFER, is_indexed ? state(GL_ELEMENT_ARRAY_BUFFER_BINDING) : 0,
          GL_ELEMENT_ARRAY_BARRIER_BIT, READ);
    touch(BUFFER, is_indirect ? state(GL_DRAW_INDIRECT_BUFFER_BINDING) : 0, GL_COMMAND_BARRIER_BIT,
          READ);
}

static void touch_indirect_dispatch(void) {
    touch_program();
    touch(BUFFER, state(GL_DISPATCH_INDIRECT_BUFFER_BINDING), GL_COMMAND_BARRIER_BIT, READ);
}

static void touch_buffer_at(GLenum target, int how) {
    GLenum binding = target == GL_DISPATCH_INDIRECT_BUFFER ? GL_DISPATCH_INDIRECT_BUFFER_BINDING
                     : target == GL_PIXEL_PACK_BUFFER      ? GL_PIXEL_PACK_BUFFER_BINDING
                                                           : target; // the two for copying
    touch(BUFFER, state(binding), GL_BUFFER_UPDATE_BARRIER_BIT, how);
}

static void touch_texture(GLuint name, int how) {
    touch(TEXTURE, name, GL_TEXTURE_UPDATE_BARRIER_BIT, how);
}

static void touch_flat_texture(GLenum target) {
    touch_texture(target == GL_TEXTURE_2D ? state(GL_TEXTURE_BINDING_2D) : 0, WRITE);
}

static void hear_barrier(GLbitfield bits) {
    issued |= bits;
    for (Object *object = objects; object < objects + object_count; object++) {
        object->before_any_use &= ~bits | ignored;
        object->before_a_store &= ~bits | ignored;
    }
}

static void forget(int kind, GLsizei count, const GLuint *names) {
    for (int i = 0; i < count; i++) {
        Object *gone = object_of(kind, names[i]);
        *gone = objects[--object_count];
    }
}

// Each is a function's name, its parameters, the same as arguments, and what it touches.
// clang-format off
#define COMMANDS(X)                                                                                \
    X(MemoryBarrier, (GLbitfield a), (a), hear_barrier(a))                                         \
    X(DeleteProgram, (GLuint a), (a), forget(PROGRAM, 1, &a))                                      \
    X(DeleteTextures, (GLsizei a, const GLuint *b), (a, b), forget(TEXTURE, a, b))                 \
    X(DeleteBuffers, (GLsizei a, const GLuint *b), (a, b), forget(BUFFER, a, b))                   \
    X(DispatchCompute, (GLuint a, GLuint b, GLuint c), (a, b, c), touch_program())                 \
    X(DispatchComputeIndirect, (GLintptr a), (a), touch_indirect_dispatch())                       \
    X(DrawArraysInstanced, (GLenum a, GLint b, GLsizei c, GLsizei d), (a, b, c, d),                \
      touch_draw(false, false))                                                                    \
    X(DrawArraysIndirect, (GLenum a, const void *b), (a, b), touch_draw(false, true))              \
    X(DrawElementsInstanced, (GLenum a, GLsizei b, GLenum c, const void *d, GLsizei e),            \
      (a, b, c, d, e), touch_draw(true, false))                                                    \
    X(MultiDrawElementsIndirect, (GLenum a, GLenum b, const void *c, GLsizei d, GLsizei e),        \
      (a, b, c, d, e), touch_draw(true, true))                                                     \
    X(Clear, (GLbitfield a), (a), touch_framebuffer(GL_DRAW_FRAMEBUFFER, WRITE))                   \
    X(ClearBufferfv, (GLenum a, GLint b, const GLfloat *c), (a, b, c),                             \
      touch_framebuffer(GL_DRAW_FRAMEBUFFER, WRITE))                                               \
    X(ClearBufferuiv, (GLenum a, GLint b, const GLuint *c), (a, b, c),                             \
      touch_framebuffer(GL_DRAW_FRAMEBUFFER, WRITE))                                               \
    X(BlitFramebuffer, (GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h,    \
                        GLbitfield i, GLenum j), (a, b, c, d, e, f, g, h, i, j),                   \
      touch_framebuffer(GL_READ_FRAMEBUFFER, READ); touch_framebuffer(GL_DRAW_FRAMEBUFFER, WRITE)) \
    X(ReadPixels, (GLint a, GLint b, GLsizei c, GLsizei d, GLenum e, GLenum f, void *g),           \
      (a, b, c, d, e, f, g), touch_framebuffer(GL_READ_FRAMEBUFFER, READ))                         \
    X(GetBufferSubData, (GLenum a, GLintptr b, GLsizeiptr c, void *d), (a, b, c, d),               \
      touch_buffer_at(a, READ))                                                                    \
    X(BufferSubData, (GLenum a, GLintptr b, GLsizeiptr c, const void *d), (a, b, c, d),            \
      touch_buffer_at(a, WRITE))                                                                   \
    X(ClearBufferData, (GLenum a, GLenum b, GLenum c, GLenum d, const void *e), (a, b, c, d, e),   \
      touch_buffer_at(a, WRITE))                                                                   \
    X(CopyBufferSubData, (GLenum a, GLenum b, GLintptr c, GLintptr d, GLsizeiptr e),               \
      (a, b, c, d, e), touch_buffer_at(a, READ); touch_buffer_at(b, WRITE))                        \
    X(GenerateMipmap, (GLenum a), (a), touch_flat_texture(a))                                      \
    X(TexSubImage2D, (GLenum a, GLint b, GLint c, GLint d, GLsizei e, GLsizei f, GLenum g,         \
                      GLenum h, const void *i), (a, b, c, d, e, f, g, h, i), touch_flat_texture(a))\
    X(CopyImageSubData, (GLuint a, GLenum b, GLint c, GLint d, GLint e, GLint f, GLuint g,         \
                         GLenum h, GLint i, GLint j, GLint k, GLint l, GLsizei m, GLsizei n,       \
                         GLsizei o), (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o),                \
      touch_texture(a, READ); touch_texture(g, WRITE))

// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEFINE(name, parameters, arguments, touching)                                              \
    static __typeof__(glad_gl##name) real_##name;                                                  \
    static void audited_##name parameters {                                                        \
        if (is_audited) {                                                                          \
            touching;                                                                              \
            judge("gl" #name);                                                                     \
        }                                                                                          \
        real_##name arguments;                                                                     \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define INSTALL(name, ...) real_##name = glad_gl##name; glad_gl##name = audited_##name;

COMMANDS(DEFINE)
// clang-format on

void barrier_audit_start(void) {
    is_audited = true;
    COMMANDS(INSTALL)
}

GLbitfield barrier_audit_take_bits(void) {
    GLbitfield bits = issued;
    issued = 0;
    return bits;
}

void barrier_audit_ignore(GLbitfield bits) {
    ignored = bits;
}
