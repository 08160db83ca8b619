// Lets a scene show a node only while the brand has, or lacks, a name or a logo.
#pragma once

#include "nodes/node.h"

extern const ParamChoice WHEN_CHOICES[];

// clang-format off
#define WHEN_PARAM                                                                                 \
    {"when", PARAM_CHOICE, "always", .choices = WHEN_CHOICES,                                      \
     .help = "Shows nothing unless this is true of the brand"}
// clang-format on

bool when_holds(const Node *node);
