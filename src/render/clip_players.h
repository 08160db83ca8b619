// Runs a decoded frames for each living video node. Nodes that name one camera share it, as a
// device can be opened only once.
#pragma once

#include "nodes/node.h"
#include "scene/scene.h"

// Zero is empty, and waits for each picture, which suits an offline render.
typedef struct {
    struct Screening **screenings;
    int count;
    bool is_live; // then no tick waits, and cameras are opened
    int editions;
    int failures;
} ClipPlayers;

void clip_players_free(ClipPlayers *clips);

// Call for every living video node on every tick. NULL until it has a picture.
const SourceImage *clip_players_image(ClipPlayers *clips, const SceneNode *named, Node *node);
// Ends the clips that were not asked for since the last dismissal.
void clip_players_dismiss_idle(ClipPlayers *clips);

// Looks at a video node's clip, only to find its problems.
void clip_players_check(const SceneNode *named, Problems *problems);
