#include "scene/scene_changes.h"

#include "scene/scene_addresses.h"

static bool is_keyed(const Timeline *timeline, const Knobs *knobs, int row) {
    bool has_track = false;
    for (int i = 0; i < timeline->count; i++) {
        has_track |= timeline->tracks[i].to.knobs == knobs && timeline->tracks[i].to.index == row;
    }
    return has_track;
}

static bool have_moved(const Scene *scene, const Knobs *knobs) {
    for (int row = 0; row < knobs->table.count; row++) {
        if (knobs->table.rows[row].type != PARAM_TRIGGER && knob_is_changed(&knobs->knob[row]) &&
            !is_keyed(&scene->timeline, knobs, row)) {
            return true;
        }
    }
    return false;
}

bool scene_has_changes(const Scene *scene) {
    bool has_any = scene->is_edited;
    for (const Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        has_any = has_any || have_moved(scene, &layer->knobs);
        for (int i = 0; i < layer->chain.count; i++) {
            has_any = has_any || have_moved(scene, &layer->chain.nodes[i].knobs);
        }
    }
    for (int i = 0; i < scene->route_count; i++) {
        has_any = has_any || have_moved(scene, &scene->routes[i].knobs);
    }
    return has_any;
}

// Rows go by name, as a shader may have been saved meanwhile.
static void take_moves(Knobs *knobs, const Knobs *then, const Knobs *now) {
    for (int row = 0; row < knobs->table.count; row++) {
        const Param *param = &knobs->table.rows[row];
        int rows[] = {param_find(then->table, param->name), param_find(now->table, param->name)};
        if (rows[0] >= 0 && rows[1] >= 0 && now->table.rows[rows[1]].type == param->type &&
            param->type != PARAM_TRIGGER &&
            !param_values_equal(&then->knob[rows[0]].base, &now->knob[rows[1]].base)) {
            knobs_set(knobs, row, &now->knob[rows[1]].base);
        }
    }
}

static void take_layer_moves(Layer *layer, const Layer *then, const Layer *now) {
    take_moves(&layer->knobs, &then->knobs, &now->knobs);
    for (int i = 0; i < layer->chain.count; i++) {
        SceneNode *node = &layer->chain.nodes[i];
        const SceneNode *twins[] = {chain_find_twin(&then->chain, node),
                                    chain_find_twin(&now->chain, node)};
        if (twins[0] && twins[1]) {
            take_moves(&node->knobs, &twins[0]->knobs, &twins[1]->knobs);
        }
    }
}

static bool have_same_ends(const Route *first, const Route *second) {
    return param_values_equal(&first->knobs.knob[ROUTE_FROM].base,
                              &second->knobs.knob[ROUTE_FROM].base) &&
           param_values_equal(&first->knobs.knob[ROUTE_TO].base,
                              &second->knobs.knob[ROUTE_TO].base);
}

// An unnamed route's name is its place, which an edit may have changed.
static const Route *find_twin(const Scene *scene, const Route *route) {
    const Route *twin = scene_find_route(scene, route->name);
    for (int i = 0; i < scene->route_count && !(twin && have_same_ends(twin, route)); i++) {
        twin = &scene->routes[i];
    }
    return twin && have_same_ends(twin, route) ? twin : NULL;
}

void scene_take_moves(Scene *scene, const Scene *then, const Scene *now) {
    take_moves(&scene->macros.knobs, &then->macros.knobs, &now->macros.knobs);
    for (Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        const Layer *twins[] = {scene_find_layer(then, layer->name),
                                scene_find_layer(now, layer->name)};
        if (twins[0] && twins[1]) {
            take_layer_moves(layer, twins[0], twins[1]);
        }
    }
    for (Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        const Route *earlier = find_twin(then, route);
        const Route *later = earlier ? scene_find_route(now, earlier->name) : NULL;
        if (later) {
            take_moves(&route->knobs, &earlier->knobs, &later->knobs);
        }
    }
    routes_reconnect(scene);
}
