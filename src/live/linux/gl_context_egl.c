#include "live/gl_context_egl.h"

#include <EGL/egl.h>
#include <stdbool.h>

SDL_GLContext gl_context_egl_create(SDL_GLContext shared) {
    // clang-format off
    static const EGLint ATTRIBUTES[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
        EGL_NONE};
    // clang-format on
    EGLDisplay display = eglGetCurrentDisplay();
    EGLint wanted[] = {EGL_CONFIG_ID, 0, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    bool is_found = display != EGL_NO_DISPLAY &&
                    eglQueryContext(display, eglGetCurrentContext(), EGL_CONFIG_ID, &wanted[1]) &&
                    eglChooseConfig(display, wanted, &config, 1, &count) && count == 1;
    return is_found ? eglCreateContext(display, config, shared, ATTRIBUTES) : NULL;
}
