#include "scene/knobs.h"

#include <string.h>

#include "base/maths.h"
#include "param/value_text.h"

// Long enough to hide 7-bit steps, short enough to feel direct.
static const float GLIDE_SECONDS = 0.04f;
static const float ARRIVED = 1e-4f;

void knobs_init(Knobs *knobs, ParamTable table) {
    *knobs = (Knobs){.table = table};
    knobs->knob = memory_zeroed((size_t)table.count, sizeof(Knob));
    knobs->effective = memory_zeroed((size_t)table.count, sizeof(ParamValue));
    knobs_load_defaults(knobs);
}

void knobs_load_defaults(Knobs *knobs) {
    for (int i = 0; i < knobs->table.count; i++) {
        ParamValue value = param_default(&knobs->table.rows[i]);
        knobs_load(knobs, i, &value);
    }
}

void knobs_free(Knobs *knobs) {
    for (int i = 0; i < knobs->table.count; i++) {
        param_value_free(&knobs->knob[i].saved);
        param_value_free(&knobs->knob[i].base);
        param_value_free(&knobs->effective[i]);
    }
    free(knobs->knob);
    free(knobs->effective);
    *knobs = (Knobs){0};
}

void knobs_set(Knobs *knobs, int index, const ParamValue *value) {
    const Param *param = &knobs->table.rows[index];
    Knob *knob = &knobs->knob[index];
    if (param->type == PARAM_TRIGGER && value->part[0] < knob->base.part[0]) {
        return; // a release in the same frame must not cancel its press
    }
    ParamValue limited = {.text = value->text};
    for (int part = 0; part < param_part_count(param); part++) {
        limited.part[part] = param_limit(param, value->part[part]);
        knob->travel[part] = param_to_travel(param, limited.part[part]);
    }
    knobs->is_settled = knob->is_settled = false;
    knob->lag = 0;
    if (!param_values_equal(&limited, &knob->base)) {
        knob->is_published = false;
        knob->author = (Sender){0};
    }
    param_value_keep(&knob->base, &limited);
}

void knobs_set_number(Knobs *knobs, int index, float number) {
    knobs_set(knobs, index, &(ParamValue){.part = {number}});
}

