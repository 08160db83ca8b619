#include "scene/layer_input.h"

static const char NONE[] = "none";
static const char DECKS_BELOW[] = "decks_below";

LayerInput layer_input_find(const Scene *scene, const char *name) {
    return (LayerInput){scene ? scene_find_layer(scene, name) : NULL, text_same(name, DECKS_BELOW)};
}

bool layer_input_is_reserved(const char *name) {
    return text_same(name, NONE) || text_same(name, DECKS_BELOW);
}

bool layer_input_check(const Scene *scene, const char *name, Reason *reason) {
    if (layer_input_is_reserved(name) || layer_input_find(scene, name).layer) {
        return true;
    }
    if (!name[0]) {
        return refuse(reason, "takes the name of a layer, %s or %s", DECKS_BELOW, NONE);
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; scene && i < scene->layer_count; i++) {
        suggestion_offer(&suggestion, scene->layers[i].name);
    }
    suggestion_offer(&suggestion, DECKS_BELOW);
    suggestion_offer(&suggestion, NONE);
    return refuse(reason, "no layer is named '%s'%s", name, suggestion_hint(&suggestion));
}
