// The state of the physarum node, which its tests read back.
#pragma once

#include "nodes/parts/palette.h"
#include "nodes/physarum/colony.h"

enum { MOST_MOULDS = 4 };

extern const NodeClass PHYSARUM_NODE;

typedef struct {
    Colony colonies[MOST_MOULDS];
    int species;
    Current current;
    Nursery nursery;
    Palette palette;
} Physarum;
