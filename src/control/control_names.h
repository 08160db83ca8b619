// The words for controls and their modes, as files and messages have them.
#pragma once

#include "control/mapping.h"

// The key that names each ControlKind.
extern const char *const CONTROL_KEYS[CONTROL_DMX + 1];
// And the word for each BindingMode.
extern const ParamChoice BINDING_MODES[];

// Its control, as in "cc 7", "shift+note 36", "key f1" or "/1/fader1".
typedef struct {
    char text[ADDRESS_SIZE + 16];
} ControlName;

ControlName binding_name(const Binding *binding);
// As a binding of it would be named.
ControlName control_name(const Control *control);
