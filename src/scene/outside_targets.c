#include "scene/outside_targets.h"

#include "base/log.h"
#include "base/maths.h"

#include "param/value_text.h"
#include "scene/target_use.h"
#include "scene/timeline_file.h"

enum { TICKS_A_COMMAND = 4 };

// A route or a track at one tick.
typedef struct {
    SceneCommands *commands;
    Push push;
    const Track *track;
    Span span;
    const Keyframe *passed;
    bool is_sharp;
} Mover;

static void report(const Target *target, const Reason *reason) {
    log_limited("ignored from a scene: %s: %s", target->address, reason->text);
}

static bool is_command(const Target *target) {
    return (target->behaviour->fire || target->behaviour->apply) &&
           (knob_param(target->ref)->type == PARAM_TRIGGER ||
            (target_flags(target) & PARAM_TRANSIENT));
}

static void add_command(SceneCommands *commands, const Target *target, const char *value) {
    if (commands->ticks_owed > (MOST_DUE_COMMANDS - 1) * TICKS_A_COMMAND) {
        log_limited("ignored: scenes are over the limit of %d commands a second",
                    TICKS_PER_SECOND / TICKS_A_COMMAND);
        return;
    }
    commands->ticks_owed += TICKS_A_COMMAND;
    target_fixed_address(target, commands->due[commands->count].address, ADDRESS_SIZE);
    text_put(commands->due[commands->count++].value, ADDRESS_SIZE, "%s", value);
}

static void fire(const Mover *mover, const Target *target, float strength) {
    if (!is_command(target)) {
        knobs_push(target->ref, strength);
    } else if (strength > 0) {
        add_command(mover->commands, target, "1");
    }
}

static void follow_route(void *context, const Target *target) {
    const Mover *mover = context;
    const Param *param = knob_param(target->ref);
    Reason ignored; // a wildcard passes over what it may not move
    if (!route_can_move(param, target_flags(target), &ignored)) {
        return;
    }
    if (param->type == PARAM_TRIGGER) {
        fire(mover, target, mover->push.strength);
    } else {
        knobs_push(target->ref, mover->push.travel);
    }
}

void outside_target_push(const char *address, Push push, const Addresses *addresses,
                         SceneCommands *commands) {
    address_walk(addresses, address, follow_route, &(Mover){commands, .push = push});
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

// In real units, and not along the knob's travel, as Rocket's editor shows them.
static bool set_number(Span span, const Target *target, Command *command) {
    ParamValue value =
        param_value_of(mix(span.from->value.part[0], span.to->value.part[0], span.share));
    const Param *param = knob_param(target->ref);
    if (param_is_words(param) && !param_is_caption(param)) {
        return refuse(&command->note, "takes a name, and Rocket has only numbers");
    }
    return target_set_parts(target, value.part, command);
}

static bool set_written(Span span, const Target *target, Command *command) {
    Param param = keyed_param(target);
    ParamValue from;
    ParamValue to;
    if (!read_key(&param, span.from, &from, &command->note) ||
        !read_key(&param, span.to, &to, &command->note)) {
        return false;
    }
    if (!param_can_glide(knob_param(target->ref))) {
        return target_set_text(target, span.from->value.text, command);
    }
    from = track_blend(&param, from, to, span.share);
    return target_set_parts(target, from.part, command);
}

// Only if its value has changed, so that a hand has it meanwhile.
static void set_value(const Mover *mover, const Target *target, Command *command) {
    const Track *track = mover->track;
    Span span = mover->span;
    bool glides = track->is_rocket || param_can_glide(knob_param(target->ref));
    if (track->has_set && span.from == track->last_span.from &&
        (!glides || span.share == track->last_span.share)) {
        return;
    }
    if (!(track->is_rocket ? set_number : set_written)(span, target, command)) {
        report(target, &command->note);
    } else if (mover->is_sharp) {
        knobs_arrive(target->ref.knobs, target->ref.index);
    }
}

static void pass_key(const Mover *mover, const Target *target) {
    char number[32];
    text_put_float(number, sizeof number, mover->passed->value.part[0]);
    const char *text = mover->track->is_rocket ? number : mover->passed->value.text;
    if (knob_param(target->ref)->type == PARAM_TRIGGER) {
        fire(mover, target, strtof(text, NULL));
    } else {
        add_command(mover->commands, target, text);
    }
}

static void follow_track(void *context, const Target *target) {
    const Mover *mover = context;
    const Param *param = knob_param(target->ref);
    Command command = {.is_automatic = true};
    if (!track_can_set(param, target_flags(target), &command.note)) {
        return;
    }
    if (param->type != PARAM_TRIGGER && !is_command(target)) {
        set_value(mover, target, &command);
    } else if (mover->passed) {
        pass_key(mover, target);
    }
}

void outside_tracks_tick(Timeline *timeline, const Addresses *addresses, SceneCommands *commands) {
    Mover mover = {.commands = commands, .is_sharp = timeline->is_sharp};
    for (Track *track = timeline->tracks; track < timeline->tracks + timeline->count; track++) {
        if (track->address && !track->is_muted) {
            mover.track = track;
            mover.span = track_span(track, timeline);
            mover.passed = track_passed_key(track, timeline);
            track->has_set = address_walk(addresses, track->address, follow_track, &mover) > 0;
            track->last_span = mover.span;
        }
    }
}

void outside_targets_tick(Scene *scene, float weight, const Addresses *addresses,
                          SceneCommands *commands) {
    for (const Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        if (!route->to.knobs) {
            outside_target_push(route->knobs.knob[ROUTE_TO].base.text,
                                (Push){weight * route->push, route->strength}, addresses, commands);
        }
    }
    outside_tracks_tick(&scene->timeline, addresses, commands);
}

typedef struct {
    const char *value;
    double time;
} Order;

static void run_command(void *context, const Target *target) {
    const Order *order = context;
    Command command = {order->time, .is_automatic = true};
    if (!target_set_text(target, order->value, &command) || command.failure.text[0]) {
        report(target, &command.note);
    }
}

void scene_commands_run(SceneCommands *commands, const Addresses *addresses, double time) {
    for (int i = 0; i < commands->count; i++) {
        address_walk(addresses, commands->due[i].address, run_command,
                     &(Order){commands->due[i].value, time});
    }
    commands->count = 0;
    commands->ticks_owed -= commands->ticks_owed > 0;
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

bool outside_keys_check(const Track *track, const Item *item, const Addresses *addresses,
                        Problems *problems) {
    return address_walk(addresses, track->address, check_keys,
                        &(KeyCheck){track, item_get(item, "keys"), problems}) > 0;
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
    } else if (!address_comes_and_goes(track->address)) {
        outside_keys_check(track, item, addresses, problems);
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
