#include "gpu/scope.h"

#include "base/memory.h"

typedef struct GpuObject {
    GLuint id;
    PFNGLDELETETEXTURESPROC destroy; // every glDelete... has this shape
} GpuObject;

static GLuint create(Scope *scope, PFNGLGENTEXTURESPROC generate, PFNGLDELETETEXTURESPROC destroy) {
    GpuObject *object = ARRAY_APPEND(scope->objects, scope->count);
    generate(1, &object->id);
    object->destroy = destroy;
    return object->id;
}

static bool ran_out_of_memory(void) {
    bool ran_out = false;
    // Bounded, since a lost context may report its error for ever.
    for (int i = 0; i < 8; i++) {
        ran_out = glGetError() == GL_OUT_OF_MEMORY || ran_out;
    }
    return ran_out;
}

static bool holds_integers(GLenum format) {
    return format == GL_R32UI || format == GL_RG32UI;
}

void texture_clear(const Texture *texture) {
    glBindFramebuffer(GL_FRAMEBUFFER, texture->framebuffer);
    if (holds_integers(texture->format)) {
        glClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){0});
    } else {
        glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    }
}

Texture scope_texture(Scope *scope, GLenum format, Size size) {
    Texture texture = {.format = format, .size = size};
    if (scope->failed) {
        return texture;
    }
    GLint longest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    bool fits = size.width <= longest && size.height <= longest;
    if (fits) {
        texture.id = create(scope, glGenTextures, glDeleteTextures);
        glBindTexture(GL_TEXTURE_2D, texture.id);
        glTexStorage2D(GL_TEXTURE_2D, 1, format, size.width, size.height);
    }
    if (!fits || ran_out_of_memory()) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot hold an image of %dx%d", size.width, size.height);
        return texture;
    }
    GLint filter = holds_integers(format) ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (format != GL_DEPTH_COMPONENT24) {
        texture.framebuffer = create(scope, glGenFramebuffers, glDeleteFramebuffers);
        glBindFramebuffer(GL_FRAMEBUFFER, texture.framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id, 0);
        texture_clear(&texture);
    }
    return texture;
}

GLuint scope_buffer(Scope *scope, size_t bytes, const void *data) {
    if (scope->failed) {
        return 0;
    }
    GLint64 largest = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largest);
    GLuint buffer = create(scope, glGenBuffers, glDeleteBuffers);
    bool fits = bytes <= (size_t)largest;
    if (fits) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
        glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, data, GL_DYNAMIC_COPY);
    }
    if (!fits || ran_out_of_memory()) {
        scope->failed = true;
        refuse(&scope->reason, "the GPU cannot hold a buffer of %zu MiB", bytes >> 20);
    }
    return buffer;
}

GLuint scope_vertex_array(Scope *scope) {
    return create(scope, glGenVertexArrays, glDeleteVertexArrays);
}

void scope_free(Scope *scope) {
    for (int i = 0; i < scope->count; i++) {
        scope->objects[i].destroy(1, &scope->objects[i].id);
    }
    free(scope->objects);
    *scope = (Scope){0};
}
