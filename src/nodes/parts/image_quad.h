// Shows a node's source image, and fades from each revision to the next. A node whose source gives
// a clip's frames lists FRAME_UPLOAD_PROGRAMS too.
#pragma once

#include "nodes/parts/anchor.h"
#include "nodes/parts/brightness.h"
#include "nodes/parts/frame_upload.h"

extern const ProgramSpec IMAGE_QUAD_PROGRAM;

// clang-format off
#define IMAGE_QUAD_PARAMS                                                                          \
    PLACE_PARAMS,                                                                                  \
    {"color", PARAM_COLOR, "#ffffff", .help = "Multiplies its colours"},                           \
    BRIGHTNESS_PARAM("0.8"),                                                                       \
    {"fade", PARAM_FLOAT, "0.3", 0, 10, CURVE_SQUARE, "s", .flags = PARAM_FRAMES,                  \
     .help = "How long a change takes"},                                                           \
    ANCHOR_PARAMS("4")
// clang-format on
enum { IMAGE_QUAD_ROW_COUNT = 7 };

typedef struct {
    struct {
        Texture texture; // zero if there is nothing to show
        bool is_dark;
    } images[2]; // the new and the old
    FrameUpload upload;
    int revision;
    float arrival; // of the new, 0..1
    bool is_reading;
    bool has_followed;
} ImageQuad;

// How the node wants its image shown.
typedef struct {
    float size;  // against the most that the frame holds
    bool covers; // against the least that covers the frame instead
    bool tiles;
    bool is_mirrored;
    bool is_stencil; // only its shape is used
    bool lightens;   // the same, but only if it is dark
    float turn;      // radians, on top of `rotation`
    float scroll[2]; // in its own widths and heights
} QuadPlacement;

// For a node's `follow`, so that a change arrives and fades at any speed. True if it began a fade.
bool image_quad_follow(ImageQuad *quad, Node *node);
void image_quad_draw(const ImageQuad *quad, const Node *node, QuadPlacement placement,
                     const Texture *output);
