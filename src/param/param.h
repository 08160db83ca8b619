// The parameter table. One row gives a parameter its validation, address, knob travel, GLSL
// uniform and line in the reference.
#pragma once

#include <stdbool.h>

#include "base/file_type.h"
#include "base/memory.h"
#include "base/problems.h"
#include "base/suggestion.h"

typedef enum {
    PARAM_FLOAT,
    PARAM_INT,
    PARAM_BOOL,
    PARAM_CHOICE,  // its number is the index in `choices`
    PARAM_TRIGGER, // 0, except on the tick it fires: then the strength, up to 1
    PARAM_VEC2,
    PARAM_VEC3,
    PARAM_VEC4,
    PARAM_COLOR,   // sRGB, 0..1
    PARAM_RGBA,    // the same, with straight alpha
    PARAM_PALETTE, // a choice, or the user's own colours in the value's `text`
    PARAM_TEXT,    // UTF-8
    PARAM_FILE,    // a path from the file that names it, so no address can set it
    PARAM_INPUT,   // the name of a layer whose picture the node reads
} ParamType;

// How a knob's 0..1 travel spreads over the range.
typedef enum {
    CURVE_LINEAR,
    CURVE_LOG,    // equal turns give equal ratios; needs a positive minimum
    CURVE_SQUARE, // fine near the minimum, which may be zero
} ParamCurve;

enum {
    PARAM_REALLOCATES = 1 << 0, // a change rebuilds the node, so it cannot be modulated
    PARAM_WRAPS = 1 << 1,       // the ends meet, as an angle's do
    PARAM_READ_ONLY = 1 << 2,
    PARAM_LOCAL = 1 << 3,         // not for plain OSC
    PARAM_BYPASSES = 1 << 4,      // at 0, its effect is not run at all
    PARAM_LOADS = 1 << 5,         // a change has the node's source image made again
    PARAM_FLOWS = 1 << 6,         // an input that prefers a layer's velocity field to its picture
    PARAM_FRAMES = 1 << 7,        // it frames or lights the picture, and breeding leaves it alone
    PARAM_STEADY = 1 << 8,        // a setting: its base value counts, and no route moves it
    PARAM_TRANSIENT = 1 << 9,     // a command or a passing state, which no checkpoint keeps
    PARAM_OF_VENUE = 1 << 10,     // a hand's change of it is saved in the settings
    PARAM_FOR_HANDS = 1 << 11,    // not for a scene's routes and tracks
    PARAM_JUMPS = 1 << 12,        // it takes a new value at once, without gliding
    PARAM_OPENS_DEVICE = 1 << 13, // its default does, so an edit adds the node with "none"
    PARAM_VERBATIM = 1 << 14,     // a text that is taken as it is, even empty; so is one that loads
    PARAM_OPTIONAL = 1 << 15,     // a file that, at its default, is no part of the picture
    PARAM_LENDS_CAMERA = 1 << 16, // an input that takes a layer's camera, and not its picture
};

typedef struct {
    const char *name;
    const char *detail; // for a palette, its colours
    // Knobs and steps leave it out, so that mappings older than it work as they did. It comes last.
    bool is_off_travel;
} ParamChoice;

typedef struct {
    const char *name;
    ParamType type;
    const char *initial; // the default, as a user would write it
    float min;
    float max;
    ParamCurve curve;
    const char *unit;
    const char *help;
    const ParamChoice *choices; // ends with a NULL name
    unsigned flags;
    FileType file_type; // that a PARAM_FILE takes
} Param;

typedef struct {
    const Param *rows;
    int count;
} ParamTable;

#define PARAM_TABLE(rows)                                                                          \
    { (rows), ARRAY_LENGTH(rows) }

enum { PARAM_MOST_PARTS = 4, PARAM_TEXT_SIZE = 4096, PALETTE_MOST_COLORS = 16 };

// The text is borrowed, and may be NULL, unless `param_value_keep` has filled the value in.
typedef struct {
    float part[PARAM_MOST_PARTS];
    const char *text;
} ParamValue;

// A key that stands, in a scene file, for many of a node's parameters at once.
typedef struct {
    const char *key;
    const char *help;
    // Overwrites `values`, which are in the table's order. On failure, `line` counts from 0.
    bool (*expand)(const char *text, ParamTable table, ParamValue *values, int *line,
                   Reason *reason);
} Shorthand;

// The row's index, or -1.
int param_find(ParamTable table, const char *name);
void param_offer_names(ParamTable table, Suggestion *suggestion);

const char *param_type_name(const Param *param);
int param_choice_count(const Param *param);

// Vectors and colours have several parts, named x, y, z, w or r, g, b, a.
int param_part_count(const Param *param);
// NULL if the parameter has only one part.
const char *param_part_name(const Param *param, int part);

// True if it takes any value in its range, and so can glide.
bool param_is_continuous(const Param *param);
// True if it can pass through the values between two others.
bool param_can_glide(const Param *param);

// True if its value is only words, with no range or travel.
bool param_is_words(const Param *param);

// True for a text that is shown as it is, and names nothing.
bool param_is_caption(const Param *param);

// The top of the range, also for the types whose rows leave it out.
float param_max(const Param *param);

// The same, of what a knob's travel reaches.
float param_travel_max(const Param *param);

// The nearest value that the parameter can take.
float param_limit(const Param *param, float number);

float param_to_travel(const Param *param, float number);
float param_from_travel(const Param *param, float travel);

// With this number in every part.
ParamValue param_value_of(float number);
bool param_values_equal(const ParamValue *first, const ParamValue *second);

// Copies `value` with its text into `kept`, which is zero or was filled by this before.
void param_value_keep(ParamValue *kept, const ParamValue *value);
void param_value_free(ParamValue *kept);
