// A playing scene's text as a tree, to be changed and written again with its comments.
#pragma once

#include "document/change.h"
#include "scene/scene.h"

// With the routes' ends as they are now. An empty deck's scene gives an empty draft.
Item *scene_draft(const Scene *scene);

// Both lists are in the scene's own order.
Item *draft_chain(Item *draft, int layer);
Item *draft_route(Item *draft, int route);

// Writes in every base value that differs from the text's.
void draft_take_values(Item *draft, const Scene *scene);
