// An edit of a playing scene, while it is being made.
#pragma once

#include "scene/scene_draft.h"
#include "show/catalog.h"

// `scene` is a copy, which an edit keeps in step with the draft where names or values must change.
typedef struct {
    const Catalog *catalog;
    const Addresses *addresses;
    Scene *scene;
    Item *draft;
    Reason *reason;
} Edit;
