// Saves that go to the disk together: a new file, a removal, or changes to one file.
#pragma once

#include "live/waiting_saves.h"
#include "param/node_spec.h"

typedef struct {
    WaitingSave **saves;
    int count;
    FileChange file; // as it is to be
    uint32_t stamp;
    Reason reason;
} Batch;

// True for a change that is made to whatever the file then holds. A scene or a set is instead saved
// whole, and under another name if another program has changed it.
bool save_is_merged(const Save *save);

// Fills in the batch's file and stamp, or its reason. `later` are those that still wait, or NULL.
bool batch_write(Batch *batch, const Batch *later, NodeSpecs nodes);

// The text with the batch's changes. No bytes, with a reason, if it cannot take them.
FileText batch_merge(Batch *batch, FileText now, NodeSpecs nodes);
