#include "nodes/text/gradient.h"

#include "base/maths.h"

// An index beyond the palette stands for the colour of the text.
static void add_stop(FT_Face face, Gradient *gradient, float offset, FT_ColorIndex index) {
    FT_Palette_Data palettes = {0};
    FT_Color *palette = NULL;
    FT_Color color = {255, 255, 255, 255};
    if (FT_Palette_Data_Get(face, &palettes) == 0 &&
        index.palette_index < palettes.num_palette_entries &&
        FT_Palette_Select(face, 0, &palette) == 0 && palette) {
        color = palette[index.palette_index];
    }
    int place = gradient->count++;
    for (; place > 0 && gradient->offsets[place - 1] > offset; place--) {
        gradient->offsets[place] = gradient->offsets[place - 1];
        glm_vec4_copy(gradient->colors[place - 1], gradient->colors[place]);
    }
    float alpha = clamp((float)index.alpha / OPAQUE_PAINT, 0, 1) * (float)color.alpha / 255;
    gradient->offsets[place] = offset;
    glm_vec4_scale((vec4){color.red, color.green, color.blue, 255}, alpha / 255,
                   gradient->colors[place]);
}

static void read_stops(FT_Face face, FT_ColorLine line, Gradient *gradient) {
    gradient->extend = line.extend;
    for (FT_ColorStop stop; gradient->count < MOST_STOPS &&
                            FT_Get_Colorline_Stops(face, &stop, &line.color_stop_iterator);) {
        add_stop(face, gradient, from_fixed(stop.stop_offset), stop.color);
    }
}

static void read_circle(FT_Vector centre, FT_Pos radius, vec3 circle) {
    glm_vec3_copy((vec3){from_fixed(centre.x), from_fixed(centre.y), from_fixed(radius)}, circle);
}

// Its bands lie along the line from the first point to the third.
static void read_linear(const FT_PaintLinearGradient *linear, Gradient *gradient) {
    vec3 third;
    read_circle(linear->p0, 0, gradient->from);
    read_circle(linear->p1, 0, gradient->to);
    read_circle(linear->p2, 0, third);
    vec3 across = {third[1] - gradient->from[1], gradient->from[0] - third[0], 0};
    glm_vec3_sub(gradient->to, gradient->from, gradient->to);
    glm_vec3_proj(gradient->to, across, gradient->to);
    glm_vec3_add(gradient->to, gradient->from, gradient->to);
}

bool gradient_read(FT_Face face, const FT_COLR_Paint *paint, Gradient *gradient) {
    *gradient = (Gradient){.format = paint->format};
    switch (paint->format) {
    case FT_COLR_PAINTFORMAT_SOLID:
        add_stop(face, gradient, 0, paint->u.solid.color);
        break;
    case FT_COLR_PAINTFORMAT_LINEAR_GRADIENT:
        read_stops(face, paint->u.linear_gradient.colorline, gradient);
        read_linear(&paint->u.linear_gradient, gradient);
        break;
    case FT_COLR_PAINTFORMAT_RADIAL_GRADIENT:
        read_stops(face, paint->u.radial_gradient.colorline, gradient);
        read_circle(paint->u.radial_gradient.c0, paint->u.radial_gradient.r0, gradient->from);
        read_circle(paint->u.radial_gradient.c1, paint->u.radial_gradient.r1, gradient->to);
        break;
    case FT_COLR_PAINTFORMAT_SWEEP_GRADIENT:
        read_stops(face, paint->u.sweep_gradient.colorline, gradient);
        read_circle(paint->u.sweep_gradient.center, 0, gradient->from);
        // In half turns, and stored less one.
        gradient->from[2] = from_fixed(paint->u.sweep_gradient.start_angle) + 1;
        gradient->to[2] = from_fixed(paint->u.sweep_gradient.end_angle) + 1;
        break;
    default:
        break;
    }
    return gradient->count > 0;
}

// The last of the circles between and beyond the two that passes through the point; NaN if none.
static float radial_offset(float radius, const vec3 step, const vec2 point) {
    float square = step[0] * step[0] + step[1] * step[1] - step[2] * step[2];
    float half_linear = point[0] * step[0] + point[1] * step[1] + radius * step[2];
    float constant = point[0] * point[0] + point[1] * point[1] - radius * radius;
    bool is_linear = fabsf(square) < 1e-3f;
    float middle = is_linear ? constant / (2 * half_linear) : half_linear / square;
    float spread =
        is_linear ? 0 : sqrtf(half_linear * half_linear - square * constant) / fabsf(square);
    return radius + (middle + spread) * step[2] >= 0   ? middle + spread
           : radius + (middle - spread) * step[2] >= 0 ? middle - spread
                                                       : NAN;
}

static float offset_at(Gradient *gradient, vec2 point) {
    vec3 step;
    vec2 place;
    glm_vec3_sub(gradient->to, gradient->from, step);
    glm_vec2_sub(point, gradient->from, place);
    if (gradient->format == FT_COLR_PAINTFORMAT_RADIAL_GRADIENT) {
        return radial_offset(gradient->from[2], step, place);
    }
    if (gradient->format == FT_COLR_PAINTFORMAT_SWEEP_GRADIENT) {
        float half_turns = 2 * (float)fraction(atan2f(place[1], place[0]) / TAU);
        return (half_turns - gradient->from[2]) / step[2];
    }
    return glm_vec2_dot(place, step) / glm_vec2_norm2(step);
}

void gradient_color_at(Gradient *gradient, vec2 point, vec4 color) {
    const float *offsets = gradient->offsets;
    int last = gradient->count - 1;
    float length = offsets[last] - offsets[0];
    float offset = last > 0 ? offset_at(gradient, point) : 0;
    if (isnan(offset)) {
        glm_vec4_zero(color);
        return;
    }
    if (gradient->extend != FT_COLR_PAINT_EXTEND_PAD && length > 0) {
        float laps = (offset - offsets[0]) / length;
        float share = gradient->extend == FT_COLR_PAINT_EXTEND_REPEAT
                          ? (float)fraction(laps)
                          : 1 - fabsf(2 * (float)fraction(laps / 2) - 1);
        offset = offsets[0] + share * length;
    }
    int after = 0;
    while (after < last && offsets[after] < offset) {
        after++;
    }
    int before = after > 0 ? after - 1 : 0;
    float share = clamp((offset - offsets[before]) / (offsets[after] - offsets[before]), 0, 1);
    glm_vec4_lerp(gradient->colors[before], gradient->colors[after], share, color);
}
