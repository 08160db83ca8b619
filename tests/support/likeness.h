// Whether two runs gave the same picture, though a simulation is chaotic and no two drivers round
// alike. It compares colour, layout, detail and motion, never pixels.
#pragma once

#include <stdint.h>

#include "base/problems.h"
#include "scene/scene.h"

enum { PANE_WIDTH = 96, PANE_HEIGHT = 54 };

typedef struct {
    uint8_t pixels[PANE_HEIGHT][PANE_WIDTH][3];
} Pane;

// After these two comes one for each layer that is seen: what it adds to the later picture.
enum { EARLIER_PANE, LATER_PANE, FIRST_LAYER_PANE };

typedef struct {
    Pane panes[FIRST_LAYER_PANE + MOST_LAYERS];
    int count;
} Strip;

// As a PNG, with the first pane at the top.
bool strip_save(const Strip *strip, const char *path, Reason *reason);
bool strip_load(Strip *strip, const char *path, Reason *reason);

Pane pane_difference(const Pane *first, const Pane *second);

// 0 for equal strips, and above 1 for unlike ones. `worst` names the measure that gave it.
double strip_distance(const Strip *strip, const Strip *reference, Reason *worst);
