// What an input parameter can name: a layer of its scene, "decks_below" or "none".
#pragma once

#include "scene/scene.h"

// Both NULL and false for an input that is not wired.
typedef struct {
    const Layer *layer;
    bool is_decks_below;
} LayerInput;

// `scene` is NULL for the master's chain. A name that it lacks is not wired.
LayerInput layer_input_find(const Scene *scene, const char *name);
bool layer_input_check(const Scene *scene, const char *name, Reason *reason);

// True for the words that cannot name a layer.
bool layer_input_is_reserved(const char *name);
