#include "gpu/device.h"

#include <SDL_stdinc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"

static atomic_int error_count;
static bool aborts_on_misuse;
static GLuint black_texture;
static _Thread_local GLuint empty_vertices; // contexts do not share vertex arrays

void gpu_report_misuse(const char *text) {
    error_count++;
    log_limited("OpenGL error: %s", text);
    if (aborts_on_misuse) {
        abort();
    }
}

void gpu_abort_on_misuse(void) {
    aborts_on_misuse = true;
}

static void GLAD_API_PTR on_debug_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                          GLsizei length, const GLchar *text, const void *context) {
    (void)id, (void)severity, (void)length, (void)context;
    // The compiler's errors and a full memory are reported by whoever met them.
    bool is_misuse = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
    if (source == GL_DEBUG_SOURCE_API && is_misuse && !strstr(text, "GL_OUT_OF_MEMORY")) {
        gpu_report_misuse(text);
    }
}

// On lavapipe and on phone-style GPUs, Zink 25.0 tracks render passes in a list that it reallocates
// under its own thread, which then spins for ever. On desktop GPUs that tracking is off anyway.
void gpu_avoid_driver_bugs(void) {
    SDL_setenv("ZINK_DEBUG", "norp", false);
}

bool gpu_start(GLADloadfunc find_function, Reason *reason) {
    int version = gladLoadGL(find_function);
    if (!GLAD_GL_VERSION_4_3) {
        return refuse(reason, "myxo needs OpenGL 4.3, and this driver has %d.%d",
                      GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    }
    gpu_prepare_context();
    glGenTextures(1, &black_texture);
    glBindTexture(GL_TEXTURE_2D, black_texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_FLOAT, (float[]){0, 0, 0, 1});
    return true;
}

void gpu_prepare_context(void) {
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(on_debug_message, NULL);
    glDisable(GL_DITHER);                   // the master dithers, the same way on every driver
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS); // as in WebGL
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGenVertexArrays(1, &empty_vertices);
}

const char *gpu_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

const char *gpu_vendor(void) {
    return (const char *)glGetString(GL_VENDOR);
}

const char *gpu_version(void) {
    return (const char *)glGetString(GL_VERSION);
}

GpuKind gpu_kind_of(const char *name) {
    static const char *const CARDS[] = {"NVIDIA",    "GeForce",    "Quadro",
                                        "Radeon RX", "Radeon Pro", "Arc(tm) A",
                                        "Arc(TM) A", "Arc(tm) B",  "Arc(TM) B"};
    if (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader")) {
        return GPU_SOFTWARE;
    }
    bool is_card = false;
    for (int i = 0; i < ARRAY_LENGTH(CARDS); i++) {
        is_card |= strstr(name, CARDS[i]) != NULL;
    }
    return is_card ? GPU_CARD : GPU_INTEGRATED;
}

bool gpu_is_software(void) {
    return gpu_kind_of(gpu_name()) == GPU_SOFTWARE;
}

// In Mesa 22.3, a context of llvmpipe reads the others' lists of resources while they change. In 25
// it takes a lock. Zink's name also holds "llvmpipe" when it runs on that, but not at its start.
bool gpu_draws_on_two_threads(void) {
    enum { FIRST_SAFE_MESA = 25 };
    const char *mesa = strstr(gpu_version(), "Mesa ");
    return !text_starts_with(gpu_name(), "llvmpipe") ||
           (mesa && strtol(mesa + strlen("Mesa "), NULL, 10) >= FIRST_SAFE_MESA);
}

GpuStatus gpu_status(void) {
    GLenum status = GLAD_GL_ARB_robustness ? glGetGraphicsResetStatusARB() : GL_NO_ERROR;
    return status == GL_NO_ERROR                     ? GPU_WORKS
           : status == GL_INNOCENT_CONTEXT_RESET_ARB ? GPU_RESET_BY_OTHERS
                                                     : GPU_RESET_PERHAPS_BY_US;
}

int gpu_error_count(void) {
    return error_count;
}

GLuint gpu_empty_vertices(void) {
    return empty_vertices;
}

GLuint gpu_black_texture(void) {
    return black_texture;
}