void knobs_set_text(Knobs *knobs, int index, const char *format, ...) {
    char text[PARAM_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(text, sizeof text, format, arguments);
    va_end(arguments);
    knobs_set(knobs, index, &(ParamValue){.text = text});
}

void knobs_arrive(Knobs *knobs, int index) {
    Knob *knob = &knobs->knob[index];
    memcpy(knob->glide, knob->travel, sizeof knob->glide);
}

void knobs_place(Knobs *knobs, int index, const ParamValue *value) {
    knobs_set(knobs, index, value);
    knobs_arrive(knobs, index);
}

void knobs_load(Knobs *knobs, int index, const ParamValue *value) {
    Knob *knob = &knobs->knob[index];
    knobs_place(knobs, index, value);
    param_value_keep(&knob->saved, &knob->base);
    param_value_keep(&knobs->effective[index], &knob->base);
}

void knobs_restore(Knobs *knobs) {
    for (int i = 0; i < knobs->table.count; i++) {
        knobs_set(knobs, i, &knobs->knob[i].saved);
    }
}

void knobs_carry(Knobs *knobs, int index, const Knobs *old, int old_index) {
    Knob *knob = &knobs->knob[index];
    const Knob *old_knob = &old->knob[old_index];
    if (param_values_equal(&knob->saved, &old_knob->saved)) {
        Knob own = *knob;
        *knob = *old_knob;
        knob->saved = own.saved;
        knob->base = own.base;
        param_value_keep(&knob->base, &old_knob->base);
    }
    memcpy(knob->glide, old_knob->glide, sizeof knob->glide);
    knobs->is_settled = knob->is_settled = false;
    param_value_keep(&knobs->effective[index], &old->effective[old_index]);
}

// The row's index in another reading of its table, or -1 if its values would not fit there.
static int twin_of(const Knobs *knobs, int row, const Knobs *old) {
    if (knobs->table.rows == old->table.rows) {
        return row;
    }
    const Param *param = &knobs->table.rows[row];
    int index = param_find(old->table, param->name);
    const Param *twin = index < 0 ? NULL : &old->table.rows[index];
    return twin && twin->type == param->type && twin->min == param->min &&
                   param_max(twin) == param_max(param)
               ? index
               : -1;
}

void knobs_carry_all(Knobs *knobs, const Knobs *old) {
    for (int i = 0; i < knobs->table.count; i++) {
        int twin = twin_of(knobs, i, old);
        if (twin >= 0) {
            knobs_carry(knobs, i, old, twin);
        }
    }
}

void knobs_glide_from(Knobs *knobs, const Knobs *old, float lag) {
    for (int i = 0; i < knobs->table.count; i++) {
        Knob *knob = &knobs->knob[i];
        int twin = twin_of(knobs, i, old);
        if (twin >= 0) {
            memcpy(knob->glide, old->knob[twin].glide, sizeof knob->glide);
            knob->lag = lag;
            knobs->is_settled = knob->is_settled = knob->is_published = false;
        }
    }
}

void knobs_keep_saved(Knobs *knobs, const Knobs *old) {
    for (int i = 0; i < old->table.count; i++) {
        ParamValue initial = param_default(&old->table.rows[i]);
        int index = param_find(knobs->table, old->table.rows[i].name);
        if (index >= 0 && knobs->table.rows[index].type == old->table.rows[i].type &&
            !param_values_equal(&initial, &old->knob[i].saved)) {
            knobs_load(knobs, index, &old->knob[i].saved);
        }
    }
}

void knobs_take_edited(Knobs *live, const Knobs *read) {
    for (int row = 0; row < live->table.count; row++) {
        if (!param_values_equal(&live->knob[row].saved, &read->knob[row].saved)) {
            knobs_load(live, row, &read->knob[row].saved);
        }
    }
}

void knobs_push(KnobRef ref, float travel) {
    if (travel == 0) {
        return;
    }
    if (knob_param(ref)->type == PARAM_TRIGGER) {
        knobs_set_number(ref.knobs, ref.index, travel);
        return;
    }
    Knob *knob = knob_at(ref);
    for (int part = 0; part < param_part_count(knob_param(ref)); part++) {
        if (ref.part == ALL_PARTS || ref.part == part) {
            knob->push[part] += travel;
        }
    }
    ref.knobs->is_settled = knob->is_settled = false;
}

void knobs_fire_again(Knobs *knobs) {
    for (int i = 0; i < knobs->table.count; i++) {
        if (knobs->table.rows[i].type == PARAM_TRIGGER && knobs_value(knobs, i) > 0) {
            knobs_set_number(knobs, i, knobs_value(knobs, i));
        }
    }
}

// True if the part is anywhere but at its base.
static bool tick_part(const Param *param, Knob *knob, int part, bool snap, ParamValue *effective) {
    bool wraps = param->flags & PARAM_WRAPS;
    float gap = knob->travel[part] - knob->glide[part];
    gap -= wraps ? roundf(gap) : 0;
    if (snap || !param_is_continuous(param) || param->flags & PARAM_JUMPS || fabsf(gap) < ARRIVED) {
        knob->glide[part] = knob->travel[part];
    } else {
        knob->glide[part] += gap * follow_share(TICK_SECONDS, fmaxf(knob->lag, GLIDE_SECONDS));
    }
    if (knob->glide[part] == knob->travel[part] && knob->push[part] == 0) {
        return false;
    }
    float travel = knob->glide[part] + knob->push[part];
    knob->push[part] = 0;
    effective->part[part] = param_from_travel(param, wraps ? (float)fraction(travel) : travel);
    if (effective->text[0] && effective->part[part] != knob->base.part[part]) {
        *(char *)effective->text = '\0'; // pushed from the user's own palette onto a named one
    }
    return true;
}

static void tick_knob(const Param *param, Knob *knob, bool snap, ParamValue *effective) {
    param_value_keep(effective, &knob->base);
    knob->is_settled = true;
    if (param->type == PARAM_TRIGGER) {
        knob->is_settled = knob->base.part[0] == 0;
        knob->base.part[0] = knob->travel[0] = 0;
        return;
    }
    for (int part = 0; part < param_part_count(param); part++) {
        if (tick_part(param, knob, part, snap, effective)) {
            knob->is_settled = false;
        }
    }
}

void knobs_tick(Knobs *knobs, bool snap) {
    if (knobs->is_settled) {
        return;
    }
    knobs->is_settled = true;
    for (int i = 0; i < knobs->table.count; i++) {
        Knob *knob = &knobs->knob[i];
        if (!knob->is_settled) {
            tick_knob(&knobs->table.rows[i], knob, snap, &knobs->effective[i]);
            knobs->is_settled &= knob->is_settled;
        }
    }
}
