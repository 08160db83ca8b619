#include "gpu/scope.h"

#include <math.h>

#include "base/memory.h"
#include "gpu/bindings.h"
#include "gpu/transfer.h"

typedef struct GpuObject {
    GLuint id;
    PFNGLDELETETEXTURESPROC destroy; // every glDelete... has this shape
} GpuObject;

static GLuint create(Scope *scope, PFNGLGENTEXTURESPROC generate, PFNGLDELETETEXTURESPROC destroy) {
    GpuObject *object = ARRAY_APPEND(scope->objects, scope->count);
    generate(1, &object->id);
    object->destroy = destroy;
    bindings_forget(); // setting it up may take a unit
    return object->id;
}

static void destroy(const GpuObject *object) {
    object->destroy(1, &object->id);
    bindings_forget();
}

static bool ran_out_of_memory(void) {
    bool ran_out = false;
    // Bounded, since a lost context may report its error for ever.
    for (int i = 0; i < 8; i++) {
        ran_out = glGetError() == GL_OUT_OF_MEMORY || ran_out;
    }
    return ran_out;
}

static bool is_within(GLenum limit, int first, int second) {
    GLint most = 0;
    glGetIntegerv(limit, &most);
    return first <= most && second <= most;
}

static bool check_image(Scope *scope, bool fits, Size size) {
    if (!fits || ran_out_of_memory()) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot hold an image of %dx%d", size.width, size.height);
    }
    return !scope->failed;
}

static void set_sampling(GLenum target, GLenum format) {
    GLint filter = format_holds_integers(format) ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

// Gives its framebuffer.
static GLuint attach_and_clear(Scope *scope, GLuint id, GLenum format) {
    GLuint framebuffer = create(scope, glGenFramebuffers, glDeleteFramebuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, id, 0);
    texture_clear(&(Texture){id, framebuffer, .format = format});
    return framebuffer;
}

static Texture allocate_texture(Scope *scope, GLenum format, Size size, int levels) {
    Texture texture = {.format = format, .size = size};
    if (scope->failed) {
        return texture;
    }
    bool fits = is_within(GL_MAX_TEXTURE_SIZE, size.width, size.height);
    if (fits) {
        texture.id = create(scope, glGenTextures, glDeleteTextures);
        glBindTexture(GL_TEXTURE_2D, texture.id);
        glTexStorage2D(GL_TEXTURE_2D, levels, format, size.width, size.height);
    }
    if (check_image(scope, fits, size)) {
        set_sampling(GL_TEXTURE_2D, format);
    }
    return texture;
}

static Texture create_texture(Scope *scope, GLenum format, Size size, int levels) {
    Texture texture = allocate_texture(scope, format, size, levels);
    texture.framebuffer = scope->failed ? 0 : attach_and_clear(scope, texture.id, format);
    return texture;
}

Texture scope_upload_texture(Scope *scope, GLenum format, Size size) {
    return allocate_texture(scope, format, size, 1);
}

Texture scope_texture(Scope *scope, GLenum format, Size size) {
    return create_texture(scope, format, size, 1);
}

Texture scope_mipmapped_texture(Scope *scope, GLenum format, Size size) {
    Texture texture = create_texture(scope, format, size, 1 + ilogb(fmax(size.width, size.height)));
    if (!scope->failed) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    return texture;
}

// It is left bound, unless the scope has failed.
static GLuint allocate_levels(Scope *scope, GLenum target, GLenum format, Extent extent) {
    if (scope->failed) {
        return 0;
    }
    GLuint id = create(scope, glGenTextures, glDeleteTextures);
    int levels = 1 + ilogb(fmax(extent.x, extent.y));
    glBindTexture(target, id);
    if (target == GL_TEXTURE_3D) {
        glTexStorage3D(target, levels, format, extent.x, extent.y, extent.z);
    } else {
        glTexStorage2D(target, levels, format, extent.x, extent.y);
    }
    check_image(scope, true, (Size){extent.x, extent.y});
    return id;
}

GLuint scope_filled_texture(Scope *scope, GLenum target, GLenum format, Extent extent,
                            const void *pixels) {
    GLuint id = allocate_levels(scope, target, format, extent);
    if (scope->failed) {
        return id;
    }
    if (target == GL_TEXTURE_3D) {
        glTexSubImage3D(target, 0, 0, 0, 0, extent.x, extent.y, extent.z, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels);
    } else if (target == GL_TEXTURE_2D) {
        glTexSubImage2D(target, 0, 0, 0, extent.x, extent.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
    for (GLenum face = 0; target == GL_TEXTURE_CUBE_MAP && face < CUBE_FACES; face++) {
        glTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, extent.x, extent.y, GL_RGBA,
                        GL_UNSIGNED_BYTE,
                        (const char *)pixels + (size_t)4 * face * (size_t)extent_volume(extent));
    }
    mipmaps_update(target, id);
    return id;
}

void scope_cube(Scope *scope, GLenum format, int side, Texture faces[CUBE_FACES]) {
    GLuint id = allocate_levels(scope, GL_TEXTURE_CUBE_MAP, format, (Extent){side, side, 1});
    for (GLenum face = 0; face < CUBE_FACES && !scope->failed; face++) {
        faces[face] = (Texture){
            id, create(scope, glGenFramebuffers, glDeleteFramebuffers), format, {side, side}};
        glBindFramebuffer(GL_FRAMEBUFFER, faces[face].framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, id, 0);
    }
}

Texture scope_depth_texture(Scope *scope, Size size) {
    Texture texture = allocate_texture(scope, GL_DEPTH24_STENCIL8, size, 1);
    if (!scope->failed) {
        texture.framebuffer = create(scope, glGenFramebuffers, glDeleteFramebuffers);
        glBindFramebuffer(GL_FRAMEBUFFER, texture.framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, texture.id, 0);
    }
    return texture;
}

Volume scope_volume(Scope *scope, GLenum format, Extent extent) {
    Volume volume = {.format = format, .extent = extent};
    if (scope->failed) {
        return volume;
    }
    volume.id = create(scope, glGenTextures, glDeleteTextures);
    glBindTexture(GL_TEXTURE_3D, volume.id);
    glTexStorage3D(GL_TEXTURE_3D, 1, format, extent.x, extent.y, extent.z);
    if (ran_out_of_memory()) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot hold a volume of %dx%dx%d", extent.x, extent.y,
               extent.z);
    } else {
        set_sampling(GL_TEXTURE_3D, format);
        attach_and_clear(scope, volume.id, format);
    }
    return volume;
}

