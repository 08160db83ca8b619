// The interface of a generator or effect. The host compiles its shaders, owns its GPU objects and
// hands every parameter to its shaders as `knob.NAME`; docs/nodes.md has the whole story.
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "gpu/prefix_sum.h"
#include "nodes/body.h"
#include "nodes/image_source.h"
#include "param/node_spec.h"

typedef struct Node Node;
typedef struct ShaderFormat ShaderFormat;

enum { MUSIC_SAMPLES = 512 };
enum {
    NODE_POINTER_X,
    NODE_POINTER_Y,
    NODE_POINTER_DOWN,
    NODE_POINTER_PRESENCE,
    NODE_POINTER_SPEED,
    NODE_POINTER_PARTS
};

// Whose night it is. Its texts are borrowed for one tick.
typedef struct {
    const char *name;   // empty if there is none
    const char *logo;   // a picture's path, as it can be opened; empty if there is none
    ParamValue palette; // of a row with the choices PALETTES
    float amount;       // 0..1: how far generators are pulled to that palette
} NodeBrand;

// The show at one tick, for nodes that listen by themselves and not through routes.
typedef struct {
    int64_t tick;
    double beat;
    float bpm;
    float loudness[4]; // level, bass, mid and high
    float onsets[3];
    float bands[16];
    float wave[MUSIC_SAMPLES];
    float spectrum[MUSIC_SAMPLES];
    float date[4];                     // year, month, day and second
    float pointer[NODE_POINTER_PARTS]; // each from 0 to 1
    float breakdown, build, drop;
    double phrase_start; // the beat on which this phrase began
    int phrase_beats;
    NodeBrand brand;
    int steps_shed; // of a class's `spare_steps`, as the governor asks
} NodeSignals;

// What a PARAM_INPUT row is wired to.
typedef struct {
    Texture texture; // zero if nothing
    bool is_flow;    // a velocity in frame heights a second, and not a picture
} NodeInput;

// Light to be added to a picture, stretched over it. Zero is none.
typedef struct {
    const Texture *light;
    float amount;
} Glow;

enum { MOST_FUSED_EFFECTS = 4 };

// The effects after a node whose work its last pass can do too. Each saves a pass over the frame.
typedef struct {
    const Node *effects[MOST_FUSED_EFFECTS];
    int count;
    const Program *const *programs; // of the node's class, with those effects
    bool is_done;
} Fusion;

typedef struct NodeFrame {
    const Texture *input;  // an effect's picture to work on
    const Texture *output; // to be filled completely: linear light, premultiplied alpha
    // Draw what moves this many steps back, for slow motion and any display. It is 0..1 at full
    // speed, and up to 1.5 at others.
    float ticks_behind;
    const Texture *second; // where a transition ends; `input` is where it starts
    float progress;
    // Given to the last effect before the screen. One that only adds light may fill this in and
    // leave `output` alone, which saves a pass over the whole frame.
    Glow *glow;
    const WorldMember *members; // for a world: what stands in it
    int member_count;
    const Node *lender; // for a world: the 3D node whose camera it borrows; NULL if none
    const View *view;   // for each of those: the world's, in place of its own camera
    float scale;        // that the world draws it at
    bool is_of_stack;   // `input` is layers or decks that lie on black, and not one generator's
    Fusion *fusion;     // NULL if there is none
    // Given where an effect follows. A node whose picture exists already may put it here, and leave
    // `output` alone.
    const Texture **stand_in;
} NodeFrame;

// An effect that makes each pixel from the same pixel of its input.
typedef struct {
    // Defines `vec4 PREFIXapply(vec4)` in GLSL, and starts each name of its own with the prefix.
    void (*write)(const NodeSpec *spec, const char *prefix, TextBuilder *shader);
    // In place of `draw`.
    void (*send)(const Node *node, const NodeFrame *frame, Pass pass);
} PixelEffect;

extern const char *const FUSED_PREFIXES[MOST_FUSED_EFFECTS];

// A part of a simulation's state that NaN could spoil: a texture of floats, or a buffer of vec4.
typedef struct {
    Texture field;
    GLuint agents;
    int count;
} StateBuffer;

enum { MOST_STATE_BUFFERS = 4 };

typedef struct {
    const ProgramSpec *specs;
    int count;
} ProgramGroup;

// As in PROGRAMS(ONE(PAINT), ALL_OF(STEP_PASSES)), for a spec and an array of them.
// clang-format off
#define PROGRAMS(...) (const ProgramGroup[]){__VA_ARGS__, {0}}
#define ONE(spec) {&(spec), 1}
#define ALL_OF(specs) {(specs), ARRAY_LENGTH(specs)}
// clang-format on

