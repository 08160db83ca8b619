// An output: a region of the canvas, and how it is fitted to a display and its wall.
#pragma once

#include "scene/knobs.h"
#include "stage/points.h"
#include "stage/region.h"

enum {
    OUTPUT_TEST_CARD,
    OUTPUT_FIRST_CORNER, // anticlockwise from the bottom left
    OUTPUT_FLIP = OUTPUT_FIRST_CORNER + 4,
    OUTPUT_FIRST_MASK,
    OUTPUT_SOFTNESS = OUTPUT_FIRST_MASK + REGION_SIDES,
    OUTPUT_GAMMA,
    OUTPUT_BLACK_LEVEL,
    OUTPUT_TURN,
    OUTPUT_MESH,
    OUTPUT_POLYGON,
    OUTPUT_POLYGON_HIDES,
    OUTPUT_RESET, // of the rows above
    OUTPUT_REGION,
    OUTPUT_FIRST_OVERLAP,
    OUTPUT_BLEND_GAMMA = OUTPUT_FIRST_OVERLAP + REGION_SIDES,
    OUTPUT_BLACK_MATCH,
};

enum { STAGE_NAME_SIZE = 25, DISPLAY_WISH_SIZE = 256, ANY_ROW = -1 };

typedef struct {
    char name[STAGE_NAME_SIZE];      // empty if the settings name no outputs
    char display[DISPLAY_WISH_SIZE]; // as --display; empty for the show's own
    Knobs knobs;
} Output;

extern const ParamTable OUTPUT_PARAMS;

// False if `row` cannot take the value, as when the picture would fold. ANY_ROW checks what the
// knobs hold.
bool output_check(const Knobs *knobs, int row, const ParamValue *value, Reason *reason);
void output_reset(Knobs *knobs);

// True if it is the whole canvas on the whole display, as it is.
bool output_is_plain(const Output *output);

Region output_region(const Output *output);
WarpMesh output_mesh(const Output *output);
MaskPolygon output_polygon(const Output *output);

// The least rectangle of the canvas that holds all that its masks leave, and how much of that is
// lit.
Region output_lit_region(const Output *output, float *share);

// Its region's width over its height once it is turned, on a canvas of that aspect.
float output_aspect(const Output *output, float canvas_aspect);

// From a place between its corners to one on the display, both 0..1; columns first.
void output_homography(const Output *output, float matrix[3][3]);

// From a place on the display to one on the canvas, as if it had no corners, flip or mesh.
void output_to_canvas(const Output *output, float place[2]);
