#include "scene/scene.h"

#include "scene/route_target.h"

const ParamChoice BLEND_CHOICES[] = {
    {.name = "normal"},
    {.name = "add"},
    {.name = "screen"},
    {.name = "multiply"},
    {.name = "lighten"},
    {.name = "difference"},
    {0},
};

static const Param LAYER_ROWS[] = {
    [LAYER_OPACITY] = {"opacity", PARAM_FLOAT, "1", .help = "At 0 the layer lives on undrawn"},
    [LAYER_BLEND] = {"blend", PARAM_CHOICE, "normal", .choices = BLEND_CHOICES,
                     .help = "How the layer meets those below"},
};
const ParamTable LAYER_PARAMS = PARAM_TABLE(LAYER_ROWS);

#define MACRO_ROW(number)                                                                          \
    { #number, PARAM_FLOAT, "0", .help = "A macro of the deck's scene" }
static const Param MACRO_ROWS[MACRO_COUNT] = {
    MACRO_ROW(1), MACRO_ROW(2), MACRO_ROW(3), MACRO_ROW(4),
    MACRO_ROW(5), MACRO_ROW(6), MACRO_ROW(7), MACRO_ROW(8),
};

Scene *scene_create(void) {
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->entry = NO_ENTRY;
    knobs_init(&scene->macros.knobs, (ParamTable)PARAM_TABLE(MACRO_ROWS));
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene) {
        return;
    }
    for (int i = 0; i < scene->layer_count; i++) {
        knobs_free(&scene->layers[i].knobs);
        chain_free(&scene->layers[i].chain);
    }
    for (int i = 0; i < scene->route_count; i++) {
        knobs_free(&scene->routes[i].knobs);
    }
    knobs_free(&scene->macros.knobs);
    timeline_free(&scene->timeline);
    free(scene->path);
    free(scene->text.bytes);
    free(scene->layers);
    free(scene->routes);
    free(scene);
}

Layer *scene_find_layer(const Scene *scene, const char *name) {
    for (int i = 0; i < scene->layer_count; i++) {
        if (text_same(scene->layers[i].name, name)) {
            return &scene->layers[i];
        }
    }
    return NULL;
}

Route *scene_find_route(const Scene *scene, const char *name) {
    for (int i = 0; i < scene->route_count; i++) {
        if (text_same(scene->routes[i].name, name)) {
            return &scene->routes[i];
        }
    }
    return NULL;
}

bool scene_uses_file(const Scene *scene, const NodeSpec *spec) {
    bool uses = false;
    for (int i = 0; i < scene->layer_count; i++) {
        const Chain *chain = &scene->layers[i].chain;
        for (int j = 0; j < chain->count; j++) {
            uses |= node_specs_share_file(chain->nodes[j].spec, spec);
        }
    }
    return uses;
}

void scene_number_nodes(Scene *scene, uint32_t *last_id) {
    for (int i = 0; i < scene->layer_count; i++) {
        Layer *layer = &scene->layers[i];
        chain_number_nodes(&layer->chain, last_id);
        layer->id = layer->id ? layer->id : ++*last_id;
    }
    scene->transition_id = scene->transition_id ? scene->transition_id : ++*last_id;
    scene->serial = ++*last_id;
}

void scene_carry(Scene *scene, const Scene *old) {
    scene->has_ticked = old->has_ticked;
    scene->transition_id = old->transition_id;
    timeline_carry(&scene->timeline, &old->timeline);
    for (int i = 0; i < scene->layer_count; i++) {
        const Layer *old_layer = scene_find_layer(old, scene->layers[i].name);
        if (old_layer) {
            scene->layers[i].id = old_layer->id;
            knobs_carry_all(&scene->layers[i].knobs, &old_layer->knobs);
            chain_carry(&scene->layers[i].chain, &old_layer->chain);
        }
    }
    for (int i = 0; i < MACRO_COUNT; i++) {
        int old_index = macros_find(&old->macros, scene->macros.names[i]);
        knobs_carry(&scene->macros.knobs, i, &old->macros.knobs, old_index < 0 ? i : old_index);
    }
    for (int i = 0; i < scene->route_count; i++) {
        Route *route = &scene->routes[i];
        const Route *old_route = scene_find_route(old, route->name);
        if (old_route && text_same(old_route->knobs.knob[ROUTE_FROM].saved.text,
                                   route->knobs.knob[ROUTE_FROM].saved.text)) {
            knobs_carry_all(&route->knobs, &old_route->knobs);
            route->envelope = old_route->envelope;
            route->has_started = old_route->has_started;
        }
    }
    routes_reconnect(scene);
}

void scene_succeed(Scene *scene, const Scene *old, float lag) {
    scene->has_ticked = old->has_ticked;
    scene->transition_id = old->transition_id;
    timeline_carry(&scene->timeline, &old->timeline);
    knobs_glide_from(&scene->macros.knobs, &old->macros.knobs, lag);
    for (Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        const Layer *old_layer = scene_find_layer(old, layer->name);
        if (!old_layer) {
            continue;
        }
        layer->id = old_layer->id;
        knobs_glide_from(&layer->knobs, &old_layer->knobs, lag);
        for (SceneNode *node = layer->chain.nodes; node < layer->chain.nodes + layer->chain.count;
             node++) {
            const SceneNode *old_node = chain_find_twin(&old_layer->chain, node);
            if (old_node) {
                node->id = old_node->id;
                knobs_glide_from(&node->knobs, &old_node->knobs, lag);
            }
        }
    }
}

void scene_restore(Scene *scene) {
    timeline_reassert(&scene->timeline);
    knobs_restore(&scene->macros.knobs);
    for (int i = 0; i < scene->layer_count; i++) {
        knobs_restore(&scene->layers[i].knobs);
        chain_restore(&scene->layers[i].chain);
    }
    for (int i = 0; i < scene->route_count; i++) {
        knobs_restore(&scene->routes[i].knobs);
    }
    routes_reconnect(scene);
}

void scene_tick(Scene *scene, const Signals *signals) {
    // Nobody has seen the values before the first tick, so there is nothing to glide from.
    bool snap = !scene->has_ticked;
    scene->has_ticked = true;
    knobs_tick(&scene->macros.knobs, snap);
    for (int i = 0; i < scene->route_count; i++) {
        route_tick(&scene->routes[i], signals, &scene->macros, snap);
    }
    for (int i = 0; i < scene->layer_count; i++) {
        knobs_tick(&scene->layers[i].knobs, snap);
        chain_tick(&scene->layers[i].chain, snap);
    }
}
