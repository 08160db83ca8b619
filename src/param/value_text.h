// Parameter values as users write and read them.
#pragma once

#include "base/problems.h"
#include "param/param.h"

// Reads a value without applying its range: a file refuses what a knob or message only clamps.
// Parts and colours are separated by spaces or commas. The value may borrow `text`.
bool param_parse(const Param *param, const char *text, ParamValue *value, Reason *reason);

// False, with the range as the reason, if any part lies outside it.
bool param_check_range(const Param *param, const ParamValue *value, Reason *reason);

ParamValue param_default(const Param *param);

// Writes what `param_parse` reads.
void param_print(const Param *param, const ParamValue *value, char text[PARAM_TEXT_SIZE]);

// A palette's sRGB colours, whether it is named or the user's own. Gives their number.
int palette_colors(const Param *param, const ParamValue *value,
                   float colors[PALETTE_MOST_COLORS][3]);
// The gradient at a place from 0 to 1. It blends in sRGB, as a colour picker's does.
void colors_sample(float colors[][3], int count, float place, float color[3]);

float color_to_linear(float srgb);