typedef struct {
    NodeSpec spec;
    const ProgramGroup *programs; // by PROGRAMS; NULL if it has none
    ShaderSources own_files; // beside the shipped ones; a class with these gets no `knob` block
    size_t state_size;
    bool remembers_frames;     // each picture builds on the last, so none may be skipped
    bool remembers_by_time;    // so more pictures in the same time make it no faster
    bool reads_waveform;       // its signals' `wave` or `spectrum`, which a journal must then keep
    const ImageSource *source; // optional
    const Body *body;          // of a 3D node
    bool is_world;             // it draws the bodies of the layers below it
    int spare_steps;           // of the governor, which it meets by shedding passes
    bool fuses_effects;        // it calls `node_last_pass`, whose shader has lib/fused.glsl
    const PixelEffect *pixel_effect; // if it is one
    const ShaderFormat *format;      // that made it from a file; NULL if it is written in C

    // Optional; slow work on each mesh that its source loads, on the same thread. It sets
    // `prepared`.
    void (*prepare)(SourceImage *image);
    // Optional; allocates from the node's scope, and does nothing else with those objects: any may
    // have failed, and the host then discards the node.
    void (*init)(Node *node);
    // Optional; runs once after a successful init. When the node replaces one of another size or
    // count, `earlier` is that one's state, to live on from.
    void (*start)(Node *node, const void *earlier);
    // Optional; once for each 60 Hz tick of the show, before its steps and even while it is frozen.
    // For what must keep answering the hand, such as its colours.
    void (*follow)(Node *node);
    // Optional; a 60th of a second of the node's own time. A deck's speed says how often it runs.
    void (*step)(Node *node);
    // May run any number of times between steps, and must not change what they compute.
    void (*draw)(const Node *node, const NodeFrame *frame);
    // Optional; fills in those that it has. The host starts the node over if NaN gets into one.
    void (*state_buffers)(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]);
} NodeClass;

// The picture that nodes work on, after the quality setting has had its say.
typedef struct {
    Size size;
    float density; // 0..1: the share of its agents that a simulation should run
} Canvas;

struct Node {
    const NodeClass *class;
    void *state; // `state_size` bytes, zero at first
    Scope scope;
    Canvas canvas;
    uint32_t seed;            // new for each step
    float speed;              // its steps for each tick of the show, on average; 0 while frozen
    bool has_scene_time;      // in this tick, a show's timeline has cued, sought or paused it
    double scene_time;        // seconds into its scene; what can be wound to a time goes there
    bool is_in_layer;         // of a scene, and not among the effects of a deck or the master
    bool is_lowest;           // the first node of its scene's first layer
    bool is_in_world;         // so it draws by itself only for an input
    const ParamValue *values; // effective, in the table's order
    GLuint knob_buffer;       // the same, for its shaders; 0 if they have no `knob`
    const NodeSignals *signals;
    const Program *const *programs;
    NodeInput *inputs;        // in the table's order; none are wired during `start`
    const SourceImage *image; // from its source, during a step; NULL until the first is ready
    Texture flow;             // set by a node that has a velocity field for others to ride
};

// Counts through all its groups; NULL after the last.
const ProgramSpec *node_class_program(const NodeClass *class, int index);

// A name or program that the class lacks is a bug, and aborts.
const ParamValue *node_value(const Node *node, const char *name);
float node_number(const Node *node, const char *name);
// NULL unless it is wired.
const NodeInput *node_input(const Node *node, const char *name);
bool node_is_wired(const Node *node);
// One that is not wired reads as black.
void node_bind_input(const Node *node, const char *name, int binding);
// Of a numbered family, as `color_2` is; `index` counts from 0.
const ParamValue *node_member(const Node *node, const char *family, int index);
const Program *node_program(const Node *node, const ProgramSpec *spec);

// The parameter `count`, thinned by the quality, but not to below `fewest`.
int node_thinned_count(const Node *node, int fewest);

// The frame's `ticks_behind` for detail that only slow motion shows; 0 at full speed.
float node_slow_behind(const Node *node, const NodeFrame *frame);

// Begins a pass, with `knob` bound and the tick's seed in `uniform uint seed`.
Pass node_pass(const Node *node, const ProgramSpec *spec);
// The same, for the pass that finishes its picture in one go. It may do the frame's fused effects.
Pass node_last_pass(const Node *node, const NodeFrame *frame, const ProgramSpec *spec);
// For a class that lists PREFIX_SUM_PROGRAM.
void node_prefix_sum(const Node *node, GLuint buffer, int count);
