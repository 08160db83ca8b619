#include "bench/dry_gl.h"

#include <glad/gl.h>

static void do_nothing(void) {
}

// glad calls each function through a pointer.
#define TOGGLE(function)                                                                           \
    do {                                                                                           \
        static void (*spare)(void) = do_nothing;                                                   \
        void (*used)(void) = (void (*)(void))(function);                                           \
        (function) = (__typeof__(function))spare;                                                  \
        spare = used;                                                                              \
    } while (0)

void dry_gl_toggle(void) {
    TOGGLE(glDispatchCompute);
    TOGGLE(glDispatchComputeIndirect);
    TOGGLE(glDrawArraysIndirect);
    TOGGLE(glDrawArraysInstanced);
    TOGGLE(glDrawElementsInstanced);
    TOGGLE(glMultiDrawElementsIndirect);
    TOGGLE(glClear);
    TOGGLE(glClearBufferfv);
    TOGGLE(glClearBufferuiv);
    TOGGLE(glBlitFramebuffer);
    TOGGLE(glGenerateMipmap);
}
