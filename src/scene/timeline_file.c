#include "scene/timeline_file.h"

#include <string.h>

#include "document/expect.h"
#include "scene/knobs_file.h"
#include "scene/layer_input.h"
#include "scene/scene_addresses.h"

static const ParamChoice EASINGS[] = {
    {.name = "linear"}, {.name = "smooth"}, {.name = "step"}, {.name = "ramp"}, {0}};
static const Param CURVE = {"curve", PARAM_CHOICE, .choices = EASINGS};
static const Param LOOP = {"loop", PARAM_FLOAT, .min = 0.0625f, .max = 1e6f};

// `param` is NULL where it is not known yet.
static Easing read_easing(const Item *map, const Param *param, Easing otherwise,
                          Problems *problems) {
    const Item *item = item_get(map, "curve");
    ParamValue value = {0};
    if (!item || !item_to_value(&CURVE, item, &value, problems)) {
        return otherwise;
    }
    if (value.part[0] != EASING_STEP && param && !param_can_glide(param)) {
        problems_add(problems, item->position, "%s can only step", param->name);
    }
    return (Easing)value.part[0];
}

Param timeline_keyed_param(KnobRef to) {
    Param param = *knob_param(to);
    if (to.part != ALL_PARTS || param.type == PARAM_TRIGGER) {
        param.max = param_max(&param);
        param.type = PARAM_FLOAT;
    }
    return param;
}

static void read_key(Scene *scene, Track *track, const Item *item, Easing easing,
                     Problems *problems) {
    Keyframe *key = ARRAY_APPEND(track->keys, track->key_count);
    Param param =
        track->address ? (Param){"value", .type = PARAM_TEXT} : timeline_keyed_param(track->to);
    double latest = track->loop > 0 ? track->loop : LOOP.max;
    if (strchr(item->key, ':')) {
        problems_add(problems, item->key_position, "'%s' needs a space after its colon", item->key);
        return;
    }
    if (!text_to_number(item->key, &key->beat) || key->beat < 0 || key->beat > latest) {
        problems_add(problems, item->key_position, "'%s' is not a beat from 0 to %.10g", item->key,
                     latest);
    } else if (track->key_count > 1 && key->beat <= key[-1].beat) {
        problems_add(problems, item->key_position, "beat %s must come after the one before it",
                     item->key);
    }
    key->easing = easing;
    if (item->kind == ITEM_MAP &&
        expect_keys(item, (const char *[]){"value", "curve", NULL}, problems)) {
        key->easing =
            read_easing(item, track->address ? NULL : knob_param(track->to), easing, problems);
        item = expect_child(item, "value", "0.5", problems);
    }
    Reason reason;
    if (item && item_to_value(&param, item, &key->value, problems) && param.type == PARAM_INPUT &&
        !layer_input_check(scene, key->value.text, &reason)) {
        problems_add(problems, item->position, "%s: %s", param.name, reason.text);
    }
}

// Edits renumber unnamed routes, and a route's ends must be connected as they are set.
static bool find_target(Scene *scene, const char *path, KnobRef *to, Reason *reason) {
    if (!scene_find_target(scene, path, to, reason)) {
        return false;
    }
    for (const Route *route = scene->routes; route < scene->routes + scene->route_count; route++) {
        if (to->knobs == &route->knobs && text_to_int(route->name, 1, MOST_ROUTES, &(int){0})) {
            return refuse(reason, "give that route a name, and key it by that");
        }
        if (to->knobs == &route->knobs && to->index <= ROUTE_VIA) {
            return refuse(reason, "a route's ends cannot be keyed; key the amounts of two routes");
        }
    }
    for (int i = 0; to->knobs && i < scene->timeline.count; i++) {
        KnobRef other = scene->timeline.tracks[i].to;
        if (other.knobs == to->knobs && other.index == to->index &&
            (other.part == to->part || other.part == ALL_PARTS || to->part == ALL_PARTS)) {
            return refuse(reason, "another track keys that already");
        }
    }
    return true;
}

static void read_track(Scene *scene, const Item *item, Problems *problems) {
    if (!expect_map(item, problems) ||
        !expect_keys(item, (const char *[]){"to", "keys", "curve", "loop", NULL}, problems)) {
        return;
    }
    const Item *to = expect_child(item, "to", "mould/opacity", problems);
    const Item *keys = expect_child(item, "keys", "{0: 0, 16: 1}", problems);
    if (!to || !keys || !expect_text(to, problems) || !expect_map(keys, problems) ||
        !expect_at_most(keys, MOST_KEYS, "keys in a track", problems)) {
        return;
    }
    KnobRef target;
    Reason reason;
    if (!find_target(scene, to->text, &target, &reason)) {
        problems_add(problems, to->position, "%s", reason.text);
        return;
    }
    Track *track = ARRAY_APPEND(scene->timeline.tracks, scene->timeline.count);
    track->to = target;
    track->address = target.knobs ? NULL : text_copy(to->text);
    ParamValue loop = {0};
    if (item_get(item, "loop") && item_to_value(&LOOP, item_get(item, "loop"), &loop, problems)) {
        track->loop = loop.part[0];
    }
    const Param *param = target.knobs ? knob_param(target) : NULL;
    Easing easing = read_easing(
        item, param, !param || param_can_glide(param) ? EASING_LINEAR : EASING_STEP, problems);
    for (int i = 0; i < keys->count && !problems_are_many(problems); i++) {
        read_key(scene, track, &keys->children[i], easing, problems);
    }
    if (keys->count == 0) {
        problems_add(problems, keys->key_position, "a track needs a key, like {0: 0, 16: 1}");
    }
}

void timeline_read(Scene *scene, const Item *list, Problems *problems) {
    if (expect_list(list, problems) && expect_at_most(list, MOST_TRACKS, "tracks", problems)) {
        for (int i = 0; i < list->count; i++) {
            read_track(scene, &list->children[i], problems);
        }
    }
}
