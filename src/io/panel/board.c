#include "io/panel/board.h"

#include <string.h>

#include "base/clock.h"

static const double PATIENCE_SECONDS = 5;

// Something that is made on request.
typedef struct {
    atomic_bool is_wanted;
    unsigned edition;
} Demand;

struct Board {
    atomic_int followers;
    atomic_bool has_newcomer;
    atomic_bool is_closed;
    SDL_mutex *lock; // guards the editions, and all below
    SDL_cond *posted;
    Demand for_state;
    Demand for_preview[PREVIEW_COUNT];
    PanelState *state;
    Bitmap previews[PREVIEW_COUNT];
};

Board *board_create(void) {
    Board *board = memory_zeroed(1, sizeof *board);
    board->lock = memory_checked(SDL_CreateMutex());
    board->posted = memory_checked(SDL_CreateCond());
    return board;
}

void board_destroy(Board *board) {
    panel_state_release(board->state);
    for (int i = 0; i < PREVIEW_COUNT; i++) {
        free(board->previews[i].pixels);
    }
    SDL_DestroyCond(board->posted);
    SDL_DestroyMutex(board->lock);
    free(board);
}

bool board_wants_state(const Board *board) {
    return board->followers > 0 || board->for_state.is_wanted;
}

bool board_wants_preview(const Board *board, Preview preview) {
    return board->for_preview[preview].is_wanted;
}

bool board_take_newcomer(Board *board) {
    return atomic_exchange(&board->has_newcomer, false);
}

// Unlocks.
static void announce(Board *board, Demand *demand) {
    demand->is_wanted = false;
    demand->edition++;
    SDL_CondBroadcast(board->posted);
    SDL_UnlockMutex(board->lock);
}

void board_post(Board *board, PanelState *state) {
    SDL_LockMutex(board->lock);
    PanelState *old = board->state;
    board->state = state;
    announce(board, &board->for_state);
    panel_state_release(old);
}

static Bitmap copy_of(const Bitmap *picture) {
    size_t bytes = (size_t)picture->width * (size_t)picture->height * sizeof *picture->pixels;
    return (Bitmap){picture->width, picture->height,
                    memcpy(memory_checked(malloc(bytes)), picture->pixels, bytes)};
}

void board_post_preview(Board *board, Preview preview, const Bitmap *picture) {
    Bitmap copy = copy_of(picture);
    SDL_LockMutex(board->lock);
    free(board->previews[preview].pixels);
    board->previews[preview] = copy;
    announce(board, &board->for_preview[preview]);
}

void board_follow(Board *board) {
    board->followers++;
    board->has_newcomer = true;
}

void board_unfollow(Board *board) {
    board->followers--;
}

// Leaves the board locked, whatever it gives.
static bool await(Board *board, Demand *demand) {
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    SDL_LockMutex(board->lock);
    unsigned seen = demand->edition;
    demand->is_wanted = true;
    while (demand->edition == seen && !board->is_closed && clock_seconds() < deadline) {
        SDL_CondWaitTimeout(board->posted, board->lock, 500);
    }
    return demand->edition != seen;
}

PanelState *board_latest(Board *board) {
    SDL_LockMutex(board->lock);
    PanelState *state = panel_state_hold(board->state);
    SDL_UnlockMutex(board->lock);
    return state;
}

PanelState *board_await_state(Board *board) {
    PanelState *state = await(board, &board->for_state) ? panel_state_hold(board->state) : NULL;
    SDL_UnlockMutex(board->lock);
    return state;
}

Bitmap board_await_preview(Board *board, Preview preview) {
    Bitmap copy = await(board, &board->for_preview[preview]) ? copy_of(&board->previews[preview])
                                                             : (Bitmap){0};
    SDL_UnlockMutex(board->lock);
    return copy;
}

void board_close(Board *board) {
    SDL_LockMutex(board->lock);
    board->is_closed = true;
    SDL_CondBroadcast(board->posted);
    SDL_UnlockMutex(board->lock);
}

bool board_is_closed(const Board *board) {
    return board->is_closed;
}
