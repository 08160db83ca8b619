#include "scene/outside_targets.h"

#include "base/log.h"

#include "param/value_text.h"
#include "scene/scene_addresses.h"
#include "scene/timeline_file.h"

typedef struct {
    Scene *const *slot;
    uint32_t serial; // of the scene that was in it
    float weight;
    double time;
    const Route *route;
    const Track *track;
    Span span;
    bool has_moved;
} Mover;

static bool has_ended(const Mover *mover) {
    return (*mover->slot)->serial != mover->serial;
}

static void report(const Target *target, bool ok, const Command *command) {
    if (!ok || command->failure.text[0]) {
        log_limited("ignored from a scene: %s: %s", target->address,
                    ok ? command->failure.text : command->note.text);
    }
}

static void follow_route(void *context, const Target *target) {
    const Mover *mover = context;
    const Param *param = knob_param(target->ref);
    Command command = {mover->time, .is_automatic = true};
    if (has_ended(mover) || !route_can_move(param, target_flags(target), &command.note)) {
        return;
    }
    if (param->type != PARAM_TRIGGER) {
        knobs_push(target->ref, mover->weight * mover->route->push);
    } else if (!target->behaviour->apply) {
        knobs_push(target->ref, mover->route->strength);
    } else if (mover->route->strength > 0) {
        report(target, target_set_numbers(target, (float[]){1}, &command), &command);
    }
}

static Param keyed_param(const Target *target) {
    Param param = timeline_keyed_param(target->ref);
    if (target->is_norm) {
        param =
            (Param){param.name, .type = param_part_count(&param) > 1 ? param.type : PARAM_FLOAT};
    }
    return param;
}

static bool read_key(const Param *param, const Keyframe *key, ParamValue *value, Reason *reason) {
    return param_parse(param, key->value.text, value, reason) &&
           param_check_range(param, value, reason);
}

static bool set_span(const Target *target, Span span, Command *command) {
    Param param = keyed_param(target);
    ParamValue from;
    ParamValue to;
    if (!read_key(&param, span.from, &from, &command->note) ||
        !read_key(&param, span.to, &to, &command->note)) {
        return false;
    }
    if (from.text[0]) {
        return target_set_text(target, from.text, command);
    }
    from = param_can_glide(&param) ? track_blend(&param, from, to, span.share) : from;
    return (target->is_norm ? target_set_travel : target_set_numbers)(target, from.part, command);
}

// A command, such as a trigger or a cue, is given once as its key is passed.
static void follow_track(void *context, const Target *target) {
    const Mover *mover = context;
    const Param *param = knob_param(target->ref);
    Command command = {mover->time, .is_automatic = true};
    if (has_ended(mover) || !track_can_set(param, target_flags(target), &command.note)) {
        return;
    }
    bool is_command = param->type == PARAM_TRIGGER || (target_flags(target) & PARAM_TRANSIENT);
    const Keyframe *passed = track_passed_key(mover->track, &(*mover->slot)->timeline);
    if (is_command ? passed != NULL : mover->has_moved) {
        Span span = is_command ? (Span){passed, passed, 0} : mover->span;
        report(target, set_span(target, span, &command), &command);
    }
}

void outside_targets_tick(Scene *const *slot, float weight, const Addresses *addresses,
                          double time) {
    Scene *scene = *slot;
    Mover mover = {slot, scene->serial, weight, .time = time};
    for (int i = 0; !has_ended(&mover) && i < scene->route_count; i++) {
        mover.route = &scene->routes[i];
        if (!mover.route->to.knobs) {
            address_walk(addresses, mover.route->knobs.knob[ROUTE_TO].base.text, follow_route,
                         &mover);
        }
    }
    for (int i = 0; !has_ended(&mover) && i < scene->timeline.count; i++) {
        Track *track = &scene->timeline.tracks[i];
        if (track->address) {
            mover.track = track;
            mover.span = track_span(track, &scene->timeline);
            mover.has_moved = !track->has_set || mover.span.from != track->last_span.from ||
                              mover.span.share != track->last_span.share;
            track->last_span = mover.span;
            bool is_found = address_walk(addresses, track->address, follow_track, &mover) > 0;
            if (!has_ended(&mover)) {
                track->has_set = is_found;
            }
        }
    }
}

typedef struct {
    const Track *track;
    const Item *keys;
    Problems *problems;
} KeyCheck;

static void check_keys(void *context, const Target *target) {
    const KeyCheck *check = context;
    Param param = keyed_param(target);
    for (int i = 0; i < check->track->key_count && !problems_are_many(check->problems); i++) {
        ParamValue value;
        Reason reason;
        if (!read_key(&param, &check->track->keys[i], &value, &reason)) {
            problems_add(check->problems, check->keys->children[i].position, "%s: %s",
                         target->address, reason.text);
        }
    }
}

static void check_route(const Item *route, const Addresses *addresses, Problems *problems) {
    const Item *to = item_get(route, "to");
    Reason reason;
    if (!address_check_use(addresses, to->text, route_can_move, &reason)) {
        problems_add(problems, to->position, "%s", reason.text);
    }
}

static void check_track(const Track *track, const Item *item, const Addresses *addresses,
                        Problems *problems) {
    Reason reason;
    if (!address_check_use(addresses, track->address, track_can_set, &reason)) {
        problems_add(problems, item_get(item, "to")->position, "%s", reason.text);
    } else if (!address_depends_on_scene(track->address)) {
        address_walk(addresses, track->address, check_keys,
                     &(KeyCheck){track, item_get(item, "keys"), problems});
    }
}

void outside_targets_check(const Scene *scene, const Item *root, const Addresses *addresses,
                           Problems *problems) {
    for (int i = 0; i < scene->route_count; i++) {
        if (!scene->routes[i].to.knobs) {
            check_route(&item_get(root, "modulate")->children[i], addresses, problems);
        }
    }
    for (int i = 0; i < scene->timeline.count; i++) {
        if (scene->timeline.tracks[i].address) {
            check_track(&scene->timeline.tracks[i], &item_get(root, "timeline")->children[i],
                        addresses, problems);
        }
    }
}
