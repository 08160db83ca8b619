// The real saver behind a show's outlets, with a user's folder of its own.
#pragma once

#include "support/test_show.h"

typedef struct {
    char folder[256]; // as `path_of_user` has it
    Reply last;
    int count; // of replies
} Saving;

// For one show at a time. Call the first before anything is loaded.
Saving *saving_start(Show *show);
void let_disk_answer(void);

// Asserts that nothing waits, and frees the show and the folder.
void saving_stop(void);
