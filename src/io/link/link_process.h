// One run of myxo-link, and the lines of text that pass to and from it. link/README.md has those.
#pragma once

#include "base/problems.h"
#include "os/process.h"
#include "show/beat_line.h"
#include "show/frame_input.h"

#define LINK_PROGRAM "myxo-link"
#define LINK_ADVICE                                                                                \
    "install g++ and Ableton Link's headers (ableton-link-dev), and build myxo again"

bool link_program_is_there(void);

// NULL on failure. It stays off the network until it is first asked.
Process *link_process_start(Reason *reason);

// Moves the session to `wanted`, unless that is NULL, and gives an EVENT_LINK that says where the
// session is. False if no valid answer comes in time.
bool link_process_ask(const Process *process, const BeatLine *wanted, Event *answer);

// It has a moment to take leave of its peers. Frees it, and says how it had failed, supposing it
// had.
void link_process_stop(Process *process, Reason *failure);

// False unless `line` is a whole answer, with its line feed, and all of it is in range.
bool link_parse_answer(const char *line, Event *answer);
