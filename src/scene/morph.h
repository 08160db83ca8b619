// The morph transition: two scenes play one living generator, whose values glide between theirs.
#pragma once

#include "scene/scene.h"

// Gives the arriving scene's generators the ids of the leaving one's: first in layers of the same
// name, and then wherever the same node is left over.
void morph_share_nodes(Scene *arriving, const Scene *leaving);

// For each shared node, moves `scene`'s effective values this share of the way to `other`'s.
void morph_values(Scene *scene, const Scene *other, float share);
