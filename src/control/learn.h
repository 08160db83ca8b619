// Arm an address, move a control, and the binding is written into the user's mapping.
#pragma once

#include "control/recognizer.h"
#include "scene/knobs.h"

enum { LEARN_ARM, LEARN_CANCEL, LEARN_UNDO, LEARN_STATUS };

typedef struct {
    char *path;
    FileText before;
    uint32_t after; // a hash of what was written, to tell if the user has edited it since
} Lesson;

typedef struct {
    Knobs knobs;
    char *folder; // for a device that has no mapping of the user's yet
    Recognizer recognizer;
    Lesson *lessons;
    int lesson_count;
} Learn;

struct Show;

void learn_init(Learn *learn);
void learn_free(Learn *learn);

// For when a hand sets or fires row `index` of the knobs.
bool learn_touch(struct Show *show, int index, const char *text, Reason *reason);

// True if learning took the movement, which then plays nothing.
bool learn_hear(struct Show *show, const Control *control);
