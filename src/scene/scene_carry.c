#include "scene/scene_carry.h"

#include "scene/scene_addresses.h"

static void carry_progress(Scene *scene, const Scene *old) {
    scene->has_ticked = old->has_ticked;
    scene->transition_id = old->transition_id;
    scene->lfo_clock = old->lfo_clock;
    timeline_carry(&scene->timeline, &old->timeline);
}

void scene_carry(Scene *scene, const Scene *old) {
    carry_progress(scene, old);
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
    carry_progress(scene, old);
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

void scene_start_anew(Scene *scene) {
    scene->has_ticked = scene->timeline.has_begun = false;
    scene->transition_id = 0;
    for (Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        layer->id = 0;
        for (int i = 0; i < layer->chain.count; i++) {
            layer->chain.nodes[i].id = 0;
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
