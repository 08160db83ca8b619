#include "scene/scene_addresses.h"

#include <string.h>

#include "scene/layer_input.h"
#include "scene/target_use.h"

static bool check_input(const Target *target, const ParamValue *value, Reason *reason) {
    return knob_param(target->ref)->type != PARAM_INPUT ||
           layer_input_check(target->context, value->text, reason);
}

static bool connect_end(const Target *target, const ParamValue *value, Reason *reason) {
    Route *route = (Route *)((char *)target->ref.knobs - offsetof(Route, knobs));
    int row = target->ref.index;
    if (row == ROUTE_TO &&
        !route_check_to(target->context, target->addresses, value->text, &(KnobRef){0}, reason)) {
        return false;
    }
    return row > ROUTE_VIA || route_connect(target->context, route, row, value->text, reason);
}

static const Behaviour NODE_BEHAVIOUR = {.check = check_input};
static const Behaviour ROUTE_BEHAVIOUR = {.check = connect_end};

void walk_chain(Walk *walk, Spot spot, Chain *chain, Scene *scene) {
    for (SceneNode *node = chain->nodes; node < chain->nodes + chain->count; node++) {
        walk_group(walk, spot,
                   &(Group){node->name, &node->knobs, &NODE_BEHAVIOUR, .context = scene});
    }
}

void walk_effects(void *chain, Walk *walk, Spot spot) {
    walk_chain(walk, spot, chain, NULL);
}

static void walk_macros(void *context, Walk *walk, Spot spot) {
    Macros *macros = &((Scene *)context)->macros;
    Group group = {.knobs = &macros->knobs};
    walk_group(walk, spot, &group);
    for (int i = 0; i < MACRO_COUNT; i++) {
        Spot inside;
        if (walk_enter_second_name(walk, spot, macros->names[i], &inside)) {
            walk_row(walk, inside, &group, i);
        }
    }
}

static void walk_layers(void *context, Walk *walk, Spot spot) {
    Scene *scene = context;
    for (Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
        Spot inside;
        if (walk_enter(walk, spot, layer->name, &inside)) {
            walk_group(walk, inside, &(Group){.knobs = &layer->knobs});
            walk_chain(walk, inside, &layer->chain, scene);
        }
    }
}

static void walk_routes(void *context, Walk *walk, Spot spot) {
    Scene *scene = context;
    for (Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        walk_group(walk, spot,
                   &(Group){route->name, &route->knobs, &ROUTE_BEHAVIOUR, .context = scene});
    }
}

void walk_scene(Walk *walk, Spot spot, Scene *scene) {
    walk_group(walk, spot, &(Group){"macro", .context = scene, .walk = walk_macros});
    walk_group(walk, spot, &(Group){"layer", .context = scene, .walk = walk_layers});
    walk_group(walk, spot, &(Group){"route", .context = scene, .walk = walk_routes});
}

// The part of the scene that a `to` leads into; it has no `walk` for a whole address. A leading
// slash does not make one of what names something in the scene.
static Group group_named_by(Scene *scene, const char *to) {
    Segments path;
    segments_split(&path, to);
    const char *first = segments_peek(&path);
    if (text_same(first, "macro")) {
        return (Group){"macro", .context = scene, .walk = walk_macros};
    }
    if (text_same(first, "route")) {
        return (Group){"route", .context = scene, .walk = walk_routes};
    }
    bool is_within = to[0] != '/' || scene_find_layer(scene, first);
    return (Group){.context = scene, .walk = is_within ? walk_layers : NULL};
}

static bool refuse_target(const Addresses *addresses, const char *to, Reason *reason) {
    Miss miss;
    address_find_miss(addresses, to, &miss);
    const char *name = miss.suggestion.typed;
    const char *hint = suggestion_hint(&miss.suggestion);
    const char *kind = addresses->groups->name;
    if (miss.param) {
        return refuse(reason, "%s has no part '%s'%s", miss.param->name, name, hint);
    }
    if (!kind && ((const Scene *)addresses->groups->context)->layer_count == 0) {
        return refuse(reason, "'%s' must be a whole address, as /deck/1/layer/mould/opacity", to);
    }
    if (miss.segments.next == (kind ? 1 : 0)) {
        return refuse(reason, "no %s is named '%s'%s", kind ? kind : "layer", name, hint);
    }
    return miss.segments.next == 1
               ? refuse(reason, "layer %s has no node '%s'%s", miss.segments.items[0], name, hint)
               : refuse(reason, "unknown parameter '%s'%s", name, hint);
}

static void take_target(void *found, const Target *target) {
    *(Target *)found = *target;
}

bool scene_find_target(Scene *scene, const char *to, KnobRef *target, Reason *reason) {
    Group group = group_named_by(scene, to);
    Addresses within = {&group, .count = 1};
    Target found = {0};
    if (strlen(to) >= ADDRESS_SIZE) {
        return refuse(reason, "an address is over the limit of %d bytes", ADDRESS_SIZE - 1);
    }
    if (group.walk && !pattern_has_wildcards(to) &&
        !address_walk(&within, to, take_target, &found)) {
        return refuse_target(&within, to, reason);
    }
    *target = found.ref;
    return !group.walk || (found.ref.knobs && !found.is_norm) ||
           refuse(reason, "wildcards and /norm need a whole address, as /deck/1/layer/*/opacity");
}

static bool find_movable(Scene *scene, const char *to, KnobRef *target, Reason *reason) {
    return scene_find_target(scene, to, target, reason) &&
           (!target->knobs ||
            route_can_move(knob_param(*target), knob_param(*target)->flags, reason));
}

bool route_check_to(Scene *scene, const Addresses *addresses, const char *to, KnobRef *target,
                    Reason *reason) {
    return find_movable(scene, to, target, reason) &&
           (target->knobs || address_check_use(addresses, to, route_can_move, reason));
}

bool route_connect(Scene *scene, Route *route, int row, const char *text, Reason *reason) {
    Route changed = *route;
    changed.has_via = row == ROUTE_VIA ? !text_same(text, "none") : route->has_via;
    bool ok = row == ROUTE_TO ? find_movable(scene, text, &changed.to, reason)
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
