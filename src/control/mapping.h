// Mappings bind MIDI controls, DMX channels, foreign OSC addresses and keys to addresses.
#pragma once

#include "base/json.h"
#include "control/endless_encoder.h"
#include "control/holds.h"
#include "param/node_spec.h"
#include "scene/address.h"
#include "show/outlets.h"

enum { MOST_BINDINGS = 4096, ANY_NUMBER = -1, ANY_CHANNEL = 0 };
enum { FINE_CC_OFFSET = 32 }; // from a 14-bit control's coarse CC to its fine one

// The message that lights a control, and the values that it takes.
typedef struct {
    bool is_note;
    int number;
    int channel;
    int on;
    int off;
    int loaded;
} Light;

typedef enum {
    MODE_BY_TARGET,
    MODE_ABSOLUTE,
    MODE_TOGGLE,
    MODE_HOLD,
    MODE_TRIGGER,
    MODE_SHIFT
} BindingMode;
typedef enum { TAKEOVER_SCALE, TAKEOVER_PICKUP, TAKEOVER_JUMP } Takeover;

typedef enum {
    STANDING_IN_FORCE,
    STANDING_ABSENT,     // its device is not plugged in, or its shipped OSC page has not been heard
    STANDING_OVERRIDDEN, // another mapping plays its control
} Standing;

typedef struct {
    ControlKind kind;
    int number;
    int channel;
    int universe;
    Key key;
    char *name; // the key or foreign address, as written; UNIVERSE/CHANNEL for DMX
    char *to;   // NULL for a shift button
    char *label;
    char *value; // what a press sends, or NULL
    float step;  // travel that a press adds, or 0
    BindingMode mode;
    Takeover takeover;
    Encoder encoder;
    bool is_fine;
    bool is_inverted;
    bool needs_shift;
    int bank; // from 0, on a device whose controls send other numbers in each bank
    bool has_range;
    float range[2];
    float curve; // an exponent
    bool has_light;
    Light light;
    int entry; // its place among the file's controls; a list of addresses makes a binding each

    bool has_position;
    float position; // where the control was last seen
    uint32_t mover; // a hash of the name of the device that it was last seen on
    bool is_held;
    bool is_displaced; // its fader has been moved for another job, and must pick this one up
    int shown;         // what its light was last sent, in any form but 0
    Standing standing; // as of the last `standings_renew`
} Binding;

// A later origin overrides an earlier one, control by control.
typedef enum { MAPPING_SHIPPED, MAPPING_OF_USER, MAPPING_NAMED } MappingOrigin;

typedef struct {
    char *path;
    char *device; // the start of a MIDI device's name; "" for any
    MappingOrigin origin;
    Binding *bindings;
    int count;
    FileText text;
    MidiBytes greeting;
    MidiBytes goodbye;
    bool is_shifted;
    int bank; // of the control that was played last
    int heard_channel;
    bool has_heard_osc;
} Mapping;

// What is worked out for the panel, each with a hash of the mappings and devices that it is for.
typedef struct {
    uint32_t standings_key;
    uint32_t list_key;
    json_t *list;
} MappingsCache;

// Those in force, what they can name, and the devices that they may play.
typedef struct {
    const Addresses *addresses;
    NodeSpecs nodes;
    TextList devices;
    Mapping *items;
    int count;
    TextList broken; // paths whose last reading failed
    Holds holds;
    uint32_t revision;    // counts the readings of their files
    MappingsCache *cache; // NULL until there is a mapping
    // A control may undo or change its own mapping, whose old reading must outlast the gesture.
    const Mapping *playing;
    Mapping outgoing;
} Mappings;

// NULL if none has this path.
Mapping *mappings_find(const Mappings *mappings, const char *path);

// Takes ownership. It replaces the mapping with its path, whose origin it keeps.
void mappings_put(Mappings *mappings, Mapping mapping);

// The foremost mapping that binds this control, or NULL.
Mapping *mappings_choose(const Mappings *mappings, const Control *control);

// The foremost mapping that plays this MIDI device, or NULL.
const Mapping *mappings_for_device(const Mappings *mappings, const char *device);

bool mappings_plays_device(const Mappings *mappings, const Mapping *mapping, const char *device);
bool mapping_has_device(const Mapping *mapping, const TextList *devices);

bool binding_matches(const Binding *binding, const Control *control);
// Anybody who is admitted can send any DMX channel, so a desk gets no more than plain OSC does. Nor
// does it get the venue's set-up, where a chase would flash past the limiter.
bool binding_may_set(const Binding *binding, const Target *target, Reason *reason);

void mapping_free(Mapping *mapping);
void mappings_free(Mappings *mappings);

// True if this device's control would play through `mapping`, which holds `binding`. `channel` is
// for a binding that has none. An OSC control's device is its address.
bool mappings_lead_to(const Mappings *mappings, const Mapping *mapping, const Binding *binding,
                      const char *device, int channel);
