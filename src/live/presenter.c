#include "live/presenter.h"

#include <math.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "gpu/transfer.h"
#include "live/gl_context.h"
#include "os/clock.h"

enum { NO_BUFFER = -1 };
// Under Wayland, SDL gives up on the swap of an unseen window, after 50 ms or up to a second.
static const double HELD_SECONDS = 0.045, UNSEEN_SECONDS = 0.25;

typedef struct {
    Scope scope;
    Texture texture;
    GLsync drawn;
} Buffer;

struct Presenter {
    SDL_Window *window;
    SDL_GLContext context; // the thread's; NULL if there is none
    Worker worker;
    Buffer buffers[3]; // one being copied, one on offer, and one to draw into
    int latest;        // the buffer of the frame loop's latest frame

    SDL_mutex *lock; // guards all that follows
    SDL_cond *changed;
    int offered;
    int taken; // by the thread, until the GPU has copied it
    bool is_swapping;
    double last_swap_seconds;
    double held_seconds; // of the swaps in a row that were held back
    bool has_vsync;
};

static void swap(const Presenter *presenter, const Texture *picture) {
    glViewport(0, 0, picture->size.width, picture->size.height); // some drivers only then resize
    texture_stretch(picture, &(Texture){.size = picture->size});
    SDL_GL_SwapWindow(presenter->window);
}

// With the lock held. The frame loop goes on once the swap is asked for. It gets the buffer back
// only after the copy, which a driver may hold back too, and so its own GPU work never waits for a
// display.
static void present_offered(Presenter *presenter, GLuint source) {
    const Buffer *buffer = &presenter->buffers[presenter->offered];
    presenter->taken = presenter->offered;
    presenter->offered = NO_BUFFER;
    presenter->is_swapping = true;
    SDL_UnlockMutex(presenter->lock);
    double start = clock_seconds();
    glWaitSync(buffer->drawn, 0, GL_TIMEOUT_IGNORED);
    glFramebufferTexture(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, buffer->texture.id, 0);
    swap(presenter, &(Texture){.framebuffer = source, .size = buffer->texture.size});

    SDL_LockMutex(presenter->lock);
    presenter->is_swapping = false;
    double seconds = clock_seconds() - start;
    presenter->held_seconds = seconds > HELD_SECONDS ? presenter->held_seconds + seconds : 0;
    SDL_CondBroadcast(presenter->changed);
    SDL_UnlockMutex(presenter->lock);
    glFinish();

    SDL_LockMutex(presenter->lock);
    presenter->taken = NO_BUFFER;
    presenter->last_swap_seconds = clock_seconds() - start;
}

static void swap_until_stopped(void *context) {
    Presenter *presenter = context;
    SDL_GL_MakeCurrent(presenter->window, presenter->context);
    bool has_vsync = SDL_GL_SetSwapInterval(1) == 0;
    gpu_prepare_context();
    GLuint source = 0; // contexts do not share framebuffers
    glGenFramebuffers(1, &source);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);

    SDL_LockMutex(presenter->lock);
    presenter->has_vsync = has_vsync;
    while (worker_rest(&presenter->worker, 0)) {
        if (presenter->offered == NO_BUFFER) {
            SDL_CondWait(presenter->changed, presenter->lock);
        } else {
            present_offered(presenter, source);
        }
    }
    SDL_UnlockMutex(presenter->lock);
    SDL_GL_MakeCurrent(presenter->window, NULL);
}

Presenter *presenter_start(SDL_Window *window) {
    SDL_GLContext context = gpu_draws_on_two_threads() ? gl_context_share(window) : NULL;
    Presenter *presenter = memory_zeroed(1, sizeof *presenter);
    *presenter = (Presenter){window,
                             context,
                             .lock = memory_checked(SDL_CreateMutex()),
                             .changed = memory_checked(SDL_CreateCond()),
                             .offered = NO_BUFFER,
                             .taken = NO_BUFFER};
    if (context) {
        worker_start(&presenter->worker, "presenter", swap_until_stopped, presenter);
    } else {
        SDL_GL_MakeCurrent(window, SDL_GL_GetCurrentContext());
        SDL_GL_SetSwapInterval(0);
    }
    return presenter;
}