static void attach_new(Scope *scope, GLenum attachment, GLenum format, Size size, int samples) {
    GLuint buffer = create(scope, glGenRenderbuffers, glDeleteRenderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

GLuint scope_depth_framebuffer(Scope *scope, Size size, int samples) {
    if (scope->failed) {
        return 0;
    }
    GLuint framebuffer = create(scope, glGenFramebuffers, glDeleteFramebuffers);
    bool fits = is_within(GL_MAX_RENDERBUFFER_SIZE, size.width, size.height);
    if (fits) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach_new(scope, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
    }
    if (fits && samples > 0) {
        attach_new(scope, GL_COLOR_ATTACHMENT0, GL_RGBA16F, size, samples);
    }
    check_image(scope, fits, size);
    return framebuffer;
}

static void check_buffer(Scope *scope, bool fits, size_t bytes) {
    if (!fits) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot hold a buffer of %zu MiB", bytes >> 20);
    }
}

void scope_refill_buffer(Scope *scope, GLuint buffer, size_t bytes, const void *data) {
    if (!scope->failed) {
        before_transfer((Access){0}, buffer_access(buffer, BY_BUFFER_TRANSFER, WRITES));
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, data, GL_DYNAMIC_COPY);
        check_buffer(scope, !ran_out_of_memory(), bytes);
    }
}

GLuint scope_buffer(Scope *scope, size_t bytes, const void *data) {
    if (scope->failed) {
        return 0;
    }
    GLint64 largest = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest);
    GLuint buffer = create(scope, glGenBuffers, glDeleteBuffers);
    check_buffer(scope, bytes <= (size_t)largest, bytes);
    scope_refill_buffer(scope, buffer, bytes, data);
    return buffer;
}

BufferView scope_buffer_view(Scope *scope, GLuint buffer, GLenum format, int count) {
    if (!scope->failed && !is_within(GL_MAX_TEXTURE_BUFFER_SIZE, count, 1)) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot draw from a buffer of %d", count);
    }
    if (scope->failed) {
        return (BufferView){0};
    }
    GLuint view = create(scope, glGenTextures, glDeleteTextures);
    glBindTexture(GL_TEXTURE_BUFFER, view);
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    return (BufferView){view, buffer};
}

VertexArray scope_vertex_array(Scope *scope) {
    return (VertexArray){.id = create(scope, glGenVertexArrays, glDeleteVertexArrays)};
}

void scope_drop_texture(Scope *scope, const Texture *texture) {
    for (int i = scope->count - 1; i >= 0; i--) {
        GpuObject *object = &scope->objects[i];
        if ((object->destroy == glDeleteTextures && object->id == texture->id) ||
            (object->destroy == glDeleteFramebuffers && object->id == texture->framebuffer)) {
            destroy(object);
            *object = scope->objects[--scope->count];
        }
    }
}

void scope_free(Scope *scope) {
    for (int i = 0; i < scope->count; i++) {
        destroy(&scope->objects[i]);
    }
    free(scope->objects);
    *scope = (Scope){0};
}
