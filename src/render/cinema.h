// Runs a reel for each living video node. Nodes that name one camera share it, as a device can be
// opened only once.
#pragma once

#include "nodes/node.h"
#include "show/scene.h"

// Zero is empty, and waits for each picture, which suits an offline render.
typedef struct {
    struct Screening **screenings;
    int count;
    bool is_live; // then no tick waits, and cameras are opened
    int editions;
    int failures;
} Cinema;

void cinema_free(Cinema *cinema);

// Call for every living video node on every tick. NULL until it has a picture.
const Artwork *cinema_artwork(Cinema *cinema, const SceneNode *named, Node *node);
// Ends the reels that were not asked for since the last dismissal.
void cinema_dismiss_idle(Cinema *cinema);

// Looks at a video node's clip, only to find its problems.
void cinema_check(const SceneNode *named, Problems *problems);
