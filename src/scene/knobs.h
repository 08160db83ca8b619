// The live values of one parameter table. Hands set the base value; the effective value is the
// base, smoothed, plus whatever the routes pushed. So a hand and the music never fight.
#pragma once

#include <stdint.h>

#include "param/param.h"

// Where an answer goes. Only the input that made the message can read it.
typedef struct {
    uint64_t opaque[4];
} Sender;

typedef struct {
    ParamValue saved; // what the file says
    ParamValue base;
    float travel[PARAM_MOST_PARTS]; // of the base
    float glide[PARAM_MOST_PARTS];  // follows `travel`
    float push[PARAM_MOST_PARTS];   // the routes' sum for the coming tick
    float lag;                      // of the glide, in seconds; 0 is a hand's
    bool is_settled;                // the effective value is the base
    bool is_published;              // the OSC receivers know the base
    Sender author;                  // of the base, who need not be told; zero unless it came by OSC
} Knob;

typedef struct {
    ParamTable table;
    Knob *knob;
    ParamValue *effective;
    bool is_settled; // every knob is, so a tick has nothing to do
} Knobs;

enum { ALL_PARTS = -1 };

// One parameter, or one part of it.
typedef struct {
    Knobs *knobs;
    int index;
    int part;
} KnobRef;

void knobs_init(Knobs *knobs, ParamTable table);
void knobs_free(Knobs *knobs);

// Clamps the value into range. On a trigger, a value above zero fires it at the next tick.
void knobs_set(Knobs *knobs, int index, const ParamValue *value);
void knobs_set_number(Knobs *knobs, int index, float number);

void knobs_set_text(Knobs *knobs, int index, const char *format, ...) PRINTF_LIKE(3);

// Sets it without a glide.
void knobs_place(Knobs *knobs, int index, const ParamValue *value);
// Ends its glide.
void knobs_arrive(Knobs *knobs, int index);
// Sets a value that comes from a file, without a glide.
void knobs_load(Knobs *knobs, int index, const ParamValue *value);
void knobs_load_defaults(Knobs *knobs);

// Goes back to the file's values.
void knobs_restore(Knobs *knobs);
// Takes over from an older reading of the same file: only values edited there override the hands.
void knobs_carry(Knobs *knobs, int index, const Knobs *old, int old_index);
// Rows are matched by name, as a shader's table may have changed.
void knobs_carry_all(Knobs *knobs, const Knobs *old);
// Keeps its own values, but has them glide there from where the old ones stand.
void knobs_glide_from(Knobs *knobs, const Knobs *old, float lag);
// Loads what a file had set in such an older table.
void knobs_keep_saved(Knobs *knobs, const Knobs *old);
// Loads the values in which a new reading of the file differs from the last.
void knobs_take_edited(Knobs *live, const Knobs *read);

// Adds travel for one tick. On a trigger, fires it with that strength.
void knobs_push(KnobRef ref, float travel);

// Has the triggers that fired in the last tick fire in the next too.
void knobs_fire_again(Knobs *knobs);

// Computes the effective values. With `snap`, they arrive at once instead of gliding.
void knobs_tick(Knobs *knobs, bool snap);

static inline const Param *knob_param(KnobRef ref) {
    return &ref.knobs->table.rows[ref.index];
}

static inline Knob *knob_at(KnobRef ref) {
    return &ref.knobs->knob[ref.index];
}

// True if the base value is no longer the file's.
static inline bool knob_is_changed(const Knob *knob) {
    return !param_values_equal(&knob->base, &knob->saved);
}

static inline float knobs_base(const Knobs *knobs, int index) {
    return knobs->knob[index].base.part[0];
}

static inline float knobs_value(const Knobs *knobs, int index) {
    return knobs->effective[index].part[0];
}
