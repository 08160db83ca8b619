// The saves that are not on the disk yet, oldest first. They lie in memory that outlives the show's
// process, and are sound wherever that is killed.
#pragma once

#include <stdatomic.h>

#include "show/outlets.h"

enum { WAITING_SAVES_BYTES = 16 << 20 };

// Its path and its two texts follow it, each with a zero.
typedef struct {
    size_t size;
    Save save;         // its pointers are of one run; see `waiting_saves_next`
    bool is_reported;  // the show has heard that it must wait
    bool is_inherited; // from an earlier run
    bool is_written;   // it is done once the show has heard so, and its checkpoint knows
    atomic_bool is_done;
} WaitingSave;

// Zero is empty. The caller keeps threads apart.
typedef struct {
    atomic_size_t used;
    bool has_settings_to_come; // a hand has changed them, and their save is not made yet
    _Alignas(WaitingSave) char bytes[WAITING_SAVES_BYTES];
} WaitingSaves;

// Copies it. False if there is no room. Those that are done may be overwritten.
bool waiting_saves_add(WaitingSaves *saves, const Save *save);

// The next that is not done, with pointers that hold in this process. With NULL, the first.
WaitingSave *waiting_saves_next(WaitingSaves *saves, const WaitingSave *last);

// For when myxo ends.
void waiting_saves_report(WaitingSaves *saves);
