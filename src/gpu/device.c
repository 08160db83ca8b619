#include "gpu/device.h"

#include <stdatomic.h>
#include <string.h>

#include "base/log.h"

static atomic_int error_count;
static _Thread_local GLuint empty_vertices; // contexts do not share vertex arrays

static void GLAD_API_PTR on_debug_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                          GLsizei length, const GLchar *text, const void *context) {
    (void)id, (void)severity, (void)length, (void)context;
    // The compiler's errors and a full memory are reported by whoever met them.
    bool is_misuse = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
    if (source == GL_DEBUG_SOURCE_API && is_misuse && !strstr(text, "GL_OUT_OF_MEMORY")) {
        error_count++;
        log_limited("OpenGL error: %s", text);
    }
}

bool gpu_start(GLADloadfunc find_function, Reason *reason) {
    int version = gladLoadGL(find_function);
    if (!GLAD_GL_VERSION_4_3) {
        return refuse(reason, "myxo needs OpenGL 4.3, and this driver has %d.%d",
                      GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
    gpu_prepare_context();
    return true;
}

void gpu_prepare_context(void) {
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(on_debug_message, NULL);
    glDisable(GL_DITHER); // the master dithers, the same way on every driver
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGenVertexArrays(1, &empty_vertices);
}

const char *gpu_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool gpu_is_software(void) {
    const char *name = gpu_name();
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader");
}

int gpu_error_count(void) {
    return error_count;
}

void gpu_bind_empty_vertices(void) {
    glBindVertexArray(empty_vertices);
}
