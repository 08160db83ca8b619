// Where the render thread leaves things for the panel's threads, and learns what they want. Its
// lock is never held across a socket, so no client can make a frame wait.
#pragma once

#include "io/panel/panel_state.h"
#include "media/bitmap.h"

typedef struct Board Board;
typedef enum { PREVIEW_OUTPUT, PREVIEW_DECK, PREVIEW_COUNT } Preview;

Board *board_create(void);
void board_destroy(Board *board);

// For the render thread. A posted panel state is taken, and a posted picture copied.
bool board_wants_state(const Board *board);
bool board_wants_preview(const Board *board, Preview preview);
bool board_take_newcomer(Board *board);
void board_post(Board *board, PanelState *state);
void board_post_preview(Board *board, Preview preview, const Bitmap *picture);

// While anyone follows, panel states keep coming.
void board_follow(Board *board);
void board_unfollow(Board *board);

// The caller releases or frees each result. The last two wait for one that is made after the call,
// and give none if the show has stalled or the board has closed.
PanelState *board_latest(Board *board);
PanelState *board_await_state(Board *board);
Bitmap board_await_preview(Board *board, Preview preview);

// Wakes all who wait, and has them leave.
void board_close(Board *board);
bool board_is_closed(const Board *board);
