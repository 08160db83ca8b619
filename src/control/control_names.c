#include "control/control_names.h"

const char *const CONTROL_KEYS[] = {
    [CONTROL_CC] = "cc",           [CONTROL_NOTE] = "note", [CONTROL_PITCH_BEND] = "pitch_bend",
    [CONTROL_PROGRAM] = "program", [CONTROL_KEY] = "key",   [CONTROL_OSC] = "osc",
    [CONTROL_DMX] = "dmx",
};

const ParamChoice BINDING_MODES[] = {
    {.name = "auto"},
    {.name = "absolute"},
    {.name = "toggle"},
    {.name = "hold"},
    {.name = "trigger"},
    {.name = "shift"},
    {0},
};

ControlName binding_name(const Binding *binding) {
    ControlName name;
    const char *shift = binding->needs_shift ? "shift+" : "";
    const char *kind = CONTROL_KEYS[binding->kind];
    if (binding->kind == CONTROL_OSC || binding->kind == CONTROL_PITCH_BEND) {
        text_put(name.text, sizeof name.text, "%s%s", shift,
                 binding->kind == CONTROL_OSC ? binding->name : "pitch bend");
    } else {
        text_put(name.text, sizeof name.text, "%s%s %s", shift, kind, binding->name);
    }
    return name;
}

ControlName control_name(const Control *control) {
    ControlName number;
    if (control->kind == CONTROL_DMX) {
        text_put(number.text, sizeof number.text, "%d/%d", control->universe, control->number);
    } else {
        text_put(number.text, sizeof number.text, "%d", control->number);
    }
    return binding_name(&(Binding){
        control->kind, .name = control->kind == CONTROL_OSC ? (char *)control->name : number.text});
}
