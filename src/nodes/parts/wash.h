// Pulls a node's finished picture to the brand's colours, for a node whose colours do not all come
// from a palette as it draws. At an amount of 0 it runs no pass.
#pragma once

#include "nodes/parts/brand_colors.h"

extern const ProgramSpec WASH_PROGRAM;

typedef struct {
    BrandColors brand;
    Texture hues;
} Wash;

void wash_init(Wash *wash, Node *node);
// Once a tick, and at the start.
void wash_follow(Wash *wash, const Node *node);
// `brightness` is what the node has multiplied its light by, which must not change the hues. Before
// that, light of strength `highlight` takes the brand's lightest colour: 1 is white.
void wash_picture(const Wash *wash, const Node *node, const Texture *picture, float brightness,
                  float highlight);
