// The fills of a COLR table: a plain colour, and gradients. Colours are sRGB times alpha.
#pragma once

#include "nodes/text/font.h"

enum { MOST_STOPS = 64, OPAQUE_PAINT = 1 << 14 };

typedef struct {
    FT_PaintFormat format;
    FT_PaintExtend extend;
    int count;
    float offsets[MOST_STOPS]; // rising
    vec4 colors[MOST_STOPS];
    vec3 from; // a point and a radius, in font units; for a sweep, the centre and an angle
    vec3 to;
} Gradient;

// False if the paint is no fill.
bool gradient_read(FT_Face face, const FT_COLR_Paint *paint, Gradient *gradient);
void gradient_color_at(Gradient *gradient, vec2 point, vec4 color);

static inline float from_fixed(FT_Fixed number) {
    return (float)number / 65536;
}
