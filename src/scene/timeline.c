#include "scene/timeline.h"

#include "base/maths.h"

// So that a key on a tick is not missed by rounding.
static const double NEARLY = 1e-6;

static int keys_up_to(const Track *track, double beat) {
    int low = 0;
    for (int high = track->key_count; low < high;) {
        int middle = (low + high) / 2;
        if (track->keys[middle].beat <= beat) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Along the knob's travel, so that a sweep of a logarithmic parameter is even.
static ParamValue value_at(const Track *track, double beat) {
    const Param *param = knob_param(track->to);
    int passed = keys_up_to(track, beat);
    const Keyframe *from = &track->keys[passed > 0 ? passed - 1 : 0];
    const Keyframe *to = &track->keys[passed < track->key_count ? passed : passed - 1];
    ParamValue value = from->value;
    if (from == to || to->easing == EASING_STEP) {
        return value;
    }
    float share = (float)((beat - from->beat) / (to->beat - from->beat));
    share = to->easing == EASING_SMOOTH ? eased(share) : share;
    for (int part = 0; part < PARAM_MOST_PARTS; part++) {
        if (value.part[part] != to->value.part[part]) {
            value.part[part] =
                param_from_travel(param, mix(param_to_travel(param, value.part[part]),
                                             param_to_travel(param, to->value.part[part]), share));
        }
    }
    return value;
}

static void set_value(Track *track, double beat) {
    ParamValue value = value_at(track, beat);
    if (track->has_set && param_values_equal(&value, &track->last_set)) {
        return;
    }
    track->last_set = value;
    track->has_set = true;
    if (track->to.part != ALL_PARTS) {
        value = knob_at(track->to)->base;
        value.part[track->to.part] = track->last_set.part[0];
    }
    knobs_place(track->to.knobs, track->to.index, &value);
}

static void fire_passed(const Track *track, double before, double now) {
    double lap = track->loop > 0 ? floor(now / track->loop) * track->loop : 0;
    int last = keys_up_to(track, now - lap) - 1;
    if (last < 0 && lap > 0) {
        last = track->key_count - 1;
        lap -= track->loop;
    }
    if (last >= 0 && lap + track->keys[last].beat > before) {
        knobs_set(track->to.knobs, track->to.index, &track->keys[last].value);
    }
}

void timeline_tick(Timeline *timeline, const Signals *signals, bool is_shown) {
    double before = timeline->has_begun ? timeline->beats_played : -1;
    if (is_shown && !timeline->has_begun) {
        timeline->has_begun = true;
        timeline->first_beat = round(signals->beat);
    }
    double now = is_shown ? fmax(signals->beat - timeline->first_beat, 0) + NEARLY : 0;
    timeline->beats_played = now;
    for (Track *track = timeline->tracks; track < timeline->tracks + timeline->count; track++) {
        if (knob_param(track->to)->type != PARAM_TRIGGER) {
            set_value(track, track->loop > 0 ? fmod(now, track->loop) : now);
        } else if (is_shown) {
            fire_passed(track, before, now);
        }
    }
}

void timeline_carry(Timeline *timeline, const Timeline *old) {
    timeline->has_begun = old->has_begun;
    timeline->first_beat = old->first_beat;
    timeline->beats_played = old->beats_played;
}

void timeline_reassert(Timeline *timeline) {
    for (int i = 0; i < timeline->count; i++) {
        timeline->tracks[i].has_set = false;
    }
}

void timeline_free(Timeline *timeline) {
    for (int i = 0; i < timeline->count; i++) {
        free(timeline->tracks[i].keys);
    }
    free(timeline->tracks);
}
