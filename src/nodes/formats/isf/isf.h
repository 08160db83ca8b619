// A shader in the Interactive Shader Format, as a class of node. docs/shaders.md is its manual.
#pragma once

#include "nodes/formats/format.h"
#include "nodes/formats/rows.h"

enum { ISF_MOST_INPUTS = 100, ISF_MOST_PASSES = 32, ISF_MOST_IMAGES = 32, ISF_LONGEST_SIDE = 8192 };
enum { NO_TARGET = -1 };

typedef enum {
    ISF_FLOAT,
    ISF_LONG,
    ISF_BOOL,
    ISF_EVENT,
    ISF_POINT,
    ISF_COLOR,
    ISF_POINT_3D,
    ISF_FRAME_POINT, // a point with no range: 0..1 to the user, and pixels to the shader
    ISF_PROGRESS,    // of a transition, which the deck drives
} IsfType;

typedef struct {
    const char *name;
    IsfType type;
    int row;
    int alpha_row;
    const int *values;   // of a long's choices, or NULL
    bool is_branded;     // a colour is pulled to the brand's, and a number to 0
    const char *uniform; // its name, as the compiler sees it
} IsfInput;

typedef enum {
    IMAGE_INPUT,
    IMAGE_SECOND, // where a transition ends
    IMAGE_WAVE,
    IMAGE_FFT,
    IMAGE_IMPORTED,
    IMAGE_BUFFER,
} ImageRole;

// Its place in the list is its sampler's binding.
typedef struct {
    const char *name;
    ImageRole role;
    int row;         // of the parameter that can wire it to a layer, or NO_ROW
    Size size;       // of audio or an import
    uint8_t *pixels; // of an import: RGBA, bottom row first
    bool is_cube;    // its six faces are stacked
    bool is_persistent;
    bool is_float;
    bool is_doubled;   // a pass may read it while writing it
    const char *width; // expressions, or NULL for the frame's
    const char *height;
} IsfImage;

typedef struct {
    NodeClass class; // first, so that a node finds its shader
    bool is_linear;  // it works in myxo's own picture format, and needs no conversions
    IsfInput inputs[ISF_MOST_INPUTS];
    int input_count;
    IsfImage images[ISF_MOST_IMAGES];
    int image_count;
    int targets[ISF_MOST_PASSES]; // an image each, or NO_TARGET
    int pass_count;
    Param *rows;
    int row_count;
    int amount_row; // myxo's own additions, or NO_ROW
    int time_scale_row;
    int opaque_row;
    ShaderFile files[3];
    const char *pixel_code; // of a pixel effect: its fragment shader alone
    bool covers_target;     // every pixel is drawn, so none need be cleared
    void **owned;           // all that the fields above point to
    int owned_count;
} Isf;

extern const ShaderFormat ISF_FORMAT;

// Takes allocated memory, to be freed with the shader.
void *isf_own(Isf *isf, void *memory);

static inline bool isf_ends_in_buffer(const Isf *isf) {
    return isf->targets[isf->pass_count - 1] != NO_TARGET;
}

// Its last pass gives the picture as myxo wants it.
static inline bool isf_draws_directly(const Isf *isf) {
    return isf->is_linear && !isf_ends_in_buffer(isf) && isf->amount_row == NO_ROW;
}
