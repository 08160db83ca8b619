// A shader from Shadertoy, as a class of node. docs/shadertoy.md is its manual.
#pragma once

#include "nodes/formats/format.h"
#include "nodes/formats/rows.h"
#include "nodes/formats/shadertoy/stand_ins.h"

enum { TOY_CHANNELS = 4, TOY_BUFFERS = 4, TOY_CUBE_SIDE = 1024 };

// What a pass draws into. Buffers A to D come first.
enum { TARGET_CUBE = TOY_BUFFERS, TARGET_IMAGE, TOY_TARGETS };

typedef enum {
    CHANNEL_NONE,
    CHANNEL_TARGET,
    CHANNEL_PICTURE,
    CHANNEL_SOUND,
    CHANNEL_KEYS
} ChannelKind;

typedef struct {
    ChannelKind kind;
    int index;          // of the target or the picture
    bool is_for_effect; // it shows the effect's picture, if there is one
    bool is_guessed;    // the file does not say what it shows
    GLint filter;       // as GL_TEXTURE_MIN_FILTER
    GLint wrap;
    bool is_upright; // the site's "vflip"
    bool is_srgb;
    int row; // that wires it to a layer, or NO_ROW
} ToyChannel;

typedef struct {
    const char *file; // as the user's copy is named; NULL if it has no name
    const StandIn *stand_in;
    bool is_upright;
    bool is_srgb;
    GLint filter, wrap; // a texture holds these, so channels that differ in them cannot share one
    Bitmap bitmap;      // in OpenGL's order, with the faces or slices one after another
} ToyPicture;

typedef struct {
    int target;
    const char *tab; // the file and the tab's name, as a message gives them
    const char *code;
    ToyChannel channels[TOY_CHANNELS];
} ToyPass;

typedef struct {
    NodeClass class; // first, so that a node finds its shader
    RecordedReads *reads;
    ToyPass common;
    ToyPass passes[TOY_TARGETS]; // in the order in which they run
    int pass_count;
    ToyPicture pictures[TOY_TARGETS * TOY_CHANNELS];
    int picture_count;
    Param *rows;
    int row_count;
    int knob_count;
    int time_scale_row, amount_row, opaque_row, reseed_row, first_key_row; // or NO_ROW
    ProgramSpec programs[TOY_TARGETS];                                     // of the passes
    ProgramGroup groups[5];
    ShaderFile files[3 * TOY_TARGETS];
    TextBuilder remarks; // on what is left out, a line each
    TextList texts;      // all that the fields above point to
} Toy;

extern const ShaderFormat SHADERTOY_FORMAT;

// Gives its index. A name that is taken gets a number.
int toy_add_row(Toy *toy, const char *name, Param row);

// A stranger's words as one short line of UTF-8, which the shader keeps.
const char *toy_printable(Toy *toy, const char *text);

// Has the channel show that picture. `file` must live as long as the shader.
void toy_show_picture(Toy *toy, ToyChannel *channel, const char *file, const StandIn *stand_in);

ToyShape toy_channel_shape(const Toy *toy, const ToyChannel *channel);
