#include "scene/route_target.h"

#include "scene/pattern.h"

static bool find_part(KnobRef *target, const char *name, Reason *reason) {
    const Param *param = knob_param(*target);
    Suggestion suggestion = {.typed = name};
    for (int part = 0; part < param_part_count(param) && param_part_name(param, part); part++) {
        if (text_same(name, param_part_name(param, part))) {
            target->part = part;
            return true;
        }
        suggestion_offer(&suggestion, param_part_name(param, part));
    }
    return refuse(reason, "%s has no part '%s'%s", param->name, name, suggestion_hint(&suggestion));
}

static bool find_in_knobs(Knobs *knobs, Segments *path, KnobRef *target, Reason *reason) {
    const char *name = segments_next(path);
    *target = (KnobRef){knobs, param_find(knobs->table, name), ALL_PARTS};
    if (target->index < 0) {
        Suggestion suggestion = {.typed = name};
        param_offer_names(knobs->table, &suggestion);
        return refuse(reason, "unknown parameter '%s'%s", name, suggestion_hint(&suggestion));
    }
    const char *part = segments_next(path);
    return !part[0] || find_part(target, part, reason);
}

static bool find_in_layer(Layer *layer, Segments *path, KnobRef *target, Reason *reason) {
    if (param_find(LAYER_PARAMS, segments_peek(path)) >= 0) {
        return find_in_knobs(&layer->knobs, path, target, reason);
    }
    const char *name = segments_next(path);
    SceneNode *node = chain_find(&layer->chain, name);
    if (node) {
        return find_in_knobs(&node->knobs, path, target, reason);
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < layer->chain.count; i++) {
        suggestion_offer(&suggestion, layer->chain.nodes[i].name);
    }
    param_offer_names(LAYER_PARAMS, &suggestion);
    return refuse(reason, "layer %s has no node '%s'%s", layer->name, name,
                  suggestion_hint(&suggestion));
}

static bool find_in_scene(Scene *scene, Segments *path, KnobRef *target, Reason *reason) {
    const char *first = segments_next(path);
    if (text_same(first, "macro")) {
        const char *name = segments_next(path);
        *target = (KnobRef){&scene->macros.knobs, macros_find(&scene->macros, name), ALL_PARTS};
        return target->index >= 0 || refuse(reason, "no macro is named '%s'", name);
    }
    if (text_same(first, "route")) {
        const char *name = segments_next(path);
        Route *route = scene_find_route(scene, name);
        return route ? find_in_knobs(&route->knobs, path, target, reason)
                     : refuse(reason, "no route is named '%s'", name);
    }
    Layer *layer = scene_find_layer(scene, first);
    if (layer) {
        return find_in_layer(layer, path, target, reason);
    }
    Suggestion suggestion = {.typed = first};
    for (int i = 0; i < scene->layer_count; i++) {
        suggestion_offer(&suggestion, scene->layers[i].name);
    }
    return refuse(reason, "no layer is named '%s'%s", first, suggestion_hint(&suggestion));
}

bool scene_target_find(Scene *scene, const char *path, KnobRef *target, Reason *reason) {
    Segments segments;
    segments_split(&segments, path);
    if (!find_in_scene(scene, &segments, target, reason)) {
        return false;
    }
    const char *rest = segments_peek(&segments);
    return !rest[0] || refuse(reason, "the target ends before '%s'; remove that", rest);
}

bool route_target_find(Scene *scene, const char *path, KnobRef *target, Reason *reason) {
    if (!scene_target_find(scene, path, target, reason)) {
        return false;
    }
    const Param *param = knob_param(*target);
    if (param->flags & PARAM_REALLOCATES) {
        return refuse(reason, "%s cannot be modulated, as a change rebuilds the node", param->name);
    }
    return !param_is_words(param) ||
           refuse(reason, "%s cannot be modulated, as it is not a number", param->name);
}

bool route_connect(Scene *scene, Route *route, int row, const char *text, Reason *reason) {
    Route changed = *route;
    changed.has_via = row == ROUTE_VIA ? !text_same(text, "none") : route->has_via;
    bool ok = row == ROUTE_TO ? route_target_find(scene, text, &changed.to, reason)
              : row == ROUTE_FROM
                  ? source_parse(text, &scene->macros, &changed.from, reason)
                  : !changed.has_via || source_parse(text, &scene->macros, &changed.via, reason);
    *route = ok ? changed : *route;
    return ok;
}

void routes_reconnect(Scene *scene) {
    for (Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        for (int row = ROUTE_FROM; row <= ROUTE_VIA; row++) {
            const Knob *knob = &route->knobs.knob[row];
            Reason ignored;
            if (!route_connect(scene, route, row, knob->base.text, &ignored)) {
                knobs_set(&route->knobs, row, &knob->saved);
                route_connect(scene, route, row, knob->base.text, &ignored);
            }
        }
    }
}