bool presenter_stop(Presenter *presenter) {
    SDL_LockMutex(presenter->lock);
    worker_ask_to_stop(&presenter->worker);
    SDL_CondBroadcast(presenter->changed);
    SDL_UnlockMutex(presenter->lock);
    if (presenter->context) {
        if (!worker_stop(&presenter->worker)) {
            return false;
        }
        SDL_GL_DeleteContext(presenter->context);
    }
    for (int i = 0; i < ARRAY_LENGTH(presenter->buffers); i++) {
        glDeleteSync(presenter->buffers[i].drawn);
        scope_free(&presenter->buffers[i].scope);
    }
    SDL_DestroyCond(presenter->changed);
    SDL_DestroyMutex(presenter->lock);
    free(presenter);
    return true;
}

const Texture *presenter_begin_frame(Presenter *presenter, Size size) {
    SDL_LockMutex(presenter->lock);
    presenter->latest = 0;
    while (presenter->latest == presenter->taken || presenter->latest == presenter->offered) {
        presenter->latest++;
    }
    SDL_UnlockMutex(presenter->lock);

    Buffer *buffer = &presenter->buffers[presenter->latest];
    if (!size_equal(size, buffer->texture.size) || buffer->scope.failed) {
        scope_free(&buffer->scope);
        buffer->texture = scope_texture(&buffer->scope, GL_RGBA8, size);
        open_problem_put("window", "Picture", buffer->scope.reason.text);
    }
    if (buffer->scope.failed) {
        log_limited("the picture is frozen: %s", buffer->scope.reason.text);
        return NULL;
    }
    return &buffer->texture;
}

static bool is_busy(const Presenter *presenter) {
    return presenter->offered != NO_BUFFER || presenter->is_swapping;
}

bool presenter_is_busy(Presenter *presenter) {
    SDL_LockMutex(presenter->lock);
    bool busy = is_busy(presenter);
    SDL_UnlockMutex(presenter->lock);
    return busy;
}

bool presenter_is_idle(Presenter *presenter) {
    SDL_LockMutex(presenter->lock);
    bool is_idle = presenter->offered == NO_BUFFER && presenter->taken == NO_BUFFER;
    SDL_UnlockMutex(presenter->lock);
    return is_idle;
}

bool presenter_is_unseen(Presenter *presenter) {
    SDL_LockMutex(presenter->lock);
    bool is_unseen = presenter->held_seconds > UNSEEN_SECONDS;
    SDL_UnlockMutex(presenter->lock);
    return is_unseen;
}

bool presenter_end_frame(Presenter *presenter, double patience) {
    Buffer *buffer = &presenter->buffers[presenter->latest];
    if (buffer->scope.failed) {
        return false;
    }
    if (!presenter->context) {
        SDL_GL_MakeCurrent(presenter->window, SDL_GL_GetCurrentContext());
        swap(presenter, &buffer->texture);
        return false;
    }
    glDeleteSync(buffer->drawn);
    buffer->drawn = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush(); // or the other context would wait for a fence that was never sent
    double deadline = clock_seconds() + patience;
    SDL_LockMutex(presenter->lock);
    bool waits = presenter->last_swap_seconds < patience;
    presenter->offered = presenter->latest;
    SDL_CondBroadcast(presenter->changed);
    for (double left = patience; waits && is_busy(presenter) && left > 0;) {
        SDL_CondWaitTimeout(presenter->changed, presenter->lock, (Uint32)ceil(left * 1000));
        left = deadline - clock_seconds();
    }
    if (is_busy(presenter)) { // until the thread knows better
        presenter->last_swap_seconds = INFINITY;
    }
    bool is_in_step = presenter->has_vsync && !is_busy(presenter);
    SDL_UnlockMutex(presenter->lock);
    return is_in_step;
}
