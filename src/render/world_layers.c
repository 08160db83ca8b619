#include "render/world_layers.h"

#include "nodes/registry.h"

bool layer_is_world(const Layer *layer) {
    return layer->chain.count > 0 && registry_class(layer->chain.nodes[0].spec)->is_world;
}

const Layer *world_of_layer(const Scene *scene, const Layer *layer) {
    const Chain *chain = &layer->chain;
    if (chain->count == 0 || chain->nodes[0].spec->kind != NODE_GENERATOR ||
        !registry_class(chain->nodes[chain->count - 1].spec)->body) {
        return NULL;
    }
    for (const Layer *above = layer + 1; above < scene->layers + scene->layer_count; above++) {
        if (layer_is_world(above)) {
            return above;
        }
    }
    return NULL;
}
