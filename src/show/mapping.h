// Mappings bind MIDI controls, foreign OSC addresses and keys to addresses.
#pragma once

#include "show/record.h"

enum { MOST_BINDINGS = 4096, ANY_NUMBER = -1, ANY_CHANNEL = 0 };

typedef enum { MODE_BY_TARGET, MODE_ABSOLUTE, MODE_TOGGLE, MODE_HOLD, MODE_TRIGGER } BindingMode;
typedef enum { TAKEOVER_SCALE, TAKEOVER_PICKUP, TAKEOVER_JUMP } Takeover;

typedef struct {
    char address[2 * ADDRESS_SIZE];
    ParamValue value;
} Loan;

typedef struct {
    ControlKind kind;
    int number;
    int channel;
    Key key;
    char *name; // the key or foreign address, as written
    char *to;
    char *label;
    char *value; // what a press sends, or NULL
    float step;  // travel that a press adds, or 0
    BindingMode mode;
    Takeover takeover;

    bool has_position;
    float position; // where the control was last seen
    bool is_held;
    Loan *loans; // what a hold puts back on release
    int loan_count;
} Binding;

// A later origin overrides an earlier one, control by control.
typedef enum { MAPPING_SHIPPED, MAPPING_OF_USER, MAPPING_NAMED } MappingOrigin;

typedef struct {
    char *path;
    char *device; // the start of a MIDI device's name; "" for any
    MappingOrigin origin;
    Binding *bindings;
    int count;
} Mapping;

typedef struct {
    Mapping *items;
    int count;
} Mappings;

// NULL if none has this path.
Mapping *mappings_find(const Mappings *mappings, const char *path);

// Takes ownership. It replaces the mapping with its path, whose origin it keeps.
void mappings_put(Mappings *mappings, Mapping mapping);

// The foremost mapping that binds this control, or NULL.
Mapping *mappings_choose(const Mappings *mappings, const Control *control);

// The foremost mapping that plays this MIDI device, or NULL.
const Mapping *mappings_for_device(const Mappings *mappings, const char *device);

bool binding_matches(const Binding *binding, const Control *control);

void mapping_free(Mapping *mapping);
void mappings_free(Mappings *mappings);
